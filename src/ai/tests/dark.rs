//! Searching, lying in wait, sniping and minding the light.

use super::*;
use crate::ai::{Minds, Opponent};
use crate::battle::stealth::{DOUSE_LAMP, HIDE, TAKE_TORCH};

const DARK: &str = r#"light: "dark""#;
const BOW: &str = r#"weapons: ["shortbow"]"#;

/// Before initiative, so that it has its fog.
fn dark(map: &[&str], more: &str, creatures: &[Listed]) -> Battle {
    rules::start(staged(map, more, creatures).encounter().clone())
}

/// The actions of the first creature in each of its turns, with where each turn left it. The others only stand.
fn alone(battle: &mut Battle, opponent: Opponent, rounds: u32) -> Vec<(Vec<Verb>, Square)> {
    let (mut dice, mut minds, mut turns) = (Generator::new(1), Minds::new(vec![opponent; 2]), Vec::new());
    let mut verbs = Vec::new();
    while let Some(question) = battle.advance_rolling(&mut dice).ok().filter(|_| battle.clock().round <= rounds) {
        let answer = match question {
            Question::Turn(who) if who != ME => Answer::Act(Verb::EndTurn.unaimed()),
            _ => minds.decide(battle, &question),
        };
        match &answer {
            Answer::Act(action) if action.verb != Verb::EndTurn => verbs.push(action.verb),
            Answer::Act(_) if question.who() == ME => turns.push((std::mem::take(&mut verbs), square(battle))),
            _ => {}
        }
        battle.answer(answer).unwrap();
    }
    turns.push((verbs, square(battle)));
    turns
}

fn all_of(turns: &[(Vec<Verb>, Square)]) -> Vec<Verb> {
    turns.iter().flat_map(|turn| turn.0.clone()).collect()
}

#[test]
fn it_searches_a_maze_until_it_finds_its_enemy() {
    let maze = ["....#.........", "###.#.#######.", "....#.#.....#.", ".####.#.###.#.", "......#...#..."];
    for opponent in [Opponent::Brute, Opponent::Quick] {
        let mut battle = dark(&maze, DARK, &[("orc", "a", "A1", ""), ("zombie", "b", "J5", "")]);
        assert!(has_attacked(&all_of(&alone(&mut battle, opponent, 12))), "{opponent:?}");
    }
}

#[test]
fn a_long_search_is_no_draw() {
    let hall = ".".repeat(120);
    // In the dark it gropes along at 15 ft a move, and the orc is 595 ft off.
    let mut battle = dark(&[&hall], DARK, &[("fighter-4", "a", "A1", ""), ("orc", "b", "DP1", "")]);
    alone(&mut battle, Opponent::Quick, 14);
    assert_eq!((battle.clock().outcome, battle.clock().round), (None, 15));
}

#[test]
fn it_looks_first_where_it_last_saw_its_enemy() {
    let cast = [("orc", "a", "O3", r#"darkvision: 20, weapons: ["falchion"]"#), ("zombie", "b", "S3", "")];
    for (from, to) in [("S3", "AD3"), ("K3", "A3")] {
        let mut battle = dark(&FIELD, DARK, &[cast[0], (cast[1].0, "b", from, "")]);
        battle.advance_rolling(&mut Generator::new(1)).unwrap();
        battle.put(FIRST, at(to)).unwrap();
        let first = alone(&mut battle, Opponent::Quick, 1)[0].1;
        assert_eq!((first.x - at("O3").x).signum(), (at(to).x - at("O3").x).signum());
    }
}

#[test]
fn one_that_starts_hidden_waits_until_its_enemy_is_near() {
    let lurker = ("bugbear", "a", "A3", r#"hidden: true, weapons: ["morningstar"], skills: (hide: 30)"#);
    for opponent in [Opponent::Quick, Opponent::Tactician] {
        let mut far = dark(&FIELD, DARK, &[lurker, ("fighter-4", "b", "L3", "")]);
        assert_eq!(all_of(&alone(&mut far, opponent, 2)), []);
    }
    let mut near = dark(&FIELD, DARK, &[lurker, ("fighter-4", "b", "F3", "")]);
    assert!(has_attacked(&all_of(&alone(&mut near, Opponent::Quick, 2))));
}

#[test]
fn a_hidden_flier_springs_from_as_far_as_it_can_fly() {
    let lurker = ("bugbear", "a", "A3", r#"hidden: true, fly: 60, weapons: ["morningstar"], skills: (hide: 30)"#);
    let mut battle = dark(&FIELD, DARK, &[lurker, ("fighter-4", "b", "L3", "")]);
    assert!(has_attacked(&all_of(&alone(&mut battle, Opponent::Quick, 2))));
}

#[test]
fn an_archer_that_sees_in_the_dark_keeps_out_of_the_light_and_does_not_stay_where_it_shot_from() {
    // A torch shows 40 ft, and it starts 35 ft off.
    let mut battle = dark(&FIELD, DARK, &[("gnoll", "a", "H3", BOW), ("rogue-8", "b", "A3", "torch: true")]);
    let turns = alone(&mut battle, Opponent::Quick, 2);
    assert!(matches!(turns[0].0[..], [Verb::Move(_), Verb::Attack(_)]), "{turns:?}");
    assert!(matches!(turns[1].0[..], [Verb::Attack(_), Verb::Move(_) | Verb::Own(HIDE, _)]), "{turns:?}");
    assert!(!battle.fighter(FIRST).sees(battle.fighter(ME)));
}

#[test]
fn it_douses_a_lamp_only_if_its_enemy_needs_it() {
    let lamp = r#"light: "dark", lights: [(at: "B3")]"#;
    let douses = |enemy| {
        let mut battle = dark(&FIELD, lamp, &[("orc", "a", "A3", ""), (enemy, "b", "H3", "")]);
        all_of(&alone(&mut battle, Opponent::Quick, 1)).contains(&Verb::Own(DOUSE_LAMP, 0))
    };
    assert_eq!([douses("fighter-4"), douses("hobgoblin")], [true, false]);
}

#[test]
fn one_that_needs_light_takes_up_a_fallen_torch() {
    let cast = [("fighter-4", "a", "A3", ""), ("rogue-1", "a", "D3", "torch: true"), ("orc", "b", "AD3", "")];
    let mut battle = dark(&FIELD, DARK, &cast);
    battle.advance_rolling(&mut Generator::new(1)).unwrap();
    battle.set_pool(FIRST, 1, -20);
    assert!(all_of(&alone(&mut battle, Opponent::Quick, 2)).contains(&Verb::Own(TAKE_TORCH, 0)));
}
