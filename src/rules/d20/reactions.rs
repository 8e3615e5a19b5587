//! The moment at which others may react to what a creature is about to do, or has just done.

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use super::opportunity::{self, Opportunity};
use super::ready::{self, Spring};
use crate::battle::*;
pub use crate::rules::common::triggers::Deed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue {
    pub deed: Deed,
    pub provocation: Option<Provocation>,
}

/// Queues a step for each enemy that might react, in initiative order. Each looks again when its moment comes, since
/// an earlier reaction may have changed everything.
pub fn offer(world: &mut World, actor: CreatureId, cue: Cue) {
    let fighter = world.fighter(actor);
    let mut reactions = SmallVec::<[_; 2]>::new();
    for &who in &world.clock().order {
        let enemy = fighter.other(who);
        if !enemy.is_enemy(fighter) || enemy.spares(fighter) {
            continue;
        }
        let springs = ready::is_triggered(enemy, fighter, cue.deed);
        let provoked =
            cue.provocation.filter(|_| opportunity::against(enemy, Some(actor), fighter.footprint()).is_some());
        if springs || provoked.is_some() {
            reactions.push((who, springs, provoked));
        }
    }
    for (who, springs, provoked) in reactions {
        if springs {
            world.then(Spring { who, target: actor, deed: cue.deed });
        }
        if let Some(provocation) = provoked {
            world.then(Opportunity { who, target: actor, provocation });
        }
    }
}
