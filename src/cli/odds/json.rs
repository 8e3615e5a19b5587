//! Odds as JSON.

use serde_json::{Value, json};

use crate::analysis::odds::{Cause, Fate, Odds, Variation};
use crate::battle::Battle;
use crate::present::paint::preview::words;

pub fn odds(battle: &Battle, odds: &Odds, variations: &[Variation], title: &str) -> Value {
    let journey = odds
        .journey
        .as_ref()
        .map(|journey| json!({ "path": journey.path, "arrives": journey.arrives, "stops": by_name(&journey.stops) }));
    let mut all = json!({
        "action": title,
        "hit": odds.hit,
        "critical": odds.critical,
        "lands": by_name(&odds.subject_fate().lands),
        "move": journey,
        "creatures": odds.fates.iter().map(|one| fate(battle, one)).collect::<Value>(),
        "assumed": odds.assumed.iter().map(|assumed| words::assumption(battle, assumed)).collect::<Value>(),
        "unexplored": odds.unexplored,
    });
    if !variations.is_empty() {
        let row = |it: &Variation| json!({ "choice": it.verb, "hit": it.hit, "loss": it.loss, "best": it.is_best });
        all["variations"] = variations.iter().map(row).collect();
    }
    tidy(&mut all);
    all
}

/// Drops the last digits of each fraction, which are only the noise of adding floats: 0.95, not 0.9499999999999996.
fn tidy(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(entries) => entries.values_mut().for_each(tidy),
        Value::Number(number) if number.is_f64() => {
            let short = number.as_f64().and_then(|exact| format!("{exact:.11e}").parse::<f64>().ok());
            // What is only nearly certain must not become 1.
            if let Some(short) = short.filter(|&short| short != 1.0) {
                *value = short.into();
            }
        }
        _ => {}
    }
}

fn fate(battle: &Battle, fate: &Fate) -> Value {
    let losses = fate
        .losses
        .iter()
        .flatten()
        .map(|loss| (loss.pool.to_lowercase(), json!({ "mean": loss.mean, "amounts": by_name(&loss.amounts) })));
    let impacts = fate.impacts.iter().map(|&(impact, chance)| {
        let (at, dice) = (impact.at, impact.dice);
        match impact.cause {
            Cause::Fall { depth, chasm } => {
                json!({ "kind": "fall", "at": at, "depth": depth, "chasm": chasm, "dice": dice, "chance": chance })
            }
            Cause::Collision { with, left } => {
                let with = words::obstacle(battle, with);
                json!({ "kind": "collision", "at": at, "with": with, "left": left, "dice": dice, "chance": chance })
            }
        }
    });
    json!({
        "name": battle.fighter(fate.who).name(),
        "prone": fate.prone,
        "conditions": fate.conditions.iter().map(|&(word, chance)| (word, chance)).collect::<Value>(),
        "unconscious": fate.unconscious,
        "dead": fate.dead,
        "out": fate.out,
        "pushed": fate.pushed,
        "falls": fate.falls,
        "flying": fate.flying,
        "hits_wall": fate.slams,
        "mean_push": fate.mean_push,
        "lands": by_name(&fate.lands),
        "impacts": impacts.collect::<Value>(),
        "loses": losses.collect::<Value>(),
    })
}

fn by_name(spread: &[(impl ToString, f64)]) -> Value {
    spread.iter().map(|(what, chance)| (what.to_string(), *chance)).collect()
}
