//! `flight` and `stalling`: whether a course may be taken, and the fall of whoever is in the air and no longer flying.
//!
//! A ruleset says how a creature goes in [`Movement::passage`] and whether it [`Movement::stays_up`], and handles [`Stalls`].

use crate::grid::Travelled;
use crate::rules::common::prelude::*;

/// `who` is about to fall out of the air. The ruleset queues [`Plummets`], unless it lets it catch itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stalls(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plummets(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(settle).on(plummets);
}

/// For its card. The board shows its height, so there is no badge.
pub fn condition(who: Fighter) -> Option<Condition> {
    let name = match (who.is_flying(), who.altitude()) {
        (true, Feet(0)) => "Flying".to_owned(),
        (true, Feet(feet)) => format!("Flying, {} ft {}", feet.abs(), if feet > 0 { "up" } else { "down a chasm" }),
        (false, Feet(feet)) if who.map().is_over_chasm(who.footprint()) => {
            format!("On a chasm's floor, {} ft down", -feet)
        }
        _ => return None,
    };
    Some(Condition::new(&name, None, "altitude"))
}

pub fn on_the_ground(who: Fighter) -> Result<(), Refusal> {
    match who.footprint().height {
        None => Ok(()),
        Some(_) => Err(Refusal(if who.is_flying() { "It is in the air." } else { "It is under the ground." })),
    }
}

/// What every ruleset asks of a flier.
pub fn can_fly(who: Fighter) -> Result<(), Refusal> {
    require(who.fly_speed() > Feet(0), "It cannot fly.")?;
    require(!squeezing::is_cramped(who), "It is squeezed too tight to fly.")?;
    require(!who.map().is_buried(who.footprint()), "It is under the ground.")
}

/// The distance covered by the end of a course, or why it may not be taken.
pub fn check(who: Fighter, gait: Gait, places: &[Footprint]) -> Result<Travelled, Refusal> {
    let (map, start, passage) = (who.map(), who.footprint(), who.rules().passage(who, gait).ok_or(NO_PASSAGE)?);
    let (&end, before) = places.split_last().ok_or(Refusal("It is already there."))?;
    require(places.iter().all(|there| there.fits(who)), "The way is blocked.")?;
    let cost = passage.measure(map, start, places).nth(before.len()).ok_or(Refusal("The way is blocked."))?;
    let is_whole = before.iter().all(|there| there.height.is_some()) && end == map.alighted(end);
    require(is_whole && (end.height.is_some() || map.alighted(map.lifted(end)) == end), "It cannot land there.")?;
    require(cost.feet() <= passage.limit, "That is too far.")?;
    room::is_unbarred(who, places.iter().copied())?;
    require(places.iter().all(|&there| room::may_enter(who, there)), "An enemy is in the way.")?;
    require(room::may_stop(who, end), "Someone is there.")?;
    let is_straight = || map.beeline(who.compass(), start, end).is_some_and(|line| line == places);
    require(!passage.is_straight || is_straight(), "A run needs a straight, clear line.").map(|()| cost)
}

/// One whose course is cut short level with the ground is on it.
pub fn alight(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId) {
    let here = fight.fighter(who).footprint();
    if here.height.is_some() && fight.map().alighted(here) != here {
        fight.move_to(who, here.grounded());
        flow.record("flight", Happening::steps(who, here, here.grounded()));
    }
}

/// Those who are in the air with nothing to hold them up.
pub fn hanging<'a>(fight: &'a Fight) -> impl Iterator<Item = Fighter<'a>> {
    let hangs = |one: &Fighter| !one.rules().stays_up(*one) && !one.rules().is_climbing(*one);
    fight.cast().filter(|one| one.is_flying() && !one.is_gone() && one.berth().is_none()).filter(hangs)
}

/// The lowest goes first, and the next is looked for once it is down.
fn settle(_: In<Settle>, fight: Fight, mut flow: Flow) {
    if let Some(one) = hanging(&fight).min_by_key(|one| one.place().elevation) {
        flow.then(Stalls(one.id));
        flow.then(Settle);
    }
}

fn plummets(In(Plummets(who)): In<Plummets>, mut fight: FightMut<Position>, mut flow: Flow) {
    let (fighter, map) = (fight.fighter(who), fight.map());
    let (position, footprint) = (fighter.position(), fighter.footprint().grounded());
    let depth = map.drop_from(fighter.footprint());
    let is_lost = fighter.life() == Life::Dead || !fighter.rules().has_wings(fighter);
    let gone = is_lost && map.is_over_chasm(footprint);
    fight.set(who, Position { footprint, gone, ..position });
    if depth == Feet(0) && !gone {
        flow.record("stalling", Happening::steps(who, position.footprint, footprint));
    } else {
        flow.open("stalling", Happening::Falls { who, depth, chasm: gone });
        flow.then(Fall { who, depth });
    }
    zones::enter(fight.fighter(who), &mut flow, position.footprint);
    room::make_room(fight.lens(), &mut flow, who, None, "stalling");
}
