//! Dispelling and dousing, where there is something that is worth it.

use super::zones;
use crate::ai::effects::Weighing;
use crate::ai::tactics::magic;
use crate::ai::{Candidates, SCRATCH, Score, Survey, percent, usual_blow};
use crate::battle::{Action, Aim, AimKind, Borne, Fighter, SpellId, Verb};
use crate::content::{EffectKind, SpellEffect};
use crate::rules::places::{self, dispelling};

/// The turns that a spell on a creature is expected to last yet.
const TURNS: i32 = 3;

pub fn propose(survey: &Survey, spell: SpellId, candidates: &mut Candidates) {
    let (me, verb) = (survey.me, Verb::Cast(spell));
    let douses = me.power(spell).spell.effects.iter().any(|it| it.kind == EffectKind::Douse);
    let chance = |against: Borne| dispelling::chance(me, spell, against);
    let spells = |on: Fighter| match douses {
        true => dispelling::fires_on(on).collect(),
        false => on.rules().spells_on(on),
    };
    let everyone = || me.others().chain([me]).filter(|it| it.is_active());
    let is_apt = |area: &&_| {
        if douses {
            me.power(spell).spell.level > 0 && dispelling::is_a_fire(me, area)
        } else {
            dispelling::can_dispel(me, area)
        }
    };
    let areas = me.areas().iter().filter(is_apt).map(|it| (it, percent(-zones::worth(survey, it), chance(it.borne))));
    let areas = Vec::from_iter(areas);
    let gain =
        |on: Fighter, borne| percent(relief(survey, on, borne), chance(borne)) * if me.is_enemy(on) { -1 } else { 1 };
    let gains = Vec::from_iter(everyone().flat_map(|on| spells(on).into_iter().map(move |it| (on.id, gain(on, it)))));
    if areas.iter().map(|it| it.1).chain(gains.iter().map(|it| it.1)).all(|gain| gain <= SCRATCH) {
        return;
    }
    let aims = match me.rules().aim_kind(me, verb) {
        AimKind::Creature => everyone().map(|it| Aim::Creature(it.id)).collect(),
        AimKind::Square => magic::squares(survey, spell).into_iter().map(Aim::onto).collect(),
        _ => vec![Aim::Nothing],
    };
    for aim in aims {
        let Ok(caught) = me.rules().forecast(me, survey.here, spell, &aim) else { continue };
        let of = |who| gains.iter().filter(move |it| it.0 == who).map(|it| it.1);
        let worth: Score = match (&aim, places::patch_of(me, spell, &aim)) {
            (&Aim::Creature(who), _) => {
                let round_it = areas.iter().filter(|it| it.0.holds(me, me.other(who).footprint()));
                of(who).chain(round_it.map(|it| it.1)).sum()
            }
            (_, Some(patch)) => {
                let met = areas.iter().filter(|it| dispelling::touches(&patch, &it.0.patch)).map(|it| it.1);
                caught.iter().filter_map(|it| of(it.who).next()).chain(met).sum()
            }
            _ => 0,
        };
        if worth > SCRATCH {
            candidates.act(worth + survey.footing_here, Action { verb, aim });
        }
    }
}

/// What the creature gains by being rid of a spell. It is below zero for one that helps.
fn relief(survey: &Survey, on: Fighter, borne: Borne) -> Score {
    let (on, spell) = (survey.me.other(on.id), &*survey.me.borne(borne).spell);
    let weighing = Weighing { me: on.other(borne.source), other: on, stake: survey.stake(on) };
    let worth = |effect: &SpellEffect| match effect.kind {
        EffectKind::Summon(..) if on.id != borne.source => -weighing.stake.dropped(),
        ref kind if kind.is_kindly() => -weighing.aid(spell, effect),
        EffectKind::Condition(status) if on.rules().has_status(on, status) => weighing.condition(status, TURNS),
        EffectKind::Damage(..) if !spell.when.is_chosen() => usual_blow(on),
        EffectKind::Grant(..) | EffectKind::Modifier { .. } | EffectKind::Grow(_) => weighing.hindrance(spell, effect),
        _ => 0,
    };
    spell.effects.iter().map(worth).sum()
}
