//! Spells, potions and breath weapons: a shape that picks creatures, and effects that fall on each.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{
    Ability, Affects, ByRules, CreatureType, Energy, Immunity, Size, Status, d20, fifth, sheet_of, undnd, word_list,
};
use crate::dice::Dice;
use crate::grid::Feet;

/// A number that grows with caster level: `base`, and `each` more for `every` so many levels past `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub base: i32,
    pub each: i32,
    pub every: i32,
    pub after: i32,
    pub max: i32,
}

impl Scale {
    pub const LIMIT: i32 = 10_000;

    pub const fn fixed(base: i32) -> Self {
        Scale { base, each: 0, every: 1, after: 0, max: Scale::LIMIT }
    }

    pub fn at(self, caster_level: i32) -> i32 {
        (self.base + self.each * ((caster_level - self.after).max(0) / self.every)).min(self.max)
    }
}

/// Dice, taken so many times, and a number on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub dice: Dice,
    pub times: Scale,
    pub plus: Scale,
}

impl Amount {
    pub const fn of(dice: Dice) -> Self {
        Amount { dice, times: Scale::fixed(1), plus: Scale::fixed(0) }
    }

    pub fn at(self, caster_level: i32) -> Dice {
        let times = self.times.at(caster_level).max(1);
        let count = (i32::from(self.dice.count) * times).min(Dice::MAX_COUNT.into());
        let plus = (i32::from(self.dice.plus) * times + self.plus.at(caster_level)).clamp(-Scale::LIMIT, Scale::LIMIT);
        Dice { count: count as u16, plus: plus as i16, ..self.dice }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Caster,
    Touch,
    Ray,
    /// Any one creature in range and in sight, with no attack roll.
    Target,
    /// Of this radius: about a corner within range, or about the caster if the range is 0.
    Burst(Feet),
    Cone(Feet),
    Line(Feet),
    /// Of this side, against the caster.
    Cube(Feet),
}

/// Which of the creatures in its shape a spell picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Whom {
    Anyone,
    Allies,
    Enemies,
}
word_list!(Whom);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// Negative energy heals the undead instead.
    Damage(Amount, Option<Energy>),
    /// It hurts the undead instead.
    Heal(Amount),
    Repair(Amount),
    Condition(Status),
    /// Takes these conditions away.
    Ends(Vec<Status>),
    Modifier {
        affects: Vec<Affects>,
        value: Scale,
        /// Such as "morale". Of bonuses of one kind only the best counts.
        kind: Option<&'static str>,
        /// The next attack roll uses it up.
        one_attack: bool,
        /// What it is worth instead when skillful criticals are on.
        skillful: Option<i32>,
    },
    /// In feet, away from where the spell comes from.
    Push(Scale),
    Prone,
    /// One size larger, or smaller if negative.
    Grow(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellEffect {
    pub kind: EffectKind,
    /// In place of the spell's duration.
    pub rounds: Option<Amount>,
    /// Larger creatures are spared this effect.
    pub largest: Size,
    /// It falls on those who pass the save, and on no others.
    pub if_saved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spell {
    pub kind: String,
    pub name: &'static str,
    pub level: i32,
    pub shape: Shape,
    /// In feet.
    pub range: Scale,
    pub rays: Scale,
    pub whole_turn: bool,
    pub whom: Whom,
    /// The only types that it works on. Empty for all.
    pub types: Vec<CreatureType>,
    /// Whoever has this immunity is untouched. Fear and charm also shift the DC.
    pub descriptor: Option<Immunity>,
    /// The name of a spell that keeps this one off.
    pub stopped_by: Option<String>,
    /// The most Hit Dice that it affects in all, the weakest creatures first.
    pub hit_dice: Option<Scale>,
    /// A save halves its damage, where otherwise it would negate it.
    pub half: bool,
    pub save_bonus: i32,
    /// The victim may spend each of its turns on a new save.
    pub save_each_turn: bool,
    /// `None` is the rest of the fight.
    pub rounds: Option<Amount>,
    pub effects: Vec<SpellEffect>,
    pub unmodelled: Vec<String>,
    pub sheet: ByRules<d20::SpellSheet, undnd::SpellSheet, fifth::SpellSheet>,
}

sheet_of!(Spell, D20, d20::SpellSheet, d20, d20_mut);
sheet_of!(Spell, Undnd, undnd::SpellSheet, undnd, undnd_mut);
sheet_of!(Spell, Fifth, fifth::SpellSheet, fifth, fifth_mut);

impl Spell {
    /// The dice of its first damaging effect.
    pub fn damage(&self) -> Option<Amount> {
        self.effects.iter().find_map(|effect| match effect.kind {
            EffectKind::Damage(amount, _) => Some(amount),
            _ => None,
        })
    }

    /// Whether it is meant for a living friend.
    pub fn is_kindly(&self) -> bool {
        self.effects.iter().all(|effect| match effect.kind {
            EffectKind::Condition(status) => status.is_optical(),
            EffectKind::Damage(..) | EffectKind::Push(_) | EffectKind::Prone => false,
            EffectKind::Grow(steps) => steps > 0,
            _ => true,
        }) && self.whom != Whom::Enemies
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Spell,
    Potion,
    Breath,
    /// Any other special attack.
    Special,
}

/// A spell as one creature has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Power {
    pub spell: Arc<Spell>,
    pub origin: Origin,
    /// `None` is at will.
    pub uses: Option<u8>,
    /// In place of what the creature's own numbers give.
    pub caster_level: Option<i32>,
    pub dc: Option<i32>,
    /// The rounds that must pass between uses.
    pub recharge: Option<Dice>,
}

/// Of each origin, so that all of a creature's can be numbered in a byte.
pub const MAX_POWERS: usize = 60;

impl Power {
    pub fn new(spell: Arc<Spell>, origin: Origin, uses: Option<u8>) -> Power {
        Power { spell, origin, uses, caster_level: None, dc: None, recharge: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Magic {
    /// `None` is its Hit Dice.
    pub caster_level: Option<i32>,
    pub ability: Ability,
    pub powers: Vec<Power>,
}

impl Default for Magic {
    fn default() -> Self {
        Magic { caster_level: None, ability: Ability::Charisma, powers: Vec::new() }
    }
}

impl Magic {
    /// Puts these in place of all that it has of one origin.
    pub(in crate::content) fn replace(&mut self, origin: Origin, powers: impl IntoIterator<Item = Power>) {
        self.powers.retain(|power| power.origin != origin);
        self.powers.extend(powers);
    }

    pub fn changes_size(&self) -> bool {
        let mut effects = self.powers.iter().flat_map(|power| &power.spell.effects);
        effects.any(|effect| matches!(effect.kind, EffectKind::Grow(_)))
    }
}
