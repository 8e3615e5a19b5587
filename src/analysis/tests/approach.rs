//! The square to attack from, on maps where the rules leave one best.

use super::*;
use crate::analysis::odds::{Approach, Oddsmaker};
use crate::grid::Feet;

const HERO: CreatureId = CreatureId(0);
const FOE: CreatureId = CreatureId(1);

fn staged(rules: &str, rows: &[&str], creatures: &str) -> Battle {
    let level = format!(r#"(format: 1, name: "Test", rules: "{rules}", map: {rows:?}, creatures: [{creatures}])"#);
    let mut battle = rules::start(Arc::new(Encounter::read("test.ron", &level, Library::shipped()).unwrap()));
    battle.skip_to_turn(HERO);
    battle.advance().unwrap();
    battle
}

fn orcs(blue: &[&str], red: &[&str]) -> String {
    let orc = |side, at| format!(r#"(kind: "orc", side: "{side}", at: "{at}"),"#);
    let others = red.iter().map(|at| orc("red", at)).chain(blue[1..].iter().map(|at| orc("blue", at)));
    orc("blue", &blue[0]) + &others.collect::<String>()
}

fn best(battle: &Battle) -> Option<Approach> {
    Oddsmaker::default().approach(battle, &Verb::Attack(WeaponId::MAIN).at(FOE), &[], None)
}

fn end(approach: &Approach) -> String {
    let Aim::Path(path) = &approach.walk.aim else { panic!("{approach:?}") };
    path.last().unwrap().to_string()
}

/// Gives the creature a turn in which it guards, and then the hero its own.
fn guard(battle: &mut Battle, who: CreatureId) {
    battle.skip_to_turn(who);
    battle.answer(Answer::Act(Verb::Guard.unaimed())).unwrap();
    assert_eq!(battle.resolve(), None);
    while battle.advance() != Ok(Question::Turn(HERO)) {
        battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }
}

#[test]
fn in_every_ruleset_it_walks_up_a_corridor_and_not_from_too_far() {
    for rules in ["d20", "undnd", "fifth"] {
        let near = staged(rules, &["...................."], &orcs(&["A1"], &["D1"]));
        let approach = best(&near).unwrap();
        assert_eq!((end(&approach).as_str(), approach.provokes.len()), ("C1", 0), "{rules}");
        assert!(approach.arrival(&near).unwrap().fighter(HERO).legal(&approach.attack).is_ok(), "{rules}");
        assert_eq!(Approach::quarry(near.fighter(HERO)).map(|it| it.id), Some(FOE), "{rules}");

        let walled = staged(rules, &["..#................."], &orcs(&["A1"], &["T1"]));
        assert_eq!(best(&walled), None, "{rules}");
        assert!(Approach::quarry(walled.fighter(HERO)).is_none(), "{rules}");
    }
}

#[test]
fn a_move_that_would_take_the_action_too_is_no_approach() {
    // An orc in studded leather goes 30 ft in one move.
    assert_eq!(best(&staged("d20", &[".........."], &orcs(&["A1"], &["H1"]))).map(|it| end(&it)), Some("G1".into()));
    assert_eq!(best(&staged("d20", &[".........."], &orcs(&["A1"], &["I1"]))), None);
}

#[test]
fn one_square_is_a_step_and_spends_no_move() {
    let approach = best(&staged("d20", &["........"], &orcs(&["A1"], &["C1"]))).unwrap();
    assert_eq!(approach.walk, Gait::Adjust.along([at("B1")]));
}

const FIELD: [&str; 9] = [".........."; 9];

#[test]
fn it_goes_further_to_flank_unless_that_provokes() {
    // The ally is north of the foe, so the flank is to the south.
    let mut battle = staged("d20", &FIELD, &orcs(&["B3", "E4"], &["E5"]));
    assert_eq!(end(&best(&battle).unwrap()), "E6");

    // With the ally to the west, the flank can be reached only through squares that the foe guards.
    battle = staged("d20", &["......", "......", "......"], &orcs(&["A2", "C2"], &["D2"]));
    assert_eq!(end(&best(&battle).unwrap()), "E2");
    guard(&mut battle, FOE);
    let wary = best(&battle).unwrap();
    assert!(wary.provokes.is_empty() && ["C1", "C3"].contains(&end(&wary).as_str()), "{wary:?}");
}

#[test]
fn it_takes_a_blow_on_the_way_when_the_safe_way_is_too_long() {
    // Straight past the guard at D1 is 25 ft. Round by the fourth row is more than one move.
    let rows = ["........", "........", "..###...", "........"];
    let mut battle = staged("d20", &rows, &orcs(&["A2"], &["G2", "D1"]));
    guard(&mut battle, CreatureId(2));
    let approach = best(&battle).unwrap();
    assert_eq!(approach.provokes.iter().map(|it| it.0).collect::<Vec<_>>(), [CreatureId(2)]);
}

#[test]
fn it_puts_the_chasm_behind_its_target() {
    let rows = ["..........", "..........", "..........", "..........", "..........", "....v.....", ".........."];
    let creatures =
        r#"(kind: "orc", side: "blue", at: "A5", abilities: (str: 30)), (kind: "orc", side: "red", at: "E5")"#;
    assert_eq!(end(&best(&staged("d20", &rows, creatures)).unwrap()), "E4");
}

#[test]
fn a_histogram_parts_the_pools_and_adds_up() {
    // Whatever the blow, a hit has to get through 5 vitality before it wounds, unless it is critical.
    let battle = staged("d20", &["........"], &orcs(&["D1"], &["E1"]));
    let odds = Oddsmaker::default().action(&battle, &Verb::Attack(WeaponId::MAIN).at(FOE)).unwrap();
    let (fate, vitality) = (odds.subject_fate(), battle.fighter(FOE).pools().outer.unwrap().now);
    for room in [3, 30] {
        let bars = fate.histogram(room);
        assert!(bars.len() as i32 <= room + 1 && bars.windows(2).all(|pair| pair[0].most + 1 == pair[1].least));
        assert!((bars.iter().map(|bar| bar.chance()).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!((bars[0].chance() - (1.0 - fate.hurt)).abs() < 1e-9 && (bars[0].least, bars[0].most) == (0, 0));
        assert!(bars.iter().all(|bar| bar.least <= vitality || bar.chances.outer == 0.0));
    }

    // In fifth, an orc's greataxe is +5 for 1d12 + 3 against an ogre's 11: 14 faces hit, and one more doubles the die.
    let creatures = r#"(kind: "orc", side: "blue", at: "A1"), (kind: "ogre", side: "red", at: "B1")"#;
    let battle = staged("fifth", &["........", "........"], creatures);
    let odds = Oddsmaker::default().action(&battle, &Verb::Attack(WeaponId::MAIN).at(FOE)).unwrap();
    let bars = odds.subject_fate().histogram(30);
    for (amount, chance) in [(0, 0.25), (3, 0.0), (4, 0.7 / 12.0), (5, 0.7 / 12.0 + 0.05 / 144.0)] {
        assert!((bars[amount].chance() - chance).abs() < 1e-9, "{amount}: {:?}", bars[amount]);
    }
}

#[test]
fn in_every_ruleset_a_flier_crosses_a_chasm_to_attack_and_keeps_to_the_altitude_that_is_asked_for() {
    let cast = r#"(kind: "orc", side: "blue", at: "A1", fly: 60, armor: None), (kind: "orc", side: "red", at: "F1")"#;
    for rules in ["d20", "undnd", "fifth"] {
        let cast = if rules == "fifth" { cast.replace(", armor: None", "") } else { cast.to_owned() };
        let battle = staged(rules, &[".vvv....", ".vvv...."], &cast);
        assert_eq!(Approach::quarry(battle.fighter(HERO)).map(|it| it.id), Some(FOE), "{rules}");
        for altitude in [Feet(0), Feet(5)] {
            let attack = Verb::Attack(WeaponId::MAIN).at(FOE);
            let approach = Oddsmaker::default().approach(&battle, &attack, &[], Some(altitude)).unwrap();
            let there = approach.arrival(&battle).unwrap();
            let hero = there.fighter(HERO);
            assert!(hero.legal(&attack).is_ok() && !hero.would_stall(&attack), "{rules}");
            assert_eq!(hero.altitude(), altitude, "{rules}");
        }
    }
}
