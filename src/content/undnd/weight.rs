//! `magic-weight`: what a character carries, in coins, and how fast that lets it go.

use crate::content::{Creature, Origin};
use crate::grid::Feet;

pub const COINS_PER_POUND: i32 = 10;
const SHIELD: i32 = 100;
/// The most coins at each speed. With more than the last, a character still creeps.
const LIMITS: [(i32, Feet); 4] = [(400, Feet(40)), (800, Feet(30)), (1200, Feet(20)), (1600, Feet(10))];

/// The shape that a magic item takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Potion,
    Scroll,
    Wand,
    Staff,
    Rod,
    Ring,
    WornRing,
}

impl Form {
    pub const NAMED: [(&str, Form); 7] = [
        ("potion", Form::Potion),
        ("scroll", Form::Scroll),
        ("wand", Form::Wand),
        ("staff", Form::Staff),
        ("rod", Form::Rod),
        ("ring", Form::Ring),
        ("worn ring", Form::WornRing),
    ];

    pub const fn coins(self) -> i32 {
        [2, 5, 5, 30, 50, 1, 0][self as usize]
    }
}

/// Of a weapon or a suit of armor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    /// Of an ordinary one.
    pub coins: i32,
    /// It has the special power of weighing less.
    pub is_lightened: bool,
}

impl Weight {
    pub fn with(self, enhancement: i32) -> i32 {
        let fifths = if self.is_lightened { (5 - enhancement).clamp(0, 5) } else { 5 };
        self.coins * fifths / 5
    }
}

impl Creature {
    /// Each thing that it carries, with its weight.
    pub fn burdens(&self) -> impl Iterator<Item = (&str, i32)> {
        let sheet = self.undnd();
        let armor = sheet.armor.iter().map(|armor| (&*armor.name, armor.weight.with(armor.enhancement)));
        let weapons = self.weapons.iter().map(|weapon| (&*weapon.name, weapon.undnd().weight.with(weapon.enhancement)));
        let potions = self.magic.powers.iter().filter(|power| power.origin == Origin::Potion);
        let items = sheet.items.iter().map(|item| (&*item.name, item.form.coins()));
        let potions = potions.map(|_| ("Potion", Form::Potion.coins()));
        armor.chain(sheet.shield.then_some(("Shield", SHIELD))).chain(weapons).chain(items).chain(potions)
    }

    /// The fastest that it goes under so many coins. Only a character is slowed.
    pub fn speed_under(&self, coins: i32) -> Feet {
        let limit = LIMITS.iter().find(|&&(most, _)| coins <= most).map_or(Feet::SQUARE, |&(_, speed)| speed);
        if self.undnd().class.is_some() && coins > LIMITS[0].0 { self.speed.min(limit) } else { self.speed }
    }
}
