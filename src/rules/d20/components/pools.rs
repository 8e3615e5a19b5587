//! Vitality, wounds and consciousness.

use crate::content::Subtype;
use crate::rules::d20::prelude::*;

/// Luck, skill and stamina. A creature that cannot feel pain has none.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vitality {
    pub now: i32,
    pub max: i32,
}

/// The body itself. A creature that is not alive in the first place has none, unless it is a construct.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wounds {
    pub now: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dying {
    /// Its one chance to stabilize is still to come.
    Begun,
    Bleeding,
}

/// From the lightest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Faint {
    /// It misses this many more turns.
    Rounds(u8),
    /// Until any healing, or vitality 0.
    UntilHealed,
    /// Until vitality 0.
    Deep,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Consciousness {
    pub dying: Option<Dying>,
    pub faint: Option<Faint>,
}

/// All that changes when a creature goes down or comes to.
pub type Collapse = (Consciousness, Doing, Life, Position, Posture, ReadiedAction);

/// All that a change to the pools can change.
pub type Injury = (Collapse, Vitality, Wounds);

fn with_size(mut terms: Terms, creature: &Creature) -> Terms {
    let base = terms.total();
    terms.add("size", SizeMultiplier::of(creature.size).multiply(base).max(1) - base);
    terms
}

fn hit_points(creature: &Creature) -> Terms {
    let listed = Terms::of("hit points", creature.d20().hit_points);
    if creature.d20().published {
        return listed;
    }
    with_size(listed.and("Toughness", 3 * creature.times_taken(&Feat::Toughness)), creature)
}

/// Full vitality and full wounds, where it has them.
pub fn full(creature: &Creature) -> Pools<Option<Terms>> {
    let construct = creature.creature_type == CreatureType::Construct;
    let feels = !construct && creature.abilities[Ability::Wisdom as usize].is_some();
    let hardy = 2 * creature.times_taken(&Feat::Hardy);
    let body = creature.abilities[Ability::Constitution as usize]
        .filter(|_| !(construct || feels && creature.subtypes.contains(&Subtype::Swarm)))
        .map(|constitution| with_size(Terms::of("Constitution", constitution).and("Hardy", hardy), creature));
    let listed = || Some(hit_points(creature));
    if feels { Pools::new(listed(), body) } else { Pools::new(None, body.or_else(listed)) }
}

pub fn of(who: Fighter) -> Pools<Option<Pool>> {
    Pools::new(
        who.try_get().map(|&Vitality { now, max }| Pool { name: "Vitality", now, max }),
        who.try_get().map(|&Wounds { now, max }| Pool { name: "Wounds", now, max }),
    )
}

/// Whether it bleeds, faints and has vitals to hit: neither a construct nor undead.
pub fn is_living(who: Fighter) -> bool {
    let creature = who.creature();
    creature.creature_type != CreatureType::Construct && creature.abilities[Ability::Constitution as usize].is_some()
}

/// Under `overflow`, running out of vitality tires a creature.
pub fn is_spent(who: Fighter) -> bool {
    who.options().d20().health == Health::Overflow
        && who.try_get::<Vitality>().is_some_and(|vitality| vitality.now <= 0)
        && is_living(who)
}

pub fn is_disabled(who: Fighter) -> bool {
    who.try_get::<Wounds>().is_some_and(|wounds| {
        wounds.now == 0 || wounds.now < 0 && who.is_active() && who.creature().has(&Feat::Diehard)
    }) && is_living(who)
        && !who.has_quality(Quality::Ferocity)
}

pub fn regenerates(who: Fighter) -> bool {
    who.creature().d20().specials.regeneration.is_some() && is_living(who)
}
