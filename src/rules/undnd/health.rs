//! `undnd-damage` and `undnd-dying`: Hits soak up part of each blow, and Wounds take the rest.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::knockback::Knockback;
use super::{effects, frenzy, saved, totem, wrestling};
use crate::battle::*;
use crate::content::{Creature, CreatureType, Status};
use crate::rules::common::{posture, room};

pub const RULE: RuleId = "undnd-damage";
pub const DYING: RuleId = "undnd-dying";
pub const MORTALLY_WOUNDED: &str = "mortally wounded";
/// A minute.
const ROUNDS_TO_BLEED: u8 = 6;

/// Fatigue, wiles and scrapes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hits {
    pub now: i32,
    pub max: i32,
}

/// Real injury. The most that it can take goes with the shape that it is in.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wounds {
    pub lost: i32,
    /// The turns until it next loses a Hit, while it is mortally wounded and untreated.
    pub bleeds_in: Option<u8>,
    /// Medical skill has done what it can since it was last hurt.
    pub is_tended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Manner {
    Blow,
    /// With the most of it that may reach Wounds.
    Nonlethal(i32),
    /// Poison, a fall or a collision.
    Direct,
}

/// Damage that has got past any armor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    pub damage: i32,
    pub manner: Manner,
    /// The centre of what it would be knocked away from.
    pub from: Option<(i32, i32)>,
}

/// At the start of each of its turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bleeds(pub CreatureId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Hits>("hits", |it, _| it.max > 0)
        .track_if::<Wounds>("wounds", |it, _| it.bleeds_in != Some(0))
        .on(harm)
        .on(bleeds);
}

pub fn equip(entity: &mut EntityWorldMut, creature: &Creature) {
    let hits = creature.usual_hits();
    entity.insert((Hits { now: hits, max: hits }, Wounds::default()));
}

pub fn pools(who: Fighter) -> [Pool; 2] {
    let (hits, most) = (who.get::<Hits>(), totem::body(who).wounds());
    [
        Pool { name: "Hits", now: hits.now, max: hits.max },
        Pool { name: "Wounds", now: (most - who.get::<Wounds>().lost).max(0), max: most },
    ]
}

pub fn left(who: Fighter) -> [i32; 2] {
    pools(who).map(|pool| pool.now)
}

fn is_living(who: Fighter) -> bool {
    !matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct)
}

fn absorbs_a_tenth(who: Fighter, manner: Manner) -> bool {
    manner == Manner::Direct || effects::is_helpless(who)
}

/// What each pool loses.
fn split(who: Fighter, damage: i32, manner: Manner) -> [i32; 2] {
    let [hits, wounds] = left(who);
    let share = if absorbs_a_tenth(who, manner) { 10 } else { 2 };
    let absorbed = damage.min((hits + share - 1) / share);
    let open = match manner {
        Manner::Nonlethal(most) => most.min(wounds - 1).max(0),
        _ => wounds,
    };
    let wounding = (damage - absorbed).min(open);
    [(damage - wounding).min(hits), wounding]
}

fn harm(In(Harm { who, damage, manner, from }): In<Harm>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    if fighter.life() == Life::Dead {
        return Ok(());
    }
    let (lost, is_open) = (split(fighter, damage, manner), absorbs_a_tenth(fighter, manner));
    if is_open && damage > 0 {
        let text = "Its Hits absorb only a tenth of their number";
        world.record(RULE, Happening::Detail { who, text, rolled: None, terms: Terms::default() });
    }
    lose(world, who, lost, RULE);
    if damage > 0 {
        world.clock_mut().note_harm();
        effects::end(world, who, &[Status::Asleep]);
        from.into_iter().for_each(|from| world.then(Knockback { who, damage, from }));
    }
    if lost[1] > 0 {
        frenzy::feel_wound(world, who);
    }
    Ok(())
}

fn lose(world: &mut World, who: CreatureId, lost: [i32; 2], rule: RuleId) {
    let before = left(world.fighter(who));
    world.edit::<Hits>(who).now -= lost[0];
    let wounds = world.edit::<Wounds>(who);
    wounds.lost += lost[1];
    wounds.is_tended &= lost == [0, 0];
    let left = left(world.fighter(who));
    world.record(rule, Happening::Harmed { who, lost, left });
    settle(world, who, before[1], lost != [0, 0]);
}

/// No more than each pool lacks. Any healing is treatment enough to stop the bleeding.
pub fn regain(world: &mut World, who: CreatureId, gained: [i32; 2], rule: RuleId) {
    let [_, before] = pools(world.fighter(who));
    world.edit::<Hits>(who).now += gained[0];
    if gained[1] > 0 {
        world.edit::<Wounds>(who).lost = before.max - before.now - gained[1];
    }
    let left = left(world.fighter(who));
    world.record(rule, Happening::Healed { who, gained, left });
    if world.edit::<Wounds>(who).bleeds_in.take().is_some() && left[1] == 0 {
        world.record(DYING, Happening::Note { who, text: "stops bleeding" });
    }
    settle(world, who, before.now, false);
}

/// What its pools make of it, and the word for that.
pub fn state(who: Fighter) -> (Life, &'static str) {
    match left(who) {
        [0, 0] => (Life::Dead, if is_living(who) { "dead" } else { "destroyed" }),
        [0, _] => (Life::Unconscious, if is_living(who) { "unconscious" } else { "inert" }),
        _ => (Life::Active, "conscious"),
    }
}

/// Call when a pool has changed. A fresh hurt undoes the treatment of a mortal wound.
pub fn settle(world: &mut World, who: CreatureId, wounds_before: i32, is_hurt: bool) {
    let fighter = world.fighter(who);
    let ((life, word), is_mortal, can_bleed) = (state(fighter), left(fighter)[1] == 0, is_living(fighter));
    let bleeding = &mut world.edit::<Wounds>(who).bleeds_in;
    if !is_mortal || life == Life::Dead {
        *bleeding = None;
    } else if can_bleed && (is_hurt || wounds_before > 0) {
        bleeding.get_or_insert(ROUNDS_TO_BLEED);
    }
    if life != Life::Dead && is_mortal != (wounds_before == 0) {
        world.record(DYING, Happening::Condition { who, word: MORTALLY_WOUNDED, on: is_mortal });
    }
    if std::mem::replace(world.edit(who), life) == life {
        return;
    }
    world.record(DYING, Happening::Life { who, life, word });
    if life == Life::Active {
        room::make_room(world, who, None, DYING);
    } else {
        posture::set(world, who, Posture::Prone, DYING);
        *world.edit(who) = frenzy::Frenzy::default();
        *world.edit(who) = saved::SavedAction::default();
    }
    wrestling::loosen(world);
}

fn bleeds(In(Bleeds(who)): In<Bleeds>, world: &mut World) -> Flow {
    let Some(turns) = &mut world.edit::<Wounds>(who).bleeds_in else { return Ok(()) };
    *turns -= 1;
    if *turns == 0 {
        *turns = ROUNDS_TO_BLEED;
        bleed(world, who, 1);
    }
    Ok(())
}

pub fn bleed(world: &mut World, who: CreatureId, minutes: i32) {
    world.open(DYING, Happening::Note { who, text: "bleeds" });
    lose(world, who, [minutes.min(left(world.fighter(who))[0]), 0], DYING);
}

/// Hits that are lost with no hurt, so that no wound opens.
pub fn tire(world: &mut World, who: CreatureId, hits: i32, rule: RuleId) {
    world.edit::<Hits>(who).now -= hits;
    world.record(rule, Happening::Harmed { who, lost: [hits, 0], left: left(world.fighter(who)) });
}

pub fn set_pool(world: &mut World, who: CreatureId, pool: usize, now: i32) {
    let before = pools(world.fighter(who))[pool];
    let mut change = [0; 2];
    change[pool] = (now.clamp(0, before.max) - before.now).abs();
    match now.clamp(0, before.max) - before.now {
        ..0 => lose(world, who, change, RULE),
        0 => {}
        1.. => regain(world, who, change, super::healing::RULE),
    }
}
