//! Undo, the opponent on its thread, and replays.

use super::*;
use crate::content::{Library, shipped_levels};

fn session() -> Session {
    let mut setup = Setup::new(Encounter::open(shipped_levels()[0], Library::shipped()).unwrap(), Some(3));
    setup.controllers[1] = Controller::Ai(Opponent::Quick);
    Session::new(&setup)
}

fn run_to_player(session: &mut Session) {
    while session.answer_unasked(&Settings::default(), Duration::MAX) {}
    while session.unshown().is_some() {
        session.show_next();
    }
}

fn state(session: &Session) -> (Snapshot, Generator, Vec<Event>) {
    (session.battle.snapshot(), session.dice.clone(), session.history[..session.shown].to_vec())
}

#[test]
fn undo_and_redo_retrace_every_decision_of_a_fight() {
    let mut session = session();
    run_to_player(&mut session);
    let mut states = vec![state(&session)];
    while let Some(question) = session.question(&Settings::default()) {
        session.decide(ai::decide(&session.battle, question)).unwrap();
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
    let (before, question) = (state(&session), session.next.clone());
    for guard in [true, false] {
        session.end_turn(guard).unwrap();
        let mut events = session.history[session.shown..].iter();
        assert_eq!(events.any(|event| matches!(event.what, Happening::Acts { verb: Verb::Guard, .. })), guard);
        assert_ne!(session.next, question);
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
                session.next.clone().ok().filter(|it| session.controller(it) == Controller::Player)
            {
                session.decide(ai::decide(&session.battle, &question)).unwrap();
            }
            run_to_player(session);
        }
        assert!(state(&calm) == state(&fickle));
        if fickle.actor(&Settings::default()).is_none() {
            break;
        }
    }
}

#[test]
fn a_replay_is_the_simulated_fight_and_goes_a_step_at_a_time() {
    let (encounter, opponents) = (
        Encounter::open("tests/levels/four-a-side.ron", Library::shipped()).unwrap(),
        [Opponent::Brute, Opponent::Quick],
    );
    let (mut battle, mut events) = (rules::start(Arc::new(encounter.clone())), Vec::new());
    let keep = |battle: &mut Battle| {
        events.extend(battle.take_events());
        Ok::<(), ()>(())
    };
    crate::simulate::fight(&mut battle, &mut ai::Minds::new(opponents.to_vec()), 5, keep).unwrap();

    let mut replay =
        Session::new(&Setup { controllers: opponents.map(Controller::Ai).to_vec(), ..Setup::new(encounter, Some(5)) });
    let mut play = |steps| {
        replay.steps_left = Some(steps);
        run_to_player(&mut replay);
        assert!(!replay.is_busy(&Settings::default()));
        let seen = replay.history[..replay.shown].to_vec();
        replay.undo();
        seen
    };
    let three = play(3);
    assert!(three.len() < events.len() && play(1) == three);
    assert_eq!(play(u32::MAX), events);
}

/// Plays a level to its end with real dice, leaving each roll to the program, and gives the rolls that were asked.
fn rolls_asked(level: &str, real_dice: bool) -> (Session, Vec<crate::battle::Roll>) {
    let mut setup = Setup { real_dice, ..Setup::new(Encounter::open(level, Library::shipped()).unwrap(), Some(3)) };
    setup.controllers[1..].fill(Controller::Ai(Opponent::Quick));
    let (mut session, mut asked) = (Session::new(&setup), Vec::new());
    run_to_player(&mut session);
    while let Some(question) = session.question(&Settings::default()).cloned() {
        match question {
            Question::Roll(roll) => {
                session.roll_for_player(roll.dice).unwrap();
                asked.push(roll);
            }
            _ => session.decide(ai::decide(&session.battle, &question)).unwrap(),
        }
        run_to_player(&mut session);
    }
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
        assert!(asked.iter().all(|roll| real.battle.fighter(roll.who).side().0 == 0), "{level}");
        assert!(real.history == plain.history, "{level}");
    }
}
