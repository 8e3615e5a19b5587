//! An ability's chances with each creature before the dice, from the functions that will resolve it.

use super::caster::Caster;
use crate::content::{Occasion, SpellEffect};
use crate::rules::fifth::prelude::*;

pub fn forecast(who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
    let caster = Caster::new(who, spell);
    let mut targets = caster.targets(from, aim)?;
    if let Some(dice) = caster.pool() {
        targets = casting::within_pool(caster, targets, dice.mean() / 100);
    }
    let means = Means { source: Some(who.id), weapon: None };
    let each = |target: Target| {
        let (whole, shots) = (for_one(caster, from, target, means), caster.shots());
        Forecast { loss: whole.loss * aim.share(target.who, shots) / shots, ..whole }
    };
    Ok(targets.into_iter().map(each).collect())
}

/// What the abilities that ride on a weapon's hit would do.
pub fn riders<'w>(
    who: Fighter<'w>,
    from: Footprint,
    weapon: WeaponId,
    target: Fighter<'w>,
) -> impl Iterator<Item = Forecast> {
    let due = occasions::due(who, Occasion::Hits, Some(weapon)).filter(move |&borne| {
        let arises = Arises { bearer: who.id, borne, other: Some(target.id) };
        // One that attacks again is left out, or there would be no end to it.
        let strikes = who.borne(borne).spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Attack(..)));
        !strikes && arises.targets(who).iter().any(|it| it.who == target.id)
    });
    due.map(move |borne| {
        let reached = Target { who: target.id, cover: false, from: from.centre() };
        for_one(Caster::borne_by(who, borne), from, reached, Means::weapon(who, weapon))
    })
}

pub fn hurts(who: Fighter, spell: SpellId, target: Fighter) -> bool {
    let caster = Caster::new(who, spell);
    let tells = |(place, effect): (usize, &SpellEffect)| match effect.kind {
        EffectKind::Damage(..) => {
            resistance::taken(target, wounding::damage_type(caster, place), 10_000, Means::default()) > 0
        }
        EffectKind::Slay | EffectKind::Condition(Status::Petrified) => true,
        _ => false,
    };
    casting::proof(caster, target).is_none() && caster.spell.effects.iter().enumerate().any(tells)
}

/// In hundredths of a point, taking the middle of the dice for all of their totals.
fn loss(caster: Caster, from: Footprint, other: Fighter, missed: Option<i32>, means: Means) -> i64 {
    let health = Health::of(other);
    let each = |(place, effect): (usize, &SpellEffect)| {
        let half = casting::share(caster, effect, other, missed)?;
        let middle =
            |loss: &dyn Fn(i32) -> i32| Some(50 * caster.dice_at(place)?.middle().map(loss).iter().sum::<i32>());
        let loss = match &effect.kind {
            _ if effect.on_self && other.id != caster.bearer.id || !outcomes::suits(caster, effect, other) => None,
            EffectKind::Damage(..) if resistance::absorbs(other, wounding::damage_type(caster, place)) => {
                middle(&|roll| -roll)
            }
            EffectKind::Damage(..) => {
                middle(&|roll| roll + wounding::damage_terms(caster, other, (place, half), roll, means).total())
            }
            EffectKind::Heal(_) | EffectKind::Repair(_) if can_mend(caster, place, other) => middle(&|roll| {
                let after = health.healed(other.creature(), (roll + caster.bonus_at(place).total()).max(0));
                health.pools().sum() - after.pools().sum()
            }),
            EffectKind::Slay => Some(100 * health.pools().sum().max(1)),
            EffectKind::Attack(kind, count) => {
                let (weapon, _) = caster.bearer.weapons().find(|(_, weapon)| weapon.kind == *kind)?;
                let blow = Fifth.appraise(caster.bearer, from, weapon, other).ok()?;
                Some(count * (blow.damage * blow.hits / 20))
            }
            _ => None,
        };
        Some(i64::from(loss?) * i64::from(effect.chance.unwrap_or(100)) / 100)
    };
    caster.spell.effects.iter().enumerate().filter_map(each).sum()
}

fn can_mend(caster: Caster, place: usize, other: Fighter) -> bool {
    !wounding::is_lifeless(caster, place, other) && healing::is_possible(other)
}

/// Whether it would leave, or take away, something that makes a difference.
pub fn lasts(caster: Caster, other: Fighter) -> bool {
    // Giving up one spell for another is a loss that the opponent does not weigh.
    let is_free = || !caster.spell.fifth().concentration || effects::concentration(caster.who).is_none();
    let is_new = || effects::all(other).iter().all(|held| held.name != caster.spell.name) && is_free();
    let lasts = |(place, effect): (usize, &SpellEffect)| match &effect.kind {
        _ if effect.on_self && other.id != caster.bearer.id || !outcomes::suits(caster, effect, other) => false,
        EffectKind::Heal(_) | EffectKind::Repair(_) => {
            other.life() == Life::Unconscious && can_mend(caster, place, other)
        }
        EffectKind::Condition(_) if !conditions::crowd(other, caster.borne(), place).is_empty() => false,
        EffectKind::Spawn(_) => !effect.corpse.is_empty(),
        &EffectKind::Condition(status) => {
            !effects::has(other, status) && !effects::shrugs_off(other, status, Some(caster.who)) && is_free()
        }
        EffectKind::Modifier { value, .. } if effect.floor => {
            is_new() && value.at(caster.level()) > other.creature().fifth().armor_class
        }
        EffectKind::Modifier { .. } | EffectKind::Grant(..) | EffectKind::Grow(_) => is_new(),
        EffectKind::Revive => healing::is_possible(other),
        EffectKind::Stabilize => dying::is_dying(other),
        EffectKind::Departs => true,
        &EffectKind::Turn { whom, .. } => other.creature().creature_type == whom && is_new(),
        kind @ (EffectKind::Summon(..) | EffectKind::Form { .. }) => {
            is_free() && crate::rules::common::abilities::comings::can_have(other, kind).is_ok()
        }
        EffectKind::Temporary(_) => effects::temporary(other) == 0,
        EffectKind::Ends(_) | EffectKind::Cures(_) => {
            effects::all(other).iter().any(|it| outcomes::is_cured(other, it, effect))
        }
        &EffectKind::Corrodes(gear, _) => outcomes::soundness(other, gear) > 0,
        EffectKind::Prone => effects::can_topple(other),
        EffectKind::Pull(_) => caster.bearer.place().distance(other.place()) > Feet::SQUARE,
        EffectKind::Hold(_) => grapple::grappler(other).is_none(),
        EffectKind::Push(_) | EffectKind::AbilityDamage { .. } | EffectKind::Swallow { .. } => true,
        kind => sequels::is_sequel(kind),
    };
    casting::proof(caster, other).is_none() && caster.spell.effects.iter().enumerate().any(lasts)
}

fn for_one(caster: Caster, from: Footprint, target: Target, means: Means) -> Forecast {
    let other = caster.who.other(target.who);
    if casting::proof(caster, other).is_some() {
        return Forecast { who: target.who, chance: 0, loss: 0, lasts: false };
    }
    let hits = caster.attack(from, target).map_or(100, |attack| attack.chance(other) / 4);
    let saves = caster.save(target).map_or(0, |save| save.chance(other));
    let weighed =
        |missed, share: i32| if share > 0 { loss(caster, from, other, missed, means) * i64::from(share) } else { 0 };
    let each = weighed(None, saves) + weighed(Some(1), 100 - saves);
    let splash = if caster.splashes() { weighed(None, 100 - hits) * 100 } else { 0 };
    Forecast {
        who: target.who,
        chance: hits * (100 - saves) / 100,
        loss: ((each * i64::from(hits) + splash) * i64::from(caster.rays()) / 10_000).clamp(-10_000_000, 10_000_000)
            as i32,
        lasts: lasts(caster, other),
    }
}
