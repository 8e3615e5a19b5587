//! Shoves and grapples.

use super::*;

const GRAPPLE: Verb = Verb::Maneuver(Maneuver::Grapple);

/// The one who resists rolls first.
fn contest(resists: i32, tries: i32) -> [Beat; 2] {
    [roll("Athletics", resists), roll("Athletics", tries)]
}

#[test]
fn fifth_checks_leave_a_tied_contest_as_it_was_and_resist_with_the_better_skill() {
    let mut play = scene("AX.").with('X', r#"skills: ["acrobatics"]"#).begin();
    let prospect =
        play.battle.rules().prospect(play.fighter('A'), play.fighter('A').footprint(), &SHOVE.at(play.id('X')));
    assert_eq!(prospect.unwrap().chance, 38, "153 of the 400 pairs of dice are 3 or more apart");
    play.aim('A', SHOVE, 'X', [roll("Acrobatics", 8), roll("Athletics", 10)]);
    assert_eq!(play.square('X'), "B1");
}

#[test]
fn fifth_shove_pushes_5_ft_or_knocks_prone_in_place_of_one_attack() {
    let mut play = scene("A.. .X. ...").with('A', "attacks: 2").begin();
    play.aim('A', Verb::Maneuver(Maneuver::Trip), 'X', contest(8, 9));
    play.aim('A', SHOVE, 'X', contest(8, 9));
    assert_eq!(
        (play.square('X').as_str(), play.is('X', "Prone"), play.can('A', Verb::Attack(MAIN))),
        ("C3", true, false)
    );
}

#[test]
fn fifth_shove_cannot_move_a_creature_two_sizes_larger() {
    let may = |size: &str| {
        let mut play = scene("AX.. .... ....").with('X', &format!("size: {size:?}")).begin();
        play.may('A', SHOVE.at(play.id('X')))
    };
    assert_eq!(["large", "huge"].map(may), [true, false]);
}

#[test]
fn fifth_collision_deals_no_damage() {
    let mut play = scene("AX#").begin();
    play.aim('A', SHOVE, 'X', contest(1, 20));
    assert!(play.happenings().any(|what| matches!(what, Happening::Collides { with: Obstacle::Wall, .. })));
    assert_eq!((play.pools('X')[0], play.is('X', "Prone")), (100, false));
}

#[test]
fn fifth_grapple_stops_its_target_until_it_escapes() {
    let mut play = scene("AX..").begin();
    play.aim('A', GRAPPLE, 'X', contest(8, 9));
    assert!(!play.can('X', Verb::Move(Gait::Walk)) && play.can('X', Verb::Attack(MAIN)));
    play.act('X', Verb::Maneuver(Maneuver::Escape).unaimed(), contest(8, 9));
    assert!(play.can('X', Verb::Move(Gait::Walk)) && !play.can('X', Verb::Attack(MAIN)));
}

#[test]
fn fifth_grapple_drags_at_half_speed_and_ends_with_a_push_out_of_reach() {
    let mut play = scene("....AX").begin();
    play.aim('A', GRAPPLE, 'X', contest(8, 9));
    play.walk('A', "D1 C1 B1", []);
    assert_eq!((play.square('X').as_str(), play.can('A', Verb::Move(Gait::Walk))), ("C1", false));
    play.aim('X', SHOVE, 'A', contest(8, 9));
    assert!(!play.is('X', "Grappled by A"));
}

#[test]
fn fifth_shove_has_the_odds_of_the_shove_alone_although_an_attack_is_left() {
    let play = scene("AX.").with('A', "attacks: 2").begin();
    let odds = crate::analysis::odds::Oddsmaker::default().action(&play.battle, &SHOVE.at(play.id('X'))).unwrap();
    assert_eq!((odds.attacks, (odds.subject_fate().pushed * 400.0).round()), (0.0, 190.0));
}

#[test]
fn fifth_push_over_an_edge_is_a_fall() {
    let mut play = scene("AXv").keys("chasm_depth: 30").begin();
    play.aim('A', SHOVE, 'X', contest(8, 9).into_iter().chain([roll("Falling damage", 11)]));
    let seen = (play.dice("Falling damage"), play.pools('X')[0], play.fighter('X').is_gone());
    assert_eq!(seen, ("3d6".into(), 89, true));
}
