//! Specials, feats and magic items as a library keeps them: with their own uses and figures, and any further powers.

use std::sync::Arc;

use crate::content::{Occasion, Origin, Power, Spell, fold, lasting};

/// A power, and the others that come with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bundle {
    pub own: Power,
    pub more: Vec<Power>,
}

/// One that a library keeps in another list than its spells.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed<const LIST: usize>(pub Bundle);

pub type Special = Listed<0>;
pub type ListedFeat = Listed<1>;
pub type MagicItem = Listed<2>;

impl<const LIST: usize> Listed<LIST> {
    pub(in crate::content) fn spell_mut(&mut self) -> &mut Spell {
        Arc::make_mut(&mut self.0.own.spell)
    }
}

impl Bundle {
    pub fn of(spell: Arc<Spell>) -> Bundle {
        Bundle { own: Power::new(spell, Origin::Special, None), more: Vec::new() }
    }

    /// The word that lists it: its name, if that will do.
    pub fn entry(&self) -> String {
        let Spell { name, kind, .. } = &*self.own.spell;
        if fold(name) == fold(kind) { (*name).to_owned() } else { kind.clone() }
    }

    /// As a creature has them. The further ones go by its figures where they have none, and by its name too. If it does
    /// nothing itself, its uses are theirs to share.
    pub fn powers(&self, origin: Origin) -> Vec<Power> {
        let (own, name) = (&self.own, self.own.spell.name);
        let is_a_holder = own.spell.effects.is_empty() && !self.more.is_empty();
        let further = self.more.iter().map(|power| {
            let mut power = Power {
                origin,
                caster_level: power.caster_level.or(own.caster_level),
                dc: power.dc.or(own.dc),
                ability: power.ability.or(own.ability),
                is_staff: own.is_staff,
                is_used_up: power.is_used_up || own.is_used_up,
                ..power.clone()
            };
            if is_a_holder && power.uses.is_none() && own.uses.is_some() {
                (power.uses, power.shares) = (own.uses, own.shares.or(Some(name)));
            }
            let its = power.spell.name;
            if its.is_empty() {
                Arc::make_mut(&mut power.spell).name = name;
            } else if origin == Origin::Item {
                Arc::make_mut(&mut power.spell).name = lasting(format!("{its} ({})", name.to_lowercase()));
            }
            power
        });
        let mut first = Power { origin, ..own.clone() };
        if is_a_holder {
            Arc::make_mut(&mut first.spell).when = Occasion::Never;
        }
        let has_a_say = !is_a_holder || !own.spell.unmodelled.is_empty() || own.spell.note.is_some();
        has_a_say.then_some(first).into_iter().chain(further).collect()
    }
}
