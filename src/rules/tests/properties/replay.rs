//! However a fight is paused, copied or rolled for, the same answers give the same events.

use std::sync::Arc;

use super::{for_each_case, one_in, random_answer, random_encounter};
use crate::battle::{Answer, Battle, Event, Question};
use crate::content::Encounter;
use crate::dice::Generator;
use crate::{ai, rules};

/// The pauses of each fight that are tried.
const PAUSES: usize = 300;

/// One pause of a fight that was played straight through.
struct Pause {
    question: Question,
    answer: Answer,
    /// Those from the answer up to the next pause.
    events: Vec<Event>,
}

/// The opponent makes sure of blows, and random play of everything else.
pub fn choose(battle: &Battle, question: &Question, chance: &mut Generator) -> Answer {
    if one_in(chance, 2) { ai::decide(battle, question) } else { random_answer(battle, question, chance) }
}

/// A battle at its first pause.
fn begin(encounter: &Arc<Encounter>) -> Battle {
    let mut battle = rules::start(encounter.clone());
    let _ = battle.advance();
    battle.take_events();
    battle
}

fn go_on(battle: &mut Battle, answer: &Answer) -> Vec<Event> {
    battle.answer(answer.clone()).expect("a legal answer");
    let _ = battle.advance();
    battle.take_events().collect()
}

fn record(encounter: &Arc<Encounter>, chance: &mut Generator) -> Vec<Pause> {
    let mut battle = begin(encounter);
    let pause = |_| {
        let question = battle.advance().ok()?;
        let answer = match &question {
            Question::Roll(roll) => Answer::Rolled(chance.roll(roll.dice)),
            _ => choose(&battle, &question, chance),
        };
        Some(Pause { events: go_on(&mut battle, &answer), question, answer })
    };
    (0..PAUSES).map_while(pause).collect()
}

#[test]
fn restoring_a_snapshot_at_every_pause_changes_no_event() {
    for_each_case(10, |ruleset, chance| {
        let encounter = random_encounter(ruleset, chance);
        let mut battle = begin(&encounter);
        for pause in record(&encounter, chance) {
            // Whatever a detour changes and the snapshot lacks will show later.
            let snapshot = battle.snapshot();
            for _ in 0..chance.below(4) {
                let Ok(question) = battle.advance_rolling(chance) else { break };
                let answer = random_answer(&battle, &question, chance);
                go_on(&mut battle, &answer);
            }
            battle.restore(&snapshot);
            assert_eq!(battle.advance(), Ok(pause.question));
            assert_eq!(battle.snapshot(), snapshot);
            assert_eq!(go_on(&mut battle, &pause.answer), pause.events);
        }
    });
}

#[test]
fn a_fork_goes_on_as_the_original_would() {
    for_each_case(10, |ruleset, chance| {
        let encounter = random_encounter(ruleset, chance);
        let mut battle = begin(&encounter);
        for pause in record(&encounter, chance) {
            if one_in(chance, 4) {
                battle = battle.fork();
            }
            assert_eq!(battle.advance(), Ok(pause.question));
            assert_eq!(go_on(&mut battle, &pause.answer), pause.events);
        }
    });
}

#[test]
fn a_battle_that_rolls_for_itself_gives_the_events_of_one_that_asks() {
    for_each_case(10, |ruleset, chance| {
        let encounter = random_encounter(ruleset, chance);
        let (mut rolling, mut asking) = (rules::start(encounter.clone()), rules::start(encounter));
        let mut lent = Generator::new(chance.below(usize::MAX) as u64);
        let mut kept = lent.clone();
        for _ in 0..PAUSES {
            let next = rolling.advance_rolling(&mut lent);
            while let Ok(Question::Roll(roll)) = asking.advance() {
                asking.answer(Answer::Rolled(kept.roll(roll.dice))).expect("a roll of the dice asked for");
            }
            assert_eq!(asking.advance(), next);
            assert_eq!(asking.take_events().as_slice(), rolling.take_events().as_slice());
            let Ok(question) = next else { break };
            let answer = choose(&rolling, &question, chance);
            assert_eq!([asking.answer(answer.clone()), rolling.answer(answer)], [Ok(()); 2]);
        }
    });
}
