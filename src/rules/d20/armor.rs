//! `armor-dr` and `critical-protection`: armor soaks up blows instead of turning them.

use bevy::ecs::prelude::*;

use super::effects;
use crate::battle::{Fighter, Terms};
use crate::content::{Affects, Armor, Coverage, DamageKinds, Grip, Reduction, Weapon};

#[derive(Component, Clone, Copy, Debug)]
pub struct ArmorDR {
    pub amount: i32,
    /// A critical hit that beats defense by this much finds a gap.
    pub critical_protection: i32,
}

impl ArmorDR {
    pub fn of(armor: &Armor) -> Self {
        let critical_protection = match armor.coverage {
            Coverage::Partial => 5,
            Coverage::Full => 10,
            Coverage::Fitted => 20,
        };
        ArmorDR { amount: armor.bonus, critical_protection }
    }
}

fn stops(reduction: Reduction, kinds: DamageKinds) -> bool {
    let matched = reduction.except.0 & kinds.0;
    matched == 0 || reduction.needs_all && matched != reduction.except.0
}

/// What a blow with this weapon counts as.
pub fn kinds(who: Fighter, weapon: &Weapon) -> DamageKinds {
    if matches!(weapon.grip, Grip::Natural { .. }) { bodily(who, weapon.kinds) } else { weapon.kinds }
}

/// A creature whose own reduction gives way to magic strikes as magic with its body.
pub fn bodily(who: Fighter, kinds: DamageKinds) -> DamageKinds {
    let magic = who.creature().d20().reduction.map_or(0, |own| own.except.0 & DamageKinds::MAGIC.0);
    DamageKinds(kinds.0 | magic)
}

/// The reduction against one weapon's blow, as a negative term: the higher of the armor's and the creature's own.
pub fn reduction(target: Fighter, kinds: DamageKinds, found_gap: bool) -> Terms {
    let armor = target.try_get::<ArmorDR>().filter(|_| !found_gap).map_or(0, |armor| armor.amount);
    // Armor made of magic has no gaps to find.
    let armor = armor.max(effects::total(target, Affects::Armor));
    let own = target.creature().d20().reduction.filter(|&own| stops(own, kinds)).map_or(0, |own| own.amount);
    if own > armor { Terms::of("DR", -own) } else { Terms::of("armor DR", -armor) }
}
