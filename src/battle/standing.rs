//! The abilities that a creature bears, whether it meets a proviso, and the standing effects that it is under.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::*;
use crate::content::{
    Ability, Affects, Circumstance, Criterion, EffectKind, Light, Measure, Occasion, Power, Proviso, Quality, Shape,
    Whom,
};

/// An ability that lies on a creature: a power of `source`, who may be the creature itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Borne {
    pub source: CreatureId,
    pub spell: SpellId,
}

/// One effect of an ability that works always.
#[derive(Clone, Copy)]
pub struct Standing<'w> {
    pub borne: Borne,
    pub power: &'w Power,
    pub effect: &'w EffectKind,
    /// Its source's caster level.
    pub level: i32,
}

impl<'w> Fighter<'w> {
    /// Whether anyone in the fight has, or can give, an ability for this occasion. It costs next to nothing.
    pub fn is_about(self, when: Occasion) -> bool {
        self.field.occasions & when.bit() != 0
    }

    pub fn borne(self, borne: Borne) -> &'w Power {
        self.other(borne.source).power(borne.spell)
    }

    /// Its own abilities for an occasion, and then those that it has been granted.
    pub fn bearing(self, when: Occasion) -> SmallVec<[Borne; 4]> {
        if !self.is_about(when) || !self.is_here() {
            return SmallVec::new();
        }
        let own = self.role.creature.magic.numbered_parts().filter(|(_, power)| power.within.is_none());
        let own = own.map(|(number, _)| Borne { source: self.id, spell: SpellId(number) });
        own.chain(self.rules().granted(self)).filter(|&it| self.borne(it).spell.when == when).collect()
    }

    /// All that it is under just now, from its own abilities and the auras that it is in. `other` is the other party to the
    /// attack or the save, and `weapon` its own, if there are such.
    pub fn standing(self, other: Option<Fighter<'w>>, weapon: Option<WeaponId>) -> SmallVec<[Standing<'w>; 4]> {
        let mut all = SmallVec::new();
        if !self.is_about(Occasion::Always) {
            return all;
        }
        let neighbours = self.field.has_auras.then(|| self.others().filter(|it| it.is_active())).into_iter().flatten();
        for bearer in [self].into_iter().chain(neighbours) {
            for borne in bearer.bearing(Occasion::Always) {
                let (power, source) = (self.borne(borne), self.other(borne.source).creature());
                let spell = &*power.spell;
                let covers = match (spell.shape, spell.whom) {
                    (Shape::Burst(_), Whom::Allies) if bearer.is_enemy(self) => false,
                    (Shape::Burst(_), Whom::Enemies) if !bearer.is_enemy(self) => false,
                    (Shape::Burst(radius), _) => bearer.place().distance(self.place()) <= radius,
                    _ => bearer.id == self.id,
                };
                if covers
                    && self.sets_off(power, weapon)
                    && bearer.meets(&spell.during, other)
                    && (spell.only.is_empty() || other.is_some_and(|other| other.meets(&spell.only, Some(self))))
                {
                    let level = power.caster_level.or(source.magic.caster_level).unwrap_or(source.hit_dice);
                    let effects = spell.effects.iter().filter(|it| self.meets(&it.only, other));
                    all.extend(effects.map(|it| Standing { borne, power, effect: &it.kind, level }));
                }
            }
        }
        all
    }

    /// Whether this weapon of its own, or none, will do for a power that may need a particular one.
    pub fn sets_off(self, power: &Power, weapon: Option<WeaponId>) -> bool {
        power.weapon.is_none_or(|own| weapon == Some(WeaponId(own)))
            && (power.with.is_empty() || weapon.is_some_and(|id| power.with.contains(&self.weapon(id).kind)))
    }

    pub fn has_quality(self, quality: Quality) -> bool {
        self.standing(None, None).iter().any(|it| *it.effect == EffectKind::Quality(quality))
    }

    /// The standing modifiers to one number: each with its name, its kind of bonus and its value.
    pub fn standing_modifiers(
        self,
        wanted: Affects,
        other: Option<Fighter<'w>>,
        weapon: Option<WeaponId>,
    ) -> impl Iterator<Item = (&'static str, Option<&'static str>, i32)> + use<'w> {
        self.standing(other, weapon).into_iter().filter_map(move |it| match it.effect {
            EffectKind::Modifier { affects, value, kind, .. } if affects.contains(&wanted) => {
                Some((it.power.spell.name, *kind, value.at(it.level)))
            }
            _ => None,
        })
    }

    /// `other` is the other party, to whom some provisos compare it.
    pub fn meets(self, provisos: &[Proviso], other: Option<Fighter>) -> bool {
        provisos.iter().all(|proviso| proviso.any.iter().any(|&it| self.answers(it, other)) != proviso.not)
    }

    fn answers(self, criterion: Criterion, other: Option<Fighter>) -> bool {
        let (creature, rules) = (self.creature(), self.rules());
        match criterion {
            Criterion::Type(it) => creature.creature_type == it,
            Criterion::Subtype(it) => creature.subtypes.contains(&it) || creature.alignment.contains(&it),
            Criterion::Status(status) => rules.has_status(self, status),
            Criterion::Immune(to) => rules.is_immune(self, to),
            Criterion::Circumstance(it) => self.is_in(it, other.map(|other| self.other(other.id))),
            Criterion::Smaller(sizes) => other.is_some_and(|it| it.size().steps() - self.size().steps() >= sizes),
            Criterion::Largest(size) => self.size() <= size,
            Criterion::Smallest(size) => self.size() >= size,
            Criterion::AtMost(most, Measure::HitDice) => creature.hit_dice <= most,
            Criterion::AtMost(most, Measure::HitPoints) => self.points().is_some_and(|pool| pool.now <= most),
            Criterion::AtMost(most, Measure::Intelligence) => {
                creature.abilities[Ability::Intelligence as usize] <= Some(most)
            }
            Criterion::AtMost(most, Measure::Feet) => {
                other.is_some_and(|it| self.place().distance(it.place()).0 <= most)
            }
        }
    }

    /// The pool that stands for hit points.
    fn points(self) -> Option<Pool> {
        let Pools { outer, inner } = self.pools();
        outer.or(inner)
    }

    fn is_in(self, circumstance: Circumstance, other: Option<Fighter<'w>>) -> bool {
        let light = || self.illumination().light(self.footprint(), false);
        match circumstance {
            Circumstance::Hurt => self.pools().iter().flatten().any(|pool| pool.now < pool.max),
            Circumstance::Bloodied => self.points().is_some_and(|pool| 2 * pool.now <= pool.max),
            Circumstance::Prone => self.posture() == Posture::Prone,
            Circumstance::Flying => self.is_flying(),
            Circumstance::Grounded => !self.is_flying() && !self.is_afloat(),
            Circumstance::InWater => self.is_afloat(),
            Circumstance::InBrightLight => light() == Light::Bright,
            Circumstance::InDarkness => light() == Light::Dark,
            Circumstance::Seeing => other.is_none_or(|other| self.sees(other)),
            Circumstance::SameKind => other.is_some_and(|it| it.creature().kind == self.creature().kind),
            Circumstance::FewerHitDice => other.is_some_and(|it| self.creature().hit_dice < it.creature().hit_dice),
            _ => self.rules().is_in(self, circumstance, other),
        }
    }
}
