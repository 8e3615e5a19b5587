//! `charge`: a straight, clear run to the nearest square from which the target can be attacked.

use crate::grid::{Place, Zone};
use crate::rules::d20::prelude::*;

/// The run is over. With `pounce`, the blow is the first of a full attack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Impact(pub Attack);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(impact);
}

fn impact(In(Impact(mut blow)): In<Impact>, mut fight: FightMut<Actions>, mut flow: Flow) {
    let fighter = fight.fighter(blow.who);
    let has_whole_turn = || fight.clock().current() == Some(blow.who) && !actions::has_single_actions(fighter);
    if fighter.creature().d20().specials.pounce && has_whole_turn() && concentration::goes_on(fighter) {
        let mut swings = weapons::routine(fighter, blow.swing.weapon);
        if let Some(first) = swings.iter().position(|swing| swing.weapon == blow.swing.weapon) {
            blow.swing = swings.remove(first);
            fight.edit::<Actions>(blow.who).swings = swings;
        }
    }
    flow.then(blow);
}

pub fn pace(who: Fighter) -> Pace {
    Pace { crosses_difficult: false, ..Pace::walk(routes::double_move(who)) }
}

pub fn path(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<Vec<Square>, Refusal> {
    path_within(who, weapon, weapons::reach(who, weapon).ok_or(Refusal("A charge needs a melee weapon."))?, target)
}

/// For a charge that has to end within `reach`, which may be less than the weapon's.
fn path_within(who: Fighter, weapon: WeaponId, reach: Reach, target: CreatureId) -> Result<Vec<Square>, Refusal> {
    let target = can_target(who, target)?;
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
        (who.size().shares_squares() || !there.overlaps(place.footprint))
            && reach.covers(map.place(there), place)
            && map.steps(there).can_stand()
            && targeting::reaches(who, there, weapon, target).is_ok()
    };
    let &(nearest, _, first) = spots.iter().find(serves).ok_or(Refusal("There is nowhere to attack it from."))?;
    require(nearest >= size::scaled(who, Feet(10)).max(Feet::SQUARE), "Too close to charge.")?;
    require(nearest <= pace.limit, "Too far to charge.")?;

    let is_host = |other: &Fighter| other.id == target.id && who.size().shares_squares();
    let line_to = |end: Square| {
        // No line leaves the box round its two ends, so most of a crowd cannot be in the way.
        let last = i16::from(start.side) - 1;
        let corner = Square::new(start.at.x.min(end.x), start.at.y.min(end.y));
        let swept = Zone::new(corner, Square::new(start.at.x.max(end.x) + last, start.at.y.max(end.y) + last));
        let near = who.others().filter(|other| swept.meets(other.footprint()) && other.is_active() && !is_host(other));
        let bodies: SmallVec<[_; 16]> = near.map(Fighter::footprint).collect();
        who.compass().straight_line(start.at, end, |at, way| {
            let next = start.moved_to(at.toward(way));
            pace.step(map, start.moved_to(at), way, Travelled::default()).is_some()
                && !bodies.iter().any(|body| body.overlaps(next))
        })
    };
    let ties = spots.iter().filter(|&&(run, _, at)| run == nearest && at != first).filter(serves).map(|&(.., at)| at);
    let line = std::iter::once(first).chain(ties).find_map(line_to);
    let line = line.ok_or(Refusal("A charge needs a straight, clear line."))?;
    require(who.sees(target), "It cannot see the target.").map(|()| line)
}

/// Whether a charge that has these squares still to cover has survived the reactions to it.
pub fn holds(who: Fighter, (weapon, target): (WeaponId, CreatureId), rest: &[Square]) -> Result<(), Refusal> {
    let (target, here) = (can_target(who, target)?, who.footprint());
    let end = rest.last().map_or(here, |&at| here.moved_to(at));
    let reaches = targeting::reaches(who, end, weapon, target).is_ok();
    require(reaches, "The target of its charge has got away.")?;
    let is_host = |other: Fighter| other.id == target.id && who.size().shares_squares();
    require(rest.iter().all(|&at| room::occupants(who, here.moved_to(at)).all(is_host)), "Its line is no longer clear.")
}

/// The charge of a bull rush, which ends beside the target.
pub fn run_up(who: Fighter, target: CreatureId) -> Result<Vec<Square>, Refusal> {
    path_within(who, WeaponId::UNARMED, Reach::natural(Feet::SQUARE), target)
}
