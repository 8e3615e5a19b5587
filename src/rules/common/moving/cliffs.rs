//! `climbing` where it takes no check: up or down a cliff at half speed or at a climb speed, or off it.

use crate::grid::Direction;
use crate::rules::common::prelude::*;

pub fn is_crossing(gait: Gait) -> bool {
    matches!(gait, Gait::Climb | Gait::Jump)
}

/// See [`Ruleset::cliff_effort`]. A cliff is crossed in one turn or not at all.
pub fn effort(who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
    movement(who, gait, rise).filter(|&effort| effort <= who.rules().speed(who) * 2)
}

/// What so many squares of cliff take out of the speed that it has on the ground.
fn climb(who: Fighter, squares: i32) -> Feet {
    let (speed, own) = (who.rules().speed(who).0, who.speeds().climb.0);
    Feet::from_squares(if 2 * own > speed { (squares * speed + own - 1) / own } else { 2 * squares })
}

fn movement(who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
    match gait {
        Gait::Climb => Some(Feet::SQUARE + climb(who, rise.squares().abs())),
        Gait::Jump if rise < Feet(0) => Some(Feet::SQUARE),
        _ => None,
    }
}

/// The squares across the cliffs beside it that this gait can take it to, each with the movement that it takes.
pub fn beside(who: Fighter<'_>, gait: Gait) -> impl Iterator<Item = (Square, Feet)> {
    let here = who.footprint();
    let across = move |way| Some((here.at.toward(way), movement(who, gait, who.map().cliff(here, way)?)?));
    let leaps = if gait == Gait::Jump { who.leaps_from(here, who.get::<Moved>().spent) } else { SmallVec::new() };
    Direction::STRAIGHT.into_iter().filter_map(across).chain(leaps.into_iter().map(|(to, effort)| (to.at, effort)))
}

pub fn available(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    let springs = gait == Gait::Jump && who.creature().jumps().is_some();
    let lack = if springs { "There is nothing beside it to jump." } else { "It is not beside a cliff." };
    require(beside(who, gait).next().is_some(), lack)
}

/// The movement that it takes.
pub fn cost(who: Fighter, gait: Gait, path: &[Square]) -> Result<Feet, Refusal> {
    let across = beside(who, gait).find(|&(to, _)| path == [to]);
    let (_, effort) = across.ok_or(Refusal(match gait == Gait::Jump && who.creature().jumps().is_some() {
        true => "Pick the square just across a cliff, or across a gap that it can clear.",
        false => "Pick the square just across a cliff beside it.",
    }))?;
    require(who.posture() == Posture::Standing, "It must stand up first.").map(|()| effort)
}
