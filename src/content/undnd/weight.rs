//! `magic-weight`: what a character carries, in coins, and how fast that lets it go.

use super::Form;
use crate::content::{Creature, Origin};
use crate::grid::Feet;

pub const COINS_PER_POUND: i32 = 10;
const SHIELD: i32 = 100;
/// The most coins at each speed. With more than the last, a character still creeps.
const LIMITS: [(i32, Feet); 4] = [(400, Feet(40)), (800, Feet(30)), (1200, Feet(20)), (1600, Feet(10))];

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
