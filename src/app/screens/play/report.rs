//! The fight, as the probe reports it.

use serde_json::{Value, json};

use super::floating::{Hint, light};
use super::orders::Aiming;
use super::panels::Coaching;
use super::preview::{Forecasts, Preview, ThreatPreview};
use crate::app::board::Marks;
use crate::app::screens::prelude::*;
use crate::battle::Question;
use crate::present::narrate;
use crate::present::paint::preview::threats::summary;

type Fight<'w> = (Res<'w, Session>, Res<'w, Playback>, Res<'w, Aiming>, Res<'w, Preview>, Res<'w, Forecasts>);

/// Null when there is no fight.
pub fn report(
    fight: Option<Fight>,
    (hint, coaching): (Option<Res<Hint>>, Option<Res<Coaching>>),
    (settings, pointer): (Res<Settings>, Res<Pointer>),
    (marks, threats): (Res<Marks>, Option<Res<ThreatPreview>>),
) -> Value {
    let Some((session, playback, aiming, preview, forecasts)) = fight else { return Value::Null };
    let battle = session.battle();
    let question = session.question(&settings).map(|question| {
        let prompt = if let Question::Prompt(prompt) = question { Some(narrate::prompt(battle, prompt)) } else { None };
        let who = battle.fighter(question.who()).name();
        match question {
            Question::Roll(roll) => json!({ "who": who, "roll": (roll.purpose, roll.dice) }),
            _ => json!({ "who": who, "prompt": prompt.map(|prompt| prompt.key) }),
        }
    });
    let creatures = playback.scene.creatures.iter().map(|creature| {
        json!({
            "name": creature.name,
            "side": creature.look.side,
            "at": creature.footprint.at,
            "pools": creature.pools.map(|pool| pool.map(|pool| pool.now)),
            "life": creature.life,
            "gone": creature.gone,
            "torch": creature.has_torch,
        })
    });
    let click = preview.intent.as_ref().map(|intent| {
        json!({
            "verb": intent.verb,
            "refusal": intent.action.as_ref().err(),
            "path": preview.path.iter().map(|place| place.at).collect::<Vec<_>>(),
            "altitudes": preview.path.iter().map(|&place| battle.map().altitude(place)).collect::<Vec<_>>(),
            "distance": preview.distance,
            "stalls": preview.stalls,
            "target": intent.target.map(|who| battle.fighter(who).name()),
            "catches": preview.affected.creatures.iter().map(|&who| battle.fighter(who).name()).collect::<Vec<_>>(),
            "provokes": preview.provokes.iter().map(|&(who, _)| battle.fighter(who).name()).collect::<Vec<_>>(),
        })
    });
    let odds = forecasts.best().iter().map(|Forecast { odds, small_print, .. }| {
        let fate = odds.subject_fate();
        let arrives = odds.journey.as_ref().map(|journey| journey.arrives);
        json!({ "hit": odds.hit, "prone": fate.prone, "falls": fate.falls, "arrives": arrives, "notes": small_print })
    });
    let hint = hint.as_ref().and_then(|it| it.advice()).map(|it| json!([it.deed, it.reason]));
    let risk = threats.as_ref().and_then(|it| it.risk()).map(|(risk, is_complete)| summary(risk, is_complete));
    let arcs = marks.0.iter().filter_map(|mark| if let Mark::Arc { label, .. } = mark { Some(label) } else { None });
    let light = pointer.square().and_then(|at| light::describe(&playback.scene, session.actor(&settings), at));
    json!({
        "light": light.map(|(_, lines)| lines),
        "lost": playback.scene.lost.iter().map(|(it, _)| json!([it.name, it.footprint.at])).collect::<Vec<_>>(),
        "threats": { "risk": risk, "arcs": arcs.collect::<Vec<_>>() },
        "hint": hint,
        "coach": coaching.map(|it| it.report()),
        "odds": odds.collect::<Vec<_>>(),
        "labels": labels(&marks.0),
        "seed": session.seed,
        "question": question,
        "animating": session.is_busy(&settings),
        "over": session.outcome().is_some(),
        "replay": session.is_replaying().then(|| json!({ "at": session.stops().1, "stops": session.stops().0.len() })),
        "verb": aiming.verb,
        "altitude": session.actor(&settings).filter(|&who| aiming.altitudes(who).is_some()).map(|who| aiming.altitude(who)),
        "stalling": aiming.is_stalling,
        "spared": aiming.spared.map(|who| battle.fighter(who).name()),
        "click": click,
        "creatures": creatures.collect::<Vec<_>>(),
        "log": session.log().brief_text().lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>(),
    })
}

/// What is written on the board. A tile's text follows its square.
fn labels(marks: &[Mark]) -> Vec<String> {
    let text = |mark: &Mark| match mark {
        Mark::Tile { footprint, label, .. } => Some(format!("{} {label}", footprint.at)),
        Mark::Label { text, .. } => Some(text.clone()),
        _ => None,
    };
    marks.iter().filter_map(text).collect()
}
