//! Plays the fight's events one at a time, and lets the opponent move when they run out.

use std::time::Duration;

use super::animation::{self, LONGEST_FRAME};
use super::floaters::{self, Floater};
use super::scene::Scene;
use super::session::Session;
use crate::app::board::View;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::battle::Happening;
use crate::platform::clock::Instant;
use crate::present::paint::{Mark, Piece, Point};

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
        let (floaters, elapsed, clock, skipping, was_busy, frames_at_rest) = default();
        Playback { scene, floaters, elapsed, clock, skipping, revision, was_busy, frames_at_rest }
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

    /// The tokens, the missile in the air, and whatever floats.
    pub fn picture(&self, session: &Session) -> (Vec<Piece>, Option<Mark>, impl Iterator<Item = Mark>) {
        let (tokens, missile) = animation::tokens(&self.scene, session.unshown().map(|it| &it.what), self.clock);
        (tokens, missile, self.floaters.iter().map(Floater::mark))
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
                floaters::float(&event.what, &self.scene, &mut self.floaters);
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
