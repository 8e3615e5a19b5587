//! A spell's chances with each creature before the dice, from the functions that will resolve it.

use super::caster::Caster;
use crate::content::SpellEffect;
use crate::rules::fifth::prelude::*;

pub fn forecast(who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
    let caster = Caster::new(who, spell);
    Ok(caster.targets(from, aim)?.into_iter().map(|target| for_one(caster, from, target)).collect())
}

pub fn hurts(power: &Power, target: Fighter) -> bool {
    power.spell.damage().is_some() && !target.creature().fifth().immunities.contains(&power.spell.fifth().damage_type)
}

/// In hundredths of a point, taking the middle of the dice for all of their totals.
fn loss(caster: Caster, other: Fighter, saved: bool) -> i64 {
    let Some(dice) = caster.dice().filter(|_| caster.spell.half || !saved) else { return 0 };
    let health = Health::of(other);
    let loss = |roll: i32| match casting::is_healing(caster) {
        true if casting::is_lifeless(caster, other) => 0,
        true => {
            let after = health.healed(other.creature(), (roll + caster.healing_bonus().total()).max(0));
            health.pools().sum() - after.pools().sum()
        }
        false => roll + casting::damage_terms(caster, other, roll, saved).total(),
    };
    50 * i64::from(dice.middle().map(loss).iter().sum::<i32>())
}

/// Whether the effect would leave, or take away, something that makes a difference.
fn lasts(caster: Caster, other: Fighter, effect: &SpellEffect) -> bool {
    // Giving up one spell for another is a loss that the opponent does not weigh.
    let is_free = || !caster.spell.fifth().concentration || effects::concentration(caster.who).is_none();
    match &effect.kind {
        _ if other.size() > effect.largest => false,
        EffectKind::Heal(_) => other.life() == Life::Unconscious,
        &EffectKind::Condition(status) => {
            !effects::has(other, status) && !effects::shrugs_off(other, status) && is_free()
        }
        EffectKind::Modifier { .. } => {
            effects::all(other).iter().all(|held| held.name != caster.spell.name) && is_free()
        }
        EffectKind::Ends(statuses) => statuses.iter().any(|&status| effects::has(other, status)),
        EffectKind::Prone => other.posture() != Posture::Prone,
        kind => matches!(kind, EffectKind::Push(_)),
    }
}

fn for_one(caster: Caster, from: Footprint, target: Target) -> Forecast {
    let other = caster.who.other(target.who);
    let hits = caster.attack(from, target).map_or(100, |attack| attack.chance(other) / 4);
    let saves = caster.save(target).map_or(0, |save| save.chance(other));
    let each = loss(caster, other, true) * i64::from(saves) + loss(caster, other, false) * i64::from(100 - saves);
    Forecast {
        who: target.who,
        chance: hits * (100 - saves) / 100,
        loss: (each * i64::from(hits * caster.rays()) / 10_000).clamp(-10_000_000, 10_000_000) as i32,
        lasts: caster.spell.effects.iter().any(|effect| lasts(caster, other, effect)),
    }
}
