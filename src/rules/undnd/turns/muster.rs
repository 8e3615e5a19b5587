//! What is rolled once, as a creature joins a fight: a monster's Hits, and an NPC's weapon mastery.

use crate::content::undnd::{Mastery, Training};
use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Muster;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollFigures(Vec<CreatureId>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollHits(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RollMastery(CreatureId, WeaponId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(muster).on(roll_figures).on(roll_hits).on(roll_mastery).on(open).on(joined);
}

fn open(_: In<Open>, mut fight: FightMut<Hits>, mut flow: Flow) {
    fight.ids().into_iter().for_each(|who| limit_companion(fight.lens(), who));
    flow.then(Muster);
}

fn joined(In(Joined(who)): In<Joined>, mut fight: FightMut<Hits>, mut flow: Flow) {
    limit_companion(fight.lens(), who);
    flow.then(RollFigures(vec![who]));
}

fn muster(_: In<Muster>, mut fight: FightMut<(Actions, Clock)>, mut flow: Flow) {
    let everyone = fight.ids();
    for &who in &everyone {
        fight.edit::<Actions>(who).is_surprised = fight.fighter(who).placement().start.surprised;
    }
    fight.clock_mut().order = everyone.clone();
    flow.then(RollFigures(everyone));
    if fight.fighters().any(Fighter::is_hidden) {
        hiding::lie_in_wait(fight.fighters(), &mut flow);
        flow.then(senses::Ambush);
    }
    flow.then(NextTurn);
}

/// Hits that the encounter says are partly lost are counted from the average, not rolled.
fn roll_figures(In(RollFigures(ids)): In<RollFigures>, fight: Fight, mut flow: Flow) {
    let (mut hits, mut masteries) = (Vec::new(), Vec::new());
    for one in ids.into_iter().map(|who| fight.fighter(who)) {
        let (creature, is_fresh) = (one.creature(), one.placement().start.pools.outer.is_none());
        hits.extend((creature.rolled_hits().is_some() && is_fresh).then_some(RollHits(one.id)));
        let rolled = one.weapons().filter(|(_, weapon)| creature.training(weapon) == Training::Rolled);
        masteries.extend(rolled.map(|(weapon, _)| RollMastery(one.id, weapon)));
    }
    let (rule, text) = match (hits.is_empty(), masteries.is_empty()) {
        (true, true) => return,
        (true, false) => (weapons::RULE, "Weapon mastery is rolled."),
        (false, true) => ("undnd-wounds", "The monsters' Hits are rolled."),
        (false, false) => ("undnd-wounds", "Hits and weapon mastery are rolled."),
    };
    flow.open(rule, Happening::Heading { text });
    hits.into_iter().for_each(|step| flow.then(step));
    masteries.into_iter().for_each(|step| flow.then(step));
}

/// An animal companion has no more than half of its berserker's Hits.
fn most_hits(who: Fighter) -> i32 {
    let cast = &who.encounter().creatures;
    who.placement().master(cast).map_or(i32::MAX, |master| cast[master].creature.companion_hits().max(1))
}

/// For those whose Hits are not rolled, and for the odds.
fn limit_companion(mut fight: Lens<Hits>, who: CreatureId) {
    let most = most_hits(fight.fighter(who));
    let hits = fight.edit::<Hits>(who);
    *hits = Hits { now: hits.now.min(most), max: hits.max.min(most) };
}

fn roll_hits(In(RollHits(who)): In<RollHits>, mut fight: FightMut<Hits>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let (Some(dice), most) = (fighter.creature().rolled_hits(), most_hits(fighter)) else { return Ok(()) };
    let (rolled, hits) = flow.roll(who, "Hits", dice, |total| total.clamp(1, most))?;
    let outcome = if rolled.total() > most { "has half of its berserker's instead" } else { "" };
    flow.record("undnd-wounds", Happening::Rolls { who, purpose: "Hits", rolled, outcome });
    *fight.edit(who) = Hits { now: hits, max: hits };
    Ok(())
}

fn roll_mastery(In(RollMastery(who, weapon)): In<RollMastery>, mut fight: FightMut<Hands>, mut flow: Flow) -> Asked {
    let purpose = match weapon.0 {
        0 => "Weapon mastery",
        1 => "Mastery of its second weapon",
        _ => "Mastery of its next weapon",
    };
    let tables = fight.fighter(who).creature().undnd().tables.clone();
    let (rolled, mastery) = flow.roll(who, purpose, Dice::new(1, 100), |total| tables.rolled_mastery(total))?;
    let outcome = match mastery {
        Mastery::Unskilled => "is unskilled",
        Mastery::Basic => "has basic mastery",
        Mastery::Skilled => "is skilled",
        Mastery::Expert => "is an expert",
        Mastery::Master => "is a master",
        Mastery::GrandMaster => "is a grand master",
    };
    flow.record(weapons::RULE, Happening::Rolls { who, purpose, rolled, outcome });
    fight.edit::<Hands>(who).masteries[usize::from(weapon.0)] = mastery;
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
