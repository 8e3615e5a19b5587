//! Attack rolls and damage.

use super::*;

const BOW: &str = r#"weapons: [(kind: "shortbow", range: 10)]"#;

#[test]
fn fifth_attack_hits_on_the_armor_class_never_on_a_1_and_always_on_a_20() {
    let result = |armor_class: i32, die, hits: bool| {
        let mut play =
            scene("AX").with('A', "abilities: (str: 16)").with('X', &format!("armor_class: {armor_class}")).begin();
        play.attack('A', 'X', [attack(die)].into_iter().chain(hits.then(|| damage(4))));
        100 - play.pools('X')[0]
    };
    assert_eq!([result(15, 10, true), result(15, 9, false), result(2, 1, false), result(40, 20, true)], [7, 0, 0, 7]);
}

#[test]
fn fifth_proficiency_goes_by_level_and_by_challenge() {
    let bonus = |keys| scene("AX").with('A', keys).begin().stat('A', "Proficiency");
    let seen = ["level: 4", "level: 5", "level: 17", r#"challenge_rating: "1/2""#, "challenge_rating: 9"].map(bonus);
    assert_eq!(seen, [2, 3, 6, 2, 4]);
}

#[test]
fn fifth_critical_doubles_the_dice_and_not_the_modifier() {
    let mut play = scene("AX").with('A', r#"weapons: ["greatsword"], abilities: (str: 16), critical: 19"#).begin();
    play.attack('A', 'X', [attack(19), damage(14)]);
    assert_eq!((play.dice("Damage").as_str(), play.pools('X')[0]), ("4d6", 83));
}

#[test]
fn fifth_advantage_keeps_the_higher_die_and_cancels_with_any_disadvantage() {
    let mut play = scene("AX").with('X', PRONE).begin();
    play.attack('A', 'X', [attack(2), roll(HIGHER, 15), damage(3)]);
    assert_logs(&play, "The higher of two dice: 2d20 (2, 15)");
    let mut play = scene("AX").with('X', PRONE).with('X', "bound: true").with('A', PRONE).begin();
    play.attack('A', 'X', [attack(2)]);
    assert_logs(&play, "cancel out");
}

#[test]
fn fifth_attack_from_afar_has_disadvantage_at_long_range_on_the_prone_and_beside_an_enemy() {
    let shot = [attack(15), roll(LOWER, 2)];
    scene("A..X").with('A', BOW).begin().attack('A', 'X', shot);
    scene("A.X").with('A', BOW).with('X', PRONE).begin().attack('A', 'X', shot);
    scene("YA.X").with('A', BOW).begin().attack('A', 'X', shot);
    scene("A.X").with('A', BOW).begin().attack('A', 'X', [MISS]);
    let mut far = scene("A........X").with('A', BOW).begin();
    assert!(!far.may('A', Verb::Attack(MAIN).at(far.id('X'))), "45 ft is past four times its range");
}

#[test]
fn fifth_cover_from_a_creature_adds_2() {
    let mut play = scene("A.B.X").with('A', r#"weapons: ["shortbow"]"#).begin();
    play.attack('A', 'X', [attack(9)]);
    assert_eq!((play.blow().defense, play.blow().result), (12, AttackResult::Miss));
}

#[test]
fn fifth_damage_is_halved_doubled_or_ignored_by_type() {
    let taken = |key: &str| {
        let mut play = scene("AX").with('X', &format!(r#"{key}: ["bludgeoning"]"#)).begin();
        play.attack('A', 'X', [attack(10), damage(7)]);
        100 - play.pools('X')[0]
    };
    assert_eq!(["resistances", "vulnerabilities", "immunities"].map(taken), [3, 14, 0]);
    let mut play = scene("AX").with('A', r#"kind: "hell-hound""#).with('X', r#"resistances: ["fire"]"#).begin();
    play.attack('A', 'X', [attack(10), damage(4), roll("Extra damage", 9)]);
    assert_eq!(play.pools('X')[0], 100 - (4 + 3) - 4);
}

#[test]
fn fifth_weapons_let_extra_attacks_follow_a_move_and_a_change_of_weapon() {
    let mut play = scene("A.X").with('A', r#"attacks: 2, weapons: ["stick", "javelin", "mace"]"#).begin();
    play.aim('A', Verb::Attack(WeaponId(1)), 'X', [MISS]);
    play.walk('A', "B1", []);
    assert!(!play.can('A', Verb::Attack(WeaponId(2))), "it has drawn one weapon already");
    play.aim('A', Verb::NextAttack, 'X', [MISS, roll(LOWER, 1)]);
    assert!(!play.can('A', Verb::Attack(WeaponId(1))));
}

#[test]
fn fifth_weapons_of_a_multiattack_are_each_used_as_listed() {
    let mut play = scene("A.X ...").with('A', r#"kind: "troll""#).begin();
    let [claw, bite] = [0, 1].map(|id| Verb::Attack(WeaponId(id)));
    play.aim('A', bite, 'X', [MISS]);
    assert!(!play.can('A', bite) && !play.can('A', Verb::Maneuver(Maneuver::Trip)));
    play.aim('A', claw, 'X', [MISS]);
    play.aim('A', claw, 'X', [MISS]);
    assert!(!play.can('A', claw));
}

#[test]
fn fifth_traits_sneak_attack_needs_an_opening_and_comes_once_a_turn() {
    let rogue = r#"weapons: ["dagger"], sneak_attack: "2d6", attacks: 2"#;
    scene("AX.B").with('A', rogue).begin().attack('A', 'X', [attack(10), damage(2)]);
    let mut play = scene("AXB").with('A', rogue).begin();
    play.attack('A', 'X', [attack(20), damage(2), roll("Sneak Attack", 20)]);
    assert_eq!((play.dice("Sneak Attack").as_str(), play.pools('X')[0]), ("4d6", 78));
    play.attack('A', 'X', [attack(10), damage(2)]);
}

#[test]
fn fifth_traits_pack_tactics_and_martial_advantage_need_an_ally_at_the_target() {
    let mut play = scene("AXB").with('A', r#"kind: "wolf""#).with('B', r#"kind: "hobgoblin""#).begin();
    play.attack('A', 'X', [MISS, roll(HIGHER, 10), damage(2), roll("Strength save", 10)]);
    assert!(play.is('X', "Prone"), "10 is short of the bite's DC 11");
    play.attack('B', 'X', [attack(10), roll(HIGHER, 1), damage(3), roll("Martial Advantage", 7)]);
    assert_eq!(play.pools('X')[0], 100 - 4 - 11);
}

#[test]
fn fifth_traits_uncanny_dodge_halves_one_hit_for_the_reaction() {
    let mut play = scene("AX").with('A', "attacks: 2").with('X', r#"traits: ["Uncanny Dodge"]"#).begin();
    play.attack('A', 'X', [attack(10), yes('X'), damage(15)]);
    play.attack('A', 'X', [attack(10), damage(15)]);
    assert_eq!(play.pools('X')[0], 100 - 7 - 15);
}

#[test]
fn fifth_conditions_paralysis_makes_hits_critical_until_a_save_at_the_end_of_a_turn() {
    let mut play = scene("AXB").with('A', r#"kind: "ghoul""#).begin();
    play.attack('A', 'X', [attack(10), damage(2), roll("Constitution save", 9)]);
    play.attack('B', 'X', [attack(9), roll(HIGHER, 2), damage(2)]);
    assert_eq!(play.blow().result, AttackResult::Critical);
    play.next_turn('A', [roll("Constitution save", 9)]);
    assert!(play.is('X', "Paralyzed"));
    play.next_turn('A', [roll("Constitution save", 10)]);
    assert!(!play.is('X', "Paralyzed"));
}

#[test]
fn fifth_weapon_in_hand_is_the_one_that_is_shown() {
    let mut play = scene("A..X").with('A', r#"weapons: ["longsword", "shortbow"]"#).begin();
    play.does('A', Verb::Wield(WeaponId(1)));
    assert_eq!(play.battle.rules().outfit(play.fighter('A')).weapon.unwrap().kind, "shortbow");
}
