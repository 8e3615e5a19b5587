//! The rules played with scripted dice. Every expected value is worked out from the rule.
//!
//! A test is named after the rule id or the worked case that it checks.

mod abilities;
mod air;
mod attacks;
mod bestiary;
mod bodies;
mod conditions;
mod contests;
mod dying;
mod magic;
mod natures;
mod opponent;
mod players_roll;
mod senses;
mod spells;
mod things;
mod travel;
mod turns;
mod vitality;
mod water;
mod zones;

use super::rolls::advantage::{HIGHER, LOWER};
use crate::rules::tests::harness::*;

/// A `dummy` is a monster and a `hero` a character of level 5: Medium, every score 10, AC 10 and 100 hit points.
/// The stick rolls 1d100, so that a script can name any damage.
const DUMMIES: &str = r#"
    weapons: [(kind: "stick", damage: "1d100", type: "bludgeoning")],
    creatures: [
        (kind: "dummy", hit_points: 100, armor_class: 10, weapons: ["stick"]),
        (kind: "hero", like: "dummy", level: 5),
    ],
"#;

const HERO: &str = r#"kind: "hero""#;

fn scene(drawing: &str) -> Scene {
    Scene::new(drawing).under("fifth", DUMMIES)
}

fn roll(purpose: &'static str, total: i32) -> Beat {
    Beat::Roll(purpose, total)
}

const PRONE: &str = r#"posture: "prone""#;
const SHOVE: Verb = Verb::Maneuver(Maneuver::BullRush);
const FIRST: Verb = Verb::Cast(SpellId(0));
const SECOND: Verb = Verb::Cast(SpellId(1));

/// The log of the last script, with its arithmetic.
fn log(play: &Play) -> String {
    let mut log = crate::present::narrate::Log::default();
    play.events.iter().for_each(|event| log.push(&play.battle, event));
    log.text()
}

#[track_caller]
fn assert_logs(play: &Play, words: &str) {
    assert!(log(play).contains(words), "{}", log(play));
}
