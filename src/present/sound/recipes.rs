//! What each sound is made of.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Sound {
    Hit,
    Critical,
    /// A weapon through the air: a miss, or a throw.
    Whoosh,
    /// A blow that armor stops.
    Blocked,
    Shot,
    /// Against a wall, or the ground.
    Thud,
    Fall,
    Splash,
    Magic,
    Fire,
    Cold,
    Lightning,
    Healing,
    Down,
    Door,
    Turn,
    Victory,
    Defeat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Tone,
    /// With overtones that die away first, as a string's do.
    Pluck,
    /// A band of it, about the pitch.
    Noise,
}

/// One part of a sound, which swells and then dies away.
#[derive(Clone, Copy)]
pub struct Layer {
    pub source: Source,
    /// It glides from one to the other.
    pub hertz: [f32; 2],
    /// In seconds from the start of the sound: when it begins, is loudest, and ends.
    pub times: [f32; 3],
    pub level: f32,
}

const fn tone(hertz: [f32; 2], times: [f32; 3], level: f32) -> Layer {
    Layer { source: Source::Tone, hertz, times, level }
}

const fn noise(hertz: [f32; 2], times: [f32; 3], level: f32) -> Layer {
    Layer { source: Source::Noise, hertz, times, level }
}

const fn pluck(hertz: [f32; 2], times: [f32; 3], level: f32) -> Layer {
    Layer { source: Source::Pluck, hertz, times, level }
}

const fn note(hertz: f32, start: f32, length: f32, level: f32) -> Layer {
    pluck([hertz; 2], [start, start + 0.012, start + length], level)
}

const fn bell(hertz: f32, start: f32, length: f32, level: f32) -> Layer {
    tone([hertz; 2], [start, start + 0.005, start + length], level)
}

impl Sound {
    #[rustfmt::skip]
    pub(super) fn recipe(self) -> &'static [Layer] {
        match self {
            Sound::Hit => const { &[
                pluck([190.0, 70.0], [0.0, 0.004, 0.2], 0.3),
                noise([1500.0, 400.0], [0.0, 0.003, 0.12], 0.26),
            ] },
            Sound::Critical => const { &[
                pluck([160.0, 45.0], [0.0, 0.004, 0.4], 0.32),
                noise([2400.0, 300.0], [0.0, 0.003, 0.26], 0.28),
                bell(1319.0, 0.01, 0.5, 0.05), bell(1976.0, 0.01, 0.35, 0.03),
            ] },
            Sound::Whoosh => const { &[noise([1700.0, 450.0], [0.0, 0.06, 0.28], 0.16)] },
            Sound::Blocked => const { &[
                noise([3000.0, 2000.0], [0.0, 0.003, 0.04], 0.1),
                bell(587.0, 0.0, 0.3, 0.11), bell(1430.0, 0.0, 0.24, 0.08), bell(2290.0, 0.0, 0.16, 0.04),
            ] },
            Sound::Shot => const { &[
                pluck([260.0, 190.0], [0.0, 0.004, 0.17], 0.18),
                noise([2600.0, 1100.0], [0.01, 0.04, 0.24], 0.08),
            ] },
            Sound::Thud => const { &[
                pluck([110.0, 42.0], [0.0, 0.006, 0.34], 0.34),
                noise([420.0, 130.0], [0.0, 0.005, 0.3], 0.24),
                noise([1300.0, 700.0], [0.05, 0.07, 0.3], 0.04),
            ] },
            Sound::Fall => const { &[
                tone([740.0, 190.0], [0.0, 0.12, 0.9], 0.08),
                noise([1000.0, 260.0], [0.0, 0.25, 0.9], 0.09),
            ] },
            Sound::Splash => const { &[
                noise([700.0, 2600.0], [0.0, 0.03, 0.5], 0.17), tone([180.0, 420.0], [0.0, 0.01, 0.14], 0.12),
            ] },
            Sound::Magic => const { &[
                tone([392.0, 880.0], [0.0, 0.12, 0.55], 0.09), tone([590.0, 1316.0], [0.03, 0.16, 0.6], 0.06),
                noise([1800.0, 4200.0], [0.0, 0.15, 0.5], 0.03),
            ] },
            Sound::Fire => const { &[
                noise([520.0, 140.0], [0.0, 0.05, 0.8], 0.26), noise([2200.0, 700.0], [0.0, 0.09, 0.6], 0.08),
                tone([95.0, 45.0], [0.0, 0.03, 0.5], 0.18),
            ] },
            Sound::Cold => const { &[
                noise([4200.0, 2400.0], [0.0, 0.06, 0.6], 0.05),
                bell(2093.0, 0.0, 0.4, 0.06), bell(1568.0, 0.06, 0.4, 0.07),
                bell(2349.0, 0.12, 0.4, 0.05), bell(1760.0, 0.19, 0.5, 0.06),
            ] },
            Sound::Lightning => const { &[
                noise([3400.0, 1300.0], [0.0, 0.003, 0.09], 0.2), noise([2800.0, 900.0], [0.06, 0.064, 0.2], 0.16),
                pluck([1100.0, 110.0], [0.0, 0.004, 0.18], 0.08), noise([220.0, 80.0], [0.05, 0.14, 0.9], 0.22),
            ] },
            Sound::Healing => const { &[
                bell(523.3, 0.0, 0.6, 0.09), bell(659.3, 0.08, 0.6, 0.09),
                bell(784.0, 0.16, 0.6, 0.08), bell(1046.5, 0.24, 0.7, 0.07),
            ] },
            Sound::Down => const { &[
                pluck([220.0, 98.0], [0.0, 0.03, 0.5], 0.16),
                tone([100.0, 48.0], [0.24, 0.248, 0.55], 0.24), noise([380.0, 150.0], [0.24, 0.248, 0.5], 0.14),
            ] },
            Sound::Door => const { &[
                pluck([150.0, 230.0], [0.0, 0.08, 0.26], 0.07), noise([500.0, 800.0], [0.0, 0.08, 0.24], 0.04),
                pluck([150.0, 100.0], [0.2, 0.204, 0.36], 0.22), noise([900.0, 500.0], [0.2, 0.203, 0.28], 0.12),
            ] },
            Sound::Turn => const { &[bell(587.3, 0.0, 0.35, 0.08), bell(880.0, 0.09, 0.5, 0.07)] },
            Sound::Victory => const { &[
                note(392.0, 0.0, 0.4, 0.14), note(523.3, 0.14, 0.4, 0.14), note(659.3, 0.28, 0.5, 0.13),
                note(784.0, 0.46, 1.4, 0.12), note(523.3, 0.46, 1.4, 0.09), note(261.6, 0.46, 1.5, 0.11),
            ] },
            Sound::Defeat => const { &[
                note(329.6, 0.0, 0.7, 0.14), note(293.7, 0.3, 0.7, 0.14), note(261.6, 0.6, 0.8, 0.14),
                note(220.0, 0.95, 1.4, 0.15), note(110.0, 0.95, 1.5, 0.12),
            ] },
        }
    }
}
