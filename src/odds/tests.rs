//! Odds that can be worked out by hand from the rules.

use std::sync::Arc;

use super::*;
use crate::battle::WeaponId;
use crate::content::{Encounter, Library};
use crate::grid::{Feet, Square};

const LEDGE: &str = include_str!("../../tests/levels/ledge.ron");
const GIANT: CreatureId = CreatureId(0);
const ORC: CreatureId = CreatureId(1);

fn staged(level: &str) -> Battle {
    let mut battle = crate::rules::start(Arc::new(Encounter::read("test.ron", level, Library::shipped()).unwrap()));
    battle.stage(GIANT);
    battle
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[track_caller]
fn near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-6, "{found} is not {wanted}");
}

fn club() -> Action {
    Verb::Attack(WeaponId::MAIN).at(ORC)
}

#[test]
fn a_giant_clubs_an_orc_toward_a_ledge() {
    let odds = Oddsmaker::default().action(&staged(LEDGE), &club()).unwrap();
    near(odds.hit, 0.95);
    near(odds.critical, 0.35);
    let fate = odds.subject_fate();
    let wanted = [("E3", 0.452734), ("F3", 0.230078), ("G3", 0.185664), ("H3", 0.131523)];
    assert_eq!(fate.lands.len(), wanted.len());
    for (&(at, chance), (name, wanted)) in fate.lands.iter().zip(wanted) {
        assert_eq!(at, square(name));
        near(chance, wanted);
    }
    let [(fall, chance)] = fate.impacts[..] else { panic!("{:?}", fate.impacts) };
    assert_eq!((fall.cause, fall.dice), (Cause::Fall { depth: Feet(60), chasm: true }, "6d6".parse().ok()));
    near(chance, 0.131523);
    assert_eq!((odds.attacks, odds.unexplored, odds.fates.len()), (1.0, 0.0, 1));
}
