//! Gaps, cliffs, and the ways of moving that take training.

use super::*;

const TARGET: Listed = ("orc", "monsters", "I1", "");

fn fighter(more: &str) -> String {
    format!("{SWORD_ONLY}, {more}")
}

fn verbs_include(battle: &mut Battle, rounds: usize, gait: Gait) -> bool {
    unopposed(battle, rounds).contains(&Verb::Move(gait))
}

#[test]
fn it_squeezes_through_the_only_gap() {
    let map = ["...##....", "...##....", "........."];
    let mut battle = staged(&map, "", &[("ogre", "heroes", "A1", r#"weapons: ["greatclub"]"#), TARGET]);
    let verbs = unopposed(&mut battle, 4);
    assert!(verbs.contains(&Verb::Move(Gait::Squeeze)) && has_attacked(&verbs), "{verbs:?}");
}

#[test]
fn it_squeezes_through_although_it_holds_a_missile() {
    let map = ["...##....", "...##....", "...##....", "...##....", "...#.....", ".....#..."];
    let ogre = ("ogre", "heroes", "A1", r#"weapons: ["javelin", "greatclub"]"#);
    let mut battle = staged(&map, "", &[ogre, ("orc", "monsters", "F1", "")]);
    assert!(verbs_include(&mut battle, 2, Gait::Squeeze));
}

#[test]
fn it_leaves_a_good_shot_for_a_gap_only_when_its_shots_keep_failing() {
    let map = ["...##....", "...##....", "........."];
    let ogre = ("ogre", "heroes", "B2", r#"weapons: ["javelin", "greatclub"]"#);
    let mut battle = staged(&map, "", &[ogre, ("orc", "monsters", "I3", "")]);
    assert!(!verbs_include(&mut battle, 3, Gait::Squeeze));
    assert!(verbs_include(&mut battle, 4, Gait::Squeeze));
}

#[test]
fn it_takes_no_gap_that_begins_with_a_climb() {
    let map = [".........", "...#.....", "...#.....", "...#.....", "........."];
    let heights = r#"heights: ["000100000", "000000000", "000000000", "000000000", "000000000"]"#;
    let mut battle = staged(&map, heights, &[("ogre", "heroes", "A1", r#"weapons: ["greatclub"]"#), TARGET]);
    assert!(has_attacked(&unopposed(&mut battle, 5)));
}

#[test]
fn an_archer_closes_the_range_when_its_shots_keep_failing() {
    let archer = ("orc", "heroes", "A1", r#"weapons: ["light-crossbow"]"#);
    let mut battle = staged(&FIELD, "", &[archer, ("orc", "monsters", "Z1", "")]);
    assert!(!verbs_include(&mut battle, 3, Gait::Walk));
    assert!(verbs_include(&mut battle, 4, Gait::Walk));
    assert!(square(&battle).x > 3);
}

#[test]
fn it_climbs_up_and_jumps_down_to_its_enemy() {
    for (heights, skills, gait) in [("000044444", "climb: 20", Gait::Climb), ("222200000", "jump: 20", Gait::Jump)] {
        let me = fighter(&format!("skills: ({skills})"));
        let mut battle =
            staged(&["........."], &format!("heights: [{heights:?}]"), &[("orc", "heroes", "A1", &me), TARGET]);
        let verbs = unopposed(&mut battle, 4);
        assert!(verbs.contains(&Verb::Move(gait)) && has_attacked(&verbs), "{verbs:?}");
    }
}

#[test]
fn it_springs_in_and_out_of_reach() {
    let me = fighter(r#"feats: ["Spring Attack"]"#);
    let mut battle = staged(&FIELD, "", &[("orc", "heroes", "F1", &me), TARGET]);
    assert_eq!(verbs(&mut battle), [Verb::Own(rules::SPRING_ATTACK, MAIN.0), Verb::Move(Gait::Onward)]);
    assert!(!battle.rules().threatens(battle.fighter(FIRST), battle.fighter(ME).footprint()));
}

#[test]
fn it_pounces() {
    let me = fighter("base_attack: 6, pounce: true");
    let mut battle = staged(&FIELD, "", &[("orc", "heroes", "F1", &me), TARGET]);
    assert_eq!(verbs(&mut battle), [Verb::Charge(MAIN), Verb::NextAttack]);
}

#[test]
fn it_tumbles_inside_a_long_reach() {
    let (me, pike) = (fighter("skills: (tumble: 15)"), r#"weapons: ["longspear"], feats: ["Combat Reflexes"]"#);
    let mut battle = staged(&FIELD, "", &[("orc", "heroes", "F1", &me), ("orc", "monsters", "I1", pike)]);
    assert_eq!(verbs(&mut battle), [Verb::Move(Gait::Evade), Verb::Attack(MAIN)]);
}
