//! What names a creature, a weapon, a spell or a rule. Unlike an `Entity`, each is the same in every copy of a fight.

use serde::{Deserialize, Serialize};

/// A creature's place in the encounter's list. Whatever needs an order uses this, never an `Entity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CreatureId(pub u16);

impl CreatureId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A weapon's place in its creature's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WeaponId(pub u8);

/// A spell's, a potion's or a special attack's place in its creature's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SpellId(pub u8);

impl WeaponId {
    pub const MAIN: WeaponId = WeaponId(0);
    /// Everyone has this, although it is in nobody's list.
    pub const UNARMED: WeaponId = WeaponId(u8::MAX);
}

/// The heading that a rule has in `docs/rules/`, such as `knockback`.
pub type RuleId = &'static str;
