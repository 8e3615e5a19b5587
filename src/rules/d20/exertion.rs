//! `pools`: what a strenuous action costs a disabled creature.

use super::concentration::Activity;
use super::health;
use super::health::Injury;
use crate::battle::*;

/// A disabled creature has begun something strenuous, with this much in its two pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strain(i32);

fn reserves(who: Fighter) -> i32 {
    health::pools(who).iter().flatten().map(|pool| pool.now).sum()
}

pub fn strain(who: Fighter, activity: Activity) -> Option<Strain> {
    let strenuous = !matches!(activity, Activity::Moving | Activity::StandingUp | Activity::Chore);
    (strenuous && health::is_disabled(who)).then(|| Strain(reserves(who)))
}

/// The action is over. It costs a wound, unless it has left the creature better off.
pub fn pay(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, Strain(before): Strain) {
    let fighter = fight.fighter(who);
    if fighter.is_active() && reserves(fighter) <= before {
        flow.note("pools", who, "strains its wounds");
        health::lose(fight.lens(), flow, who, [0, 1], "pools");
    }
}
