//! The moment at which others may react to what a creature is about to do, or has just done.

use crate::rules::common::triggers;
use crate::rules::d20::prelude::*;

/// `target` has set off the readied action of `who`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spring {
    pub who: CreatureId,
    pub target: CreatureId,
    pub deed: Deed,
}

/// The enemies of `actor` that have something readied or might make an attack of opportunity, in initiative order.
pub fn watchers(actor: Fighter) -> SmallVec<[CreatureId; 8]> {
    let watches =
        |enemy: Fighter| matches!(enemy.get(), ReadiedAction::Waiting { .. }) || opportunity::might_react(enemy);
    let enemies = actor.clock().order.iter().map(|&who| actor.other(who)).filter(|other| other.is_enemy(actor));
    enemies.filter(|&enemy| watches(enemy) && !enemy.spares(actor)).map(|enemy| enemy.id).collect()
}

/// Queues a step for each enemy that might react, in initiative order. Each looks again when its moment comes, since
/// an earlier reaction may have changed everything.
pub fn offer(actor: Fighter, flow: &mut Flow, deed: Deed, opening: Option<Opening>) {
    offer_to(&watchers(actor), actor, flow, deed, opening);
}

pub fn offer_to(watchers: &[CreatureId], actor: Fighter, flow: &mut Flow, deed: Deed, opening: Option<Opening>) {
    for &who in watchers {
        if is_triggered(actor.other(who), actor, deed) {
            flow.then(Spring { who, target: actor.id, deed });
        }
        if let Some(opening) = opening.filter(|it| it.provokes(actor.other(who), actor.id, actor.footprint())) {
            flow.then(opportunity::Opportunity { who, target: actor.id, provocation: opening.why });
        }
    }
}

/// Enters the next square, for all to see.
pub fn arrive(
    mut fight: Lens<Position>,
    flow: &mut Flow,
    who: CreatureId,
    there: Footprint,
    rule: RuleId,
    watchers: &[CreatureId],
) {
    let from = fight.move_to(who, there);
    flow.record(rule, Happening::steps(who, from, there));
    zones::enter(fight.fighter(who), flow, from);
    turning::approach(fight.fighter(who), flow, from);
    offer_to(watchers, fight.fighter(who), flow, Deed::Arrives { from }, None);
}

pub fn is_triggered(who: Fighter, actor: Fighter, deed: Deed) -> bool {
    let ReadiedAction::Waiting { plan, trigger, swings, passed } = who.get() else { return false };
    if passed.contains(&actor.id) && doing::underway(actor).is_some_and(|action| action.is_movement()) {
        return deed == Deed::Stops;
    }
    triggers::is_set_off(trigger, who, actor, deed, |there| reaches(who, *plan, swings, actor, there))
}

/// Whether `actor`, standing `there`, is within reach as the plan means it.
fn reaches(who: Fighter, plan: Plan, swings: &[Swing], actor: Fighter, there: Footprint) -> bool {
    let here = who.footprint();
    match plan {
        // One who means to get away minds the enemy's reach as much as its own.
        Plan::Move(_) => {
            targeting::threatens(who, there)
                || weapons::melee(actor).any(|id| targeting::line(actor, there, id, Some(who.id), here).is_ok())
        }
        // A charge reaches whoever it can be made on, which is looked into when its moment comes.
        Plan::Charge(_) => there == actor.footprint(),
        Plan::Cast(spell) => caster::is_in_range(who, spell, there),
        _ => swings.iter().any(|swing| targeting::line(who, here, swing.weapon, Some(actor.id), there).is_ok()),
    }
}
