//! Each rule by its id, and the worked cases. Expected values come from the rules.

mod air;
mod berserker;
mod blows;
mod cases;
mod classes;
mod health;
mod magic;
mod opponent;
mod senses;
mod travel;
mod turns;
mod water;

use std::sync::Arc;

use super::prelude::{CALLED_SHOT, CHANGE_SHAPE, Change, Effect, FRENZY, afflictions};
use crate::analysis::odds::Oddsmaker;
use crate::content::{Creature, Library, Rules, Status};
use crate::rules::tests::harness::*;

/// Whoever is not given a `kind`: a humanoid of 1 Hit Die, with Hits 40, Wounds 5, no armor and no bonus to anything.
/// Its stick rolls 1d100, so that a script can name any damage.
const DUMMY: &str = r#"
    weapons: [(kind: "stick", damage: "1d100")],
    creatures: [(kind: "dummy", hit_points: 40, weapons: ["stick"])],
"#;

/// Wounds 50, so that no ordinary blow moves it.
const STOUT: &str = "hit_dice: 46";

fn scene(drawing: &str) -> Scene {
    Scene::new(drawing).under("undnd", DUMMY)
}

/// A creature with these keys and, unless they say otherwise, a dagger. The error is the reader's.
fn read(keys: &str) -> Result<Arc<Creature>, String> {
    let weapons = if keys.contains("weapons") { "" } else { r#"weapons: ["dagger"],"# };
    let text = format!(r#"(format: 1, rules: "undnd", creatures: [(kind: "one", {weapons} {keys})])"#);
    Library::shipped().read_creatures("test.ron", &text).map(|mut all| all.remove(0)).map_err(|it| it.to_string())
}

#[track_caller]
fn creature(keys: &str) -> Arc<Creature> {
    read(keys).unwrap()
}

#[track_caller]
fn refused(keys: &str, words: &str) {
    let why = read(keys).map(drop).expect_err(words);
    assert!(why.contains(words), "{why}");
}

fn afflict(play: &mut Play, who: char, source: char, name: &'static str, status: Status) {
    let (who, effect) =
        (play.id(who), Effect { name, change: Change::Status(status), until: None, source: play.id(source) });
    play.cause(|fight, flow| afflictions::begin(fight, flow, who, effect), []);
}

fn protection(total: i32) -> Beat {
    Beat::Roll("Protection", total)
}

fn fumble(face: i32) -> Beat {
    Beat::Roll("Fumble", face)
}

/// An attack roll that misses without a fumble.
const WIDE: Beat = Beat::Roll("Attack", 2);

/// A round's initiative for so many, which keeps them in alphabetical order.
fn in_order(count: i32) -> impl Iterator<Item = Beat> {
    (0..count).map(|place| initiative(6 - place))
}

fn odds(play: &Play, who: char, target: char) -> crate::analysis::odds::Odds {
    assert_eq!(play.battle.clock().current(), Some(play.id(who)));
    Oddsmaker::default().action(&play.battle, &Verb::Attack(MAIN).at(play.id(target))).unwrap()
}

fn in_360ths(chance: f64) -> i32 {
    (chance * 360.0).round() as i32
}
