//! Getting up and falling down.

use bevy::ecs::prelude::*;

use crate::battle::*;

/// True if that is a change worth telling: one who is out of the fight goes down without a word.
pub fn set(world: &mut World, who: CreatureId, posture: Posture, rule: RuleId) -> bool {
    let changes = std::mem::replace(world.edit(who), posture) != posture && world.fighter(who).is_active();
    if changes {
        world.record(rule, Happening::Posture { who, posture });
    }
    changes
}
