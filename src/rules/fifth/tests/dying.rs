//! At 0 hit points.

use super::*;

/// `X` is a character of 20 hit points, just struck down. Its friend `Y` keeps the fight going.
fn downed() -> Play {
    let mut play = scene("AXY").with('X', HERO).with('X', "hit_points: 20").option("vitality", "off").begin();
    play.attack('A', 'X', [attack(10), damage(39)]);
    play
}

fn after(saves: &[i32]) -> Play {
    let mut play = downed();
    for &die in saves {
        play.next_turn('A', [roll("Death save", die)]);
    }
    play
}

#[test]
fn death_saves_end_at_three_of_a_kind() {
    assert!(after(&[10, 9, 19, 2]).is('X', "Dying: 2 saved, 2 failed"));
    assert!(after(&[9, 10, 9, 9]).is('X', "Dead"));
    let mut stable = after(&[10, 9, 10, 10]);
    stable.next_turn('A', []);
    assert!(stable.is('X', "Stable"));
}

#[test]
fn death_saves_count_a_1_twice_and_wake_on_a_20() {
    assert!(after(&[1, 5]).is('X', "Dead"));
    let play = after(&[1, 20]);
    assert_eq!((play.pools('X')[0], play.fighter('X').life(), play.is('X', "Prone")), (1, Life::Active, true));
}

#[test]
fn death_saves_fail_twice_for_a_hit_from_5_ft_which_is_critical() {
    let mut play = after(&[10]);
    play.attack('A', 'X', [attack(3), roll(HIGHER, 9), damage(2)]);
    assert_eq!((play.blow().result, play.is('X', "Dying: 1 saved, 2 failed")), (AttackResult::Critical, true));
}

#[test]
fn death_saves_are_not_for_monsters_nor_after_a_blow_with_the_whole_maximum_to_spare() {
    let mut play = scene("XAY").with('X', HERO).with('X', "hit_points: 20").option("vitality", "off").begin();
    play.attack('A', 'X', [attack(10), damage(40)]);
    play.next_turn('A', []);
    play.attack('A', 'Y', [attack(10), damage(100)]);
    assert!(play.is('X', "Dead") && play.is('Y', "Dead"));
}

#[test]
fn death_saves_stop_for_a_medicine_check_at_dc_10() {
    let mut play = downed();
    play.next_turn('Y', [roll("Death save", 5)]);
    play.aim('Y', Verb::Maneuver(Maneuver::FirstAid), 'X', [roll("Medicine", 10)]);
    assert!(play.is('X', "Stable"));
}

#[test]
fn fifth_regeneration_raises_a_troll_unless_it_has_been_burnt() {
    let duel = |weapon: &str| {
        let troll = scene("A.. X.. ..Y").with('A', weapon).with('X', r#"kind: "troll", size: "medium""#);
        let mut play = troll.begin();
        play.attack('A', 'X', [attack(15), damage(90)]);
        play.next_turn('Y', []);
        (play.pools('X')[0], play.fighter('X').life())
    };
    assert_eq!(duel(""), (10, Life::Active));
    assert_eq!(duel(r#"weapons: [(kind: "stick", type: "fire")]"#), (0, Life::Dead));
}

#[test]
fn fifth_traits_undead_fortitude_saves_at_5_plus_the_damage_but_not_against_a_critical_hit() {
    let zombie = scene("AX").with('X', r#"kind: "zombie", hit_points_left: 6"#);
    let mut play = zombie.clone().begin();
    play.attack('A', 'X', [attack(10), damage(8), roll("Constitution save", 10)]);
    assert_eq!((play.dc("Constitution save"), play.pools('X')[0]), (13, 1));
    let mut play = zombie.begin();
    play.attack('A', 'X', [attack(20), damage(8)]);
    assert!(play.is('X', "Dead"));
}

#[test]
fn fifth_falling_is_1d6_for_10_ft_up_to_20_dice() {
    for (depth, dice) in [(30, "3d6"), (500, "20d6")] {
        let mut play = scene("AXv").keys(&format!("chasm_depth: {depth}")).begin();
        play.aim('A', SHOVE, 'X', [roll("Athletics", 5), roll("Athletics", 6), falling(depth / 10)]);
        assert_eq!((play.dice("Falling damage").as_str(), play.fighter('X').is_gone()), (dice, true));
    }
}
