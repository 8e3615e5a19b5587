//! The way to the nearest enemy worth attacking, however many turns and doors it takes.

use smallvec::SmallVec;

use super::duty::squares_to;
use super::scene::{Foe, Scene};
use super::search::{self, TAKEN_PLACE};
use super::worth::{SCRATCH, Score};
use crate::battle::WeaponId;
use crate::grid::{Direction, Feet, Footprint, Reach, Square, Zone};

// Detours, in feet, that it would take to avoid each of these.
const NOT_THE_MARK: i32 = 30;
const PROOF_AGAINST_IT: i32 = 150;

pub struct Route {
    /// The top-left squares entered, in order.
    pub squares: SmallVec<[Square; 16]>,
    /// Its length, with allowances for doors and queues.
    pub effort: Feet,
    /// What an attack from its end is worth.
    pub blow: Score,
}

pub fn find(scene: &Scene, weapon: WeaponId, reach: Option<Reach>) -> Option<Route> {
    let first = scene.foes.iter().find(|foe| scene.duty.mark.is_none_or(|mark| mark == foe.fighter.id));
    let direct = first.zip(reach).and_then(|(foe, reach)| beeline(scene, foe, weapon, reach));
    direct.or_else(|| shortest(scene, reach, |there| attack_from(scene, there, weapon, reach)))
}

/// `attack` gives the detour that it would take to find a better place than this, and the blow from here.
pub fn shortest(
    scene: &Scene,
    reach: Option<Reach>,
    attack: impl Fn(Footprint) -> Option<(i32, Score)>,
) -> Option<Route> {
    let at_least = |there: Footprint| {
        let gaps = scene.foes.iter().map(|foe| search::across(scene.map, there.gap(foe.place.footprint)));
        reach.map_or(0, |reach| (gaps.min().unwrap_or(0) - search::within(scene.map, reach.far)).max(0))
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

/// Straight at it over good ground, veering only by one point of the compass. Most walks need no more.
fn beeline(scene: &Scene, foe: &Foe, weapon: WeaponId, reach: Reach) -> Option<Route> {
    let (map, target) = (scene.map, foe.place.footprint);
    let (mut there, mut squares, mut cost) = (scene.here, SmallVec::new(), 0);
    for _ in 0..=foe.distance.squares() + 2 {
        let (x, y) = there.gap(target);
        let far = reach.far.squares();
        if x.max(y) <= far && reach.covers(map.place(there), foe.place) {
            let blow = scene.attack(there, weapon, foe).filter(|&blow| blow >= SCRATCH)?;
            return Some(Route { squares, effort: Feet(cost / 2), blow });
        }
        // It lines up with the target only as far as it has to, which keeps a rank abreast.
        let toward =
            |gap: i32, from: i16, to: i16| if gap > far.min(1) || x.max(y) <= far { (to - from).signum() } else { 0 };
        let ahead = Direction::from_delta(toward(x, there.at.x, target.at.x), toward(y, there.at.y, target.at.y))?;
        let [mut one, mut other] = ahead.neighbours();
        if there.toward(other).gap(target) < there.toward(one).gap(target) {
            (one, other) = (other, one);
        }
        let steps = map.steps(there);
        let is_good =
            |&way: &Direction| steps.allows(way) && !steps.is_difficult(way) && scene.is_free(there.toward(way));
        let way = [ahead, one, other].into_iter().find(is_good)?;
        cost += search::across(map, (1, way.is_diagonal().into()));
        there = there.toward(way);
        squares.push(there.at);
    }
    None
}

/// The best attack from there, and the detour that it would take to find a better place.
fn attack_from(scene: &Scene, there: Footprint, weapon: WeaponId, reach: Option<Reach>) -> Option<(i32, Score)> {
    let best = scene.targets(there, weapon, reach).into_iter().max_by_key(|target| target.worth)?;
    let taken = !scene.is_free(there) && !scene.me.size().shares_squares();
    let is_unmarked = scene.duty.mark.is_some_and(|mark| mark != best.id);
    Some((
        i32::from(taken) * TAKEN_PLACE
            + i32::from(is_unmarked) * NOT_THE_MARK
            + i32::from(best.worth < SCRATCH) * PROOF_AGAINST_IT,
        best.worth,
    ))
}
