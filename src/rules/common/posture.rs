//! Getting up and falling down.

use super::prelude::*;

/// True if that is a change worth telling: one who is out of the fight goes down without a word.
pub fn set(mut fight: Lens<Posture>, flow: &mut Flow, who: CreatureId, posture: Posture, rule: RuleId) -> bool {
    let changes = fight.set(who, posture) != posture && fight.fighter(who).is_active();
    if changes {
        flow.record(rule, Happening::Posture { who, posture });
    }
    changes
}
