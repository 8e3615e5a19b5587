//! The pace of the animation.

use std::time::Duration;

use crate::app::board::View;
use crate::app::game::playback::Playback;
use crate::app::game::session::Session;
use crate::app::game::setup::Setup;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::settings::values::Speed;
use crate::battle::{Answer, Gait};
use crate::campaign::timeline::Controller;
use crate::content::{Encounter, Library};
use crate::grid::Square;

fn two_players(level: &str) -> Session {
    let setup = Setup::new(Encounter::read("test.ron", level, Library::shipped()).unwrap(), Some(1));
    let mut session = Session::new(&Setup { controllers: vec![Controller::Player; 2], ..setup });
    while session.unshown().is_some() {
        session.show_next();
    }
    session
}

/// Where a lone orc's token is across the board in each frame of a walk of four squares, at 50 frames a second.
fn walk(speed: Speed, reduced_motion: bool) -> Vec<f32> {
    let level = r#"(format: 1, name: "Walk", map: [".....#."], creatures: [
        (kind: "orc", side: "blue", at: "A1", abilities: (dex: 60)), (kind: "orc", side: "red", at: "G1"),
    ])"#;
    let mut session = two_players(level);
    let (mut playback, mut settings, mut time) = (Playback::new(&session), Settings::default(), Time::default());
    (settings.speed, settings.reduced_motion) = (speed, reduced_motion);
    time.advance_by(Duration::from_millis(20));
    session.decide(Answer::Act(Gait::Walk.along((1..=4).map(|x| Square::new(x, 0)).collect::<Vec<_>>()))).unwrap();
    let mut places = Vec::new();
    while session.unshown().is_some() {
        playback.run(&time, &settings, &mut session, &mut View::default(), &mut Wake::default());
        let (tokens, ..) = playback.picture(&session);
        places.push(tokens.iter().map(|token| token.trimmings.at.x).fold(f32::MAX, f32::min));
    }
    places
}

#[test]
fn each_speed_takes_fewer_frames_than_the_last_down_to_one() {
    let frames = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant].map(|speed| walk(speed, false).len());
    assert!(frames.is_sorted_by(|slower, faster| slower > faster) && frames[3] == 1, "{frames:?}");
}

#[test]
fn with_reduced_motion_a_token_is_never_between_squares_and_takes_as_long() {
    let (usual, mut reduced) = (walk(Speed::Normal, false), walk(Speed::Normal, true));
    assert!(usual.iter().any(|x| x.fract() != 0.0));
    assert_eq!(usual.len(), reduced.len());
    reduced.dedup();
    assert_eq!(reduced, [0.0, 1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_latecomer_has_a_token_once_it_has_arrived_and_none_after_undo() {
    let level = r#"(format: 1, name: "Late", map: ["......"], creatures: [
        (kind: "orc", side: "blue", at: "A1"), (kind: "orc", side: "red", at: "D1", arrives: 2),
        (kind: "orc", side: "red", at: "F1"),
    ])"#;
    let mut session = two_players(level);
    let tokens = |playback: &Playback, session: &Session| playback.picture(session).0.len();
    let mut playback = Playback::new(&session);
    assert_eq!(tokens(&playback, &session), 2);
    while session.battle().clock().round < 2 {
        session.end_turn(false).unwrap();
    }
    session.events()[session.shown..].iter().for_each(|event| playback.scene.apply(session.battle(), &event.what));
    assert_eq!(tokens(&playback, &session), 3);
    session.undo();
    assert_eq!(tokens(&Playback::new(&session), &session), 2);
}
