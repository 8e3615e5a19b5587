//! Which cues each kind of event has.

use super::beat::{Beat, Cue};
use super::causes::Moment;
use super::{blows, gesture, spells, travel, words};
use crate::app::game::scene::Scene;
use crate::battle::{CreatureId, Happening, Life, Posture};
use crate::grid::Footprint;
use crate::present::paint::{Burst, Point};
use crate::present::sound::Sound;

pub fn write<'a>(moment: Moment<'a>, scene: &'a Scene, start: f32) -> Beat<'a> {
    let mut written = Beat { moment, scene, cues: Vec::new(), time: start, rest: 0.0 };
    let beat = &mut written;
    spells::let_go(beat);
    match *moment.what() {
        Happening::Turn { .. } => (beat.time, beat.rest) = (beat.time + 0.1, 0.15),
        Happening::End { .. } => beat.time += 0.6,
        Happening::Acts { who, target: Some(target), .. } | Happening::Reacts { who, target, .. } => {
            beat.face(who, beat.place(target).centre);
        }
        Happening::Arrives { who, .. } => {
            beat.gesture(who, &gesture::APPEAR, 0.0);
            beat.rest = 0.45;
        }
        Happening::Sighted { who, was, now, .. } if now > was && scene.battle.fighter(who).is_believed() => {
            beat.gesture(who, &gesture::LOOM, 0.0);
            beat.rest = 0.2;
        }
        Happening::Unseen { target: Some(target), hit: Some(false) } => {
            beat.sound(Sound::Whoosh);
            beat.gesture(target, &gesture::SIDESTEP, 0.0);
        }
        Happening::Flame { .. } | Happening::Zone { .. } => (beat.time, beat.rest) = (beat.time + 0.15, 0.15),
        Happening::Door { .. } => {
            beat.sound(Sound::Door);
            (beat.time, beat.rest) = (beat.time + 0.2, 0.2);
        }
        Happening::Attacks { who, target, weapon, ranged, result, .. } => {
            blows::attack(beat, [who, target], weapon, ranged, result);
        }
        Happening::Harmed { who, lost, .. } => blows::harm(beat, who, lost),
        Happening::Healed { who, .. } => spells::heal(beat, who),
        Happening::Steps { who, to, height, .. } => travel::step(beat, who, to, height),
        Happening::Slides { who, to, height, .. } => travel::slide(beat, who, to, height),
        Happening::Tells { who, .. } if moment.is_a_stall() => beat.gesture(who, &gesture::FALTER, 1.0),
        Happening::Pushed { who, direction, .. } => {
            let (x, y) = direction.delta();
            beat.face(who, beat.place(who).centre - Point::new(x.into(), y.into()));
        }
        Happening::Collides { who, with, .. } => travel::collide(beat, who, with),
        Happening::Falls { who, depth, chasm } => travel::fall(beat, who, depth, chasm),
        Happening::Transforms { who, at, side, .. } => travel::reshape(beat, who, Footprint::new(at, side)),
        Happening::Resizes { who, size, at } => travel::reshape(beat, who, Footprint::new(at, size.side())),
        Happening::Squeezes { who, at, side, .. } => travel::reshape(beat, who, Footprint::new(at, side)),
        Happening::Posture { who, posture } => lie_or_rise(beat, who, scene.creature(who).life, posture),
        // One that comes round is still on the ground.
        Happening::Life { who, life, .. } => lie_or_rise(beat, who, life, Posture::Prone),
        _ => {}
    }
    words::say(beat);
    // What a fall does is done as the creature hits the ground, and a push follows hard on its blow.
    if moment.is_of_a_fall() || matches!(moment.what(), Happening::Falls { .. }) {
        let is_last =
            !moment.just_after().any(|what| matches!(what, Happening::Posture { .. } | Happening::Life { .. }));
        beat.rest = if is_last { beat.rest } else { 0.0 };
    } else if moment.just_after().any(|what| matches!(what, Happening::Pushed { .. })) {
        beat.rest = beat.rest.min(0.06);
    }
    written
}

fn lie_or_rise(beat: &mut Beat, who: CreatureId, life: Life, posture: Posture) {
    let creature = beat.scene.creature(who);
    if creature.life == Life::Active && life != Life::Active {
        beat.sound(Sound::Down);
    }
    match (creature.is_upright(), life == Life::Active && posture != Posture::Prone) {
        _ if creature.gone || beat.moment.is_of_a_fall() => {}
        (true, false) if creature.footprint.height.is_some() => beat.gesture(who, &gesture::FALTER, 0.0),
        (true, false) => {
            let (seconds, dust) = (gesture::TOPPLE.seconds, Cue::Burst(Burst::Dust, beat.spot(who, 0.0), 0.55));
            beat.gesture(who, &gesture::TOPPLE, 0.0);
            beat.cue_in(seconds, Burst::Dust.seconds(), dust);
            beat.rest = seconds + 0.1;
        }
        (false, true) => {
            beat.gesture(who, &gesture::GET_UP, 0.0);
            beat.rest = gesture::GET_UP.seconds;
        }
        _ => {}
    }
}
