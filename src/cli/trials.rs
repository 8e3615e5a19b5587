//! What the fuzzer does with its bytes: reads them as a user's file, and puts whatever is accepted to use.
//!
//! A trial passes by not panicking. `tests/faults/` keeps a small file for each kind of fault that one has found.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use crate::ai::Minds;
use crate::analysis::review;
use crate::battle::Battle;
use crate::campaign::expedition::{Journey, Policy};
use crate::campaign::save::Saved;
use crate::campaign::timeline::{Game, seal};
use crate::content::{self, Draft, Encounter, Expedition, Library, Mistakes};
use crate::dice::{Dice, Generator};
use crate::formats::maps::{self, Alignment};
use crate::formats::statblock;
use crate::present::narrate::Log;
use crate::rules;

/// Enough to reach the rules, and few enough to try many files.
const QUESTIONS: usize = 24;
const ORDERS: usize = 4;

pub type Trial = fn(&[u8]);

pub const ALL: [(&str, Trial); 5] =
    [("encounters", encounter), ("dice", dice), ("statblocks", stat_block), ("maps", map), ("saves", save)];

/// An encounter, an expedition or a content file.
fn encounter(bytes: &[u8]) {
    let (Ok(text), library) = (content::decode(bytes), Library::shipped()) else { return };
    let read = accepted(Encounter::read("trial", &text, library));
    if let Ok(draft) = Draft::read("trial", &text) {
        review::draft(&draft, library);
        assert_eq!(Draft::read("saved", &draft.to_ron()).ok().as_ref(), Some(&draft), "saving changed it");
    }
    if let Some(encounter) = read {
        fight(rules::start(Arc::new(encounter)));
    } else if let Ok(expedition) = Expedition::read("trial", &text, library) {
        travel(Journey::new(Arc::new(expedition), 1));
    } else if let Ok(creatures) = library.read_creatures("trial", &text) {
        creatures.into_iter().for_each(|creature| show(&rules::alone(creature)));
    }
}

fn dice(bytes: &[u8]) {
    let Some(dice) = str::from_utf8(bytes).ok().and_then(|text| text.parse::<Dice>().ok()) else { return };
    let again: Dice = dice.to_string().parse().expect("what is written can be read");
    assert_eq!((again.least(), again.most()), (dice.least(), dice.most()));
    assert_eq!(dice.showing(dice.most()).map(|rolled| rolled.total()), Some(dice.most()));
}

fn stat_block(bytes: &[u8]) {
    let Ok(text) = content::decode(bytes) else { return };
    let Some(import) = accepted(statblock::import("trial", &text)) else { return };
    let creatures = Library::shipped().read_creatures("imported", &import.ron).expect("what is written can be read");
    creatures.into_iter().for_each(|creature| show(&rules::alone(creature)));
}

fn map(bytes: &[u8]) {
    let Some(import) = accepted(maps::import(Path::new("trial"), bytes, Alignment::default())) else { return };
    import.draft.encounter(Library::shipped()).expect("what is written can be read");
}

/// The checksum would refuse nearly everything, so it is put right first.
fn save(bytes: &[u8]) {
    let resealed = serde_json::from_slice(bytes).ok().filter(Value::is_object).map(|mut save: Value| {
        if save["fight"].get("checksum").is_some() {
            save["fight"] = seal(&save["fight"]);
        }
        seal(&save).to_string()
    });
    let resume = |game: Game| fight(game.timeline.battle().fork());
    match Saved::read(Path::new("trial"), resealed.as_ref().map_or(bytes, String::as_bytes)) {
        Ok(Saved::Fight(saved)) => resume(saved.game),
        Ok(Saved::Expedition(both)) => match both.0.game(&both.1) {
            Some(game) => game.into_iter().for_each(|(game, _)| resume(game)),
            None => travel(both.1),
        },
        Err(problem) => assert!(!problem.cause.is_empty(), "it was refused without a word"),
    }
}

/// A refusal has to be printable too.
fn accepted<T>(read: Result<T, Mistakes>) -> Option<T> {
    read.map_err(|mistakes| assert!(!mistakes.render(false).is_empty(), "it was refused without a word")).ok()
}

fn show(battle: &Battle) {
    for who in battle.fighters() {
        who.rules().card(who);
        who.rules().sheet(who);
    }
}

fn fight(mut battle: Battle) {
    let (mut minds, mut dice, mut log) = (Minds::new(Vec::new()), Generator::new(1), Log::default());
    for _ in 0..QUESTIONS {
        let next = battle.advance_rolling(&mut dice);
        battle.take_events().collect::<Vec<_>>().iter().for_each(|event| log.push(&battle, event));
        let Ok(question) = next else { break };
        minds.play(&mut battle, &question);
    }
    show(&battle);
}

fn travel(mut journey: Journey) {
    for _ in 0..ORDERS {
        if let Some(meeting) = journey.fight() {
            return fight(meeting.battle);
        } else if journey.end().is_none() {
            journey.obey(&Policy::Steady.order(&journey)).expect("a policy gives only orders that are allowed");
        }
    }
}
