//! What the rules ask of a creature's sheet in nearly every sum, read off it once.

use bevy::ecs::prelude::*;

use super::weapons::is_natural;
use crate::battle::WeaponId;
use crate::content::{ArmorWeight, Creature, Feat, Load};

#[derive(Component, Clone, Copy, Debug)]
pub struct Kit {
    /// A bit for each natural weapon, by its place in the list.
    pub natural_weapons: u8,
    /// The weapon that it carries for its off hand.
    pub second_weapon: Option<WeaponId>,
    pub has_trained_fists: bool,
    pub has_combat_reflexes: bool,
    /// The lowest of its armor's and its shield's, or `i32::MAX`.
    pub max_dex: i32,
    pub weight: ArmorWeight,
    pub load: Load,
}

impl Kit {
    pub fn of(creature: &Creature) -> Self {
        let (sheet, weapons) = (creature.d20(), (0..).zip(&creature.weapons));
        let shield = sheet.shield.as_ref().and_then(|shield| shield.max_dex);
        Kit {
            natural_weapons: weapons.clone().map(|(place, weapon)| u8::from(is_natural(weapon)) << place).sum(),
            second_weapon: weapons.clone().find(|(_, weapon)| weapon.off_hand).map(|(place, _)| WeaponId(place)),
            has_trained_fists: creature.has(&Feat::ImprovedUnarmedStrike),
            has_combat_reflexes: creature.has(&Feat::CombatReflexes),
            max_dex: sheet.armor.iter().map(|armor| armor.max_dex).chain(shield).min().unwrap_or(i32::MAX),
            weight: sheet.armor.as_ref().map_or(ArmorWeight::Light, |armor| armor.weight),
            load: sheet.load,
        }
    }
}
