//! The variant that an encounter can switch on.

use crate::content::OptionInfo;

/// Where Dexterity, spells and the like count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AcModifiers {
    ToHit,
    Armor,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub ac_modifiers: AcModifiers,
}

impl Options {
    /// From the place of each value in [`OPTIONS`].
    pub(in crate::content) fn chosen(places: &[u8]) -> Options {
        Options { ac_modifiers: if places[0] == 1 { AcModifiers::Armor } else { AcModifiers::ToHit } }
    }
}

pub const OPTIONS: &[OptionInfo] = &[OptionInfo {
    key: "ac_modifiers",
    values: &["to_hit", "armor"],
    description: "Dexterity, spells and the like raise the number needed to hit, or improve the armor's protection.",
}];
