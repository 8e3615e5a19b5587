//! The faults that grid games are known for, each tried through the whole engine and in every orientation.

use super::*;
use crate::grid::Square;

/// A drawing in each of its eight rotations and mirrorings. A big creature has its letter on all of its squares.
fn orientations(drawing: &str) -> Vec<Scene> {
    let mut rows: Vec<Vec<char>> = drawing.split_whitespace().map(|row| row.chars().collect()).collect();
    let mut scenes = Vec::new();
    for turn in 0..8 {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
        }
        let text = rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ");
        let is_repeat = |place, letter: char| letter.is_ascii_uppercase() && text.find(letter) != Some(place);
        let anchors = text.char_indices().map(|(place, letter)| if is_repeat(place, letter) { '.' } else { letter });
        let sized = |scene: Scene, who| match text.matches(who).count() {
            4 => scene.with(who, r#"size: "large""#),
            9 => scene.with(who, r#"size: "huge""#),
            _ => scene,
        };
        scenes.push(('A'..='Z').fold(Scene::new(&String::from_iter(anchors)), sized));
    }
    scenes
}

/// What `judge` makes of a drawing, which must be the same whichever way up it is.
#[track_caller]
fn every_way<T: PartialEq + std::fmt::Debug>(drawing: &str, keys: &str, judge: impl Fn(Play) -> T) -> T {
    let mut results: Vec<T> =
        orientations(drawing).into_iter().map(|scene| judge(scene.with('A', keys).begin())).collect();
    assert!(results.iter().all(|result| *result == results[0]), "{drawing}: {results:?}");
    results.remove(0)
}

/// The bonus that position gives A against X, and whether X has cover. `None` if there is no attack.
#[track_caller]
fn angle(drawing: &str, keys: &str) -> Option<(i32, bool)> {
    every_way(drawing, keys, |mut play| {
        play.may('A', Verb::Attack(MAIN).at(play.id('X'))).then(|| {
            play.attack('A', 'X', [MISS]);
            let blow = play.blow();
            (blow.bonus - play.fighter('A').size().modifier(), blow.defense == play.stat('X', "Defense") + 4)
        })
    })
}

/// X with one move action left, at A1, and a guard whose reach the long diagonal crosses.
fn one_move(speed: i32) -> Play {
    let scene = Scene::field(7, 7).place('X', at("A1")).place('A', at("B4"));
    let mut play = on_guard(scene.with('X', &format!("speed: {speed}")), 'A');
    play.does('X', Verb::TotalDefense);
    play
}

fn route(play: &Play, waypoints: &str, to: &str) -> Option<Vec<Square>> {
    play.battle.rules().route(play.fighter('X'), Gait::Walk, &squares(waypoints), at(to)).ok()
}

#[test]
fn four_diagonals_cost_30_ft_wherever_the_waypoint_is() {
    for so_far in ["", "B2", "B2 C3", "B2 C3 D4"] {
        assert!(route(&one_move(30), so_far, "E5").is_some(), "{so_far}");
        assert_eq!(route(&one_move(25), so_far, "E5"), None, "{so_far}");
    }
}

#[test]
fn four_diagonals_cost_30_ft_whatever_prompt_comes_between() {
    for reaction in [vec![no('A')], vec![yes('A'), MISS], vec![yes('A'), attack(10), damage(1), concentration(20)]] {
        for (speed, one_move) in [(30, true), (25, false)] {
            let scene = Scene::field(7, 7).place('X', at("A1")).place('A', at("A3"));
            let mut play = on_guard(scene.with('X', &format!("speed: {speed}")), 'A');
            play.walk('X', "B2 C3 D4 E5", reaction.clone());
            assert_eq!((&*play.square('X'), play.can('X', Verb::Attack(MAIN))), ("E5", one_move));
        }
    }
}

#[test]
fn the_cheapest_path_depends_on_the_diagonals_so_far() {
    // Both starts cost 5 ft, and the next diagonal then costs 5 ft after one and 10 ft after the other.
    assert!(route(&one_move(10), "B1", "C2").is_some());
    assert_eq!(route(&one_move(10), "B2", "C1"), None);
    // In the open, the search must find exactly the squares that 5-10-5 allows.
    let mut play = Scene::field(12, 12).place('X', at("A1")).place('A', at("L12")).begin();
    play.does('X', Verb::TotalDefense);
    for square in play.battle.map().squares().skip(1) {
        let squares = square.x.max(square.y) + square.x.min(square.y) / 2;
        assert_eq!(route(&play, "", &square.to_string()).is_some(), squares <= 6, "{square}");
    }
}

#[test]
fn a_large_creature_passes_a_corridor_both_ways_or_neither() {
    for (drawing, passes) in [
        ("AA...... AA...... ######## X#######", true),
        ("AA..#### AA..#### ##...... ##...... X#######", true),
        ("AA.#.... AA...... ######## X#######", false),
        ("AA..#### AA..#### ###..... ###..... X#######", false),
    ] {
        let there_and_back = |mut play: Play| {
            let (rules, start) = (play.battle.rules(), play.fighter('A').footprint().at);
            let far = |to: &Square| (to.x - start.x).abs().max((to.y - start.y).abs()) == 6;
            let Some(end) = rules.paths(play.fighter('A'), Gait::Walk, &[]).reached().find(far) else { return false };
            for to in [end, start] {
                play.act('A', Gait::Walk.along(rules.route(play.fighter('A'), Gait::Walk, &[], to).unwrap()), []);
                play.next_turn('A', []);
            }
            true
        };
        assert_eq!(every_way(drawing, "", there_and_back), passes, "{drawing}");
    }
}

#[test]
fn reach_uses_the_whole_footprint_of_both_creatures() {
    for (drawing, reaches) in [
        ("XXX. XXX. XXX. ...A", true),
        ("XXX.. XXX.. XXX.A", false),
        ("AA.. AA.. .... ...X", true),
        ("AA... AA..X", false),
        ("AA... AA.XX ...XX", true),
    ] {
        assert_eq!(angle(drawing, "").is_some(), reaches, "{drawing}");
    }
}

#[test]
fn flanking_uses_the_whole_footprint_of_all_three() {
    for (drawing, bonus) in [
        ("AXX. .XXB", 2),
        ("AXX .XX ..B", 0),
        ("A... .XX. .XX. ...B", 2),
        ("AA.. AAXB", 2),
        ("..BB AXBB", 2),
        (".BB .BB AX.", 0),
    ] {
        assert_eq!(angle(drawing, ""), Some((bonus, false)), "{drawing}");
    }
}

#[test]
fn cover_uses_the_whole_footprint_of_both_creatures() {
    // A big creature shoots from, and is shot in, whichever of its squares is clearest.
    assert_eq!(angle("A.Y..X ......", BOW), Some((0, true)));
    assert_eq!(angle("AAY..X AA.... ......", BOW), Some((0, false)));
    assert_eq!(angle("A#XX ..XX", r#"reach: 10"#).map(|(bonus, _)| bonus), Some(0));
    assert_eq!(angle("A#XX .#XX", BOW), None);
}

#[test]
fn leaving_any_threatened_square_provokes_even_within_reach() {
    for drawing in ["..... ..... ..AX. ..... .....", "..... .AA.. .AAX. ..... ....."] {
        let provoking_steps = |mut play: Play| {
            play.does('A', Verb::Guard);
            play.next_turn('X', []);
            let (start, here) = (play.battle.snapshot(), play.fighter('X').footprint());
            let steps = here.around(1).filter(|&to| to != here.at).map(|to| Gait::Walk.along([to]));
            let legal: Vec<_> = steps.filter(|step| play.fighter('X').legal(step).is_ok()).collect();
            for step in &legal {
                play.battle.restore(&start);
                assert_eq!(play.battle.rules().provokes(play.fighter('X'), step), [(play.id('A'), here.at)]);
                play.act('X', step.clone(), [yes('A'), MISS]);
            }
            legal.len()
        };
        assert!(every_way(drawing, "", provoking_steps) >= 6);
    }
}

#[test]
fn ranged_attacks_get_no_flanking_bonus() {
    for weapon in ["shortbow", "javelin"] {
        let keys = format!(r#"weapons: [{weapon:?}], feats: ["Precise Shot"]"#);
        for drawing in ["AXB", "A.XB", "A.. .X. ..B"] {
            assert_eq!(angle(drawing, &keys), Some((0, false)), "{weapon}: {drawing}");
        }
    }
}

#[test]
fn a_wall_behind_the_target_gives_no_cover() {
    for drawing in ["...# A.X# ...#", "A..# ...# ..X# ####", "...XX# A..XX# .....#"] {
        assert_eq!(angle(drawing, BOW), Some((0, false)), "{drawing}");
    }
    assert_eq!(angle("..# AX# ..#", ""), Some((0, false)));
}

#[test]
fn a_full_attack_may_change_targets_and_adjust_between_attacks() {
    let mut play = Scene::new("XA.Z Y...").with('A', "base_attack: 11").begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [MISS]);
    play.aim('A', Verb::NextAttack, 'Y', [MISS]);
    assert!(!play.may('A', Verb::NextAttack.at(play.id('Z'))));
    play.act('A', Gait::Adjust.along(squares("C1")), []);
    play.aim('A', Verb::NextAttack, 'Z', [MISS]);
    assert!(play.blow().bonus == 1 && !play.can('A', Verb::NextAttack));
}

#[test]
fn a_charge_needs_a_straight_clear_line_to_the_nearest_square_that_reaches() {
    for (drawing, keys, run) in [
        ("A...X", "", Some(3)),
        ("A.... ..... ..... ....X", "", Some(3)),
        ("A...X", r#"weapons: ["glaive"]"#, Some(2)),
        ("##### A...X #####", "", Some(3)),
        ("AA......X AA.......", "", Some(5)),
        ("A...XX ....XX", "", Some(3)),
        ("A.#.X", "", None),
        ("A.,.X", "", None),
        ("A.v.X", "", None),
        ("A.B.X", "", None),
        ("A.Y.X", "", None),
        ("A..BX", "", None),
        ("AA......X AA.#.....", "", None),
        // Other squares beside the target are open, but they are not the nearest.
        ("A.... ..... ..... ...,. ....X", "", None),
    ] {
        let squares_run = |mut play: Play| {
            play.may('A', Verb::Charge(MAIN).at(play.id('X'))).then(|| {
                play.aim('A', Verb::Charge(MAIN), 'X', [MISS]);
                play.happenings().filter(|what| matches!(what, Happening::Steps { .. })).count()
            })
        };
        assert_eq!(every_way(drawing, keys, squares_run), run, "{drawing}");
    }
}
