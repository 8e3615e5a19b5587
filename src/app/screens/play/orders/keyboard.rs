//! Playing without the mouse: where the cursor starts, and the targets that it goes round.

use super::aiming::{Aiming, targets};
use crate::app::board::{Arrows, Cursor, middle_of_edge};
use crate::app::focus::Focus;
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter, Verb};
use crate::grid::Door;

/// It runs before the orders are read, so it sees what is being aimed as the player saw it.
pub fn steer(
    controls: Controls,
    (session, settings, aiming): (Res<Session>, Res<Settings>, Res<Aiming>),
    (mut cursor, mut pointer, mut view): (ResMut<Cursor>, ResMut<Pointer>, ResMut<View>),
    mut focus: ResMut<Focus>,
    mut was_aiming: Local<(Option<Verb>, bool)>,
) {
    let aim = (aiming.verb, aiming.ruler.is_some());
    let is_newly_aimed = std::mem::replace(&mut *was_aiming, aim) != aim && aim != (None, false);
    let Some(who) = session.actor(&settings) else { return };
    if is_newly_aimed {
        focus.leave();
    }
    // A hint and a readied action each offer something else for the key that clicks.
    let is_readying = is_newly_aimed && aiming.when.is_some() && !aiming.wants_destination();
    let backs_out = controls.just_pressed(&Control::Back) && *aiming == Aiming::default();
    if is_readying || backs_out || controls.just_pressed(&Control::Hint) {
        cursor.put_away();
    }
    let is_next = controls.just_pressed(&Control::NextTarget);
    if is_next || controls.just_pressed(&Control::PreviousTarget) {
        let mut round = round(who, aiming.verb);
        if !is_next {
            round.reverse();
        }
        let after = round
            .iter()
            .position(|&(point, body)| (Some(point), body) == (cursor.at(), cursor.body()))
            .map_or(0, |here| here + 1);
        if let Some(&(point, body)) = round.get(after).or(round.first()) {
            cursor.go_to(point, body, &mut view);
            (pointer.at, pointer.body) = (Some(point), body);
        }
    }
}

/// A prompt and the result leave the arrows to their buttons.
pub fn offer_arrows(session: Res<Session>, settings: Res<Settings>, mut cursor: ResMut<Cursor>) {
    cursor.arrows = match session.actor(&settings) {
        Some(who) => Arrows::From(who.footprint().at),
        None if session.is_busy(&settings) => Arrows::Waiting,
        None => Arrows::Unused,
    };
}

/// Whatever is worth pointing at, the nearest first.
fn round(who: Fighter, verb: Option<Verb>) -> Vec<(Point, Option<Footprint>)> {
    let aim = verb.map(|verb| who.rules().aim_kind(who, verb));
    let offered = verb.filter(|_| aim == Some(AimKind::Creature));
    let mut creatures: Vec<Fighter> = offered.into_iter().flat_map(|verb| targets(who, verb)).collect();
    if creatures.is_empty() && aim != Some(AimKind::Door) {
        creatures.extend(who.enemies().filter(|enemy| enemy.is_active()));
    }
    creatures.sort_by_key(|other| who.place().distance(other.place()));
    let is_wanted =
        |door: &Door| aim == Some(AimKind::Door) || aim.is_none() && who.map().is_open(*door) == Some(false);
    let doors = who.map().doors_beside(who.footprint()).into_iter().filter(is_wanted).map(|door| match door {
        Door::In(square) => middle(square),
        Door::On(edge) => middle_of_edge(edge),
    });
    let bodies = creatures.into_iter().map(|other| (Point::centre(other.footprint()), Some(other.footprint())));
    bodies.chain(doors.map(|door| (door, None))).collect()
}
