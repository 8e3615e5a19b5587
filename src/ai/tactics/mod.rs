//! One file for each kind of thing to do with a turn. Each proposes candidates, and none knows of the others.

pub mod advance;
mod charge;
mod choose;
mod errand;
mod hold;
mod insist;
mod magic;
mod maneuver;
mod prepare;
mod press;
mod scramble;
mod skirmish;
mod spring;
mod stoop;
pub mod strike;
pub mod tumble;
mod unhinder;
mod wrestle;

use super::candidates::Candidates;
use super::survey::Survey;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    choose::propose(survey, candidates.to("make the coming attack count for more"));
    hold::propose(survey, candidates);
    prepare::propose(survey, candidates.to("get ready to fight"));
    unhinder::propose(survey, candidates.to("move freely again"));
    strike::propose(survey, candidates);
    magic::propose(survey, candidates.to("use magic where it does most, and harms no friend"));
    charge::propose(survey, candidates.to("reach an enemy and strike in the same turn"));
    spring::propose(survey, candidates.to("strike and get out of reach again"));
    scramble::propose(survey, candidates.to("get at an enemy that no short walk leads to"));
    advance::propose(survey, candidates.to("close with the enemy"));
    if survey.is_reckless() {
        press::propose(survey, candidates.to("get near enough for its shots to tell"));
        insist::propose(survey, candidates.to("bring the fight to an end"));
    }
    errand::propose(survey, candidates.to("get to where it has to be"));
    maneuver::propose(survey, candidates);
    wrestle::propose(survey, candidates.to("make the most of the grapple"));
    if survey.me.talents().skirmishes {
        skirmish::propose(survey, candidates);
    }
    stoop::propose(survey, candidates.to("see to what is on the ground"));
}
