//! Squeezing, tumbling, Spring Attack, and the charges of special creatures.

use crate::rules::tests::harness::*;

const LARGE: &str = r#"size: "large""#;
const TUMBLER: &str = "skills: (tumble: 5)";
const SPRINGER: &str = r#"feats: ["Spring Attack"]"#;

fn tumble(die: i32) -> Beat {
    Beat::Roll("Tumble", die)
}

fn go(play: &mut Play, who: char, gait: Gait, path: &str, script: impl Script) {
    play.act(who, gait.along(squares(path)), script);
}

fn provoked(play: &mut Play, who: char, action: &Action) -> String {
    assert!(play.may(who, action.clone()));
    play.battle.rules().provokes(play.fighter(who), action).iter().map(|&(enemy, _)| play.letter(enemy)).collect()
}

#[test]
fn squeezing_costs_double_and_4_from_attack_and_defense() {
    let mut play = Scene::new("A.#### .....X").with('A', LARGE).begin();
    assert!(!play.may('A', Gait::Walk.along(squares("B1"))));
    go(&mut play, 'A', Gait::Squeeze, "C2 D2 E2", []);
    assert!(play.is('A', "Squeezed") && play.fighter('A').footprint().side == 1);
    play.attack('A', 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.stat('A', "Defense")), (-1 - 4, 10 - 1 - 4));
    assert!(!play.can('A', Verb::Move(Gait::Walk)), "three squares took a whole move action");
    play.next_turn('A', []);
    assert!(!play.can('A', Verb::Move(Gait::Run)));
}

#[test]
fn squeezing_through_a_gap_is_the_same_from_either_side() {
    let gaps = ["..... ..#.. ..#..", "..#.. ..... ..#..", "..#.. ..#.. ....."];
    for (row, gap) in (1..).zip(gaps) {
        let top = if row == 3 { 2 } else { 1 };
        for (from, beyond, ends) in [('A', 'D', 'D'), ('D', 'B', 'A')] {
            let scene = Scene::new(&format!("{gap} ##### ....X")).place('A', at(&format!("{from}{top}")));
            let mut play = scene.with('A', LARGE).begin();
            let to = at(&format!("{beyond}{row}"));
            let path = play.battle.rules().route(play.fighter('A'), Gait::Squeeze, &[], to).unwrap();
            assert_eq!(path.len(), 2);
            play.act('A', Gait::Squeeze.along(path), []);
            assert!(play.square('A').starts_with(ends) && !play.is('A', "Squeezed"));
        }
    }
}

#[test]
fn squeezing_lasts_until_nobody_is_in_the_way() {
    let mut play = Scene::new("A.#.X. ......").with('A', LARGE).begin();
    go(&mut play, 'A', Gait::Squeeze, "C2 D2", []);
    assert!(play.is('A', "Squeezed"));
    play.walk('X', "F1", []);
    play.next_turn('A', []);
    assert_eq!((&*play.square('A'), play.fighter('A').footprint().side), ("D1", 2));
}

fn guarded(drawing: &str, tumbler: &str) -> Play {
    let mut play = Scene::new(drawing).with('Z', tumbler).begin();
    for guard in drawing.chars().filter(|letter| ('A'..='M').contains(letter)) {
        play.does(guard, Verb::Guard);
    }
    play
}

#[test]
fn tumbling_past_is_dc_15_and_2_more_for_the_next_enemy() {
    let mut play = guarded("A..B.... Z.......", TUMBLER);
    let roll = Gait::Tumble.along(squares("B2 C2 D2"));
    assert_eq!(provoked(&mut play, 'Z', &roll), "AB");
    play.act('Z', roll, [tumble(10), tumble(11), yes('B'), MISS]);
    assert_eq!((play.dc("Tumble"), play.blow().who, &*play.square('Z')), (15, 'B', "D2"));
    assert!(!play.may('Z', Gait::Tumble.along(squares("E2 F2 G2 H2"))), "one move is three squares at half speed");
}

#[test]
fn tumbling_that_cannot_fail_is_not_shown_to_provoke() {
    let mut play = guarded("A..B Z...", "skills: (tumble: 14)");
    assert_eq!(provoked(&mut play, 'Z', &Gait::Tumble.along(squares("B2 C2 D2"))), "B");
}

#[test]
fn tumbling_through_is_dc_25_and_a_failure_stops_short_and_provokes() {
    let mut play = guarded("ZA..", TUMBLER);
    go(&mut play, 'Z', Gait::Tumble, "B1 C1 D1", [tumble(20)]);
    assert_eq!((play.dc("Tumble"), &*play.square('Z')), (25, "D1"));

    let mut play = guarded("ZA..", TUMBLER);
    assert!(!play.may('Z', Gait::Tumble.along(squares("B1"))));
    go(&mut play, 'Z', Gait::Tumble, "B1 C1", [tumble(19), yes('A'), MISS]);
    assert_eq!(play.square('Z'), "A1");
}

#[test]
fn tumbling_needs_training_and_light_armor() {
    for (keys, may) in [("", false), (TUMBLER, true), (r#"skills: (tumble: 5), armor: "chainmail""#, false)] {
        assert_eq!(Scene::new("A.X").with('A', keys).begin().can('A', Verb::Move(Gait::Tumble)), may);
    }
}

#[test]
fn spring_attack_splits_one_move_and_spares_only_the_target() {
    let mut play = guarded("A....Z.", SPRINGER);
    play.aim('Z', Verb::SpringAttack(MAIN), 'A', [MISS]);
    assert_eq!(play.square('Z'), "B1");
    assert!(!play.may('Z', Gait::Spring.along(squares("C1 D1 E1"))), "20 ft of its 30 are gone");
    assert_eq!(provoked(&mut play, 'Z', &Gait::Spring.along(squares("C1 D1"))), "");
    go(&mut play, 'Z', Gait::Spring, "C1 D1", []);
    assert!(!play.can('Z', Verb::Move(Gait::Spring)) && !play.can('Z', Verb::Attack(MAIN)));

    let mut play = guarded("A..Z B###", SPRINGER);
    play.aim('Z', Verb::SpringAttack(MAIN), 'A', [MISS]);
    assert_eq!(provoked(&mut play, 'Z', &Gait::Spring.along(squares("C1"))), "");

    let mut play = guarded("A..Z B...", SPRINGER);
    play.aim('Z', Verb::SpringAttack(MAIN), 'A', [MISS]);
    go(&mut play, 'Z', Gait::Spring, "C1", [yes('B'), MISS]);
}

#[test]
fn spring_attack_needs_a_square_left_over_and_no_heavy_armor() {
    let mut play = Scene::new("A......X").with('A', SPRINGER).begin();
    assert!(!play.may('A', Verb::SpringAttack(MAIN).at(play.id('X'))));
    let mut play = Scene::new("A..X").with('A', SPRINGER).with('A', r#"armor: "full-plate""#).begin();
    assert!(!play.can('A', Verb::SpringAttack(MAIN)));
}

#[test]
fn pounce_ends_a_charge_in_a_full_attack() {
    let scene = Scene::new("A...X").with('A', "base_attack: 6");
    let mut play = scene.clone().with('A', "pounce: true").begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert_eq!(play.blow().bonus, 6 + 2);
    play.aim('A', Verb::NextAttack, 'X', [MISS]);
    assert_eq!(play.blow().bonus, 1 + 2);

    let mut play = scene.begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert!(!play.can('A', Verb::NextAttack));
}

#[test]
fn powerful_charge_replaces_a_natural_weapons_damage() {
    let mut play = Scene::new("A.....X .......")
        .with('A', r#"kind: "dire-wolf", weapons: ["bite"], powerful_charge: "4d6+1""#)
        .begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [attack(15), damage(5)]);
    assert_eq!((&*play.dice("Damage"), play.pools('X')), ("4d6+1", [35, 10]));
}

#[test]
fn charge_and_withdraw_with_a_single_action_go_only_its_speed() {
    let mut play = Scene::new("A.......Y ........# .......X#").with('A', "single_actions: true").begin();
    assert!(play.may('A', Gait::Withdraw.along(squares("B1 C1 D1 E1 F1 G1"))));
    assert!(!play.may('A', Gait::Withdraw.along(squares("B1 C1 D1 E1 F1 G1 H1"))));
    assert!(!play.may('A', Verb::Charge(MAIN).at(play.id('Y'))));
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn run_shows_only_the_squares_in_a_straight_clear_line() {
    let play = Scene::new("A..#. ..#.. ..... ....X").begin();
    let (rules, runner) = (play.battle.rules(), play.fighter('A'));
    let paths = rules.paths(runner, Gait::Run, &[]);
    assert!(paths.cost(at("C1")).is_some() && paths.cost(at("E1")).is_none());
    for to in runner.map().squares().skip(1) {
        assert_eq!(paths.path(to), rules.route(runner, Gait::Run, &[], to).ok());
    }
}
