//! `squeezing`: a big creature in a space narrower than its own. What that does to a blow is the ruleset's affair.

use smallvec::smallvec;

use crate::content::Quality;
use crate::grid::{Pace, Travelled};
use crate::rules::common::prelude::*;

pub fn is_squeezed(who: Fighter) -> bool {
    who.footprint().side < who.size().side() && who.berth().is_none()
}

/// Squeezed, and the worse for it.
pub fn is_cramped(who: Fighter) -> bool {
    is_squeezed(who) && !who.has_quality(Quality::Flows)
}

pub fn can_squeeze(who: Fighter) -> Result<(), Refusal> {
    require(who.footprint().side > 1 && !is_squeezed(who), "It cannot make itself any narrower.")
}

/// The doubling that it puts on each step of this gait.
pub fn hampering(who: Fighter, gait: Gait) -> u8 {
    u8::from((gait == Gait::Squeeze || is_squeezed(who)) && !who.has_quality(Quality::Flows))
}

/// The places that a path may start from. A squeeze starts from any part of the creature's space.
pub fn starts(who: Fighter, gait: Gait) -> SmallVec<[Footprint; 4]> {
    let mut parts: SmallVec<[_; 4]> =
        if gait == Gait::Squeeze { who.map().narrowings(who.footprint()).collect() } else { SmallVec::new() };
    parts.sort_by_key(|&part| who.compass().rank(part));
    if parts.is_empty() { smallvec![who.body(gait)] } else { parts }
}

/// Where this path starts from.
pub fn start(who: Fighter, gait: Gait, path: &[Square]) -> Footprint {
    let Some(&first) = path.first().filter(|_| gait == Gait::Squeeze) else { return who.body(gait) };
    let (starts, pace) = (starts(who, gait), Pace::walk(Feet(0)).swimming(1));
    let cost = |from: Footprint| pace.step(who.map(), from, from.at.direction_to(first)?, Travelled::default());
    let cheapest = starts.iter().filter_map(|&from| Some((cost(from)?, from))).min_by_key(|&(cost, _)| cost);
    cheapest.map_or(starts[0], |(_, from)| from)
}

pub fn reshape(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, footprint: Footprint) {
    fight.move_to(who, footprint);
    let squeezed = is_squeezed(fight.fighter(who));
    flow.record("squeezing", Happening::Squeezes { who, at: footprint.at, side: footprint.side, squeezed });
}

/// Takes up its whole space again, if there is room.
pub fn spread_out(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    if let Some(wide) = fighter.spread_from(fighter.footprint()).filter(|_| fighter.is_active()) {
        reshape(fight.lens(), flow, who, wide);
    }
}
