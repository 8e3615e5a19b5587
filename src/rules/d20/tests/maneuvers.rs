//! Bull rush, trip, disarm, aid, the finishing blows, and the weapons that go with them.

use super::*;
use crate::battle::Maneuver::*;

#[test]
fn opposed_checks_give_a_tie_to_the_higher_modifier_and_then_to_a_roll_off() {
    for (strong, square) in [('A', "C1"), ('X', "B1")] {
        let mut play = Scene::new("AX.").with(strong, "abilities: (str: 12)").begin();
        play.aim('A', by(BullRush), 'X', [lead(if strong == 'A' { -1 } else { 1 })]);
        assert_eq!(play.square('X'), square);
    }
    for (face, square) in [(2, "C1"), (1, "B1")] {
        let mut play = Scene::new("AX.").begin();
        play.aim('A', by(BullRush), 'X', [lead(0), roll("Tie", face)]);
        assert_eq!(play.square('X'), square);
    }
}

#[test]
fn opposed_checks_have_the_odds_of_two_dice_in_two_branches() {
    // With +2, and ties won, it loses only when the other die is 3 or more ahead: 17 + 16 + ... + 1 = 153 ways of 400.
    let mut play = Scene::new("AX").with('A', "abilities: (str: 14)").begin();
    let (fighter, action) = (play.fighter('A'), by(Disarm).at(play.id('X')));
    assert_eq!(fighter.rules().prospect(fighter, fighter.footprint(), &action).unwrap().chance, 61);
    play.aim('A', by(Disarm), 'X', [lead(5)]);
    let ways: Vec<_> = play.rolls[0].branches().iter().map(|branch| (branch.chance * 400.0).round() as i32).collect();
    assert_eq!(ways, [153, 247]);
}

#[test]
fn bull_rush_goes_a_step_further_for_each_5_if_the_rusher_follows() {
    for (script, squares) in [
        (vec![lead(-1)], ["A1", "B1"]),
        (vec![lead(4)], ["A1", "C1"]),
        (vec![lead(10), no('A')], ["A1", "C1"]),
        (vec![lead(10), yes('A')], ["D1", "E1"]),
    ] {
        let mut play = Scene::new("AX....").begin();
        play.aim('A', by(BullRush), 'X', script);
        assert_eq!(['A', 'X'].map(|who| play.square(who)), squares);
        assert!(!play.is('X', "Prone"));
    }
}

#[test]
fn bull_rush_counts_size_legs_a_charge_and_the_feat() {
    let scene = Scene::new("A..X.... ........").with('A', r#"feats: ["Improved Bull Rush"]"#);
    let mut play = scene.clone().with('X', r#"size: "large", tall: false"#).begin();
    play.aim('A', by(ChargingRush), 'X', [lead(3)]);
    assert_eq!((modifiers(&play, "Bull rush"), play.pushed()), ((6, 8), Some(5)));
    assert!(play.square('A') == "C1" && play.is('A', "Charged"));

    let mut play = Scene::new("AX.. .... ....").with('X', r#"size: "huge""#).begin();
    assert!(!play.may('A', by(BullRush).at(play.id('X'))));
}

#[test]
fn case_23_a_bull_rush_drives_a_large_creature_no_farther_than_any_other() {
    // Its size is 4 against the rusher.
    for (script, feet) in [(vec![lead(6)], 5), (vec![lead(9), yes('A')], 10)] {
        let mut play = Scene::new("AX...... ........").with('X', r#"size: "large""#).begin();
        play.aim('A', by(BullRush), 'X', script);
        assert_eq!(play.pushed(), Some(feet));
    }
}

#[test]
fn bull_rush_follows_only_in_a_turn_with_no_adjustment() {
    let mut play = Scene::new("A.X....").begin();
    play.act('A', Gait::Adjust.along(squares("B1")), []);
    play.aim('A', by(BullRush), 'X', [lead(10)]);
    assert_eq!(['A', 'X'].map(|who| play.square(who)), ["B1", "D1"]);

    let mut play = Scene::new("AX....").begin();
    play.aim('A', by(BullRush), 'X', [lead(5), yes('A')]);
    assert!(!play.can('A', Verb::Move(Gait::Adjust)));
}

#[test]
fn bull_rush_ends_over_a_ledge_or_against_a_wall() {
    let mut play = Scene::new("AX..").heights("2200").begin();
    play.aim('A', by(BullRush), 'X', [lead(5), yes('A'), falling(4)]);
    assert_eq!((play.square('A'), play.square('X'), play.pools('X')[0]), ("B1".into(), "C1".into(), 36));

    let mut play = Scene::new("AX#").begin();
    play.aim('A', by(BullRush), 'X', [lead(5), yes('A'), falling(3)]);
    assert_eq!((play.square('A'), play.pools('X')[0]), ("A1".into(), 37));
}

#[test]
fn bull_rush_provokes_everyone_who_can_pay_and_damage_forces_concentration() {
    let scene = Scene::new("AX. Y..").with('X', REFLEXES).with('Y', REFLEXES);
    let mut play = scene.clone().begin();
    play.aim('A', by(BullRush), 'X', [no('X'), yes('Y'), attack(15), damage(5), concentration(14)]);
    assert_eq!(play.square('X'), "B1");

    let mut play = scene.with('A', r#"feats: ["Improved Bull Rush"]"#).begin();
    assert_eq!(play.battle.rules().provokes(play.fighter('A'), &by(BullRush).at(play.id('X'))).len(), 1);
    play.aim('A', by(BullRush), 'X', [yes('Y'), attack(15), damage(5), concentration(15), lead(-2)]);
    assert_eq!(play.square('X'), "C1");
}

#[test]
fn trip_is_a_touch_then_strength_against_the_better_score_and_provokes_only_its_target() {
    let nimble = r#"abilities: (dex: 16), natural_armor: 9, feats: ["Combat Reflexes"]"#;
    let mut play = Scene::new("AX Y.").with('X', nimble).with('Y', REFLEXES).begin();
    play.aim('A', by(Trip), 'X', [no('X'), attack(13), lead(4)]);
    assert_eq!((play.blow().defense, modifiers(&play, "Trip")), (13, (0, 3)));
    assert!(play.is('X', "Prone"));
}

#[test]
fn trip_that_fails_is_answered_and_a_tripping_weapon_can_be_let_go() {
    for (answer, prone) in [(no('A'), true), (yes('A'), false)] {
        let mut play = Scene::new("A.X").with('A', r#"weapons: ["guisarme"]"#).with('X', REFLEXES).begin();
        play.aim('A', by(Trip), 'X', [attack(10), lead(-1), lead(1), answer]);
        assert_eq!((play.is('A', "Prone"), play.is('A', "Guisarme lies at A1")), (prone, !prone));
    }
}

#[test]
fn trip_with_the_feat_earns_a_blow_and_a_wolfs_is_free_and_unanswered() {
    let mut play = Scene::new("AX").with('A', r#"feats: ["Improved Trip"]"#).with('X', REFLEXES).begin();
    play.aim('A', by(Trip), 'X', [attack(10), lead(-3), no('X'), attack(8), damage(6)]);
    assert_eq!(play.pools('X')[0], 34);

    for (ahead, prone) in [(1, true), (-1, false)] {
        let mut play = Scene::new("AX").with('A', r#"weapons: [(kind: "bite", trips: true)]"#).begin();
        play.attack('A', 'X', [attack(10), damage(1), lead(ahead)]);
        assert_eq!(play.is('X', "Prone"), prone);
    }
}

#[test]
fn trip_takes_the_place_of_each_attack_in_turn() {
    let mut play = Scene::new("AX").with('A', "base_attack: 11").begin();
    for bonus in [11, 6, 1] {
        play.aim('A', by(Trip), 'X', [MISS]);
        assert_eq!(play.blow().bonus, bonus);
    }
    assert!(!play.can('A', by(Trip)) && !play.can('A', Verb::Guard));
}

#[test]
fn disarm_leaves_the_weapon_on_the_ground_until_it_is_picked_up() {
    let mut play = Scene::new("AX...").with('X', r#"weapons: ["longsword"]"#).begin();
    play.aim('A', by(Disarm), 'X', [lead(1)]);
    assert!(play.is('X', "Longsword lies at B1"));
    assert!(!play.can('X', Verb::Attack(MAIN)) && !play.can('X', Verb::Wield(MAIN)));
    play.walk('X', "C1 D1", []);
    assert!(!play.can('X', by(PickUp(MAIN))));
    play.walk('X', "C1", []);
    play.next_turn('X', []);
    play.does('X', by(PickUp(MAIN)));
    assert!(play.can('X', Verb::Attack(MAIN)));
}

#[test]
fn disarm_that_fails_is_answered_once_but_not_by_a_bow() {
    let mut play = Scene::new("AX").begin();
    play.aim('A', by(Disarm), 'X', [lead(-1), lead(1)]);
    assert!(play.is('A', "Stick lies at A1"));

    let mut play = Scene::new("AX").with('X', r#"weapons: ["shortbow"]"#).begin();
    play.aim('A', by(Disarm), 'X', [lead(-5)]);
    assert_eq!(modifiers(&play, "Disarm"), (0, -4));
}

#[test]
fn natural_weapons_count_their_size_in_disarming() {
    let sizes = [("greatsword", 4), ("flail", 2), ("bite", 0), ("claw", -4), ("dagger", -4), ("unarmed-strike", -8)];
    for (weapon, bonus) in sizes {
        assert_eq!(Scene::new("AX").with('A', &format!("weapons: [{weapon:?}]")).begin().stat('A', "Disarm"), bonus);
    }
}

#[test]
fn natural_weapons_below_their_owners_size_are_light() {
    for (weapon, dealt) in [(r#""bite""#, 3), (r#""claw""#, 1), (r#"(kind: "longsword", size: "small")"#, 1)] {
        let keys = format!(r#"weapons: [{weapon}], base_attack: 2, feats: ["Power Attack"]"#);
        let mut play = Scene::new("AX").with('A', &keys).begin();
        play.does('A', Verb::Own(POWER_ATTACK, 2));
        play.attack('A', 'X', [attack(10), damage(1)]);
        assert_eq!(play.pools('X')[0], 40 - dealt, "{weapon}");
    }
}

#[test]
fn unarmed_strikes_subdue_provoke_and_threaten_nothing_without_the_feat() {
    for (feats, wounds) in [("[]", 10), (r#"["Improved Unarmed Strike"]"#, 8)] {
        let trained = wounds < 10;
        let scene = Scene::new("AX").with('A', REFLEXES).with('X', &format!("feats: {feats}"));
        let mut play = scene.begin();
        play.aim('A', by(Disarm), 'X', [lead(1)]);
        assert_eq!(play.can('X', Verb::Guard), trained);
        let script = match trained {
            true => vec![attack(20), confirm(15), damage(2), strength(20)],
            false => vec![no('A'), attack(20), confirm(15), damage(2)],
        };
        play.aim('X', Verb::Attack(WeaponId::UNARMED), 'A', script);
        assert_eq!((play.dice("Damage").as_str(), play.pools('A')[1]), ("1d3", wounds));
    }
}

#[test]
fn awesome_blow_sends_a_smaller_creature_flying_unless_it_saves() {
    for (die, square) in [(8, "E1"), (9, "C1")] {
        let mut play = Scene::new("A.X... ......").with('A', r#"size: "large", feats: ["Awesome Blow"]"#).begin();
        play.aim('A', by(SendFlying), 'X', [attack(15), damage(9), roll("Reflex", die)]);
        assert_eq!((play.blow().bonus, play.square('X').as_str(), play.is('X', "Prone")), (-5, square, die == 8));
    }
    let mut play = Scene::new("AX").with('A', r#"feats: ["Awesome Blow"]"#).begin();
    assert!(!play.may('A', by(SendFlying).at(play.id('X'))));
}

#[test]
fn aid_another_gives_2_to_one_attack_or_against_one() {
    let mut play = Scene::new("ABC .X.").begin();
    play.aim('A', by(AidAttack), 'X', [attack(10)]);
    play.aim('B', by(AidDefense), 'X', [attack(10)]);
    play.attack('C', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 2);
    play.attack('X', 'C', [MISS]);
    assert_eq!(play.blow().defense, 12);
    assert!(!play.is('X', "Distracted by A") && !play.is('X', "Hindered by B"));

    play.aim('A', by(AidAttack), 'X', [attack(10)]);
    assert!(play.is('X', "Distracted by A"));
    play.next_turn('A', []);
    assert!(!play.is('X', "Distracted by A"));
}

#[test]
fn coup_de_grace_goes_to_wounds_and_then_kills_unless_it_is_saved() {
    for (die, wounds) in [(14, -5), (13, -10)] {
        let mut play = Scene::new("AX.Y").with('X', r#"armor: "full-plate""#).begin();
        assert!(!play.may('A', by(CoupDeGrace).at(play.id('X'))));
        play.set_pools('X', [40, -1]);
        play.aim('A', by(CoupDeGrace), 'X', [damage(4), strength(20), fortitude(die)]);
        assert_eq!(play.pools('X'), [40, wounds]);
    }
}

#[test]
fn first_aid_stops_the_dying_at_dc_15() {
    for (die, state) in [(15, "Stable"), (14, "Dying")] {
        let mut play = Scene::new("AB.X").begin();
        assert!(!play.can('A', by(FirstAid)));
        play.set_pools('B', [0, -2]);
        play.aim('A', by(FirstAid), 'B', [roll("Heal", die)]);
        assert!(play.is('B', state));
    }
}

#[test]
fn weapons_that_are_loaded_take_a_move_or_a_whole_turn() {
    for (weapon, same_turn) in [("sling", true), ("heavy-crossbow", false)] {
        let mut play = Scene::new("A..X").with('A', &format!("weapons: [{weapon:?}]")).begin();
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.can('A', Verb::Reload), same_turn);
        play.next_turn('A', []);
        assert!(!play.can('A', Verb::Attack(MAIN)) && play.can('A', Verb::Reload));
    }
}

#[test]
fn weapons_of_unusual_reach_and_the_shields_beside_them() {
    let armed = |keys: &str| Scene::field(9, 9).place('A', at("E5")).place('X', at("H5")).with('A', keys);
    assert_eq!(armed(r#"weapons: ["spiked-chain"]"#).begin().fighter('A').threatened_squares().len(), 24);
    let mut play = armed(r#"weapons: ["whip"]"#).with('X', r#"armor: "padded""#).begin();
    assert!(play.fighter('A').threatened_squares().is_empty());
    play.attack('A', 'X', [attack(15)]);

    for (weapon, shield, defense) in
        [("longbow", "buckler", 11), ("greataxe", "buckler", 10), ("longbow", "light-steel-shield", 10)]
    {
        assert_eq!(armed(&format!("weapons: [{weapon:?}], shield: {shield:?}")).begin().stat('A', "Defense"), defense);
    }
    assert_eq!(armed(r#"shield: "tower-shield""#).begin().stat('A', "Stick"), -2);
}
