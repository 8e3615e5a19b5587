//! Odds as JSON.

use serde_json::{Value, json};

use crate::battle::Battle;
use crate::odds::{Cause, Fate, Odds};
use crate::paint::preview::words;

pub fn odds(battle: &Battle, odds: &Odds, title: &str) -> Value {
    let journey = odds
        .journey
        .as_ref()
        .map(|journey| json!({ "path": journey.path, "arrives": journey.arrives, "stops": by_name(&journey.stops) }));
    json!({
        "action": title,
        "hit": odds.hit,
        "critical": odds.critical,
        "lands": by_name(&odds.subject_fate().lands),
        "move": journey,
        "creatures": odds.fates.iter().map(|one| fate(battle, one)).collect::<Value>(),
        "assumed": odds.assumed.iter().map(|assumed| words::assumption(battle, assumed)).collect::<Value>(),
        "unexplored": odds.unexplored,
    })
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
        "unconscious": fate.unconscious,
        "dead": fate.dead,
        "out": fate.out,
        "pushed": fate.pushed,
        "falls": fate.falls,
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
