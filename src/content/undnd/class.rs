//! `undnd-classes`: what a class gives, and what it forbids.

use super::{Armor, Calling, Item};
use crate::content::{Abilities, DamageKinds, Grip, Weapon};
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub kind: String,
    pub name: String,
    /// The least of each score.
    pub requisites: Abilities,
    pub hit_die: i32,
    /// The Hits of each level past the ninth.
    pub later_hits: i32,
    pub max_level: i32,
    /// The number that it needs against a creature of its own level.
    pub to_hit: i32,
    /// The lowest armor class of a suit that it may wear, magic aside.
    pub best_armor: i32,
    pub shields: bool,
    pub weapons: WeaponLimits,
    /// The kinds of its tables.
    pub saves: String,
    pub experience: String,
    /// It saves as if it were this many levels lower.
    pub saves_lag: i32,
    pub skills: Slots,
    /// Those that it can have in full for one slot.
    pub languages: Vec<String>,
    pub magic: Option<Calling>,
    /// The kinds of other classes, whose magic items it can use too.
    pub items_of: Vec<String>,
    pub berserk: bool,
    /// It hides in shadows, moves silently and backstabs, as a thief does.
    pub sneaks: bool,
    pub infravision: Feet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeaponLimits {
    pub largest_die: Option<i32>,
    pub only_blunt: bool,
    pub only_melee: bool,
    pub no_two_handed_melee: bool,
    /// How many it can be trained in.
    pub proficiencies: Option<i32>,
}

/// Skill slots: so many at first level, and one more for every so many levels after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots {
    pub first: i32,
    pub every: i32,
}

impl Slots {
    pub fn at(self, level: i32) -> i32 {
        self.first + (level - 1) / self.every
    }
}

impl Class {
    pub const MAX_LEVEL: i32 = 36;

    pub fn may_wear(&self, armor: &Armor) -> bool {
        armor.armor_class >= self.best_armor
    }

    /// The sort of weapon that this is and that the class may not use, if it is one.
    pub fn forbids(&self, weapon: &Weapon) -> Option<String> {
        let limits = &self.weapons;
        let (shoots, damage) = (weapon.missile.is_some(), weapon.damage);
        let is_blunt = weapon.kinds.0 & DamageKinds::BLUDGEONING.0 != 0;
        match limits.largest_die {
            _ if matches!(weapon.grip, Grip::Natural { .. }) => None,
            Some(die) if damage.most() - i32::from(damage.plus) > die => Some(format!("weapons above 1d{die}")),
            _ if limits.only_blunt && !is_blunt => Some("edged weapons".into()),
            _ if limits.only_melee && shoots => Some("ranged weapons".into()),
            _ if limits.no_two_handed_melee && !shoots && weapon.grip == Grip::TwoHanded => {
                Some("two-handed melee weapons".into())
            }
            _ => None,
        }
    }

    /// An item that names no class is for anyone.
    pub fn may_use(&self, item: &Item) -> bool {
        item.classes.is_empty() || item.classes.iter().any(|kind| *kind == self.kind || self.items_of.contains(kind))
    }
}
