//! Readied actions, reactions that meet each other, and giving them up for attacks of opportunity.

use super::*;

/// A hits, and the mover loses its move, which shows where it was at the time.
fn stop() -> [Beat; 4] {
    [yes('A'), attack(19), damage(1), concentration(1)]
}

#[test]
fn ready_costs_the_standard_action_fires_once_and_leaves_initiative_alone() {
    let mut play = readied(Scene::new("XAY"), Plan::Attack(MAIN), When::Attacks);
    assert!(!play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Guard) && play.can('A', Verb::Move(Gait::Walk)));
    let order = play.battle.clock().order.clone();
    play.attack('X', 'A', [yes('A'), MISS, MISS]);
    assert_eq!(play.blows().iter().map(|blow| blow.who).collect::<String>(), "AX");
    play.attack('Y', 'A', [MISS]);
    assert_eq!(play.battle.clock().order, order);
}

#[test]
fn ready_may_be_declined_and_lapses_when_its_next_turn_starts() {
    let mut play = readied(Scene::new("XAY"), Plan::Attack(MAIN), When::Attacks);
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
        let mut play = readied(Scene::new("AX."), Plan::Attack(MAIN), When::Moves);
        play.act('X', gait.along(squares("C1")), stop());
        assert_eq!(play.square('X'), "B1");
    }
}

#[test]
fn ready_for_an_arrival_fires_just_after_the_square_is_entered() {
    let mut play = readied(Scene::new("A... ...X"), Plan::Attack(MAIN), When::ComesWithinReach);
    play.walk('X', "C2 B2 A2", stop());
    assert_eq!(play.square('X'), "B2");

    let mut play =
        readied(Scene::new("A....X").with('A', BOW), Plan::Attack(MAIN), When::Enters(squares("D1 C1").into()));
    play.walk('X', "E1 D1 C1", stop());
    assert_eq!(play.square('X'), "D1");
}

#[test]
fn ready_for_sight_fires_when_the_enemy_steps_out() {
    let mut play =
        readied(Scene::new("A..... #####. #####. #####X").with('A', BOW), Plan::Attack(MAIN), When::ComesIntoSight);
    play.walk('X', "F3", []);
    play.walk('X', "F2 F1 E1 D1", stop());
    assert!(["F2", "F1"].contains(&&*play.square('X')), "it is seen at the corner");
}

#[test]
fn ready_comes_before_a_chargers_blow_and_a_set_spear_deals_double() {
    for when in [When::ComesWithinReach, When::Attacks] {
        let mut play = readied(Scene::new("A...X").with('A', r#"weapons: ["spear"]"#), Plan::Attack(MAIN), when);
        play.aim('X', Verb::Charge(MAIN), 'A', [yes('A'), attack(8), damage(4), concentration(18), MISS]);
        assert_eq!(play.pools('X'), [32, 10]);
    }
}

#[test]
fn ready_that_knocks_a_charger_down_ends_the_charge() {
    for when in [When::ComesWithinReach, When::Attacks] {
        let mut play = readied(Scene::new("A...X"), Plan::Attack(MAIN), when);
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
    let mut play = readied(Scene::new("AX."), Plan::Attack(MAIN), When::Attacks);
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
    let mut play = on_guard(Scene::new("AB .X .."), 'A');
    play.does('B', Verb::Guard);
    play.set_pools('X', [1, 1]);
    play.walk('X', "B3", [yes('A'), attack(10), damage(5), strength(20)]);
    assert!(play.is('B', "Guarding"));
}

#[test]
fn reactions_can_provoke_and_be_lost_in_their_turn() {
    for (die, shot) in [(15, Some(MISS)), (14, None)] {
        let mut play = readied(Scene::new("XA...Y.").with('A', BOW), Plan::Attack(MAIN), When::Moves);
        play.does('X', Verb::Guard);
        play.walk('Y', "G1", [yes('A'), yes('X'), attack(10), damage(5), concentration(die)].into_iter().chain(shot));
        assert!(play.square('Y') == "G1" && !play.is('A', "Attack readied"));
    }
}

/// Three attacks, at +11, +6 and +1.
const VETERAN: &str = "base_attack: 11";

fn readied(scene: Scene, plan: Plan, when: When) -> Play {
    let mut play = scene.begin();
    play.act('A', plan.when(None, when), []);
    play
}

fn move_to(square: &str) -> Plan {
    Plan::Move(Some(at(square)))
}

fn bonuses(play: &Play) -> Vec<i32> {
    play.blows().iter().filter(|blow| blow.who == 'A').map(|blow| blow.bonus).collect()
}

fn payments(play: &Play) -> Vec<&'static str> {
    let paid = |prompt: &Prompt| match prompt.kind {
        PromptKind::Opportunity { payment, .. } => Some(payment.id),
        _ => None,
    };
    play.prompts.iter().filter_map(paid).collect()
}

#[test]
fn ready_a_move_needs_a_free_square_within_one_move_and_costs_the_move_action() {
    let mut play = Scene::new("A......... .X........").begin();
    for plan in [Plan::Move(None), move_to("A1"), move_to("B2"), move_to("H1"), move_to("Z9")] {
        assert!(!play.may('A', plan.when(None, When::Attacks)), "{plan:?}");
    }
    play.act('A', move_to("G1").when(None, When::Attacks), []);
    assert!(play.is('A', "Move to G1 readied") && play.is('A', "Waits until any enemy attacks"));
    assert!(play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Move(Gait::Adjust)));
}

#[test]
fn ready_a_move_out_of_reach_costs_the_attacker_its_attack() {
    let mut play = readied(Scene::new("..AX"), move_to("A1"), When::Attacks);
    play.attack('X', 'A', [yes('A')]);
    assert!(play.square('A') == "A1" && !play.can('X', Verb::Attack(MAIN)));
}

#[test]
fn ready_a_move_provokes() {
    let mut play = readied(Scene::new("..AX"), move_to("A1"), When::Attacks);
    play.does('X', Verb::Guard);
    play.attack('X', 'A', [yes('A'), yes('X'), attack(10), damage(1), concentration(1), MISS]);
    assert_eq!(play.square('A'), "C1");
}

#[test]
fn ready_a_move_shuts_the_way_and_the_mover_backs_out_of_its_friends_square() {
    let mut play = readied(Scene::new("XY... ##A##"), move_to("C1"), When::Enters([at("B1")].into()));
    play.walk('X', "B1 C1 D1", [yes('A')]);
    assert_eq!([play.square('X'), play.square('Y'), play.square('A')], ["A1", "B1", "C1"]);
}

#[test]
fn ready_a_move_to_a_square_since_taken_does_not_fire() {
    let mut play = readied(Scene::new("A.X"), move_to("B1"), When::Attacks);
    play.walk('X', "B1", []);
    play.attack('X', 'A', [MISS]);
}

#[test]
fn ready_a_move_breaks_a_charge_by_leaving_or_by_crossing_its_line() {
    let mut play = readied(Scene::new("..A....X"), move_to("A1"), When::Moves);
    play.aim('X', Verb::Charge(MAIN), 'A', [yes('A')]);
    assert_eq!(play.square('X'), "H1");

    let mut play = readied(Scene::new("B.....X ..A...."), move_to("C1"), When::Moves);
    play.aim('X', Verb::Charge(MAIN), 'B', [yes('A')]);
    assert_eq!(play.square('X'), "G1");
}

#[test]
fn ready_a_charge_takes_the_turn_and_goes_at_whoever_sets_it_off() {
    let mut play = readied(Scene::new("A....X."), Plan::Charge(MAIN), When::Moves);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
    play.walk('X', "G1", [yes('A'), MISS]);
    assert_eq!((play.square('A'), bonuses(&play), play.stat('A', "Defense")), ("E1".into(), vec![2], 8));
}

#[test]
fn ready_a_charge_waits_until_one_is_possible() {
    let mut play = readied(Scene::new("A...............X"), Plan::Charge(MAIN), When::ComesWithinReach);
    play.walk('X', "P1 O1", []);
    play.walk('X', "N1", [yes('A'), MISS]);
    assert_eq!(play.square('A'), "M1");
}

#[test]
fn ready_a_full_attack_makes_every_attack_on_an_enemy_that_stands() {
    let mut play = readied(Scene::new("AX").with('A', VETERAN), Plan::FullAttack(MAIN), When::Attacks);
    assert!(play.is('A', "3 attacks readied") && !play.can('A', Verb::Move(Gait::Walk)));
    play.attack('X', 'A', [yes('A'), MISS, MISS, MISS, MISS]);
    assert_eq!(bonuses(&play), [11, 6, 1]);
}

#[test]
fn ready_a_full_attack_turns_on_another_enemy_when_the_first_drops() {
    let mut play = readied(Scene::new("XAY").with('A', VETERAN), Plan::FullAttack(MAIN), When::Attacks);
    play.set_pools('X', [1, 1]);
    play.attack('X', 'A', [yes('A'), attack(5), damage(5), strength(20), yes('A'), MISS, MISS]);
    assert_eq!(bonuses(&play), [11, 6, 1]);
}

#[test]
fn ready_part_of_a_full_attack() {
    let mut play = Scene::new("AX").with('A', VETERAN).begin();
    assert!(!play.can('A', Verb::Ready(Plan::AttacksLeft)));
    play.aim('A', Verb::FullAttack(MAIN), 'X', [MISS]);
    play.act('A', Plan::AttacksLeft.when(None, When::Attacks), []);
    assert!(!play.can('A', Verb::NextAttack));
    play.attack('X', 'A', [yes('A'), MISS, MISS, MISS]);
    assert_eq!(bonuses(&play), [6, 1]);
}

#[test]
fn ready_passing_gives_one_attack_on_each_passer_and_the_rest_on_one_that_stops() {
    let scene = Scene::new("...A... YX.....").with('A', VETERAN);
    let mut play = readied(scene, Plan::FullAttack(MAIN), When::ComesWithinReach);
    play.walk('X', "C2 D2 E2 F2", [yes('A'), MISS]);
    assert_eq!(bonuses(&play), [11]);
    play.walk('Y', "B2 C2 D2", [yes('A'), MISS, yes('A'), MISS]);
    assert_eq!(bonuses(&play), [6, 1]);
    assert!(!play.is('A', "Waits until any enemy comes within reach"));
}

#[test]
fn ready_passing_spends_the_rest_before_a_chargers_blow() {
    let mut play = readied(Scene::new("A...X").with('A', VETERAN), Plan::FullAttack(MAIN), When::ComesWithinReach);
    play.aim('X', Verb::Charge(MAIN), 'A', [yes('A'), MISS, yes('A'), MISS, MISS, MISS]);
    assert_eq!(play.blows().iter().map(|blow| blow.who).collect::<String>(), "AAAX");
}

#[test]
fn combat_reflexes_is_paid_with_a_readied_move_before_next_turns() {
    let mut play = readied(Scene::new(".AX.").with('A', REFLEXES), move_to("A1"), When::Attacks);
    play.walk('X', "D1", [yes('A'), MISS]);
    assert_eq!(payments(&play), ["readied-move"]);
    assert!(!play.is('A', "Move to A1 readied") && play.can('A', Verb::Move(Gait::Withdraw)));
}

/// A holds two attacks, and four enemies in turn walk away from it.
fn surrounded(keys: &str) -> Play {
    let scene = Scene::new("..... .WXY. .ZA.. .....").with('A', "base_attack: 6").with('A', keys);
    readied(scene, Plan::FullAttack(MAIN), When::Attacks)
}

#[test]
fn combat_reflexes_converts_each_attack_of_a_readied_full_attack() {
    let mut play = surrounded(REFLEXES);
    for (who, to) in [('W', "B1"), ('X', "C1")] {
        play.walk(who, to, [yes('A'), MISS]);
        assert_eq!((payments(&play), bonuses(&play)), (vec!["readied-attack"], vec![6]));
    }
    play.walk('Y', "D1", []);
    assert!(play.can('A', Verb::Move(Gait::Withdraw)));

    surrounded("").walk('W', "B1", []);
}

#[test]
fn improved_reflexes_adds_its_attacks_to_those_converted() {
    let feats = r#"feats: ["combat reflexes", "improved combat reflexes"]"#;
    let mut play = surrounded(&format!(r#"{feats}, weapons: ["dagger"], abilities: (dex: 12)"#));
    for (who, to) in [('W', "B1"), ('X', "C1"), ('Y', "D1")] {
        play.walk(who, to, [yes('A'), MISS]);
    }
    assert_eq!(payments(&play), ["already-paid"]);
    play.walk('Z', "A3", []);
}

#[test]
fn improved_reflexes_gives_no_more_once_another_readied_action_has_been_used() {
    let keys = r#"feats: ["combat reflexes", "improved combat reflexes"], weapons: ["dagger"], abilities: (dex: 16)"#;
    let mut play = readied(Scene::new(".XAY.").with('A', keys), Plan::Attack(MAIN), When::Attacks);
    play.attack('X', 'A', [yes('A'), MISS, MISS]);
    play.walk('X', "A1", [yes('A'), MISS]);
    play.walk('Y', "E1", []);
}

#[test]
fn quick_reflexes_leaves_a_readied_full_attack_whole() {
    let mut play = surrounded(r#"feats: ["combat reflexes", "quick combat reflexes"], weapons: ["dagger"]"#);
    play.walk('W', "B1", [yes('A'), MISS]);
    assert!(payments(&play) == ["free"] && play.is('A', "2 attacks readied"));
}
