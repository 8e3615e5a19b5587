//! When abilities work, and what they do to hit points. The figures are those of the monsters that are named.

use super::*;

const CON: &str = "Constitution save";

fn biter(special: &str) -> String {
    format!(r#"weapons: [(kind: "stick", specials: [({special})])]"#)
}

#[test]
fn fifth_abilities_a_breath_of_two_types_is_one_blow_and_evasion_halves_it_again() {
    let strike = r#"special_attacks: [(name: "Strike", shape: "line", feet: 30, save: "dex", half: true, dc: 15,
        effects: [(damage: "4d6", type: "fire"), (damage: "4d6", type: "radiant")])]"#;
    let evades = r#"special_qualities: [(name: "Evasion", when: "always", effects: [(quality: "evasion")])]"#;
    let scene = scene("AXY").with('A', strike).with('X', HERO).with('X', r#"resistances: ["fire"]"#);
    let mut play = scene.with('Y', evades).begin();
    let saves = [roll("Dexterity save", 14), roll("Dexterity save", 14)];
    play.act('A', FIRST.toward(at("C1")), [damage(14), damage(7)].into_iter().chain(saves).collect::<Vec<_>>());
    // 7 + 7 is a full 10 only together, and so costs 1 vitality. That takes 5 from the maximum.
    assert_eq!((play.pools('X'), play.pools('Y')[0]), ([86, 9], 90));
}

#[test]
fn fifth_abilities_a_charge_needs_20_feet_and_a_critical_hit_doubles_its_dice() {
    let boar = biter(
        r#"name: "Charge", while: ["charging"], save: "str", dc: 11, effects: [(damage: "1d6", no_save: true), (prone: true)]"#,
    );
    let mut play = scene("A....X").with('A', &boar).begin();
    play.walk('A', "B1 C1 D1 E1", []);
    play.attack('A', 'X', [attack(20), damage(4), roll("Strength save", 10), damage(12)]);
    assert_eq!((play.pools('X')[0], play.is('X', "Prone")), (84, true));
    let mut play = scene("A...X").with('A', &boar).begin();
    play.walk('A', "B1 C1 D1", []);
    play.attack('A', 'X', [attack(15), damage(4)]);
}

#[test]
fn fifth_abilities_a_spider_s_venom_leaves_its_victim_stable() {
    let spider =
        biter(r#"name: "Venom", save: "con", dc: 11, stabilizes: true, effects: [(damage: "2d8", type: "poison")]"#);
    let scene = scene("AX.Y").option("vitality", "off").with('A', &spider).with('X', HERO);
    let mut play = scene.with('X', "hit_points_left: 8").begin();
    play.attack('A', 'X', [attack(10), damage(5), roll(CON, 10), damage(9)]);
    assert!(play.is('X', "Stable"));
}

#[test]
fn fifth_damage_a_werewolf_is_proof_only_against_plain_weapons() {
    let proof = r#"special_qualities: [(name: "Hide", when: "always",
        effects: [(resist: ["bludgeoning"], amount: "immune", except: "magic or silver"), (resist: ["fire"], amount: "absorbs")])]"#;
    let left = |keys: &str, script: Vec<Beat>| {
        let mut play = scene("AX").with('A', keys).with('X', proof).with('X', "hit_points_left: 50").begin();
        play.attack('A', 'X', script);
        play.pools('X')[0]
    };
    let silver = r#"special_qualities: [(name: "Silver", when: "always", effects: [(strikes_as: "silver")])]"#;
    assert_eq!(["", silver].map(|keys| left(keys, vec![attack(10), damage(9)])), [50, 41]);
    assert_eq!(left(r#"weapons: [(kind: "stick", type: "fire")]"#, vec![attack(10), damage(9)]), 59);
}

#[test]
fn fifth_temporary_points_go_first_and_spare_vitality() {
    let life = r#"spell_like: [(kind: "second-wind", effects: [(temporary: "8")])]"#;
    let mut play = scene("AX").with('A', HERO).with('A', life).begin();
    play.act('A', FIRST.unaimed(), []);
    play.attack('X', 'A', [attack(10), damage(17)]);
    assert_eq!(play.pools('A'), [91, 10]);
}

#[test]
fn fifth_temporary_a_vampire_s_bite_withers_and_feeds() {
    let bite = biter(r#"name: "Drain", effects: [(damage: "3d6", type: "necrotic", withers: true, feeds: true)]"#);
    let mut play = scene("AX").with('A', &bite).with('A', "hit_points_left: 50").begin();
    play.attack('A', 'X', [attack(10), damage(7), damage(10)]);
    assert_eq!((play.pools('X')[0], play.stat('X', "Hit points"), play.pools('A')[0]), (83, 90, 60));
}

#[test]
fn fifth_temporary_a_wight_takes_its_hit_from_the_maximum_of_one_that_fails() {
    let drain = biter(r#"name: "Drain", save: "con", dc: 13, effects: [(damage: "0", withers: true)]"#);
    for (die, maximum) in [(13, 100), (12, 95)] {
        let mut play = scene("AX").with('A', &drain).begin();
        play.attack('A', 'X', [attack(10), damage(5), roll(CON, die)]);
        assert_eq!((play.pools('X')[0], play.stat('X', "Hit points")), (95, maximum));
    }
}

#[test]
fn fifth_modifiers_a_shadow_s_touch_weakens_and_kills_at_strength_0() {
    let shadow = biter(r#"name: "Drain", effects: [(ability_damage: "1d4", to: "str")]"#);
    let mut play = scene("AX").with('A', &shadow).with('A', "attacks: 2").with('X', "abilities: (str: 8)").begin();
    play.attack('A', 'X', [attack(10), damage(1), roll("Ability damage", 4)]);
    assert_eq!(play.stat('X', "Stick"), -1);
    play.attack('A', 'X', [attack(10), damage(1), roll("Ability damage", 4)]);
    assert!(play.is('X', "Dead"));
}

#[test]
fn fifth_modifiers_bless_is_rolled_each_time_and_a_higher_slot_takes_in_a_fourth() {
    let mut play = scene("ABCDE ....X").with('A', r#"slots: [0, 1], spells: ["bless"]"#).begin();
    play.act('A', FIRST.unaimed(), []);
    assert_eq!(['A', 'B', 'C', 'D', 'E'].map(|who| play.is(who, "Bless")), [true, true, true, true, false]);
    play.attack('D', 'X', [roll("Bless", 3), attack(5), damage(1)]);
    assert_eq!(play.blow().bonus, 5);
}

#[test]
fn fifth_reactions_a_parry_waits_for_a_hit_that_it_would_stop() {
    let knight = r#"weapons: ["longsword"], special_qualities: ["parry"]"#;
    let mut play = scene("AX").with('A', "attacks: 3").with('X', knight).begin();
    play.attack('A', 'X', [attack(10), damage(1)]);
    play.attack('A', 'X', [attack(9), yes('X')]);
    play.attack('A', 'X', [attack(8), damage(1)]);
    assert_eq!(play.pools('X')[0], 98);
}

#[test]
fn fifth_reactions_shield_takes_a_slot_stops_missiles_and_lasts_to_its_caster_s_turn() {
    let scene = scene("A.X").with('A', r#"spell_like: ["magic-missile"]"#);
    let mut play = scene.with('X', r#"slots: [1], spells: ["shield"]"#).begin();
    play.aim('A', FIRST, 'X', [yes('X')]);
    assert_eq!((play.pools('X')[0], play.stat('X', "Armor class")), (100, 15));
    play.next_turn('A', []);
    play.aim('A', FIRST, 'X', [damage(9)]);
    assert_eq!((play.pools('X')[0], play.stat('X', "Armor class")), (91, 10));
}

#[test]
fn fifth_wards_a_mirror_image_takes_a_hit_on_a_6_and_a_sanctuary_needs_a_save() {
    let mut play =
        scene("AX").with('A', r#"spell_like: ["mirror-image", "sanctuary"]"#).with('X', "attacks: 2").begin();
    play.act('A', FIRST.unaimed(), []);
    play.attack('X', 'A', [roll("Mirror images", 6), attack(8)]);
    play.attack('X', 'A', [roll("Mirror images", 7), attack(8), damage(3)]);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'A', []);
    play.attack('X', 'A', [roll("Wisdom save", 9)]);
    assert_eq!(play.pools('A')[0], 97);
}

#[test]
fn fifth_legendary_actions_come_after_others_turns_and_return_with_its_own() {
    let dragon = r#"legendary_actions: 3, special_attacks: [
        (name: "Tail", when: "legendary action", cost: 2, shape: "target", range: 5, effects: [(attack: "stick")])]"#;
    let mut play = scene("BAX").with('X', dragon).begin();
    assert!(play.turn() == Some('A'));
    for _ in 0..2 {
        play.act('A', Verb::EndTurn.unaimed(), [yes('X'), attack(10), damage(5)]);
        play.act('B', Verb::EndTurn.unaimed(), []);
        assert!(!play.can('X', FIRST));
        play.act('X', Verb::EndTurn.unaimed(), []);
    }
    assert_eq!(play.pools('A')[0], 90);
}

#[test]
fn fifth_legendary_resistance_passes_a_failed_save_for_a_use() {
    let scene = scene("A.X").with('A', r#"spell_like: ["hold-monster"]"#);
    let mut play = scene.with('X', r#"special_qualities: [(kind: "legendary-resistance", uses: 1)]"#).begin();
    play.aim('A', FIRST, 'X', [roll("Wisdom save", 2), yes('X')]);
    assert!(!play.is('X', "Paralyzed"));
    play.next_turn('A', []);
    play.aim('A', FIRST, 'X', [roll("Wisdom save", 2)]);
    assert!(play.is('X', "Paralyzed"));
}

#[test]
fn fifth_multiattack_follows_any_one_routine_and_may_hold_a_breath() {
    let chimera = r#"weapons: ["claw", "bite", "stick"], special_attacks: [(kind: "fire-breath", dc: 15)],
        multiattack: [["claw", "bite", "stick"], ["fire-breath", "claw", "bite"]]"#;
    let [claw, bite, horns] = [0, 1, 2].map(|it| Verb::Attack(WeaponId(it)));
    let mut play = scene("AX").with('A', chimera).begin();
    play.aim('A', claw, 'X', [MISS]);
    assert_eq!([claw, bite, horns, FIRST].map(|verb| play.can('A', verb)), [false, true, true, true]);
    play.act('A', FIRST.toward(at("B1")), [damage(10), roll("Dexterity save", 15)]);
    assert_eq!([claw, bite, horns, FIRST].map(|verb| play.can('A', verb)), [false, true, false, false]);
}

#[test]
fn fifth_spells_two_breaths_share_one_recharge() {
    let breaths =
        r#"special_attacks: [(kind: "fire-breath", shares: "breath"), (kind: "sleep-breath", shares: "breath")]"#;
    let mut play = scene("AX").with('A', breaths).begin();
    play.act('A', SECOND.toward(at("B1")), [roll(CON, 20)]);
    for (die, is_ready) in [(4, false), (5, true)] {
        play.next_turn('A', [roll("Recharge", die)]);
        assert_eq!([FIRST, SECOND].map(|verb| play.can('A', verb)), [is_ready; 2]);
    }
}

#[test]
fn fifth_spells_sleep_takes_the_weakest_first_while_its_roll_lasts() {
    let scene = scene("A.......XYZ").with('A', r#"spell_like: ["sleep"]"#).with('X', "hit_points_left: 12");
    let mut play = scene.with('Y', "hit_points_left: 7").with('Z', "hit_points_left: 13").begin();
    play.act('A', FIRST.toward(at("J1")), [roll("Hit points", 31)]);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Asleep")), [true, true, false]);
}

#[test]
fn fifth_traits_a_boar_is_relentless_once_and_a_gnoll_rampages_over_the_fallen() {
    let gnoll = r#"attacks: 2, weapons: ["stick", "bite"], special_qualities: ["rampage"]"#;
    let mut play = scene("XAY").with('A', gnoll).with('X', "relentless: 7, hit_points_left: 3").begin();
    play.attack('A', 'X', [attack(10), damage(7)]);
    assert_eq!((play.pools('X')[0], play.can('A', FIRST)), (1, false));
    play.attack('A', 'X', [attack(10), damage(1)]);
    play.aim('A', FIRST, 'Y', [attack(10), damage(2)]);
    assert_eq!((play.is('X', "Dead"), play.pools('Y')[0]), (true, 98));
}
