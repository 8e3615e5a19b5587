//! Chances, impacts and assumptions in words.

use crate::analysis::odds::{Assumed, Cause, Fate, FirstAttack, Impact, Odds, Variation};
use crate::analysis::simulate::Rates;
use crate::battle::{Battle, Fighter, Obstacle, PromptKind, Stat, Terms};
use crate::grid::{Feet, Footprint, Map};

/// In whole percent. Only what is impossible is 0%, and only what is certain is 100%.
pub fn percent(chance: f64) -> String {
    percent_to(chance, 0)
}

/// [`percent`] with this many decimal places.
pub fn percent_to(chance: f64, places: usize) -> String {
    let (value, least) = (chance * 100.0, 0.1_f64.powi(places as i32));
    match chance {
        ..=0.0 => "0%".to_owned(),
        1.0.. => "100%".to_owned(),
        _ if value < least => format!("<{least:.places$}%"),
        _ if value > 100.0 - least => format!(">{:.places$}%", 100.0 - least),
        _ => format!("{value:.places$}%"),
    }
}

/// Such as "74% won", "4% lost", "22% drawn (20% stalled)" and "a character dies in 48%".
pub fn rates(rates: Rates) -> [String; 4] {
    let Rates { wins, losses, draws, stalls, deaths } = rates;
    let [won, lost, drawn, stalled, deadly] =
        [wins, losses, draws, stalls, deaths].map(|it| percent(rates.share(it).value));
    let stalled = if draws > 0 { format!(" ({stalled} stalled)") } else { String::new() };
    [
        format!("{won} won"),
        format!("{lost} lost"),
        format!("{drawn} drawn{stalled}"),
        format!("a character dies in {deadly}"),
    ]
}

/// Such as "Falls 60 ft into the chasm at H3 (6d6)".
pub fn impact(battle: &Battle, &Impact { cause, at, dice }: &Impact) -> String {
    let what = match cause {
        Cause::Fall { depth, chasm: true } => format!("Falls {depth} into the chasm at {at}"),
        Cause::Fall { depth, chasm: false } => format!("Falls {depth} to {at}"),
        Cause::Collision { with, left } => format!("Hits {} at {at} with {left} to go", obstacle(battle, with)),
    };
    dice.map_or(what.clone(), |dice| format!("{what} ({dice})"))
}

/// Such as "C3", "C3, 15 ft up" or "C3, 5 ft down".
pub fn place_name(map: &Map, place: Footprint) -> String {
    match map.altitude(place) {
        Feet(0) => place.at.to_string(),
        Feet(feet) => format!("{}, {} {}", place.at, Feet(feet.abs()), if feet > 0 { "up" } else { "down" }),
    }
}

pub fn obstacle(battle: &Battle, obstacle: Obstacle) -> &str {
    match obstacle {
        Obstacle::Wall => "a wall",
        Obstacle::MapEdge => "the map's edge",
        Obstacle::Bulk(other) | Obstacle::Creature(other) => battle.fighter(other).name(),
    }
}

/// Such as "Grak declines Balance".
pub fn assumption(battle: &Battle, &Assumed { prompt, accepted, varies }: &Assumed) -> String {
    let [no, yes] = match prompt.kind {
        PromptKind::KeepFeet { .. } => ["declines Balance", "tries Balance"],
        PromptKind::Opportunity { .. } => ["takes no attack of opportunity", "takes every attack of opportunity"],
        PromptKind::Readied { .. } => ["holds its readied action", "uses its readied action"],
        PromptKind::Own { words, .. } => words.assumed,
        _ => ["declines what it is offered", "takes what it is offered"],
    };
    let when = if varies { ", when that seems best" } else { "" };
    format!("{} {}{when}", battle.fighter(prompt.who).name(), if accepted || varies { yes } else { no })
}

/// The small print: what was assumed, and what was left unexplored.
pub fn caveats(battle: &Battle, odds: &Odds) -> Vec<String> {
    // A crowd that all answer Balance alike needs no roll call.
    let is_balance = |it: &&Assumed| matches!(it.prompt.kind, PromptKind::KeepFeet { .. });
    let answers: Vec<_> = odds.assumed.iter().filter(is_balance).map(|it| (it.accepted, it.varies)).collect();
    let crowd = answers.get(2).filter(|&one| !one.1 && answers.iter().all(|other| other == one));
    let named = odds.assumed.iter().filter(|it| crowd.is_none() || !is_balance(it)).map(|it| assumption(battle, it));
    let crowd = crowd.map(|&(tries, _)| format!("{} tries Balance", if tries { "everyone" } else { "nobody" }));
    let assumed: Vec<_> = named.chain(crowd).collect();
    let mut lines = Vec::new();
    if !assumed.is_empty() {
        lines.push(format!("Assumed: {}.", assumed.join("; ")));
    }
    if odds.one_by_one {
        lines.push("Each is worked out as if the others rolled their best.".to_owned());
    }
    if odds.unexplored > 0.0 {
        let left = percent_to(odds.unexplored, 2);
        lines.push(format!("Unexplored: {left}. Each chance may be too low by up to that much."));
    }
    lines
}

/// What may happen to a creature, in phrases such as "−4.5 vitality" and "prone 20%". Points are means.
pub fn fate(fate: &Fate) -> Vec<String> {
    let changes = fate.losses.iter().flatten().filter(|loss| loss.mean.abs() >= 0.05).map(|loss| {
        format!("{}{:.1} {}", if loss.mean > 0.0 { '−' } else { '+' }, loss.mean.abs(), loss.pool.to_lowercase())
    });
    // That the fallen lie prone goes without saying.
    let prone = if (fate.prone - fate.unconscious - fate.dead).abs() < 1e-9 { 0.0 } else { fate.prone };
    let states = [("prone", prone), ("unconscious", fate.unconscious), ("dead", fate.dead)];
    let states = states.into_iter().chain(fate.conditions.iter().copied()).filter(|&(_, chance)| chance > 0.0);
    changes.chain(states.map(|(state, chance)| format!("{state}\u{a0}{}", percent(chance)))).collect()
}

/// Such as "Called shot −2", without whatever its button adds to that.
pub fn variation(who: Fighter, variation: &Variation) -> String {
    crate::present::narrate::verb(who, variation.verb).name.split(" · ").next().unwrap_or_default().to_owned()
}

/// Such as "+16 vs 10", or "+7 vs 11 or 12" when a save comes before the blow.
pub fn matchup(odds: &Odds) -> Option<String> {
    let figures = |it: &FirstAttack| (format!("{:+}", it.bonus.total()), it.defense.total().to_string());
    let (mut bonuses, mut defenses): (Vec<_>, Vec<_>) = odds.first_attack.iter().map(figures).unzip();
    bonuses.dedup();
    defenses.dedup();
    (!bonuses.is_empty()).then(|| format!("{} vs {}", bonuses.join(" or "), defenses.join(" or ")))
}

/// Where each figure of the [`matchup`] comes from, a line for each.
pub fn arithmetic(battle: &Battle, odds: &Odds) -> Vec<String> {
    let (name, against) = (battle.fighter(odds.subject).name(), battle.rules().wording().defense);
    let line = |what: String, terms: &Terms| format!("{what}: {}.", Stat::sum("", terms, "").derivation);
    let bonuses = odds.first_attack.iter().map(|it| &it.bonus).filter(|bonus| !bonus.parts().is_empty());
    let mut lines: Vec<_> = bonuses.map(|bonus| line(format!("Attack {:+}", bonus.total()), bonus)).collect();
    for FirstAttack { defense, given, .. } in &odds.first_attack {
        if odds.first_attack.len() > 1 && !given.is_empty() {
            lines.push(line(format!("{against} {} if {name} {}", defense.total(), given.join(" and ")), defense));
        } else if defense.parts().len() > 1 {
            // A figure that is all one part, such as a plain armor class, explains itself.
            lines.push(line(format!("{against} {}", defense.total()), defense));
        }
    }
    lines.dedup();
    lines
}
