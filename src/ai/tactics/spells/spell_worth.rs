//! What a spell is worth, in the currency of [`Score`]. These are guesses too.

use crate::ai::effects::{Weighing, is_a_boon};
use crate::ai::openers::is_for_a_thrall;
use crate::ai::{A_LIFE, Score, Survey, percent, usual_blow};
use crate::battle::{Fighter, Forecast, Pools};
use crate::content::{EffectKind, Shape, Spell, SpellEffect};
use crate::grid::Footprint;

/// In percent of the harm: what is done to one that is out of the fight only while a charm lasts.
const ON_A_THRALL: i32 = 40;

/// `None` if it would hurt a friend or help an enemy.
pub fn of(survey: &Survey, from: Footprint, spell: &Spell, forecasts: &[Forecast]) -> Option<Score> {
    let me = survey.me;
    let worth = |forecast: &Forecast| {
        let other = me.other(forecast.who);
        if is_for_a_thrall(me, spell, other) {
            Some(percent(Weighing { me, other, stake: survey.stake(other) }.whole(spell), ON_A_THRALL))
        } else if me.is_enemy(other) {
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
    let weighing = Weighing { me: survey.me, other: survey.me.other(foe.id), stake };
    let hindrance = |effect: &SpellEffect| match effect.kind {
        EffectKind::Push(feet) => {
            let rules = foe.rules();
            let is_melee = || rules.weapon(foe).is_some_and(|it| foe.weapon(it).missile.is_none());
            // It spends a turn on the way back.
            let is_far = feet.at(weighing.level()) > rules.speed(foe).0 && is_melee();
            2 * stake.hazard(survey.map, from, foe.footprint()) + i32::from(is_far) * usual_blow(foe) / 2
        }
        _ if effect.on_self => 0,
        _ => weighing.hindrance(spell, effect),
    };
    let lasting = spell.effects.iter().filter(|it| forecast.lasts && weighing.applies(it));
    // One that cannot act is past hindering, but not past hurting.
    let lasting = lasting.filter(|it| {
        survey.can_act(foe)
            || !matches!(
                it.kind,
                EffectKind::Condition(_) | EffectKind::Modifier { .. } | EffectKind::Prone | EffectKind::Push(_)
            )
    });
    let lasting = lasting.map(hindrance).sum::<Score>();
    let besides = match forecast.lasts {
        true => lasting + weighing.opened(spell),
        // A forecast has at most an attack's damage.
        false => spell.effects.iter().filter(|it| weighing.applies(it)).map(|it| weighing.rides(spell, it)).sum(),
    };
    Some(stake.harm(forecast.loss) + percent(besides, forecast.chance))
}

/// Whether it could be worth anything to anyone, which is far cheaper to ask than where to aim it.
pub fn may_tell(survey: &Survey, spell: &Spell) -> bool {
    use EffectKind::*;
    let me = survey.me;
    let weighing = |other: Fighter| Weighing { me, other: me.other(other.id), stake: survey.stake(other) };
    spell.effects.iter().any(|effect| match effect.kind {
        Damage(..) | Heal(_) | Repair(_) | Push(_) | Slay | Attack(..) => true,
        _ if !is_a_boon(spell) => survey.foes.iter().any(|foe| weighing(foe.fighter).hindrance(spell, effect) > 0),
        _ => spell.shape != Shape::Caster || weighing(me).aid(spell, effect) > 0,
    })
}

/// It is alone against several and badly hurt, so mending or warding itself only puts off the end while it has harm to do.
fn is_at_bay(survey: &Survey) -> bool {
    let me = survey.me;
    let Pools { outer, inner } = me.pools();
    survey.foes.len() > 2
        && outer.or(inner).is_some_and(|pool| 2 * pool.now < pool.max)
        && me.others().all(|it| !me.is_ally(it))
        && me.powers_left().any(|(_, it)| !it.spell.is_kindly())
}

fn in_aid(survey: &Survey, spell: &Spell, friend: Fighter, forecast: &Forecast) -> Option<Score> {
    if forecast.loss > 0 || forecast.lasts && !is_a_boon(spell) {
        return None;
    }
    let Pools { outer, inner } = friend.pools();
    let weighing = Weighing { me: survey.me, other: survey.me.other(friend.id), stake: survey.stake(friend) };
    let is_at_bay = is_at_bay(survey);
    let aid = |effect: &SpellEffect| match effect.kind {
        EffectKind::Heal(_) | EffectKind::Repair(_) if !friend.is_active() => {
            let revives = inner.is_some_and(|wounds| wounds.now >= 0) && forecast.loss < 0;
            if forecast.lasts || revives {
                A_LIFE * survey.one_attack().max(usual_blow(friend)) - forecast.loss / 10
            } else {
                0
            }
        }
        EffectKind::Revive if forecast.lasts => A_LIFE * survey.one_attack().max(usual_blow(friend)),
        EffectKind::Stabilize if forecast.lasts => A_LIFE * survey.one_attack() / 2,
        // For the living, a repair's price in pain is too high in the middle of a fight.
        EffectKind::Repair(_) if outer.is_some() => 0,
        EffectKind::Heal(_) | EffectKind::Repair(_) => {
            let is_hurt = outer.or(inner).is_some_and(|pool| 2 * pool.now < pool.max);
            let share = if is_at_bay { 20 } else { 80 };
            if is_hurt { percent(survey.stake(friend).harm(-forecast.loss), share) } else { 0 }
        }
        _ if !forecast.lasts || !friend.is_active() => 0,
        EffectKind::Grant(ref inner, _) if !inner.is_kindly() => weighing.aid(spell, effect),
        EffectKind::Modifier { .. } | EffectKind::Grant(..) if is_at_bay => weighing.aid(spell, effect) / 2,
        _ => weighing.aid(spell, effect),
    };
    Some(spell.effects.iter().filter(|it| weighing.applies(it)).map(aid).sum())
}
