//! Gaps, cliffs, and the ways of moving that take training.

use super::*;

const TARGET: Listed = ("orc", "monsters", "I1", "");

fn fighter(more: &str) -> String {
    format!("{SWORD_ONLY}, {more}")
}

#[test]
fn it_squeezes_through_the_only_gap() {
    let map = ["...##....", "...##....", "........."];
    let mut battle = staged(&map, "", &[("ogre", "heroes", "A1", r#"weapons: ["greatclub"]"#), TARGET]);
    let verbs = unopposed(&mut battle, 4);
    assert!(verbs.contains(&Verb::Move(Gait::Squeeze)) && has_attacked(&verbs), "{verbs:?}");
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
    assert_eq!(verbs(&mut battle), [Verb::SpringAttack(MAIN), Verb::Move(Gait::Spring)]);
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
    assert_eq!(verbs(&mut battle), [Verb::Move(Gait::Tumble), Verb::Attack(MAIN)]);
}
