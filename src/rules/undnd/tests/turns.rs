//! Initiative, movement and saved actions.

use super::*;

fn order(play: &Play) -> String {
    play.battle.clock().order.iter().map(|&id| play.letter(id)).collect()
}

#[test]
fn undnd_initiative_adds_dexterity_rolls_ties_again_and_is_new_each_round() {
    let script = [2, 4, 5].map(initiative).into_iter().chain([1, 3, 1, 6].map(tie_break));
    let mut play = scene("A.B.X").with('A', "abilities: (dex: 16)").roll_initiative(script);
    assert_eq!((order(&play), play.dice("Initiative")), ("XBA".into(), "1d6".into()));
    play.next_turn('X', [6, 1, 2].map(initiative));
    assert_eq!(order(&play), "AXB");
}

#[test]
fn undnd_turn_movement_is_split_around_the_action_and_provokes_nothing() {
    let mut play = scene("....A..X").begin();
    play.walk('A', "F1 G1", []);
    play.attack('A', 'X', [WIDE]);
    assert!(!play.may('A', Gait::Walk.along(squares("F1 E1 D1 C1 B1"))));
    play.walk('A', "F1 E1 D1 C1", []);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn undnd_turn_going_past_its_speed_takes_the_action() {
    let mut play = scene("A..X").with('A', "speed: 5").begin();
    play.walk('A', "B1 C1", []);
    assert!(!play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn undnd_turn_standing_up_takes_half_of_the_movement() {
    let mut play = scene("A......X").with('A', r#"posture: "prone""#).begin();
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
    play.does('A', Verb::StandUp);
    play.walk('A', "B1 C1 D1", []);
    assert!(play.can('A', Verb::Attack(MAIN)));
    play.walk('A', "E1", []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn undnd_turn_a_saved_action_interrupts_a_move() {
    let mut play = scene("A..X...").begin();
    play.act('A', Plan::Attack(MAIN).when(None, When::ComesWithinReach), []);
    let saver = play.fighter('A');
    assert_eq!(saver.squares_where(|there| saver.rules().guards(saver, None, there)), squares("B1"));
    play.walk('X', "C1 B1", [yes('A'), attack(15), damage(8)]);
    assert_eq!((play.square('X'), play.pools('X')[0]), ("E1".into(), 32));
}

#[test]
fn undnd_turn_a_saved_action_comes_before_the_attack_that_sets_it_off() {
    let mut play = scene("AX..").begin();
    play.act('A', Plan::Attack(MAIN).when(None, When::Attacks), []);
    play.attack('X', 'A', [yes('A'), attack(15), damage(6)]);
    assert_eq!(play.blows().iter().map(|blow| blow.who).collect::<String>(), "A");
}

#[test]
fn undnd_ready_a_saved_action_is_lost_with_the_round() {
    let save = || Plan::Attack(MAIN).when(None, When::ComesWithinReach);
    let mut play = scene("A..X").begin();
    play.act('A', save(), []);
    assert!(!play.may('X', save()));
    play.next_turn('X', [1, 6].map(initiative));
    play.walk('X', "C1 B1", []);
}

#[test]
fn undnd_turn_the_surprised_sit_out_the_first_round() {
    let mut play = scene("A..X").with('A', "surprised: true").roll_initiative(in_order(2));
    assert_eq!(play.turn(), Some('X'));
    play.next_turn('A', in_order(2));
    assert!(play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn undnd_ready_needs_no_trigger_and_is_offered_at_each_chance_until_it_is_used() {
    let mut play = scene("A..X").begin();
    play.act('A', Plan::Attack(MAIN).when(None, When::Acts), []);
    play.walk('X', "C1 B1", [no('A')]);
    play.attack('X', 'A', [no('A'), WIDE]);
    play.walk('X', "C1", [yes('A'), attack(15), damage(1)]);
    assert_eq!(play.pools('X')[0], 39);
}

#[test]
fn undnd_ready_is_called_saved_and_only_these_rules_let_it_wait_for_anything() {
    let play = scene("AX").begin();
    let kind = crate::battle::PromptKind::Readied { target: play.id('X'), plan: Plan::Attack(MAIN) };
    let words = crate::present::narrate::prompt(&play.battle, &crate::battle::Prompt { who: play.id('A'), kind });
    assert_eq!(words.title, "A: use the saved action?");
    assert!(!Scene::new("AX").begin().may('A', Plan::Attack(MAIN).when(None, When::Acts)));
}

#[test]
fn undnd_squeezing_costs_double_and_4_to_hit() {
    let mut play = scene("A.##. ....X").with('A', r#"size: "large""#).begin();
    let squeeze = Gait::Squeeze.along(squares("C2 D2"));
    assert_eq!(play.battle.rules().distance(play.fighter('A'), &squeeze), Feet(20));
    play.act('A', squeeze, []);
    play.attack('A', 'X', [WIDE]);
    assert_eq!((play.blow().bonus, play.square('A')), (-4, "D2".into()));
}

#[test]
fn undnd_climbing_takes_twice_the_height_and_jumping_down_is_a_fall() {
    let mut play = scene("A..X").heights("0200").begin();
    let climb = Gait::Climb.along(squares("B1"));
    assert_eq!(play.battle.rules().distance(play.fighter('A'), &climb), Feet(25));
    play.act('A', climb, []);
    play.act('A', Gait::Jump.along(squares("C1")), [falling(3)]);
    assert_eq!((play.square('A'), play.pools('A')[0]), ("C1".into(), 37));
}
