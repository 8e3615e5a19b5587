//! The worked cases of the rules, and the fight that the game opens with.

use super::*;
use crate::rules::d20::prelude::{Activity, Harm, beats, chance_of, concentration::begin};

const OGRE: &str = r#"kind: "ogre""#;
const ORC: &str = r#"kind: "orc""#;
const GOBLIN: &str = r#"kind: "goblin""#;

fn figures(kind: &str) -> [i32; 4] {
    let play = Scene::new("A.X ...").with('A', kind).begin();
    ["Vitality", "Wounds", "Defense", "DR"].map(|label| play.stat('A', label))
}

#[test]
fn case_01_the_ogre() {
    assert_eq!(figures(OGRE), [29, 30, 13, 3]);
}

#[test]
fn case_02_the_goblin_and_the_orc() {
    assert_eq!(figures(GOBLIN), [5, 9, 13, 2]);
    assert_eq!(figures(ORC), [5, 12, 10, 3]);
}

/// The ogre stands two squares off, so that its push is straight along the row.
fn ogre_and_orc() -> Play {
    Scene::new("A..X... .......").with('A', OGRE).with('X', ORC).begin()
}

#[test]
fn case_03_an_ogre_hits_an_orc_for_16() {
    let mut play = ogre_and_orc();
    play.attack('A', 'X', [attack(10), damage(9), strength(20)]);
    assert_eq!((play.pools('X'), play.dc("Strength")), ([0, 4], 13));
    assert!(play.is('X', "Fatigued"));
}

#[test]
fn case_04_the_orc_fails_by_6() {
    let mut play = ogre_and_orc();
    play.attack('A', 'X', [attack(10), damage(9), strength(5), no('X')]);
    assert_eq!((play.check("Strength").bonus.total(), play.pushed()), (2, Some(5)));
    assert_eq!(play.square('X'), "E1");
    assert!(play.is('X', "Prone"));
}

#[test]
fn case_05_massive_damage_past_dr() {
    let mut play = Scene::new("AX").with('X', r#"armor: "chainmail""#).begin();
    play.attack('A', 'X', [attack(10), damage(28), strength(20)]);
    assert_eq!((play.pools('X'), play.dc("Strength")), ([17, 8], 7));
}

#[test]
fn case_06_a_critical_hit_against_a_chain_shirt() {
    for (confirmed_by, wounds) in [(4, 9), (5, 13)] {
        let scene = Scene::new("AX").with('A', r#"weapons: ["greataxe"]"#).with('X', TOUGH);
        let mut play = scene.with('X', r#"armor: "chain-shirt""#).begin();
        play.attack('A', 'X', [attack(20), confirm(10 + confirmed_by), damage(9), strength(20)]);
        assert_eq!(play.pools('X'), [40, 50 - wounds]);
    }
}

#[test]
fn case_07_a_critical_hit_with_dice_that_are_not_multiplied() {
    let mut play = Scene::new("AX").option("health", "separate").with('X', "hit_points: 30").begin();
    let who = play.id('X');
    let struck_while_busy = |fight: Lens<_>, flow: &mut Flow| {
        let finish = begin(fight, who, Activity::Other);
        flow.then(Harm { wounds: 8, ..Harm::blow(who, 12, None) });
        flow.then(finish);
    };
    play.cause(struck_while_busy, [concentration(20), strength(20)]);
    assert_eq!((play.pools('X'), play.dc("Concentration"), play.dc("Strength")), ([10, 1], 30, 14));
}

#[test]
fn case_08_the_four_outcomes_of_pain() {
    let hit = |keys, save: &[Beat]| {
        let mut play = Scene::new("AX").option("health", "separate").with('X', "hit_points: 3").with('X', keys).begin();
        play.attack('A', 'X', [&[attack(10), damage(9)], save].concat());
        assert_eq!(play.dc("Fortitude"), 16);
        play
    };
    assert!(hit("", &[fortitude(16)]).fighter('X').is_active());

    let play = hit("", &[fortitude(15), rounds_out(2)]);
    assert!(play.is('X', "Unconscious") && play.dice("Rounds unconscious") == "1d4");

    assert!(hit("", &[fortitude(6)]).is('X', "Unconscious"));
    assert!(hit("abilities: (con: 1)", &[fortitude(1)]).is('X', "Dying"));
}

#[test]
fn case_09_pushed_20_ft_with_one_square_before_a_wall() {
    let mut play = Scene::new("AX.#").with('X', TOUGH).begin();
    play.wound('A', 'X', 16, [strength(1), no('X'), falling(4)]);
    assert_eq!((play.pushed(), play.pools('X')), (Some(20), [36, 34]));
    assert_eq!([play.square('X'), play.dice("Falling damage")], ["C1", "1d6"]);
    assert!(play.is('X', "Prone"));
}

#[test]
fn case_10_a_diagonal_push() {
    for (die, feet, square) in [(1, 15, "D4"), (6, 10, "C3")] {
        let mut play = Scene::field(6, 6).place('A', at("A1")).place('X', at("B2")).with('X', TOUGH).begin();
        play.wound('A', 'X', 11, [strength(die), no('X')]);
        assert_eq!((play.pushed(), &*play.square('X')), (Some(feet), square));
    }
}

#[test]
fn case_11_an_ogre_takes_21_wounds() {
    let mut play = Scene::new("A.X..... ........").with('X', OGRE).begin();
    play.wound('A', 'X', 21, [strength(4), no('X')]);
    assert_eq!((play.dc("Strength"), play.pushed(), &*play.square('X')), (15, Some(10), "E1"));
    assert!(play.is('X', "Prone"));
}

#[test]
fn case_12_a_goblin_takes_6_wounds() {
    let mut play = Scene::new("AX").with('X', GOBLIN).begin();
    play.wound('A', 'X', 6, [strength(20)]);
    assert_eq!(play.dc("Strength"), 13);
}

#[test]
fn case_13_balance_on_the_edge_of_a_drop() {
    let scene = Scene::new("AX..").heights("6600");
    let mut play = scene.clone().begin();
    play.wound('A', 'X', 1, [strength(3), yes('X'), balance(11), falling(9)]);
    assert_eq!([play.square('X'), play.dice("Falling damage")], ["C1", "3d6"]);
    assert!(play.is('X', "Prone"));

    let mut play = scene.begin();
    play.wound('A', 'X', 1, [strength(3), no('X')]);
    assert!(play.is('X', "Prone") && play.square('X') == "B1");
}

#[test]
fn case_14_a_600_ft_fall() {
    for (size, dice) in [("medium", 20), ("large", 40), ("small", 15)] {
        let scene = Scene::new("A.X.vvvv ....vvvv").keys("chasm_depth: 600").with('X', TOUGH);
        let mut play = scene.with('X', &format!("size: {size:?}")).begin();
        play.wound('A', 'X', 16, [strength(1), no('X'), no('X'), falling(dice)]);
        assert_eq!(play.dice("Falling damage"), format!("{dice}d6"));
    }
    let mut play = Scene::new("AXv").keys("chasm_depth: 600").with('X', TOUGH).begin();
    play.wound('A', 'X', 1, [strength(1), no('X'), yes('X'), falling(20)]);
    assert_eq!((&*play.dice("Falling damage"), play.pools('X')[0]), ("20d6", 0), "twice 20 is all of its vitality");
}

#[test]
fn case_15_the_cap_on_dodge() {
    let keys = format!(r#"abilities: (dex: 18), armor: "chain-shirt", feats: {:?}"#, ["Dodge"; 12]);
    let mut play = Scene::new("AX").with('A', &keys).begin();
    play.attack('A', 'X', [MISS]);
    play.attack('X', 'A', [MISS]);
    assert_eq!(play.blow().defense, 23);
    play.does('A', Verb::DropProne);
    play.attack('X', 'A', [no('A'), MISS]);
    assert_eq!(play.blow().defense, 11);
}

#[test]
fn case_17_walking_past_an_enemy_that_did_not_guard() {
    let mut play = Scene::new(".A.. X...").begin();
    play.walk('X', "B2 C2 D2", []);
    assert_eq!((play.blows().len(), &*play.square('X')), (0, "D2"));
}

#[test]
fn case_18_concentration_to_keep_moving() {
    for (die, square) in [(16, "B2"), (17, "E2")] {
        let mut play = on_guard(Scene::new("..A.. X....").with('X', r#"armor: "leather""#), 'A');
        play.walk('X', "B2 C2 D2 E2", [yes('A'), attack(10), damage(9), concentration(die)]);
        assert_eq!((play.dc("Concentration"), &*play.square('X')), (17, square));
        assert!(!play.can('X', Verb::Move(Gait::Withdraw)), "the move action is spent either way");
    }
}

#[test]
fn case_19_five_enemies_run_past_improved_combat_reflexes() {
    for (weapon, attacks) in [("dagger", 4), ("longsword", 1)] {
        let keys = r#"abilities: (dex: 16), feats: ["Combat Reflexes", "Improved Combat Reflexes"]"#;
        let scene = Scene::new("......A....... ZYXWV.........").with('A', keys);
        let mut play = scene.with('A', &format!("weapons: [{weapon:?}]")).begin();
        for (passed, (runner, to)) in "VWXYZ".chars().zip(squares("N2 M2 L2 K2 J2")).enumerate() {
            assert!(play.can(runner, Verb::Move(Gait::Run)));
            let path = play.battle.rules().route(play.fighter(runner), Gait::Run, &[], to).unwrap();
            play.act(runner, Gait::Run.along(path), if passed < attacks { vec![yes('A'), MISS] } else { vec![] });
        }
        play.walk('A', "F1", []);
        assert!(!play.can('A', Verb::Attack(MAIN)), "the walk had to be paid for with the standard action");
    }
}

#[test]
fn case_22_squares_threatened() {
    for (keys, count) in [
        ("", 8),
        (r#"weapons: ["glaive"]"#, 16),
        (r#"size: "large", tall: false"#, 12),
        (r#"size: "large""#, 32),
        (r#"size: "large", weapons: ["glaive"]"#, 44),
        (r#"size: "huge""#, 60),
    ] {
        let play = Scene::field(16, 16).place('A', at("H8")).place('X', at("A1")).with('A', keys).begin();
        assert_eq!(play.fighter('A').threatened_squares().len(), count, "{keys}");
    }
}

#[test]
fn a_guard_stops_a_charging_orc_and_knocks_it_off_the_bridge() {
    let bridge = "..vvvvv..
                  .B=====.X
                  ..vvvvv..";
    let scene = Scene::new(bridge).place('A', at("B3")).keys("chasm_depth: 40");
    let mut play = on_guard(scene.with('A', r#"kind: "pikeman", feats: []"#).with('X', ORC), 'A');

    // The longspear meets it on D2, for 8 + 3 less DR 3: 5 vitality and 3 wounds, so Strength DC 8 at +2.
    let blow = [yes('A'), attack(12), damage(8), concentration(3), strength(1), no('X'), falling(14)];
    play.aim('X', Verb::Charge(MAIN), 'B', blow);
    assert_eq!((play.blow().defense, play.dc("Concentration"), play.dc("Strength")), (8, 18, 8));
    assert_eq!([play.square('X'), play.dice("Falling damage")], ["E1", "4d6"]);
    assert!(play.fighter('X').is_gone());

    // The log can say why: each event is the cause of the next.
    let fall = play.events.iter().find(|event| matches!(event.what, Happening::Falls { chasm: true, .. }));
    let causes = std::iter::successors(fall, |event| play.events.iter().find(|cause| Some(cause.id) == event.cause));
    let rules: Vec<_> = causes.map(|event| event.rule).collect();
    assert_eq!(rules, ["ledge", "push", "knockback", "attack", "guard", "charge"]);

    assert_eq!(play.turn(), None);
    assert_eq!(play.battle.clock().outcome.unwrap().winner, Some(play.fighter('A').side()));
}

#[test]
fn the_chance_is_that_of_the_faces_that_succeed() {
    for needs in -5..30 {
        assert_eq!(chance_of(needs), 5 * (1..=20).filter(|&die| beats(die, needs)).count() as i32, "{needs}");
    }
}
