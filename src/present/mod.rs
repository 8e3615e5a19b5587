//! Events as sentences and sounds, and maps and tokens as pictures. Nothing here computes a rule.

pub mod narrate;
pub mod paint;
pub mod sound;
