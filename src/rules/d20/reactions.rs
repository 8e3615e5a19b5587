//! The moment at which others may react to what a creature is about to do, or has just done.

use smallvec::SmallVec;

use super::opportunity::{self, Opportunity};
use super::ready::{self, ReadiedAction, Spring};
use crate::battle::*;
pub use crate::rules::common::triggers::Deed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue {
    pub deed: Deed,
    pub provocation: Option<Provocation>,
}

pub type Watchers = SmallVec<[CreatureId; 8]>;

/// The enemies of `actor` that have something readied or might make an attack of opportunity, in initiative order.
pub fn watchers(actor: Fighter) -> Watchers {
    let mut watchers = Watchers::new();
    for enemy in actor.clock().order.iter().map(|&who| actor.other(who)).filter(|other| other.is_enemy(actor)) {
        let is_waiting = matches!(enemy.get(), ReadiedAction::Waiting { .. });
        if (is_waiting || opportunity::might_react(enemy)) && !enemy.spares(actor) {
            watchers.push(enemy.id);
        }
    }
    watchers
}

/// Queues a step for each enemy that might react, in initiative order. Each looks again when its moment comes, since
/// an earlier reaction may have changed everything.
pub fn offer(fight: &Fight, flow: &mut Flow, actor: CreatureId, cue: Cue) {
    offer_to(fight, flow, &watchers(fight.fighter(actor)), actor, cue);
}

pub fn offer_to(fight: &Fight, flow: &mut Flow, watchers: &[CreatureId], actor: CreatureId, cue: Cue) {
    if !watchers.is_empty() {
        offer_to_each(fight, flow, watchers, actor, cue);
    }
}

fn offer_to_each(fight: &Fight, flow: &mut Flow, watchers: &[CreatureId], actor: CreatureId, cue: Cue) {
    for &who in watchers {
        let (enemy, fighter) = (fight.fighter(who), fight.fighter(actor));
        let provoked = |_: &_| opportunity::against(enemy, Some(actor), fighter.footprint()).is_some();
        let (springs, provocation) = (ready::is_triggered(enemy, fighter, cue.deed), cue.provocation.filter(provoked));
        if springs {
            flow.then(Spring { who, target: actor, deed: cue.deed });
        }
        if let Some(provocation) = provocation {
            flow.then(Opportunity { who, target: actor, provocation });
        }
    }
}
