//! How a creature perceives, besides by plain sight and hearing.

use crate::grid::Feet;

/// Each range is zero where it lacks that sense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Senses {
    pub darkvision: Feet,
    pub blindsense: Feet,
    pub blindsight: Feet,
    pub tremorsense: Feet,
    pub truesight: Feet,
    pub low_light: bool,
    pub scent: bool,
    /// It has no sight, and goes by the others.
    pub blind: bool,
    /// Only abilities give these two.
    pub sees_invisible: bool,
    pub sees_in_darkness: bool,
    /// How many times as far it sees by a light, if an ability says.
    pub keenness: i32,
}

impl Senses {
    /// Those that it has, each with its key in a file.
    pub fn ranges(self) -> impl Iterator<Item = (&'static str, Feet)> {
        let Senses { darkvision, blindsense, blindsight, tremorsense, truesight, .. } = self;
        let keys = ["darkvision", "blindsense", "blindsight", "tremorsense", "truesight"];
        let all = keys.into_iter().zip([darkvision, blindsense, blindsight, tremorsense, truesight]);
        all.filter(|&(_, feet)| feet > Feet(0))
    }
}
