//! The lines of a sheet that say how a creature moves, besides walking, and how it perceives.

use crate::content::capitalised;
use crate::rules::common::prelude::*;

/// A ruleset's own words, and the sections of its manual.
pub struct Wording {
    pub has_maneuverability: bool,
    pub darkvision: &'static str,
    pub flight: RuleId,
    pub swimming: RuleId,
    pub climbing: RuleId,
    pub senses: RuleId,
}

pub fn lines(who: Fighter, words: &Wording) -> Vec<Stat> {
    let creature = who.rules().shape(who);
    let (speeds, senses) = (creature.speeds, creature.senses);
    let speed = |(key, feet): (&str, Feet)| {
        let now = if key == "fly" { who.fly_speed() } else { feet };
        let mut text = now.to_string();
        let rule = match key {
            "fly" => {
                text.extend(words.has_maneuverability.then(|| format!(", {}", speeds.maneuverability.name())));
                text.extend(speeds.wingless.then_some(", without wings"));
                words.flight
            }
            "swim" => words.swimming,
            _ => words.climbing,
        };
        let derivation = if now == feet { String::new() } else { format!("{feet} before armor, load and conditions") };
        Stat { derivation, ..Stat::new(format!("{} speed", capitalised(key)), text, rule) }
    };
    let mut stats: Vec<_> = speeds.listed().map(speed).collect();
    let breath = [(creature.breathes_water, "it breathes"), (creature.holds_breath, "it holds its breath long")];
    stats.extend(
        breath.into_iter().find(|&(has, _)| has).map(|(_, text)| Stat::new("Under water", text, words.swimming)),
    );

    let range =
        |(key, feet): (&str, Feet)| format!("{} {feet}", if key == "darkvision" { words.darkvision } else { key });
    let flags = [(senses.low_light, "low-light vision"), (senses.scent, "scent"), (senses.blind, "blind")];
    let flags = flags.into_iter().filter(|&(has, _)| has).map(|(_, name)| name.to_owned());
    let all: Vec<_> = senses.ranges().map(range).chain(flags).collect();
    stats.extend((!all.is_empty()).then(|| Stat::new("Senses", all.join(", "), words.senses)));
    stats.extend(creature.invisible.then(|| Stat::new("Invisible", "even as it attacks", words.senses)));
    stats
}
