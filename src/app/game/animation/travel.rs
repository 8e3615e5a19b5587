//! Steps, pushes, collisions and falls.

use super::beat::{Beat, CHEST};
use super::gesture::{self, Place};
use super::words;
use crate::battle::{CreatureId, Happening, Obstacle};
use crate::grid::{Feet, Footprint, Square};
use crate::present::paint::{Burst, Spot, palette};
use crate::present::sound::Sound;

/// How many squares down a chasm a figure is lost to sight.
const OUT_OF_SIGHT: f32 = 5.0;

pub fn step(beat: &mut Beat, who: CreatureId, to: Square) {
    let [from, to] = way(beat, who, to);
    beat.face(who, to.centre);
    let climb = (to.height - from.height).abs().min(4.0);
    beat.carry(who, &gesture::HOP, [from, to], gesture::HOP.seconds * (1.0 + climb / 2.0));
}

pub fn slide(beat: &mut Beat, who: CreatureId, to: Square) {
    let way = way(beat, who, to);
    beat.burst(Burst::Dust, who, 0.0, 0.3);
    beat.carry(who, &gesture::SLIDE, way, gesture::SLIDE.seconds);
}

/// Over an edge, it keeps its height until it falls.
fn way(beat: &Beat, who: CreatureId, to: Square) -> [Place; 2] {
    let (from, to) = (beat.place(who), moved(beat, who, to));
    [from, if beat.moment.is_about_to_fall(who) { Place { height: from.height, ..to } } else { to }]
}

fn moved(beat: &Beat, who: CreatureId, to: Square) -> Place {
    Place::of(&beat.scene.map, beat.scene.creature(who).footprint.moved_to(to))
}

pub fn reshape(beat: &mut Beat, who: CreatureId, to: Footprint) {
    beat.carry(who, &gesture::GLIDE, [beat.place(who), Place::of(&beat.scene.map, to)], gesture::GLIDE.seconds);
}

pub fn collide(beat: &mut Beat, who: CreatureId, with: Obstacle) {
    beat.gesture(who, &gesture::JOLT, 1.0 / 6.0);
    beat.rest = 0.1;
    if with != Obstacle::MapEdge {
        beat.sound(Sound::Thud);
        beat.burst(Burst::Dust, who, CHEST, 0.7);
    }
    if let Obstacle::Creature(other) = with {
        beat.face(other, beat.place(who).centre);
        beat.gesture(other, &gesture::BRACE, 0.0);
    }
}

pub fn fall(beat: &mut Beat, who: CreatureId, depth: Feet, chasm: bool) {
    let (here, creature) = (beat.place(who), beat.scene.creature(who));
    let edge = beat.moment.just_before().find_map(|what| match *what {
        Happening::Steps { who: one, from, .. } | Happening::Slides { who: one, from, .. } if one == who => Some(from),
        _ => None,
    });
    // A climber that slips has come from no other square.
    let top = edge.map_or(here.height + depth.squares() as f32, |edge| moved(beat, who, edge).height);
    let bottom = if chasm { top - OUT_OF_SIGHT } else { here.height };
    let moves = match chasm {
        true => &gesture::PLUNGE,
        false if creature.is_upright() && !beat.moment.is_about_to_lie(who) => &gesture::DROP,
        false if creature.is_upright() && !creature.look.is_long() => &gesture::TUMBLE,
        false => &gesture::SPIN,
    };
    words::float(
        beat,
        who,
        Spot { height: top, ..beat.spot(who, 1.0) },
        "",
        &format!("Falls {depth}"),
        palette::DANGER,
    );
    beat.sound(Sound::Fall);
    let seconds = if chasm { 1.0 } else { (0.25 + 0.16 * (top - bottom).max(0.0).sqrt()).min(0.9) };
    beat.carry(who, moves, [top, bottom].map(|height| Place { height, ..here }), seconds);
    beat.rest = 0.1;
    if !chasm {
        beat.sound(Sound::Thud);
        beat.burst(Burst::Dust, who, 0.0, 0.9);
    }
}
