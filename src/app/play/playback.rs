//! Plays the fight's events one at a time, and lets the opponent move when they run out.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::animation::{self, Floater, LONGEST_FRAME};
use super::floaters;
use super::scene::Scene;
use super::session::Session;
use super::settings::Settings;
use crate::app::board::View;
use crate::app::wake::Wake;
use crate::battle::Happening;
use crate::present::paint::Point;

/// With animation off, the window still draws a frame this often.
const THINKING_TIME: Duration = Duration::from_millis(50);
/// How long such a frame waits for one of the opponent's answers before it is drawn without it.
const PATIENCE: Duration = Duration::from_millis(8);

#[derive(Resource)]
pub struct Playback {
    pub scene: Scene,
    pub floaters: Vec<Floater>,
    /// Seconds into the event being played. It is negative during the rest after the one before.
    elapsed: f32,
    /// How much of that the tokens show: with reduced motion, none.
    pub clock: f32,
    /// Until the player's next decision.
    pub skipping: bool,
    /// The session's revision when the scene was last copied from it.
    revision: u64,
    /// The frames since then. What follows from a change is spread over a few, so that none is slow.
    pub frames_at_rest: u8,
    was_busy: bool,
}

impl Playback {
    pub fn new(session: &Session) -> Self {
        let (scene, revision) = (Scene::of(session.battle()), session.revision());
        Playback {
            scene,
            floaters: Vec::new(),
            elapsed: 0.0,
            clock: 0.0,
            skipping: false,
            revision,
            was_busy: false,
            frames_at_rest: 0,
        }
    }

    /// One frame of it.
    pub fn run(
        &mut self,
        time: &Time<Real>,
        settings: &Settings,
        session: &mut Session,
        view: &mut View,
        wake: &mut Wake,
    ) {
        let rate = settings.speed.rate().filter(|_| !self.skipping);
        if let Some(rate) = rate {
            let seconds = time.delta_secs().min(LONGEST_FRAME) * rate;
            self.floaters.retain_mut(|floater| floater.grow_older(seconds, !settings.reduced_motion));
            self.elapsed = if self.was_busy { self.elapsed + seconds } else { 0.0 };
        } else {
            self.floaters.clear();
            self.elapsed = 0.0;
        }
        self.frames_at_rest = self.frames_at_rest.saturating_add(1);
        let (started, instant) = (Instant::now(), rate.is_none());
        while self.show_due(session, view, instant) {
            if !instant {
                self.catch_up(session);
                self.elapsed = self.elapsed.min(0.0);
            }
            let patience = if instant { PATIENCE } else { Duration::ZERO };
            if started.elapsed() > THINKING_TIME || !session.answer_unasked(settings, patience) {
                break;
            }
        }
        self.clock = if settings.reduced_motion { 0.0 } else { self.elapsed };
        self.catch_up(session);
        session.think_ahead();
        self.was_busy = session.is_busy(settings);
        self.skipping &= self.was_busy;
        if self.was_busy || !self.floaters.is_empty() || self.frames_at_rest == 0 {
            wake.keep();
        }
    }

    fn catch_up(&mut self, session: &Session) {
        if session.unshown().is_none() && self.revision != session.revision() {
            (self.scene, self.revision, self.frames_at_rest) = (Scene::of(session.battle()), session.revision(), 0);
        }
    }

    /// Shows the events whose time has come, and says whether that was all of them.
    fn show_due(&mut self, session: &mut Session, view: &mut View, instant: bool) -> bool {
        while let Some(event) = session.unshown() {
            if !instant {
                let timing = animation::timing(&event.what, &self.scene);
                if self.elapsed < timing.motion {
                    return false;
                }
                self.elapsed -= timing.motion + timing.rest;
                animation::float(&event.what, &self.scene, &mut self.floaters);
                floaters::announce(&event.what, &self.scene, session.battle(), &mut self.floaters);
            }
            self.scene.apply(session.battle(), &event.what);
            if let Happening::Turn { who } | Happening::Steps { who, .. } | Happening::Slides { who, .. } = event.what {
                view.reveal(Point::centre(self.scene.creature(who).footprint));
            }
            session.show_next();
        }
        true
    }
}

pub fn play(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut view: ResMut<View>,
    mut wake: ResMut<Wake>,
) {
    playback.run(&time, &settings, &mut session, &mut view, &mut wake);
}

#[cfg(test)]
mod tests {
    use super::super::session::{Controller, Setup};
    use super::super::settings::Speed;
    use super::*;
    use crate::battle::{Answer, Gait};
    use crate::content::{Encounter, Library};
    use crate::grid::Square;

    /// Where a lone orc's token is across the board in each frame of a walk of four squares, at 50 frames a second.
    fn walk(speed: Speed, reduced_motion: bool) -> Vec<f32> {
        let level = r#"(format: 1, name: "Walk", map: [".....#."], creatures: [
            (kind: "orc", side: "blue", at: "A1", abilities: (dex: 60)), (kind: "orc", side: "red", at: "G1"),
        ])"#;
        let setup = Setup::new(Encounter::read("test.ron", level, Library::shipped()).unwrap(), Some(1));
        let mut session = Session::new(&Setup { controllers: vec![Controller::Player; 2], ..setup });
        while session.unshown().is_some() {
            session.show_next();
        }
        let (mut playback, mut settings, mut time) = (Playback::new(&session), Settings::default(), Time::default());
        (settings.speed, settings.reduced_motion) = (speed, reduced_motion);
        time.advance_by(Duration::from_millis(20));
        session.decide(Answer::Act(Gait::Walk.along((1..=4).map(|x| Square::new(x, 0)).collect::<Vec<_>>()))).unwrap();
        let mut places = Vec::new();
        while session.unshown().is_some() {
            playback.run(&time, &settings, &mut session, &mut View::default(), &mut Wake::default());
            let (tokens, _) = animation::tokens(&playback.scene, session.unshown().map(|it| &it.what), playback.clock);
            places.push(tokens.iter().map(|token| token.piece.trimmings.at.x).fold(f32::MAX, f32::min));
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
}
