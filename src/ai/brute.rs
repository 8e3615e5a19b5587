//! `brute`: walks to the nearest enemy by the shortest path and attacks it. It is the yardstick for the others.

use super::dark::ether;
use super::routes::{self, TAKEN_PLACE};
use super::tactics::{advance, bodies};
use super::wings::{Purpose, Wings};
use super::{Duty, Route, Scene, duty};
use crate::battle::{Action, Fighter, Gait, Maneuver, Posture, Verb, WeaponId};
use crate::grid::{Feet, Footprint, Reach};

pub fn act(me: Fighter) -> Action {
    let scene = || Scene::new(me, Duty::of_behaviour(me, Duty::default()), me.rules().budget(me));
    if me.position().away {
        return ether::stalk(me).map_or(Verb::EndTurn.unaimed(), |idea| idea.action);
    }
    let action = if duty::is_idle(me) { None } else { fight(&scene()) };
    let action = action.or_else(|| ether::await_return(me).map(|idea| idea.action));
    let action = action.or_else(|| me.is_flying().then(|| scene().stay_up())?);
    action.unwrap_or(Verb::EndTurn.unaimed())
}

fn fight(scene: &Scene) -> Option<Action> {
    let Some(held) = scene.held else {
        let walk = || close_in(scene, &bodies::way_to_prey(scene).filter(|way| !way.squares.is_empty())?);
        return bodies::flight_to_prey(scene).or_else(walk);
    };
    let (me, is_allowed) = (scene.me, |action: &Action| scene.allows(action));
    let unaimed = |verbs: &[Verb]| verbs.iter().map(|verb| verb.unaimed()).find(is_allowed);
    let blows = [Verb::NextAttack, Verb::FullAttack(held), Verb::Attack(held)];
    let attack = || scene.foes.iter().flat_map(|foe| blows.map(|verb| verb.at(foe.fighter.id))).find(is_allowed);
    let rise = if me.posture() == Posture::Standing { None } else { unaimed(&[Verb::StandUp]) };
    if let Some(action) = rise.or_else(|| unaimed(&[Verb::Reload, Verb::DropBurden])).or_else(attack) {
        return Some(action);
    }
    if let Some(flight) = scene.wings.as_ref().and_then(|wings| fly(scene, wings, held)) {
        return Some(flight);
    } else if me.is_flying() {
        return None;
    }
    // It changes weapons only when the one in its hand can get at nobody.
    let spares = me.arms().map(|(id, _)| id).filter(|&id| id != held);
    let way = std::iter::once(held).chain(spares).find_map(|weapon| Some((weapon, way_to_enemy(scene, weapon)?)));
    match way {
        Some((weapon, _)) if weapon != held => {
            let mut attacks = scene.foes.iter().map(|foe| Verb::Attack(weapon).at(foe.fighter.id));
            attacks.find(is_allowed).or_else(|| unaimed(&[Verb::Wield(weapon)]))
        }
        Some((_, route)) if route.squares.is_empty() => None,
        _ => way
            .and_then(|(_, route)| close_in(scene, &route))
            .or_else(|| unaimed(&[Verb::Maneuver(Maneuver::Escape), Verb::SlipBonds])),
    }
}

/// Straight at the nearest enemy, unless it can walk there in one move. Where a wall is on the line it lands.
fn fly(scene: &Scene, wings: &Wings, weapon: WeaponId) -> Option<Action> {
    let (foe, is_flying) = (scene.foes.first()?, scene.me.is_flying());
    let reach = scene.me.rules().reach(scene.me, weapon);
    let has_a_target = !scene.targets(scene.here, weapon, reach).is_empty();
    let can_walk = || !is_flying && way_to_enemy(scene, weapon).is_some_and(|route| route.effort <= scene.speed);
    if has_a_target || can_walk() {
        return None;
    }
    let serves = |&there: &Footprint| scene.attack(there, weapon, foe).is_some();
    let spots = scene.spots_by(foe, reach.unwrap_or(Reach::natural(Feet::SQUARE)), wings.one_move()).filter(serves);
    let mut spots: Vec<_> = spots.take(8).collect();
    spots.sort_by_key(|there| there.height.is_some());
    let goal = scene.in_the_air(scene.here.drawn_to(foe.place.footprint, 1), foe.place.elevation)?;
    let whole = scene.flying_distance(scene.here, goal);
    let places = match scene.stops_toward(goal, Feet(i16::MIN.into()), wings.one_move()) {
        Some(stops) => stops.into_iter().filter(|&there| scene.flying_distance(there, goal) < whole).collect(),
        None if is_flying => scene.landings().collect(),
        None => Vec::new(),
    };
    let to_strike = spots.iter().find_map(|&there| scene.flight_to(there, Purpose::Attack));
    to_strike.or_else(|| spots.into_iter().chain(places).find_map(|there| scene.flight_to(there, Purpose::Move)))
}

fn way_to_enemy(scene: &Scene, weapon: WeaponId) -> Option<Route> {
    let (me, reach) = (scene.me, scene.me.rules().reach(scene.me, weapon));
    let queues = |there: Footprint| !scene.is_free(there) && !me.shares_squares();
    let attack =
        |there| scene.targets(there, weapon, reach).first().map(|_| (i32::from(queues(there)) * TAKEN_PLACE, 0));
    routes::shortest(scene, reach, attack)
}

fn close_in(scene: &Scene, route: &Route) -> Option<Action> {
    let step = (route.squares.len() == 1).then(|| Gait::Adjust.along(&route.squares[..]));
    let stops = advance::stops(scene, route);
    let walks = stops.iter().rev().map(|stop| Gait::Walk.along(&route.squares[..stop.count]));
    step.into_iter().chain(walks).chain(advance::doors_on(scene, route)).find(|action| scene.allows(action))
}
