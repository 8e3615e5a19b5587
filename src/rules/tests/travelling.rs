//! Getting about by an ability, in `d20` and `fifth`: ethereally, by teleporting, and by jumping.

use super::harness::*;
use crate::ai::{Minds, Opponent};
use crate::battle::ether;
use crate::dice::Generator;

const FIRST: Verb = Verb::Cast(SpellId(0));
const ROAM: Verb = Verb::Own(ether::ROAM, 0);
const COME_BACK: Verb = Verb::Own(ether::COME_BACK, 0);

const FIFTH: &str = r#"
    weapons: [(kind: "stick", damage: "1d8", type: "bludgeoning")],
    creatures: [(kind: "dummy", hit_points: 30, armor_class: 10, weapons: ["stick"])],
"#;

fn fifth(drawing: &str) -> Scene {
    Scene::new(drawing).under("fifth", FIFTH)
}

fn both(drawing: &str) -> [Scene; 2] {
    [Scene::new(drawing), fifth(drawing)]
}

fn trick(keys: &str) -> String {
    format!(r#"special_attacks: [(name: "Trick", {keys})]"#)
}

/// A phase spider's.
fn jaunt() -> String {
    trick(r#"when: "move action", shape: "self", effects: [(condition: "ethereal", back: "free action")]"#)
}

#[track_caller]
fn assert_saves(play: &mut Play) {
    play.turn();
    let mut copy = crate::rules::start(play.battle.encounter().clone());
    let state = serde_json::from_str(&serde_json::to_string(&play.battle.state()).unwrap()).unwrap();
    crate::rules::resume(&mut copy, &state).unwrap();
    assert_eq!((copy.state(), copy.advance()), (play.battle.state(), play.battle.advance()));
}

/// Who did what, in a fight that the opponents have to finish.
fn fight_out(scene: Scene, opponent: Opponent, seed: u64) -> (Outcome, Vec<(CreatureId, Verb)>) {
    let (mut battle, mut deeds) = (scene.begin().battle, Vec::new());
    let (mut minds, mut dice) = (Minds::new(vec![opponent; 2]), Generator::new(seed));
    for _ in 0..5000 {
        match battle.advance_rolling(&mut dice) {
            Ok(question) => minds.play(&mut battle, &question),
            Err(outcome) => return (outcome, deeds),
        }
        let acts = |it: Event| if let Happening::Acts { who, verb, .. } = it.what { Some((who, verb)) } else { None };
        deeds.extend(battle.take_events().filter_map(acts));
    }
    panic!("the fight goes on for ever");
}

#[test]
fn in_d20_it_moves_through_a_wall_at_half_speed_and_comes_back_to_strike() {
    let mut play = Scene::new("A#.....X").with('A', &jaunt()).begin();
    play.does('A', FIRST);
    assert!(!play.can('A', Verb::Attack(MAIN)) && !play.can('A', Verb::Move(Gait::Walk)));
    assert!(!play.may('A', ROAM.toward(at("B1"))) && !play.may('A', ROAM.toward(at("E1"))));
    // The move is part of the move action that took it away.
    play.act('A', ROAM.toward(at("D1")), []);
    assert!(play.fighter('A').is_gone() && play.battle.rules().budget(play.fighter('A')).can_act);
    assert_saves(&mut play);
    assert!(!play.may('X', Verb::Attack(MAIN).at(play.id('A'))));
    play.act('A', ROAM.toward(at("G1")), []);
    play.does('A', COME_BACK);
    play.attack('A', 'X', [MISS]);
    assert_eq!((play.square('A'), play.battle.clock().round), ("G1".into(), 2));
    assert!(!play.can('A', FIRST));
}

#[test]
fn in_fifth_it_moves_at_its_speed_and_coming_back_takes_what_leaving_did() {
    let mut play = fifth("A#......X").with('A', &jaunt()).begin();
    play.does('A', FIRST);
    assert!(!play.can('A', COME_BACK) && !play.may('A', ROAM.toward(at("H1"))));
    play.act('A', ROAM.toward(at("G1")), []);
    assert!(!play.can('A', ROAM));
    assert_saves(&mut play);
    play.next_turn('A', []);
    play.act('A', ROAM.toward(at("H1")), []);
    play.does('A', COME_BACK);
    assert!(play.may('A', Verb::Attack(MAIN).at(play.id('X'))) && !play.can('A', FIRST));
}

#[test]
fn one_that_comes_back_in_anothers_place_is_put_beside_it() {
    for scene in both("A.X#") {
        let mut play = scene.with('A', &jaunt()).begin();
        play.does('A', FIRST);
        play.act('A', ROAM.toward(at("C1")), []);
        play.next_turn('A', []);
        play.does('A', COME_BACK);
        play.turn();
        assert_eq!((play.square('A'), play.fighter('A').is_gone()), ("B1".into(), false));
    }
}

#[test]
fn the_opponent_strikes_and_slips_away_and_its_enemies_lie_in_wait() {
    for (scene, is_d20) in both("A...X. ....Y.").into_iter().zip([true, false]) {
        let stout = if is_d20 { r#"hit_points: 200, weapons: ["club"]"# } else { "hit_points: 40" };
        let scene = scene.with('A', &jaunt()).with('A', stout).with('X', stout).with('Y', stout);
        let (outcome, deeds) = fight_out(scene.clone(), Opponent::Quick, 1);
        let did = |verb| deeds.iter().filter(|it| it.1 == verb).count();
        assert!(outcome.winner.is_some() && did(FIRST) > 0 && did(COME_BACK) + 1 >= did(FIRST), "{deeds:?}");
        assert!(deeds.iter().any(|&(who, verb)| who.0 > 0 && verb == Verb::Ready(Plan::Attack(MAIN))), "{deeds:?}");
    }
}

#[test]
fn the_opponent_goes_ethereal_to_get_past_a_wall() {
    for scene in both("A.#...X") {
        let (outcome, deeds) = fight_out(scene.with('A', &jaunt()), Opponent::Quick, 2);
        assert!(outcome.winner.is_some() && deeds.contains(&(CreatureId(0), ROAM)), "{deeds:?}");
    }
}

#[test]
fn a_teleport_takes_as_many_friends_as_it_carries() {
    for scene in both("AB......X CD.......") {
        let door = trick(r#"shape: "self", effects: [(teleport: 400, carries: 1)]"#);
        let mut play = scene.with('A', &door).begin();
        play.act('A', FIRST.toward(at("F1")), [no('A'), yes('A')]);
        let apart = |who| play.fighter(who).footprint().steps_to(play.fighter('A').footprint());
        assert_eq!((play.square('A'), apart('B'), apart('C'), apart('D')), ("F1".into(), 4, 1, 4));
    }
}

#[test]
fn tree_stride_goes_from_beside_one_tree_to_beside_another() {
    let stride = trick(r#"when: "free action", shape: "self", effects: [(teleport: 60, via: "trees")]"#);
    for scene in both("A#...#...X") {
        let scene = scene.with('A', &stride);
        assert!(!scene.clone().begin().may('A', FIRST.toward(at("G1"))));
        let mut play = scene.keys(r#"terrain: "forest""#).begin();
        assert!(!play.may('A', FIRST.toward(at("H1"))));
        play.act('A', FIRST.toward(at("G1")), []);
        assert_eq!(play.square('A'), "G1");
    }
}

#[test]
fn a_step_through_a_wall_fails_half_of_the_time() {
    let step = trick(r#"when: "move action", shape: "self", effects: [(teleport: 15, via: "walls")]"#);
    let mut play = Scene::new(".A#...X").with('A', &step).begin();
    assert!(!play.may('A', FIRST.toward(at("A1"))));
    play.act('A', FIRST.toward(at("D1")), [Beat::Roll("Through the wall", 50)]);
    assert_eq!(play.square('A'), "D1");
    play.battle.answer(Answer::Act(FIRST.toward(at("B1")))).unwrap();
    let Ok(Question::Roll(roll)) = play.battle.advance() else { panic!("no roll") };
    play.battle.answer(Answer::Rolled(roll.dice.showing(51).unwrap())).unwrap();
    play.battle.advance_rolling(&mut Generator::new(1)).unwrap();
    assert_eq!(play.square('A'), "D1");
    assert!((44..50).contains(&play.pools('A').iter().sum::<i32>()));
}

fn caught(play: &Play, square: &str) -> String {
    let affected = play.battle.rules().affected(play.fighter('A'), &FIRST.toward(at(square)));
    affected.creatures.iter().map(|&it| play.letter(it)).collect()
}

#[test]
fn a_wide_line_takes_in_one_more_row() {
    for (wide, count) in [(false, 1), (true, 2)] {
        let breath = trick(&format!(r#"shape: "line", feet: 30, wide: {wide}, effects: [(damage: "1d6")]"#));
        assert_eq!(caught(&fifth("...X. A..Y. ...Z.").with('A', &breath).begin(), "E2").len(), count);
    }
}

#[test]
fn a_burst_that_spreads_goes_round_a_corner_as_far_as_its_radius() {
    let map = "A.......... .......#### .......#X.# .......#..# ........... ...........";
    let whom = |spreads: bool, feet: i32| {
        let keys =
            format!(r#"shape: "burst", feet: {feet}, range: 150, spreads: {spreads}, effects: [(damage: "1d6")]"#);
        caught(&fifth(map).with('A', &trick(&keys)).begin(), "G4")
    };
    // The way to X is by G4, H5, I4 and I3, which is 25 ft with two diagonals.
    assert!(!whom(false, 25).contains('X') && whom(true, 25).contains('X') && !whom(true, 15).contains('X'));
}

#[test]
fn a_long_jump_clears_its_strength_in_feet_and_half_of_that_from_a_stand() {
    let jump = |to| Gait::Jump.along([at(to)]);
    let cost = |play: &Play, to| play.battle.rules().distance(play.fighter('A'), &jump(to)).0;
    assert_eq!(cost(&fifth("Av.X").begin(), "C1"), 10);
    // Where it has had no run-up, it pays for one.
    assert_eq!(cost(&fifth("Avv.X").begin(), "D1"), 25);
    assert!(!fifth("Avvv.X").begin().may('A', jump("E1")));
    let mut play = fifth("A..vv.X").begin();
    play.walk('A', "B1 C1", []);
    assert_eq!(cost(&play, "F1"), 15);
    play.act('A', jump("F1"), []);
    assert_eq!((play.square('A'), play.fighter('A').is_active()), ("F1".into(), true));
}

#[test]
fn a_standing_leap_needs_no_run_up_and_the_jump_spell_triples_a_jump() {
    let always = |effects| format!(r#"special_qualities: [(name: "Leap", when: "always", effects: [{effects}])]"#);
    let frog =
        always(r#"(modifier: 20, to: ["long jump"]), (modifier: 10, to: ["high jump"]), (quality: "needs no run-up")"#);
    let cost = |scene: Scene, keys: &str, to| {
        let play = scene.with('A', keys).begin();
        play.battle.rules().distance(play.fighter('A'), &Gait::Jump.along([at(to)])).0
    };
    assert_eq!(cost(fifth("Avvvv.X"), &frog, "F1"), 25);
    assert_eq!(cost(fifth("A.X").heights("022"), &frog, "B1"), 15);
    assert_eq!(cost(fifth("Avvv.X"), &always(r#"(quality: "jumps three times as far")"#), "E1"), 20);
}

#[test]
fn the_opponent_jumps_a_chasm() {
    let (outcome, deeds) = fight_out(fifth("A.vv..X"), Opponent::Quick, 1);
    assert!(outcome.winner.is_some() && deeds.iter().any(|it| it.1 == Verb::Move(Gait::Jump)), "{deeds:?}");
}

#[test]
fn one_that_walks_on_water_crosses_it_as_firm_ground() {
    let walk = r#"special_qualities: [(name: "Walk", when: "always", effects: [(quality: "walks on water")])]"#;
    for scene in both("A~wwww..X") {
        let mut play = scene.with('A', walk).begin();
        let path = Gait::Walk.along(squares("B1 C1 D1 E1 F1"));
        assert_eq!(play.battle.rules().distance(play.fighter('A'), &path), Feet(25));
        play.act('A', path, []);
        play.next_turn('A', []);
        assert!(!play.fighter('A').is_afloat());
    }
}

const PASSWALL: &str = r#"shape: "line", feet: 10, rounds: 2, effects: [(zone: [], ground: ["open"])]"#;

#[test]
fn a_way_through_a_wall_puts_out_whoever_is_in_it_as_it_ends() {
    for scene in both("A##.X") {
        let mut play = scene.with('A', &trick(PASSWALL)).begin();
        play.act('A', FIRST.toward(at("B1")), []);
        play.walk('A', "B1", []);
        assert_saves(&mut play);
        (0..2).for_each(|_| play.next_turn('A', []));
        assert_eq!(play.square('A'), "A1");
        assert!(!play.may('A', Gait::Walk.along(squares("B1"))));
    }
}

#[test]
fn the_opponent_opens_a_wall_that_hides_its_enemy() {
    for scene in both("A##.X") {
        let (_, deeds) = fight_out(scene.with('A', &trick(PASSWALL)), Opponent::Quick, 1);
        assert_eq!(deeds[0], (CreatureId(0), FIRST));
    }
}

#[test]
fn a_refuge_in_stone_needs_a_wall() {
    let meld = trick(r#"shape: "self", while: ["by a wall"], effects: [(condition: "ethereal")]"#);
    let can = |drawing| fifth(drawing).with('A', &meld).begin().can('A', FIRST);
    assert!(can("#A.X") && !can("#.AX"));
}

#[test]
fn one_that_glides_through_earth_goes_on_under_a_wall() {
    let glide = r#"size: "large", burrow: 40, special_qualities: [(name: "Glide", when: "always", effects: [(quality: "earth glide")])]"#;
    let mut play = fifth("A.##...X ..##....").with('A', glide).begin();
    let course = play.flight('A', Gait::Burrow, "E1", -5).unwrap();
    play.act('A', course, []);
    assert_eq!(play.square('A'), "E1");
}

#[test]
fn the_opponent_slips_away_by_a_free_action_after_a_move_and_a_blow() {
    let scene = Scene::new("A..#. ....X").with('A', &jaunt().replace("move action", "free action"));
    let (_, deeds) = fight_out(scene.with('A', r#"weapons: ["club"]"#), Opponent::Quick, 1);
    assert_eq!(deeds.iter().take_while(|it| it.0 == CreatureId(0)).last().map(|it| it.1), Some(FIRST), "{deeds:?}");
}
