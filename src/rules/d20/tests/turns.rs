//! Initiative, surprise, delay, the actions of a turn, doors, weapons in hand, and how a fight starts and ends.

use super::*;
use crate::grid::Door;

fn order(play: &Play) -> String {
    play.battle.clock().order.iter().map(|&id| play.letter(id)).collect()
}

#[test]
fn initiative_adds_dexterity_and_the_feat() {
    let scene = Scene::new("ABX").with('B', "abilities: (dex: 14)").with('X', r#"feats: ["Improved Initiative"]"#);
    assert_eq!(order(&scene.roll_initiative([10, 9, 8].map(initiative))), "XBA");
}

#[test]
fn initiative_ties_go_to_the_higher_modifier_and_then_to_a_roll() {
    let scene = Scene::new("ABX").with('X', "abilities: (dex: 12)");
    let script = [initiative(10), initiative(10), initiative(9), tie_break(30), tie_break(60)];
    assert_eq!(order(&scene.roll_initiative(script)), "XBA");
}

#[test]
fn initiative_leaves_each_flat_footed_until_its_first_turn() {
    let scene = Scene::new("AXY").with('X', "abilities: (dex: 16)").with('Y', "abilities: (dex: 6)");
    let mut play = scene.roll_initiative([20, 10, 5].map(initiative));
    assert_eq!([play.stat('X', "Defense"), play.stat('Y', "Defense")], [10, 8]);
    play.next_turn('X', []);
    assert_eq!((play.stat('X', "Defense"), play.battle.clock().round), (13, 1));
    play.next_turn('A', []);
    assert_eq!(play.battle.clock().round, 2);
}

#[test]
fn actions_are_a_standard_and_a_move_in_either_order_or_two_moves() {
    let spent = |play: &mut Play| [Verb::Attack(MAIN), Verb::Move(Gait::Walk)].map(|verb| !play.can('A', verb));
    let mut play = Scene::new("AX ..").begin();
    play.attack('A', 'X', [MISS]);
    assert!(spent(&mut play) == [true, false] && !play.can('A', Verb::Move(Gait::Withdraw)));
    play.walk('A', "A2", []);
    assert_eq!(spent(&mut play), [true, true]);

    play.next_turn('A', []);
    play.walk('A', "A1", []);
    assert!(spent(&mut play) == [false, false] && !play.can('A', Verb::Move(Gait::Run)));
    play.walk('A', "A2", []);
    assert_eq!(spent(&mut play), [true, true]);
}

#[test]
fn total_defense_is_4_dodge_for_a_standard_action_until_the_next_turn() {
    let mut play = Scene::new("AX").begin();
    play.does('A', Verb::TotalDefense);
    assert!(!play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Guard));
    play.attack('X', 'A', [attack(13)]);
    assert_eq!(play.blow().defense, 14);
    play.next_turn('A', []);
    assert_eq!(play.stat('A', "Defense"), 10);
}

#[test]
fn stand_up_is_a_move_action_and_the_prone_crawl_and_fight_at_minus_4() {
    let mut play = Scene::new("..AX").begin();
    play.does('A', Verb::DropProne);
    assert!(!play.can('A', Verb::Move(Gait::Run)) && !play.can('A', Verb::Move(Gait::Adjust)));
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, -4);
    assert!(play.may('A', Gait::Walk.along(squares("B1"))) && !play.may('A', Gait::Walk.along(squares("B1 A1"))));
    play.does('A', Verb::StandUp);
    assert!(!play.is('A', "Prone") && !play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn doors_block_until_opened_with_a_move_action() {
    let door = Action { verb: Verb::UseDoor, aim: Aim::Door(Door::In(at("B1"))) };
    let mut play = Scene::new("A+.X").with('A', r#"weapons: ["shortbow"]"#).begin();
    let (shot, entry) = (Verb::Attack(MAIN).at(play.id('X')), Gait::Walk.along(squares("B1")));
    assert!(!play.may('A', shot.clone()) && !play.may('A', entry.clone()));
    play.act('A', door.clone(), []);
    assert!(play.may('A', shot.clone()));
    play.act('A', entry, []);
    assert!(!play.may('A', shot), "both actions are spent");

    assert!(!play.may('X', door.clone()), "it is not beside the door");
    play.walk('X', "C1", []);
    assert!(!play.may('X', door.clone()), "the doorway is taken");
    assert!(!play.may('A', door.clone()), "nobody shuts a door on itself");
    play.walk('A', "A1", []);
    play.act('A', door, []);
    assert!(!play.may('X', Gait::Walk.along(squares("B1"))));
}

const TWO_WEAPONS: &str = r#"weapons: ["longsword", "shortbow"], shield: "heavy-steel-shield""#;
const SECOND: WeaponId = WeaponId(1);

#[test]
fn weapons_are_swapped_with_a_move_action_and_two_hands_lose_the_shield() {
    let mut play = Scene::new("A..X").with('A', TWO_WEAPONS).begin();
    assert!(!play.can('A', Verb::Attack(SECOND)) && play.stat('A', "Defense") == 12);
    play.does('A', Verb::Wield(SECOND));
    assert!(!play.can('A', Verb::Attack(MAIN)) && play.stat('A', "Defense") == 10);
    play.aim('A', Verb::Attack(SECOND), 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn weapons_and_the_shield_are_shown_while_they_are_in_hand() {
    let mut play = Scene::new("A..X").with('A', TWO_WEAPONS).begin();
    let shown = |play: &Play| {
        let outfit = play.battle.rules().outfit(play.fighter('A'));
        (outfit.weapon.unwrap().kind.clone(), outfit.has_shield)
    };
    assert_eq!(shown(&play), ("longsword".into(), true));
    play.does('A', Verb::Wield(SECOND));
    assert_eq!(shown(&play), ("shortbow".into(), false));
}

#[test]
fn weapons_are_drawn_on_the_move_with_base_attack_1_and_at_once_with_quick_draw() {
    for base_attack in [0, 1] {
        let mut play =
            Scene::new("A..X").with('A', TWO_WEAPONS).with('A', &format!("base_attack: {base_attack}")).begin();
        play.walk('A', "B1", []);
        play.does('A', Verb::Wield(SECOND));
        assert_eq!(play.can('A', Verb::Attack(SECOND)), base_attack == 1);
    }
    let mut play = Scene::new("A..X").with('A', TWO_WEAPONS).with('A', r#"feats: ["Quick Draw"]"#).begin();
    play.does('A', Verb::Wield(SECOND));
    assert!(play.can('A', Verb::Move(Gait::Run)));
}

#[test]
fn victory_comes_when_the_last_of_a_side_drops() {
    let mut play = Scene::new("XAY").begin();
    play.set_pools('X', [0, -10]);
    assert_eq!(play.turn(), Some('A'));
    play.set_pools('Y', [0, 0]);
    assert_eq!(play.turn(), Some('A'), "the disabled fight on");
    play.attack('A', 'Y', [attack(10), damage(1), strength(20)]);
    assert_eq!(play.turn(), None);
    assert_eq!(play.battle.clock().outcome, Some(Outcome { winner: Some(play.fighter('A').side()), rounds: 1 }));
}

fn idle(play: &mut Play, rounds: u32) {
    (0..rounds).for_each(|_| play.next_turn('A', []));
}

#[test]
fn victory_gives_way_to_a_draw_after_ten_quiet_rounds() {
    let mut play = Scene::new("AX").roll_initiative([20, 1].map(initiative));
    idle(&mut play, 9);
    play.next_turn('A', [no('A')]);
    idle(&mut play, 9);
    play.next_turn('A', [yes('A')]);
    assert_eq!(play.battle.clock().outcome, Some(Outcome { winner: None, rounds: 20 }));
}

#[test]
fn victory_waits_while_someone_is_hurt_or_a_side_gets_nearer() {
    let mut play = Scene::new("A.X").with('X', r#"armor: "leather""#).roll_initiative([20, 1].map(initiative));
    idle(&mut play, 8);
    play.walk('A', "B1", []);
    idle(&mut play, 8);
    play.attack('A', 'X', [attack(10), damage(3)]);
    idle(&mut play, 10);
    play.next_turn('A', [yes('A')]);
}

#[test]
fn victory_waits_for_a_blow_that_could_have_hurt_and_for_no_other() {
    for (weapon, rounds) in [(r#"weapons: ["stick"]"#, 20), (r#"weapons: ["dagger"]"#, 10)] {
        let scene =
            Scene::new("AX").with('A', weapon).with('X', r#"armor: "full-plate", immunities: ["critical hits"]"#);
        let mut play = scene.roll_initiative([20, 1].map(initiative));
        idle(&mut play, 9);
        play.attack('A', 'X', [MISS]);
        idle(&mut play, rounds - 10);
        play.next_turn('A', [yes('A')]);
        assert_eq!(play.battle.clock().outcome, Some(Outcome { winner: None, rounds }));
    }
}

#[test]
fn victory_is_not_waited_for_when_wounds_close_as_fast_as_they_come() {
    for (healing, drawn_in) in [(5, Some(200)), (0, None)] {
        let mut play = Scene::new("AX").with('X', &format!("hit_points: 1000, fast_healing: {healing}")).begin();
        for round in 1..=200 {
            play.attack('A', 'X', [attack(15), damage(1)]);
            play.next_turn('A', (Some(round) == drawn_in).then(|| yes('A')));
        }
        assert_eq!(play.battle.clock().outcome.map(|it| it.rounds), drawn_in);
    }
}

fn surprise(drawing: &str) -> Play {
    Scene::new(drawing).with('X', "surprised: true").roll_initiative([1, 20].map(initiative))
}

#[test]
fn surprise_gives_the_aware_one_action_and_the_rest_no_turn_and_no_save() {
    let mut play = surprise("AX");
    assert!(play.turn() == Some('A') && play.is('X', "Surprised") && !play.can('A', Verb::Move(Gait::Run)));
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Guard) && play.is('X', "Flat-footed"));
    assert!(play.can('X', Verb::Move(Gait::Run)) && play.battle.clock().round == 2);
    assert!(play.can('A', Verb::Move(Gait::Run)));
}

#[test]
fn surprise_leaves_a_creature_flat_footed_but_aware_in_the_next_round() {
    let mut play = Scene::new("AX").with('X', "surprised: true").roll_initiative([20, 1].map(initiative));
    play.next_turn('A', []);
    play.attack('A', 'X', [roll("Reflex", 1), MISS]);
}

#[test]
fn surprise_allows_a_charge_of_one_move() {
    let mut play = surprise("A......X");
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    assert_eq!((&*play.square('A'), play.blow().bonus), ("G1", 2));
    let mut play = surprise("A.......X");
    assert!(!play.may('A', Verb::Charge(MAIN).at(play.id('X'))));
}

#[test]
fn surprise_of_everyone_is_no_surprise_round() {
    let scene = Scene::new("AX").with('A', "surprised: true").with('X', "surprised: true");
    let mut play = scene.roll_initiative([20, 1].map(initiative));
    assert!(play.can('A', Verb::Move(Gait::Run)) && play.battle.clock().round == 1);
}

/// Ends so many turns, and says whose they were.
fn turns(play: &mut Play, count: usize) -> String {
    let end = |_| {
        let who = play.turn().expect("the fight goes on");
        play.battle.answer(Answer::Act(Verb::EndTurn.unaimed())).expect("a turn can be ended");
        who
    };
    (0..count).map(end).collect()
}

#[test]
fn delay_moves_a_turn_for_good() {
    for (who, behind, next) in [('A', 'X', "BXAYBXAY"), ('B', 'Y', "XYBAXYBA"), ('Y', 'A', "AYBXAYBX")] {
        let mut play = Scene::new("AB.XY").begin();
        play.aim(who, Verb::Delay, behind, []);
        assert_eq!(turns(&mut play, 8), next);
    }
}

#[test]
fn delay_is_for_an_untouched_turn_and_only_once() {
    let mut play = Scene::new("A.X").begin();
    play.aim('A', Verb::Delay, 'X', []);
    play.does('X', Verb::Guard);
    assert!(!play.can('X', Verb::Delay) && play.is('A', "Delaying"));
    assert!(play.can('A', Verb::Move(Gait::Run)) && !play.can('A', Verb::Delay));
    assert_eq!(play.battle.clock().round, 1);
}

#[test]
fn delay_does_not_heal_twice_or_renew_an_attack_of_opportunity() {
    let keys = r#"fast_healing: 3, vitality: 10, feats: ["combat reflexes"]"#;
    let mut play = Scene::new(".XAY.").with('A', keys).begin();
    play.next_turn('A', []);
    play.aim('A', Verb::Delay, 'X', []);
    play.walk('X', "A1", [yes('A'), MISS]);
    play.walk('Y', "E1", []);
    assert_eq!(play.pools('A'), [13, 10]);
}

#[test]
fn delay_leaves_effects_to_end_at_the_same_point_of_the_round() {
    for delayer in ['A', 'B'] {
        let mut play = Scene::new("AB.XY").with('B', "rages: 1").begin();
        play.does('B', Verb::Own(RAGE, 0));
        play.next_turn('A', []);
        play.aim(delayer, Verb::Delay, 'Y', []);
        // Five rounds from B's turn in round 1. If B itself has moved, its old place is just ahead of X.
        let mut raging = true;
        while raging {
            turns(&mut play, 1);
            raging = play.turn().is_some() && play.is('B', "Raging");
        }
        assert_eq!((play.battle.clock().round, play.turn()), (6, Some(if delayer == 'A' { 'B' } else { 'X' })));
    }
}

#[test]
fn pools_may_start_low_and_never_above_full() {
    let scene = Scene::new("ABX").with('A', "vitality: 0, wounds: 4").with('B', "wounds: -3").with('X', "vitality: 99");
    let mut play = scene.begin();
    assert_eq!(['A', 'B', 'X'].map(|who| play.pools(who)), [[0, 4], [40, -3], [40, 10]]);
    assert!(play.is('A', "Fatigued") && play.is('B', "Dying"));
    assert_eq!(play.battle.take_events().count(), 0);
}
