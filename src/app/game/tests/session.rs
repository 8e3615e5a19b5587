//! Undo, the opponent in the background, and replays.

use std::time::Duration;

use bevy::prelude::*;

use crate::ai::{self, Opponent};
use crate::analysis::odds::{Approach, Oddsmaker};
use crate::app::game::replay::Cue;
use crate::app::game::session::Session;
use crate::app::game::setup::Setup;
use crate::app::settings::{Policy, Settings};
use crate::battle::{Answer, CreatureId, Event, Happening, Question, Snapshot, Verb, WeaponId};
use crate::campaign::timeline::Controller;
use crate::content::{Encounter, Library, SideId, shipped_levels};
use crate::present::paint::preview::words;

fn session() -> Session {
    let mut setup = Setup::new(Encounter::open("bridge", Library::shipped()).unwrap(), Some(3));
    setup.controllers[1] = Controller::Ai(Opponent::Quick);
    Session::new(&setup)
}

fn run_to_player(session: &mut Session) {
    while session.answer_unasked(&Settings::default(), Duration::MAX) {}
    while session.unshown().is_some() {
        session.show_next();
    }
}

fn state(session: &Session) -> (Snapshot, Vec<Event>, String) {
    (session.battle().snapshot(), session.events()[..session.shown].to_vec(), session.log().text())
}

#[test]
fn undo_and_redo_retrace_every_decision_of_a_fight() {
    let mut session = session();
    run_to_player(&mut session);
    let mut states = vec![state(&session)];
    while let Some(question) = session.question(&Settings::default()) {
        session.decide(ai::decide(session.battle(), question)).unwrap();
        run_to_player(&mut session);
        states.push(state(&session));
    }
    assert!(session.outcome().is_some());
    for earlier in states.iter().rev().skip(1) {
        session.undo();
        assert!(state(&session) == *earlier);
    }
    assert!(!session.can_undo());
    for later in &states[1..] {
        session.redo();
        assert!(state(&session) == *later);
    }
    assert!(!session.can_redo());
}

#[test]
fn ending_a_turn_guards_first_unless_that_is_off_and_is_one_step_of_undo() {
    let mut session = session();
    session.controllers.fill(Controller::Player);
    run_to_player(&mut session);
    while session.actor(&Settings::default()).unwrap().available(Verb::Guard).is_err() {
        session.end_turn(false).unwrap();
        run_to_player(&mut session);
    }
    let (before, question) = (state(&session), session.open_question().cloned());
    for guard in [true, false] {
        session.end_turn(guard).unwrap();
        let mut events = session.events()[session.shown..].iter();
        assert_eq!(events.any(|event| matches!(event.what, Happening::Acts { verb: Verb::Guard, .. })), guard);
        assert_ne!(session.open_question(), question.as_ref());
        session.undo();
        assert!(state(&session) == before);
    }
}

#[test]
fn what_the_opponent_thought_before_an_undo_is_never_played() {
    let (mut calm, mut fickle) = (session(), session());
    for session in [&mut calm, &mut fickle] {
        run_to_player(session);
    }
    for _ in 0..8 {
        // The opponent is set thinking about a turn that is then taken back.
        fickle.end_turn(false).unwrap();
        fickle.think_ahead();
        fickle.undo();
        for session in [&mut calm, &mut fickle] {
            while let Some(question) =
                session.open_question().cloned().filter(|it| session.controller(it) == Controller::Player)
            {
                session.decide(ai::decide(session.battle(), &question)).unwrap();
            }
            run_to_player(session);
        }
        assert!(state(&calm) == state(&fickle));
        if fickle.actor(&Settings::default()).is_none() {
            break;
        }
    }
}

/// The quick opponent decides for the player, and the program rolls. Gives the rolls that were asked.
fn play_out(session: &mut Session) -> Vec<crate::battle::Roll> {
    let mut asked = Vec::new();
    run_to_player(session);
    while let Some(question) = session.question(&Settings::default()).cloned() {
        match question {
            Question::Roll(roll) => {
                session.roll_for_player().unwrap();
                asked.push(roll);
            }
            _ => session.decide(ai::decide(session.battle(), &question)).unwrap(),
        }
        run_to_player(session);
    }
    asked
}

fn finished() -> Session {
    let mut session = session();
    play_out(&mut session);
    session
}

#[test]
fn a_replay_passes_the_same_states_by_action_and_by_turn_in_both_directions() {
    let mut session = finished();
    let end = state(&session);
    assert!(session.take_change());
    session.begin_replay();
    session.cue(Cue::PlayOrPause);
    let (stops, mut states) = (session.stops().0.to_vec(), Vec::new());
    for place in 0..stops.len() {
        run_to_player(&mut session);
        assert_eq!(session.stops().1, place);
        assert!(session.question(&Settings::default()).is_none() && !session.is_busy(&Settings::default()));
        states.push(state(&session));
        session.cue(Cue::Forward);
    }
    assert!(states.last() == Some(&end));
    for earlier in states.iter().rev().skip(1) {
        session.cue(Cue::Back);
        assert!(state(&session) == *earlier);
    }
    let turns: Vec<_> = (0..stops.len()).filter(|&place| stops[place].starts_turn).collect();
    let (onward, back) = (turns.iter().skip(1), turns.iter().rev().skip(1));
    for (&place, cue) in onward.map(|it| (it, Cue::NextTurn)).chain(back.map(|it| (it, Cue::LastTurn))) {
        session.cue(cue);
        assert!(state(&session) == states[place]);
    }
    session.end_replay();
    assert!(state(&session) == end && session.outcome().is_some() && !session.take_change());
}

#[test]
fn taking_over_and_deciding_as_before_comes_to_the_same_end() {
    let mut session = finished();
    let end = state(&session);
    session.begin_replay();
    session.cue(Cue::Seek(session.stops().0.len() / 2));
    assert_eq!(session.game().timeline.events(), end.1, "a save in a replay is of the whole fight");
    session.take_over();
    assert!(session.outcome().is_none() && session.events().len() < end.1.len());
    play_out(&mut session);
    assert!(state(&session) == end);
}

#[test]
fn a_fight_taken_over_from_the_computer_after_its_first_round_is_not_the_players_own() {
    assert!(finished().is_played_from_the_start(SideId(0)));
    for (round, is_own) in [(1, true), (3, false)] {
        let mut session = session();
        session.controllers[0] = Controller::Ai(Opponent::Quick);
        run_to_player(&mut session);
        assert!(!session.is_played_from_the_start(SideId(0)));
        session.begin_replay();
        let is_ours = |who| session.battle().fighter(who).side() == SideId(0);
        let place = session.stops().0.iter().position(|stop| stop.round == round && stop.turn.is_some_and(is_ours));
        session.cue(Cue::Seek(place.unwrap()));
        session.take_over();
        session.end_turn(false).unwrap();
        assert_eq!(session.is_played_from_the_start(SideId(0)), is_own, "round {round}");
    }
}

fn rolls_asked(level: &str, real_dice: bool) -> (Session, Vec<crate::battle::Roll>) {
    let mut setup = Setup { real_dice, ..Setup::new(Encounter::open(level, Library::shipped()).unwrap(), Some(3)) };
    setup.controllers[1..].fill(Controller::Ai(Opponent::Quick));
    let mut session = Session::new(&setup);
    let asked = play_out(&mut session);
    (session, asked)
}

#[test]
fn real_dice_ask_only_for_the_player_s_rolls_and_change_nothing_else_in_any_ruleset() {
    let rules_of = |level: &&str| Encounter::open(level, Library::shipped()).unwrap().rules();
    let mut levels = shipped_levels();
    levels.dedup_by_key(|level| rules_of(level));
    for level in levels {
        let [(plain, unasked), (real, asked)] = [false, true].map(|on| rolls_asked(level, on));
        assert!(unasked.is_empty() && asked.iter().any(|roll| roll.purpose == "Initiative"), "{level}");
        assert!(asked.iter().all(|roll| real.battle().fighter(roll.who).side().0 == 0), "{level}");
        assert!(real.events() == plain.events(), "{level}");
    }
}

/// A lesson, with the pupil on this square and about to strike first. Gives the odds of that blow, and their small print.
fn first_blow(
    lesson: usize,
    from: &str,
    change: impl FnOnce(&mut Setup),
    settings: &Settings,
) -> (String, Vec<String>) {
    let mut setup = Setup::of_lesson(lesson).unwrap();
    setup.encounter.creatures[0].at = from.parse().unwrap();
    change(&mut setup);
    let mut session = Session::new(&setup);
    run_to_player(&mut session);
    let oddsmaker = Oddsmaker { players: Some(session.players(settings)), ..default() };
    let (battle, blow) = (session.battle(), Verb::Attack(WeaponId::MAIN).at(CreatureId(1)));
    let odds = oddsmaker.preview(battle, &blow).unwrap();
    (words::matchup(&odds).unwrap(), [words::arithmetic(battle, &odds), words::caveats(battle, &odds)].concat())
}

#[test]
fn a_preview_assumes_what_the_creatures_player_will_do() {
    let assumed = |controller, answer| {
        let mut settings = Settings::default();
        settings.policies.insert("balance".into(), answer);
        let change = |setup: &mut Setup| (setup.controllers[1], setup.lesson) = (controller, None);
        first_blow(4, "G4", change, &settings).1.pop().unwrap()
    };
    // Keeping its feet costs a step more, which the opponent gives up only when that step is the one over the edge.
    let as_it_suits = "Assumed: Orc tries Balance, when that seems best.";
    assert_eq!(assumed(Controller::Ai(Opponent::Brute), Policy::Never), as_it_suits);
    assert_eq!(assumed(Controller::Player, Policy::Best), as_it_suits);
    assert_eq!(assumed(Controller::Player, Policy::Always), "Assumed: Orc tries Balance.");
    assert_eq!(assumed(Controller::Player, Policy::Never), "Assumed: Orc declines Balance.");
}

#[test]
fn a_defense_that_a_save_may_raise_is_given_both_ways_with_the_reason() {
    let (matchup, lines) = first_blow(1, "E4", |_| {}, &Settings::default());
    assert_eq!(matchup, "+7 vs 11 or 12");
    assert_eq!(lines[1], "Defense 11 if Bandit is caught flat-footed: 10 base, +1 shield.");
    assert_eq!(lines[2], "Defense 12 if Bandit is on its guard in time: 10 base, +1 Dexterity, +1 shield.");
}

/// At Ada's first turn, with her way to Bram.
fn staged(level: &str) -> (Session, Approach) {
    let mut setup = Setup::new(Encounter::read("test.ron", level, Library::shipped()).unwrap(), Some(3));
    setup.controllers.fill(Controller::Player);
    let mut session = Session::new(&setup);
    run_to_player(&mut session);
    while session.actor(&Settings::default()).unwrap().id != CreatureId(0) {
        session.end_turn(false).unwrap();
        run_to_player(&mut session);
    }
    let attack = Verb::Attack(WeaponId::MAIN).at(CreatureId(1));
    let approach = Oddsmaker::default().approach(session.battle(), &attack, &[], None).unwrap();
    (session, approach)
}

fn attacks_by_ada(session: &Session) -> usize {
    session.events().iter().filter(|it| matches!(it.what, Happening::Attacks { who: CreatureId(0), .. })).count()
}

#[test]
fn a_move_and_its_attack_are_one_order_and_one_step_of_undo() {
    for rules in ["d20", "undnd", "fifth"] {
        let (mut session, approach) = staged(&format!(
            r#"(format: 1, name: "Lane", rules: "{rules}", map: ["......"], creatures: [
                (kind: "orc", name: "Ada", side: "blue", at: "A1"),
                (kind: "orc", name: "Bram", side: "red", at: "D1"),
            ])"#
        ));
        let before = state(&session);
        session.approach(&approach).unwrap();
        run_to_player(&mut session);
        assert_eq!(attacks_by_ada(&session), 1, "{rules}");
        let after = state(&session);
        session.undo();
        run_to_player(&mut session);
        assert!(state(&session) == before, "{rules}");
        session.redo();
        run_to_player(&mut session);
        assert!(state(&session) == after, "{rules}");

        // The same move by itself is only a move.
        session.undo();
        session.decide(Answer::Act(approach.walk)).unwrap();
        run_to_player(&mut session);
        assert_eq!(attacks_by_ada(&session), 0, "{rules}");
    }
}

#[test]
fn the_attack_outlasts_a_prompt_on_the_way_and_undoing_its_answer() {
    let level = r#"(format: 1, name: "Lane", rules: "fifth", map: ["......", ".#####"], creatures: [
        (kind: "orc", name: "Ada", side: "blue", at: "A1", hit_points: 500),
        (kind: "orc", name: "Bram", side: "red", at: "E1", hit_points: 500),
        (kind: "orc", name: "Cato", side: "red", at: "A2"),
        (kind: "orc", name: "Dara", side: "blue", at: "F1"),
    ])"#;
    let (mut session, approach) = staged(level);
    session.approach(&approach).unwrap();
    for takes in [true, false] {
        run_to_player(&mut session);
        assert!(matches!(session.question(&Settings::default()), Some(Question::Prompt(_))));
        assert_eq!(attacks_by_ada(&session), 0);
        session.decide(Answer::Accept(takes)).unwrap();
        run_to_player(&mut session);
        assert_eq!(attacks_by_ada(&session), 1);
        session.undo();
    }
}

#[test]
fn a_prompt_with_one_sensible_answer_is_not_asked_and_is_no_step_of_undo() {
    let mut session = session();
    let (mut asked, mut foregone) = (0, 0);
    while session.open_question().is_some() {
        let (battle, question) = (session.battle(), session.open_question().cloned().unwrap());
        let is_foregone = matches!(question, Question::Prompt(prompt)
            if session.controller(&question) == Controller::Player
                && battle.rules().foregone(battle.fighter(prompt.who), prompt.kind).is_some());
        if session.answer_unasked(&Settings::default(), Duration::MAX) {
            foregone += usize::from(is_foregone);
        } else {
            assert!(!is_foregone, "{question:?}");
            session.decide(ai::decide(session.battle(), &question)).unwrap();
            asked += 1;
        }
    }
    assert!(foregone > 0 && session.decisions() == asked);
}
