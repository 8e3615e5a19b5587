//! A timeline against the simulator, and records that the rules have outgrown or that are wrong.

use super::*;

const OPPONENTS: [Opponent; 2] = [Opponent::Brute, Opponent::Quick];

fn opening() -> Battle {
    rules::start(Arc::new(Encounter::open("tests/levels/four-a-side.ron", Library::shipped()).unwrap()))
}

fn played_out() -> Timeline {
    let mut timeline = Timeline::new(opening(), 5);
    timeline.play_out(&mut Minds::new(OPPONENTS.to_vec()), || true);
    timeline
}

/// At the roll for a blow that comes after someone has been hurt, and the turn's question before that.
fn in_mid_blow() -> (Timeline, usize) {
    let (mut timeline, mut turn) = (played_out(), 0);
    for at in 0..timeline.inputs.len() {
        timeline.go_to(at);
        let has_harm = timeline.events().iter().any(|event| matches!(event.what, Happening::Harmed { .. }));
        match timeline.next() {
            Ok(Question::Turn(_)) => turn = at,
            Ok(Question::Roll(_)) if has_harm && at == turn + 2 => break,
            _ => {}
        }
    }
    (timeline, turn)
}

fn reloaded(timeline: &Timeline, edit: impl FnOnce(&mut Value)) -> Result<(Game, Vec<Loss>), String> {
    let controllers = OPPONENTS.map(Controller::Ai).to_vec();
    let mut record =
        json!(Record::of(Game { timeline: timeline.clone(), controllers, real_dice: false, decisions: vec![9] }));
    edit(&mut record);
    serde_json::from_value::<Record>(record).map_err(|error| error.to_string())?.resume(&opening())
}

#[test]
fn a_timeline_that_is_played_out_is_the_simulated_fight() {
    let mut events = Vec::new();
    let keep = |battle: &mut Battle| {
        events.extend(battle.take_events());
        Ok::<(), ()>(())
    };
    crate::analysis::simulate::fight(&mut opening(), &mut Minds::new(OPPONENTS.to_vec()), 5, keep).unwrap();
    assert_eq!(played_out().events(), events);
}

#[test]
fn a_rulesets_own_verb_is_read_back_with_a_number_that_no_menu_lists() {
    let level = r#"(format: 1, name: "Giants", map: ["......", "......"], creatures: [
        (kind: "hill-giant", side: "us", at: "A1", base_attack: 9, feats: ["Power Attack"]),
        (kind: "hill-giant", side: "them", at: "E1", base_attack: 9, feats: ["Power Attack"]),
    ])"#;
    let opening = rules::start(Arc::new(Encounter::read("giants.ron", level, Library::shipped()).unwrap()));
    let (mut timeline, seven) = (Timeline::new(opening.fork(), 5), Verb::Own(rules::POWER_ATTACK, 7));
    while let Ok(Question::Roll(_)) = timeline.next() {
        timeline.roll().unwrap();
    }
    assert!(!opening.rules().verbs(opening.fighter(CreatureId(0))).contains(&seven));
    timeline.give(Answer::Act(seven.unaimed()).into()).unwrap();
    let (events, controllers) = (timeline.events().to_vec(), OPPONENTS.map(Controller::Ai).to_vec());
    let record = Record::of(Game { timeline, controllers, real_dice: false, decisions: Vec::new() });
    let (game, losses) = record.resume(&opening).unwrap();
    assert_eq!((game.timeline.events(), losses), (&events[..], Vec::new()));
}

#[test]
fn a_history_that_now_leads_elsewhere_gives_way_to_the_stored_state() {
    let (timeline, _) = in_mid_blow();
    // As if the first creature had once been hurt more by the same dice.
    let (game, losses) =
        reloaded(&timeline, |it| it["latest"]["state"]["creatures"][0]["vitality"]["now"] = json!(1)).unwrap();
    assert_eq!((losses, game.decisions, game.timeline.at()), (vec![Loss::Past], vec![], 2));
    assert_eq!(game.timeline.battle().fighter(CreatureId(0)).pools().outer.unwrap().now, 1);
    assert!(game.timeline.empty_log().text().contains("Round 1"));
    assert_eq!(reloaded(&game.timeline, |_| {}).unwrap().1, [], "it is whole from there on");
}

#[test]
fn an_action_that_no_longer_goes_as_it_did_is_taken_back() {
    let (mut timeline, turn) = in_mid_blow();
    let (game, losses) = reloaded(&timeline, |it| it["history"][turn + 1] = json!({ "accept": true })).unwrap();
    timeline.go_to(turn);
    assert_eq!((losses, game.decisions), (vec![Loss::Action], vec![9]));
    assert_eq!((game.timeline.events(), game.timeline.next()), (timeline.events(), timeline.next()));
}

#[test]
fn components_and_fields_that_a_state_lacks_or_has_to_spare_cost_nothing() {
    let edit = |record: &mut Value| {
        let creature = record["latest"]["state"]["creatures"][0].as_object_mut().unwrap();
        creature.shift_remove("stance").unwrap();
        creature["vitality"].as_object_mut().unwrap().shift_remove("max").unwrap();
        creature["vitality"]["of_long_ago"] = json!(3);
        creature.insert("of_long_ago".into(), json!([]));
    };
    assert_eq!(reloaded(&in_mid_blow().0, edit).unwrap().1, []);
}

#[test]
fn a_state_that_names_what_the_fight_lacks_is_refused() {
    let (timeline, _) = in_mid_blow();
    for (place, value, cause) in [
        ("/latest/state/creatures/0/stance/foe", json!(8), "the \"stance\" of"),
        ("/latest/state/creatures/0/wielding/weapon", json!(40), "the \"wielding\" of"),
        ("/latest/state/creatures/0/position/footprint/at", json!("ZZ99"), "the \"position\" of"),
        ("/latest/state/creatures/0/position/footprint/at", json!("7"), "a square is a column letter"),
        ("/latest/state/creatures/0/vitality/now", json!(i32::MIN), "past the limit"),
        ("/latest/state/creatures", json!([]), "its creatures"),
        ("/latest/state/clock/order/0", json!(8), "order of turns"),
        ("/latest/state/clock/turn", json!(8), "order of turns"),
        ("/latest/state/doors", json!([[{ "in": "A1" }, true]]), "a door"),
        ("/latest/after", json!(1_000_000), "cut short"),
        ("/sides", json!(["player"]), "its sides"),
        ("/sides/1", json!("brut"), "brute"),
    ] {
        let error = reloaded(&timeline, |record| *record.pointer_mut(place).unwrap() = value).err();
        assert!(error.as_ref().is_some_and(|error| error.contains(cause)), "{place}: {error:?}");
    }
}

#[test]
fn a_seal_survives_new_spacing_and_no_other_change() {
    let sealed = serde_json::to_string_pretty(&seal(&json!({ "seed": 12 }))).unwrap().replace('\n', "\r\n");
    let opened = |text: &str| unseal::<Value>(serde_json::from_str(text).unwrap());
    assert_eq!(opened(&sealed), Ok(json!({ "seed": 12 })));
    assert!(opened(&sealed.replacen("12", "13", 1)).unwrap_err().contains("changed since it was saved"));
    assert!(opened("[]").unwrap_err().contains("no checksum"));
}
