//! `fifth-attack` and `fifth-critical`: a blow or a shot, from the roll to its damage and whatever rides on it.

use crate::content::{DamageType, Ending, Occasion, Quality, Shape, fifth::Trait};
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

/// What it set off beforehand has happened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Strikes(Attack);

/// It waits on the agenda behind all that rides on an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blow {
    pub attack: Attack,
    pub critical: bool,
    pub had_advantage: bool,
}

/// The damage of a hit, which waits behind its weapon's specials.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dealt(pub i32);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Wielding>("wielding", |it, who| it.0.fits(who)).on(attack).on(hit).on(afflict);
    rulebook.on(strikes).on(blow).ignore::<Dealt>();
}

pub fn attack_roll(who: Fighter, from: Footprint, id: WeaponId, target: Fighter) -> Result<AttackRoll, Refusal> {
    let (weapon, cover) =
        (who.weapon(id), targeting::line(who, from, weapons::span(who, id), Some(target.id), target.footprint())?);
    let range = weapons::ranges(weapon).map(|[normal, _]| normal);
    let mut roll = AttackRoll::new(who, from, target, (Some(id), weapons::skill(who, weapon)), range, cover);
    roll.critical = who.creature().fifth().critical;
    roll.armor_class = riding::defense(who, target.id).unwrap_or(roll.armor_class);
    swimming::hinder(&mut roll.edge, who, from, weapon, target).map(|()| roll)
}

fn now(who: Fighter) -> (u32, usize) {
    (who.clock().round, who.clock().turn)
}

/// The dice that traits and abilities add to a hit.
pub fn extras(who: Fighter, id: WeaponId, target: Fighter, roll: &AttackRoll) -> Extras {
    if weapons::is_harmless(who.weapon(id)) {
        return Extras::new();
    }
    let mut extras = exploits(who, id, target, roll);
    extras.extend(modifiers::of(who, &[Affects::Damage]).against(Some(target.id), Some(id)).dice());
    extras
}

const EXPLOITS: [&str; 2] = ["Sneak Attack", "Martial Advantage"];

/// Each is once a turn.
fn exploits(who: Fighter, id: WeaponId, target: Fighter, roll: &AttackRoll) -> Extras {
    let (weapon, sneak, lean) = (who.weapon(id), who.creature().fifth().sneak_attack, roll.edge.lean());
    let is_martial = scores::has(who, Trait::MartialAdvantage);
    if sneak.is_none() && !is_martial || who.get::<Stance>().exploited == Some(now(who)) {
        return Extras::new();
    }
    let is_flanked = to_hit::is_flanked(who, target);
    let is_sneaky = (weapon.finesse || weapon.missile.is_some()) && (lean > 0 || lean == 0 && is_flanked);
    let sneak = sneak.filter(|_| is_sneaky).map(|dice| (EXPLOITS[0], dice));
    sneak.into_iter().chain((is_martial && is_flanked).then_some((EXPLOITS[1], MARTIAL_ADVANTAGE))).collect()
}

/// A critical hit rolls twice the dice, and adds the rest once.
pub fn doubled(dice: Dice, critical: bool) -> Dice {
    Dice { count: (dice.count << u16::from(critical)).min(Dice::MAX_COUNT), ..dice }
}

/// Asks the target of a hit whether to halve it. If so, call [`dodge`] once everything has been asked.
pub fn would_dodge(who: Fighter, flow: &mut Flow, attacker: CreatureId) -> Asked<bool> {
    let may = (scores::has(who, Trait::UncannyDodge) || who.has_quality(Quality::UncannyDodge))
        && actions::can_react(who)
        && who.sees_to_strike(who.other(attacker), who.other(attacker).footprint());
    Ok(may && flow.prompt(who.id, UNCANNY_DODGE.about(Some(attacker), &[], true))?)
}

/// What Uncanny Dodge takes off this much damage.
pub fn dodge(mut fight: Lens<Actions>, who: CreatureId, damage: i32) -> Terms {
    fight.edit::<Actions>(who).reaction = false;
    Terms::of("Uncanny Dodge", damage / 2 - damage)
}

fn attack(In(attack): In<Attack>, mut fight: FightMut<(Clock, Effects, Stance)>, mut flow: Flow) -> Asked {
    let (who, target) = (fight.fighter(attack.who), fight.fighter(attack.target));
    if who.has_abilities_about() && effects::can_act(who) && targeting::can_target(who, target.id).is_ok() {
        if guards::is_turned_away(who, target, &mut flow)? {
            return Ok(());
        }
        // A frightful presence is part of a Multiattack, and so of no reaction or legendary action.
        let is_its_turn = who.clock().current() == Some(who.id);
        let due = occasions::due(who, Occasion::Attacks, Some(attack.weapon));
        for borne in due.filter(|&it| is_its_turn || !matches!(who.borne(it).spell.shape, Shape::Burst(_))) {
            flow.then(Arises { bearer: who.id, borne, other: Some(target.id) });
        }
        guards::arise(target, &mut flow, who.id);
        if flow.has_queued() {
            flow.then(Strikes(attack));
            return Ok(());
        }
    }
    swing(fight.lens(), &mut flow, attack)
}

fn strikes(In(Strikes(attack)): In<Strikes>, mut fight: FightMut<(Clock, Effects, Stance)>, mut flow: Flow) -> Asked {
    swing(fight.lens(), &mut flow, attack)
}

fn blow(In(Blow { attack, .. }): In<Blow>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, attack.who, |who, effect| {
        let is_spent = matches!(effect.change, Change::Modifier(Affects::Damage, _)) && effect.is_brief(who);
        is_spent || effect.ends_with(who, Ending::Attacks)
    });
}

fn swing(mut fight: Lens<(Clock, Effects, Stance)>, flow: &mut Flow, attack: Attack) -> Asked {
    let Attack { who, target, weapon } = attack;
    let fighter = fight.fighter(who);
    let roll =
        targeting::can_target(fighter, target).and_then(|it| attack_roll(fighter, fighter.footprint(), weapon, it));
    let Some(roll) = roll.ok().filter(|_| effects::can_act(fighter) && fighter.has_left(weapon).is_ok()) else {
        return Ok(());
    };
    let extras = extras(fighter, weapon, fighter.other(target), &roll);
    let had_advantage = roll.edge.lean() > 0;
    let result = roll.roll(fight.lens(), flow)?;
    let critical = result == AttackResult::Critical;
    goals::note_attack(fight.lens(), flow, who, target);
    if fight.fighter(who).weapon(weapon).ammunition.is_some() {
        flow.then(bodies::Shoots(who, weapon));
    }
    if result != AttackResult::Miss {
        flow.then(Hit { attack, critical, extras });
    }
    if fight.fighter(who).is_about(Occasion::Hits)
        || fight.fighter(who).is_about(Occasion::Criticals)
        || !effects::all(fight.fighter(who)).is_empty()
    {
        flow.then(Blow { attack, critical, had_advantage });
    }
    hiding::note_attack(fight.fighter(who), flow);
    Ok(())
}

fn hit(In(Hit { attack, critical, extras }): In<Hit>, mut fight: FightMut<(Actions, Stance)>, mut flow: Flow) -> Asked {
    let Attack { who, target, weapon } = attack;
    if guards::catches(fight.fighter(target), &mut flow, attack)? {
        return Ok(());
    }
    let is_harmless = weapons::is_harmless(fight.fighter(who).weapon(weapon));
    let dealt = if is_harmless { 0 } else { wound(fight.lens(), &mut flow, attack, critical, extras)? };
    let fighter = fight.fighter(who);
    if fighter.weapon(weapon).fifth().on_hit.is_some() {
        flow.then(Afflict(attack));
    }
    for when in [Occasion::Hits, Occasion::HitsTwice].into_iter().chain(critical.then_some(Occasion::Criticals)) {
        occasions::arise(fighter, &mut flow, when, Some(target), Some(weapon));
    }
    if !fighter.weapon(weapon).specials.is_empty() {
        flow.then(Dealt(dealt));
    }
    blame::lay(fighter, &mut flow, target, Some(weapon));
    if fighter.weapon(weapon).missile.is_none() {
        occasions::arise(fight.fighter(target), &mut flow, Occasion::Struck, Some(who), None);
    }
    Ok(())
}

fn wound(
    mut fight: Lens<(Actions, Stance)>,
    flow: &mut Flow,
    attack: Attack,
    critical: bool,
    extras: Extras,
) -> Asked<i32> {
    let (Attack { who, target, weapon }, rule) = (attack, if critical { "fifth-critical" } else { "fifth-damage" });
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let (means, weapon, now) = (Means::weapon(fighter, weapon), fighter.weapon(weapon), now(fighter));
    let (dice, sheet, mut terms) =
        (weapon.damage, weapon.fifth().clone(), weapons::damage_bonus(fighter, weapon, Some(target)));
    let dodges = would_dodge(victim, flow, who)?;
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
    let is_feeble = weapons::is_feeble(fighter, weapon);
    terms.add_if(is_feeble, "enfeebled", -(total + terms.total() + 1) / 2);
    let types: [DamageType; 2] = [sheet.damage_type, sheet.extra.map_or(sheet.damage_type, |(_, kind)| kind)];
    let mut harm = Harm { critical, types, ..Harm::plain(target, Some(who), 0, sheet.damage_type) };
    let mut reduced = |kind, damage| {
        harm.absorb(victim, kind, damage);
        resistance::reduction(victim, kind, damage, means)
    };
    terms.append(&reduced(sheet.damage_type, total + terms.total()));
    if let Some((dice, kind)) = sheet.extra {
        let damage = more("Extra damage", dice)? / (1 + i32::from(is_feeble));
        terms = terms.and(kind.fifth_name(), damage).with(&reduced(kind, damage));
    }

    if dodges {
        terms.append(&dodge(fight.lens(), target, total + terms.total()));
    }
    if extras.iter().any(|(name, _)| EXPLOITS.contains(name)) {
        fight.edit::<Stance>(who).exploited = Some(now);
    }
    let damage = total + terms.total();
    flow.then(Harm { damage, ..harm });
    flow.record(rule, Happening::Damage { who: target, rolled, terms });
    details.into_iter().for_each(|what| _ = flow.record("fifth-traits", what));
    Ok(damage)
}

fn afflict(In(Afflict(hit)): In<Afflict>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    let Attack { who: source, target: who, weapon } = hit;
    let (fighter, rider) = (fight.fighter(who), fight.fighter(source).weapon(weapon).fifth().on_hit);
    let kind = Some(fighter.creature().creature_type);
    let Some(rider) = rider.filter(|it| fighter.is_active() && it.spares != kind) else { return Ok(()) };
    if rider.condition.map_or(!effects::can_topple(fighter), |status| effects::shrugs_off(fighter, status, None)) {
        return Ok(());
    }
    let save =
        Save { condition: rider.condition, ..Save::new(who, Some(source), rider.save, Terms::of("the hit", rider.dc)) };
    if save.roll(&fight, &mut flow, "fifth-conditions", ["resists", "does not resist"])? {
        return Ok(());
    }
    let Some(status) = rider.condition else {
        posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone");
        return Ok(());
    };
    let (until, shaken_off_by) = (fight.clock().round + A_MINUTE, Some((rider.save, rider.dc)));
    let effect = Effect { until, shaken_off_by, ..Effect::new("the hit", source, Change::Status(status)) };
    conditions::lay(fight.lens(), &mut flow, who, effect);
    Ok(())
}
