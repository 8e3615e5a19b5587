mod abilities;
mod descriptions;
mod log;
mod manual;
mod search;
mod tale;

use std::sync::Arc;

use crate::analysis::simulate;
use crate::battle::*;
use crate::content::{Encounter, Library, shipped_levels};
use crate::present::narrate::{Log, prompt};
use crate::rules;

const OGRE: CreatureId = CreatureId(0);
const ORC: CreatureId = CreatureId(1);

/// An ogre on A1 to B2, and an orc on C1 with a chasm behind it.
fn on_the_brink() -> Battle {
    let text = r#"(format: 1, name: "Brink", map: ["...v", "....", "....", "...."], chasm_depth: 10, creatures: [
        (kind: "ogre", side: "ogres", at: "A1"), (kind: "orc", side: "orcs", at: "C1")])"#;
    rules::start(Arc::new(Encounter::read("brink", text, Library::shipped()).unwrap()))
}

/// Plays one action with these totals on the dice, taking every attack that is offered and never trying Balance.
fn act(battle: &mut Battle, log: &mut Log, action: Action, totals: &[i32]) -> Vec<Event> {
    let mut totals = totals.iter();
    battle.answer(Answer::Act(action)).unwrap();
    while let Some(question) = battle.resolve() {
        let answer = match question {
            Question::Roll(roll) => Answer::Rolled(roll.dice.showing(*totals.next().unwrap()).unwrap()),
            Question::Prompt(asked) => Answer::Accept(prompt(battle, &asked).key != "balance"),
            Question::Turn(_) => break,
        };
        battle.answer(answer).unwrap();
    }
    assert_eq!(totals.len(), 0);
    let events: Vec<_> = battle.take_events().collect();
    events.iter().for_each(|event| log.push(battle, event));
    events
}

fn log_of(battle: &Battle, events: &[Event]) -> Log {
    let mut log = Log::default();
    events.iter().for_each(|event| log.push(battle, event));
    log
}

/// Each shipped level fought to its end, once with each value of its ruleset's first option, up to two.
fn whole_fights() -> impl Iterator<Item = (Battle, Vec<Event>)> {
    let fights = shipped_levels().into_iter().flat_map(|level| [(level, 0), (level, 1)]);
    fights.zip(1..).map(|((level, value), seed)| {
        let mut encounter = Encounter::open(level, Library::shipped()).unwrap();
        let option = encounter.options.offered().next().unwrap();
        encounter.options.set(option.key, option.values[value]).unwrap();
        let (mut battle, mut events) = (rules::start(Arc::new(encounter)), Vec::new());
        let keep = |battle: &mut Battle| {
            events.extend(battle.take_events());
            Ok::<(), ()>(())
        };
        simulate::fight(&mut battle, &mut crate::ai::Minds::new(Vec::new()), seed, keep).unwrap();
        (battle, events)
    })
}
