//! `armor-dr` and `critical-protection`: armor soaks up blows instead of turning them.

use crate::content::{Armor, Coverage, Reduction, Subtype};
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

pub fn stops(reduction: Reduction, kinds: DamageKinds) -> bool {
    let matched = reduction.except.0 & kinds.0;
    matched == 0 || reduction.needs_all && matched != reduction.except.0
}

/// What a blow with this weapon counts as.
pub fn kinds(who: Fighter, id: WeaponId) -> DamageKinds {
    let weapon = who.weapon(id);
    let kinds = if gear::is_natural(weapon) { bodily(who, weapon.kinds) } else { weapon.kinds };
    DamageKinds(kinds.0 | aligned(who) | who.strikes_as(Some(id)).0)
}

/// The bits of the alignments that are among its subtypes.
fn aligned(who: Fighter) -> u16 {
    let bit = |subtype: &Subtype| DamageKinds::NAMES.iter().position(|&name| name == subtype.name());
    let is_alignment = |subtype: &&Subtype| **subtype as u8 <= Subtype::Chaotic as u8;
    who.creature().subtypes.iter().filter(is_alignment).filter_map(bit).fold(0, |all, bit| all | 1 << bit)
}

/// A creature whose own reduction gives way to magic strikes as magic with its body.
pub fn bodily(who: Fighter, kinds: DamageKinds) -> DamageKinds {
    let magic = who.creature().d20().reduction.map_or(0, |own| own.except.0 & DamageKinds::MAGIC.0);
    DamageKinds(kinds.0 | magic | aligned(who) | who.strikes_as(None).0)
}

/// All that it has besides armor, each with the ability that gives it. None stops more than its grant has left.
pub fn reductions<'w>(
    who: Fighter<'w>,
    other: Option<Fighter<'w>>,
) -> impl Iterator<Item = (Reduction, Option<Borne>)> {
    const MIST: Reduction = Reduction { amount: 10, except: DamageKinds::MAGIC, needs_all: false };
    let own = who.creature().d20().reduction.into_iter().chain(effects::has(who, Status::Gaseous).then_some(MIST));
    let given = who.standing_on(Topic::Reduction, other, None).into_iter().filter_map(move |it| {
        let &EffectKind::Reduction(whole) = it.effect else { return None };
        let amount = whole.amount.min(effects::points_left(who, it.borne).unwrap_or(i32::MAX));
        Some((Reduction { amount, ..whole }, Some(it.borne)))
    });
    own.map(|own| (own, None)).chain(given)
}

/// The reduction against one blow, as a negative term: the highest of the armor's and the creature's own.
pub struct Reduced {
    pub terms: Terms,
    /// The ability that it comes of.
    pub by: Option<Borne>,
}

pub fn reduction(target: Fighter, who: Fighter, kinds: DamageKinds, found_gap: bool) -> Reduced {
    let armor = if found_gap { 0 } else { in_force(target).map_or(0, |armor| armor.amount) };
    let own = reductions(target, Some(target.other(who.id)).filter(|it| it.is_here())).filter(|it| stops(it.0, kinds));
    match own.max_by_key(|(own, by)| (own.amount, by.is_none())) {
        Some((own, by)) if own.amount > armor => Reduced { terms: Terms::of("DR", -own.amount), by },
        _ => Reduced { terms: Terms::of("armor DR", -armor), by: None },
    }
}

/// Nothing reduces a touch, except that a field of force stops an incorporeal one.
pub fn against(target: Fighter, who: Fighter, weapon: WeaponId, found_gap: bool) -> Reduced {
    if !weapons::is_touch(who, who.weapon(weapon)) {
        return reduction(target, who, kinds(who, weapon), found_gap);
    }
    let force = if bodies::is_incorporeal(who) && !found_gap { field(target).0.max(0) } else { 0 };
    Reduced { terms: Terms::of("armor DR", -force), by: None }
}

/// A whip does nothing through any armor, or through a thick hide.
pub fn is_proof_against(target: Fighter, who: Fighter, weapon: WeaponId) -> bool {
    who.weapon(weapon).handling.lash
        && (target.creature().d20().armor.is_some() || target.creature().d20().natural_armor >= 3)
}
