//! Deep water: swimming, fighting in it, and drowning.

use super::*;
use crate::analysis::odds::Oddsmaker;
use crate::battle::water::{DIVE, SURFACE};

const FISH: &str = "swim: 40";
const SPEAR: &str = r#"weapons: [(kind: "stick", type: "piercing")]"#;

fn swim(total: i32) -> Beat {
    roll("Swim", total)
}

fn constitution(total: i32) -> Beat {
    roll("Constitution", total)
}

fn fare(play: &Play, who: char, path: &str) -> Option<i32> {
    let (one, walk) = (play.fighter(who), Gait::Walk.along(squares(path)));
    one.legal(&walk).ok().map(|()| one.rules().distance(one, &walk).0)
}

/// `A` is in the water at B1, with `X` on the bank beside it.
fn bathing(keys: &str) -> Scene {
    Scene::new("Xwwww.").place('A', at("B1")).with('A', keys)
}

#[test]
fn swimming_is_a_quarter_of_speed_for_a_move_and_half_for_two_on_one_check_a_round() {
    let mut play = Scene::new("Awwww.X").with('A', "speed: 40").begin();
    assert_eq!(["B1 C1", "B1 C1 D1 E1", "B1 C1 D1 E1 F1"].map(|it| fare(&play, 'A', it)), [Some(40), Some(80), None]);
    play.walk('A', "B1 C1", [swim(10)]);
    assert_eq!((play.dc("Swim"), play.is('A', "Swimming"), play.can('A', Verb::Attack(MAIN))), (10, true, true));
    play.walk('A', "D1 E1", []);
    play.next_turn('A', []);
    play.walk('A', "F1", [swim(10)]);
    assert!(play.square('A') == "F1" && !play.is('A', "Swimming"));
}

#[test]
fn swimming_stops_on_a_failure_and_goes_under_on_one_by_five() {
    for (die, is_under) in [(6, false), (5, true)] {
        let mut play = Scene::new("Aww.X").begin();
        play.walk('A', "B1 C1 D1", [swim(die)]);
        assert_eq!((play.square('A').as_str(), play.fighter('A').is_submerged()), ("B1", is_under));
        assert!(play.is('A', "Off balance") && !play.can('A', Verb::Move(Gait::Walk)));
        play.next_turn('A', []);
        play.walk('A', "C1", [swim(10)]);
        assert!(!play.fighter('A').is_submerged() && !play.is('A', "Off balance"));
    }
}

#[test]
fn swimming_has_double_the_armor_penalty_and_is_rolled_by_one_that_only_treads_water() {
    let mut play = bathing(r#"armor: "chain-shirt""#).begin();
    play.next_turn('X', [swim(13)]);
    assert_eq!((play.check("Swim").bonus.total(), play.check("Swim").passed), (-4, false));
}

#[test]
fn swimming_is_warned_of_and_in_the_odds_of_a_move() {
    let play = Scene::new("Aww.X").begin();
    let walk = Gait::Walk.along(squares("B1 C1 D1"));
    assert_eq!(
        play.battle.rules().remarks(play.fighter('A'), &walk),
        ["Takes both actions", "Deep water: a Swim check, DC 10"]
    );
    let odds = Oddsmaker::default().action(&play.battle, &walk).unwrap();
    assert!((odds.journey.unwrap().arrives - 0.55).abs() < 1e-9);
}

#[test]
fn swimming_rules_out_a_run_a_charge_and_an_adjustment_without_a_swim_speed() {
    for (keys, may) in [("", false), (FISH, true)] {
        let mut play = Scene::new("wwwwX").place('A', at("A1")).with('A', keys).begin();
        let moves =
            [Gait::Run.along(squares("B1 C1")), Gait::Adjust.along(squares("B1")), Verb::Charge(MAIN).at(play.id('X'))];
        assert_eq!(moves.map(|it| play.may('A', it)), [may; 3]);
        let mut play = Scene::new("Aww.X").with('A', keys).begin();
        assert_eq!(play.may('A', Verb::Charge(MAIN).at(play.id('X'))), may);
    }
}

#[test]
fn swimming_at_a_swim_speed_takes_no_check_and_each_speed_holds_in_its_own_element() {
    let scene = Scene::new("Awwwwwwww....... ...............X").with('A', "speed: 20, swim: 40");
    let mut play = scene.clone().begin();
    play.walk('A', "B1 C1 D1 E1 F1 G1 H1 I1", []);
    assert!(play.can('A', Verb::Attack(MAIN)));
    play.next_turn('A', []);
    // 40 ft on land is both of its moves, however fast it swims.
    assert_eq!(
        (fare(&play, 'A', "J1 K1 L1 M1 N1 O1 P1 O2"), fare(&play, 'A', "J1 K1 L1 M1 N1 O1 P1 O1 N1")),
        (Some(40), None)
    );
    play.walk('A', "J1 K1 L1 M1 N1", []);
    assert!(!play.can('A', Verb::Attack(MAIN)));

    let mut play = Scene::new("A........X wwwwwwwwww").with('A', "speed: 15, swim: 60").begin();
    assert!(!play.may('A', Verb::Charge(MAIN).at(play.id('X'))), "40 ft is too far at 15 ft a move");
}

#[test]
fn swimming_is_all_that_a_creature_with_no_land_speed_can_do() {
    let mut play = Scene::new(".www..X").place('A', at("B1")).with('A', "speed: 0, swim: 30").begin();
    assert_eq!((fare(&play, 'A', "C1 D1"), fare(&play, 'A', "A1")), (Some(10), None));
    assert!(!play.may('A', Gait::Adjust.along(squares("A1"))) && play.may('A', Gait::Adjust.along(squares("C1"))));
}

#[test]
fn swimming_is_not_asked_of_a_big_creature_with_a_square_on_land_or_of_anyone_on_a_bridge() {
    let mut play = Scene::new("A.ww.X ..ww..").with('A', r#"size: "large""#).begin();
    assert_eq!((fare(&play, 'A', "B1"), fare(&play, 'A', "B1 C1")), (Some(10), Some(30)));
    play.walk('A', "B1", []);
    play.walk('A', "C1", [swim(10)]);
    let mut play = Scene::new(".ww.. A==.X").begin();
    play.walk('A', "B2 C2 D2", []);
}

#[test]
fn swimming_a_push_ends_in_the_first_square_of_deep_water() {
    let mut play = Scene::new("AX.www#").with('X', TOUGH).begin();
    play.wound('A', 'X', 25, [strength(1), no('X')]);
    assert_eq!((play.pushed(), play.square('X').as_str()), (Some(25), "D1"));
    assert!(matches!(play.prompts[0].kind, PromptKind::KeepFeet { hazard: [true, true], .. }));
    play.assert_told("lands in deep water");
}

#[test]
fn swimming_softens_a_fall() {
    let fall = |heights: &str, script: &[Beat]| {
        let mut play = Scene::new("AXw").heights(heights).begin();
        play.wound('A', 'X', 1, [strength(1), no('X')].iter().chain(script).copied());
        (play.rolls[1..].iter().map(|it| it.dice.to_string()).collect::<Vec<_>>().join(" "), play.pools('X'))
    };
    assert_eq!(fall("440", &[]), (String::new(), [40, 9]));
    assert_eq!(fall("660", &[falling(3)]), ("1d3".to_owned(), [37, 9]));
    assert_eq!(fall("cc0", &[falling(7), falling(4)]), ("2d6 2d3".to_owned(), [29, 9]));
}

#[test]
fn swimming_a_clean_dive_does_no_harm() {
    let mut play = Scene::new("Aw.X").heights("c000").begin();
    go(&mut play, 'A', Gait::Jump, "B1", [swim(20), swim(10)]);
    assert_eq!((play.dc("Swim"), play.pools('A')), (20, [40, 10]));
}

#[test]
fn underwater_combat_halves_a_blow_that_does_not_pierce() {
    for (keys, bonus, left) in [("", -2, 36), (FISH, -2, 36), (SPEAR, 0, 31)] {
        let mut play = bathing(keys).begin();
        play.attack('A', 'X', [attack(15), damage(9)]);
        assert_eq!((play.blow().bonus, play.pools('X')[0]), (bonus, left), "{keys}");
    }
}

#[test]
fn underwater_combat_gives_improved_cover_from_the_land_and_no_dexterity_to_one_that_flounders() {
    for (die, bonus, defense) in [(10, 0, 20), (9, 2, 18)] {
        let mut play = bathing("abilities: (dex: 14)").begin();
        play.next_turn('X', [swim(die)]);
        play.attack('X', 'A', [MISS]);
        assert_eq!((play.blow().bonus, play.blow().defense), (bonus, defense));
    }
    let mut play = Scene::new("ww").place('A', at("A1")).place('X', at("B1")).with('X', FISH).begin();
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().defense, 10);
}

#[test]
fn underwater_combat_nothing_strikes_through_the_surface() {
    let mut play = bathing(FISH).with('X', &knows("magic-missile", 1)).begin();
    play.does('A', Verb::Own(DIVE, 0));
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('X'))) && !play.can('A', Verb::Own(DIVE, 0)));
    assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('A'))) && play.may('X', SPELL.at(play.id('A'))));
    play.does('A', Verb::Own(SURFACE, 0));
    assert!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    assert!(!bathing("").begin().can('A', Verb::Own(DIVE, 0)));
}

#[test]
fn underwater_combat_slows_a_shot_stops_a_throw_and_quenches_fire() {
    let duel = |keys: &str| {
        let mut play =
            Scene::new("wwww").place('A', at("A1")).place('X', at("D1")).with('A', FISH).with('X', keys).begin();
        play.does('A', Verb::Own(DIVE, 0));
        play
    };
    let mut play = duel(BOW);
    play.attack('X', 'A', [MISS]);
    assert_eq!(play.blow().bonus, -6);
    let mut play = duel(r#"weapons: ["javelin"]"#);
    assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('A'))));
    let mut play = duel(&knows("burning-hands", 1));
    play.act('X', SPELL.toward(at("A1")), [damage(4)]);
    assert_eq!(play.pools('A'), [40, 10]);
}

#[test]
fn drowning_comes_after_constitution_rounds_and_a_failed_check_and_kills_in_three() {
    let mut play = bathing("abilities: (con: 3)").begin();
    for left in ["2 rounds", "1 round"] {
        play.next_turn('A', [swim(1)]);
        assert!(play.is('A', &format!("Under water, breath for {left}")));
    }
    play.next_turn('A', [swim(9)]);
    play.next_turn('A', [swim(9), constitution(14)]);
    assert_eq!(play.dc("Constitution"), 10);
    let mut play = with_a_friend("abilities: (con: 1)");
    play.next_turn('A', [swim(1)]);
    play.next_turn('A', [swim(1), constitution(15)]);
    play.next_turn('B', [swim(1), constitution(15)]);
    assert_eq!((play.dc("Constitution"), play.pools('A'), play.fighter('A').life()), (11, [0, 1], Life::Unconscious));
    play.next_turn('B', []);
    assert!(play.pools('A') == [0, -1] && play.is('A', "Dying") && play.is('A', "Drowning"));
    play.next_turn('B', [stabilization(5)]);
    assert_eq!(play.fighter('A').life(), Life::Dead);
}

/// The fight goes on when `A` is down.
fn with_a_friend(keys: &str) -> Play {
    bathing(keys).place('B', at("F1")).begin()
}

#[test]
fn drowning_a_standard_action_uses_a_round_of_breath_and_air_gives_it_all_back() {
    let mut play = bathing("").begin();
    play.next_turn('A', [swim(1)]);
    play.does('A', Verb::TotalDefense);
    play.next_turn('A', [swim(1)]);
    assert_eq!(play.fighter('A').breath_left(), Some(7));
    play.next_turn('A', [swim(10)]);
    play.next_turn('A', [swim(1)]);
    assert_eq!(play.fighter('A').breath_left(), Some(9));
}

#[test]
fn drowning_the_unconscious_sink_with_no_breath_to_hold_unless_they_need_none() {
    for (keys, script) in [("", &[constitution(10)][..]), (FISH, &[constitution(10)]), ("breathes_water: true", &[])] {
        let mut play = with_a_friend(keys);
        play.next_turn('B', if keys == FISH { vec![] } else { vec![swim(10)] });
        play.set_pools('A', [40, -1]);
        play.next_turn('B', [stabilization(5)].iter().chain(script).copied());
        assert!(play.fighter('A').is_submerged(), "{keys}");
    }
    let breath = |keys| bathing(keys).begin().fighter('A').breath_left();
    assert_eq!(["", "holds_breath: true", r#"type: "undead""#].map(breath), [Some(10), Some(40), None]);
}
