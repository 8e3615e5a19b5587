//! Weapons, natural ones included.

use strum::{VariantArray, VariantNames};

use crate::content::{ByRules, DamageKinds, Power, d20, fifth, sheet_of, undnd, word_list};
use crate::dice::Dice;
use crate::grid::Feet;

/// The pictures that a weapon can have on its buttons. A creature's is a hint at its figure.
#[rustfmt::skip]
pub const GLYPHS: [&str; 44] = [
    "sword", "greatsword", "axe", "club", "mace", "hammer", "pick", "flail", "spear", "glaive", "dagger", "bow",
    "crossbow", "javelin", "sling", "staff", "rock", "fist", "claw", "fang", "horns", "paw", "wolf", "skull", "golem",
    "hood", "shield", "cat", "horse", "bird", "bat", "rat", "snake", "spider", "bug", "tree", "zombie", "demon",
    "dragon", "ooze", "fire", "water", "earth", "air",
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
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
word_list!(Missile);

/// The action that makes a weapon ready to shoot again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Loading {
    Move,
    FullRound,
}
word_list!(Loading);

/// What sets a few weapons apart in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handling {
    /// Categories smaller than its grip implies: a claw, or a sword that was made for someone smaller.
    pub sizes_smaller: i32,
    /// Without Improved Unarmed Strike it provokes, and threatens nothing.
    pub unarmed: bool,
    /// It cannot be knocked out of the hand.
    pub attached: bool,
    /// To both sides of an attempt to disarm.
    pub disarm: i32,
    /// A reach weapon that also strikes close by.
    pub close: bool,
    /// A whip: three times the reach, but it provokes, threatens nothing and is stopped by any armor.
    pub lash: bool,
    pub loading: Option<Loading>,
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
    /// In place of its wielder's.
    pub reach: Option<Feet>,
    pub ammunition: Option<u8>,
    /// It need only touch.
    pub touch: bool,
    /// It is used only when an ability calls for it.
    pub spare: bool,
    pub specials: Vec<Power>,
    pub sheet: ByRules<d20::WeaponSheet, undnd::WeaponSheet, fifth::WeaponSheet>,
}

impl Weapon {
    /// Those of all of a creature's weapons, each with the place of its own.
    pub fn abilities(all: &[Weapon]) -> impl Iterator<Item = Power> {
        (0..).zip(all).flat_map(|(place, weapon)| {
            let short = if let ByRules::D20(sheet) = &weapon.sheet { Some(sheet.riders.abilities()) } else { None };
            let powers = short.into_iter().flatten().chain(weapon.specials.iter().cloned());
            powers.map(move |power| Power { weapon: Some(place), ..power })
        })
    }

    /// Size categories above its wielder's. A weapon below that is light.
    pub fn relative_size(&self) -> i32 {
        let by_grip = match self.grip {
            Grip::Light => -1,
            Grip::OneHanded | Grip::Natural { .. } => 0,
            Grip::TwoHanded => 1,
        };
        by_grip - self.handling.sizes_smaller
    }
}

sheet_of!(Weapon, D20, d20::WeaponSheet, d20, d20_mut);
sheet_of!(Weapon, Undnd, undnd::WeaponSheet, undnd, undnd_mut);
sheet_of!(Weapon, Fifth, fifth::WeaponSheet, fifth, fifth_mut);
