//! One file for each kind of thing to do with a turn. Each proposes candidates, and none knows of the others.

mod advance;
mod charge;
mod choose;
mod errand;
mod hold;
mod magic;
mod maneuver;
mod prepare;
mod scramble;
mod spring;
mod stoop;
mod strike;
pub mod tumble;
mod unhinder;
mod wrestle;

use super::candidates::Candidates;
use super::survey::Survey;

pub const ALL: &[fn(&Survey, &mut Candidates)] = &[
    choose::propose,
    hold::propose,
    prepare::propose,
    unhinder::propose,
    strike::propose,
    magic::propose,
    charge::propose,
    spring::propose,
    scramble::propose,
    advance::propose,
    errand::propose,
    maneuver::propose,
    wrestle::propose,
    stoop::propose,
];
