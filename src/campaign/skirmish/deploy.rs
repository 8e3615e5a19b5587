//! Puts two bands on a level's map, on and around the squares where its own sides start.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::battle::Team;
use crate::content::{Creature, Encounter, Placement, SideId, fault};
use crate::grid::{Feet, Footprint, Pace, Paths, Square, Travelled};

/// The farthest that anyone is put from its side's start.
const SPREAD: Feet = Feet(120);

/// The error is the name of one that there is no room for.
pub fn on(level: &Encounter, casts: &[Vec<Arc<Creature>>; 2]) -> Result<Encounter, String> {
    let places = [0, 1].map(|side| places(level, side));
    let sides = (0..).map(SideId).zip(casts);
    let mut everyone: Vec<_> = sides.flat_map(|(side, cast)| cast.iter().map(move |one| (side, one))).collect();
    // The large choose first, since fewer squares will do for them.
    everyone.sort_by_key(|(_, one)| Reverse(one.size.side()));
    let mut creatures: Vec<Placement> = Vec::new();
    for (side, one) in everyone {
        let is_level =
            |at| Footprint::new(at, one.size.side()).squares().all(|it| level.map.level(it) == level.map.level(at));
        let fitting = || {
            let places = places[usize::from(side.0)].iter().copied();
            let suits =
                |&at: &Square| one.speeds.swim > Feet(0) || !level.map.is_afloat(Footprint::new(at, one.size.side()));
            places.filter(suits).filter(|&at| fault(at, one.size, creatures.iter(), &level.map).is_none())
        };
        let at = fitting().find(|&at| is_level(at)).or_else(|| fitting().next());
        creatures.push(Placement::new(one.clone(), side, at.ok_or_else(|| one.name.clone())?));
    }
    creatures.sort_by_key(|one| one.side);
    Ok(Encounter { creatures, ..level.clone() })
}

/// Nearest first, by the walk from where the side starts.
fn places(level: &Encounter, side: usize) -> Vec<Square> {
    let starts = starts(level, side);
    if starts.is_empty() {
        return Vec::new();
    }
    let map = level.map.with_doors_open().unwrap_or(&level.map);
    let paths = Paths::search_from(map, &starts, Travelled::default(), Pace::walk(SPREAD).swimming(2), &|_| false);
    let mut places: Vec<_> = paths.reached().collect();
    // Among equals the middle of the side comes first, so that a small band stands together.
    let spread =
        |at: Square| starts.iter().map(|it| i32::from((it.at.x - at.x).abs() + (it.at.y - at.y).abs())).sum::<i32>();
    places.sort_by_cached_key(|&at| (paths.cost(at).map(Travelled::half_feet), spread(at)));
    places
}

/// A side that the level lacks starts at the west or the east end.
fn starts(level: &Encounter, side: usize) -> Vec<Footprint> {
    let teams = level.creatures.iter().zip(Team::of_everyone(level));
    let is_own = |one, team: Team| if side == 0 { one == SideId(0) } else { !team.is_first() && !team.is_neutral };
    let own = teams.filter(|&(one, team)| is_own(one.side, team) && one.arrives.is_none());
    let mut starts: Vec<_> = own.map(|(one, _)| Footprint::single(one.at)).collect();
    starts.retain(|&it| level.map.can_stand(it));
    if starts.is_empty() {
        let (map, end) = (&level.map, [0, level.map.width() - 1][side]);
        let open = map.squares().map(Footprint::single).filter(|&it| map.fits(it) && map.can_stand(it));
        starts.extend(open.min_by_key(|it| 2 * (it.at.x - end).abs() + (it.at.y - map.height() / 2).abs()));
    }
    starts
}
