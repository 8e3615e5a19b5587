//! The place that a creature takes when its size changes in the middle of a fight.

use crate::content::Size;
use crate::grid::Medium;
use crate::rules::common::prelude::*;

fn is_free(who: Fighter, size: Size, there: Footprint) -> bool {
    let blocked = || room::occupants(who, there).any(|other| !other.size().shares_squares());
    let fits = if there.height.is_some() { who.map().admits(Medium::Air, there) } else { who.map().can_stand(there) };
    fits && (size.shares_squares() || !blocked())
}

/// A free space of that size, at the same height, that holds its own or lies within it.
pub fn space(who: Fighter, size: Size) -> Option<Footprint> {
    let (here, map) = (who.footprint(), who.map());
    let spare = i16::from(here.side) - i16::from(size.side());
    let block = Footprint::new(here.at.offset(spare.min(0), spare.min(0)), spare.unsigned_abs() as u8 + 1);
    let spaces = who.compass().scan(block.zone()).map(|at| Footprint { at, side: size.side(), ..here });
    let level = |there: Footprint| map.elevation(there) == map.elevation(here);
    // Growing toward the enemy keeps or gains reach, and it makes the choice the same on a mirrored map.
    let to_enemies = |there: &Footprint| {
        let (x, y) = there.centre();
        who.enemies().map(|enemy| enemy.footprint().centre()).map(|(ex, ey)| (ex - x).pow(2) + (ey - y).pow(2)).min()
    };
    spaces.filter(|&there| level(there) && is_free(who, size, there)).min_by_key(to_enemies)
}

/// The same, or else the nearest free one anywhere.
pub fn nearest_space(who: Fighter, size: Size) -> Option<Footprint> {
    let here = who.footprint().centre();
    let apart = |there: &Footprint| (there.centre().0 - here.0).pow(2) + (there.centre().1 - here.1).pow(2);
    let places = who.compass().scan(who.map().zone()).map(|at| Footprint::new(at, size.side()));
    space(who, size).or_else(|| places.filter(|&there| is_free(who, size, there)).min_by_key(apart))
}

/// Gives it a size, if that is a change and there is room anywhere.
pub fn resize(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, size: Size, rule: RuleId) -> bool {
    let fighter = fight.fighter(who);
    if size == fighter.size() || fighter.is_gone() {
        return false;
    }
    // Its own size comes back even where there is no room for it.
    let (from, Some(footprint)) = (fighter.footprint(), nearest_space(fighter, size)) else { return false };
    let footprint = fight.map().alighted(footprint);
    fight.move_to(who, footprint);
    fight.set(who, Position { size, ..fight.fighter(who).position() });
    flow.open(rule, Happening::Resizes { who, size, at: footprint.at });
    if from.height != footprint.height {
        flow.record(rule, Happening::steps(who, footprint, footprint));
    }
    true
}
