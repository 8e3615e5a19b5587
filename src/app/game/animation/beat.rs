//! What is seen and heard of one event, and when.

use super::causes::Moment;
use super::gesture::{Gesture, Moves, Place};
use crate::app::game::scene::Scene;
use crate::battle::CreatureId;
use crate::present::paint::{Burst, Mark, Missile, Point, Spot, Word};
use crate::present::sound::Sound;

/// How far up a figure blows and missiles strike.
pub const CHEST: f32 = 0.55;

pub enum Cue {
    Gesture(Gesture),
    /// A figure turns this way.
    Face(CreatureId, Point),
    Flight(Missile, [Spot; 2]),
    /// With its radius.
    Burst(Burst, Spot, f32),
    Mark(Mark),
    Word(Word),
    Sound(Sound),
}

pub struct Timed {
    pub start: f32,
    pub end: f32,
    pub cue: Cue,
}

/// It is written in order: each cue starts at `time`, and waiting moves that on.
pub struct Beat<'a> {
    pub moment: Moment<'a>,
    /// As it is before the event.
    pub scene: &'a Scene,
    pub cues: Vec<Timed>,
    /// Once all is written, when the event lands.
    pub time: f32,
    /// From then until the next event begins. Cues may go on for longer.
    pub rest: f32,
}

impl Beat<'_> {
    pub fn cue(&mut self, seconds: f32, cue: Cue) {
        self.cue_in(0.0, seconds, cue);
    }

    pub fn cue_in(&mut self, delay: f32, seconds: f32, cue: Cue) {
        let start = self.time + delay;
        self.cues.push(Timed { start, end: start + seconds, cue });
    }

    pub fn sound(&mut self, sound: Sound) {
        self.cue(0.0, Cue::Sound(sound));
    }

    /// On the spot. It waits for this share of the gesture.
    pub fn gesture(&mut self, who: CreatureId, moves: &'static Moves, awaited: f32) {
        self.cue(moves.seconds, Cue::Gesture(Gesture { who, moves, way: None }));
        self.time += moves.seconds * awaited;
    }

    /// It waits for the figure to get there.
    pub fn carry(&mut self, who: CreatureId, moves: &'static Moves, way: [Place; 2], seconds: f32) {
        self.cue(seconds, Cue::Gesture(Gesture { who, moves, way: Some(way) }));
        self.time += seconds;
    }

    pub fn face(&mut self, who: CreatureId, point: Point) {
        let line = point - self.place(who).centre;
        if line.length() > 0.0 {
            self.cue(0.0, Cue::Face(who, line * (1.0 / line.length())));
        }
    }

    /// It waits for the missile to land.
    pub fn fly(&mut self, missile: Missile, from: Spot, to: Spot) {
        let seconds = (0.16 + 0.035 * (to.at - from.at).length().hypot(to.height - from.height)).min(0.7);
        self.cue(seconds, Cue::Flight(missile, [from, to]));
        self.time += seconds;
    }

    /// On a figure, this share of the way up it. `radius` is for one of a single square.
    pub fn burst(&mut self, burst: Burst, who: CreatureId, up: f32, radius: f32) {
        self.cue(burst.seconds(), Cue::Burst(burst, self.spot(who, up), radius * self.place(who).side.sqrt()));
    }

    pub fn place(&self, who: CreatureId) -> Place {
        Place::of(&self.scene.map, self.scene.creature(who).footprint)
    }

    /// This share of the way up a figure.
    pub fn spot(&self, who: CreatureId, up: f32) -> Spot {
        let (place, creature) = (self.place(who), self.scene.creature(who));
        place.spot(up * if creature.is_upright() { creature.look.height(place.side) } else { 0.5 * place.side })
    }
}
