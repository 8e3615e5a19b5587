//! From RON text to checked content.
//!
//! A reader that meets a mistake notes it in the [`Source`], returns `None` for that one value and goes on,
//! so that a file's mistakes all come out together.

mod creature;
mod cut;
mod d20;
mod definitions;
mod draft;
mod encounter;
mod encounter_table;
mod expedition;
mod fifth;
mod gear;
mod goal;
mod map;
mod node;
mod placements;
mod record;
mod ruleset_keys;
mod scenery;
mod source;
mod special;
mod spell;
mod spell_effect;
mod undnd;
mod unquoted;

pub use cut::cut_down;
pub use definitions::{MAX_DEFINITIONS, content_files, unknown};
pub use draft::{Written, definitions, lone_placement, plain, value, written};
pub use encounter::{encounter, is_encounter};
pub use expedition::{expedition, is_expedition};
pub use goal::MAX_SIDES;
pub use map::{Listed, Run};
pub use node::{MAX_KEYS, MAX_PROSE, MAX_WORD};
pub use placements::{MAX_CREATURES, fault, late_start, number_namesakes};
pub use scenery::MAX_NOTES;
pub use source::{LIMIT_MIB, Source, decode};

#[cfg(test)]
mod tests;
