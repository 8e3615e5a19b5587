//! `squeezing`: a big creature in a space narrower than its own.

use bevy::ecs::prelude::*;

use crate::battle::*;
use crate::grid::Footprint;
use crate::rules::common::room;

/// To attack and to defense.
pub const PENALTY: i32 = -4;

pub fn is_squeezed(who: Fighter) -> bool {
    who.footprint().side < who.size().side()
}

pub fn can_squeeze(who: Fighter) -> bool {
    who.footprint().side > 1 && !is_squeezed(who)
}

pub fn reshape(world: &mut World, who: CreatureId, footprint: Footprint) {
    world.edit::<Position>(who).footprint = footprint;
    let squeezed = is_squeezed(world.fighter(who));
    world.record("squeezing", Happening::Squeezes { who, at: footprint.at, side: footprint.side, squeezed });
}

/// Takes up its whole space again, if there is room.
pub fn spread_out(world: &mut World, who: CreatureId) {
    let fighter = world.fighter(who);
    if !is_squeezed(fighter) || !fighter.is_active() {
        return;
    }
    let mut places = fighter.map().widenings(fighter.footprint(), fighter.size().side());
    let place = places.find(|&wide| room::may_stop(fighter, wide));
    drop(places);
    if let Some(wide) = place {
        reshape(world, who, wide);
    }
}
