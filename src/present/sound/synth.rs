//! Makes a recipe into samples, one at a time and at any rate.

use std::f32::consts::{PI, TAU};

use super::recipes::{Layer, Sound, Source};

pub struct Synth {
    parts: Vec<Part>,
    gain: f32,
    /// Counted, since seconds would drift as they were added up.
    samples: u32,
    /// The state of the noise.
    random: u32,
}

struct Part {
    layer: Layer,
    /// In turns.
    phase: f32,
    /// Two band-pass filters in a row. One alone would let hiss through.
    filters: [[f32; 2]; 2],
}

impl Synth {
    /// `volume` is in percent. Each `take` of a noisy sound differs a little, so that no two blows in a row are alike.
    pub fn new(sound: Sound, volume: u8, take: u32) -> Self {
        let (recipe, random) = (sound.recipe(), take.wrapping_add(1).wrapping_mul(0x9e37_79b9) | 1);
        let is_noisy = recipe.iter().any(|layer| layer.source == Source::Noise);
        let pitch = if is_noisy { 0.93 + 0.14 * random as f32 / u32::MAX as f32 } else { 1.0 };
        let part = |layer: &Layer| {
            let layer = Layer { hertz: layer.hertz.map(|hertz| hertz * pitch), ..*layer };
            Part { layer, phase: 0.0, filters: Default::default() }
        };
        // Squared, so that equal steps sound about equal.
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        Synth { parts: recipe.iter().map(part).collect(), gain, samples: 0, random }
    }

    /// `step` is the seconds from one sample to the next.
    pub fn sample(&mut self, step: f32) -> Option<f32> {
        let now = self.samples as f32 * step;
        self.samples += 1;
        self.parts.retain(|part| now < part.layer.times[2]);
        let mut sum = 0.0;
        for part in self.parts.iter_mut().filter(|part| now >= part.layer.times[0]) {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            sum += part.sample(now, step, self.random as i32 as f32 / i32::MAX as f32);
        }
        (!self.parts.is_empty()).then_some(sum * self.gain)
    }
}

impl Part {
    fn sample(&mut self, now: f32, step: f32, white: f32) -> f32 {
        let Layer { source, hertz: [from, to], times: [start, peak, end], level } = self.layer;
        let share = (now - start) / (end - start);
        let turns = (from * (to / from).powf(share) * step).min(0.45);
        self.phase = (self.phase + turns).fract();
        let harmonic = |number: f32| (self.phase * number * TAU).sin();
        let wave = match source {
            Source::Tone => harmonic(1.0),
            Source::Pluck => 0.7 * harmonic(1.0) + (1.0 - share).powi(2) * (0.35 * harmonic(2.0) + 0.2 * harmonic(3.0)),
            Source::Noise => {
                let band = self.filters.iter_mut().fold(white, |input, filter| band_pass(filter, input, turns));
                // A low band is narrow, and holds less of the noise. Its rare peaks are rounded off.
                (band * 0.6 / turns.sqrt()).tanh()
            }
        };
        // It starts and ends level, and at nothing, or it would click.
        let envelope = match now < peak {
            true => 0.5 - 0.5 * (PI * (now - start) / (peak - start)).cos(),
            false => ((end - now) / (end - peak)).powi(3),
        };
        wave * envelope * level
    }
}

/// A state-variable filter, which stays stable as its centre moves. `turns` is that centre, to a sample.
fn band_pass([band, low]: &mut [f32; 2], input: f32, turns: f32) -> f32 {
    let slope = (PI * turns).tan();
    let output = (*band + slope * (input - *low)) / (1.0 + slope * (slope + 1.0));
    (*band, *low) = (2.0 * output - *band, *low + 2.0 * slope * output);
    output
}
