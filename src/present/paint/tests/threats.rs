//! Threats in words.

use crate::analysis::threats::{Risk, Threat};
use crate::battle::{CreatureId, Verb, WeaponId};
use crate::present::paint::preview::threats::{odds, summary};

fn threat(enemy: u16, loss: f64, falls: f64) -> Threat {
    let (enemy, verb, dice) = (CreatureId(enemy), Verb::Attack(WeaponId::MAIN), "1d8+2".parse().ok());
    Threat { enemy, verb, dice, chance: 0.35, condition: None, loss, falls, unexplored: 0.0 }
}

#[test]
fn an_attack_is_its_chance_and_what_it_does() {
    assert_eq!(odds(&threat(1, 2.0, 0.1)), "35% · 1d8+2");
    assert_eq!(odds(&Threat { dice: None, ..threat(1, 2.0, 0.1) }), "10% · a fall");
    assert_eq!(odds(&Threat { dice: None, condition: Some("asleep"), ..threat(1, 0.0, 0.0) }), "35% · asleep");
}

#[test]
fn a_squares_risk_adds_each_enemys_worst_and_never_calls_it_safe_too_soon() {
    let mut risk = Risk::default();
    assert_eq!([true, false].map(|it| summary(&risk, it)), ["Here you know of no danger", "Working out the risk…"]);
    risk.set(CreatureId(1), vec![threat(1, 0.3, 0.0)]);
    assert_eq!(summary(&risk, false), "Here you risk at least 0.3 a round");
    risk.set(CreatureId(1), vec![threat(1, 6.0, 0.0), threat(1, 1.0, 0.5)]);
    risk.set(CreatureId(2), vec![threat(2, 3.2, 0.6)]);
    assert_eq!(summary(&risk, true), "Here you risk 9 a round, and an 80% fall");
}
