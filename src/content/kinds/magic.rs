//! The abilities that one creature has.

use std::sync::Arc;

use crate::content::{Ability, EffectKind, Occasion, Spell, Weapon};
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Spell,
    Potion,
    Breath,
    /// Any other special attack.
    Special,
    /// A special quality.
    Quality,
    SpellLike,
    Feat,
    Item,
}

/// An ability as one creature has it.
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
    /// Those with the same word have one count of uses, and one recharge.
    pub shares: Option<&'static str>,
    /// The kinds of weapon that set it off. Empty for all.
    pub with: Vec<String>,
    /// The place of the weapon whose own special it is.
    pub weapon: Option<u8>,
    /// The number of the power in one of whose effects it stands. The creature does not bear it for having that.
    pub within: Option<u8>,
}

/// In each list.
pub const MAX_POWERS: usize = 60;

impl Power {
    pub fn new(spell: Arc<Spell>, origin: Origin, uses: Option<u8>) -> Power {
        let (caster_level, dc, recharge, shares, with, weapon, within) = Default::default();
        Power { spell, origin, uses, caster_level, dc, recharge, shares, with, weapon, within }
    }
}

/// Every power has a number: those that are chosen count up from 0, and the `parts` count down from 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Magic {
    /// `None` is its Hit Dice.
    pub caster_level: Option<i32>,
    pub ability: Ability,
    /// Those that it chooses to use.
    pub powers: Vec<Power>,
    /// Those that work of themselves, or never.
    pub traits: Vec<Power>,
    /// The traits that are played, its weapons' specials, and the abilities within all others: see [`Magic::unfold`].
    pub parts: Vec<Power>,
    pub legendary_actions: i32,
}

impl Default for Magic {
    fn default() -> Self {
        let (caster_level, powers, traits, parts, legendary_actions) = Default::default();
        Magic { caster_level, ability: Ability::Charisma, powers, traits, parts, legendary_actions }
    }
}

impl Magic {
    /// Puts these in place of all that it has of one origin.
    pub(in crate::content) fn replace(&mut self, origin: Origin, powers: impl IntoIterator<Item = Power>) {
        self.powers.retain(|power| power.origin != origin);
        self.traits.retain(|power| power.origin != origin);
        self.extend(powers);
    }

    pub(in crate::content) fn extend(&mut self, powers: impl IntoIterator<Item = Power>) {
        for power in powers {
            if power.spell.when.is_chosen() { &mut self.powers } else { &mut self.traits }.push(power);
        }
    }

    /// Works out the parts anew. False if there are too many to number.
    pub fn unfold(&mut self, weapons: &[Weapon]) -> bool {
        let own = (0..).zip(weapons).flat_map(|(place, weapon)| {
            weapon.specials.iter().map(move |power| Power { weapon: Some(place), ..power.clone() })
        });
        self.parts = self.traits.iter().cloned().chain(own).filter(|it| it.spell.when != Occasion::Never).collect();
        let mut next = 0;
        while self.powers.len() + self.parts.len() <= 256 {
            let Some((number, outer)) = self.numbered().nth(next) else { return true };
            let inner = outer.spell.inner().map(|spell| Power {
                caster_level: outer.caster_level,
                dc: spell.dc.or(outer.dc),
                within: Some(number),
                ..Power::new(spell.clone(), outer.origin, None)
            });
            self.parts.extend(Vec::from_iter(inner));
            next += 1;
        }
        self.parts.clear();
        false
    }

    pub fn numbered(&self) -> impl Iterator<Item = (u8, &Power)> + Clone {
        (0..=u8::MAX).zip(&self.powers).chain(self.numbered_parts())
    }

    pub fn numbered_parts(&self) -> impl Iterator<Item = (u8, &Power)> + Clone {
        (0..=u8::MAX).rev().zip(&self.parts)
    }

    pub fn get(&self, number: u8) -> Option<&Power> {
        self.powers.get(usize::from(number)).or_else(|| self.parts.get(usize::from(u8::MAX - number)))
    }

    /// The number of an ability that stands in an effect of the power `outer`.
    pub fn number_within(&self, outer: u8, inner: &Arc<Spell>) -> u8 {
        let found = self.numbered_parts().find(|(_, it)| it.within == Some(outer) && Arc::ptr_eq(&it.spell, inner));
        found.expect("the powers have been unfolded").0
    }

    /// Those of all its powers and parts.
    pub fn effects(&self) -> impl Iterator<Item = &EffectKind> {
        self.numbered().flat_map(|(_, power)| &power.spell.effects).map(|effect| &effect.kind)
    }

    pub fn changes_size(&self) -> bool {
        self.effects().any(|effect| matches!(effect, EffectKind::Grow(_)))
    }
}
