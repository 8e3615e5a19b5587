//! The abilities that one creature has.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::content::{Ability, EffectKind, Occasion, Rules, Scale, Shape, Spell, Weapon};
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
    /// No rest gives its uses back, as with a potion or a wand.
    pub is_used_up: bool,
    /// In place of what the creature's own numbers give.
    pub caster_level: Option<i32>,
    pub dc: Option<i32>,
    /// The ability behind its DC, in place of its bearer's casting ability.
    pub ability: Option<Ability>,
    /// An item that works with its wielder's DC, and with its caster level where that is higher.
    pub is_staff: bool,
    /// What it rolls for harm or help counts half as much again.
    pub is_empowered: bool,
    /// One of its bearer's feats gives it.
    pub is_by_feat: bool,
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
    /// It belongs to another form of the creature.
    pub is_absent: bool,
}

/// In each list.
pub const MAX_POWERS: usize = 60;

impl Power {
    pub fn new(spell: Arc<Spell>, origin: Origin, uses: Option<u8>) -> Power {
        let (caster_level, dc, recharge, shares, with, weapon, within) = Default::default();
        Power {
            spell,
            origin,
            uses,
            is_used_up: origin == Origin::Potion,
            is_absent: false,
            caster_level,
            dc,
            ability: None,
            is_staff: false,
            is_empowered: false,
            is_by_feat: false,
            recharge,
            shares,
            with,
            weapon,
            within,
        }
    }

    /// In `d20`, a gaze that works on all who are near can also be turned on one of them.
    fn stare(&self) -> Option<Power> {
        let spell = &*self.spell;
        let (Shape::Burst(feet) | Shape::Cone(feet)) = spell.shape else { return None };
        (spell.gaze && spell.when == Occasion::Near && spell.sheet.rules() == Rules::D20 && self.uses.is_none()).then(
            || {
                let (when, shape, range) = (Occasion::Action, Shape::Target, Scale::fixed(feet.0));
                Power {
                    spell: Arc::new(Spell { when, shape, range, unmodelled: Vec::new(), ..spell.clone() }),
                    ..self.clone()
                }
            },
        )
    }
}

/// Every power has a number: those that are chosen count up from 0, and the `parts` count down from 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Magic {
    /// `None` is its Hit Dice.
    pub caster_level: Option<i32>,
    pub ability: Ability,
    /// Those that it chooses to use, and last those that it can once it has granted them to itself.
    pub powers: Vec<Power>,
    /// Those that work of themselves, or never.
    pub traits: Vec<Power>,
    /// The traits that are played, its weapons' specials, and the abilities within all others: see [`Magic::unfold`].
    pub parts: Vec<Power>,
    pub legendary_actions: i32,
    pub called: crate::content::library::called::Called,
}

impl Default for Magic {
    fn default() -> Self {
        let (caster_level, powers, traits, parts, legendary_actions, called) = Default::default();
        Magic { caster_level, ability: Ability::Charisma, powers, traits, parts, legendary_actions, called }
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
            self.powers.extend(power.stare());
            if power.spell.when.is_chosen() { &mut self.powers } else { &mut self.traits }.push(power);
        }
    }

    /// Works out the parts anew. False if there are too many to number.
    pub fn unfold(&mut self, weapons: &[Weapon]) -> bool {
        let own = Weapon::abilities(weapons);
        self.parts = self.traits.iter().cloned().chain(own).filter(|it| it.spell.when != Occasion::Never).collect();
        self.powers.retain(|power| power.within.is_none());
        // Saves count uses by place, so what a kind gains in these lists must not come before what it had.
        self.powers
            .sort_by_key(|it| matches!(it.origin, Origin::Quality | Origin::SpellLike | Origin::Feat | Origin::Item));
        self.share();
        let mut waiting = VecDeque::from_iter(self.numbered().map(|(number, power)| (number, power.clone())));
        while let Some((number, outer)) = waiting.pop_front().filter(|_| self.count() <= 256) {
            for spell in outer.spell.inner() {
                let inner = Power {
                    caster_level: outer.caster_level,
                    dc: spell.dc.or(outer.dc),
                    ability: outer.ability,
                    is_staff: outer.is_staff,
                    is_empowered: outer.is_empowered,
                    within: Some(number),
                    ..Power::new(spell.clone(), outer.origin, None)
                };
                let is_chosen = spell.when.is_chosen();
                let list = if is_chosen { &mut self.powers } else { &mut self.parts };
                waiting.push_back((if is_chosen { list.len() as u8 } else { !(list.len() as u8) }, inner.clone()));
                list.push(inner);
            }
        }
        let fits = self.count() <= 256;
        if !fits {
            self.parts.clear();
            self.powers.retain(|power| power.within.is_none());
        }
        fits
    }

    fn count(&self) -> usize {
        self.powers.len() + self.parts.len()
    }

    /// Gives those that share the uses and the recharge of the first of them that has any.
    fn share(&mut self) {
        let sharers = self.numbered().filter_map(|(_, it)| Some((it.shares?, it.uses, it.recharge)));
        let sharers = Vec::from_iter(sharers);
        for power in self.powers.iter_mut().chain(&mut self.parts).filter(|power| power.shares.is_some()) {
            let mut same = sharers.iter().filter(|it| Some(it.0) == power.shares);
            (power.uses, power.recharge) = (same.clone().find_map(|it| it.1), same.find_map(|it| it.2));
        }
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
        let found = self.numbered().find(|(_, it)| it.within == Some(outer) && Arc::ptr_eq(&it.spell, inner));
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
