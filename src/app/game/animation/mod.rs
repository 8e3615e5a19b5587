//! Shows events one after another. Each is written out as cues, and takes effect on the scene at the moment it lands.

mod beat;
mod blows;
mod causes;
mod gesture;
mod spells;
mod travel;
mod words;
mod writing;

use super::scene::Scene;
use crate::app::board::View;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::app::sounds::Sounds;
use crate::battle::{Battle, Event, Life};
use crate::present::paint::{Effect, Mark, Piece, Word, palette};
use beat::{Cue, Timed};
use causes::Moment;

/// No frame moves an animation further than this, in seconds, however long it was in coming.
const LONGEST_FRAME: f32 = 0.12;

/// Its times are in seconds at normal speed.
#[derive(Default)]
pub struct Animation {
    cues: Vec<Timed>,
    now: f32,
    /// When the event under way takes effect.
    lands_at: Option<f32>,
    /// When the next may begin.
    free_at: f32,
    /// Whether each event has followed straight on the one before.
    is_running: bool,
    is_instant: bool,
    /// With reduced motion.
    is_still: bool,
    /// Whether figures have yet to turn back to their enemies.
    has_stirred: bool,
    /// Of floating words, in squares.
    lettering: f32,
    /// Where the top of the window is drawn.
    top: f32,
}

impl Animation {
    /// Begins a frame.
    pub fn pass(&mut self, time: &Time<Real>, settings: &Settings, view: &View, is_skipped: bool) {
        match settings.speed.rate().filter(|_| !is_skipped) {
            Some(rate) => self.now += time.delta_secs().min(LONGEST_FRAME) * rate,
            None => *self = Animation { has_stirred: self.has_stirred, ..default() },
        }
        (self.is_instant, self.is_still) = (is_skipped || settings.speed.rate().is_none(), settings.reduced_motion);
        self.lettering = (view.square * 0.48).clamp(22.0, 38.0).round() / view.square.max(1.0);
        self.top = view.drawn_at(view.frame.min).y;
    }

    pub fn is_instant(&self) -> bool {
        self.is_instant
    }

    /// Goes on with the event at `place`, and says whether it has landed. `battle` is the one that it came from.
    pub fn show(&mut self, scene: &mut Scene, battle: &Battle, events: &[Event], place: usize) -> bool {
        let Some(event) = events.get(place) else {
            self.is_running = false;
            return false;
        };
        if !self.is_instant {
            if self.lands_at.is_none() && self.now >= self.free_at {
                let start = if self.is_running { self.free_at } else { self.now };
                let beat = writing::write(Moment::new(events, place), scene, start);
                (self.lands_at, self.free_at, self.is_running) = (Some(beat.time), beat.time + beat.rest, true);
                self.cues.extend(beat.cues);
            }
            if self.lands_at.take_if(|lands_at| self.now >= *lands_at).is_none() {
                return false;
            }
        }
        scene.apply(battle, &event.what);
        self.has_stirred = true;
        true
    }

    /// Ends a frame, and says whether anything is still to be seen.
    pub fn settle(&mut self, scene: &mut Scene, sounds: &mut Sounds) -> bool {
        for Timed { cue, .. } in self.cues.extract_if(.., |timed| self.now >= timed.end) {
            match cue {
                Cue::Sound(sound) => sounds.play(sound),
                Cue::Face(who, way) if scene.creature(who).life == Life::Active => scene.facing[who.index()] = way,
                _ => {}
            }
        }
        let is_moving = self.lands_at.is_some() || self.cues.iter().any(|timed| matches!(timed.cue, Cue::Gesture(_)));
        if !is_moving && std::mem::take(&mut self.has_stirred) {
            scene.face_enemies();
        }
        !self.cues.is_empty()
    }

    /// The figures as they are posed, and whatever flies, bursts or floats.
    pub fn picture(&self, scene: &Scene) -> (Vec<Piece>, Vec<Mark>) {
        let (mut gestures, mut marks, mut words) = (Vec::new(), Vec::new(), Vec::new());
        for &Timed { start, end, ref cue } in self.cues.iter().filter(|timed| self.now >= timed.start) {
            let share = (self.now - start) / (end - start);
            match cue {
                Cue::Gesture(gesture) => gestures.push((gesture, Some(share).filter(|_| !self.is_still))),
                Cue::Flight(_, ends) if self.is_still => {
                    marks.push(Mark::Arrow {
                        points: ends.map(|end| end.at).into(),
                        colour: palette::TEXT,
                        dashed: true,
                    });
                }
                &Cue::Flight(missile, ends) => marks.push(Mark::Effect(Effect::Flight { missile, ends, share })),
                &Cue::Burst(burst, at, radius) if !self.is_still => {
                    marks.push(Mark::Effect(Effect::Burst { burst, at, radius, share }));
                }
                Cue::Mark(mark) => marks.push(mark.clone()),
                Cue::Word(word) => words.push(Word { share, rises: !self.is_still, ..word.clone() }),
                _ => {}
            }
        }
        marks.extend((!words.is_empty()).then_some(Mark::Effect(Effect::Words {
            words,
            size: self.lettering,
            top: self.top,
        })));
        let pieces = scene.creatures.iter().filter(|creature| !creature.gone).map(|creature| {
            let mut piece = creature.piece(scene.current == Some(creature.id));
            piece.pose.facing = scene.facing[creature.id.index()];
            let own = gestures.iter().filter(|(gesture, _)| gesture.who == creature.id);
            gesture::pose(&mut piece, &scene.map, own.copied());
            piece
        });
        (scene.lost.iter().map(|(creature, _)| creature.ghost()).chain(pieces).collect(), marks)
    }
}
