//! The game's sounds, made from recipes of tones and noise.

mod recipes;
mod synth;
#[cfg(test)]
mod tests;

pub use recipes::Sound;
pub use synth::Synth;
