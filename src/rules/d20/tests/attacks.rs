//! Ranged attacks, full attacks, position, defense, armor and critical hits.

use super::*;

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

fn duel(attacker: &str, target: &str) -> Play {
    Scene::new("AX.. .... ....").with('A', attacker).with('X', target).begin()
}

fn armed(weapon: &str) -> String {
    format!("weapons: [{weapon:?}]")
}

fn tough_in(armor: &str) -> String {
    format!("{TOUGH}, armor: {armor:?}")
}

#[test]
fn attack_hits_on_meeting_defense_and_a_1_or_a_20_decides_alone() {
    duel("", "").attack('A', 'X', [attack(9)]);
    duel("", "").attack('A', 'X', [attack(10), damage(1)]);
    duel("base_attack: 15", "").attack('A', 'X', [attack(1)]);
    duel("", "natural_armor: 30").attack('A', 'X', [attack(20), confirm(19), damage(1)]);
}

#[test]
fn attack_deals_at_least_1_before_armor() {
    let mut play = duel("abilities: (str: 2)", "");
    play.attack('A', 'X', [attack(19), damage(1)]);
    assert_eq!(play.pools('X'), [39, 10]);
}

#[test]
fn critical_multiplies_one_roll_by_half_the_multiplier_into_wounds() {
    // Strength 14 makes the 3 rolled a 5.
    for (weapon, wounds) in [("club", 5), ("battleaxe", 7), ("heavy-pick", 10)] {
        let mut play = duel(&format!("abilities: (str: 14), {}", armed(weapon)), TOUGH);
        play.attack('A', 'X', [attack(20), confirm(8), damage(3), strength(20)]);
        assert_eq!(play.pools('X'), [40, 50 - wounds], "{weapon}");
    }
}

#[test]
fn critical_needs_a_threat_that_hits_and_a_confirmation() {
    let mut play = duel(&armed("longsword"), "");
    play.attack('A', 'X', [attack(19), confirm(9), damage(5)]);
    assert_eq!(play.pools('X'), [35, 10]);
    duel(&armed("longsword"), "").attack('A', 'X', [attack(18), damage(5)]);
    duel(&armed("longsword"), "natural_armor: 10").attack('A', 'X', [attack(19)]);
    let keen = r#"weapons: ["longsword"], feats: ["Improved Critical (longsword)"]"#;
    duel(keen, "").attack('A', 'X', [attack(17), confirm(1), damage(5)]);
}

#[test]
fn skillful_critical_is_20_over_defense_with_no_confirmation() {
    duel("base_attack: 20", "").attack('A', 'X', [attack(9), damage(4)]);
    let mut play = duel("base_attack: 20", "");
    play.attack('A', 'X', [attack(10), damage(4), strength(20)]);
    assert_eq!((play.blow().result, play.pools('X')), (AttackResult::Critical, [40, 6]));
}

#[test]
fn skillful_critical_never_comes_of_a_1_or_with_the_option_off() {
    duel("base_attack: 50", "").attack('A', 'X', [attack(1)]);
    let mut play = Scene::new("AX").option("skillful_criticals", "off").with('A', "base_attack: 50").begin();
    play.attack('A', 'X', [attack(10), damage(4)]);
    assert_eq!(play.pools('X'), [36, 10]);
}

#[test]
fn defense_leaves_out_armor_and_keeps_the_rest() {
    let keys = r#"abilities: (dex: 14), armor: "chain-shirt", shield: "heavy-steel-shield",
        natural_armor: 3, deflection: 1, size: "small""#;
    assert_eq!(duel("", keys).stat('X', "Defense"), 10 + 2 + 2 + 3 + 1 + 1);
}

#[test]
fn defense_takes_penalties_together() {
    let mut play = Scene::new("A..X").with('A', "abilities: (dex: 1)").begin();
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert_eq!(play.stat('A', "Defense"), 3);
}

#[test]
fn posture_caps_dexterity_in_place_of_the_melee_penalties() {
    let mut play = Scene::new("AX Y.").with('X', "abilities: (dex: 18)").begin();
    play.does('X', Verb::DropProne);
    play.attack('A', 'X', [no('X'), MISS]);
    assert_eq!((play.blow().bonus, play.blow().defense), (0, 8));
    play.set_pools('X', [1, -1]);
    assert_eq!(play.stat('X', "Defense"), 5);
}

#[test]
fn armor_dr_is_the_armor_bonus_with_its_enhancement() {
    for (armor, rolled, lost) in
        [(r#""chainmail""#, 9, 4), (r#"(kind: "chainmail", enhancement: 2)"#, 9, 2), (r#""chainmail""#, 3, 0)]
    {
        let mut play = duel("", &format!("armor: {armor}"));
        play.attack('A', 'X', [attack(10), damage(rolled)]);
        assert_eq!(play.pools('X'), [40 - lost, 10]);
    }
}

#[test]
fn armor_dr_comes_off_once_after_the_multiplier() {
    let mut play = duel(&armed("heavy-pick"), &tough_in("chainmail"));
    play.attack('A', 'X', [attack(20), confirm(10), damage(6), strength(20)]);
    assert_eq!(play.pools('X'), [40, 50 - (12 - 5)]);
}

#[test]
fn armor_dr_and_another_dr_count_only_the_higher_that_applies() {
    for (weapon, armor, lost) in [("longsword", "leather", 1), ("club", "leather", 4), ("longsword", "splint-mail", 0)]
    {
        let mut play = duel(&armed(weapon), &format!(r#"armor: {armor:?}, reduction: "5/bludgeoning""#));
        play.attack('A', 'X', [attack(10), damage(6)]);
        assert_eq!(play.pools('X')[0], 40 - lost, "{weapon} on {armor}");
    }
}

#[test]
fn the_natural_weapons_of_one_that_only_magic_hurts_count_as_magic() {
    for (own, weapon, lost) in [("1/magic", "claw", 4), ("1/magic", "longsword", 1), ("1/silver", "claw", 1)] {
        let mut play = duel(&format!("{}, reduction: {own:?}", armed(weapon)), r#"reduction: "3/magic""#);
        play.attack('A', 'X', [attack(10), damage(4)]);
        assert_eq!(play.pools('X')[0], 40 - lost, "{weapon} with {own}");
    }
}

#[test]
fn critical_protection_is_5_10_or_20_by_the_armor() {
    for (armor, dr, protection) in [("breastplate", 5, 5), ("chainmail", 5, 10), ("full-plate", 8, 20)] {
        for (by, wounds) in [(protection - 1, 9 - dr), (protection, 9)] {
            let attacker = format!("base_attack: {protection}");
            let scene = Scene::new("AX").option("skillful_criticals", "off").with('A', &attacker);
            let mut play = scene.with('X', &tough_in(armor)).begin();
            play.attack('A', 'X', [attack(20), confirm(10 + by - protection), damage(9), strength(20)]);
            assert_eq!(play.pools('X'), [40, 50 - wounds], "{armor} beaten by {by}");
        }
    }
}

#[test]
fn critical_protection_is_always_beaten_by_a_skillful_critical() {
    let mut play = duel("base_attack: 20", &tough_in("full-plate"));
    play.attack('A', 'X', [attack(10), damage(9), strength(20)]);
    assert_eq!(play.pools('X'), [40, 41]);
}

#[test]
fn critical_protection_beaten_leaves_another_dr_in_force() {
    let mut play = duel("", &format!(r#"{}, reduction: "2/-""#, tough_in("chain-shirt")));
    play.attack('A', 'X', [attack(20), confirm(15), damage(9), strength(20)]);
    assert_eq!(play.pools('X'), [40, 43]);
}

#[test]
fn max_dex_lowers_dexterity_for_every_purpose() {
    let mut play = duel(r#"abilities: (dex: 18), armor: "full-plate", weapons: ["longbow"]"#, "");
    let figures = ["Dexterity", "Defense", "Reflex", "Initiative", "Balance"].map(|label| play.stat('A', label));
    assert_eq!(figures, [13, 11, 1, 1, 1 - 6]);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 1);
    assert_eq!(duel(r#"abilities: (dex: 8), armor: "full-plate""#, "").stat('A', "Dexterity"), 8);
}

#[test]
fn max_dex_turns_off_feats_that_need_more() {
    for (armor, defense) in [("full-plate", 12), ("half-plate", 10)] {
        let keys = format!(r#"abilities: (dex: 18), feats: ["Dodge"], armor: {armor:?}"#);
        assert_eq!(Scene::new("AX").option("dodge", "all").with('A', &keys).begin().stat('A', "Defense"), defense);
    }
}
