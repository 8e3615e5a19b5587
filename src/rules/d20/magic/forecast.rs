//! A spell's chances with each creature before the dice, from the functions that will resolve it.

use super::outcomes::PoolChange;
use crate::rules::d20::prelude::*;

pub fn forecast(who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
    let caster = Caster::new(who, spell);
    let shots = aim::shots(caster);
    // Much can go wrong while it is being cast.
    let holds = 300 / (3 + long_casting::rounds(caster)) * (100 - blinking::own_chance(caster)) / 100;
    let each = |target: Target| {
        let whole = for_one(caster, from, target);
        let holds = holds * (100 - blinking::chance_against(caster, who.other(target.who))) / 100;
        let loss = whole.loss * holds / 100 * aim.share(target.who, shots) / shots;
        // A cure that is divided is no sure thing, and is best kept whole.
        let lasts = whole.lasts && !(super::succor::is_shared(caster.spell) && aim.creatures().len() > 1);
        Forecast { chance: whole.chance * holds / 100, loss, lasts, ..whole }
    };
    Ok(aim::targets(caster, from, aim)?.into_iter().map(each).collect())
}

/// In hundredths of a point, taking the middle of the dice for all of their totals.
fn loss(caster: Caster, other: Fighter, effect: &SpellEffect, half: bool) -> i32 {
    let middle = |amount: Amount| amount.at(caster.level()).middle();
    let room = pools::of(other).map(|pool| pool.map_or(0, |pool| pool.max - pool.now));
    let given = |roll: i32| caster.sized(caster.empowered(roll)) / if half { 2 } else { 1 };
    let restored = |amounts: Pools| -amounts.outer.min(room.outer) - amounts.inner.min(room.inner);
    let losses = match outcomes::pool_change(&effect.kind, other) {
        Some(PoolChange::Hurts(amount, energy)) => {
            let chance = bodies::chance_of_damage(caster, other, energy);
            middle(amount)
                .map(|roll| (roll + outcomes::damage_terms(caster, other, energy, roll, half).total()) * chance / 100)
        }
        Some(PoolChange::Heals(amount)) => middle(amount).map(|roll| restored(mending::healing(given(roll)))),
        Some(PoolChange::Repairs(amount)) => middle(amount).map(|roll| restored(Pools::new(0, given(roll)))),
        None => [0; 2],
    };
    50 * (losses[0] + losses[1])
}

/// Whether the effect would leave, or take away, something that makes a difference.
fn lasts(caster: Caster, other: Fighter, effect: &SpellEffect) -> bool {
    let is_new = || effects::all(other).iter().all(|held| held.name != caster.spell.name);
    match &effect.kind {
        _ if !sequels::suits(effect, other, caster.bearer, Some(i32::MAX)) || effect.if_saved => false,
        _ if resisting::outranks(caster, effect, other) => false,
        EffectKind::Corrodes(crate::content::Gear::Potions, _) => uses::potions(other).next().is_some(),
        EffectKind::Damage(..) | EffectKind::Discharge => false,
        EffectKind::Heal(_) | EffectKind::Repair(_) => other.get::<Consciousness>().dying.is_some(),
        &EffectKind::Condition(status) => !effects::has(other, status) && !effects::shrugs_off(other, status),
        EffectKind::Ends(statuses) => statuses.iter().any(|&status| effects::has(other, status)),
        modifier @ EffectKind::Modifier { affects, .. } => {
            is_new() && affects.iter().any(|&affects| outcomes::bonus(caster, other, modifier, affects) != 0)
        }
        EffectKind::Grow(_) | EffectKind::Grant(..) | EffectKind::Temporary(_) => is_new(),
        EffectKind::AbilityDamage { .. } => !other.rules().is_immune(other, Immunity::AbilityDamage),
        EffectKind::NegativeLevels(_) => !other.rules().is_immune(other, Immunity::EnergyDrain),
        EffectKind::Cures(_) => effects::all(other).iter().any(|it| matches!(it.change, Change::AbilityDamage(..))),
        EffectKind::Turn { .. } => turning::is_open(caster, other),
        kind @ (EffectKind::Summon(..) | EffectKind::Form { .. }) => {
            crate::rules::common::abilities::comings::can_have(other, kind).is_ok()
        }
        EffectKind::Spawn(_) if !effect.corpse.is_empty() => {
            crate::rules::common::abilities::summoning::corpse(caster.bearer, effect).is_some()
        }
        EffectKind::Prone => other.posture() != Posture::Prone,
        _ => true,
    }
}

fn for_one(caster: Caster, from: Footprint, target: Target) -> Forecast {
    let (who, other) = (target.who, caster.fighter.other(target.who));
    if resisting::proof(caster, other).is_some() {
        return Forecast { who, chance: 0, loss: 0, lasts: false };
    }
    if turning::of(caster.spell).is_some() && caster.spell.effects.len() == 1 {
        return Forecast {
            who,
            chance: turning::chance(caster, other),
            loss: 0,
            lasts: turning::is_open(caster, other),
        };
    }
    let hits = resisting::attack(caster, from, target).map_or(100, |attack| {
        let needs = attack.touch.unwrap_or(attack.defense).total() - attack.bonus.total();
        senses::lessen(caster.fighter, from, other, attack.ranged, chance_of(needs))
    });
    let pierces = resisting::resistance(caster, other)
        .map_or(100, |sr| 5 * (21 + caster.penetration().total() - sr).clamp(0, 20));
    let save = resisting::save(caster, other, target.cover);
    let saves = save.map_or(0, |save| chance_of(save.dc() - save.bonus.total()));

    let takes_half = resisting::takes_half(caster, other);
    let after = |saved: bool| {
        let share = |effect: &SpellEffect| {
            let half = resisting::share(caster, effect, other, (!saved).then_some(0), takes_half)?;
            (!effect.on_self).then(|| loss(caster, other, effect, half) * effect.chance.unwrap_or(100) / 100)
        };
        caster.spell.effects.iter().filter_map(share).map(i64::from).sum::<i64>()
    };
    let rays = caster.rays();
    let reaches = hits * pierces * gazes::exposure(caster, other) / 10_000;
    let loss = (after(true) * i64::from(saves) + after(false) * i64::from(100 - saves)) * i64::from(reaches * rays);
    Forecast {
        who,
        chance: reaches * (100 - saves) / 100,
        loss: (loss / 10_000).clamp(-10_000_000, 10_000_000) as i32,
        lasts: caster.spell.effects.iter().any(|effect| lasts(caster, other, effect)),
    }
}
