//! `bonds` and `load`: what ties a creature up or weighs it down, and getting rid of it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::actions::{self, Actions, Cost};
use super::checks::Test;
use super::cliffs::Climbing;
use super::concentration::{self, Activity, Doing};
use super::scores;
use super::verbs::{Family, Profile, WRONG_AIM};
use crate::battle::*;
use crate::content::{Ability, Bonds, Load, Skill};
use crate::rules::common::stalemate;
use crate::rules::common::verbs::Does;
use crate::rules::d20::verbs::begin_action;

const SLIP_DC: i32 = 20;
const BURST_DC: i32 = 23;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hindrance {
    pub bonds: Bonds,
    /// It has let go of a load that was more than heavy.
    pub unburdened: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Struggle(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Hindrance>("hindrance").on(struggle);
}

pub fn bonds(who: Fighter) -> Bonds {
    who.get::<Hindrance>().bonds
}

pub fn is_held_fast(who: Fighter) -> bool {
    bonds(who) == Bonds::Heavy
}

/// The Max Dex Bonus that its bonds allow, with their name.
pub fn bonds_limit(who: Fighter) -> Option<(&'static str, i32)> {
    match bonds(who) {
        Bonds::Free => None,
        Bonds::Bound => Some(("bound", -2)),
        Bonds::Heavy => Some(("heavily bound", -4)),
    }
}

pub fn load_penalty(load: Load) -> i32 {
    match load {
        Load::Light => 0,
        Load::Medium => -1,
        Load::Heavy => -2,
        Load::Over => -4,
    }
}

pub fn drop_burden(mut fight: Lens<Hindrance>, who: CreatureId) {
    fight.edit::<Hindrance>(who).unburdened = true;
}

/// It slips its bonds or bursts them, whichever it is better at.
fn struggle(In(Struggle(who)): In<Struggle>, mut fight: FightMut<(Clock, Hindrance)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let slip = Test::skill(fighter, Skill::EscapeArtist, Terms::of("slipping bonds", SLIP_DC));
    let burst = Test::ability(fighter, Ability::Strength, Terms::of("bursting bonds", BURST_DC));
    let test = std::cmp::min_by_key(slip, burst, |test| test.dc() - test.bonus.total());
    let (left, outcome) =
        if is_held_fast(fighter) { (Bonds::Bound, "loosens its bonds") } else { (Bonds::Free, "is free") };
    let has_hope = test.chance() > 0;
    let passed = test.roll(&mut flow, "bonds", [outcome, "the bonds hold"])?.passed;
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    if passed {
        fight.edit::<Hindrance>(who).bonds = left;
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Riddances;

impl Family<Cost> for Riddances {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Verb::SlipBonds, Verb::DropBurden].into_iter().filter(|&verb| self.available(who, verb).is_ok()));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        match verb {
            Verb::SlipBonds => Profile::new(actions::whole_turn(who), AimKind::Nothing, "bonds"),
            _ => Profile::new(Cost::Free, AimKind::Nothing, "load"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::SlipBonds => require(bonds(who) != Bonds::Free, "It is not bound."),
            _ => require(scores::load(who) == Load::Over, "It has no burden to drop."),
        }
    }

    fn can_aim(&self, _: Fighter, _: &Action) -> Result<(), Refusal> {
        Err(WRONG_AIM)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Riddances>>,
    mut fight: FightMut<(Actions, Climbing, Doing, Hindrance)>,
    mut flow: Flow,
) {
    begin_action(fight.lens(), &mut flow, who, &action);
    match action.verb {
        Verb::SlipBonds => {
            let finish = concentration::begin(fight.lens(), who, Activity::Other);
            flow.then(Struggle(who));
            flow.then(finish);
        }
        _ => drop_burden(fight.lens(), who),
    }
}
