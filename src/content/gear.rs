//! Weapons, natural ones included, armor and shields.

use super::{ByRules, Handling, d20, fifth, undnd};
use crate::dice::Dice;
use crate::grid::Feet;

/// The pictures that a weapon or a creature can have on a token.
pub const GLYPHS: [&str; 44] = [
    "sword",
    "greatsword",
    "axe",
    "club",
    "mace",
    "hammer",
    "pick",
    "flail",
    "spear",
    "glaive",
    "dagger",
    "bow",
    "crossbow",
    "javelin",
    "sling",
    "staff",
    "rock",
    "fist",
    "claw",
    "fang",
    "horns",
    "paw",
    "wolf",
    "skull",
    "golem",
    "hood",
    "shield",
    "cat",
    "horse",
    "bird",
    "bat",
    "rat",
    "snake",
    "spider",
    "bug",
    "tree",
    "zombie",
    "demon",
    "dragon",
    "ooze",
    "fire",
    "water",
    "earth",
    "air",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Light,
    OneHanded,
    TwoHanded,
    /// Part of the creature. A secondary one attacks at -5 and adds half the Strength bonus.
    Natural {
        secondary: bool,
    },
}

/// How a ranged weapon gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    /// Five range increments, and adds Strength to damage.
    Thrown,
    /// Ten increments, and adds a Strength penalty but no bonus.
    Bow,
    /// Ten increments, and adds Strength: a composite bow made for its wielder, or a sling.
    Composite,
    /// Ten increments and no Strength. It can be shot prone, and has to be loaded.
    Crossbow,
}

/// A set of the things that get past some damage reduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DamageKinds(pub u16);

impl DamageKinds {
    /// One for each bit, from the lowest.
    pub const NAMES: [&'static str; 11] = [
        "bludgeoning",
        "piercing",
        "slashing",
        "magic",
        "silver",
        "cold iron",
        "adamantine",
        "good",
        "evil",
        "lawful",
        "chaotic",
    ];
    pub const BLUDGEONING: DamageKinds = DamageKinds(1);
    pub const MAGIC: DamageKinds = DamageKinds(1 << 3);

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}

/// One way to attack, as a particular creature has it. A dagger to stab with and one to throw are two weapons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    /// Its entry in the weapon table, such as `greatclub` or `claw`. Feats name this.
    pub kind: String,
    /// As shown, such as `+1 Greatclub`.
    pub name: String,
    pub glyph: String,
    /// At its wielder's size, before Strength and enhancement.
    pub damage: Dice,
    /// With `magic` among them if it is enhanced.
    pub kinds: DamageKinds,
    pub grip: Grip,
    pub reach_weapon: bool,
    /// How it is shot and its range increment; `None` for a melee weapon.
    pub missile: Option<(Missile, Feet)>,
    /// Weapon Finesse applies although it is not light.
    pub finesse: bool,
    pub nonlethal: bool,
    /// Held beside a one-handed or light weapon, it adds an attack to a full attack.
    pub off_hand: bool,
    pub handling: Handling,
    /// How many of a natural weapon the creature has.
    pub count: u8,
    pub enhancement: i32,
    /// To attack rolls, for what nothing else derives: masterwork, a racial bonus.
    pub attack_bonus: i32,
    /// To damage, likewise.
    pub damage_bonus: i32,
    pub sheet: ByRules<d20::WeaponSheet, undnd::WeaponSheet, fifth::WeaponSheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArmorWeight {
    Light,
    Medium,
    Heavy,
}

/// How much of the body a suit covers, which sets its critical protection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Partial,
    Full,
    Fitted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Armor {
    pub kind: String,
    pub name: String,
    /// The SRD's armor bonus, enhancement included.
    pub bonus: i32,
    pub max_dex: i32,
    /// Zero or negative.
    pub check_penalty: i32,
    pub weight: ArmorWeight,
    pub coverage: Coverage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shield {
    pub kind: String,
    pub name: String,
    /// Enhancement included.
    pub bonus: i32,
    pub max_dex: Option<i32>,
    /// Strapped to the arm, so that it stays in use with a bow or a crossbow.
    pub buckler: bool,
    /// To attack rolls while it is in use. Zero or negative.
    pub attack_penalty: i32,
    /// Zero or negative.
    pub check_penalty: i32,
}
