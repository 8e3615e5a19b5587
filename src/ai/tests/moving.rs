//! Getting to the enemy.

use super::*;

#[test]
fn goes_round_a_wall_even_when_that_leads_away() {
    let map = ["...........", ".#########.", ".#.......#.", ".#.......#.", ".#.......#.", "..........."];
    let mut battle = staged(&map, "", &[("orc", "a", "F3", SWORD_ONLY), ("orc", "b", "F1", "")]);
    // Three rounds of walking, and time to wait in the passage for an enemy that never comes.
    assert!(has_attacked(&unopposed(&mut battle, 6)));
}

#[test]
fn takes_the_stairs_up_a_cliff() {
    let heights = r#"heights: ["22222", "00001", "00000"]"#;
    let mut battle =
        staged(&[".....", "....s", "....."], heights, &[("orc", "a", "A3", SWORD_ONLY), ("orc", "b", "A1", "")]);
    assert!(has_attacked(&unopposed(&mut battle, 3)));
}

#[test]
fn opens_both_kinds_of_door() {
    let map = ["..#.....", "..+.....", "..#....."];
    let thin = r#"walls: ["F1-F2 east"], doors: ["F3 east"]"#;
    let mut battle = staged(&map, thin, &[("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "H1", "")]);
    let verbs = unopposed(&mut battle, 5);
    assert_eq!(verbs.iter().filter(|&&verb| verb == Verb::UseDoor).count(), 2, "{verbs:?}");
    assert!(has_attacked(&verbs));
}

#[test]
fn opens_a_door_that_an_enemy_stands_just_behind() {
    let mut battle =
        staged(&["...."], r#"doors: ["C1 east"]"#, &[("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "D1", "")]);
    let verbs = unopposed(&mut battle, 3);
    assert!(verbs.contains(&Verb::UseDoor) && has_attacked(&verbs), "{verbs:?}");
}

#[test]
fn crosses_a_long_map_at_double_speed() {
    let row = ".".repeat(200);
    let mut battle = staged(&[&row], "", &[("orc", "a", "A1", SWORD_ONLY), ("orc", "b", "GR1", "")]);
    unopposed(&mut battle, 3);
    assert_eq!(square(&battle).x, 3 * 12);
}

#[test]
fn charges_what_a_walk_would_not_reach() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "A3", SWORD_ONLY), ("orc", "b", "K3", "")]);
    assert_eq!(turn(&mut battle)[0], Verb::Charge(MAIN).at(FIRST));
}

#[test]
fn stands_up_and_then_attacks() {
    let mut battle = staged(&FIELD, "", &[("orc", "a", "C3", ""), ("orc", "b", "D3", "")]);
    battle.interrupt(|mut fight: Lens<Posture>, _| *fight.edit(ME) = Posture::Prone);
    assert_eq!(verbs(&mut battle), [Verb::StandUp, Verb::Attack(MAIN)]);
}

#[test]
fn walks_round_a_guarded_square() {
    // The fighter has Combat Reflexes, and stands on the straight line to a rogue who is nearly down.
    let creatures = [("orc", "a", "A3", SWORD_ONLY), ("fighter-4", "b", "C3", ""), ("rogue-4", "b", "F3", "")];
    let mut battle = staged(&FIELD, "", &creatures);
    battle.set_pool(SECOND, 0, 0);
    battle.set_pool(SECOND, 1, 1);
    assert_eq!(turn(&mut battle)[1], Verb::Attack(MAIN).at(SECOND));
    assert!(!battle.take_events().any(|event| matches!(event.what, Happening::Reacts { .. })));
}

#[test]
fn the_shipped_levels_are_fought_to_a_finish() {
    for level in shipped_levels() {
        let encounter = Arc::new(Encounter::open(level, Library::shipped()).unwrap());
        for seed in 0..3 {
            let mut battle = play_out(&encounter, seed, |_, _| {});
            assert!(battle.advance().unwrap_err().winner.is_some(), "{level} is drawn with seed {seed}");
        }
    }
}

#[test]
fn a_way_round_a_corner_has_a_step_in_it() {
    // Drawing in to B2 and spreading out from there would cut the corner of the wall without moving.
    let map = ["..#.", "....", "...."];
    let battle = staged(&map, "", &[("ogre", "a", "A1", ""), ("kobold", "b", "D3", "")]);
    let way = battle.fighter(ME).way_to(crate::grid::Feet(999), |there| there.side == 2 && there.at.x == 1).unwrap();
    assert!(way.legs.iter().any(|leg| leg.1 == Gait::Walk), "{:?}", way.legs);
}
