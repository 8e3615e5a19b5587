//! `sunder`, `limbs` and `heads`: a blow at the weapon in a creature's hand, at a tentacle, or at one of a hydra's heads.

use bevy::ecs::prelude::Commands;

use crate::rules::common::log::tells;
use crate::rules::d20::prelude::*;

/// The fire or acid that sears one stump.
const SEARING: i32 = 5;

/// The damage that each of its weapons has taken. Only a creature that has had one struck has this.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Notches([i32; Creature::MAX_WEAPONS]);

/// The contest is won, and the damage is due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hews(Attempt);

/// The weapon that took a head off has this much energy for the stump.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Scorches(Attempt, Dice, DamageType);

/// It has taken this much of the energy that sears its stumps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sears(pub CreatureId, pub i32);

/// The first has dealt so much to the weapon that the second holds, past its hardness.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Notch(pub CreatureId, pub CreatureId, pub i32);

/// One of its limbs of this kind has taken so much.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Severs(CreatureId, WeaponId, i32);

/// Its turn has started.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regrows(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Notches>("notches").on(hews).on(notch).on(severs).on(scorches).on(sears).on(regrows);
}

/// What its resistances leave of this much energy.
fn taken(hydra: Fighter, energy: DamageType, damage: i32) -> i32 {
    resistance::soak(&mut Terms::default(), hydra, None, energy, DamageKinds::MAGIC, damage).left
}

/// Acid and fire, and for one that is proof against fire, cold.
pub fn is_searing(hydra: Fighter, energy: DamageType) -> bool {
    let is_fireproof = || taken(hydra, DamageType::Fire, 100) == 0;
    hydra.creature().heads.is_some()
        && (matches!(energy, DamageType::Acid | DamageType::Fire) || energy == DamageType::Cold && is_fireproof())
}

/// What its weapon adds to a blow that would sear the target.
fn flames(who: Fighter, weapon: WeaponId, target: Fighter) -> Vec<(Dice, DamageType)> {
    riders::energies(who, weapon, target).filter(|it| is_searing(target, it.1)).collect()
}

/// Whether it or a friend could sear a stump of the target's.
pub fn has_fire(who: Fighter, weapon: WeaponId, target: Fighter) -> bool {
    let burns = |it: &SpellEffect| matches!(it.kind, EffectKind::Damage(_, Some(kind)) if is_searing(target, kind));
    let casts = |one: Fighter| one.powers_left().any(|(_, power)| power.spell.effects.iter().any(burns));
    !flames(who, weapon, target).is_empty() || who.allies().any(casts)
}

pub fn is_trained(who: Fighter) -> bool {
    who.creature().has(&Feat::ImprovedSunder)
}

fn head_points(hydra: Fighter) -> i32 {
    let all = pools::of(hydra).into_iter().flatten().next().map_or(0, |pool| pool.max);
    (all / i32::from(hydra.creature().heads.unwrap_or(1).max(1))).max(1)
}

/// Its hardness and its hit points. A blade is whatever threatens on less than 20.
fn sturdiness(owner: Fighter, weapon: &Weapon) -> (i32, i32) {
    let (hardness, points) = match (weapon.missile, weapon.grip) {
        (Some(_), _) => (5, 5),
        (_, grip) => {
            let points = if grip == Grip::TwoHanded { 10 } else { 5 - 3 * i32::from(grip == Grip::Light) };
            (if weapon.d20().threat < 20 { 10 } else { 5 }, points)
        }
    };
    let points = SizeMultiplier::of(owner.size()).multiply(points).max(1);
    (hardness + 2 * weapon.enhancement, points + 10 * weapon.enhancement)
}

fn notched(who: Fighter, id: WeaponId) -> i32 {
    who.try_get::<Notches>().and_then(|it| it.0.get(usize::from(id.0)).copied()).unwrap_or(0).max(0)
}

/// How many it has of a natural weapon, less any that have been severed.
pub fn limbs(who: Fighter, id: WeaponId) -> u8 {
    let weapon = who.weapon(id);
    weapon.d20().limb.map_or(weapon.count, |points| (i32::from(weapon.count) - notched(who, id) / points).max(0) as u8)
}

/// Somebody that it holds with a limb which can be severed, and that limb.
pub fn captive(who: Fighter) -> Option<(CreatureId, WeaponId)> {
    clinch::all(who).find_map(|hold| Some((hold.other, hold.grip.filter(|&id| who.weapon(id).d20().limb.is_some())?)))
}

/// The one that is struck at: one that holds somebody, or else the first.
pub fn limb(who: Fighter) -> Option<WeaponId> {
    let mut left = who.weapons().filter(|&(id, it)| it.d20().limb.is_some() && limbs(who, id) > 0);
    captive(who).map(|it| it.1).or(left.next().map(|it| it.0))
}

/// The weapon that is struck at, which for a hydra is its bite.
fn mark(target: Fighter) -> Option<WeaponId> {
    match target.heads() {
        Some(heads) => (heads > 0).then_some(WeaponId::MAIN),
        None => limb(target).or(disarm::loose(target).filter(|&id| !target.weapon(id).handling.unarmed)),
    }
}

fn bonus(who: Fighter, swing: Swing) -> Terms {
    let weapon = who.weapon(swing.weapon);
    let size = if gear::is_natural(weapon) { 0 } else { 4 * weapon.relative_size() };
    weapons::attack_bonus(who, swing).and("bulk", contest::bulk(who)).and("weapon size", size)
}

pub fn contest(who: Fighter, swing: Swing, target: Fighter) -> Result<Contest, Refusal> {
    let held = mark(target).ok_or(Refusal("The target has nothing to strike at."))?;
    let (kinds, is_a_head) = (who.weapon(swing.weapon).kinds, target.heads().is_some());
    let cuts = kinds.contains(DamageKinds::SLASHING);
    require(cuts || !is_a_head, "Only a slashing weapon can sever a head.")?;
    require(cuts || kinds.contains(DamageKinds::BLUDGEONING), "That takes a slashing or bludgeoning weapon.")?;
    let mut own = bonus(who, swing);
    own.add_if(is_trained(who), "Improved Sunder", 4);
    Ok(Contest { who: who.id, name: "Sunder", bonus: own, against: bonus(target, Swing::single(target, held)) })
}

/// What is added to the dice of a blow, and how many points the head or the weapon has left.
fn toughness(who: Fighter, swing: Swing, target: Fighter) -> Option<(Terms, i32)> {
    let (held, terms) = (mark(target)?, weapons::damage_bonus(who, swing));
    let flesh = match target.heads() {
        Some(_) => Some(head_points(target) - target.try_get::<Heads>()?.hurt),
        None => target.weapon(held).d20().limb.map(|points| points - notched(target, held) % points),
    };
    if let Some(left) = flesh {
        return Some((terms.with(&armor::against(target, who, swing.weapon, false).terms), left));
    }
    let (hardness, points) = sturdiness(target, target.weapon(held));

    Some((terms.and("hardness", -hardness), points - notched(target, held)))
}

/// In hundredths: the points that a blow deals to a head, or the share of a weapon that it destroys.
pub fn mean(who: Fighter, swing: Swing, target: Fighter) -> i32 {
    let Some((terms, left)) = toughness(who, swing, target) else { return 0 };
    let dealt = (who.weapon(swing.weapon).damage.mean() + 100 * terms.total()).clamp(0, 100 * left.max(1));
    if target.heads().is_some() { dealt } else { dealt / left.max(1) }
}

pub fn resolve(who: Fighter, flow: &mut Flow, attempt: Attempt) -> Asked {
    let Ok(contest) = contest(who, attempt.swing, who.other(attempt.target)) else { return Ok(()) };
    if contest.roll(flow, "sunder", ["strikes it", "is turned aside"])? {
        flow.then(Hews(attempt));
    }
    Ok(())
}

fn hews(In(Hews(attempt)): In<Hews>, mut fight: FightMut<(Clock, Heads)>, mut flow: Flow) -> Asked {
    let Attempt { who, target, swing, .. } = attempt;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let Some((terms, left)) = toughness(fighter, swing, victim) else { return Ok(()) };
    let wrecks = victim.heads().is_none() && limb(victim).is_none() && fighter.has_quality(Quality::Wrecks);
    let again = |roll: i32| if wrecks { roll + weapons::damage_bonus(fighter, swing).total() } else { 0 };
    let dealt = |roll: i32| (roll + again(roll) + terms.total()).clamp(0, left.max(1));
    let (rolled, damage) = flow.roll(who, "Damage", fighter.weapon(swing.weapon).damage, dealt)?;
    let terms = terms.and("doubled", again(rolled.total()));
    flow.record("sunder", Happening::Detail { who, text: "Damage", rolled: Some(rolled), terms });
    match (victim.heads().is_some(), damage >= left) {
        (true, true) => {
            let (rolled, rounds) = flow.roll(target, "Regrowth", Dice::new(1, 4), |total| total as u32)?;
            flow.open("heads", Happening::Note { who: target, text: "loses a head" });
            flow.record("heads", Happening::Rolls { who: target, purpose: "Rounds to grow back", rolled, outcome: "" });
            flow.then(Harm { source: Source::Impact, ..Harm::blow(target, head_points(victim) / 2, None) });
            flames(fighter, swing.weapon, victim).into_iter().for_each(|it| flow.then(Scorches(attempt, it.0, it.1)));
            let due = fight.clock().round + rounds;
            let heads = fight.edit::<Heads>(target);
            (heads.now, heads.hurt) = (heads.now - 1, 0);
            heads.stumps.push(due);
        }
        (true, false) => {
            flow.record("heads", tells(target, "has a head cut for {n}", damage));
            fight.edit::<Heads>(target).hurt += damage;
        }
        (false, _) if let Some(limb) = limb(victim) => flow.then(Severs(target, limb, damage)),
        (false, _) => flow.then(Notch(who, target, damage)),
    }
    if damage > 0 {
        fight.clock_mut().note_harm();
    }
    Ok(())
}

fn notch(
    In(Notch(who, target, damage)): In<Notch>,
    mut fight: FightMut<Hands>,
    mut commands: Commands,
    mut flow: Flow,
) {
    let victim = fight.fighter(target);
    let Some(held) = victim.get::<Wielding>().weapon else { return };
    let mut notches = victim.try_get::<Notches>().cloned().unwrap_or_default();
    let Some(taken) = notches.0.get_mut(usize::from(held.0)) else { return };
    *taken += damage;
    if *taken < sturdiness(victim, victim.weapon(held)).1 {
        flow.record("sunder", tells(target, "has its weapon damaged by {n}", damage));
        commands.entity(victim.entity()).insert(notches);
        return;
    }
    flow.open("sunder", Happening::Note { who: target, text: "has its weapon broken" });
    let broken = Effect::lasting("sunder", "sunder", who, Change::Corroded(Some(held), effects::RUINED));
    flow.then(conditions::Lay(target, broken));
    fight.edit::<Wielding>(target).weapon = None;
    fight.edit::<Actions>(target).swings.retain(|swing| swing.weapon != held);
}

fn severs(
    In(Severs(who, id, damage)): In<Severs>,
    mut fight: FightMut<Clinch>,
    mut commands: Commands,
    mut flow: Flow,
) {
    let victim = fight.fighter(who);
    let (points, before) = (victim.weapon(id).d20().limb.unwrap_or(1), notched(victim, id));
    let mut notches = victim.try_get::<Notches>().cloned().unwrap_or_default();
    notches.0[usize::from(id.0)] = before + damage;
    commands.entity(victim.entity()).insert(notches);
    if before % points + damage < points {
        flow.record("limbs", tells(who, "has a limb cut for {n}", damage));
        return;
    }
    flow.open("limbs", Happening::Note { who, text: "loses a limb" });
    flow.then(Harm { source: Source::Impact, ..Harm::blow(who, points / 2, None) });
    if let Some((held, _)) = captive(victim) {
        clinch::part(fight.lens(), &mut flow, who, held);
    }
}

fn scorches(
    In(Scorches(Attempt { who, target, .. }, dice, energy)): In<Scorches>,
    fight: Fight,
    mut flow: Flow,
) -> Asked {
    let net = |roll| taken(fight.fighter(target), energy, roll);
    let (rolled, damage) = flow.roll(who, "Energy damage", dice, net)?;
    flow.record("heads", Happening::Rolls { who, purpose: "Damage to the stump", rolled, outcome: "" });
    flow.then(Sears(target, damage));
    Ok(())
}

fn sears(In(Sears(who, damage)): In<Sears>, mut fight: FightMut<(Affliction, Heads)>, mut flow: Flow) {
    let Some(heads) = fight.try_edit::<Heads>(who).filter(|heads| !heads.stumps.is_empty()) else { return };
    let burnt = heads.burnt + damage.max(0);
    // Those that are nearest to growing back come first.
    heads.stumps.sort_unstable();
    let seared = heads.stumps.drain(..heads.stumps.len().min((burnt / SEARING) as usize)).count() as i32;
    heads.burnt = if heads.stumps.is_empty() { 0 } else { burnt % SEARING };
    let is_done_for = heads.now == 0 && heads.stumps.is_empty();
    if seared > 0 {
        flow.open(
            "heads",
            tells(who, if seared == 1 { "has a stump seared" } else { "has {n} stumps seared" }, seared),
        );
    }
    if is_done_for && fight.fighter(who).life() != Life::Dead {
        injury::slay(fight.lens(), &mut flow, who, "heads");
    }
}

fn regrows(In(Regrows(who)): In<Regrows>, mut fight: FightMut<Heads>, mut flow: Flow) {
    let (round, most) = (fight.clock().round, fight.fighter(who).creature().heads.unwrap_or(0).saturating_mul(2));
    let Some(heads) = fight.try_edit::<Heads>(who) else { return };
    let (before, stumps) = (heads.now, heads.stumps.len());
    heads.stumps.retain(|due| *due > round);
    heads.now = (usize::from(before) + 2 * (stumps - heads.stumps.len())).min(most.max(before).into()) as u8;
    if heads.now > before {
        flow.record("heads", tells(who, "grows new heads, and has {n}", heads.now.into()));
    }
}
