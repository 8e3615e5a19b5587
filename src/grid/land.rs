//! The kinds of country. Files and the window call it terrain, but here that is what one square is made of.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Land {
    Road,
    Forest,
    Hills,
    Mountains,
    Marsh,
    Ruins,
    Caves,
}

impl Land {
    pub const ALL: [Land; Land::VARIANTS.len()] = *Land::VARIANTS.as_array().unwrap();

    /// Each with its key.
    pub fn named() -> [(&'static str, Land); Land::ALL.len()] {
        Land::ALL.map(|land| (land.key(), land))
    }

    /// As files and commands spell it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// As the window shows it.
    pub const fn title(self) -> &'static str {
        ["Road", "Forest", "Hills", "Mountains", "Marsh", "Ruins", "Caves"][self as usize]
    }

    /// "in the forest".
    pub fn whereabouts(self) -> String {
        format!("{} the {}", if self == Land::Road { "on" } else { "in" }, self.key())
    }
}
