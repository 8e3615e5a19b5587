//! Plays the sounds that a frame has asked for.

use serde_json::{Value, json};

use super::prelude::*;
use super::settings::Settings;
use crate::platform::speaker::Speaker;
use crate::present::sound::{Sound, Synth};

pub fn plugin(app: &mut App) {
    probe::report_as(app, "sounds", report);
    app.init_resource::<Sounds>().add_systems(Last, play);
}

#[derive(Resource, Default)]
pub struct Sounds {
    /// In this frame, each once.
    pub asked: Vec<Sound>,
    /// How many the volume has let through, and the last of them.
    played: (u32, Option<Sound>),
}

impl Sounds {
    pub fn play(&mut self, sound: Sound) {
        if !self.asked.contains(&sound) {
            self.asked.push(sound);
        }
    }
}

fn play(
    mut sounds: ResMut<Sounds>,
    settings: Res<Settings>,
    probe: Option<Res<super::report::Probe>>,
    (speaker, mut volume): (Local<Speaker>, Local<Option<u8>>),
) {
    // A new volume is tried out.
    if volume.replace(settings.volume).is_some_and(|before| before != settings.volume) {
        sounds.play(Sound::Hit);
    }
    let Sounds { asked, played } = &mut *sounds;
    for sound in asked.drain(..).filter(|_| settings.volume > 0) {
        *played = (played.0.wrapping_add(1), Some(sound));
        // A test reads of the sounds, and nobody wants to hear it.
        if probe.is_none() {
            let mut synth = Synth::new(sound, settings.volume, played.0);
            speaker.play(Box::new(move |step| synth.sample(step)));
        }
    }
}

fn report(sounds: Res<Sounds>) -> Value {
    json!({ "count": sounds.played.0, "last": sounds.played.1.map(|sound| format!("{sound:?}")) })
}
