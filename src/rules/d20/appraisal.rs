//! Quick figures for an attack that is only being thought about. The exact ones come from the odds.

use super::checks::chance_of;
use super::style::Style;
use super::targeting::{self, Angle};
use super::weapons::{self, Swing};
use super::{armor, effects, health, maneuvers, scores, verbs};
use crate::battle::*;
use crate::content::{Feat, Immunity};
use crate::grid::Footprint;

pub fn appraise(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
    Ok(figures(who, weapon, target, targeting::angle(who, from, weapon, target)?, false))
}

/// In hundredths of a point: about what a coup de grace deals, which no armor stops.
pub fn finishing_damage(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<i32, Refusal> {
    Ok(figures(who, weapon, target, targeting::angle(who, from, weapon, target)?, true).damage)
}

fn figures(who: Fighter, weapon: WeaponId, target: Fighter, angle: Angle, finds_gap: bool) -> Appraisal {
    let swing = Swing::single(who, weapon);
    let mut bonus = weapons::attack_bonus(who, swing);
    bonus.append(&angle.bonus);
    let needs = angle.defense.total() - bonus.total();

    let harmless = maneuvers::is_proof_against(target, who, weapon);
    let weapon = who.weapon(weapon);
    let sneak = who.creature().d20().specials.sneak_attack.filter(|_| angle.opening);
    let sneak = sneak.map_or(0, |dice| dice.least().midpoint(dice.most()));
    let plus = weapons::damage_bonus(who, swing).total() + angle.damage.total() + sneak;
    let reduction = armor::reduction(target, armor::kinds(who, weapon), finds_gap).total();
    let dealt = |roll: i32| ((roll + plus).max(1) + reduction).max(0);
    // Weighting the totals as a triangle is exact for two dice and near enough for more.
    let (least, most) = (weapon.damage.least(), weapon.damage.most());
    let weight = |roll: i32| if weapon.damage.count > 1 { i64::from((roll - least).min(most - roll)) + 1 } else { 1 };
    let lift = plus + reduction;
    // Only the lowest few rolls are cut short by a minimum. Without those, the mean would be halfway.
    let cut_short = (least..most + 1).take_while(|&roll| dealt(roll) != roll + lift);
    let excess: i64 = cut_short.map(|roll| weight(roll) * i64::from(dealt(roll) - roll - lift)).sum();
    let totals = i64::from(most - least + 1);
    let weights = if weapon.damage.count > 1 { (totals + 1).pow(2) / 4 } else { totals };
    let sum = (weights * i64::from(least + most + 2 * lift) + 2 * excess) * 50;
    Appraisal {
        hits: chance_of(needs) / 5,
        damage: if harmless { 0 } else { (sum / weights) as i32 },
        can_push: !harmless && health::losses(target, dealt(most), 0).0[1] > 0,
        bonus,
        defense: angle.defense,
    }
}

/// With a sneak attack and all of its Power Attack, if it has them.
pub fn can_hurt(who: Fighter, target: Fighter) -> bool {
    let mut spell_effects = who.powers_left().flat_map(|(_, power)| &power.spell.effects);
    if spell_effects.any(|effect| super::magic::hurts(&effect.kind, target)) {
        return true;
    }
    let creature = who.creature();
    let points = if creature.has(&Feat::PowerAttack) { creature.d20().base_attack as u8 } else { 0 };
    let sneak = creature.d20().specials.sneak_attack.filter(|_| !effects::is_immune(target, Immunity::CriticalHits));
    who.weapons().filter(|&(id, _)| !maneuvers::is_proof_against(target, who, id)).any(|(id, weapon)| {
        let power = Style { power_attack: points, ..*who.get::<Style>() }.power(weapon).1;
        let plus = weapons::damage_bonus(who, Swing::single(who, id)).total() + power + sneak.map_or(0, |it| it.most());
        let best = (weapon.damage.most() + plus).max(1);
        let reduction = armor::reduction(target, armor::kinds(who, weapon), false).total();
        weapon.d20().riders.energy.is_some() || best + reduction > 0
    })
}

pub fn advice(who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Choice> {
    let (creature, style) = (who.creature(), *who.get::<Style>());
    let can = |choice| verbs::available(who, Verb::Choose(choice)).is_ok();
    if who.weapon(weapon).missile.is_some() {
        return None;
    }
    let could_charge = || who.place().distance(target.place()) <= scores::speed(who) * 2 + creature.reach;
    if creature.d20().specials.rages > 0 && can(Choice::Rage) && !style.attacked && could_charge() {
        return Some(Choice::Rage);
    }
    if !creature.has(&Feat::PowerAttack) || style.attacked {
        return None;
    }
    let angle = targeting::angle(who, who.footprint(), weapon, target).ok()?;
    let enough = 100 * health::pools(target).iter().flatten().map(|pool| pool.now.max(0) + 1).sum::<i32>();
    let worth = |points: u8| {
        let ((paid, gained), (pays, gains)) =
            (style.power(who.weapon(weapon)), Style { power_attack: points, ..style }.power(who.weapon(weapon)));
        let bonus = angle.bonus.clone().and("Power Attack", paid - pays);
        let damage = angle.damage.clone().and("Power Attack", gains - gained);
        let angle = Angle { bonus, damage, defense: angle.defense.clone(), ..angle };
        let attack = figures(who, weapon, target, angle, false);
        // A blow that is left only the natural 20 would otherwise make every point look free.
        if attack.hits > 1 || points == 0 { attack.hits * attack.damage.min(enough) } else { 0 }
    };
    let best = (0..=creature.d20().base_attack as u8).rev().max_by_key(|&points| worth(points))?;
    Some(Choice::PowerAttack(best)).filter(|&choice| can(choice))
}
