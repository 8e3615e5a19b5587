//! `doors`: opening and shutting them. What that costs is the ruleset's affair.

use super::prelude::*;
use crate::content::Whom;
use crate::grid::{Door, Ground};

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

pub fn is_lock_on(area: &Area, door: Door) -> bool {
    area.patch.grounds.has(Ground::Locked) && *area.patch.squares == *door.squares()
}

/// The zones that keep it from opening a door.
pub fn locks_against(who: Fighter<'_>, door: Door) -> impl Iterator<Item = &Area> {
    who.areas().iter().filter(move |area| {
        let (maker, whom) = (who.other(area.borne.source), who.borne(area.borne).spell.whom);
        let passes = || maker.id == who.id || whom == Whom::Enemies && !who.is_enemy(maker);
        is_lock_on(area, door) && who.map().is_open(door) == Some(false) && !passes()
    })
}

/// Whether a door beside it would have to be forced, which takes an action.
pub fn is_barred(who: Fighter) -> bool {
    who.map().has_ground(Ground::Locked)
        && who.map().doors_beside(who.footprint()).into_iter().any(|it| locks_against(who, it).next().is_some())
}

pub fn swing(mut fight: Lens<Map>, flow: &mut Flow, who: CreatureId, door: Door) {
    if locks_against(fight.fighter(who), door).next().is_some() {
        return flow.then(super::places::afar::Forces(who, door));
    }
    let open = fight.map().is_open(door) == Some(false);
    fight.map_mut().set_open(door, open);
    flow.record("doors", Happening::Door { who, open });
}
