//! `charge`: a straight, clear run to the nearest square from which the target can be attacked.

use crate::grid::{Passage, Place, Zone};
use crate::rules::common::routes::measure;
use crate::rules::d20::prelude::*;

const NOWHERE: Refusal = Refusal("There is nowhere to attack it from.");
const NO_LINE: Refusal = Refusal("A charge needs a straight, clear line.");

/// The run is over. With `pounce`, the blow is the first of a full attack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Impact(pub Attack);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(impact);
}

fn impact(In(Impact(mut blow)): In<Impact>, mut fight: FightMut<Actions>, mut flow: Flow) {
    let fighter = fight.fighter(blow.who);
    let has_whole_turn = || fight.clock().current() == Some(blow.who) && !actions::has_single_actions(fighter);
    let pounces = fighter.creature().d20().specials.pounce || fighter.heads().is_some();
    if pounces && has_whole_turn() && concentration::goes_on(fighter) {
        let mut swings = weapons::routine(fighter, blow.swing.weapon);
        swings.extend(weapons::rakes(fighter));
        if let Some(first) = swings.iter().position(|swing| swing.weapon == blow.swing.weapon) {
            blow.swing = swings.remove(first);
            fight.edit::<Actions>(blow.who).swings = swings;
        }
    }
    flow.then(blow);
}

pub fn pace(who: Fighter) -> Pace {
    let limit = |speed| routes::stride_at(who, speed) * routes::moves_in_a_turn(who);
    let at = |speed| Pace { crosses_difficult: false, ..who.walking(limit(speed)) };
    swimming::pace(who, Gait::Run, at(scores::speed(who)), at)
}

pub fn path(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<Vec<Footprint>, Refusal> {
    path_within(who, weapon, weapons::reach(who, weapon).ok_or(Refusal("A charge needs a melee weapon."))?, target)
}

/// For a charge that has to end within `reach`, which may be less than the weapon's.
/// It keeps to the ground if it can.
fn path_within(who: Fighter, weapon: WeaponId, reach: Reach, target: CreatureId) -> Result<Vec<Footprint>, Refusal> {
    let target = can_target(who, target)?;
    let line = flight::on_the_ground(who).and_then(|()| on_foot(who, weapon, reach, target));
    let line = line.or_else(|why| match flight::passage(who, Gait::Run) {
        Some(passage) if who.is_flying() || target.is_flying() => on_the_wing(who, passage, weapon, reach, target),
        Some(passage) => on_the_wing(who, passage, weapon, reach, target).map_err(|_| why),
        None => Err(why),
    })?;
    require(who.sees(target), "It cannot see the target.").map(|()| line)
}

fn shortest(who: Fighter) -> Feet {
    size::scaled(who, Feet(10)).max(Feet::SQUARE)
}

/// Whether nobody is in the way there. A Tiny creature has to enter its target's space.
fn is_clear(who: Fighter, there: Footprint, target: Fighter) -> bool {
    room::occupants(who, there).all(|other| other.id == target.id && who.shares_squares())
}

fn on_the_wing(
    who: Fighter,
    passage: Passage,
    weapon: WeaponId,
    reach: Reach,
    target: Fighter,
) -> Result<Vec<Footprint>, Refusal> {
    let (map, start, place) = (who.map(), who.footprint(), target.place());
    let limit = flight::speed(who) * routes::moves_in_a_turn(who);
    require(who.place().distance(place) <= limit * 2 + reach.far, "Too far to charge.")?;
    let far = reach.far.squares();
    let layers = 1 - i32::from(start.side) - far..i32::from(place.footprint.side) + far;
    let over =
        |at| layers.clone().map(move |up| start.moved_to(at).at_height(place.elevation + Feet::from_squares(up)));
    let corner = |there: Footprint| Place { footprint: there.at.into(), ..map.place(there) };
    let spots = who.compass().scan(start.near(place.footprint, far as i16)).flat_map(over);
    let spots = spots.filter(|&there| map.admits(passage.medium, there)).map(|there| map.alighted(there));
    let cost = |there| passage.least(map, start, there, Travelled::default());
    let mut spots: Vec<_> = spots.map(|there| (corner(start).distance(corner(there)), cost(there), there)).collect();
    spots.sort_by_key(|&(run, cost, _)| (run, cost));
    let serves = |&&(.., there): &&(Feet, Travelled, Footprint)| {
        (who.shares_squares() || !map.clash(there, place.footprint))
            && reach.covers(map.place(there), place)
            && targeting::reaches(who, there, weapon, target).is_ok()
    };
    let &(nearest, least, _) = spots.iter().find(serves).ok_or(NOWHERE)?;
    require(nearest >= shortest(who), "Too close to charge.")?;
    require(least.feet() <= limit, "Too far to charge.")?;
    let ties = spots.iter().filter(|&&(run, cost, _)| run == nearest && cost.feet() <= limit).filter(serves);
    let is_open = |line: &Vec<Footprint>| {
        start.height.or(line[0].height).is_some()
            && passage.measure(map, start, line).count() == line.len()
            && line.iter().all(|&there| is_clear(who, there, target))
    };
    ties.filter_map(|&(.., end)| map.beeline(who.compass(), start, end)).find(is_open).ok_or(NO_LINE)
}

fn on_foot(who: Fighter, weapon: WeaponId, reach: Reach, target: Fighter) -> Result<Vec<Footprint>, Refusal> {
    let (map, start, pace) = (who.map(), who.footprint(), pace(who));
    let flat = |at: Square| Place { footprint: Footprint::single(at), elevation: Feet(0), diagonals: map.diagonals };
    let run = |at: Square| flat(start.at).distance(flat(at));
    // A generous bound, to spare the search below for targets across the map.
    require(who.place().distance(target.place()) <= pace.limit * 2 + reach.far, "Too far to charge.")?;

    let (far, place) = (reach.far.squares() as i16, target.place());
    let spot = |at: Square| (run(at), (at.x - start.at.x).abs() + (at.y - start.at.y).abs(), at);
    let mut spots: SmallVec<[_; 16]> = who.compass().scan(start.near(place.footprint, far)).map(spot).collect();
    spots.sort_by_key(|&(run, detour, _)| (run, detour));
    let serves = |&&(.., at): &&(Feet, i16, Square)| {
        let there = start.moved_to(at);
        (who.shares_squares() || !map.clash(there, place.footprint))
            && reach.covers(map.place(there), place)
            && map.steps(there).can_stand()
            && targeting::reaches(who, there, weapon, target).is_ok()
    };
    let &(nearest, _, first) = spots.iter().find(serves).ok_or(NOWHERE)?;
    require(nearest >= shortest(who), "Too close to charge.")?;
    require(nearest <= pace.limit, "Too far to charge.")?;

    let is_host = |other: &Fighter| other.id == target.id && who.shares_squares();
    let line_to = |end: Square| {
        // No line leaves the box round its two ends, so most of a crowd cannot be in the way.
        let last = i16::from(start.side) - 1;
        let corner = Square::new(start.at.x.min(end.x), start.at.y.min(end.y));
        let swept = Zone::new(corner, Square::new(start.at.x.max(end.x) + last, start.at.y.max(end.y) + last));
        let near = who.others().filter(|other| {
            swept.meets(other.footprint()) && other.is_active() && !is_host(other) && other.berth().is_none()
        });
        let bodies: SmallVec<[_; 16]> = near.map(Fighter::footprint).collect();
        who.compass().straight_line(start.at, end, |at, way| {
            let next = start.moved_to(at.toward(way));
            pace.step(map, start.moved_to(at), way, Travelled::default()).is_some()
                && !bodies.iter().any(|body| map.clash(*body, next))
        })
    };
    let ties = spots.iter().filter(|&&(run, _, at)| run == nearest && at != first).filter(serves).map(|&(.., at)| at);
    let line = std::iter::once(first).chain(ties).find_map(line_to);
    let line = line.ok_or(NO_LINE)?;
    if who.has_deep_water() {
        measure(map, pace, start, Travelled::default(), &line)?;
    }
    Ok(line.into_iter().map(|at| start.moved_to(at)).collect())
}

/// Whether a charge that has these squares still to cover has survived the reactions to it.
pub fn holds(who: Fighter, (weapon, target): (WeaponId, CreatureId), rest: &[Footprint]) -> Result<(), Refusal> {
    let (target, here) = (can_target(who, target)?, who.footprint());
    let end = rest.last().copied().unwrap_or(here);
    let reaches = targeting::reaches(who, end, weapon, target).is_ok();
    require(reaches, "The target of its charge has got away.")?;
    require(rest.iter().all(|&there| is_clear(who, there, target)), "Its line is no longer clear.")
}

/// The charge of a bull rush, which ends beside the target.
pub fn run_up(who: Fighter, target: CreatureId) -> Result<Vec<Footprint>, Refusal> {
    path_within(who, WeaponId::UNARMED, Reach::natural(Feet::SQUARE), target)
}
