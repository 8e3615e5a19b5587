//! Hitting, armor, called shots, weapons and wrestling.

use super::*;
use crate::rules::undnd::appraisal::best_call;

const SWORD: &str = r#"weapons: ["sword"]"#;

#[test]
fn undnd_to_hit_goes_by_class_and_adds_strength_in_melee_and_dexterity_at_range() {
    let blow = |keys: &str| {
        let mut play = scene("AX").with('A', keys).with('A', "abilities: (str: 16, dex: 5)").begin();
        play.attack('A', 'X', [WIDE]);
        (play.blow().bonus, play.blow().defense)
    };
    assert_eq!(blow(r#"class: "cleric", weapons: ["mace"]"#), (2, 10));
    assert_eq!(blow(r#"class: "elf", level: 2, weapons: ["long-bow"]"#), (-2, 8));
}

#[test]
fn undnd_to_hit_a_20_always_hits_and_doubles_the_damage_before_armor() {
    let mut play = scene("AX").with('A', "abilities: (str: 13)").with('X', STOUT).with('X', "armor_class: 3").begin();
    play.attack('A', 'X', [attack(20), damage(5), protection(4)]);
    assert_eq!(play.pools('X'), [40 - 8, 50]);
}

#[test]
fn undnd_fumble_follows_a_1_which_always_misses() {
    let fumbled = |face| {
        let mut play = scene("AX").with('A', STOUT).begin();
        play.attack('A', 'X', [attack(1), fumble(face)]);
        play
    };
    let [mut fine, mut dropped, prone, mut slow] = [3, 4, 5, 6].map(fumbled);
    assert!(prone.is('A', "Prone") && dropped.is('A', "Stick lies at A1"));
    for play in [&mut fine, &mut dropped, &mut slow] {
        play.next_turn('A', in_order(2));
    }
    let seen = [&mut fine, &mut dropped, &mut slow].map(|play| play.can('A', Verb::Attack(MAIN)));
    assert_eq!(seen, [true, false, false]);
    dropped.does('A', Verb::Maneuver(Maneuver::PickUp(MAIN)));
    slow.next_turn('A', in_order(2));
    assert!(dropped.can('A', Verb::Attack(MAIN)) && slow.can('A', Verb::Attack(MAIN)));
}

#[test]
fn undnd_to_hit_ac_modifiers_count_in_the_number_needed_or_in_the_armor() {
    let under = |option| {
        let nimble = r#"abilities: (dex: 16), armor: "leather""#;
        let mut play = scene("AX").option("ac_modifiers", option).with('X', nimble).begin();
        play.attack('A', 'X', [attack(19), damage(1), protection(1)]);
        (play.blow().defense, play.dice("Protection"))
    };
    assert_eq!(["to_hit", "armor"].map(under), [(11, "1d2".into()), (9, "1d4".into())]);
    assert_eq!(unexplained(|| under("armor")), under("armor"));
}

#[test]
fn undnd_armor_follows_the_table_and_goes_on_past_it() {
    let text = |class| scene("AX").with('X', &format!("armor_class: {class}")).begin().line('X', "Protection").text;
    let table: Vec<_> = (-5..=9).rev().map(text).collect();
    assert_eq!(table.join(" "), "none 1 1d2 1d3 1d4 1d5 1d6 1d7 1d8 1d9 1d10 1d11 1d12 1d12+1 1d12+2");
}

#[test]
fn undnd_armor_the_top_face_of_an_odd_die_counts_half() {
    for (class, face, counts) in [(4, 6, 3), (2, 8, 4), (0, 10, 5), (-2, 12, 6), (3, 6, 6), (6, 3, 3)] {
        let mut play = scene("AX").with('X', STOUT).with('X', &format!("armor_class: {class}")).begin();
        play.attack('A', 'X', [attack(20), damage(10), protection(face)]);
        assert_eq!(play.pools('X')[0], 20 + counts, "armor class {class}");
    }
}

#[test]
fn undnd_armor_a_shield_counts_only_on_a_free_arm() {
    let text = |weapon| {
        let keys = format!(r#"armor: "chain-mail", shield: true, weapons: [{weapon:?}]"#);
        scene("AX").with('X', &keys).begin().line('X', "Protection").text
    };
    assert_eq!(["sword", "battle-axe"].map(text), ["1d5", "1d4"]);
}

#[test]
fn called_shot_takes_as_much_off_the_protection_as_off_the_roll_and_stops_at_0() {
    for (rolled, lost) in [(5, 3), (2, 5)] {
        let mut play = scene("AX").with('X', "armor_class: 3").begin();
        play.does('A', Verb::Own(CALLED_SHOT, 3));
        play.attack('A', 'X', [attack(12), damage(5), protection(rolled)]);
        assert_eq!((play.blow().bonus, play.pools('X')[0]), (-3, 40 - lost));
    }
}

#[test]
fn called_shot_does_nothing_to_protection_without_gaps() {
    let mut play = scene("AX").with('X', "armor_class: 3, gapless: true").begin();
    play.does('A', Verb::Own(CALLED_SHOT, 3));
    play.attack('A', 'X', [attack(12), damage(5), protection(4)]);
    assert_eq!(play.pools('X')[0], 39);
}

#[test]
fn called_shot_the_best_penalty_comes_from_the_exact_odds() {
    // 2 damage against 1d2, needing 9. In 40ths of a point: 11 × 1 + 5, then 10 × 3 + 7, then 9 × 4 + 8.
    let play = scene("AX").with('A', r#"weapons: [(kind: "stick", damage: "2")]"#).with('X', "armor_class: 7").begin();
    let all = Oddsmaker::default().variations(&play.battle, &Verb::Attack(MAIN).at(play.id('X')));
    let seen: Vec<_> = all.iter().map(|it| (in_360ths(it.loss) / 9, it.is_current, it.is_best)).collect();
    assert_eq!(seen, [(16, true, false), (37, false, false), (44, false, true)]);
}

#[test]
fn called_shot_the_opponent_s_reckoning_agrees_with_the_exact_odds() {
    for (level, class) in [(1, 3), (3, 0), (9, 4), (6, -3), (1, 8)] {
        let target = format!("hit_dice: 4, hit_points: 99, armor_class: {class}");
        let play = scene("AX").with('A', &format!("hit_dice: {level}, {SWORD}")).with('X', &target).begin();
        let all = Oddsmaker::default().variations(&play.battle, &Verb::Attack(MAIN).at(play.id('X')));
        let reckoned = Verb::Own(CALLED_SHOT, best_call(play.fighter('A'), MAIN, play.fighter('X')));
        assert_eq!(all.iter().find(|it| it.is_best).map(|it| it.verb), Some(reckoned), "armor class {class}");
    }
}

#[test]
fn undnd_unarmed_damage_goes_by_strength_with_no_bonus_added() {
    let dice = |score| creature(&format!("abilities: (str: {score})")).weapon(WeaponId::UNARMED.0).damage.to_string();
    assert_eq!([3, 5, 6, 12, 13, 17, 18].map(dice), ["0", "1", "1d2", "1d3", "1d4", "1d6", "1d8"]);
    let mut play = scene("AX").with('A', "abilities: (str: 18)").begin();
    play.aim('A', Verb::Attack(WeaponId::UNARMED), 'X', [attack(6), damage(4)]);
    assert_eq!(play.pools('X'), [36, 5]);
}

fn wrestle(own: i32, theirs: i32) -> [Beat; 2] {
    [Beat::Roll("Wrestling", own), Beat::Roll("Wrestling", theirs)]
}

#[test]
fn undnd_unarmed_wrestling_one_win_holds_a_second_pins_and_a_loss_undoes_one() {
    let [grapple, pin, escape] = [Maneuver::Grapple, Maneuver::Pin, Maneuver::Escape].map(Verb::Maneuver);
    let mut play = scene("AX.").with('A', "hit_dice: 3, abilities: (str: 13)").begin();
    play.aim('A', grapple, 'X', wrestle(8, 10));
    assert!(play.is('X', "Held by A") && !play.can('X', Verb::Move(Gait::Walk)) && play.can('X', Verb::Attack(MAIN)));
    play.next_turn('A', in_order(2));
    play.aim('A', pin, 'X', wrestle(8, 10));
    assert!(play.is('X', "Pinned by A") && !play.can('X', Verb::Attack(MAIN)));
    play.act('X', escape.unaimed(), wrestle(14, 10));
    assert!(play.is('X', "Held by A"));
    play.next_turn('A', in_order(2));
    play.aim('A', pin, 'X', wrestle(6, 10));
    assert!(play.can('X', Verb::Move(Gait::Walk)));
}

#[test]
fn undnd_unarmed_wrestling_the_loser_is_held_whoever_began_and_a_tie_changes_nothing() {
    let held = |own| {
        let mut play = scene("AX").begin();
        play.aim('A', Verb::Maneuver(Maneuver::Grapple), 'X', wrestle(own, 10));
        [play.is('A', "Held by X"), play.is('X', "Held by A")]
    };
    assert_eq!([9, 10].map(held), [[true, false], [false, false]]);
}

#[test]
fn undnd_wrestling_ends_when_the_two_are_knocked_apart() {
    let mut play = scene("YAX... ......").begin();
    play.aim('A', Verb::Maneuver(Maneuver::Grapple), 'X', wrestle(15, 10));
    play.wound('Y', 'X', 7, []);
    assert!(!play.is('X', "Held by A"));
}

#[test]
fn undnd_nonlethal_never_takes_the_last_wound_and_so_knocks_out() {
    let mut play = scene("AX").with('X', "hit_points: 6").begin();
    play.does('A', Verb::Choose { nonlethal: true });
    play.attack('A', 'X', [attack(15), damage(40)]);
    assert_eq!((play.pools('X'), play.fighter('X').life()), ([0, 1], Life::Unconscious));
}

#[test]
fn undnd_weapons_mastery_counts_to_hit_and_the_unskilled_do_full_damage() {
    let ranks = [("unskilled", -4), ("basic", 0), ("skilled", 2), ("expert", 4), ("master", 6), ("grand master", 8)];
    for (rank, bonus) in ranks {
        let mut play = scene("AX").with('A', &format!("mastery: {rank:?}")).begin();
        play.attack('A', 'X', [attack(19), damage(5)]);
        assert_eq!((play.blow().bonus, play.pools('X')[0]), (bonus, 35));
    }
}

#[test]
fn undnd_weapons_an_npc_rolls_its_mastery() {
    let table = [(1, 8), (2, 6), (3, 6), (4, 4), (6, 4), (7, 2), (10, 2), (11, 0), (20, 0), (21, -4), (100, -4)];
    for (d100, bonus) in table {
        let script = [Beat::Roll("Weapon mastery", d100)].into_iter().chain(in_order(2));
        let play = scene("AX").with('A', r#"mastery: "rolled""#).roll_initiative(script);
        assert_eq!(play.stat('A', "Stick"), bonus, "{d100}");
    }
}

#[test]
fn undnd_weapons_a_second_weapon_is_at_4_off_or_8_in_the_wrong_hand() {
    let bonus = |(weapon, skills)| {
        let keys = format!(r#"weapons: ["sword", (kind: {weapon:?}, off_hand: true)], skills: [{skills}]"#);
        let mut play = scene("XAY").with('A', &keys).begin();
        play.attack('A', 'X', [WIDE]);
        let first = play.blow().bonus;
        play.aim('A', Verb::NextAttack, 'Y', [WIDE]);
        assert!(!play.can('A', Verb::NextAttack));
        [first, play.blow().bonus]
    };
    let seen = [("dagger", ""), ("sword", ""), ("sword", r#""Ambidexterity""#)].map(bonus);
    assert_eq!(seen, [[0, -4], [0, -8], [0, -4]]);
}

#[test]
fn undnd_weapons_leave_initiative_alone() {
    let play =
        scene("AX").with('A', r#"weapons: ["two-handed-sword"], mastery: "unskilled""#).roll_initiative(in_order(2));
    assert_eq!((play.battle.clock().current(), play.stat('A', "Initiative")), (Some(play.id('A')), 0));
}

#[test]
fn undnd_weapons_a_monster_uses_all_its_natural_ones_in_one_action() {
    let mut play = scene("AX").with('A', r#"kind: "black-bear""#).begin();
    play.attack('A', 'X', [WIDE]);
    (0..2).for_each(|_| play.aim('A', Verb::NextAttack, 'X', [WIDE]));
    assert!(!play.can('A', Verb::NextAttack) && !play.can('A', Verb::Attack(MAIN)));
}
