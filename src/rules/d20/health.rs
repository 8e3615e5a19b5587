//! `pools`, `overflow`, `separate`, `massive-damage`, `no-wisdom`, `no-constitution` and `stock-monsters`.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::concentration::Concentrate;
use super::dying::Collapse;
use super::effects::{Affliction, Change};
use super::knockback::Knockback;
use super::pain::{Pain, Stun};
use super::size::SizeMultiplier;
use super::{dying, effects, regeneration, scores};
use crate::battle::*;
use crate::content::{Ability, Creature, CreatureType, Feat, Health, Status};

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

/// Damage from one source, after any reduction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    /// Ordinary damage.
    pub vitality: i32,
    /// A critical hit's damage.
    pub wounds: i32,
    /// How much of it all is of a kind that gets past the creature's regeneration.
    pub searing: i32,
    pub nonlethal: bool,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// An attack or an effect, with the centre that it pushes away from.
    Blow(Option<(i32, i32)>),
    /// A fall or a collision, which forces neither Concentration nor knockback.
    Impact,
}

impl Harm {
    pub fn blow(who: CreatureId, damage: i32, from: Option<(i32, i32)>) -> Self {
        Harm { who, vitality: damage, wounds: 0, searing: 0, nonlethal: false, source: Source::Blow(from) }
    }
}

/// All that a change to the pools can change.
pub type Injury = (Collapse, Vitality, Wounds);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Vitality>("vitality", |it, _| it.max >= 0)
        .track_if::<Wounds>("wounds", |it, _| it.max > 0)
        .on(harm)
        .on(set_pool)
        .on(inflict);
}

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
pub fn full_pools(creature: &Creature) -> [Option<Terms>; 2] {
    let construct = creature.creature_type == CreatureType::Construct;
    let feels = !construct && creature.abilities[Ability::Wisdom as usize].is_some();
    let body = creature.abilities[Ability::Constitution as usize].filter(|_| !construct).map(|constitution| {
        with_size(
            Terms::of("Constitution", constitution).and("Hardy", 2 * creature.times_taken(&Feat::Hardy)),
            creature,
        )
    });
    if feels { [Some(hit_points(creature)), body] } else { [None, body.or_else(|| Some(hit_points(creature)))] }
}

pub fn equip(entity: &mut EntityWorldMut, creature: &Creature) {
    let [vitality, wounds] = full_pools(creature).map(|terms| terms.map(|terms| terms.total()));
    if let Some(max) = vitality {
        entity.insert(Vitality { now: max, max });
    }
    if let Some(max) = wounds {
        entity.insert(Wounds { now: max, max });
    }
}

pub fn pools(who: Fighter) -> [Option<Pool>; 2] {
    [
        who.try_get().map(|&Vitality { now, max }| Pool { name: "Vitality", now, max }),
        who.try_get().map(|&Wounds { now, max }| Pool { name: "Wounds", now, max }),
    ]
}

/// Whether it bleeds, faints and has vitals to hit: neither a construct nor undead.
pub fn is_living(who: Fighter) -> bool {
    let creature = who.creature();
    creature.creature_type != CreatureType::Construct && creature.abilities[Ability::Constitution as usize].is_some()
}

pub fn is_fatigued(who: Fighter) -> bool {
    let spent = || who.try_get::<Vitality>().is_some_and(|vitality| vitality.now <= 0) && is_living(who);
    who.options().d20().health == Health::Overflow && spent() || effects::has(who, Status::Fatigued)
}

pub fn is_disabled(who: Fighter) -> bool {
    if who.try_get::<Wounds>().is_none_or(|wounds| wounds.now != 0) {
        return false;
    }
    is_living(who)
}

/// What harm takes from vitality and from wounds, and how many of those wounds are for massive damage.
pub fn losses(who: Fighter, ordinary: i32, critical: i32) -> ([i32; 2], i32) {
    let Some(vitality) = who.try_get::<Vitality>() else { return ([0, ordinary + critical], 0) };
    if who.try_get::<Wounds>().is_none() {
        return ([(ordinary + critical).min(vitality.now), 0], 0);
    }
    let (absorbed, mirror) = match who.options().d20().health {
        Health::Overflow => (ordinary.min(vitality.now.max(0)), 0),
        Health::Separate => (ordinary, critical),
    };
    let massive = absorbed / 10;
    ([absorbed + mirror, critical + (ordinary - absorbed) + massive], massive)
}

fn harm(
    In(Harm { who, vitality, wounds, searing, nonlethal, source }): In<Harm>,
    mut fight: FightMut<(Affliction, Clock)>,
    mut flow: Flow,
) {
    let fighter = fight.fighter(who);
    let damage = vitality + wounds;
    if damage == 0 || fighter.life() == Life::Dead {
        return;
    }
    if nonlethal && (!is_living(fighter) || fighter.try_get::<Vitality>().is_none()) {
        flow.note("nonlethal", who, "does not feel a nonlethal blow");
        return;
    }
    super::cliffs::when_hurt(&fight, &mut flow, who);
    let fighter = fight.fighter(who);
    let (health, regenerates) = (fighter.options().d20().health, regeneration::regenerates(fighter));
    let stamina = fighter.try_get::<Vitality>().map_or(0, |vitality| vitality.now);
    let (lethal, massive) = losses(fighter, vitality, wounds);
    let (lost, rule) = match (pools(fighter), health) {
        ([None, _], _) => (lethal, "no-wisdom"),
        ([_, None], _) => (lethal, "no-constitution"),
        (_, Health::Overflow) if nonlethal && !regenerates => ([damage.min(stamina), 0], "nonlethal"),
        _ if nonlethal => ([damage, 0], "nonlethal"),
        _ if regenerates && searing < damage => {
            let ([spent, wounded], _) = losses(fighter, searing, 0);
            ([spent + damage - searing, wounded], "regeneration")
        }
        _ if massive > 0 => (lethal, "massive-damage"),
        (_, Health::Overflow) => (lethal, "overflow"),
        (_, Health::Separate) => (lethal, "separate"),
    };
    let stuns = fighter.options().d20().wound_stun && lost[1] > 0;
    lose(fight.lens(), &mut flow, who, lost, rule);
    fight.clock_mut().note_harm();
    effects::remove(fight.lens(), &mut flow, who, |effect| effect.change == Change::Status(Status::Asleep));

    // Under `overflow` nonlethal damage past vitality 0 is not kept, but it still hurts.
    if let deficit @ 1.. = if nonlethal { damage } else { lost[0] } - stamina {
        flow.then(Pain { who, deficit });
    }
    if stuns {
        flow.then(Stun { who, wounds: lost[1] });
    }
    if let Source::Blow(from) = source {
        flow.then(Concentrate { who, damage });
        // A regenerating creature is knocked about by the wounds that it would have taken.
        if lethal[1] > 0 && !nonlethal {
            flow.then(Knockback { who, wounds: lethal[1], from });
        }
    }
}

/// Moves both pools, and their maximums, after a change to Constitution.
pub fn follow_constitution(
    mut fight: Lens<Injury>,
    flow: &mut Flow,
    who: CreatureId,
    before: Option<i32>,
    rule: RuleId,
) {
    let fighter = fight.fighter(who);
    let scores = before.zip(scores::score(fighter, Ability::Constitution));
    let Some((before, now)) = scores.filter(|(before, now)| before != now && fighter.life() != Life::Dead) else {
        return;
    };
    let (creature, multiplier) = (fighter.creature(), SizeMultiplier::of(fighter.creature().size));
    let hit_points = |score: i32| match creature.hit_dice * (score / 2) {
        listed if creature.d20().published => listed,
        rolled => multiplier.multiply(rolled),
    };
    let mut by = [hit_points(now) - hit_points(before), multiplier.multiply(now) - multiplier.multiply(before)];
    let overflows = fighter.options().d20().health == Health::Overflow;
    if let Some(vitality) = fight.try_edit::<Vitality>(who) {
        vitality.max += by[0];
        by[0] = if overflows { by[0].max(-vitality.now.max(0)) } else { by[0] };
    }
    if let Some(wounds) = fight.try_edit::<Wounds>(who) {
        wounds.max += by[1];
    }
    let event = |left| match now > before {
        true => Happening::Healed { who, gained: by, left },
        false => Happening::Harmed { who, lost: by.map(i32::abs), left },
    };
    change(fight.lens(), flow, who, by, rule, event);
}

/// Takes from the pools with no check of any kind, and settles what state that leaves the creature in.
pub fn lose(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, lost: [i32; 2], rule: RuleId) {
    change(fight.lens(), flow, who, lost.map(|lost| -lost), rule, |left| Happening::Harmed { who, lost, left });
}

/// Adds to the pools, as far as they have room.
pub fn gain(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, amounts: [i32; 2], rule: RuleId) {
    let pools = pools(fight.fighter(who));
    let gained = [0, 1].map(|pool| pools[pool].map_or(0, |Pool { now, max, .. }| amounts[pool].min(max - now)));
    change(fight.lens(), flow, who, gained, rule, |left| Happening::Healed { who, gained, left });
}

fn change(
    mut fight: Lens<Injury>,
    flow: &mut Flow,
    who: CreatureId,
    by: [i32; 2],
    rule: RuleId,
    event: impl FnOnce([i32; 2]) -> Happening,
) {
    let states = |who: Fighter| [("fatigued", is_fatigued(who)), ("disabled", is_disabled(who))];
    let before = states(fight.fighter(who));
    let mut left = [0; 2];
    if let Some(vitality) = fight.try_edit::<Vitality>(who) {
        vitality.now += by[0];
        left[0] = vitality.now;
    }
    if let Some(wounds) = fight.try_edit::<Wounds>(who) {
        wounds.now += by[1];
        left[1] = wounds.now;
    }
    flow.record(rule, event(left));
    dying::after_change(fight.lens(), flow, who, by[1] < 0);

    let fighter = fight.fighter(who);
    if fighter.life() == Life::Active {
        let after = states(fighter);
        for ((word, on), _) in after.into_iter().zip(before).filter(|(after, before)| after != before) {
            flow.record("overflow", Happening::Condition { who, word, on });
        }
    }
}

fn set_pool(In(SetPool { who, pool, now }): In<SetPool>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let Some(before) = pools(fighter).get(pool).copied().flatten() else { return };
    let goes_negative = is_living(fighter) && (pool == 1 || fighter.options().d20().health == Health::Separate);
    let now = now.clamp(if goes_negative { -9999 } else { 0 }, before.max);
    let mut amounts = [0; 2];
    amounts[pool] = (now - before.now).abs();
    match now.cmp(&before.now) {
        std::cmp::Ordering::Less => lose(fight.lens(), &mut flow, who, amounts, "pools"),
        std::cmp::Ordering::Greater => gain(fight.lens(), &mut flow, who, amounts, "pools"),
        std::cmp::Ordering::Equal => {}
    }
}

fn inflict(In(Inflict { source, target, damage }): In<Inflict>, fight: Fight, mut flow: Flow) {
    let from = Some(fight.fighter(source).footprint().centre());
    flow.then(Harm { wounds: damage, ..Harm::blow(target, 0, from) });
}
