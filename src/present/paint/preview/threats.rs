//! What enemies could do next, as marks and in words.

use super::words::percent;
use crate::analysis::threats::{Exposure, Risk, Threat};
use crate::grid::Footprint;
use crate::present::paint::palette::MENACE;
use crate::present::paint::{AreaStyle, Mark};

/// A solid pip on each place that can be struck in melee, and a hollow one on each that can be only from afar.
pub fn pips(places: &[Footprint], found: &[Exposure]) -> [Mark; 2] {
    [(Exposure::Melee, AreaStyle::Pips), (Exposure::Afar, AreaStyle::HollowPips)].map(|(exposure, style)| {
        let squares = places.iter().zip(found).filter(|&(_, &it)| it == exposure).map(|(place, _)| place.at).collect();
        Mark::Area { squares, colour: MENACE, style }
    })
}

pub fn arc(from: Footprint, to: Footprint, threat: &Threat) -> Mark {
    Mark::Arc { from, to, colour: MENACE, label: odds(threat) }
}

/// Such as "35% · 1d8+2", "60% · asleep" or "48% · a fall".
pub fn odds(threat: &Threat) -> String {
    let (chance, effect) = match (threat.dice, threat.condition) {
        (Some(dice), _) => (threat.chance, dice.to_string()),
        _ if threat.falls > 0.0 => (threat.falls, "a fall".to_owned()),
        (None, Some(condition)) => (threat.chance, condition.to_owned()),
        (None, None) => (threat.chance, if threat.loss > 0.0 { "hurt" } else { "pushed" }.to_owned()),
    };
    format!("{} · {effect}", percent(chance))
}

/// Such as "Here you risk 9 a round, and a 6% fall". Until it `is_complete`, the figures may still rise.
pub fn summary(risk: &Risk, is_complete: bool) -> String {
    let (loss, falls) = (risk.loss(), percent(risk.falls()));
    let least = if is_complete && risk.is_exact() { "" } else { "at least " };
    let points = if loss < 0.95 { format!("{:.1}", loss.max(0.1)) } else { format!("{loss:.0}") };
    let article = if falls.starts_with('8') || ["11%", "18%"].contains(&&*falls) { "an" } else { "a" };
    match (loss > 0.0, risk.falls() > 0.0) {
        (true, true) => format!("Here you risk {least}{points} a round, and {article} {falls} fall"),
        (true, false) => format!("Here you risk {least}{points} a round"),
        (false, true) => format!("Here you risk {least}{article} {falls} fall"),
        _ if !risk.enemies.is_empty() => "Here you can be got at, but not hurt".to_owned(),
        _ if is_complete => "Here you know of no danger".to_owned(),
        _ => "Working out the risk…".to_owned(),
    }
}
