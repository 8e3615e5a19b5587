//! `fifth-attack` and `fifth-critical`: a blow or a shot, from the roll to its damage and whatever rides on it.

use crate::content::{DamageType, fifth::Trait};
use crate::rules::fifth::prelude::*;

pub const MARTIAL_ADVANTAGE: Dice = Dice::new(2, 6);
/// How long a hit's condition lasts.
const A_MINUTE: u32 = 10;

const UNCANNY_DODGE: &OwnPrompt = &OwnPrompt {
    key: "uncanny-dodge",
    title: "use Uncanny Dodge?",
    stakes: "{target} has hit. Halving the damage uses up this round's reaction.",
    decided_by: &[Decider::DROPS_YOU, Decider::COSTS_YOU],
    yes: "Halve it",
    no: "Take it all",
    assumed: ["takes the whole blow", "uses Uncanny Dodge"],
    is_usual: true,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub who: CreatureId,
    pub target: CreatureId,
    pub weapon: WeaponId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hit {
    attack: Attack,
    critical: bool,
    extras: Extras,
}

/// The target saves against what rides on the hit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Afflict(Attack);

/// Dice that a trait adds, each with its name.
type Extras = SmallVec<[(&'static str, Dice); 1]>;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Wielding>("wielding", |it, who| it.0.fits(who)).on(attack).on(hit).on(afflict);
}

pub fn attack_roll(who: Fighter, from: Footprint, id: WeaponId, target: Fighter) -> Result<AttackRoll, Refusal> {
    let (weapon, cover) =
        (who.weapon(id), targeting::line(who, from, weapons::span(who, id), Some(target.id), target.footprint())?);
    let range = weapons::ranges(weapon).map(|[normal, _]| normal);
    let mut roll = AttackRoll::new(who, from, target, weapons::attack_bonus(who, weapon), range, cover);
    (roll.weapon, roll.critical) = (Some(id), who.creature().fifth().critical);
    swimming::hinder(&mut roll.edge, who, from, weapon, target).map(|()| roll)
}

fn now(who: Fighter) -> (u32, usize) {
    (who.clock().round, who.clock().turn)
}

/// Sneak Attack and Martial Advantage, each once a turn.
pub fn extras(who: Fighter, id: WeaponId, target: Fighter, roll: &AttackRoll) -> Extras {
    let (weapon, sneak, lean) = (who.weapon(id), who.creature().fifth().sneak_attack, roll.edge.lean());
    let is_martial = scores::has(who, Trait::MartialAdvantage);
    if sneak.is_none() && !is_martial || who.get::<Stance>().exploited == Some(now(who)) {
        return Extras::new();
    }
    let is_flanked = to_hit::is_flanked(who, target);
    let is_sneaky = (weapon.finesse || weapon.missile.is_some()) && (lean > 0 || lean == 0 && is_flanked);
    let sneak = sneak.filter(|_| is_sneaky).map(|dice| ("Sneak Attack", dice));
    sneak.into_iter().chain((is_martial && is_flanked).then_some(("Martial Advantage", MARTIAL_ADVANTAGE))).collect()
}

/// A critical hit rolls twice the dice, and adds the rest once.
pub fn doubled(dice: Dice, critical: bool) -> Dice {
    Dice { count: (dice.count << u16::from(critical)).min(Dice::MAX_COUNT), ..dice }
}

/// Asks the target of a hit whether to halve it. If so, call [`dodge`] once everything has been asked.
pub fn would_dodge(who: Fighter, flow: &mut Flow, attacker: CreatureId) -> Asked<bool> {
    let may = scores::has(who, Trait::UncannyDodge)
        && actions::can_react(who)
        && who.sees_to_strike(who.other(attacker), who.other(attacker).footprint());
    Ok(may && flow.prompt(who.id, UNCANNY_DODGE.about(Some(attacker), &[], true))?)
}

/// What Uncanny Dodge takes off this much damage.
pub fn dodge(mut fight: Lens<Actions>, who: CreatureId, damage: i32) -> Terms {
    fight.edit::<Actions>(who).reaction = false;
    Terms::of("Uncanny Dodge", damage / 2 - damage)
}

fn attack(In(attack): In<Attack>, mut fight: FightMut<(Clock, Stance)>, mut flow: Flow) -> Asked {
    let Attack { who, target, weapon } = attack;
    let fighter = fight.fighter(who);
    let roll =
        targeting::can_target(fighter, target).and_then(|it| attack_roll(fighter, fighter.footprint(), weapon, it));
    let Some(roll) = roll.ok().filter(|_| effects::can_act(fighter)) else { return Ok(()) };
    let extras = extras(fighter, weapon, fighter.other(target), &roll);
    let result = roll.roll(fight.lens(), &mut flow)?;
    goals::note_attack(fight.lens(), &mut flow, who, target);
    if result != AttackResult::Miss {
        flow.then(Hit { attack, critical: result == AttackResult::Critical, extras });
    }
    hiding::note_attack(fight.fighter(who), &mut flow);
    Ok(())
}

fn hit(In(Hit { attack, critical, extras }): In<Hit>, mut fight: FightMut<(Actions, Stance)>, mut flow: Flow) -> Asked {
    let (Attack { who, target, weapon }, rule) = (attack, if critical { "fifth-critical" } else { "fifth-damage" });
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let (weapon, now) = (fighter.weapon(weapon), now(fighter));
    let (dice, sheet, mut terms) = (weapon.damage, weapon.fifth().clone(), weapons::damage_bonus(fighter, weapon));
    let dodges = would_dodge(victim, &mut flow, who)?;
    let (rolled, total) = flow.roll(who, "Damage", doubled(dice, critical), |total| total)?;
    let mut details = SmallVec::<[_; 1]>::new();
    let mut more = |text, dice| {
        let (rolled, total) = flow.roll(who, text, doubled(dice, critical), |total| total.max(0))?;
        details.push(Happening::Detail { who, text, rolled: Some(rolled), terms: Terms::default() });
        Ok(total)
    };
    for &(name, dice) in &extras {
        terms.add(name, more(name, dice)?);
    }
    terms.at_least("for no less than 0", -total);
    let reduced = |kind, damage| damage::reduction(victim, kind, damage);
    terms.append(&reduced(sheet.damage_type, total + terms.total()));
    if let Some((dice, kind)) = sheet.extra {
        let damage = more("Extra damage", dice)?;
        terms = terms.and(kind.fifth_name(), damage).with(&reduced(kind, damage));
    }

    if dodges {
        terms.append(&dodge(fight.lens(), target, total + terms.total()));
    }
    if !extras.is_empty() {
        fight.edit::<Stance>(who).exploited = Some(now);
    }
    let types: [DamageType; 2] = [sheet.damage_type, sheet.extra.map_or(sheet.damage_type, |(_, kind)| kind)];
    flow.then(Harm { who: target, source: Some(who), damage: total + terms.total(), critical, types });
    flow.record(rule, Happening::Damage { who: target, rolled, terms });
    details.into_iter().for_each(|what| _ = flow.record("fifth-traits", what));
    if sheet.on_hit.is_some() {
        flow.then(Afflict(attack));
    }
    Ok(())
}

fn afflict(In(Afflict(hit)): In<Afflict>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    let Attack { who: source, target: who, weapon } = hit;
    let (fighter, rider) = (fight.fighter(who), fight.fighter(source).weapon(weapon).fifth().on_hit);
    let kind = Some(fighter.creature().creature_type);
    let Some(rider) = rider.filter(|it| fighter.is_active() && it.spares != kind) else { return Ok(()) };
    if rider.condition.map_or(fighter.posture() == Posture::Prone, |status| effects::shrugs_off(fighter, status)) {
        return Ok(());
    }
    let save = Save::new(who, Some(source), rider.save, Terms::of("the hit", rider.dc));
    if save.roll(&fight, &mut flow, "fifth-conditions", ["resists", "does not resist"])? {
        return Ok(());
    }
    let Some(status) = rider.condition else {
        posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone");
        return Ok(());
    };
    let (until, shaken_off_by) = (fight.clock().round + A_MINUTE, Some((rider.save, rider.dc)));
    let change = Change::Status(status);
    let effect = Effect { name: "the hit", source, change, until, needs_concentration: false, shaken_off_by };
    conditions::lay(fight.lens(), &mut flow, who, effect);
    Ok(())
}
