//! Magic items.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{Spell, word_list};

/// The shape that a magic item takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Potion,
    Scroll,
    Wand,
    Staff,
    Rod,
    Ring,
    #[strum(serialize = "worn ring")]
    WornRing,
}
word_list!(Form);

impl Form {
    pub const fn coins(self) -> i32 {
        [2, 5, 5, 30, 50, 1, 0][self as usize]
    }
}

/// A wand or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: String,
    pub name: String,
    /// `None` only in a faulty file.
    pub spell: Option<Arc<Spell>>,
    pub form: Form,
    pub uses: u8,
    pub caster_level: i32,
    /// The kinds of the classes that can use it. Empty for all.
    pub classes: Vec<String>,
}
