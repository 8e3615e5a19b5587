//! `arrives`, in every ruleset.

use std::sync::Arc;

use super::harness::*;
use crate::content::{Encounter, Library, SideId};
use crate::dice::Generator;
use crate::present::narrate::Log;

const RULESETS: [&str; 3] = ["d20", "undnd", "fifth"];
const LATE: CreatureId = CreatureId(2);

/// Ada and Bran, whose sides are at odds, and Cass, who comes to Bran's help.
fn fight(rules: &str, keys: &str, cass: &str) -> Battle {
    let text = format!(
        r#"(format: 1, name: "Relief", rules: "{rules}", map: ["....."], {keys} creatures: [
            (kind: "orc", name: "Ada", side: "heroes", at: "A1"),
            (kind: "orc", name: "Bran", side: "monsters", at: "C1"),
            (kind: "orc", name: "Cass", side: "monsters", {cass}),
        ])"#
    );
    crate::rules::start(Arc::new(Encounter::read("relief", &text, Library::shipped()).unwrap()))
}

/// Everyone stands still until the first turn of that round.
fn idle(battle: &mut Battle, round: u32) -> Result<String, Outcome> {
    let (mut dice, mut log) = (Generator::new(1), Log::default());
    loop {
        let question = battle.advance_rolling(&mut dice)?;
        assert!(matches!(question, Question::Turn(_)), "{question:?} in round {}", battle.clock().round);
        battle.take_events().collect::<Vec<_>>().iter().for_each(|event| log.push(battle, event));
        if battle.clock().round >= round {
            return Ok(log.text());
        }
        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }
}

fn kill(battle: &mut Battle, who: u16) {
    battle.interrupt(|mut fight: Lens<Life>, _| _ = fight.set(CreatureId(who), Life::Dead));
}

#[test]
fn it_joins_as_its_round_begins_and_undo_takes_it_away_again() {
    for rules in RULESETS {
        let mut battle = fight(rules, "", r#"at: "E1", arrives: 3"#);
        assert!(!idle(&mut battle, 2).unwrap().contains("Cass"), "{rules}");
        let before = battle.snapshot();
        assert!(idle(&mut battle, 3).unwrap().contains("Cass arrives at E1."), "{rules}");
        assert_eq!((battle.fighters().count(), battle.clock().order.len()), (3, 3));
        assert!(rules == "undnd" || battle.clock().order[2] == LATE);
        battle.restore(&before);
        assert_eq!((battle.fighters().count(), battle.fighter(LATE).is_expected()), (2, true));
    }
}

#[test]
fn it_takes_the_nearest_room_if_its_square_is_taken() {
    for rules in RULESETS {
        let mut battle = fight(rules, "", r#"at: "A1", arrives: 2"#);
        assert!(idle(&mut battle, 2).unwrap().contains("Cass arrives at B1."), "{rules}");
        assert_eq!(battle.fighter(LATE).footprint().at, at("B1"));
    }
}

#[test]
fn its_side_is_not_beaten_and_no_draw_is_offered_while_it_is_on_its_way() {
    for (rules, goal) in RULESETS.into_iter().zip(["", r#"goal: (defeat: "Cass"),"#, ""]) {
        let mut battle = fight(rules, goal, r#"at: "E1", arrives: 15"#);
        idle(&mut battle, 1).unwrap();
        kill(&mut battle, 1);
        idle(&mut battle, 15).unwrap();
        kill(&mut battle, 2);
        assert_eq!(idle(&mut battle, 17), Err(Outcome { winner: Some(SideId(0)), rounds: 15 }), "{rules}");
    }
}

#[test]
fn with_no_room_anywhere_it_waits_until_there_is() {
    let mut battle = Scene::new("AXY").place('Z', at("A1")).with('Z', "arrives: 2").play().battle;
    idle(&mut battle, 3).unwrap();
    assert_eq!(battle.fighters().count(), 3);
    kill(&mut battle, 2);
    assert!(idle(&mut battle, 4).unwrap().contains("Z arrives at C1."));
}

#[test]
fn its_side_need_not_wait_for_it_to_win() {
    let mut battle = fight("d20", "", r#"at: "E1", arrives: 5"#);
    idle(&mut battle, 1).unwrap();
    kill(&mut battle, 0);
    assert_eq!(idle(&mut battle, 9), Err(Outcome { winner: Some(SideId(1)), rounds: 1 }));
}

#[test]
fn it_comes_with_the_wounds_that_the_encounter_gives_it() {
    let mut battle = fight("d20", "", r#"at: "E1", arrives: 2, wounds: 3"#);
    idle(&mut battle, 2).unwrap();
    assert_eq!(battle.fighter(LATE).pools().inner.map(|wounds| wounds.now), Some(3));
}
