//! Surprise, delay, and starting a fight hurt.

use crate::rules::tests::harness::*;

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
    play.attack('A', 'X', [Beat::Roll("Reflex", 1), MISS]);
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
        play.does('B', Verb::Choose(Choice::Rage));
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
