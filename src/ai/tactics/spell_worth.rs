//! What a spell is worth, in the currency of [`Score`]. These are guesses too.

use crate::ai::{A_LIFE, Score, Survey, percent, usual_blow};
use crate::battle::{Fighter, Forecast, Pools};
use crate::content::{Ability, Affects, EffectKind, Spell, Status};
use crate::grid::Footprint;

/// The attacks that a lasting aid is expected to count in.
const ATTACKS_AIDED: i32 = 4;

/// `None` if it would hurt a friend or help an enemy.
pub fn of(survey: &Survey, from: Footprint, spell: &Spell, forecasts: &[Forecast]) -> Option<Score> {
    let me = survey.me;
    let worth = |forecast: &Forecast| {
        let other = me.other(forecast.who);
        if me.is_enemy(other) {
            against(survey, from, spell, other, forecast)
        } else {
            in_aid(survey, spell, other, forecast)
        }
    };
    forecasts.iter().map(worth).sum()
}

fn against(survey: &Survey, from: Footprint, spell: &Spell, foe: Fighter, forecast: &Forecast) -> Option<Score> {
    if forecast.loss < 0 || spell.is_kindly() && forecast.loss == 0 {
        return None;
    }
    if !foe.is_fighting() {
        // Harm would break a charm, and it is wasted on the fallen.
        return (!foe.is_active()).then_some(0);
    }
    let stake = survey.stake(foe);
    let hindrance = |kind: &EffectKind| match *kind {
        EffectKind::Condition(Status::Charmed) => stake.dropped(),
        EffectKind::Condition(Status::Asleep | Status::Paralyzed) => percent(stake.dropped(), 75) + stake.downed(),
        EffectKind::Condition(Status::Frightened) => 2 * usual_blow(foe),
        EffectKind::Condition(Status::Dazed | Status::Stunned) => usual_blow(foe),
        EffectKind::Prone => usual_blow(foe) / 3 + stake.downed(),
        EffectKind::Push(_) => 2 * stake.hazard(survey.map, from, foe.footprint()),
        EffectKind::Damage(..) | EffectKind::Heal(_) | EffectKind::Repair(_) | EffectKind::Ends(_) => 0,
        _ => usual_blow(foe) / 3,
    };
    let lasting = spell.effects.iter().filter(|it| !it.if_saved && forecast.lasts && survey.can_act(foe));
    Some(stake.harm(forecast.loss) + percent(lasting.map(|it| hindrance(&it.kind)).sum(), forecast.chance))
}

fn in_aid(survey: &Survey, spell: &Spell, friend: Fighter, forecast: &Forecast) -> Option<Score> {
    if forecast.loss > 0 || forecast.lasts && !spell.is_kindly() {
        return None;
    }
    let Pools { outer, inner } = friend.pools();
    let aid = |kind: &EffectKind| match kind {
        EffectKind::Heal(_) | EffectKind::Repair(_) if !friend.is_active() => {
            let revives = inner.is_some_and(|wounds| wounds.now >= 0) && forecast.loss < 0;
            if forecast.lasts || revives {
                A_LIFE * survey.one_attack().max(usual_blow(friend)) - forecast.loss / 10
            } else {
                0
            }
        }
        // For the living, a repair's price in pain is too high in the middle of a fight.
        EffectKind::Repair(_) if outer.is_some() => 0,
        EffectKind::Heal(_) | EffectKind::Repair(_) => {
            let is_hurt = outer.or(inner).is_some_and(|pool| 2 * pool.now < pool.max);
            if is_hurt { percent(survey.stake(friend).harm(-forecast.loss), 80) } else { 0 }
        }
        _ if !forecast.lasts || !friend.is_active() => 0,
        EffectKind::Ends(_) => 3 * usual_blow(friend),
        EffectKind::Condition(Status::Invisible) if !friend.is_in_the_dark() => usual_blow(friend),
        EffectKind::Condition(Status::Glowing) if friend.is_in_the_dark() => 2 * usual_blow(friend),
        EffectKind::Grow(_) if is_a_brawler(friend) => percent(usual_blow(friend), 20 * ATTACKS_AIDED),
        EffectKind::Modifier { affects, value, one_attack, skillful, .. } => {
            let points = skillful.unwrap_or(value.base.max(1).min(value.at(100)));
            let each: i32 = affects.iter().map(|&affects| per_point(friend, affects)).sum();
            percent(usual_blow(friend), each * points * if *one_attack { 1 } else { ATTACKS_AIDED }) / 2
        }
        _ => 0,
    };
    Some(spell.effects.iter().map(|effect| aid(&effect.kind)).sum())
}

/// It fights hand to hand, and well.
fn is_a_brawler(who: Fighter) -> bool {
    let melee = who.rules().weapon(who).is_some_and(|weapon| who.weapon(weapon).missile.is_none());
    melee && who.talents().brawls
}

/// What one point of a bonus is worth, in percent of one of the creature's attacks.
fn per_point(who: Fighter, affects: Affects) -> i32 {
    match affects {
        Affects::Attack | Affects::Damage => 9,
        Affects::Ability(Ability::Strength) if is_a_brawler(who) => 10,
        Affects::Armor if who.talents().is_unarmored => 10,
        Affects::Defense | Affects::Dodge | Affects::NaturalArmor | Affects::Shield => 6,
        Affects::Ability(Ability::Dexterity | Ability::Constitution) => 3,
        Affects::Save(_) => 1,
        _ => 0,
    }
}
