//! The fight, as the probe reports it.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::aiming::Aiming;
use super::playback::Playback;
use super::preview::Preview;
use super::session::Session;
use super::settings::Settings;
use crate::battle::Question;
use crate::narrate;

type Fight<'w> = (Res<'w, Session>, Res<'w, Playback>, Res<'w, Aiming>, Res<'w, Preview>);

/// Null when there is no fight.
pub fn report(fight: Option<Fight>, settings: Res<Settings>) -> Value {
    let Some((session, playback, aiming, preview)) = fight else { return Value::Null };
    let battle = session.battle();
    let question = session.question(&settings).map(|question| {
        let prompt = if let Question::Prompt(prompt) = question { Some(narrate::prompt(battle, prompt)) } else { None };
        json!({ "who": battle.fighter(question.who()).name(), "prompt": prompt.map(|prompt| prompt.key) })
    });
    let creatures = playback.scene.creatures.iter().map(|creature| {
        json!({
            "name": creature.name,
            "side": creature.look.side,
            "at": creature.footprint.at,
            "pools": creature.pools.map(|pool| pool.map(|pool| pool.now)),
            "life": creature.life,
            "gone": creature.gone,
        })
    });
    let click = preview.intent.as_ref().map(|intent| {
        json!({
            "verb": intent.verb,
            "refusal": intent.action.as_ref().err(),
            "path": preview.path,
            "provokes": preview.provokes.iter().map(|&(who, _)| battle.fighter(who).name()).collect::<Vec<_>>(),
        })
    });
    json!({
        "seed": session.seed,
        "question": question,
        "animating": session.is_busy(&settings),
        "over": session.outcome().is_some(),
        "verb": aiming.verb,
        "click": click,
        "creatures": creatures.collect::<Vec<_>>(),
        "log": session.log().brief_text().lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>(),
    })
}
