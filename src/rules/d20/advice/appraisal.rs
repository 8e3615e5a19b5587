//! Quick figures for an attack that is only being thought about. The exact ones come from the odds.

use crate::rules::d20::prelude::*;

/// In one turn.
const CHANGES_OF_MIND: u8 = 4;

pub fn appraise(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
    let mut appraisal = figures(who, weapon, target, position::angle(who, from, weapon, target)?, false);
    if senses::may_miss(who) {
        appraisal.hits = senses::lessen(who, from, target, who.weapon(weapon).missile.is_some(), appraisal.hits);
    }
    Ok(appraisal)
}

/// In hundredths of a point: about what a coup de grace deals, which no armor stops.
pub fn finishing_damage(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<i32, Refusal> {
    Ok(figures(who, weapon, target, position::angle(who, from, weapon, target)?, true).damage)
}

fn figures(who: Fighter, weapon: WeaponId, target: Fighter, angle: Angle, finds_gap: bool) -> Appraisal {
    let swing = Swing::single(who, weapon);
    let mut bonus = weapons::attack_bonus(who, swing);
    bonus.append(&angle.bonus);
    let needs = angle.defense.total() - bonus.total();

    let harmless = weapons::is_harmless(who.weapon(weapon)) || armor::is_proof_against(target, who, weapon);
    let (share, reduction) =
        (resistance::share(target, who, weapon), armor::against(target, who, weapon, finds_gap).terms.total());
    let weapon = who.weapon(weapon);
    let sneak = who.creature().d20().specials.sneak_attack.filter(|_| angle.exposed);
    let sneak = sneak.map_or(0, |dice| dice.least().midpoint(dice.most()));
    let plus = weapons::damage_bonus(who, swing).total() + angle.damage.total() + sneak;
    let lost =
        if angle.is_halved { (weapon.damage.least().midpoint(weapon.damage.most()) + plus - sneak) / 2 } else { 0 };
    let plus = plus - lost;

    // A hit deals at least 1 before the reduction, and at least 0 after it.
    let (plus, least) = (plus + reduction, (1 + reduction).max(0));
    let best = (weapon.damage.most() + plus).max(least);
    let damage = if harmless { 0 } else { weapon.damage.mean_at_least(1, plus, |_| least).hundredths() * share / 100 };
    // Its energy is all that tells on a swarm, and all that a flask has.
    let energy = weapon.d20().riders.energy.filter(|_| damage == 0).map(|(dice, kind)| {
        let most = resistance::soak(&mut Terms::default(), target, None, kind, DamageKinds::MAGIC, dice.most()).left;
        dice.mean() * most / dice.most().max(1)
    });
    Appraisal {
        hits: chance_of(needs) / 5,
        damage: energy.unwrap_or(damage),
        can_push: !harmless && share > 0 && harm::losses(target, best, 0).0.inner > 0,
        bonus,
        defense: angle.defense,
    }
}

pub fn advice(who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
    let creature = who.creature();
    let can = |verb| who.available(verb).is_ok();
    // A style can make another weapon the best, and that weapon the old style.
    if who.get::<Style>().changes.0 >= CHANGES_OF_MIND {
        return None;
    } else if let Some(verb) = feats::advice(who, weapon, target) {
        return Some(verb);
    }
    if who.weapon(weapon).missile.is_some() || creature.d20().specials.rages == 0 && !creature.has(&Feat::PowerAttack) {
        return None;
    }
    let style = *who.get::<Style>();
    let could_charge = || who.place().distance(target.place()) <= scores::speed(who) * 2 + creature.reach;
    if creature.d20().specials.rages > 0 && !style.attacked && can(Verb::Own(RAGE, 0)) && could_charge() {
        return Some(Verb::Own(RAGE, 0));
    }
    if !creature.has(&Feat::PowerAttack) || style.attacked {
        return None;
    }
    let angle = position::angle(who, who.footprint(), weapon, target).ok()?;
    let enough = 100 * pools::of(target).iter().flatten().map(|pool| pool.now.max(0) + 1).sum::<i32>();
    let worth = |points: u8| {
        let ((paid, gained), (pays, gains)) =
            (style.power(who.weapon(weapon)), Style { power_attack: points, ..style }.power(who.weapon(weapon)));
        let bonus =
            angle.bonus.clone().and("Power Attack", paid - pays).and("Combat Expertise", -i32::from(style.expertise));
        let damage = angle.damage.clone().and("Power Attack", gains - gained);
        let angle = Angle { bonus, damage, defense: angle.defense.clone(), full: None, ..angle };
        let attack = figures(who, weapon, target, angle, false);
        // A blow that is left only the natural 20 would otherwise make every point look free.
        if attack.hits > 1 || points == 0 { attack.hits * attack.damage.min(enough) } else { 0 }
    };
    let best = (0..=creature.d20().base_attack as u8).rev().max_by_key(|&points| worth(points))?;
    Some(Verb::Own(POWER_ATTACK, best)).filter(|&verb| can(verb))
}
