//! `aid-another` and `first-aid`: spending an action on a friend.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, clinch, touch};
use crate::battle::*;
use crate::content::{Ability, Skill};
use crate::rules::d20::checks::Test;
use crate::rules::d20::dying::{self, Collapse, Consciousness};
use crate::rules::d20::pain::Faint;
use crate::rules::d20::{scores, targeting};

/// The defense that an attack roll to aid has to hit.
pub const AID_DEFENSE: i32 = 10;
pub const FIRST_AID_DC: i32 = 15;

/// Those who are getting in its way, each with which kind of aid that is.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hampered(Vec<(CreatureId, Maneuver)>);

impl Fits for Hampered {
    fn fits(&self, who: Fighter) -> bool {
        self.0.iter().all(|(helped, _)| helped.fits(who))
    }
}

pub fn can_aid(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    let engaged = |ally: Fighter| {
        targeting::threatens(ally, target.footprint())
            || targeting::threatens(target, ally.footprint())
            || clinch::holds(ally, target.id)
    };
    require(who.is_enemy(target) && target.is_active(), "Pick the enemy that a friend is fighting.")?;
    require(who.allies().any(engaged), "No friend is in melee with the target.")
}

pub fn resolve(mut fight: Lens<(Clock, Hampered)>, flow: &mut Flow, attempt: Attempt) -> Asked {
    if touch::roll_against(fight.lens(), flow, attempt, Terms::of("to aid", AID_DEFENSE))? {
        fight.edit::<Hampered>(attempt.target).0.push((attempt.who, attempt.maneuver));
    }
    Ok(())
}

fn serves(aid: (CreatureId, Maneuver), kind: Maneuver, friend: Fighter) -> bool {
    aid.1 == kind && aid.0 != friend.id && !friend.is_enemy(friend.other(aid.0))
}

fn bonus(friend: Fighter, enemy: Fighter, kind: Maneuver) -> i32 {
    if enemy.get::<Hampered>().0.is_empty() { 0 } else { count_up(friend, enemy, kind) }
}

fn count_up(friend: Fighter, enemy: Fighter, kind: Maneuver) -> i32 {
    2 * enemy.get::<Hampered>().0.iter().filter(|&&aid| serves(aid, kind, friend)).count() as i32
}

pub fn attack_bonus(who: Fighter, target: Fighter) -> i32 {
    bonus(who, target, Maneuver::AidAttack)
}

pub fn defense_bonus(who: Fighter, attacker: Fighter) -> i32 {
    bonus(who, attacker, Maneuver::AidDefense)
}

/// An attack roll uses up the aid on both sides of it.
pub fn spend(mut fight: Lens<Hampered>, who: CreatureId, target: CreatureId) {
    for (friend, enemy, kind) in [(who, target, Maneuver::AidAttack), (target, who, Maneuver::AidDefense)] {
        if bonus(fight.fighter(friend), fight.fighter(enemy), kind) == 0 {
            continue;
        }
        let mut aids = std::mem::take(&mut fight.edit::<Hampered>(enemy).0);
        aids.retain(|&aid| !serves(aid, kind, fight.fighter(friend)));
        fight.edit::<Hampered>(enemy).0 = aids;
    }
}

pub fn lapse(mut fight: Lens<Hampered>, helper: CreatureId) {
    let hampered = |enemy: &Fighter| !enemy.get::<Hampered>().0.is_empty();
    for enemy in fight.fighters().filter(hampered).map(|enemy| enemy.id).collect::<Vec<_>>() {
        fight.edit::<Hampered>(enemy).0.retain(|&(by, _)| by != helper);
    }
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    who.get::<Hampered>().0.iter().map(move |&(helper, kind)| {
        let how = if kind == Maneuver::AidAttack { "Distracted" } else { "Hindered" };
        Condition { name: format!("{how} by {}", who.other(helper).name()), badge: None, rule: "aid-another" }
    })
}

pub fn knows_first_aid(who: Fighter) -> Result<(), Refusal> {
    require(scores::score(who, Ability::Intelligence) >= Some(3), "It has not the wits for first aid.")
}

pub fn needs_first_aid(target: Fighter) -> Result<(), Refusal> {
    let Consciousness { dying, faint, .. } = target.get();
    require(dying.is_some() || *faint == Some(Faint::UntilHealed), "First aid would do nothing for it.")
}

pub fn first_aid_test(who: Fighter) -> Test {
    Test::skill(who, Skill::Heal, Terms::of("first aid", FIRST_AID_DC))
}

pub fn first_aid(mut fight: Lens<Collapse>, flow: &mut Flow, attempt: Attempt) -> Asked {
    give_first_aid(fight.lens(), flow, attempt.who, attempt.target)
}

pub fn give_first_aid(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, target: CreatureId) -> Asked {
    let check = first_aid_test(fight.fighter(who)).roll(flow, "first-aid", ["it works", "it does not help"])?;
    if check.passed {
        flow.because(check.event);
        dying::stabilize(fight.lens(), flow, target, "first-aid");
    }
    Ok(())
}
