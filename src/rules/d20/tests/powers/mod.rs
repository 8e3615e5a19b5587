//! Spells, specials, feats and items: all that is written in the language of abilities.

mod afflictions;
mod bodies;
mod counters;
mod feats;
mod gazes;
mod magic;
mod natures;
mod occasions;
mod protections;
mod spellcraft;
mod succor;
mod things;
mod traps;
mod zones;

use super::*;
