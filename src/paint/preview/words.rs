//! Chances, impacts and assumptions in words.

use crate::battle::{Battle, Fighter, Obstacle, PromptKind, Sequel};
use crate::odds::{Assumed, Cause, Fate, Impact, Odds, Variation};
use crate::simulate::Rates;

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

pub fn obstacle(battle: &Battle, obstacle: Obstacle) -> &str {
    match obstacle {
        Obstacle::Wall => "a wall",
        Obstacle::MapEdge => "the map's edge",
        Obstacle::Bulk(other) | Obstacle::Creature(other) => battle.fighter(other).name(),
    }
}

/// Such as "Grak declines Balance".
pub fn assumption(battle: &Battle, &Assumed { prompt, accepted }: &Assumed) -> String {
    let choice = match prompt.kind {
        PromptKind::Balance { .. } if accepted => "tries Balance",
        PromptKind::Balance { .. } => "declines Balance",
        PromptKind::SpringUp { .. } if accepted => "tries to spring up",
        PromptKind::SpringUp { .. } => "stays down",
        PromptKind::Opportunity { .. } => "takes every attack of opportunity",
        PromptKind::Readied { .. } => "uses its readied action",
        PromptKind::Dive { .. } => "does not dive",
        PromptKind::MidAir(_) => "uses no magic as it falls",
        PromptKind::CastDefensively { .. } => "casts defensively",
        PromptKind::Cleave { .. } => "cleaves",
        PromptKind::Repair { .. } => "restores every wound that it can",
        PromptKind::Maneuver(Sequel::Follow { .. }) => "follows through",
        PromptKind::Maneuver(Sequel::Grab { .. }) => "grabs",
        PromptKind::Maneuver(Sequel::LetGo(_)) => "keeps hold of its weapon",
        PromptKind::Own { words, .. } => words.assumed[usize::from(accepted)],
        _ => "takes what it is offered",
    };
    format!("{} {choice}", battle.fighter(prompt.who).name())
}

/// The small print: what was assumed, and what was left unexplored.
pub fn caveats(battle: &Battle, odds: &Odds) -> Vec<String> {
    // A crowd that all decline Balance needs no roll call.
    let declines = |it: &&Assumed| matches!(it.prompt.kind, PromptKind::Balance { .. }) && !it.accepted;
    let crowd = odds.assumed.iter().filter(declines).count() > 2;
    let named = odds.assumed.iter().filter(|it| !crowd || !declines(it)).map(|it| assumption(battle, it));
    let assumed: Vec<_> = named.chain(crowd.then(|| "nobody tries Balance".to_owned())).collect();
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
    crate::narrate::verb(who, variation.verb).name.split(" · ").next().unwrap_or_default().to_owned()
}

/// Such as "+16 vs 10".
pub fn matchup(odds: &Odds) -> Option<String> {
    odds.first_attack.map(|(bonus, defense)| format!("{bonus:+} vs {defense}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_comes_with_its_losses_draws_stalls_and_deaths() {
        let tomb = Rates { wins: 296, losses: 16, draws: 88, stalls: 80, deaths: 1 };
        assert_eq!(rates(tomb), ["74% won", "4% lost", "22% drawn (20% stalled)", "a character dies in <1%"]);
    }

    #[test]
    fn near_certainty_is_not_certainty() {
        let chances = [0.0, 1e-30, 0.004, 0.131, 0.996, 1.0_f64.next_down(), 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "13%", ">99%", ">99%", "100%"]);
        assert_eq!([0.0004, 0.004, 0.9996].map(|chance| percent_to(chance, 1)), ["<0.1%", "0.4%", ">99.9%"]);
    }
}
