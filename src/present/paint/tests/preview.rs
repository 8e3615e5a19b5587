//! What the previews show of set-ups whose odds are known.

use std::sync::Arc;

use crate::analysis::odds::{Odds, Oddsmaker};
use crate::analysis::simulate::Rates;
use crate::battle::{Battle, CreatureId, Maneuver, Verb, WeaponId};
use crate::content::{Encounter, Library};
use crate::grid::Feet;
use crate::present::paint::palette::PERIL;
use crate::present::paint::preview::words::{percent, percent_to, rates};
use crate::present::paint::preview::*;
use crate::present::paint::{Ending, Mark};

const LEDGE: &str = include_str!("../../../../tests/levels/ledge.ron");
const FIRST: CreatureId = CreatureId(0);
const SECOND: CreatureId = CreatureId(1);

fn staged(level: &str) -> Battle {
    let mut battle = crate::rules::start(Arc::new(Encounter::read("test.ron", level, Library::shipped()).unwrap()));
    battle.skip_to_turn(FIRST);
    battle
}

fn blow(battle: &Battle) -> Odds {
    Oddsmaker::default().action(battle, &Verb::Attack(WeaponId::MAIN).at(SECOND)).unwrap()
}

fn tiles(marks: Vec<Mark>) -> Vec<String> {
    let tile = |mark| match mark {
        Mark::Tile { footprint, colour, label } => {
            Some(format!("{} {label}{}", footprint.at, if colour.with_alpha(255) == PERIL { " red" } else { "" }))
        }
        _ => None,
    };
    marks.into_iter().filter_map(tile).collect()
}

#[test]
fn a_blow_toward_a_ledge_shows_its_tiles_figures_and_drop() {
    let battle = staged(LEDGE);
    let odds = blow(&battle);
    assert_eq!(tiles(marks(&battle, &odds)), ["F3 23%", "G3 19%", "H3 13% red"]);
    let figures: Vec<_> = figures(&odds).iter().map(|figure| format!("{} {}", figure.label, figure.value)).collect();
    assert_eq!(figures, ["Hit 95%", "Critical 35%", "Pushed 55%", "Falls 13%"]);
    let view = side_view(&battle, &odds).unwrap();
    assert_eq!((view.ground.len(), view.ending), (3, Ending::Drop { depth: Feet(60), dice: "6d6".to_owned() }));
}

/// One orc about to bull rush or shove another, along a map of one row.
fn rush(rules: &str, row: &str) -> Vec<Mark> {
    let battle = staged(&format!(
        r#"(format: 1, name: "Lane", rules: "{rules}", map: ["{row}"], creatures: [
        (kind: "orc", side: "a", at: "A1"), (kind: "orc", side: "b", at: "B1")])"#
    ));
    marks(&battle, &Oddsmaker::default().action(&battle, &Verb::Maneuver(Maneuver::BullRush).at(SECOND)).unwrap())
}

#[test]
fn a_bull_rush_shows_where_its_target_lands_and_the_path_of_each() {
    let tips = |marks: &[Mark]| {
        let tip = |mark: &Mark| if let Mark::Arrow { points, .. } = mark { points.last().copied() } else { None };
        marks.iter().filter_map(tip).map(|tip| tip.square().to_string()).collect::<Vec<_>>()
    };
    // Of the 400 pairs of dice, 80 win by under 5 (with half of the ties), 65 by 5 to 9, 40 by 10 to 14 and 15 by more.
    let marks = rush("d20", "........");
    assert_eq!(tips(&marks), ["E1", "F1"]);
    assert_eq!(tiles(marks), ["C1 20%", "D1 16%", "E1 10%", "F1 4%"]);
    // Athletics +3 against +3, and a tie moves nobody: 190 of 400.
    let marks = rush("fifth", "........");
    assert_eq!(tips(&marks), ["C1"]);
    assert!(matches!(&tiles(marks)[..], [only] if ["C1 47%", "C1 48%"].contains(&&**only)));
}

#[test]
fn a_push_that_has_nowhere_to_go_says_so_on_the_board() {
    let labels = |row| {
        let text = |mark| if let Mark::Label { text, .. } = mark { Some(text) } else { None };
        rush("d20", row).into_iter().filter_map(text).collect::<Vec<_>>()
    };
    assert_eq!(labels("..#"), ["50%", "Stays"]);
    assert_eq!(labels(".."), ["Stays"]);
}

#[test]
fn a_wall_shows_the_range_of_its_damage() {
    // Ten wounds push an orc 5 or 10 ft, all of it left over against a wall at its back.
    let battle = staged(&LEDGE.replace("..vv", "####"));
    let view = side_view(&battle, &Oddsmaker::default().wounds(&battle, FIRST, SECOND, 10)).unwrap();
    assert_eq!((view.ground.len(), view.ending), (1, Ending::Wall { dice: "0–1d6".to_owned() }));
}

#[test]
fn the_squares_to_attack_from_are_red_only_where_the_target_may_fall() {
    let mut battle = staged(LEDGE);
    let vantages = Oddsmaker::default().vantages(&battle, FIRST, WeaponId::MAIN, SECOND);
    // Out of the way, so that its own square gets a tile like any other.
    battle.put(FIRST, "F3".parse().unwrap()).unwrap();
    let tiles = tiles(vantage_marks(&battle, FIRST, &vantages));
    assert!(tiles.contains(&"B2 13% red".to_owned()), "{tiles:?}");
    assert!(tiles.iter().any(|tile| tile.starts_with("F2") && !tile.ends_with("red")), "{tiles:?}");
}

#[test]
fn a_reach_weapon_has_a_blind_ring_and_a_creature_gives_cover() {
    let level = LEDGE.replace(r#""hill-giant""#, r#""orc", weapons: ["longspear"]"#).replace("B2", "D3");
    let reach = ReachMap::of(staged(&level).fighter(FIRST));
    assert_eq!(reach.blind.len(), 8);
    assert!(reach.blind.iter().all(|square| !reach.threatened.contains(square)));
    assert!(reach.covered.contains(&"F3".parse().unwrap()) && !reach.covered.contains(&"B3".parse().unwrap()));
}

#[test]
fn a_rate_comes_with_its_losses_draws_stalls_and_deaths() {
    let tomb = Rates { wins: 296, losses: 16, draws: 88, stalls: 80, deaths: 1 };
    assert_eq!(rates(tomb), ["74% won", "4% lost", "22% drawn (20% stalled)", "a character dies in <1%"]);
}

#[test]
fn near_certainty_is_not_certainty() {
    let chances = [0.0, 1e-30, 0.004, 0.131, 0.996, 1.0_f64.next_down(), 1.0];
    assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "13%", ">99%", ">99%", "100%"]);
    assert_eq!([0.0004, 0.004, 0.9996].map(|chance| percent_to(chance, 1)), ["<0.1%", "0.4%", ">99.9%"]);
}
