//! `fog` and `groping`: what a side knows, what it is told, and what comes of acting on that.

use super::harness::*;
use crate::content::SideId;
use crate::dice::Generator;
use crate::grid::{Door, Terrain};
use crate::present::narrate::Log;

const HEROES: SideId = SideId(0);
const MONSTERS: SideId = SideId(1);
const DARKVISION: &str = "darkvision: 60";

/// A real start, since skipping to a turn lifts the fog. Turns are ended until one of `who` in round 2 or later.
fn at_turn_of(who: char, scene: Scene) -> Play {
    let (mut play, mut dice) = (scene.play(), Generator::new(1));
    while play.battle.advance_rolling(&mut dice) != Ok(Question::Turn(play.id(who))) || play.battle.clock().round < 2 {
        play.battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }
    play
}

fn awareness(play: &Play, side: SideId, who: char) -> Awareness {
    play.battle.knowledge(side).unwrap().of(play.id(who))
}

/// The log that the heroes are given of what `happens`.
fn told(play: &mut Play, happens: impl FnOnce(&mut Play)) -> String {
    let (mut witness, mut events) = (Witness::new(&play.battle, HEROES), Vec::new());
    let mut log = Log::after(&play.battle, &[]).told_by(&witness);
    happens(play);
    play.events.iter().for_each(|event| witness.tell(event, &mut events));
    events.iter().for_each(|event| log.push(&play.battle, event));
    log.text()
}

#[test]
fn a_fight_in_daylight_has_no_fog_until_someone_hides() {
    let mut play = at_turn_of('X', Scene::new("A.#.. ..#.X ..#.. ....."));
    assert!(!play.battle.has_fog());
    let rolls = ["Hide", "Move Silently", "Its enemies' Spot die"].map(|purpose| Beat::Roll(purpose, 10));
    play.act('X', HIDE.unaimed(), rolls);
    assert_eq!(awareness(&play, HEROES, 'X'), Awareness::Unknown);
    assert_eq!(play.battle.knowledge(HEROES).unwrap().last_seen(play.id('X')).unwrap().footprint.at, at("E2"));
}

#[test]
fn a_side_knows_what_any_of_it_sees_and_where_it_last_saw_the_rest() {
    // B's darkvision goes two squares.
    let scene = Scene::new("A...B.X....").keys(DARK).with('B', "darkvision: 10").with('X', DARKVISION);
    let mut play = at_turn_of('X', scene);
    assert_eq!(awareness(&play, HEROES, 'X'), Awareness::Seen);
    let log = told(&mut play, |play| play.walk('X', "H1 I1 J1 K1", []));
    assert_eq!(log.trim(), "X moves to H1.\nX is last noticed at H1.");
    assert_eq!(play.battle.knowledge(HEROES).unwrap().last_seen(play.id('X')).unwrap().footprint.at, at("H1"));
    let believed = play.battle.as_known_to(HEROES);
    assert!(believed.fighter(play.id('X')).is_gone() && believed.fighter(play.id('A')).enemies().next().is_none());

    play.next_turn('X', []);
    let log = told(&mut play, |play| play.walk('X', "J1 I1 H1 G1 F1", []));
    assert_eq!(log.trim(), "X comes into sight at G1, and moves to F1.");
}

#[test]
fn nobody_is_told_that_one_it_has_only_located_is_on_guard() {
    let scene = Scene::new("..AX").with('A', "blindsense: 30");
    let play = at_turn_of('A', scene.with('X', r#"invisible: true, feats: ["Combat Reflexes"]"#));
    let away = Gait::Walk.along([at("B1"), at("A1")]);
    let provoked = |battle: &Battle| battle.rules().provokes(battle.fighter(play.id('A')), &away).len();
    assert_eq!(awareness(&play, HEROES, 'X'), Awareness::Located);
    assert_eq!((provoked(&play.battle), provoked(&play.battle.as_known_to(HEROES))), (1, 0));
}

#[test]
fn a_believed_fight_goes_on_with_no_enemy_in_it() {
    let play = at_turn_of('A', Scene::new("A........X").keys(DARK));
    let mut believed = play.battle.as_known_to(HEROES);
    believed.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    assert_eq!((believed.advance(), believed.clock().round), (Ok(Question::Turn(play.id('A'))), 3));
}

#[test]
fn a_blow_from_the_dark_has_no_name_weapon_or_modifiers() {
    let scene = Scene::new("A.........X").keys(DARK).with('X', r#"kind: "gnoll", weapons: ["shortbow"]"#);
    let mut play = at_turn_of('X', scene);
    let log = told(&mut play, |play| play.attack('X', 'A', [attack(15), damage(4)]));
    assert!(log.starts_with("Something unseen hits A for 4."), "{log}");
    assert!(log.contains("Something unseen is located at K1."), "{log}");
    assert!(["X", "bow", "d20", "1d6"].iter().all(|secret| !log.contains(secret)), "{log}");
    assert_eq!(play.battle.as_known_to(HEROES).fighter(play.id('X')).name(), UNSEEN);
}

#[test]
fn picking_the_unperceived_is_refused_in_the_same_words_wherever_it_is() {
    let refusal = |drawing| {
        let mut play = at_turn_of('A', Scene::new(drawing).keys(DARK));
        play.battle.answer(Answer::Act(Verb::Attack(MAIN).at(play.id('X')))).unwrap_err()
    };
    assert_eq!(refusal("AX......"), refusal("A......X"));
}

#[test]
fn a_walk_ends_before_an_unseen_creature_which_is_then_located() {
    let mut play = at_turn_of('A', Scene::new("A..X...").keys(DARK));
    let log = told(&mut play, |play| play.walk('A', "B1 C1 D1 E1", []));
    assert_eq!((play.square('A'), awareness(&play, HEROES, 'X')), ("C1".into(), Awareness::Located));
    assert!(log.contains("A bumps into something."), "{log}");
    // One move action took it there, so it can still attack.
    assert_eq!(play.battle.answer(Answer::Act(Verb::Attack(MAIN).at(play.id('X')))), Ok(()));
}

#[test]
fn a_first_step_into_an_unseen_creature_costs_nothing() {
    let mut play = at_turn_of('A', Scene::new("AX...").keys(DARK));
    let budget = |play: &Play| play.battle.rules().budget(play.fighter('A'));
    let before = budget(&play);
    play.walk('A', "B1 C1", []);
    assert_eq!((play.square('A'), awareness(&play, HEROES, 'X')), ("A1".into(), Awareness::Located));
    assert_eq!((budget(&play).can_act, budget(&play).stride), (true, before.stride));
}

#[test]
fn the_first_side_takes_the_dark_for_floor_and_learns_better() {
    let mut play = at_turn_of('A', Scene::new("A..#..X").keys(DARK));
    let terrain = |play: &Play, side| play.battle.as_known_to(side).map().terrain(at("D1"));
    assert_eq!([terrain(&play, HEROES), terrain(&play, MONSTERS)], [Terrain::Floor, Terrain::Wall]);
    play.walk('A', "B1 C1 D1 E1", []);
    assert_eq!((play.square('A'), terrain(&play, HEROES)), ("C1".into(), Terrain::Wall));
}

#[test]
fn nobody_walks_into_a_chasm_that_it_has_not_seen() {
    let mut play = at_turn_of('A', Scene::new("A..v..X").keys(DARK));
    play.walk('A', "B1 C1 D1 E1", []);
    assert_eq!((play.square('A'), play.fighter('A').is_gone()), ("C1".into(), false));
}

#[test]
fn a_charge_through_an_unseen_creature_is_a_move_up_to_it() {
    let scene = Scene::new("A..Y..X").keys(SHADOWY).with('Y', "invisible: true");
    let mut play = at_turn_of('A', scene);
    play.aim('A', Verb::Charge(MAIN), 'X', []);
    assert_eq!((play.square('A'), awareness(&play, HEROES, 'Y')), ("C1".into(), Awareness::Located));
}

#[test]
fn a_burst_aimed_past_an_unseen_wall_goes_off_against_it() {
    let scene = Scene::new("A.......#.......X").keys(DARK).with('A', r#"kind: "wizard-8""#);
    let mut play = at_turn_of('A', scene);
    let (fireball, _) = play.fighter('A').powers().find(|it| it.1.spell.name.eq_ignore_ascii_case("fireball")).unwrap();
    play.act('A', Verb::Cast(fireball).toward(at("P1")), [damage(20)]);
    let aimed = play.happenings().find_map(|what| if let Happening::Acts { to, .. } = what { *to } else { None });
    // The top-left corner of the wall's square is on its near face.
    assert_eq!(aimed, Some(at("I1")));
}

#[test]
fn a_walk_that_finds_an_enemy_keeps_its_second_move_action() {
    // From D1 it sees X, 60 ft off. Its first move ends at G1.
    let mut play = at_turn_of('A', Scene::new("A..............X").keys(DARK).with('A', DARKVISION));
    play.walk('A', "B1 C1 D1 E1 F1 G1 H1 I1 J1 K1", []);
    assert_eq!((play.square('A'), play.can('A', Verb::Attack(MAIN))), ("G1".into(), true));
}

#[test]
fn a_walk_that_can_be_split_stops_where_it_finds_an_enemy() {
    let goblins = Scene::new("A..............X").under("fifth", "").keys(DARK);
    let mut play = at_turn_of('A', goblins.with('A', r#"kind: "goblin""#).with('X', r#"kind: "goblin""#));
    play.walk('A', "B1 C1 D1 E1 F1 G1", []);
    // Half of its speed is left, and a Dash.
    assert_eq!((play.square('A'), play.battle.rules().budget(play.fighter('A')).stride), ("D1".into(), Feet(15 + 30)));
}

#[test]
fn a_flight_ends_in_the_air_before_an_unseen_wall() {
    let scene = Scene::new("A...#....X").keys(DARK).with('A', r#"fly: 80, maneuverability: "perfect", altitude: 10"#);
    let mut play = at_turn_of('A', scene);
    let places = squares("B1 C1 D1 E1 F1").into_iter().map(|at| play.fighter('A').footprint().moved_to(at));
    let flight = Gait::Fly.through(Vec::from_iter(places));
    play.act('A', flight, []);
    assert_eq!((play.square('A'), play.fighter('A').altitude()), ("D1".into(), Feet(10)));
}

#[test]
fn a_door_and_a_lamp_are_as_they_were_last_seen() {
    let scene = Scene::new("A#..... .#..X+. .#.....").keys(SHADOWY).keys(r#"lights: [(at: "D2")]"#);
    let mut play = at_turn_of('X', scene);
    let door = Door::In(at("F2"));
    play.act('X', Action { verb: Verb::UseDoor, aim: Aim::Door(door) }, []);
    play.does('X', Verb::Own(stealth::DOUSE_LAMP, 0));
    let known = |side| {
        let believed = play.battle.as_known_to(side);
        (believed.map().is_open(door), believed.illumination().sources[0].is_lit)
    };
    assert_eq!([known(HEROES), known(MONSTERS)], [(Some(false), true), (Some(true), false)]);
}

#[test]
fn a_miss_on_an_unperceived_creature_reads_as_a_blow_at_nothing() {
    let strike = |drawing, script: &[Beat]| {
        let mut play = at_turn_of('A', Scene::new(drawing).keys(DARK));
        let blow = Verb::Own(stealth::ATTACK_SQUARE, 0).toward(at("B1"));
        told(&mut play, |play| play.act('A', blow, script.iter().copied()))
    };
    assert_eq!(strike("AX....", &[MISS]), strike("A....X", &[]));
}

/// An action of its own, at will.
fn ability(keys: &str) -> String {
    format!(r#"{DARKVISION}, special_attacks: [(name: "Trick", {keys})]"#)
}

#[test]
fn a_teleporter_is_last_noticed_where_it_left_unless_it_is_seen_to_arrive() {
    let teleport = |to| {
        let scene = Scene::new("A.X..#.....").keys(DARK).with('A', DARKVISION);
        let mut play = at_turn_of('X', scene.with('X', &ability(r#"shape: "self", effects: [(teleport: 600)]"#)));
        let log = told(&mut play, |play| play.act('X', Verb::Cast(SpellId(0)).toward(at(to)), []));
        (log, play.battle.knowledge(HEROES).unwrap().last_seen(play.id('X')).map(|it| it.footprint.at))
    };
    assert_eq!(teleport("H1"), teleport("K1"));
    assert_eq!(teleport("K1").1, Some(at("C1")));
    assert!(teleport("E1").0.contains("vanishes, and appears at E1"));
}

#[test]
fn a_zone_that_has_ended_out_of_sight_is_believed_in_until_they_look_again() {
    let web = r#"shape: "cube", feet: 5, range: 30, effects: [(zone: [], ground: ["web"])]"#;
    let scene = Scene::new("......A....X").keys(DARK).with('A', "darkvision: 10").with('X', &ability(web));
    let mut play = at_turn_of('X', scene);
    play.act('X', Verb::Cast(SpellId(0)).toward(at("I1")), []);
    play.walk('A', "F1 E1 D1", []);
    let maker = play.id('X');
    let end =
        |fight: Lens<Position>, flow: &mut Flow| super::super::places::zones::end(fight.fighter(maker), flow, |_| true);
    assert_eq!(told(&mut play, |play| play.cause(end, [])).trim(), "");
    let believed = |play: &Play| [HEROES, MONSTERS].map(|side| play.battle.as_known_to(side).areas().len());
    assert_eq!((play.battle.areas().len(), believed(&play)), (0, [1, 0]));
    let log = told(&mut play, |play| play.walk('A', "E1 F1 G1", []));
    assert!(log.contains("A finds the trick gone.") && believed(&play) == [0, 0], "{log}");
}
