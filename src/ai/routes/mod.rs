//! The way to the nearest enemy worth attacking, however many turns and doors it takes.

pub mod detour;
mod search;

pub use search::{Route, TAKEN_PLACE};

use super::duty::squares_to;
use super::{Foe, SCRATCH, Scene, Score, usual_blow};
use crate::battle::WeaponId;
use crate::grid::{Feet, Footprint, Reach, Zone};

// Detours, in feet, that it would take to avoid each of these.
const NOT_THE_MARK: i32 = 30;
const PROOF_AGAINST_IT: i32 = 150;

/// A way that is no more than this over the straight distance is taken without a search.
const VEERING: Feet = Feet(15);

/// With `may_guess`, a blow that cannot be struck this turn is taken to be its usual one.
pub fn find(scene: &Scene, weapon: WeaponId, reach: Option<Reach>, may_guess: bool) -> Option<Route> {
    let wanted = scene.foes.iter().filter(|foe| scene.duty.mark.is_none_or(|mark| mark == foe.fighter.id));
    let is_as_near = |foe: &&Foe| scene.duty.mark.is_some() || foe.distance <= scene.foes[0].distance + VEERING;
    let direct = wanted.take_while(is_as_near).take(3).find_map(|foe| beeline(scene, foe, weapon, reach?, may_guess));
    direct.or_else(|| shortest(scene, reach, |there| attack_from(scene, there, weapon, reach)))
}

/// `attack` gives the detour that it would take to find a better place than this, and the blow from here.
pub fn shortest(
    scene: &Scene,
    reach: Option<Reach>,
    attack: impl Fn(Footprint) -> Option<(i32, Score)>,
) -> Option<Route> {
    // The most that the ground between it and a creature in its reach can cost.
    let within = |reach: Reach| scene.map.diagonals.half_feet((reach.far.squares(), reach.far.squares()));
    let at_least = |there: Footprint| {
        let gaps = scene.foes.iter().map(|foe| scene.map.diagonals.half_feet(there.gap(foe.place.footprint)));
        reach.map_or(0, |reach| (gaps.min().unwrap_or(0) - within(reach)).max(0))
    };
    // One that cannot reach the next square has to enter its enemy's.
    let enters_enemies = reach.is_some_and(|reach| reach.far == Feet(0));
    scene.foes.first().and_then(|_| search::run(scene, enters_enemies, at_least, attack))
}

/// To a free place with a square in the zone.
pub fn to_zone(scene: &Scene, zone: Zone) -> Option<Route> {
    let arrives = |there| (zone.meets(there) && scene.is_free(there)).then_some((0, 0));
    search::run(scene, false, |there| 10 * squares_to(zone, there), arrives)
}

/// To the nearest free place with `foe` in reach, if the way there is plain.
fn beeline(scene: &Scene, foe: &Foe, weapon: WeaponId, reach: Reach, may_guess: bool) -> Option<Route> {
    let mut nearest: Option<(Feet, Footprint)> = None;
    scene.places_around(foe, reach, Feet(i16::MAX.into()), |distance, there| {
        if nearest.is_none_or(|(best, _)| distance < best) {
            nearest = Some((distance, there));
        }
    });
    let (distance, there) = nearest?;
    let (squares, effort) = detour::direct(scene, there.at, distance + VEERING)?;
    let is_far = effort > scene.budget.stride || !scene.budget.can_act && !scene.budget.has_attacks_left;
    let blow = match may_guess && is_far && effort > scene.speed {
        true => usual_blow(scene.me).max(SCRATCH),
        false => scene.attack(there, weapon, foe).filter(|&blow| blow >= SCRATCH)?,
    };
    Some(Route { squares, effort, blow })
}

/// The best attack from there, and the detour that it would take to find a better place.
fn attack_from(scene: &Scene, there: Footprint, weapon: WeaponId, reach: Option<Reach>) -> Option<(i32, Score)> {
    let best = scene.targets(there, weapon, reach).into_iter().max_by_key(|target| target.worth)?;
    let taken = !scene.is_free(there) && !scene.me.shares_squares();
    let is_unmarked = scene.duty.mark.is_some_and(|mark| mark != best.id);
    Some((
        i32::from(taken) * TAKEN_PLACE
            + i32::from(is_unmarked) * NOT_THE_MARK
            + i32::from(best.worth < SCRATCH) * PROOF_AGAINST_IT,
        best.worth,
    ))
}
