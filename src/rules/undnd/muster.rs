//! What is rolled once, as a fight begins: a monster's Hits, and an NPC's weapon mastery.

use bevy::ecs::prelude::*;

use super::actions::Actions;
use super::health::Hits;
use super::weapons::{self, Hands};
use crate::battle::*;
use crate::content::Creature;
use crate::content::undnd::{Mastery, Training};
use crate::dice::Dice;
use crate::rules::common::turns::NextTurn;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Muster;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollFigures;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollHits(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollMastery(CreatureId, WeaponId);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(muster).on(roll_figures).on(roll_hits).on(roll_mastery);
}

fn muster(_: In<Muster>, world: &mut World) -> Flow {
    let everyone: Vec<_> = world.fighters().map(|fighter| fighter.id).collect();
    for &who in &everyone {
        world.edit::<Actions>(who).is_surprised = world.fighter(who).placement().start.surprised;
    }
    world.clock_mut().order = everyone;
    world.then(RollFigures);
    world.then(NextTurn);
    Ok(())
}

/// Hits that the encounter says are partly lost are counted from the average, not rolled.
fn roll_figures(_: In<RollFigures>, world: &mut World) -> Flow {
    let (mut hits, mut masteries) = (Vec::new(), Vec::new());
    for one in world.fighters() {
        let (creature, is_fresh) = (one.creature(), one.placement().start.pools[0].is_none());
        hits.extend((creature.rolled_hits().is_some() && is_fresh).then_some(RollHits(one.id)));
        let rolled = one.weapons().filter(|(_, weapon)| creature.training(weapon) == Training::Rolled);
        masteries.extend(rolled.map(|(weapon, _)| RollMastery(one.id, weapon)));
    }
    let (rule, text) = match (hits.is_empty(), masteries.is_empty()) {
        (true, true) => return Ok(()),
        (true, false) => (weapons::RULE, "Weapon mastery is rolled."),
        (false, true) => ("undnd-wounds", "The monsters' Hits are rolled."),
        (false, false) => ("undnd-wounds", "Hits and weapon mastery are rolled."),
    };
    world.open(rule, Happening::Heading { text });
    hits.into_iter().for_each(|step| world.then(step));
    masteries.into_iter().for_each(|step| world.then(step));
    Ok(())
}

/// An animal companion has no more than half of its berserker's Hits.
fn most_hits(who: Fighter) -> i32 {
    let cast = &who.encounter().creatures;
    who.placement().master(cast).map_or(i32::MAX, |master| cast[master].creature.companion_hits().max(1))
}

/// For those whose Hits are not rolled, and for the odds.
pub fn limit_companions(world: &mut World) {
    let limits: Vec<_> = world.fighters().map(|one| (one.id, most_hits(one))).collect();
    for (who, most) in limits {
        let hits = world.edit::<Hits>(who);
        *hits = Hits { now: hits.now.min(most), max: hits.max.min(most) };
    }
}

fn roll_hits(In(RollHits(who)): In<RollHits>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    let (Some(dice), most) = (fighter.creature().rolled_hits(), most_hits(fighter)) else { return Ok(()) };
    let (rolled, hits) = world.roll(who, "Hits", dice, |total| total.clamp(1, most))?;
    let outcome = if rolled.total() > most { "has half of its berserker's instead" } else { "" };
    world.record("undnd-wounds", Happening::Rolls { who, purpose: "Hits", rolled, outcome });
    *world.edit(who) = Hits { now: hits, max: hits };
    Ok(())
}

fn roll_mastery(In(RollMastery(who, weapon)): In<RollMastery>, world: &mut World) -> Flow {
    let purpose = match weapon.0 {
        0 => "Weapon mastery",
        1 => "Mastery of its second weapon",
        _ => "Mastery of its next weapon",
    };
    let tables = world.fighter(who).creature().undnd().tables.clone();
    let (rolled, mastery) = world.roll(who, purpose, Dice::new(1, 100), |total| tables.rolled_mastery(total))?;
    let outcome = match mastery {
        Mastery::Unskilled => "is unskilled",
        Mastery::Basic => "has basic mastery",
        Mastery::Skilled => "is skilled",
        Mastery::Expert => "is an expert",
        Mastery::Master => "is a master",
        Mastery::GrandMaster => "is a grand master",
    };
    world.record(weapons::RULE, Happening::Rolls { who, purpose, rolled, outcome });
    world.edit::<Hands>(who).masteries[usize::from(weapon.0)] = mastery;
    Ok(())
}

/// With what was rolled for it written on its sheet.
pub fn as_rolled(who: Fighter) -> Creature {
    let mut creature = who.creature().clone();
    creature.undnd_mut().hit_points = Some(who.get::<Hits>().max);
    for (weapon, mastery) in creature.weapons.iter_mut().zip(who.get::<Hands>().masteries) {
        weapon.undnd_mut().mastery = Some(Training::Known(mastery));
    }
    creature
}
