//! `ammunition`: a weapon that can be used only so many times.

use crate::content::Grip;
use crate::rules::common::prelude::*;

/// Call when the weapon has been used.
pub fn spend(mut fight: Lens<Shots>, flow: &mut Flow, who: CreatureId, weapon: WeaponId) {
    let Some(left) = fight.fighter(who).shots_left(weapon) else { return };
    if let Some(used) = fight.try_edit::<Shots>(who).and_then(|shots| shots.0.get_mut(usize::from(weapon.0))) {
        *used = used.saturating_add(1);
        if left == 1 {
            flow.note("ammunition", who, "has used the last of its ammunition");
        }
    }
}

/// What it has used, to take into another fight. Empty if nothing.
pub fn used(who: Fighter) -> Vec<u8> {
    who.try_get::<Shots>().filter(|&shots| *shots != Shots::default()).map_or_else(Vec::new, |shots| shots.0.to_vec())
}

pub fn set_used(mut fight: Lens<Shots>, who: CreatureId, used: &[u8]) {
    let shots = fight.try_edit::<Shots>(who).into_iter().flat_map(|shots| &mut shots.0);
    shots.zip(used).for_each(|(shots, &used)| *shots = used);
}

/// Spikes and quills grow back in a day. Arrows do not.
pub fn regrow(mut fight: Lens<Shots>, who: CreatureId) {
    let natural = fight.fighter(who).weapons().filter(|(_, weapon)| matches!(weapon.grip, Grip::Natural { .. }));
    for id in Vec::from_iter(natural.map(|(id, _)| id)) {
        fight.try_edit::<Shots>(who).into_iter().for_each(|shots| shots.0[usize::from(id.0)] = 0);
    }
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    who.weapons().filter_map(move |(id, weapon)| {
        Some(Condition::new(&format!("{} · {} left", weapon.name, who.shots_left(id)?), None, "ammunition"))
    })
}
