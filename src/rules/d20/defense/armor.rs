//! `armor-dr` and `critical-protection`: armor soaks up blows instead of turning them.

use crate::content::{Armor, Coverage, Reduction};
use crate::rules::d20::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmorDR {
    pub amount: i32,
    /// A critical hit that beats defense by this much finds a gap.
    pub critical_protection: i32,
}

impl ArmorDR {
    pub fn of(armor: &Armor) -> Self {
        ArmorDR::covering(armor.bonus, armor.coverage)
    }

    fn covering(amount: i32, coverage: Coverage) -> Self {
        let critical_protection = match coverage {
            Coverage::Partial => 5,
            Coverage::Full => 10,
            Coverage::Fitted => 20,
        };
        ArmorDR { amount, critical_protection }
    }
}

/// What is left of the suit that it wears.
fn worn(who: Fighter) -> Option<ArmorDR> {
    let suit = who.try_get::<ArmorDR>().filter(|_| !effects::has(who, Status::Gaseous))?;
    let rust = effects::corrosion(who, None);
    (rust == 0 || rust < suit.amount).then_some(ArmorDR { amount: suit.amount - rust, ..*suit })
}

/// What magic gives it, which covers the whole body, and what magic adds to any armor.
pub fn field(who: Fighter) -> (i32, i32) {
    let bonuses = Number::of(who, &[Affects::Armor]).stack();
    let sum = |adds| bonuses.iter().filter(|it| (it.kind == modifiers::ENHANCEMENT) == adds).map(|it| it.value).sum();
    (sum(false), sum(true))
}

/// Armor does not stack, so this is the better of what it wears and what magic gives it.
pub fn in_force(who: Fighter) -> Option<ArmorDR> {
    let (field, enhancement) = field(who);
    let suit = worn(who).map(|suit| ArmorDR { amount: (suit.amount + enhancement + field.min(0)).max(0), ..suit });
    let field = Some(field.max(enhancement)).filter(|&it| it > 0).map(|it| ArmorDR::covering(it, Coverage::Full));
    suit.into_iter().chain(field).max_by_key(|it| (it.amount, it.critical_protection))
}

fn stops(reduction: Reduction, kinds: DamageKinds) -> bool {
    let matched = reduction.except.0 & kinds.0;
    matched == 0 || reduction.needs_all && matched != reduction.except.0
}

/// What a blow with this weapon counts as.
pub fn kinds(who: Fighter, weapon: &Weapon) -> DamageKinds {
    if gear::is_natural(weapon) { bodily(who, weapon.kinds) } else { weapon.kinds }
}

/// A creature whose own reduction gives way to magic strikes as magic with its body.
pub fn bodily(who: Fighter, kinds: DamageKinds) -> DamageKinds {
    let magic = who.creature().d20().reduction.map_or(0, |own| own.except.0 & DamageKinds::MAGIC.0);
    DamageKinds(kinds.0 | magic)
}

/// The reduction against one weapon's blow, as a negative term: the higher of the armor's and the creature's own.
pub fn reduction(target: Fighter, kinds: DamageKinds, found_gap: bool) -> Terms {
    let armor = if found_gap { 0 } else { in_force(target).map_or(0, |armor| armor.amount) };
    let own = target.creature().d20().reduction.filter(|&own| stops(own, kinds)).map_or(0, |own| own.amount);
    if own > armor { Terms::of("DR", -own) } else { Terms::of("armor DR", -armor) }
}

/// A whip does nothing through any armor, or through a thick hide.
pub fn is_proof_against(target: Fighter, who: Fighter, weapon: WeaponId) -> bool {
    who.weapon(weapon).handling.lash
        && (target.creature().d20().armor.is_some() || target.creature().d20().natural_armor >= 3)
}
