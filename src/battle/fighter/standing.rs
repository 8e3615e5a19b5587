//! The abilities that a creature bears, whether it meets a proviso, and the standing effects that it is under.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::battle::*;
use crate::content::{
    Ability, Affects, Circumstance, Criterion, EffectKind, Immunity, Light, Measure, Occasion, Power, Proviso, Quality,
    Shape, SpellEffect, Status, Whom,
};
use crate::grid::Feet;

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

/// A kind of standing effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Number(Affects),
    Quality(Quality),
    Advantage,
    Resist,
    Immune,
    Reduction,
    StrikesAs,
}

impl From<Affects> for Topic {
    fn from(affects: Affects) -> Self {
        Topic::Number(affects)
    }
}

impl Topic {
    /// For a set of them. Some numbers share one.
    #[inline]
    pub(in crate::battle) fn bit(self) -> u64 {
        use Affects::*;
        1 << match self {
            Topic::Advantage => 0,
            Topic::Resist => 1,
            Topic::Immune => 2,
            Topic::Reduction => 3,
            Topic::StrikesAs => 4,
            Topic::Number(Attack | ExtraAttacks) => 5,
            Topic::Number(Damage) => 6,
            Topic::Number(Defense | Dodge) => 7,
            Topic::Number(NaturalArmor | Shield) => 8,
            Topic::Number(Armor) => 9,
            Topic::Number(Save(_) | Saves | SavesAgainst(_)) => 10,
            Topic::Number(Checks | Skill(_) | Initiative | Grapple | Stability) => 11,
            Topic::Number(Speed) => 12,
            Topic::Number(Fly) => 13,
            Topic::Number(Swim | Climb) => 14,
            Topic::Number(Reach) => 15,
            Topic::Number(Darkvision | Blindsight | Truesight | Blindsense | LowLight) => 16,
            Topic::Number(MissChance) => 17,
            Topic::Number(Ability(ability)) => 18 + ability as u8,
            Topic::Number(_) => 24,
            Topic::Quality(quality) => 25 + quality as u8 % 39,
        }
    }

    /// The bits of all that an effect is about.
    pub(in crate::battle) fn bits(effect: &EffectKind) -> u64 {
        match effect {
            EffectKind::Modifier { affects, .. } => affects.iter().fold(0, |all, &it| all | Topic::Number(it).bit()),
            EffectKind::Quality(quality) => Topic::Quality(*quality).bit(),
            EffectKind::Advantage(..) => Topic::Advantage.bit(),
            EffectKind::Resist { .. } => Topic::Resist.bit(),
            EffectKind::Immune(_) | EffectKind::KeepsOut(_) => Topic::Immune.bit(),
            EffectKind::Reduction(_) => Topic::Reduction.bit(),
            EffectKind::StrikesAs(_) => Topic::StrikesAs.bit(),
            EffectKind::Condition(Status::Gaseous) => Topic::Number(Affects::Fly).bit(),
            _ => 0,
        }
    }
}

thread_local! {
    static IS_JUDGING: Cell<bool> = const { Cell::new(false) };
}

/// A proviso may ask about a number or an immunity, and so lead back here. Within one, no other holds.
fn judge(provisos: impl FnOnce() -> bool) -> bool {
    !IS_JUDGING.replace(true) && (provisos(), IS_JUDGING.set(false)).0
}

impl<'w> Fighter<'w> {
    /// Whether anyone in the fight has, or can give, such an effect. It costs next to nothing.
    pub fn is_heard_of(self, topic: impl Into<Topic>) -> bool {
        self.field.topics & topic.into().bit() != 0
    }

    /// Whether anyone in the fight has, or can give, an ability for this occasion. It costs next to nothing.
    pub fn is_about(self, when: Occasion) -> bool {
        self.field.occasions & when.bit() != 0
    }

    /// Whether anyone in the fight has any ability at all.
    pub fn has_abilities_about(self) -> bool {
        self.field.occasions != 0
    }

    /// Whether an ability that works always could bear on it in this. It costs next to nothing.
    pub fn may_be_under(self, topic: impl Into<Topic>) -> bool {
        (self.role.own.topics | self.field.lent.topics | self.field.auras) & topic.into().bit() != 0
    }

    pub fn borne(self, borne: Borne) -> &'w Power {
        self.other(borne.source).power(borne.spell)
    }

    /// Its own abilities for an occasion, and then those that it has been granted.
    pub fn bearing(self, when: Occasion) -> SmallVec<[Borne; 4]> {
        let mut all = SmallVec::new();
        if self.role.own.occasions & when.bit() != 0 && self.is_here() {
            let parts = self.creature().magic.numbered_parts();
            let own = parts.filter(|(_, it)| it.spell.when == when && it.within.is_none() && !it.is_absent);
            all.extend(own.map(|(number, _)| Borne { source: self.id, spell: SpellId(number) }));
        }
        if self.field.lent.occasions & when.bit() != 0 && self.is_here() {
            all.extend(self.rules().granted(self).into_iter().filter(|&it| self.borne(it).spell.when == when));
        }
        all
    }

    /// All that it is under just now, from its own abilities and the auras that it is in. `other` is the other party to the
    /// attack or the save, and `weapon` its own, if there are such.
    pub fn standing(self, other: Option<Fighter<'w>>, weapon: Option<WeaponId>) -> SmallVec<[Standing<'w>; 4]> {
        self.gather(u64::MAX, other, weapon)
    }

    /// The same, but quicker for leaving out most that is not on this topic.
    pub fn standing_on(
        self,
        topic: Topic,
        other: Option<Fighter<'w>>,
        weapon: Option<WeaponId>,
    ) -> SmallVec<[Standing<'w>; 4]> {
        if self.may_be_under(topic) { self.gather(topic.bit(), other, weapon) } else { SmallVec::new() }
    }

    fn gather(self, topics: u64, other: Option<Fighter<'w>>, weapon: Option<WeaponId>) -> SmallVec<[Standing<'w>; 4]> {
        let mut all = SmallVec::new();
        let may_bear = |it: &Fighter| (it.role.own.topics | self.field.lent.topics) & topics != 0;
        let neighbours =
            (self.field.auras & topics != 0).then(|| self.others().filter(|it| it.is_active())).into_iter().flatten();
        let own = [self].into_iter().chain(neighbours).filter(may_bear).map(|it| (it, it.bearing(Occasion::Always)));
        let is_for_it = |&borne: &Borne| {
            let (spell, is_enemy) = (&self.borne(borne).spell, self.other(borne.source).is_enemy(self));
            (spell.types.is_empty() || spell.types.contains(&self.creature().creature_type))
                && spell.whom != if is_enemy { Whom::Allies } else { Whom::Enemies }
        };
        let zones = self
            .areas_here()
            .map(|it| (self, it.bearing(self, Occasion::Always).into_iter().filter(is_for_it).collect()));
        for (bearer, abilities) in own.chain(zones) {
            for borne in abilities {
                let (power, source) = (self.borne(borne), self.other(borne.source).creature());
                let spell = &*power.spell;
                let is_wanted = |effect: &&SpellEffect| Topic::bits(&effect.kind) & topics != 0;
                if !spell.effects.iter().any(|it| is_wanted(&it)) || !spell.against().is_empty() {
                    continue;
                }
                let covers = match (spell.shape, spell.whom) {
                    (Shape::Burst(_), Whom::Allies) if bearer.is_enemy(self) || !bearer.serves(self, spell) => false,
                    (Shape::Burst(_), Whom::Enemies) if !bearer.is_enemy(self) => false,
                    (Shape::Burst(radius), _) => bearer.place().distance(self.place()) <= radius,
                    _ => bearer.id == self.id,
                };
                let holds = |who: Fighter, provisos: &[Proviso], other| {
                    provisos.is_empty() || judge(|| who.meets(provisos, other))
                };
                if covers
                    && self.sets_off(power, weapon)
                    && holds(bearer, &spell.during, other)
                    && (spell.only.is_empty() || other.is_some_and(|other| holds(other, &spell.only, Some(self))))
                {
                    let level = power.caster_level.or(source.magic.caster_level).unwrap_or(source.hit_dice);
                    let effects = spell.effects.iter().filter(is_wanted).filter(|it| holds(self, &it.only, other));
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
        self.may_be_under(Topic::Quality(quality)) && self.source_of(quality, None, None).is_some()
    }

    /// The ability that gives it a quality.
    pub fn source_of(self, quality: Quality, other: Option<Fighter<'w>>, weapon: Option<WeaponId>) -> Option<Borne> {
        let standing = self.standing_on(Topic::Quality(quality), other, weapon);
        standing.iter().find(|it| *it.effect == EffectKind::Quality(quality)).map(|it| it.borne)
    }

    /// Whether a standing effect makes it proof against this.
    pub fn is_made_immune(self, to: Immunity, other: Option<Fighter<'w>>) -> bool {
        let gives = |it: &Standing| matches!(it.effect, EffectKind::Immune(all) if all.contains(&to));
        self.is_heard_of(Topic::Immune) && self.standing_on(Topic::Immune, other, None).iter().any(gives)
    }

    /// The standing modifiers to one number: each with its name, its kind of bonus and its value.
    pub fn standing_modifiers(
        self,
        wanted: Affects,
        other: Option<Fighter<'w>>,
        weapon: Option<WeaponId>,
    ) -> impl Iterator<Item = (&'static str, Option<&'static str>, i32)> + use<'w> {
        self.standing_on(wanted.into(), other, weapon).into_iter().filter_map(move |it| match it.effect {
            EffectKind::Modifier { affects, value, dice, kind, .. } if affects.contains(&wanted) => Some((
                it.power.spell.name,
                *kind,
                value.at(it.level) + dice.map_or(0, |dice| dice.least().midpoint(dice.most())),
            )),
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
            Criterion::Status(Status::Summoned) => self.is_summoned(),
            Criterion::Status(status) => rules.has_status(self, status),
            Criterion::In(land) => self.map().land == Some(land),
            Criterion::Immune(to) => rules.is_immune(self, to),
            Criterion::Circumstance(it) => self.is_in(it, other.map(|other| self.other(other.id))),
            Criterion::Smaller(sizes) => other.is_some_and(|it| it.size().steps() - self.size().steps() >= sizes),
            Criterion::Largest(size) => self.size() <= size,
            Criterion::Smallest(size) => self.size() >= size,
            Criterion::Beside(energy) => self.is_beside(energy),
            Criterion::Ally(feet) => {
                self.allies().any(|it| self.place().distance(it.place()).0 <= feet && self.sees(it))
            }
            Criterion::Used(name) => self.has_used(name),
            Criterion::Under(name) => self.is_granted(name),
            Criterion::AtMost(most, of @ (Measure::Drained | Measure::Thralls)) => rules.count(self, of) <= most,
            Criterion::AtMost(most, Measure::HitDice) => creature.hit_dice <= most,
            Criterion::AtMost(most, Measure::HitPoints) => self.points().is_some_and(|pool| pool.now <= most),
            Criterion::AtMost(most, Measure::Feet) => {
                other.is_some_and(|it| self.place().distance(it.place()).0 <= most)
            }
            Criterion::AtMost(most, measure) => {
                let ability = Ability::ALL[measure as usize - Measure::Strength as usize];
                rules.score(self, ability).map_or(ability == Ability::Intelligence, |score| score <= most)
            }
        }
    }

    /// The pool that stands for hit points.
    fn points(self) -> Option<Pool> {
        let Pools { outer, inner } = self.pools();
        outer.or(inner)
    }

    fn is_in(self, circumstance: Circumstance, other: Option<Fighter<'w>>) -> bool {
        let light = || self.light_to_see_by().light(self.footprint(), false);
        let is_outdoors = self.map().land.is_some_and(|land| land != crate::grid::Land::Caves);
        match circumstance {
            Circumstance::Hurt => self.pools().iter().flatten().any(|pool| pool.now < pool.max),
            Circumstance::Bloodied => self.points().is_some_and(|pool| 2 * pool.now <= pool.max),
            Circumstance::Prone => self.posture() == Posture::Prone,
            Circumstance::Flying => self.is_flying(),
            Circumstance::Grounded => !self.is_flying() && !self.is_afloat(),
            Circumstance::InMud => {
                !self.is_flying() && self.map().rank_at(crate::grid::Ground::Mud, self.place()).is_some()
            }
            Circumstance::ByAWall => {
                self.map().land != Some(crate::grid::Land::Forest) && self.map().is_by_a_wall(self.footprint())
            }
            Circumstance::Enspelled => !self.rules().spells_on(self).is_empty(),
            Circumstance::InWater => self.is_afloat(),
            Circumstance::InBrightLight => light() == Light::Bright,
            Circumstance::InDarkness => light() == Light::Dark,
            Circumstance::InSunlight => {
                is_outdoors
                    && self.map().ceiling.is_none()
                    && self.encounter().lighting.ambient == Light::Bright
                    && light() == Light::Bright
            }
            Circumstance::InDaylight => self.is_in(Circumstance::InSunlight, None) || self.is_in_magical_daylight(),
            Circumstance::LowLight => self.creature().senses.low_light,
            Circumstance::Underground => !is_outdoors,
            Circumstance::Seeing => {
                !self.rules().has_status(self, Status::Blinded) && other.is_none_or(|other| self.sees(other))
            }
            Circumstance::RangedAttacker => {
                let (rules, here) = (self.rules(), self.place());
                let reach = self.weapons().filter_map(|(id, _)| rules.reach(self, id)).map(|it| it.far).max();
                // A reach of 10 ft takes in the second diagonal, which measures 15.
                let farthest = reach.map(|far| if far == Feet(10) { Feet(15) } else { far });
                rules.weapon(self).is_some_and(|held| self.weapon(held).missile.is_some())
                    || other.is_some_and(|it| here.distance(it.place()) > farthest.unwrap_or(Feet::SQUARE))
            }
            Circumstance::ArcaneCaster => {
                self.creature().magic.ability != Ability::Wisdom
                    && self.powers().any(|(_, it)| it.origin == crate::content::Origin::Spell)
            }
            Circumstance::HarmedBySunlight => {
                let in_sunlight =
                    |it: &Proviso| !it.not && it.any.contains(&Criterion::Circumstance(Circumstance::InSunlight));
                self.creature().magic.traits.iter().any(|it| it.spell.during.iter().any(in_sunlight))
            }
            Circumstance::SameType => {
                other.is_some_and(|it| it.creature().creature_type == self.creature().creature_type)
            }
            Circumstance::SameKind => other.is_some_and(|it| it.creature().kind == self.creature().kind),
            Circumstance::FewerHitDice => other.is_some_and(|it| self.creature().hit_dice < it.creature().hit_dice),
            _ => self.rules().is_in(self, circumstance, other),
        }
    }
}
