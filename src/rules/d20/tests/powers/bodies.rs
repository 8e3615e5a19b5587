//! Reach, ammunition and spare weapons; holds, gullets, trampling, swarms and heads.

use super::*;
use crate::ai::decide;
use crate::analysis::odds::Oddsmaker;
use crate::dice::Generator;

const SECOND: WeaponId = WeaponId(1);
const KNIFE: &str = r#"weapons: [(kind: "stick"), (kind: "dagger", damage: "1d20")]"#;
/// Large, with a bite that grabs, a gullet of defense 12 that 15 points open, and 1d6 acid inside.
const WORM: &str = r#"size: "large", published: true, hit_points: 200, abilities: (con: 50),
    weapons: [(kind: "bite", damage: "1d8", grabs: true)],
    special_attacks: [(name: "Gulp", when: "grapples", only: ["held"],
        effects: [(swallow: true, cut_out: 15, defense: 12, inside: [(damage: "1d6", type: "acid")])])]"#;
const ELEPHANT: &str = r#"size: "large", special_attacks: [(name: "Trample", whole_turn: true, shape: "trample",
    only: ["smaller"], save: "reflex", half: true, dc: 15, effects: [(damage: "1d10", type: "bludgeoning")])]"#;
const CUBE: &str = r#"size: "large", speed: 15, special_attacks: [(name: "Engulf", shape: "trample", save: "reflex", dc: 13,
    effects: [(swallow: true, escape: 12, room: 4, inside: [(damage: "1d6", type: "acid")])])]"#;
const STIRGE: &str = r#"weapons: [(kind: "bite", damage: "1d4", specials: [(name: "Attach", effects: [(hold: "attach")])])],
    special_attacks: [(name: "Drain", when: "turn starts", shape: "held", effects: [(damage: "1d4", type: "acid")])]"#;
const SWARM: &str = r#"size: "tiny", subtypes: ["swarm"], weapons: [(kind: "bite", spare: true)],
    special_attacks: [(name: "Bites", when: "turn ends", shape: "burst", feet: 5, only: ["at most 0 feet", "not swarm"],
        effects: [(damage: "1d6", type: "piercing")])]"#;
/// Three heads of 10 points each.
const HYDRA: &str = r#"heads: 3, hit_points: 30, weapons: [(kind: "bite", damage: "1d10", count: 3)]"#;
const SWORD: &str = r#"weapons: [(kind: "longsword", damage: "1d20")]"#;
const FLAMING: &str = r#"weapons: [(kind: "longsword", damage: "1d20", energy: (damage: "1d6", type: "fire"))]"#;

/// X has hold of A, and it is X's next turn.
fn in_the_jaws(victim: &str) -> Play {
    let mut play = Scene::new("AX... ..... B....").with('A', victim).with('X', WORM).begin();
    play.attack('X', 'A', [attack(15), damage(1), yes('X'), lead(10)]);
    assert!(!play.is('A', "Swallowed by X · cut 0 of 15"), "it has to begin its turn with the hold");
    play.next_turn('X', []);
    play
}

fn swallowed(victim: &str) -> Play {
    let mut play = in_the_jaws(victim);
    play.aim('X', by(Maneuver::Crush), 'A', [lead(10), damage(2)]);
    play
}

/// The opponent plays `who`'s turn with every die at its highest but for critical hits, and gives its verbs.
fn played(play: &mut Play, who: char) -> Vec<Verb> {
    play.can(who, Verb::EndTurn);
    let (mut verbs, id) = (Vec::new(), play.id(who));
    while let Ok(question) = play.battle.advance() {
        let answer = match &question {
            Question::Turn(now) if *now != id => break,
            Question::Roll(roll) => Answer::Rolled(
                roll.dice.showing(roll.dice.most() * 9 / 10).or(roll.dice.showing(roll.dice.most())).unwrap(),
            ),
            _ => decide(&play.battle, &question),
        };
        verbs.extend(if let Answer::Act(action) = &answer { Some(action.verb) } else { None });
        play.battle.answer(answer).unwrap();
    }
    verbs
}

#[test]
fn a_weapon_attacks_and_guards_as_far_as_its_own_reach() {
    let arms = r#"weapons: [(kind: "bite"), (kind: "tentacle", reach: 20)]"#;
    let mut play = on_guard(Scene::new("A...X.").with('A', arms), 'A');
    play.walk('X', "F1", [yes('A'), MISS]);
    play.walk('X', "E1", []);
    let x = play.id('X');
    assert!(play.may('A', Verb::Attack(SECOND).at(x)) && !play.may('A', Verb::Attack(MAIN).at(x)));
}

#[test]
fn ammunition_runs_out_hit_or_miss() {
    let mut play = Scene::new("A...X").with('A', r#"weapons: [(kind: "shortbow", ammunition: 2)]"#).begin();
    play.attack('A', 'X', [MISS]);
    assert!(play.is('A', "Shortbow · 1 left"));
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(1)]);
    play.next_turn('A', []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn a_spare_rake_is_never_offered_but_joins_a_pounce() {
    let cat = r#"pounce: true, weapons: [(kind: "bite"), (kind: "claw", spare: true)],
        special_attacks: [(name: "Rake", when: "grapples", effects: [(attack: "claw", count: 2)])]"#;
    let mut play = Scene::new("A...X").with('A', cat).begin();
    assert!(!play.can('A', Verb::Attack(SECOND)) && !play.can('A', Verb::FullAttack(MAIN)));
    play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
    (0..2).for_each(|_| play.aim('A', Verb::NextAttack, 'X', [MISS]));
    assert!(!play.can('A', Verb::NextAttack));
}

#[test]
fn a_rake_waits_a_turn_and_takes_no_penalty_in_the_grapple() {
    let cat = r#"size: "large", weapons: [(kind: "bite", grabs: true), (kind: "claw", spare: true)],
        special_attacks: [(name: "Rake", when: "grapples", effects: [(attack: "claw", count: 2)])]"#;
    let mut play = Scene::new("XA. ...").with('A', cat).begin();
    play.attack('A', 'X', [attack(15), damage(1), yes('A'), lead(10)]);
    play.next_turn('A', []);
    play.aim('A', by(Maneuver::Crush), 'X', [lead(10), damage(1), MISS, MISS]);
    assert_eq!(play.blow().bonus, -1, "its size alone");
}

#[test]
fn a_hold_needs_no_check_and_what_it_brings_ends_with_it() {
    let glue = r#"weapons: [(kind: "slam", specials: [(name: "Glue",
        effects: [(hold: "grapple", escape: 16), (condition: "sickened", until: ["released"])])])]"#;
    let mut play = Scene::new("AX").with('A', glue).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    assert!(play.is('X', "Grappling A") && play.is('X', "Sickened"));
    play.act('X', by(Maneuver::Escape).unaimed(), [strength(17)]);
    assert!(play.is('X', "Grappling A"), "17 - 2 is short of 16");
    play.next_turn('X', []);
    play.act('X', by(Maneuver::Escape).unaimed(), [strength(18)]);
    assert!(!play.is('X', "Grappling A") && !play.is('X', "Sickened"));
}

#[test]
fn what_attaches_rides_and_feeds_until_it_is_pinned() {
    let mut play = Scene::new("AX...").with('A', STIRGE).with('A', "abilities: (dex: 18)").begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
    assert!(play.is('A', "Attached to X") && play.is('X', "Has A attached") && !play.can('A', Verb::Move(Gait::Walk)));
    play.walk('X', "C1 D1", []);
    assert_eq!(play.square('A'), "D1");
    play.attack('X', 'A', [MISS]);
    assert_eq!(play.blow().defense, 10, "no Dexterity bonus");
    play.next_turn('A', [damage(3)]);
    assert_eq!(play.pools('X'), [36, 10]);

    play.aim('X', by(Maneuver::Grapple), 'A', [lead(10), damage(1)]);
    play.next_turn('X', [damage(1)]);
    play.aim('X', by(Maneuver::Pin), 'A', [lead(10)]);
    assert!(!play.is('A', "Attached to X") && play.square('A') != "D1");
}

#[test]
fn the_swallowed_are_carried_digested_and_out_of_reach() {
    let mut play = swallowed("");
    assert!(play.is('A', "Swallowed by X · cut 0 of 15") && play.is('X', "Has A inside it"));
    assert!(!play.is('X', "Grappling A"), "the swallower is not grappling");
    play.walk('X', "C1 D1", []);
    assert_eq!(play.square('A'), "D1");
    let [a, b, x] = ['A', 'B', 'X'].map(|it| play.id(it));
    assert!(!play.can('A', Verb::Move(Gait::Walk)) && !play.may('A', Verb::Attack(MAIN).at(x)), "a stick is not light");
    play.walk('B', "B2 C1", []);
    assert!(!play.may('B', Verb::Attack(MAIN).at(a)) && play.may('B', Verb::Attack(MAIN).at(x)));
    play.next_turn('X', [damage(6)]);
    assert_eq!(play.pools('A'), [31, 10]);
    assert!(!play.may('X', Verb::Attack(MAIN).at(a)) && play.may('X', Verb::Attack(MAIN).at(b)));
}

#[test]
fn a_light_blade_cuts_a_way_out() {
    let mut play = swallowed(KNIFE);
    play.does('A', Verb::Wield(SECOND));
    play.aim('A', Verb::Attack(SECOND), 'X', [attack(16), damage(9)]);
    assert_eq!((play.blow().bonus, play.blow().defense), (-4, 12));
    assert!(play.is('A', "Swallowed by X · cut 9 of 15"));
    play.next_turn('A', [damage(1)]);
    play.aim('A', Verb::Attack(SECOND), 'X', [attack(16), damage(6)]);
    assert!(
        play.fighter('A').berth().is_none() && !play.fighter('A').footprint().overlaps(play.fighter('X').footprint())
    );
    assert_eq!(play.pools('X')[0], 185);
}

#[test]
fn a_grapple_check_gets_only_as_far_as_the_mouth() {
    let mut play = swallowed("");
    play.act('A', by(Maneuver::Escape).unaimed(), [lead(10)]);
    assert!(play.fighter('A').berth().is_none() && play.is('A', "Grappling X"));
}

#[test]
fn there_is_no_knockback_inside_and_a_dead_swallower_lets_go() {
    let mut play = swallowed("");
    play.wound('X', 'A', 5, []);
    play.set_pools('X', [0, -10]);
    play.turn();
    assert!(play.fighter('A').berth().is_none());
}

#[test]
fn the_fight_goes_on_while_the_swallowed_are_conscious() {
    let mut play = swallowed("");
    play.set_pools('B', [0, -10]);
    play.next_turn('A', []);
    assert_eq!(play.turn(), Some('A'));
    play.set_pools('A', [0, -1]);
    play.battle.answer(Answer::Act(Verb::EndTurn.unaimed())).ok();
    assert_eq!(play.turn(), None);
}

#[test]
fn the_odds_of_a_swallow_agree_with_sampling() {
    let mut play = in_the_jaws("");
    let (victim, answer) = (play.id('A'), Answer::Act(by(Maneuver::Crush).at(play.id('A'))));
    let odds = Oddsmaker::default().action(&play.battle, &by(Maneuver::Crush).at(victim)).unwrap();
    let exact: f64 = odds.subject_fate().conditions.iter().filter(|it| it.0 == "swallowed").map(|it| it.1).sum();
    // It is 4 ahead for its size and wins ties, so it loses only the 120 of 400 pairs in which its die is 5 behind.
    assert!((exact - 0.7).abs() < 1e-9, "{exact}");
    let (start, mut dice) = (play.battle.snapshot(), Generator::new(7));
    let gulps = (0..1000).filter(|_| {
        play.battle.restore(&start);
        play.battle.answer(answer.clone()).unwrap();
        while let Some(Question::Roll(roll)) = play.battle.resolve() {
            play.battle.answer(Answer::Rolled(dice.roll(roll.dice))).unwrap();
        }
        play.fighter('A').berth().is_some()
    });
    assert!((gulps.count() as f64 / 1000.0 - exact).abs() < 0.05);
}

#[test]
fn a_trample_runs_over_a_row_and_stops_beyond_it() {
    let mut play = Scene::new("A..XY.... .........").with('A', ELEPHANT).begin();
    play.act('A', SPELL.toward(at("E1")), [reflex(14), damage(8), reflex(15), damage(8)]);
    assert_eq!((play.pools('X')[0], play.pools('Y')[0], play.square('A')), (32, 36, "F1".into()));
}

#[test]
fn a_guard_that_strikes_at_a_trampler_has_no_save() {
    let scene = Scene::new("A..X..... .........").with('A', ELEPHANT);
    let mut play = on_guard(scene.clone(), 'X');
    play.act('A', SPELL.toward(at("D1")), [yes('X'), MISS, damage(8)]);
    assert_eq!((play.blow().bonus, play.pools('X')[0]), (-4, 32));
    let mut play = on_guard(scene, 'X');
    play.act('A', SPELL.toward(at("D1")), [no('X'), reflex(20), damage(8)]);
    assert_eq!(play.pools('X')[0], 36);
}

#[test]
fn one_that_is_too_big_to_trample_is_in_the_way() {
    let mut play = Scene::new("A..X..Y.. .........").with('A', ELEPHANT).with('X', r#"size: "large""#).begin();
    assert!(!play.may('A', SPELL.toward(at("G1"))));
}

#[test]
fn the_engulfed_break_out_with_a_check() {
    let mut play = Scene::new("A.X.. .....").with('A', CUBE).begin();
    play.act('A', SPELL.toward(at("C1")), [reflex(12)]);
    assert!(play.is('X', "Swallowed by A"));
    play.act('X', by(Maneuver::Escape).unaimed(), [strength(12)]);
    assert!(play.fighter('X').berth().is_none());
}

#[test]
fn a_whirlwind_lets_go_when_its_rounds_are_over() {
    let wind = r#"size: "large", special_attacks: [(name: "Whirlwind", shape: "trample", rounds: 2,
        effects: [(swallow: true, inside: [(damage: "1d4", type: "acid")])])]"#;
    let mut play = Scene::new("A.X... ......").with('A', wind).begin();
    play.act('A', SPELL.toward(at("C1")), []);
    play.attack('X', 'A', [MISS]);
    assert!(play.is('X', "Caught up by A") && play.blow().bonus == 0);
    play.next_turn('A', [damage(2)]);
    play.next_turn('A', []);
    assert!(play.fighter('X').berth().is_none());
}

#[test]
fn a_swarm_shares_a_space_and_neither_attacks_nor_threatens() {
    let mut play = Scene::new("A.X..").with('A', SWARM).begin();
    assert!(play.battle.rules().verbs(play.fighter('A')).iter().all(|verb| verb.weapon().is_none()));
    play.walk('A', "B1 C1", []);
    play.next_turn('X', [damage(4)]);
    assert_eq!(play.pools('X')[0], 36);
    assert!(play.fighter('A').threatened_squares().is_empty());
    let mut play = Scene::new("AX.").with('X', SWARM).begin();
    play.walk('A', "B1 C1", []);
}

#[test]
fn a_swarm_spreads_over_the_four_squares_with_most_enemies() {
    let mut play = Scene::new("..Z.. A.XY. ...W. .....").with('A', SWARM).begin();
    play.walk('A', "B2 C2", []);
    play.next_turn('W', [damage(3)]);
    assert_eq!(['W', 'X', 'Y', 'Z'].map(|it| play.pools(it)[0]).iter().filter(|&&left| left == 37).count(), 3);
    play.next_turn('A', []);
    assert_eq!(play.fighter('A').footprint().side, 1);
}

#[test]
fn a_winged_swarm_flies_to_its_prey() {
    let mut play =
        Scene::new("A......X").with('A', SWARM).with('A', r#"speed: 5, fly: 40, maneuverability: "good""#).begin();
    played(&mut play, 'A');
    assert!(play.pools('X')[0] < 40);
}

#[test]
fn a_hydra_bites_with_every_head_after_a_move() {
    let mut play = Scene::new("A.X").with('A', HYDRA).begin();
    play.walk('A', "B1", []);
    play.attack('A', 'X', [MISS]);
    (0..2).for_each(|_| play.aim('A', Verb::NextAttack, 'X', [MISS]));
    assert!(!play.can('A', Verb::NextAttack));
}

#[test]
fn two_heads_grow_from_a_stump_that_is_not_seared() {
    let mut play = Scene::new("AX").with('A', SWORD).with('X', HYDRA).begin();
    play.aim('A', by(Maneuver::Sunder), 'X', [lead(5), damage(6)]);
    play.next_turn('A', []);
    play.aim('A', by(Maneuver::Sunder), 'X', [lead(5), damage(4), roll("Regrowth", 1)]);
    assert_eq!((play.fighter('X').heads(), play.pools('X')[0]), (Some(2), 25));
    play.next_turn('X', []);
    assert_eq!(play.fighter('X').heads(), Some(2));
    play.next_turn('X', []);
    assert_eq!(play.fighter('X').heads(), Some(4));
}

#[test]
fn a_hydra_dies_with_its_last_stump_seared() {
    let mut play = Scene::new("AX").with('A', FLAMING).with('X', HYDRA).begin();
    for left in [2, 1, 0] {
        play.aim('A', by(Maneuver::Sunder), 'X', [lead(5), damage(10), roll("Regrowth", 1), roll("Energy damage", 5)]);
        assert_eq!(play.fighter('X').heads(), Some(left));
        play.next_turn('A', []);
    }
    assert_eq!(play.fighter('X').life(), Life::Dead);
}

#[test]
fn sunder_breaks_a_longsword_with_5_points_past_hardness_10() {
    let mut play = Scene::new("AX").with('A', SWORD).with('X', SWORD).begin();
    play.aim('A', by(Maneuver::Sunder), 'X', [lead(5), damage(14)]);
    assert!(play.can('X', Verb::Attack(MAIN)));
    play.aim('A', by(Maneuver::Sunder), 'X', [lead(5), damage(11)]);
    assert!(!play.can('X', Verb::Attack(MAIN)) && !play.can('X', Verb::Wield(MAIN)));
}

#[test]
fn the_opponent_swallows_what_it_holds_and_cuts_its_way_out() {
    let mut play =
        in_the_jaws(r#"base_attack: 5, weapons: ["longsword", (kind: "dagger", damage_bonus: 4, attack_bonus: 6)]"#);
    assert!(played(&mut play, 'X').contains(&by(Maneuver::Crush)) && play.fighter('A').berth().is_some());
    let verbs = played(&mut play, 'A');
    assert!(verbs.starts_with(&[Verb::Wield(SECOND), Verb::Attack(SECOND)]), "{verbs:?}");
}

#[test]
fn the_opponent_tramples_several_and_flows_over_its_prey() {
    let scene =
        Scene::new("A..XY.... ...Z.....").with('A', ELEPHANT).with('A', r#"weapons: [(kind: "slam", damage: "1d6")]"#);
    let mut play = scene.begin();
    assert!(played(&mut play, 'A').contains(&SPELL) && ['X', 'Y', 'Z'].iter().all(|&it| play.pools(it)[0] < 40));
    let mut play = Scene::new("A...X").with('A', SWARM).begin();
    played(&mut play, 'A');
    assert!(play.square('A') == "E1" && play.pools('X')[0] < 40);
}

#[test]
fn the_opponent_severs_only_with_fire_to_hand() {
    for (weapon, severs) in [(SWORD, false), (FLAMING, true)] {
        let mut play = Scene::new("AX").with('A', weapon).with('X', HYDRA).begin();
        assert_eq!(played(&mut play, 'A').contains(&by(Maneuver::Sunder)), severs);
    }
}
