//! Actions, movement and reactions.

use super::*;
use crate::rules::fifth::verbs::words::{DASH, DISENGAGE, QUICK_DISENGAGE, SURGE};

#[test]
fn fifth_initiative_adds_dexterity_and_the_surprised_lose_a_turn_and_their_reaction() {
    let duel = scene(".AX").with('X', "abilities: (dex: 16)");
    let first = duel.clone().roll_initiative([initiative(12), initiative(9)]).turn();
    assert_eq!(first, Some('X'), "the higher modifier wins a tie");
    let mut play = duel.with('X', "surprised: true").roll_initiative([initiative(20), initiative(1)]);
    play.walk('A', "A1", []);
    play.next_turn('A', []);
    play.next_turn('X', []);
    assert_eq!(play.battle.clock().round, 2);
}

#[test]
fn fifth_move_is_split_around_the_action_and_diagonals_are_5_ft() {
    let mut play = scene("A...... ....... ....... ....X..").begin();
    play.walk('A', "B2 C3 D4", []);
    play.attack('A', 'X', [MISS]);
    assert!(!play.may('A', Gait::Walk.along(squares("D3 E3 F3 F4"))));
    play.walk('A', "D3 E3 F3", []);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn fifth_dash_doubles_movement_for_the_action_whether_asked_for_or_walked_into() {
    let corridor = scene("A..............X");
    let mut play = corridor.clone().begin();
    play.does('A', Verb::Own(DASH, 0));
    assert_eq!(play.battle.rules().pace(play.fighter('A'), Gait::Walk).limit, Feet(60));
    let mut play = corridor.clone().begin();
    play.walk('A', "B1 C1 D1 E1 F1 G1", []);
    assert!(play.can('A', Verb::TotalDefense));
    play.walk('A', "H1", []);
    assert!(!play.can('A', Verb::TotalDefense));
    let mut play = corridor.with('A', r#"traits: ["Cunning Action"]"#).begin();
    play.walk('A', "B1 C1 D1 E1 F1 G1 H1", []);
    assert!(
        play.can('A', Verb::TotalDefense) && !play.can('A', Verb::Own(QUICK_DISENGAGE, 0)),
        "the bonus action goes first"
    );
}

#[test]
fn fifth_prone_crawls_at_double_cost_and_stands_for_half_its_speed() {
    let mut play = scene("A.....X").with('A', PRONE).begin();
    play.walk('A', "B1", []);
    play.does('A', Verb::StandUp);
    play.does('A', Verb::TotalDefense);
    assert_eq!(play.battle.rules().pace(play.fighter('A'), Gait::Walk).limit, Feet(5));
}

#[test]
fn fifth_opportunity_comes_on_leaving_reach_once_a_round() {
    let mut play = scene("..A.. .BX.. .....").begin();
    play.walk('A', "D2", []);
    play.walk('A', "E2", [yes('X'), attack(10), damage(4)]);
    assert_eq!((play.square('A').as_str(), play.pools('A')[0]), ("E2", 96));
    play.walk('B', "A2", []);
}

#[test]
fn fifth_opportunity_is_avoided_by_disengaging_and_needs_a_melee_weapon() {
    let mut play = scene(".AX").begin();
    play.does('A', Verb::Own(DISENGAGE, 0));
    play.walk('A', "A1", []);
    let mut goblin = scene(".AX").with('A', r#"kind: "goblin""#).begin();
    goblin.attack('A', 'X', [MISS]);
    goblin.does('A', Verb::Own(QUICK_DISENGAGE, 0));
    goblin.walk('A', "A1", []);
    scene(".AX").with('X', r#"weapons: ["longbow"]"#).begin().walk('A', "A1", []);
}

#[test]
fn fifth_dodge_gives_attacks_disadvantage_and_dexterity_saves_advantage_until_the_next_turn() {
    let mut play = scene("XAY").with('Y', r#"spells: ["sacred-flame"]"#).begin();
    play.does('A', Verb::TotalDefense);
    play.attack('X', 'A', [attack(19), roll(LOWER, 2)]);
    play.aim('Y', FIRST, 'A', [roll("Dexterity save", 2), roll(HIGHER, 19)]);
    play.attack('X', 'A', [MISS]);
}

#[test]
fn fifth_help_gives_advantage_to_one_attack_of_an_ally() {
    let mut play = scene("AXB").with('B', "attacks: 2").begin();
    play.aim('A', Verb::Maneuver(Maneuver::AidAttack), 'X', []);
    play.attack('B', 'X', [MISS, roll(HIGHER, 2)]);
    play.attack('B', 'X', [MISS]);
}

#[test]
fn fifth_ready_follows_its_trigger_and_takes_the_reaction() {
    let mut play = scene("A..X").begin();
    play.act('A', Plan::Attack(MAIN).when(None, When::ComesWithinReach), []);
    play.walk('X', "C1 B1", [yes('A'), attack(10), damage(5)]);
    assert_eq!(play.pools('X')[0], 95);
    play.walk('X', "C1", []);
    let mut play = scene("AX").with('A', r#"slots: [1], spells: ["magic-missile"]"#).begin();
    play.act('A', Plan::Cast(SpellId(0)).when(None, When::Attacks), []);
    play.attack('X', 'A', [MISS, yes('A'), damage(9)]);
    assert!(!play.can('A', FIRST));
}

#[test]
fn fifth_actions_allow_one_action_and_action_surge_one_more() {
    let mut play = scene("AX").with('A', r#"traits: ["Action Surge"]"#).begin();
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Attack(MAIN)));
    play.does('A', Verb::Own(SURGE, 0));
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Own(SURGE, 0)));
}

#[test]
fn fifth_doors_are_free_once_a_turn_and_then_an_action() {
    let mut play = scene("A+.X").begin();
    let door = Action { verb: Verb::UseDoor, aim: Aim::Door(crate::grid::Door::In(at("B1"))) };
    play.act('A', door.clone(), []);
    assert!(play.can('A', Verb::TotalDefense));
    play.act('A', door, []);
    assert!(!play.can('A', Verb::TotalDefense));
}

#[test]
fn fifth_climbing_takes_twice_the_height_and_a_jump_is_a_fall() {
    let mut play = scene("A...X").heights("02222").begin();
    play.act('A', Gait::Climb.along(squares("B1")), []);
    assert_eq!(play.battle.rules().pace(play.fighter('A'), Gait::Walk).limit, Feet(60 - 25));
    play.act('A', Gait::Jump.along(squares("A1")), [falling(4)]);
    assert_eq!((play.pools('A')[0], play.is('A', "Prone")), (96, true));
}

#[test]
fn the_verbs_of_other_rulesets_are_refused() {
    let mut play = scene("AX").begin();
    let foreign =
        [Verb::Guard, Verb::Delay, Verb::Charge(MAIN), Verb::Move(Gait::Run), Verb::Maneuver(Maneuver::Disarm)];
    let absent = [Verb::Attack(WeaponId::UNARMED), Verb::Cast(SpellId(3)), Verb::Ready(Plan::Move(None))];
    assert!(foreign.into_iter().chain(absent).all(|verb| !play.can('A', verb)));
}

#[test]
fn victory_offers_no_draw_until_ten_rounds_after_the_last_harm() {
    let mut play = scene("AX").roll_initiative([20, 1].map(initiative));
    (0..8).for_each(|_| play.next_turn('A', []));
    play.attack('A', 'X', [attack(10), damage(3)]);
    (0..10).for_each(|_| play.next_turn('A', []));
    play.next_turn('A', [yes('A')]);
    assert_eq!(play.battle.clock().outcome, Some(Outcome { winner: None, rounds: 19 }));
}

#[test]
fn fifth_squeezing_costs_double_and_gives_the_advantage_away() {
    let mut play = scene("A.##. ....X").with('A', r#"size: "large""#).begin();
    let squeeze = Gait::Squeeze.along(squares("C2 D2"));
    assert_eq!(play.battle.rules().distance(play.fighter('A'), &squeeze), Feet(20));
    play.act('A', squeeze, []);
    play.attack('A', 'X', [attack(15), roll(LOWER, 2)]);
    play.attack('X', 'A', [attack(2), roll(HIGHER, 3)]);
    assert!(play.is('A', "Squeezing"));
}
