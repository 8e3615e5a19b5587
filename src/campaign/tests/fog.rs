//! What each side has been told, through undo and saves.

use super::*;
use crate::campaign::timeline::Input;

const HEROES: Option<SideId> = Some(SideId(0));

fn opening() -> Battle {
    let level = r#"(format: 1, name: "Night", light: "dark", map: ["................", "......#.........", "................"],
        creatures: [
            (kind: "fighter-4", side: "heroes", at: "A2", torch: true),
            (kind: "gnoll", side: "gnolls", at: "O1", name: "Lurker", hidden: true, weapons: ["shortbow"]),
            (kind: "gnoll", side: "gnolls", at: "P3"),
        ])"#;
    rules::start(Arc::new(Encounter::read("night.ron", level, Library::shipped()).unwrap()))
}

fn play_on(timeline: &mut Timeline) {
    timeline.play_out(&mut Minds::new(Vec::new()), || true);
}

fn log_of(timeline: &Timeline, side: Option<SideId>) -> String {
    let mut log = timeline.empty_log_for(side);
    timeline.events_for(side).iter().for_each(|event| log.push(timeline.battle(), event));
    log.text()
}

/// The fight as it stood when the heroes were first asked for an action.
fn at_first_choice() -> Timeline {
    let mut timeline = Timeline::new(opening(), 3);
    play_on(&mut timeline);
    let first = timeline.stops(timeline.at()).find(|pause| pause.turn == Some(CreatureId(0))).unwrap();
    timeline.go_to(first.at);
    timeline
}

#[test]
fn going_back_forgets_what_was_learnt_and_another_choice_is_told_afresh() {
    let (mut timeline, mut straight) = (at_first_choice(), Timeline::new(opening(), 3));
    timeline.inputs[..timeline.at()].iter().for_each(|input| straight.give(input.clone()).unwrap());
    assert_eq!(timeline.battle().state(), straight.battle().state());
    assert_eq!(timeline.events_for(HEROES), straight.events_for(HEROES));
    for timeline in [&mut timeline, &mut straight] {
        timeline.give(Input::Act(Verb::EndTurn.unaimed())).unwrap();
        play_on(timeline);
    }
    assert_eq!(timeline.events_for(HEROES), straight.events_for(HEROES));
}

#[test]
fn a_save_that_has_lost_its_replay_still_keeps_its_secrets() {
    let timeline = at_first_choice();
    let (told, state) = (log_of(&timeline, HEROES), timeline.battle().state());
    assert!(log_of(&timeline, None).contains("Lurker lies in wait") && !told.contains("lies in wait"));
    let record = json!(Record::of(Game {
        timeline,
        controllers: vec![Controller::Player; 2],
        real_dice: false,
        decisions: Vec::new()
    }));
    let resumed = |edit: fn(&mut Value)| {
        let mut record = record.clone();
        edit(&mut record);
        serde_json::from_value::<Record>(record).unwrap().resume(&opening())
    };
    for (edit, lost) in [((|_| {}) as fn(&mut Value), vec![]), (|it| it["history"][0] = json!("?"), vec![Loss::Past])] {
        let (game, losses) = resumed(edit).unwrap();
        assert_eq!((losses, game.timeline.battle().state()), (lost, state.clone()));
        assert_eq!(log_of(&game.timeline, HEROES).trim(), told.trim());
    }
    let refusal = resumed(|it| it["latest"]["state"]["knowledge"][0]["searched"] = json!([[4_000_000_000_u32, 1]]));
    assert_eq!(refusal.err().unwrap(), "what its sides know does not fit the fight");
}
