//! `spells`: what a creature can cast, drink or breathe, and the numbers that go with each.

mod aim;
mod casting;
mod forecast;
mod growth;
mod mending;
mod mid_air;
mod minds;
mod readied;
mod resisting;
mod sheet;
mod workings;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

pub use aim::affected;
pub use casting::{Casts, cast, perform, uses_left};
pub use forecast::forecast;
pub use growth::fit_size;
pub use mending::{VITALITY_PER_WOUND, healing, mend};
pub use mid_air::{OnItself, for_itself};
pub use minds::{charmer, heed_fear, note_threat};
pub use readied::{aimed_at, is_in_range, readiable};
pub use sheet::lines;
pub use workings::hurts;

use super::size::SizeMultiplier;
use super::{effects, scores};
use crate::battle::*;
use crate::content::{Ability, Creature, Origin, Power, Shape, Spell};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Charge {
    #[default]
    Ready,
    /// The wait is rolled when its next turn starts, so that it does not multiply the odds of the attack.
    Spent,
    /// It has to sit out this many more turns.
    Waiting(i32),
}

/// By [`SpellId`]: the uses spent, and the wait for the next. A creature without magic lacks this.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Expended(SmallVec<[(u8, Charge); 2]>);

/// One creature's use of one of its powers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Casting {
    who: CreatureId,
    spell: SpellId,
}

/// A [`Casting`], to read.
#[derive(Clone, Copy)]
struct Caster<'w> {
    fighter: Fighter<'w>,
    power: &'w Power,
    spell: &'w Spell,
}

pub fn equip(entity: &mut EntityWorldMut, creature: &Creature) {
    if !creature.magic.powers.is_empty() {
        entity.insert(Expended(smallvec![Default::default(); creature.magic.powers.len()]));
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Expended>("expended", |it, who| who.could_have_spent(it.0.iter().map(|power| power.0)));
    for install in [casting::plugin, resisting::plugin, workings::plugin, minds::plugin, mid_air::plugin] {
        install(rulebook);
    }
}

/// The uses of each of its powers.
pub fn spent(who: Fighter) -> Vec<u8> {
    who.try_get::<Expended>().iter().flat_map(|powers| &powers.0).map(|(used, _)| *used).collect()
}

pub fn set_spent(mut fight: Lens<Expended>, who: CreatureId, spent: &[u8]) {
    let most: Vec<_> = fight.fighter(who).powers().map(|(_, power)| power.uses.unwrap_or(0)).collect();
    let powers = fight.try_edit::<Expended>(who).into_iter().flat_map(|powers| &mut powers.0);
    powers.zip(spent.iter().zip(most)).for_each(|((used, _), (&spent, most))| *used = spent.min(most));
}

pub fn caster_level(who: Fighter, spell: SpellId) -> i32 {
    Caster::new(who, spell).level()
}

/// Queues what comes between the start of a turn and its first action.
pub fn turn_begins(fight: &Fight, flow: &mut Flow, who: CreatureId) {
    casting::recharge_all(fight, flow, who);
    if !effects::all(fight.fighter(who)).is_empty() {
        flow.then(minds::Compel(who));
    }
}

impl Casting {
    fn read<'a>(self, fight: &'a Fight) -> Caster<'a> {
        Caster::new(fight.fighter(self.who), self.spell)
    }
}

impl<'w> Caster<'w> {
    fn new(fighter: Fighter<'w>, spell: SpellId) -> Self {
        let power = fighter.power(spell);
        Caster { fighter, power, spell: &power.spell }
    }

    fn is_innate(self) -> bool {
        matches!(self.power.origin, Origin::Breath | Origin::Special)
    }

    fn rule(self) -> RuleId {
        match self.power.origin {
            Origin::Spell => "casting",
            Origin::Potion => "potions",
            Origin::Breath | Origin::Special => "special-attacks",
        }
    }

    /// A potion works on whoever drinks it, whatever its spell's shape.
    fn shape(self) -> Shape {
        crate::rules::common::aim::shape(self.power)
    }

    fn level(self) -> i32 {
        let creature = self.fighter.creature();
        self.power.caster_level.unwrap_or(match self.power.origin {
            Origin::Potion => (2 * self.spell.level - 1).max(1),
            _ => creature.magic.caster_level.unwrap_or(creature.hit_dice),
        })
    }

    fn rays(self) -> i32 {
        if self.shape() == Shape::Ray { self.spell.rays.at(self.level()).clamp(1, 20) } else { 1 }
    }

    /// Before anything about the target.
    fn dc(self) -> Terms {
        let (creature, level) = (self.fighter.creature(), self.spell.level);
        let (base, ability) = match (self.power.dc, self.power.origin) {
            (Some(dc), _) => return Terms::of("listed", dc),
            (None, Origin::Potion) => return Terms::of("potion", 10 + level + level / 2),
            (None, Origin::Spell) => (Terms::of("spell level", level), creature.magic.ability),
            (None, Origin::Breath) => (Terms::of("half its Hit Dice", creature.hit_dice / 2), Ability::Constitution),
            (None, Origin::Special) => (Terms::of("half its Hit Dice", creature.hit_dice / 2), creature.magic.ability),
        };
        Terms::of("base", 10).with(&base).and(ability.name(), scores::modifier(self.fighter, ability))
    }

    /// `size-effects`: an amount of damage, healing or Hit Dice, as it is from a source of this size.
    fn sized(self, amount: i32) -> i32 {
        let exempt = self.power.origin == Origin::Potion || self.is_innate() && self.fighter.creature().d20().published;
        if exempt || !self.fighter.options().d20().size_scales_effects {
            return amount;
        }
        self.fighter.get::<SizeMultiplier>().multiply(amount).max(amount.min(1))
    }
}
