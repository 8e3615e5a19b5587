//! `doors`: opening and shutting them. What that costs is the ruleset's affair.

use super::prelude::*;
use crate::grid::Door;

pub fn available(who: Fighter) -> Result<(), Refusal> {
    require(who.altitude() <= Feet::SQUARE, "It is too high to reach a door.")?;
    require(!who.map().doors_beside(who.footprint()).is_empty(), "No door is beside it.")
}

pub fn can_aim(who: Fighter, action: &Action) -> Result<(), Refusal> {
    let Aim::Door(door) = action.aim else { return Err(WRONG_AIM) };
    require(who.map().doors_beside(who.footprint()).contains(&door), "That door is not beside it.")?;
    let in_doorway = |other: Fighter| match door {
        Door::In(square) => other.footprint().covers(square),
        Door::On(edge) => edge.squares().into_iter().all(|square| other.footprint().covers(square)),
    };
    require(!who.others().any(|other| !other.is_gone() && in_doorway(other)), "Someone is in the doorway.")
}

pub fn swing(mut fight: Lens<Map>, flow: &mut Flow, who: CreatureId, door: Door) {
    let open = fight.map().is_open(door) == Some(false);
    fight.map_mut().set_open(door, open);
    flow.record("doors", Happening::Door { who, open });
}
