//! `fifth-opportunity`: a blow, as a reaction, at an enemy that leaves one's reach.

use bevy::ecs::prelude::*;

use super::attack::Attack;
use super::turn::{self, Actions, Stance};
use super::weapons;
use crate::battle::*;
use crate::grid::{Footprint, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Opportunity {
    who: CreatureId,
    target: CreatureId,
    to: Footprint,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(opportunity);
}

/// The weapon that it could strike `mover` with, standing `there`.
pub fn against(who: Fighter, mover: Option<CreatureId>, there: Footprint) -> Option<WeaponId> {
    let is_open = mover.is_none_or(|mover| !who.other(mover).get::<Stance>().disengaged);
    (is_open && turn::can_react(who))
        .then(|| weapons::melee_lines(who, mover, there).next())
        .flatten()
        .map(|(id, _)| id)
}

fn provoked(who: Fighter, mover: Fighter, from: Footprint, to: Footprint) -> Option<WeaponId> {
    let weapon = against(who, Some(mover.id), from)?;
    // Whoever it drags along stays within reach.
    let stays = || against(who, Some(mover.id), to).is_some() || super::grapple::grappler(who) == Some(mover.id);
    (!stays()).then_some(weapon)
}

/// Who could strike at a move from `start` along `path`, and on which square.
pub fn foresee(mover: Fighter, start: Footprint, path: &[Square]) -> Vec<(CreatureId, Square)> {
    let (mut here, mut found) = (start, Vec::<(CreatureId, Square)>::new());
    for next in path.iter().map(|&at| start.moved_to(at)) {
        for enemy in mover.enemies().filter(|&enemy| provoked(enemy, mover, here, next).is_some()) {
            if found.iter().all(|&(earlier, _)| earlier != enemy.id) {
                found.push((enemy.id, here.at));
            }
        }
        here = next;
    }
    found
}

pub fn offer(fight: &Fight, flow: &mut Flow, target: CreatureId, to: Footprint) {
    for (who, _) in foresee(fight.fighter(target), fight.fighter(target).footprint(), &[to.at]) {
        flow.then(Opportunity { who, target, to });
    }
}

fn opportunity(
    In(Opportunity { who, target, to }): In<Opportunity>,
    mut fight: FightMut<Actions>,
    mut flow: Flow,
) -> Asked {
    let (fighter, mover) = (fight.fighter(who), fight.fighter(target));
    let Some(weapon) = provoked(fighter, mover, mover.footprint(), to).filter(|_| mover.is_active()) else {
        return Ok(());
    };
    let (provocation, payment) = (Provocation::Moving, Payment::Reaction);
    if !flow.prompt(who, PromptKind::Opportunity { target, provocation, payment })? {
        flow.note("fifth-opportunity", who, "lets the chance pass");
        return Ok(());
    }
    fight.edit::<Actions>(who).reaction = false;
    flow.open(
        "fifth-opportunity",
        Happening::Reacts { who, target, reaction: Reaction::Opportunity { provocation, payment } },
    );
    flow.then(Attack { who, target, weapon });
    Ok(())
}
