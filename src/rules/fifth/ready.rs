//! `fifth-ready`: an attack or a spell that waits for its trigger, and follows it as a reaction.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::attack::Attack;
use super::effects::Effects;
use super::magic::Expended;
use super::turn::{self, Actions};
use super::{magic, weapons};
use crate::battle::*;
use crate::grid::Footprint;
use crate::rules::common::triggers::{self, Deed};

/// It lapses when the creature's next turn starts.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Readied {
    pub held: Option<(Plan, Trigger)>,
    /// The round and the turn in which it let a move go by. Every square would ask again.
    passed: Option<(u32, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Spring {
    who: CreatureId,
    target: CreatureId,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Readied>("readied", |it, who| it.held.fits(who)).on(spring);
}

fn reaches(who: Fighter, plan: Plan, actor: Fighter, there: Footprint) -> bool {
    match plan {
        Plan::Attack(weapon) => weapons::line(who, who.footprint(), weapon, Some(actor.id), there).is_ok(),
        Plan::Cast(spell) => magic::reaches(who, spell, actor.id, there),
        _ => false,
    }
}

/// Queues the chance to react, for after the steps that have been queued already.
pub fn offer(fight: &Fight, flow: &mut Flow, target: CreatureId, deeds: &[Deed]) {
    let actor = fight.fighter(target);
    let is_set_off = |&who: &Fighter| {
        let Some((plan, trigger)) = &who.get::<Readied>().held else { return false };
        deeds
            .iter()
            .any(|&deed| triggers::is_set_off(trigger, who, actor, deed, |there| reaches(who, *plan, actor, there)))
    };
    for who in actor.enemies().filter(is_set_off).map(|who| who.id).collect::<SmallVec<[_; 2]>>() {
        flow.then(Spring { who, target });
    }
}

fn spring(
    In(Spring { who, target }): In<Spring>,
    mut fight: FightMut<(Actions, Effects, Expended, Readied)>,
    mut flow: Flow,
) -> Asked {
    let (fighter, actor, now) = (fight.fighter(who), fight.fighter(target), (fight.clock().round, fight.clock().turn));
    let &Readied { held: Some((plan, ref trigger)), passed } = fighter.get() else { return Ok(()) };
    let repeats = trigger.when == When::Moves;
    let is_able = match plan {
        Plan::Cast(spell) => magic::can_cast(fighter, spell).is_ok(),
        _ => true,
    };
    let is_open = actor.is_active() && reaches(fighter, plan, actor, actor.footprint());
    if !turn::can_react(fighter) || !is_able || !is_open || passed == Some(now) {
        return Ok(());
    }
    if !flow.prompt(who, PromptKind::Readied { target, plan })? {
        fight.edit::<Readied>(who).passed = repeats.then_some(now);
        flow.note("fifth-ready", who, "holds its readied action");
        return Ok(());
    }
    *fight.edit(who) = Readied::default();
    fight.edit::<Actions>(who).reaction = false;
    flow.open("fifth-ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
    match plan {
        Plan::Attack(weapon) => flow.then(Attack { who, target, weapon }),
        Plan::Cast(spell) => magic::cast(fight.lens(), &mut flow, who, spell, Aim::Creature(target)),
        _ => unreachable!("nothing else reaches anyone"),
    }
    Ok(())
}
