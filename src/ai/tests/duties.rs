//! Behaviours, stances and goals: how they are played, how they end a fight, and what the log says.

use super::*;
use crate::content::SideId;
use crate::dice::Dice;
use crate::present::narrate::Log;

const HOLD: &str = r#"weapons: ["longsword"], behaviour: "hold""#;
const WAIT: &str = r#"weapons: ["longsword"], behaviour: "wait""#;
const NEUTRAL: &str = r#"sides: ["a", "b", (name: "c", stance: "neutral")]"#;

fn told(battle: &mut Battle) -> String {
    let (mut log, events) = (Log::default(), battle.take_events().collect::<Vec<_>>());
    events.iter().for_each(|event| log.push(battle, event));
    log.brief_text()
}

fn fought(staged: &Battle) -> (Outcome, String) {
    let mut battle = play_out(staged.encounter(), 1, |_, _| {});
    (battle.advance().unwrap_err(), told(&mut battle))
}

#[test]
fn behaviour_a_holder_stays_by_its_post_fights_there_and_goes_back_to_it() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", HOLD), ("orc", "b", "J3", "")]);
    assert!(!has_attacked(&unopposed(&mut battle, 6)));
    assert!(square(&battle).x <= at("D3").x);
    battle.put(ME, at("A1")).unwrap();
    unopposed(&mut battle, 1);
    assert!(square(&battle).x >= 1 && square(&battle).y >= 1);
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", HOLD), ("orc", "b", "D3", "")]);
    assert!(has_attacked(&verbs(&mut battle)));
}

#[test]
fn behaviour_a_waiter_stirs_when_it_sees_an_enemy_and_then_keeps_on() {
    let rows = ["....#.......", "....#.......", "....#.......", "............"];
    let mut battle = staged(&rows, "", &[("orc", "a", "D1", WAIT), ("orc", "b", "F1", "")]);
    assert_eq!(unopposed(&mut battle, 2), []);
    battle.put(FIRST, at("A4")).unwrap();
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    assert_eq!(next_choice(&mut battle), Question::Turn(ME));
    battle.put(FIRST, at("F1")).unwrap();
    assert!(has_attacked(&unopposed(&mut battle, 3)));
}

#[test]
fn stances_a_neutral_turns_only_on_the_side_that_attacks_it() {
    let cast = [("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "Z1", ""), ("orc", "c", "B1", "")];
    let mut battle = staged(&FIELD, NEUTRAL, &cast);
    let is_enemy = |battle: &Battle, other| battle.fighter(SECOND).is_enemy(battle.fighter(other));
    assert!(!is_enemy(&battle, ME) && !is_enemy(&battle, FIRST));
    assert_eq!(decide(&battle, &Question::Turn(SECOND)), Answer::Act(Verb::EndTurn.unaimed()));
    battle.answer(Answer::Act(Action { verb: Verb::Attack(MAIN), aim: Aim::Creature(SECOND) })).unwrap();
    next_choice(&mut battle);
    assert!(is_enemy(&battle, ME) && !is_enemy(&battle, FIRST));
    assert!(told(&mut battle).contains("That makes enemies of c and a."));
}

#[test]
fn stances_allies_win_together_and_neutrals_need_not_be_beaten() {
    let cast = [("hill-giant", "c", "A1", ""), ("goblin", "b", "C1", ""), ("orc", "a", "Z1", HOLD)];
    let allied = staged(&FIELD, r#"sides: ["a", "b", (name: "c", stance: "ally")]"#, &cast);
    assert_eq!(fought(&allied).0.winner, Some(SideId(0)));
    let cast = [("hill-giant", "a", "A1", ""), ("goblin", "b", "C1", ""), ("orc", "c", "A3", "")];
    let (outcome, log) = fought(&staged(&FIELD, NEUTRAL, &cast));
    assert!(outcome.winner == Some(SideId(0)) && !log.contains("Orc "), "{log}");
}

#[test]
fn goals_reaching_the_area_wins_and_ground_gained_keeps_off_a_draw() {
    // Two squares a round make fourteen rounds of 28 squares, and every step is away from the enemy.
    let cast = [("orc", "a", "B1", "speed: 5, armor: None"), ("orc", "b", "A3", HOLD)];
    let rows = [FIELD[0], "##############################", FIELD[0]];
    let (outcome, log) = fought(&staged(&rows, r#"goal: (reach: "AD1")"#, &cast));
    assert_eq!(outcome, Outcome { winner: Some(SideId(0)), rounds: 14 });
    assert!(log.contains("The goal for a: Reach AD1.") && log.contains("The goal is met: Reach AD1."), "{log}");
}

#[test]
fn goals_holding_out_wins_at_the_end_of_the_last_round() {
    let battle = staged(&[".#."], "goal: (hold_out: 15)", &[("orc", "a", "A1", ""), ("orc", "b", "C1", "")]);
    assert_eq!(fought(&battle).0, Outcome { winner: Some(SideId(0)), rounds: 15 });
}

#[test]
fn goals_the_named_creature_is_attacked_first_and_its_fall_ends_the_fight() {
    let cast = [("fighter-4", "a", "B2", ""), ("orc", "b", "A2", ""), ("orc", "b", "C2", r#"name: "Grak""#)];
    let mut battle = staged(&FIELD, r#"goal: (defeat: "grak")"#, &cast);
    let attack = turn(&mut battle).into_iter().find(|action| has_attacked(&[action.verb]));
    assert_eq!(attack.and_then(|attack| attack.target()), Some(SECOND));
    battle.set_pool(SECOND, 1, -100);
    assert_eq!(battle.advance_rolling(&mut Generator::new(1)).unwrap_err().winner, Some(SideId(0)));
}

#[test]
fn goals_defenders_attack_whoever_is_nearest_the_area() {
    let cast = [("fighter-4", "b", "E2", ""), ("orc", "a", "D2", ""), ("orc", "a", "F2", "")];
    for (zone, runner) in [("A2", FIRST), ("Z2", SECOND)] {
        let mut battle = staged(&FIELD, &format!(r#"sides: ["a"], goal: (reach: "{zone}")"#), &cast);
        let attack = turn(&mut battle).into_iter().find(|action| has_attacked(&[action.verb]));
        assert_eq!(attack.and_then(|attack| attack.target()), Some(runner));
    }
}

#[test]
fn game_master_each_intervention_is_in_the_log_once() {
    let cast = [("orc", "a", "A1", r#"name: "Ash""#), ("ogre", "b", "J1", "")];
    let mut battle = staged(&FIELD, "", &cast);
    battle.put(FIRST, at("B1")).unwrap();
    battle.set_pool(FIRST, 0, 3);
    battle.answer(Answer::Act(Action { verb: Verb::Attack(MAIN), aim: Aim::Creature(FIRST) })).unwrap();
    battle.enter_roll(Dice::D20.showing(20).unwrap()).unwrap();
    next_choice(&mut battle);
    let log = told(&mut battle);
    let lines: Vec<_> = log.lines().filter_map(|line| line.trim().strip_prefix("The game master ")).collect();
    assert_eq!(lines, ["moves Ogre from J1 to B1.", "sets Ogre's vitality to 3.", "enters 20 for Ash's attack roll."]);
}
