//! Squeezing, tumbling, Spring Attack, special charges, climbing, jumping down and long falls.

use super::*;

const LARGE: &str = r#"size: "large""#;
const TUMBLER: &str = "skills: (tumble: 5)";
const SPRINGER: &str = r#"feats: ["Spring Attack"]"#;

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
    let rolling = Gait::Evade.along(squares("B2 C2 D2"));
    assert_eq!(provoked(&mut play, 'Z', &rolling), "AB");
    play.act('Z', rolling, [roll("Tumble", 10), roll("Tumble", 11), yes('B'), MISS]);
    assert_eq!((play.dc("Tumble"), play.blow().who, &*play.square('Z')), (15, 'B', "D2"));
    assert!(!play.may('Z', Gait::Evade.along(squares("E2 F2 G2 H2"))), "one move is three squares at half speed");
}

#[test]
fn tumbling_that_cannot_fail_is_not_shown_to_provoke() {
    let mut play = guarded("A..B Z...", "skills: (tumble: 14)");
    assert_eq!(provoked(&mut play, 'Z', &Gait::Evade.along(squares("B2 C2 D2"))), "B");
}

#[test]
fn tumbling_through_is_dc_25_and_a_failure_stops_short_and_provokes() {
    let mut play = guarded("ZA..", TUMBLER);
    go(&mut play, 'Z', Gait::Evade, "B1 C1 D1", [roll("Tumble", 20)]);
    assert_eq!((play.dc("Tumble"), &*play.square('Z')), (25, "D1"));

    let mut play = guarded("ZA..", TUMBLER);
    assert!(!play.may('Z', Gait::Evade.along(squares("B1"))));
    go(&mut play, 'Z', Gait::Evade, "B1 C1", [roll("Tumble", 19), yes('A'), MISS]);
    assert_eq!(play.square('Z'), "A1");
}

#[test]
fn tumbling_needs_training_and_light_armor() {
    for (keys, may) in [("", false), (TUMBLER, true), (r#"skills: (tumble: 5), armor: "chainmail""#, false)] {
        assert_eq!(Scene::new("A.X").with('A', keys).begin().can('A', Verb::Move(Gait::Evade)), may);
    }
}

#[test]
fn spring_attack_splits_one_move_and_spares_only_the_target() {
    let mut play = guarded("A....Z.", SPRINGER);
    play.aim('Z', Verb::Own(SPRING_ATTACK, MAIN.0), 'A', [MISS]);
    assert_eq!(play.square('Z'), "B1");
    assert!(!play.may('Z', Gait::Onward.along(squares("C1 D1 E1"))), "20 ft of its 30 are gone");
    assert_eq!(provoked(&mut play, 'Z', &Gait::Onward.along(squares("C1 D1"))), "");
    go(&mut play, 'Z', Gait::Onward, "C1 D1", []);
    assert!(!play.can('Z', Verb::Move(Gait::Onward)) && !play.can('Z', Verb::Attack(MAIN)));

    let mut play = guarded("A..Z B###", SPRINGER);
    play.aim('Z', Verb::Own(SPRING_ATTACK, MAIN.0), 'A', [MISS]);
    assert_eq!(provoked(&mut play, 'Z', &Gait::Onward.along(squares("C1"))), "");

    let mut play = guarded("A..Z B...", SPRINGER);
    play.aim('Z', Verb::Own(SPRING_ATTACK, MAIN.0), 'A', [MISS]);
    go(&mut play, 'Z', Gait::Onward, "C1", [yes('B'), MISS]);
}

#[test]
fn spring_attack_needs_a_square_left_over_and_no_heavy_armor() {
    let mut play = Scene::new("A......X").with('A', SPRINGER).begin();
    assert!(!play.may('A', Verb::Own(SPRING_ATTACK, MAIN.0).at(play.id('X'))));
    let mut play = Scene::new("A..X").with('A', SPRINGER).with('A', r#"armor: "full-plate""#).begin();
    assert!(!play.can('A', Verb::Own(SPRING_ATTACK, MAIN.0)));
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

fn climb(play: &mut Play, die: i32, then: &[Beat]) {
    play.act('A', Gait::Climb.along(squares("C1")), [&[roll("Climb", die)], then].concat());
}

/// `A` has Dexterity 14, an enemy behind it, and a cliff in front.
fn cliff(heights: &str) -> Scene {
    Scene::new("XA.").heights(heights).with('A', "abilities: (dex: 14)")
}

#[test]
fn terrain_lets_a_walk_step_down_5_ft_but_not_up() {
    let mut play = Scene::new("A..X").heights("1000").begin();
    assert!(!play.may('A', Gait::Run.along(squares("B1"))));
    play.walk('A', "B1", []);
    assert!(!play.may('A', Gait::Walk.along(squares("A1"))));
    play.act('A', Gait::Climb.along(squares("A1")), [roll("Climb", 10)]);
    assert_eq!(play.square('A'), "A1");
    assert!(!Scene::new("A..X").heights("2000").begin().may('A', Gait::Walk.along(squares("B1"))));
}

#[test]
fn climbing_covers_a_quarter_of_speed_a_move_with_no_dexterity() {
    let mut play = cliff("004").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    assert!(play.is('A', "Climbing, 15 ft of 20 ft") && play.stat('A', "Defense") == 10);
    play.next_turn('A', []);
    climb(&mut play, 11, &[]);
    assert_eq!(play.square('A'), "B1");
    climb(&mut play, 15, &[]);
    assert_eq!((&*play.square('A'), play.stat('A', "Defense")), ("C1", 12));
}

#[test]
fn climbing_that_fails_by_5_falls_from_the_height_reached() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.next_turn('A', []);
    climb(&mut play, 10, &[falling(3)]);
    assert_eq!((&*play.dice("Falling damage"), &*play.square('A'), play.is('A', "Prone")), ("1d6", "B1", true));

    let mut play = cliff("880").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 10, &[falling(3)]);
    assert_eq!((&*play.dice("Falling damage"), &*play.square('A')), ("3d6", "C1"));
}

#[test]
fn climbing_when_hurt_needs_a_check_to_hold_on() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.attack('X', 'A', [attack(15), damage(2), roll("Climb", 14), falling(3)]);
    assert_eq!((play.pools('A'), play.stat('A', "Defense")), ([35, 10], 8));
}

#[test]
fn climbing_ends_in_a_fall_when_knocked_down() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    climb(&mut play, 15, &[]);
    play.wound('X', 'A', 1, [roll("Climb", 15), strength(5), no('A'), falling(3)]);
    assert_eq!(play.pools('A'), [37, 9]);
}

#[test]
fn climbing_is_given_up_by_any_other_action() {
    let mut play = cliff("008").begin();
    climb(&mut play, 15, &[]);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.stat('A', "Defense"), 12);
}

#[test]
fn jumping_down_takes_10_ft_off_at_dc_15() {
    for (keys, skill, die, dice) in
        [("", "Jump", 15, "1d6"), ("", "Jump", 14, "2d6"), ("skills: (tumble: 3)", "Tumble", 10, "1d6")]
    {
        let mut play = cliff("440").with('A', keys).begin();
        play.act('A', Gait::Jump.along(squares("C1")), [roll(skill, die), falling(2)]);
        assert_eq!((&*play.dice("Falling damage"), &*play.square('A')), (dice, "C1"));
    }
    let mut play = cliff("220").begin();
    play.act('A', Gait::Jump.along(squares("C1")), [roll("Jump", 15)]);
    assert!(!play.is('A', "Prone") && !play.can('A', Verb::Move(Gait::Jump)));
}

fn abyss(depth: i32) -> Play {
    Scene::new("AXvY").keys(&format!("chasm_depth: {depth}")).with('X', "hit_points: 400").begin()
}

#[test]
fn long_fall_covers_1000_ft_a_round() {
    let mut play = abyss(2400);
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X')]);
    assert!(play.is('X', "Falling, 1400 ft to go") && !play.fighter('X').is_active());
    play.next_turn('A', [no('X')]);
    // The last 400 ft leave no time to act.
    play.next_turn('A', [falling(20)]);
    assert_eq!(play.pools('X')[0], 380);
}

#[test]
fn long_fall_in_a_dive_covers_2000_ft_and_hurts_double_unless_it_pulls_out() {
    for (depth, second_round, vitality) in [
        (2400, vec![falling(20)], 360),
        (2500, vec![no('X'), falling(20)], 380),
        (4000, vec![yes('X'), falling(20)], 360),
    ] {
        let mut play = abyss(depth);
        play.wound('A', 'X', 1, [strength(1), no('X'), yes('X')]);
        play.next_turn('A', second_round);
        assert_eq!(play.pools('X')[0], vitality);
    }
}

#[test]
fn long_fall_leaves_one_action_for_a_potion_or_a_dive() {
    let scene = Scene::new("AXvY").keys("chasm_depth: 500").with('X', r#"potions: ["cure-light-wounds"]"#);
    let mut play = scene.clone().begin();
    play.set_pools('X', [21, 10]);
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X'), yes('X'), roll("Healing", 9), falling(20)]);
    assert_eq!(play.pools('X')[0], 21 + 9 - 20);
    scene.begin().wound('A', 'X', 1, [strength(1), no('X'), yes('X'), falling(20)]);
}

#[test]
fn long_fall_does_not_hold_up_victory() {
    let mut play = Scene::new("AXv").keys("chasm_depth: 10000").begin();
    play.wound('A', 'X', 1, [strength(1), no('X'), no('X')]);
    assert_eq!(play.turn(), None);
}
