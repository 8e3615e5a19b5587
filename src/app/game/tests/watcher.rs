//! A fight that is played a frame at a time, as the window plays it.

use std::time::Duration;

use crate::app::board::View;
use crate::app::game::{Playback, Session, Setup};
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::sounds::Sounds;
use crate::campaign::timeline::Controller;
use crate::content::{Encounter, Library};
use crate::present::paint::{Effect, Mark};
use crate::present::sound::Sound;

pub struct Watcher {
    pub session: Session,
    pub playback: Playback,
    pub settings: Settings,
    pub heard: Vec<Sound>,
    time: Time<Real>,
}

impl Watcher {
    /// A person plays each side, and all that opens the fight has been seen.
    pub fn new(level: &str, seed: u64) -> Self {
        Watcher::of(Encounter::read("test.ron", level, Library::shipped()).unwrap(), seed)
    }

    pub fn of(encounter: Encounter, seed: u64) -> Self {
        let controllers = vec![Controller::Player; encounter.sides.len()];
        let session = Session::new(&Setup { controllers, ..Setup::new(encounter, Some(seed)) });
        let (playback, mut time) = (Playback::new(&session), Time::default());
        time.advance_by(Duration::from_millis(20));
        let mut watcher = Watcher { session, playback, settings: default(), heard: Vec::new(), time };
        watcher.watch(|_| ());
        watcher.heard.clear();
        watcher
    }

    /// What `look` makes of each frame, at 50 a second, until a person is asked or the fight is over.
    pub fn watch<T>(&mut self, mut look: impl FnMut(&Self) -> T) -> Vec<T> {
        let mut frames = Vec::new();
        while frames.is_empty() || self.session.is_busy(&self.settings) {
            let (mut sounds, mut view) = (Sounds::default(), View::default());
            self.playback.run(&self.time, &self.settings, &mut self.session, &mut view, (&mut default(), &mut sounds));
            self.heard.extend(sounds.asked);
            frames.push(look(self));
        }
        frames
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> + use<> {
        self.playback
            .picture()
            .1
            .into_iter()
            .filter_map(|mark| if let Mark::Effect(it) = mark { Some(it) } else { None })
    }
}
