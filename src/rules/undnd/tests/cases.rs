//! The nine worked cases.

use super::*;
use crate::content::undnd::{Member, encounter_size, party_strength};

#[test]
fn case_1_a_monster_s_wounds() {
    let wounds = |dice| creature(&format!("hit_dice: {dice:?}")).wounds();
    assert_eq!(["4+1", "3+2", "6+3"].map(wounds), [8, 8, 11]);
}

#[test]
fn case_2_the_number_needed() {
    let needs = |keys| {
        let mut play = scene("AX").with('A', keys).with('X', "hit_dice: 5").begin();
        play.attack('A', 'X', [WIDE]);
        play.blow().defense
    };
    assert_eq!([r#"class: "fighter", level: 3"#, r#"class: "mage", weapons: ["dagger"]"#].map(needs), [11, 15]);
}

#[test]
fn case_3_the_odd_die_of_armor_class_4() {
    // Only a 20 hits, for twice 5.
    let striker = r#"weapons: [(kind: "stick", damage: "5")]"#;
    let play = scene("AX").with('A', striker).with('X', "hit_dice: 46, armor_class: 4").begin();
    let odds = odds(&play, 'A', 'X');
    let losses = odds.subject_fate().losses.outer.iter().flat_map(|hits| &hits.amounts).filter(|(lost, _)| *lost > 0);
    let sixths: Vec<_> = losses.map(|(lost, chance)| (10 - lost, in_360ths(*chance) / 3)).collect();
    assert_eq!(sixths, [(5, 1), (4, 1), (3, 2), (2, 1), (1, 1)]);
}

#[test]
fn case_4_hits_absorb_half_of_their_number() {
    let mut play = scene("AX").with('X', "hit_points: 9").begin();
    play.attack('A', 'X', [attack(15), damage(8)]);
    assert_eq!(play.pools('X'), [4, 2]);
}

#[test]
fn case_5_a_sleeper_absorbs_a_tenth() {
    let mut play = scene("AX").with('X', "hit_points: 9").begin();
    afflict(&mut play, 'X', 'X', "Sleep", Status::Asleep);
    play.attack('A', 'X', [attack(15), damage(8)]);
    assert_eq!(play.pools('X'), [6, 0]);
    assert!(play.is('X', "Mortally wounded"));
}

#[test]
fn case_6_knockback() {
    let mut play = scene("AX........").with('X', "armor_class: 3").begin();
    play.attack('A', 'X', [attack(15), damage(14), protection(3)]);
    assert_eq!(play.square('X'), "H1");
}

#[test]
fn case_7_a_nonlethal_blow() {
    let mut play = scene("AX").with('X', r#"hit_dice: "1/2", hit_points: 10"#).begin();
    play.does('A', Verb::Choose { nonlethal: true });
    play.attack('A', 'X', [attack(15), damage(12)]);
    assert_eq!(play.pools('X'), [1, 1]);
}

#[test]
fn case_8_casting_points() {
    let points =
        |(class, score)| creature(&format!(r#"class: {class:?}, abilities: (int: {score}), weapons: ["club"]"#));
    assert_eq!([("mage", 13), ("mage", 14), ("cleric", 14)].map(|it| points(it).casting_points()), [3, 4, 0]);
}

#[test]
fn case_9_encounter_size() {
    let party = ["3".parse::<Member>().unwrap(); 4];
    assert_eq!((party_strength(&party), encounter_size(&party, 125, 5)), (720, 3));
}

#[test]
fn encounter_size_counts_the_strong_twice_and_the_weak_half_and_may_be_a_sighting() {
    let party = ["2+", "2-", "1"].map(|it| it.parse::<Member>().unwrap());
    assert_eq!(party_strength(&party), 160 + 40 + 20);
    assert_eq!([1, 3, 7, 8, 10].map(|d10| encounter_size(&party, 110, d10)), [0, 1, 1, 2, 4]);
    let seen = Vec::from_iter((1..=10).map(|d10| encounter_size(&party[..1], 10, d10)));
    assert_eq!(seen, [2, 4, 4, 8, 8, 8, 8, 16, 16, 32]);
    assert!(["0", "37", "x", "", "+"].iter().all(|it| it.parse::<Member>().is_err()));
}
