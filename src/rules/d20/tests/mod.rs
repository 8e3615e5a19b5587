//! The rules played with scripted dice. Every expected value is worked out from the rule.
//!
//! A test is named after the rule id or the worked case that it checks. [`crate::rules::tests::harness`] shows how to write one.

mod abilities;
mod agility;
mod air;
mod attacks;
mod cases;
mod crossings;
mod earth;
mod grappling;
mod health;
mod knockback;
mod maneuvers;
mod monsters;
mod movement;
mod opportunity;
mod pitfalls;
mod powers;
mod ready;
mod reflex_saves;
mod senses;
mod size;
mod turns;
mod water;

use super::words::*;
use crate::rules::tests::harness::*;

const BOW: &str = r#"weapons: ["shortbow"]"#;
const REFLEXES: &str = r#"feats: ["Combat Reflexes"]"#;
const SPELL: Verb = Verb::Cast(SpellId(0));
const GRABBER: &str = r#"weapons: [(kind: "tentacle", damage: "1d8", grabs: true)]"#;

/// With no modifier to its DCs.
fn knows(spell: &str, caster_level: i32) -> String {
    format!("caster_level: {caster_level}, spells: [(kind: {spell:?}, uses: 3)]")
}

fn by(maneuver: Maneuver) -> Verb {
    Verb::Maneuver(maneuver)
}

/// An opposed check in which the first die beats the second by `lead`.
fn lead(lead: i32) -> Beat {
    Beat::Roll("Opposed check", 21 + lead)
}

/// Both sides' modifiers in the first check of that name.
fn modifiers(play: &Play, name: &str) -> (i32, i32) {
    let check = play.check(name);
    (check.bonus.total(), check.dc.total() - check.dc.parts()[0].value)
}

fn roll(purpose: &'static str, total: i32) -> Beat {
    Beat::Roll(purpose, total)
}

fn reflex(total: i32) -> Beat {
    Beat::Roll("Reflex", total)
}

fn will(total: i32) -> Beat {
    Beat::Roll("Will", total)
}

fn healing(total: i32) -> Beat {
    Beat::Roll("Healing", total)
}

fn go(play: &mut Play, who: char, gait: Gait, path: &str, script: impl Script) {
    play.act(who, gait.along(squares(path)), script);
}

/// Begins, and has `who` take its turn to guard.
fn on_guard(scene: Scene, who: char) -> Play {
    let mut play = scene.begin();
    play.does(who, Verb::Guard);
    play
}
