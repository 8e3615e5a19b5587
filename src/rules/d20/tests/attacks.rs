//! Ranged attacks, full attacks, and what position does to a blow.

use crate::rules::tests::harness::*;

const BOW: &str = r#"weapons: ["shortbow"]"#;

/// The bonus and the defense when A attacks X.
fn figures(scene: Scene, keys: &str) -> (i32, i32) {
    let mut play = scene.with('A', keys).begin();
    play.attack('A', 'X', [MISS]);
    (play.blow().bonus, play.blow().defense)
}

fn apart(feet: usize) -> Scene {
    Scene::new(&format!("A{}X", ".".repeat(feet / 5 - 1)))
}

#[test]
fn ranged_attacks_take_2_off_for_each_full_increment() {
    let javelin = r#"weapons: ["javelin"], abilities: (str: 18, dex: 12)"#;
    assert_eq!([25, 30, 55, 60, 150].map(|feet| figures(apart(feet), javelin).0), [1, -1, -1, -3, -9]);
}

#[test]
fn ranged_attacks_reach_five_increments_thrown_and_ten_shot() {
    for (weapon, most) in [("javelin", 150), ("hand-crossbow", 300)] {
        for feet in [most, most + 5] {
            let mut play = apart(feet).with('A', &format!("weapons: [{weapon:?}]")).begin();
            assert_eq!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))), feet == most);
        }
    }
}

#[test]
fn ranged_damage_adds_strength_as_the_weapon_allows() {
    for (weapon, strong, weak) in [("javelin", 7, 2), ("shortbow", 4, 2), ("light-crossbow", 4, 4), ("sling", 7, 2)] {
        for (score, dealt) in [(16, strong), (6, weak)] {
            let mut play = apart(15).with('A', &format!("weapons: [{weapon:?}], abilities: (str: {score})")).begin();
            play.attack('A', 'X', [attack(10), damage(4)]);
            assert_eq!(play.pools('X')[0], 40 - dealt, "{weapon} at Strength {score}");
        }
    }
}

#[test]
fn ranged_attacks_into_melee_take_4_off_without_precise_shot() {
    assert_eq!(figures(Scene::new("A..XB"), BOW), (-4, 10));
    let feats = r#"feats: ["Point Blank Shot", "Precise Shot"]"#;
    assert_eq!(figures(Scene::new("A..XB").with('A', feats), BOW), (1, 10));
}

#[test]
fn ranged_attacks_meet_cover_from_creatures_and_4_more_against_the_prone() {
    assert_eq!(figures(Scene::new("A.Y..X"), BOW), (0, 14));
    let mut play = Scene::new("A..X").with('A', BOW).begin();
    play.does('X', Verb::DropProne);
    play.attack('A', 'X', [no('X'), MISS]);
    assert_eq!(play.blow().defense, 10 - 2 + 4);
    play.next_turn('A', []);
    play.does('A', Verb::DropProne);
    assert!(!play.can('A', Verb::Attack(MAIN)), "a bow cannot be drawn lying down");
}

#[test]
fn ranged_crossbows_need_a_move_action_to_load() {
    let mut play = apart(15).with('A', r#"weapons: ["light-crossbow"]"#).begin();
    play.attack('A', 'X', [MISS]);
    play.next_turn('A', []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
    play.does('A', Verb::Reload);
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Reload));
}

#[test]
fn flanking_needs_an_ally_opposite_who_threatens() {
    assert_eq!(figures(Scene::new("AXB"), "").0, 2);
    assert_eq!(figures(Scene::new("AX. ..B"), "").0, 0);
    assert_eq!(figures(Scene::new("AXB").with('B', BOW), "").0, 0);
}

#[test]
fn attack_from_higher_ground_adds_1_in_melee() {
    assert_eq!(["", BOW].map(|keys| figures(Scene::new("AX").heights("10"), keys).0), [1, 0]);
}

/// The bonus of each attack in A's full attack.
fn routine(keys: &str) -> Vec<i32> {
    let mut play = Scene::new("A.X ...").with('A', keys).begin();
    let mut bonuses = Vec::new();
    let mut verb = Verb::FullAttack(MAIN);
    while play.can('A', verb) {
        play.aim('A', verb, 'X', [MISS]);
        bonuses.push(play.blow().bonus);
        verb = Verb::NextAttack;
    }
    bonuses
}

#[test]
fn full_attack_has_an_attack_for_each_5_of_base_attack() {
    let of = |base_attack| routine(&format!("reach: 10, base_attack: {base_attack}"));
    assert_eq!([5, 6, 11, 21].map(of), [vec![], vec![6, 1], vec![11, 6, 1], vec![21, 16, 11, 6]]);
}

#[test]
fn full_attack_with_natural_weapons_follows_the_stat_block() {
    assert_eq!(routine(r#"kind: "minotaur""#), [9, 4, 4]);
    assert_eq!(routine(r#"kind: "flesh-golem""#), [10, 10]);
}

#[test]
fn full_attack_with_thrown_weapons_needs_quick_draw() {
    assert_eq!(routine(r#"base_attack: 6, weapons: ["javelin"]"#), [0; 0]);
    assert_eq!(routine(r#"base_attack: 6, weapons: ["javelin"], feats: ["Quick Draw"]"#), [6, 1]);
    assert_eq!(routine(r#"base_attack: 6, weapons: ["shortbow"]"#), [6, 1]);
}

#[test]
fn full_attack_takes_the_whole_turn_and_does_not_outlast_it() {
    let mut play = Scene::new("AX ..").with('A', "base_attack: 6").begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
    play.next_turn('A', []);
    play.walk('A', "A2", []);
    assert!(!play.can('A', Verb::NextAttack) && !play.can('A', Verb::FullAttack(MAIN)));
}
