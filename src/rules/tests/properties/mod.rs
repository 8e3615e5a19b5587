//! What must hold of any fight, tried on random ones. Other tests can use the generators too.
//!
//! `FIVEFOOT_CASES=3000 cargo test properties` tries more fights. A failure names its seed, and `FIVEFOOT_SEED` runs
//! that one alone.

mod courses;
mod encounters;
mod fifth;
mod fog;
mod mirrors;
mod odds;
mod play;
mod player;
mod replay;
mod saves;
mod stalls;
mod undnd;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde_json::Value;

pub use encounters::random_encounter;
pub use player::random_answer;

use crate::content::{Library, Rules, Spell, Weapon};
use crate::dice::Generator;

/// More answers than this, and a fight is taken to be endless.
const LONGEST_FIGHT: usize = 30_000;

/// Runs a property under every ruleset, once for each seed: `usual` of them, unless the environment says otherwise.
pub fn for_each_case(usual: u64, property: impl Fn(Rules, &mut Generator) + Sync) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect("a whole number"));
    let seeds = setting("FIVEFOOT_SEED").map_or(0..setting("FIVEFOOT_CASES").unwrap_or(usual), |seed| seed..seed + 1);
    let cases: Vec<_> = seeds.flat_map(|seed| Rules::ALL.map(move |rules| (rules, seed))).collect();
    let fails = |&(rules, seed): &(Rules, u64)| {
        catch_unwind(AssertUnwindSafe(|| property(rules, &mut Generator::new(seed)))).is_err()
    };
    let (mut failures, worker) = (Vec::new(), || |case: u64| Some(Some(cases[case as usize]).filter(fails)));
    crate::platform::parallel::in_order(cases.len() as u64, None, worker, |failed| failures.extend(failed));
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
}

/// For a seed that is run alone. A test's output is shown only if it fails.
fn show_events(battle: &mut crate::battle::Battle) {
    if std::env::var_os("FIVEFOOT_SEED").is_some() {
        battle.take_events().for_each(|event| println!("{}: {:?}", event.rule, event.what));
    }
}

fn pick<T: Clone>(chance: &mut Generator, choices: &[T]) -> Option<T> {
    (!choices.is_empty()).then(|| choices[chance.below(choices.len())].clone())
}

/// One of a library's kinds. Adding or removing another changes the draw only where that one wins it.
fn pick_kind<T>(chance: &mut Generator, all: impl Iterator<Item = T>, kind: impl Fn(&T) -> &str) -> T {
    let salt = chance.seed();
    let stir = |lot: u64, byte: u8| (lot ^ lot >> 29 ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    all.max_by_key(|it| kind(it).bytes().chain([0]).fold(salt, stir)).expect("some are shipped")
}

fn random_weapon(rules: Rules, chance: &mut Generator) -> Weapon {
    pick_kind(chance, Library::shipped().of(rules).weapons(), |it| &it.kind).clone()
}

fn random_spell(rules: Rules, chance: &mut Generator) -> Arc<Spell> {
    pick_kind(chance, Library::shipped().of(rules).spells(), |it| &it.kind).clone()
}

fn one_in(chance: &mut Generator, odds: usize) -> bool {
    chance.below(odds) == 0
}

/// Where each number and each flag is, as JSON pointers.
pub fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(all) => all.iter().flat_map(|(key, it)| leaves(it, &format!("{path}/{key}"))).collect(),
        Value::Array(all) => {
            all.iter().take(3).zip(0..).flat_map(|(it, at)| leaves(it, &format!("{path}/{at}"))).collect()
        }
        Value::String(_) => Vec::new(),
        _ => vec![path.to_owned()],
    }
}
