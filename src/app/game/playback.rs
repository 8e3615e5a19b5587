//! Plays the fight's events one at a time, and lets the opponent move when they run out.

use std::time::Duration;

use super::animation::Animation;
use super::scene::Scene;
use super::session::Session;
use super::trails;
use crate::app::board::View;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::sounds::Sounds;
use crate::battle::Happening;
use crate::platform::clock::Instant;
use crate::present::paint::{Mark, Piece, Point};
use crate::present::sound::Sound;

/// With animation off, the window still draws a frame this often.
const THINKING_TIME: Duration = Duration::from_millis(50);
/// How long such a frame waits for one of the opponent's answers before it is drawn without it.
const PATIENCE: Duration = Duration::from_millis(8);

#[derive(Resource)]
pub struct Playback {
    pub scene: Scene,
    animation: Animation,
    /// Only while the player is asked for an action.
    trails: Option<Vec<Mark>>,
    /// Until the player's next decision.
    pub skipping: bool,
    /// The session's revision when the scene last caught up with it.
    revision: u64,
    /// How often the session's viewpoint had changed when the scene was set.
    viewpoint: u64,
    /// The frames since it caught up. What follows from a change is spread over a few, so that none is slow.
    pub frames_at_rest: u8,
}

impl Playback {
    pub fn new(session: &Session) -> Self {
        let (scene, revision) = (Playback::scene_of(session), session.revision());
        let (animation, trails, skipping, frames_at_rest) = default();
        Playback { scene, animation, trails, skipping, revision, viewpoint: session.viewpoint.changes, frames_at_rest }
    }

    fn scene_of(session: &Session) -> Scene {
        let mut scene = Scene::of(session.on_show());
        scene.see_by(session.lookout());
        scene.look();
        scene
    }

    /// Starts from a new scene if the window has turned to another side, or the fog has lifted.
    fn look(&mut self, session: &mut Session, settings: &Settings) {
        session.look(settings);
        if self.viewpoint != session.viewpoint.changes {
            *self = Playback { skipping: self.skipping, ..Playback::new(session) };
        }
    }

    /// One frame of it.
    pub fn run(
        &mut self,
        time: &Time<Real>,
        settings: &Settings,
        session: &mut Session,
        view: &mut View,
        (wake, sounds): (&mut Wake, &mut Sounds),
    ) {
        self.look(session, settings);
        self.animation.pass(time, settings, view, self.skipping);
        self.frames_at_rest = self.frames_at_rest.saturating_add(1);
        let (started, instant) = (Instant::now(), self.animation.is_instant());
        while self.show_due(session, view, sounds) {
            if !instant {
                self.catch_up(session);
            }
            let patience = if instant { PATIENCE } else { Duration::ZERO };
            if started.elapsed() > THINKING_TIME || !session.answer_unasked(settings, patience) {
                break;
            }
        }
        self.look(session, settings);
        self.catch_up(session);
        self.scene.look();
        let is_astir = self.animation.settle(&mut self.scene, sounds);
        if session.actor(settings).is_none() {
            self.trails = None;
        } else if self.trails.is_none() {
            let events = session.timeline.events_since_for(session.viewer(), &session.undo);
            self.trails = Some(trails::of(events, &self.scene));
        }
        session.think_ahead();
        let is_busy = session.is_busy(settings);
        self.skipping &= is_busy;
        if is_busy || is_astir || self.frames_at_rest == 0 {
            wake.keep();
        }
    }

    /// The figures, and whatever flies, bursts or floats.
    pub fn picture(&self) -> (Vec<Piece>, Vec<Mark>) {
        self.animation.picture(&self.scene)
    }

    /// What the others have done since the player last acted.
    pub fn trails(&self) -> &[Mark] {
        self.trails.as_deref().unwrap_or_default()
    }

    fn catch_up(&mut self, session: &Session) {
        if session.unshown().is_none() && self.revision != session.revision() {
            self.scene.catch_up(session.on_show());
            self.scene.see_by(session.lookout());
            (self.revision, self.frames_at_rest, self.trails) = (session.revision(), 0, None);
        }
    }

    /// Shows the events whose time has come, and says whether that was all of them.
    fn show_due(&mut self, session: &mut Session, view: &mut View, sounds: &mut Sounds) -> bool {
        while self.animation.show(&mut self.scene, session.on_show(), session.events(), session.shown) {
            let what = &session.events()[session.shown].what;
            if let Happening::Turn { who } | Happening::Steps { who, .. } | Happening::Slides { who, .. } = *what {
                view.reveal(Point::centre(self.scene.creature(who).footprint));
            }
            match *what {
                _ if self.animation.is_instant() => {}
                Happening::Turn { who } if session.awaits_a_player_for(who) => sounds.play(Sound::Turn),
                Happening::End { winner, .. } if session.is_lost(winner) => sounds.play(Sound::Defeat),
                Happening::End { .. } => sounds.play(Sound::Victory),
                _ => {}
            }
            session.show_next();
        }
        session.unshown().is_none()
    }
}
