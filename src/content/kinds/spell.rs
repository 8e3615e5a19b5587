//! Spells, special attacks and qualities, feats and magic items: when each works, on whom, unless what, and its effects.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{
    Amount, ByRules, CreatureType, DamageType, EffectKind, Immunity, Limit, Occasion, Proviso, Scale, SpellEffect, d20,
    fifth, sheet_of, undnd, word_list,
};
use crate::grid::Feet;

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
    /// Of this side: about a square within range if that is longer than the side, or else against the caster.
    Cube(Feet),
    /// Of this length, standing within range.
    Wall(Feet),
    /// All whom the caster holds.
    Held,
    /// All whom the caster runs over in a move.
    Trample,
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
pub struct Spell {
    pub kind: String,
    pub name: &'static str,
    pub level: i32,
    pub when: Occasion,
    /// In legendary actions.
    pub cost: i32,
    /// It takes its bearer's reaction.
    pub reaction: bool,
    /// The only types of damage that set it off. Empty for all.
    pub by: Vec<DamageType>,
    /// What its bearer has to be.
    pub during: Vec<Proviso>,
    pub limit: Option<Limit>,
    pub shape: Shape,
    /// In feet.
    pub range: Scale,
    pub rays: Scale,
    pub whole_turn: bool,
    pub whom: Whom,
    /// The only types that it works on. Empty for all.
    pub types: Vec<CreatureType>,
    /// What a creature has to be for it to fall on it. For one that works always, what the other party has to be.
    pub only: Vec<Proviso>,
    /// The most creatures in its area that it falls on.
    pub targets: Option<Scale>,
    /// The most that any two of the creatures that it is aimed at can be apart.
    pub apart: Option<Feet>,
    /// The `times` of its damage are so many missiles.
    pub divided: bool,
    pub gaze: bool,
    /// A zone that bars the gaseous stops it.
    pub gas: bool,
    /// Its line is 10 ft wide, or its cone a half circle.
    pub wide: bool,
    /// Its burst goes round corners.
    pub spreads: bool,
    /// Whoever has this immunity is untouched. Fear and charm also shift the DC.
    pub descriptor: Option<Immunity>,
    /// The name of a spell that keeps this one off.
    pub stopped_by: Option<String>,
    /// The most Hit Dice that it affects in all, the weakest creatures first.
    pub hit_dice: Option<Scale>,
    /// A save halves its damage, where otherwise it would negate it.
    pub half: bool,
    /// For one within another, in place of that one's.
    pub dc: Option<i32>,
    pub save_bonus: i32,
    /// The victim may spend each of its turns on a new save.
    pub save_each_turn: bool,
    /// `None` is the rest of the fight.
    pub rounds: Option<Amount>,
    pub effects: Vec<SpellEffect>,
    /// A remark for the sheet, such as why it cannot change a fight.
    pub note: Option<String>,
    pub unmodelled: Vec<String>,
    pub sheet: ByRules<d20::SpellSheet, undnd::SpellSheet, fifth::SpellSheet>,
}

sheet_of!(Spell, D20, d20::SpellSheet, d20, d20_mut);
sheet_of!(Spell, Undnd, undnd::SpellSheet, undnd, undnd_mut);
sheet_of!(Spell, Fifth, fifth::SpellSheet, fifth, fifth_mut);

impl Spell {
    /// The words for the only spells and abilities that it answers. Empty for all.
    pub fn against(&self) -> &[&'static str] {
        if let ByRules::D20(sheet) = &self.sheet { &sheet.against } else { &[] }
    }

    pub fn is_sustained(&self) -> bool {
        matches!(&self.sheet, ByRules::D20(sheet) if sheet.sustained)
    }

    /// It is for the dead, and for nobody else.
    pub fn revives(&self) -> bool {
        self.effects.iter().any(|it| matches!(it.kind, EffectKind::Revive))
    }

    /// The dice of its first damaging effect.
    pub fn damage(&self) -> Option<Amount> {
        self.effects.iter().find_map(|effect| match effect.kind {
            EffectKind::Damage(amount, _) => Some(amount),
            _ => None,
        })
    }

    /// Whether it is meant for a living friend.
    pub fn is_kindly(&self) -> bool {
        let is_own = |effect: &SpellEffect| effect.on_self || !effect.corpse.is_empty();
        self.effects.iter().all(|effect| is_own(effect) || self.shelters(effect) || effect.kind.is_kindly())
            && self.whom != Whom::Enemies
    }

    /// Whether an effect takes its bearer or its friends out of reach.
    fn shelters(&self, effect: &SpellEffect) -> bool {
        effect.kind == EffectKind::Condition(crate::content::Status::Ethereal)
            && (effect.back.is_some() || self.whom == Whom::Allies)
    }

    /// Whether an effect is done once, to the place or to the bearer's own place, whoever is caught.
    pub fn is_for_the_place(&self, effect: &SpellEffect) -> bool {
        match effect.kind {
            EffectKind::Zone(..) | EffectKind::Sends(_) | EffectKind::Works(_) => true,
            EffectKind::Teleport(_) | EffectKind::Move { .. } => effect.on_self || self.shape == Shape::Caster,
            _ => false,
        }
    }

    /// How far it sends the zone that bears it.
    pub fn sends(&self) -> Option<Scale> {
        self.effects.iter().find_map(|it| if let EffectKind::Sends(feet) = it.kind { Some(feet) } else { None })
    }

    pub fn works(&self) -> Option<crate::content::Fixture> {
        self.effects.iter().find_map(|it| match it.kind {
            EffectKind::Works(what) => Some(what),
            _ => it.locks().then_some(crate::content::Fixture::Door),
        })
    }

    pub fn locks(&self) -> bool {
        self.effects.iter().any(SpellEffect::locks)
    }

    pub fn bars(&self) -> bool {
        self.effects.iter().any(|it| it.kind == EffectKind::Quality(crate::content::Quality::Bars))
    }

    /// The effect by which its bearer goes to a place of its own choosing.
    pub fn journey(&self) -> Option<&SpellEffect> {
        let mut effects = self.effects.iter().take_while(|_| self.shape == Shape::Caster && self.when.is_chosen());
        effects.find(|it| matches!(it.kind, EffectKind::Teleport(_) | EffectKind::Move { .. }))
    }

    /// The action by which one that it makes ethereal comes back, if that one gets about meanwhile.
    pub fn way_back(&self) -> Option<Occasion> {
        self.effects.iter().find_map(|it| it.back)
    }

    /// Whether it makes a way through walls, so that they do not stop it.
    pub fn tunnels(&self) -> bool {
        self.effects
            .iter()
            .any(|it| matches!(&it.kind, EffectKind::Zone(_, ground) if ground.contains(&crate::grid::Ground::Open)))
    }

    /// Whether its worth is in a zone, a journey or the magic that it ends.
    pub fn is_placed(&self) -> bool {
        self.journey().is_some()
            || self.works().is_some()
            || self.effects.iter().any(|it| matches!(it.kind, EffectKind::Zone(..)))
            || self.effects.iter().all(|it| {
                matches!(
                    it.kind,
                    EffectKind::Dispel(_) | EffectKind::Douse | EffectKind::Sends(_) | EffectKind::Discharge
                )
            })
    }

    /// The abilities that stand in its effects.
    pub fn inner(&self) -> impl Iterator<Item = &Arc<Spell>> {
        self.effects.iter().flat_map(|effect| effect.kind.inner())
    }
}
