//! A spell's chances with each creature before the dice, from the functions that will resolve it.

use super::casting::outlasts_a_save;
use super::spells::{caster_level, is_proof, targets};
use crate::content::Amount;
use crate::rules::undnd::prelude::*;

pub fn forecast(who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
    let (level, caught) = (caster_level(who, spell), targets(who, from, spell, aim)?);
    Ok(caught.into_iter().map(|target| for_one(&who.power(spell).spell, level, who.other(target.who))).collect())
}

fn for_one(spell: &Spell, level: i32, other: Fighter) -> Forecast {
    if is_proof(spell, other) {
        return Forecast { who: other.id, chance: 0, loss: 0, lasts: false };
    }
    let saves = spell.undnd().save.map_or(0, |save| saves::chance(other, save, spell.save_bonus));
    let middle = |amount: &Amount| amount.at(level).middle()[0];
    let loss = |kind: &EffectKind| match kind {
        EffectKind::Damage(amount, _) => {
            middle(amount) * (100 - saves + if outlasts_a_save(spell, kind) { saves / 2 } else { 0 })
        }
        EffectKind::Heal(amount) => -100 * healing::by_magic(other, middle(amount)).sum(),
        _ => 0,
    };
    let lasts = |kind: &EffectKind| match kind {
        EffectKind::Heal(_) => other.get::<Wounds>().bleeds_in.is_some(),
        &EffectKind::Condition(status) => !effects::has(other, status),
        EffectKind::Ends(statuses) => statuses.iter().any(|&status| effects::has(other, status)),
        EffectKind::Modifier { .. } => effects::all(other).iter().all(|held| held.name != spell.name),
        _ => false,
    };
    let mut kinds = spell.effects.iter().map(|effect| &effect.kind);
    Forecast { who: other.id, chance: 100 - saves, loss: kinds.clone().map(loss).sum(), lasts: kinds.any(lasts) }
}
