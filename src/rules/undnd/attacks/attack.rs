//! An attack, from the roll to hit to what gets past the armor. `undnd-nonlethal` is one way to make it.

use crate::rules::undnd::prelude::*;

/// The next of the attacks that its action bought.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strike {
    pub who: CreatureId,
    pub target: CreatureId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hit {
    who: CreatureId,
    target: CreatureId,
    weapon: WeaponId,
    is_doubled: bool,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Style>("style").on(strike).on(hit);
}

pub fn can_attack(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<(), Refusal> {
    let there = targeting::can_target(who, target)?.footprint();
    targeting::line(who, who.footprint(), weapons::span(who, weapon), Some(target), there)?;
    swimming::line(who, who.footprint(), weapon, who.other(target))
}

/// What is added to the weapon's dice.
pub fn damage_bonus(who: Fighter, weapon: WeaponId) -> Terms {
    let own = who.weapon(weapon);
    let has_strength = own.missile.is_none() && weapon != WeaponId::UNARMED;
    let strength = if has_strength { actions::ability(who, Ability::Strength) } else { Terms::default() };
    let terms = strength.and("magic", own.enhancement).and("weapon", own.damage_bonus);
    terms.with(&effects::modifiers(who, Affects::Damage))
}

/// A penalty never takes a blow below 1, but the weakest hands do nothing at all.
pub fn damage(roll: i32, bonus: i32) -> i32 {
    (roll + bonus).max(roll.clamp(0, 1))
}

fn strike(In(step): In<Strike>, mut fight: FightMut<(Actions, Clock, Effects, Frenzy)>, mut flow: Flow) -> Asked {
    let Strike { who, target } = step;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let Some(swing) = actions::next_swing(fighter).filter(|_| fighter.is_active()) else { return Ok(()) };
    let is_free = actions::can_act(fighter) && !wrestling::is_pinned(fighter);
    let can_strike = require(is_free, "It cannot act.").and_then(|()| can_attack(fighter, swing.weapon, target));
    if let Err(Refusal(why)) = can_strike {
        fight.edit::<Actions>(who).swings.remove(0);
        flow.record(actions::RULE, Happening::Interrupted { who, why });
        return Ok(());
    }
    let called = to_hit::called(fighter, Protection::of(victim));
    let (bonus, defense) =
        (to_hit::bonus(fighter, fighter.footprint(), swing, victim, called), to_hit::needed(fighter, victim));
    let (margin, ranged) = (defense.total() - bonus.total(), fighter.weapon(swing.weapon).missile.is_some());
    let backstabs = senses::backstabs(fighter, fighter.footprint(), swing.weapon, victim);
    let (rolled, (result, fumbles)) =
        flow.roll(who, "Attack", Dice::D20, |die| (to_hit::result(die, margin), die == 1))?;

    fight.edit::<Actions>(who).swings.remove(0);
    let (die, weapon) = (rolled.total(), Some(swing.weapon));
    let attack = Happening::Attacks { who, target, weapon, ranged, die, bonus, defense, result, defense_roll: false };
    flow.open(to_hit::RULE, attack);
    frenzy::fix_on(fight.lens(), who, target);
    effects::note_hostility(fight.lens(), &mut flow, who, target);
    if fumbles {
        flow.then(Fumbles { who, weapon: swing.weapon });
    } else if result != AttackResult::Miss {
        flow.then(Hit { who, target, weapon: swing.weapon, is_doubled: backstabs || result == AttackResult::Critical });
    }
    Ok(())
}

fn hit(In(Hit { who, target, weapon, is_doubled }): In<Hit>, fight: Fight, mut flow: Flow) -> Asked {
    let (fighter, protection) = (fight.fighter(who), Protection::of(fight.fighter(target)));
    let (dice, mut terms, from) = (fighter.weapon(weapon).damage, damage_bonus(fighter, weapon), fighter.footprint());
    let (called, is_nonlethal) = (to_hit::called(fighter, protection), fighter.get::<Style>().is_nonlethal);
    let bonus = terms.total();
    let (rolled, plain) = flow.roll(who, "Damage", dice, |roll| damage(roll, bonus))?;
    let blow = plain * (1 + i32::from(is_doubled));
    let stops = |total| protection.against(total, called).min(blow);
    let (guard, stopped) = flow.roll(target, "Protection", protection.dice, stops)?;

    if protection.most() > 0 {
        let (face, counted) = (guard.total(), protection.counts(guard.total()));
        let aimed = protection.against(face, called) - counted;
        let terms = Terms::of("as the top face of an odd die counts half", counted - face).and("called shot", aimed);
        flow.record(armor::RULE, Happening::Detail { who: target, text: "Protection", rolled: Some(guard), terms });
    }
    terms.add("to be at least 1", plain - bonus - rolled.total());
    terms.add("doubled", blow - plain);
    terms.add("protection", -stopped);
    flow.record(health::RULE, Happening::Damage { who: target, rolled, terms });
    let manner = if is_nonlethal { Manner::Nonlethal(blow / 4) } else { Manner::Blow };
    if is_nonlethal {
        let (text, terms) = ("Nonlethal: Wounds lose at most", Terms::of("a quarter of the blow", blow / 4));
        flow.record("undnd-nonlethal", detail(target, text, terms));
    }
    flow.then(Harm { who: target, damage: blow - stopped, manner, from: Some(from.centre()) });
    if blow > stopped {
        riders::follow(fighter.weapon(weapon), &mut flow, target);
    }
    Ok(())
}

/// A weapon's dice with the wielder's bonus.
pub fn dice(who: Fighter, id: WeaponId) -> Dice {
    let dice = who.weapon(id).damage;
    Dice { plus: dice.plus + damage_bonus(who, id).total() as i16, ..dice }
}
