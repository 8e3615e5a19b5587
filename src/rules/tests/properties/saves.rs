//! A fight that is saved at any point and loaded goes on as it would have, with its past or without it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::encounters::random_square;
use super::replay::choose;
use super::{for_each_case, leaves, one_in, pick, random_encounter};
use crate::battle::{Battle, CreatureId, Event, Happening, Question, Verb};
use crate::campaign::timeline::{Controller, Game, Input, Loss, Record, Timeline};
use crate::content::Rules;
use crate::dice::Generator;
use crate::rules;

/// The inputs of each fight, and one in how many points is saved at.
const INPUTS: usize = 250;
const RARITY: usize = 40;

/// `None` leaves a roll to the program.
fn next_input(timeline: &Timeline, chance: &mut Generator) -> Option<Option<Input>> {
    let (battle, question) = (timeline.battle(), timeline.next().ok()?);
    let anyone = CreatureId(chance.below(battle.fighters().count()) as u16);
    Some(match (question, chance.below(30)) {
        (Question::Roll(roll), 0..3) => Some(Input::Thrown(chance.roll(roll.dice).faces)),
        (Question::Roll(roll), 3) => Some(Input::Entered(chance.roll(roll.dice).faces)),
        (Question::Roll(_), _) => None,
        (Question::Turn(_), 0) => {
            Some(Input::Pool { who: anyone, pool: chance.below(2), now: chance.below(30) as i32 })
        }
        (Question::Turn(_), 1) => Some(Input::Put { who: anyone, at: random_square(chance, battle.map()) }),
        _ => Some(choose(battle, question, chance).into()),
    })
}

/// The game master may be refused.
fn give(timeline: &mut Timeline, input: Option<Input>) -> bool {
    match input {
        Some(input) => timeline.give(input),
        None => timeline.roll(),
    }
    .is_ok()
}

fn log(timeline: &Timeline) -> Vec<String> {
    let mut log = timeline.empty_log();
    timeline.events().iter().for_each(|event| log.push(timeline.battle(), event));
    log.text().lines().filter(|line| !line.is_empty()).map(String::from).collect()
}

fn written(timeline: &Timeline) -> Value {
    let controllers = vec![Controller::Player; timeline.battle().encounter().sides.len()];
    let game = Game { timeline: timeline.clone(), controllers, real_dice: false, decisions: Vec::new() };
    serde_json::from_str(&json!(Record::of(game)).to_string()).unwrap()
}

fn save_and_load(timeline: &Timeline, opening: &Battle, spoil: impl Fn(&mut Value)) -> (Timeline, Vec<Loss>) {
    let mut written = written(timeline);
    spoil(&mut written);
    let (game, losses) = serde_json::from_value::<Record>(written).unwrap().resume(opening).unwrap();
    (game.timeline, losses)
}

/// Plays one fight twice over, and now and then puts the second through `reload`.
fn side_by_side(
    ruleset: Rules,
    chance: &mut Generator,
    reload: impl Fn(&Timeline, &Battle) -> Timeline,
) -> [Timeline; 2] {
    let opening = rules::start(random_encounter(ruleset, chance));
    let mut straight = Timeline::new(opening.fork(), chance.seed());
    let mut saved = straight.clone();
    for _ in 0..INPUTS {
        let Some(input) = next_input(&straight, chance) else { break };
        assert_eq!(give(&mut saved, input.clone()), give(&mut straight, input));
        let is_special = matches!(straight.next(), Ok(Question::Prompt(_)) | Err(_));
        if one_in(chance, if is_special { 3 } else { RARITY }) {
            saved = reload(&saved, &opening);
        }
        assert_eq!(saved.next(), straight.next());
        assert_eq!(saved.battle().snapshot(), straight.battle().snapshot());
    }
    [straight, saved]
}

#[test]
fn a_save_at_any_point_loads_whole() {
    for_each_case(8, |ruleset, chance| {
        let [straight, saved] = side_by_side(ruleset, chance, |timeline, opening| {
            let (loaded, losses) = save_and_load(timeline, opening, |_| {});
            assert_eq!((losses, loaded.at()), (Vec::new(), timeline.at()));
            loaded
        });
        assert_eq!(saved.events(), straight.events());
    });
}

#[test]
fn a_save_whose_past_no_longer_replays_goes_on_from_its_state_with_its_log() {
    for_each_case(8, |ruleset, chance| {
        side_by_side(ruleset, chance, |timeline, opening| {
            let has_begun = timeline.stops(timeline.at()).next().is_some() && timeline.battle().clock().round > 0;
            // A goal that is met from the start ends the fight before its first round.
            let has_past = has_begun || timeline.next().is_err();
            let spoil = |record: &mut Value| {
                if record["latest"]["after"].as_u64() > Some(0) {
                    record["history"][0] = json!({ "act": "a verb of long ago" });
                }
            };
            let (loaded, losses) = save_and_load(timeline, opening, spoil);
            let is_past_lost = has_past && losses == [Loss::Past] && loaded.at() < timeline.at();
            assert!(losses.is_empty() || is_past_lost, "{losses:?} after:\n{}", log(timeline).join("\n"));
            // Whose turn it was stays in the kept lines, and two walks on either side of the break are not told as one.
            // Nor are two blows of a full attack, so there the logs are compared as they stood at the break.
            let presses_on = |event: &Event| matches!(event.what, Happening::Acts { verb: Verb::NextAttack, .. });
            let since = if !losses.is_empty() && loaded.events().iter().any(presses_on) { loaded.at() } else { 0 };
            let blows = |timeline: &Timeline| {
                let mut then = timeline.clone();
                then.go_to(timeline.at() - since);
                log(&then).into_iter().filter(|line| line.contains(" hits ")).collect::<Vec<_>>()
            };
            assert_eq!(blows(&loaded), blows(timeline));
            loaded
        });
    });
}

#[test]
fn going_to_any_point_and_on_again_finds_the_fight_as_it_was() {
    for_each_case(8, |ruleset, chance| {
        let mut timeline = Timeline::new(rules::start(random_encounter(ruleset, chance)), chance.seed());
        let look = |it: &Timeline| (it.battle().snapshot(), it.next().cloned(), it.events().len());
        let mut points = vec![look(&timeline)];
        while let Some(input) = next_input(&timeline, chance).filter(|_| points.len() < INPUTS) {
            if give(&mut timeline, input) {
                points.push(look(&timeline));
            }
        }
        for _ in 0..12 {
            let at = chance.below(points.len());
            timeline.go_to(at);
            assert_eq!(look(&timeline), points[at]);
        }
    });
}

/// Plays on, and asks all that the window would.
fn play_on(mut timeline: Timeline, inputs: usize, chance: &mut Generator) -> Timeline {
    for _ in 0..inputs {
        let Some(input) = next_input(&timeline, chance) else { break };
        give(&mut timeline, input);
    }
    timeline.battle().fighters().for_each(|who| drop(who.rules().card(who)));
    log(&timeline);
    timeline
}

#[test]
fn a_record_with_any_one_value_changed_is_refused_or_can_be_played() {
    let numbers =
        [0, 1, 2, 3, 7, -1, 100, 127, 255, 32_767, -32_768, 65_535, 999_999, -999_999, u32::MAX.into(), i64::MAX];
    for_each_case(2, |ruleset, chance| {
        let opening = rules::start(random_encounter(ruleset, chance));
        let timeline = Timeline::new(opening.fork(), chance.seed());
        let record = written(&play_on(timeline, 20 + chance.below(100), chance));
        let mut places = leaves(&record, "");
        places.retain(|place| !place.contains("/log/"));
        let mut failed = Vec::new();
        for _ in 0..20 {
            let (mut edited, place) = (record.clone(), pick(chance, &places).unwrap());
            let value = edited.pointer_mut(&place).unwrap();
            *value = value.as_bool().map_or_else(|| json!(pick::<i64>(chance, &numbers)), |flag| json!(!flag));
            let edit = format!("{place} = {value}");
            let load = || {
                let (game, _) = serde_json::from_value::<Record>(edited).ok()?.resume(&opening).ok()?;
                let timeline = play_on(game.timeline, 0, chance);
                Some(written(&play_on(timeline, 40, chance)))
            };
            failed.extend(catch_unwind(AssertUnwindSafe(load)).err().map(|_| edit));
        }
        assert!(failed.is_empty(), "{ruleset:?}: {failed:#?}");
    });
}
