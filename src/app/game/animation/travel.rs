//! Steps and flight, pushes, collisions and falls.

use super::beat::{Beat, CHEST, Cue};
use super::gesture::{self, Place};
use super::words;
use crate::battle::{CreatureId, Happening, Obstacle};
use crate::grid::{Feet, Footprint, Height, Square};
use crate::present::paint::{Burst, Spot, as_drawn, palette};
use crate::present::sound::Sound;

/// How many squares down a chasm a figure is lost to sight.
const OUT_OF_SIGHT: f32 = 5.0;

pub fn step(beat: &mut Beat, who: CreatureId, to: Square, height: Option<Height>) {
    let (map, here) = (&*beat.scene.map, beat.scene.creature(who).footprint);
    let there = Footprint { height, ..here.moved_to(to) };
    let [from, to] = way(beat, who, there);
    let (climb, digs) = (to.height - from.height, map.is_buried(here) || map.is_buried(there));
    let flies = !digs && (here.height.is_some() || height.is_some());
    let moves = match climb {
        _ if digs || !flies && map.is_afloat(there) => &gesture::WALLOW,
        _ if !flies => &gesture::HOP,
        0.5.. => &gesture::SOAR,
        ..-0.5 => &gesture::SWOOP,
        _ => &gesture::FLAP,
    };
    beat.face(who, to.centre);
    if flies && here.height.is_none() {
        beat.sound(Sound::Whoosh);
    }
    if digs || flies && here.height.is_none() {
        stir(beat, here, 0.5);
    }
    beat.carry(who, moves, [from, to], moves.seconds * if flies { 1.0 } else { 1.0 + climb.abs().min(4.0) / 2.0 });
    if height.is_none() && (here.height.is_some() || map.is_afloat(there) && !map.is_afloat(here)) {
        stir(beat, there, 0.5);
    }
}

pub fn slide(beat: &mut Beat, who: CreatureId, to: Square, height: Option<Height>) {
    let here = beat.scene.creature(who).footprint;
    let there = Footprint { height, ..here.moved_to(to) };
    if here.height.is_none() {
        stir(beat, here, 0.3);
    }
    beat.carry(who, &gesture::SLIDE, way(beat, who, there), gesture::SLIDE.seconds);
    if beat.scene.map.is_afloat(there) && !beat.moment.is_about_to_fall(who) {
        beat.sound(Sound::Splash);
        stir(beat, there, 0.9);
    }
}

/// Dust from the ground there, or spray from the water.
fn stir(beat: &mut Beat, body: Footprint, radius: f32) {
    let burst = if beat.scene.map.terrain(body.at).is_water() { Burst::Splash } else { Burst::Dust };
    let place = Place::of(&beat.scene.map, body.grounded());
    beat.cue(burst.seconds(), Cue::Burst(burst, place.spot(0.0), radius * place.side.sqrt()));
}

/// Over an edge, it keeps its height until it falls.
fn way(beat: &Beat, who: CreatureId, there: Footprint) -> [Place; 2] {
    let (from, to) = (beat.place(who), Place::of(&beat.scene.map, there));
    let hangs = there.height.is_none() && beat.moment.is_about_to_fall(who);
    [from, if hangs { Place { height: from.height, ..to } } else { to }]
}

pub fn reshape(beat: &mut Beat, who: CreatureId, to: Footprint) {
    let to = Footprint { height: beat.scene.creature(who).footprint.height, ..to };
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
    let (map, body) = (&*beat.scene.map, creature.footprint);
    let landing = Place::of(map, as_drawn(map, body.grounded()));
    let top = match edge {
        _ if here.is_off_the_ground => here.height,
        Some(edge) => Place::of(map, body.moved_to(edge)).height,
        // A climber that slips has come from no other square.
        None => here.height + depth.squares() as f32,
    };
    let brink = if here.is_off_the_ground { top.min(0.0) } else { top };
    let bottom = if chasm { brink - OUT_OF_SIGHT } else { landing.height };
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
    let is_off_the_ground = !chasm && landing.is_off_the_ground;
    beat.carry(
        who,
        moves,
        [Place { height: top, ..here }, Place { height: bottom, is_off_the_ground, ..here }],
        seconds,
    );
    beat.rest = 0.1;
    if !chasm {
        beat.sound(if map.is_afloat(body.grounded()) { Sound::Splash } else { Sound::Thud });
    }
    if !map.is_over_chasm(body) {
        stir(beat, body, 0.9);
    }
}
