//! From RON text to checked content.
//!
//! A reader that meets a mistake notes it in the [`Source`], returns `None` for that one value and goes on,
//! so that a file's mistakes all come out together.

mod creature;
mod definitions;
mod encounter;
mod gear;
mod map;
mod node;
mod placements;
mod record;
mod source;
mod special;
mod spell;
mod spell_effect;

pub use definitions::content_files;
pub use encounter::{encounter, is_encounter};
pub use source::{Source, decode};

#[cfg(test)]
mod tests;
