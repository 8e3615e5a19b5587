//! `fifth-spells`: what a creature can cast, drink or breathe, and the numbers that go with each.

use crate::content::{Amount, Scale, Shape};
use crate::rules::fifth::prelude::*;

/// One creature's use of one of its powers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Casting {
    pub who: CreatureId,
    pub spell: SpellId,
    /// The levels by which its slot is above the spell's own.
    pub higher: i32,
}

/// A [`Casting`], to read.
#[derive(Clone, Copy)]
pub struct Caster<'w> {
    pub who: Fighter<'w>,
    pub power: &'w Power,
    pub spell: &'w Spell,
    pub higher: i32,
}

/// A harmful spell of one action, at one creature.
pub fn is_readiable(power: &Power) -> bool {
    let is_aimed = matches!(aim::shape(power), Shape::Touch | Shape::Ray | Shape::Target);
    is_aimed && !power.spell.is_kindly() && !power.spell.fifth().bonus_action
}

/// Whether such a spell would get to `target`, standing `there`.
pub fn reaches(who: Fighter, spell: SpellId, target: CreatureId, there: Footprint) -> bool {
    let aimer = Caster::new(who, spell).aimer();
    let touch = Span::Reach(Reach::natural(scores::natural_reach(who)));
    let span = if aimer.shape == Shape::Touch { touch } else { Span::Range(aimer.range) };
    targeting::line(who, who.footprint(), span, Some(target), there).is_ok()
}

pub fn affected(who: Fighter, action: &Action) -> Affected {
    let Verb::Cast(spell) = action.verb else { return aim::its_target(action) };
    let caster = Caster::new(who, spell);
    caster.aimer().affected(&action.aim, &caster.targets(who.footprint(), &action.aim).unwrap_or_default())
}

/// The reasons for advantage and disadvantage on its attack roll, if it has one.
pub fn remarks(who: Fighter, spell: SpellId, aim: &Aim) -> Vec<&'static str> {
    let caster = Caster::new(who, spell);
    let target = caster.targets(who.footprint(), aim).ok().and_then(|mut targets| targets.pop());
    let roll = target.and_then(|target| caster.attack(who.footprint(), target));
    roll.iter().flat_map(|roll| roll.edge.reasons()).collect()
}

impl Casting {
    pub fn read<'a>(self, fight: &'a Fight) -> Caster<'a> {
        Caster { higher: self.higher, ..Caster::new(fight.fighter(self.who), self.spell) }
    }
}

impl<'w> Caster<'w> {
    /// With the slot that it would use now.
    pub fn new(who: Fighter<'w>, id: SpellId) -> Self {
        let power = who.power(id);
        let higher = slots::slot(who, power).map_or(0, |slot| slot as i32 + 1 - power.spell.level);
        Caster { who, power, spell: &power.spell, higher: if power.spell.fifth().upcasts { higher } else { 0 } }
    }

    pub fn level(self) -> i32 {
        let creature = self.who.creature();
        creature.magic.caster_level.unwrap_or(creature.hit_dice)
    }

    pub fn aimer(self) -> Aimer<'w> {
        let (who, spell, range) = (self.who, self.spell, Feet(self.spell.range.at(self.level()).max(0)));
        Aimer { who, spell, shape: aim::shape(self.power), range, is_harmful: self.is_harmful() }
    }

    pub fn is_harmful(self) -> bool {
        !self.spell.is_kindly()
    }

    pub fn targets(self, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
        Ok(self.aimer().in_order(from, self.aimer().caught(from, aim)?))
    }

    pub fn knack(self) -> Terms {
        scores::ability(self.who.creature(), self.who.creature().magic.ability, true)
    }

    pub fn dc(self) -> Terms {
        self.power.dc.map_or_else(|| Terms::of("base", 8).with(&self.knack()), |dc| Terms::of(self.spell.name, dc))
    }

    pub fn rays(self) -> i32 {
        match self.spell.rays.at(self.level()) {
            rays @ 2.. if self.spell.shape == Shape::Ray => (rays + self.higher).min(20),
            _ => 1,
        }
    }

    /// Its damage or its healing. A cantrip's grows at levels 5, 11 and 17.
    pub fn dice(self) -> Option<Dice> {
        let amount = self.spell.effects.iter().find_map(|effect| match effect.kind {
            EffectKind::Damage(amount, _) | EffectKind::Heal(amount) => Some(amount),
            _ => None,
        })?;
        let is_cantrip = self.spell.level == 0 && self.power.origin == Origin::Spell;
        let more = if is_cantrip { ((self.level() + 1) / 6).min(3) } else { self.higher * i32::from(self.rays() == 1) };
        let times = Scale::fixed(amount.times.at(self.level()).max(1) + more);
        Some(Amount { times, ..amount }.at(self.level()))
    }

    pub fn healing_bonus(self) -> Terms {
        let creature = self.who.creature();
        let adds = self.spell.fifth().adds_modifier && self.power.origin != Origin::Potion;
        if adds { scores::ability(creature, creature.magic.ability, false) } else { Terms::default() }
    }

    /// A harmful ray or touch has an attack roll.
    pub fn attack(self, from: Footprint, target: Target) -> Option<AttackRoll> {
        let Aimer { shape, range, .. } = self.aimer();
        (matches!(shape, Shape::Ray | Shape::Touch) && self.is_harmful()).then(|| {
            let bonus = self.knack().with(&effects::modifiers(self.who, Affects::Attack));
            let range = (shape == Shape::Ray).then_some(range);
            AttackRoll::new(self.who, from, self.who.other(target.who), bonus, range, target.cover)
        })
    }

    pub fn save(self, target: Target) -> Option<Save> {
        let (sheet, source) = (self.spell.fifth(), Some(self.who.id));
        let (ability, cover) = (sheet.save.filter(|_| self.is_harmful())?, target.cover && !sheet.ignores_cover);
        Some(Save { who: target.who, source, ability, dc: self.dc(), cover })
    }
}
