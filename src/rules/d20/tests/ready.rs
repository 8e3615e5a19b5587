//! Readied attacks, and reactions that meet each other.

use crate::rules::tests::harness::*;

const BOW: &str = r#"weapons: ["shortbow"]"#;

fn readied(scene: Scene, when: When) -> Play {
    let mut play = scene.begin();
    play.act('A', Plan::Attack(MAIN).when(None, when), []);
    play
}

/// A hits, and the mover loses its move, which shows where it was at the time.
fn stop() -> [Beat; 4] {
    [yes('A'), attack(19), damage(1), concentration(1)]
}

#[test]
fn ready_costs_the_standard_action_fires_once_and_leaves_initiative_alone() {
    let mut play = readied(Scene::new("XAY"), When::Attacks);
    assert!(!play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Guard) && play.can('A', Verb::Move(Gait::Walk)));
    let order = play.battle.clock().order.clone();
    play.attack('X', 'A', [yes('A'), MISS, MISS]);
    assert_eq!(play.blows().iter().map(|blow| blow.who).collect::<String>(), "AX");
    play.attack('Y', 'A', [MISS]);
    assert_eq!(play.battle.clock().order, order);
}

#[test]
fn ready_may_be_declined_and_lapses_when_its_next_turn_starts() {
    let mut play = readied(Scene::new("XAY"), When::Attacks);
    play.attack('X', 'A', [no('A'), MISS]);
    play.attack('Y', 'A', [no('A'), MISS]);
    play.attack('X', 'A', [MISS]);
}

#[test]
fn ready_for_a_chosen_enemy_ignores_the_rest() {
    let mut play = Scene::new("XAY .B.").begin();
    assert!(!play.may('A', Plan::Attack(MAIN).when(Some(play.id('B')), When::Attacks)));
    play.act('A', Plan::Attack(MAIN).when(Some(play.id('Y')), When::Attacks), []);
    play.attack('B', 'X', [MISS]);
    play.attack('X', 'A', [MISS]);
    play.attack('Y', 'A', [yes('A'), MISS, MISS]);
}

#[test]
fn ready_for_a_move_fires_before_the_first_step_even_of_an_adjustment() {
    for gait in [Gait::Walk, Gait::Adjust, Gait::Withdraw] {
        let mut play = readied(Scene::new("AX."), When::Moves);
        play.act('X', gait.along(squares("C1")), stop());
        assert_eq!(play.square('X'), "B1");
    }
}

#[test]
fn ready_for_an_arrival_fires_just_after_the_square_is_entered() {
    let mut play = readied(Scene::new("A... ...X"), When::ComesWithinReach);
    play.walk('X', "C2 B2 A2", stop());
    assert_eq!(play.square('X'), "B2");

    let mut play = readied(Scene::new("A....X").with('A', BOW), When::Enters(squares("D1 C1").into()));
    play.walk('X', "E1 D1 C1", stop());
    assert_eq!(play.square('X'), "D1");
}

#[test]
fn ready_for_sight_fires_when_the_enemy_steps_out() {
    let mut play = readied(Scene::new("A..... #####. #####. #####X").with('A', BOW), When::ComesIntoSight);
    play.walk('X', "F3", []);
    play.walk('X', "F2 F1 E1 D1", stop());
    assert!(["F2", "F1"].contains(&&*play.square('X')), "it is seen at the corner");
}

#[test]
fn ready_comes_before_a_chargers_blow_and_a_set_spear_deals_double() {
    for when in [When::ComesWithinReach, When::Attacks] {
        let mut play = readied(Scene::new("A...X").with('A', r#"weapons: ["spear"]"#), when);
        play.aim('X', Verb::Charge(MAIN), 'A', [yes('A'), attack(8), damage(4), concentration(18), MISS]);
        assert_eq!(play.pools('X'), [32, 10]);
    }
}

#[test]
fn ready_that_knocks_a_charger_down_ends_the_charge() {
    for when in [When::ComesWithinReach, When::Attacks] {
        let mut play = readied(Scene::new("A...X"), when);
        play.aim(
            'X',
            Verb::Charge(MAIN),
            'A',
            [yes('A'), attack(8), damage(10), concentration(20), strength(5), no('X')],
        );
        assert_eq!(play.blows().len(), 1);
    }
}

#[test]
fn ready_that_pushes_an_attacker_out_of_reach_costs_it_the_attack() {
    let mut play = readied(Scene::new("AX."), When::Attacks);
    play.attack('X', 'A', [yes('A'), attack(10), damage(10), concentration(20), strength(1), no('X')]);
    assert!(play.square('X') == "C1" && !play.can('X', Verb::Attack(MAIN)));
}

#[test]
fn reactions_to_one_trigger_go_in_initiative_order() {
    let mut play = Scene::new("ABC .X. ...").roll_initiative([10, 5, 15, 2].map(initiative));
    play.does('C', Verb::Guard);
    play.act('A', Plan::Attack(MAIN).when(None, When::Moves), []);
    play.does('B', Verb::Guard);
    play.walk('X', "B3", [yes('C'), MISS, yes('A'), MISS, yes('B'), MISS]);
    assert_eq!(play.square('X'), "B3");
}

#[test]
fn reactions_are_not_spent_on_a_mover_who_has_dropped() {
    let mut play = Scene::new("AB .X ..").begin();
    play.does('A', Verb::Guard);
    play.does('B', Verb::Guard);
    play.set_pools('X', [1, 1]);
    play.walk('X', "B3", [yes('A'), attack(10), damage(5), strength(20)]);
    assert!(play.is('B', "Guarding"));
}

#[test]
fn reactions_can_provoke_and_be_lost_in_their_turn() {
    for (die, shot) in [(15, Some(MISS)), (14, None)] {
        let mut play = readied(Scene::new("XA...Y.").with('A', BOW), When::Moves);
        play.does('X', Verb::Guard);
        play.walk('Y', "G1", [yes('A'), yes('X'), attack(10), damage(5), concentration(die)].into_iter().chain(shot));
        assert!(play.square('Y') == "G1" && !play.is('A', "Attack readied"));
    }
}
