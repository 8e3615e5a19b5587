//! Each rule of the road by its id. Expected values come from the rules.

use crate::battle::{CreatureId, Lens, Life, SetPool};
use crate::campaign::expedition::{Order, Policy};
use crate::rules::fifth::prelude::{dying, effects, slots};
use crate::rules::travel::tests::Outing;
use crate::rules::travel::{Party, StoredMember};

fn outing(party: &str) -> Outing {
    Outing::new(&format!(r#"rules: "fifth", party: [{party}]"#), "")
}

fn dice_spent(outing: &Outing) -> u8 {
    outing.0.party().members[0].own::<crate::rules::fifth::travel::State>().hit_dice
}

#[test]
fn short_rest_allows_hit_dice_until_they_run_out_or_the_party_walks_on() {
    let mut party = outing(r#"(kind: "fighter-5", hit_points: 200, hit_points_left: 1)"#);
    assert!(party.deed("Spend a Hit Die", 0, 0).is_none());
    assert_eq!(Some(Policy::Steady.order(&party.0)), party.deed("Take a short rest", 0, 0).map(Order::Do));
    party.does("Take a short rest", 0, 0);
    party.does("Spend a Hit Die", 0, 0);
    // 1d10 + 2.
    assert!((4..=13).contains(&party.pools(0)[0]) && party.0.party().now.hour() == 7);
    party.march(1);
    assert!(party.deed("Spend a Hit Die", 0, 0).is_none());
    party.camp(1, 0);
    (0..4).for_each(|_| party.does("Spend a Hit Die", 0, 0));
    assert!(party.deed("Spend a Hit Die", 0, 0).is_none());
}

#[test]
fn short_rest_gives_back_second_wind_but_no_slot_and_no_potion() {
    let mut party = outing(r#"(kind: "fighter-5", hit_points: 200, hit_points_left: 1), (kind: "cleric-5")"#);
    party.does("Second wind", 0, 0);
    party.does("Potion of healing", 0, 0);
    party.does("Cure wounds", 1, 0);
    party.march(1);
    assert!(party.deed("Second wind", 0, 0).is_none());
    party.camp(1, 0);
    assert!(party.deed("Second wind", 0, 0).is_some() && party.deed("Potion of healing", 0, 0).is_none());
    assert_eq!(slots::slots_left(party.who(1))[..3], [3, 3, 2]);
    party.camp(1, 6);
    assert_eq!(slots::slots_left(party.who(1))[..3], [4, 3, 2]);
}

#[test]
fn long_rest_takes_eight_hours_with_six_asleep_and_a_walk_spoils_it() {
    for (awake, asleep, hit_points) in [(2, 6, 44), (3, 5, 10), (0, 7, 10)] {
        let mut party = outing(r#"(kind: "fighter-5", hit_points_left: 10)"#);
        assert_eq!(party.risks(&party.night(awake, asleep, false)).contains("No long rest"), hit_points == 10);
        party.camp(awake, asleep);
        party.march(1);
        party.camp(0, 1);
        assert_eq!(party.pools(0)[0], hit_points);
    }
}

#[test]
fn long_rest_gives_back_half_of_the_hit_dice_and_none_in_armor() {
    for (armored, spent) in [(false, 3), (true, 5)] {
        let mut party = outing(r#"(kind: "fighter-5", hit_points: 200, hit_points_left: 1)"#);
        party.camp(1, 0);
        (0..5).for_each(|_| party.does("Spend a Hit Die", 0, 0));
        party.0.obey(&party.night(0, 8, armored)).unwrap();
        assert_eq!(dice_spent(&party), spent);
    }
}

#[test]
fn fifth_recovery_is_1_and_the_modifier_once_a_day_and_raises_the_maximum_first() {
    // Constitution 14. Vitality 8 takes 3 a level off 44 hit points, and vitality 11 takes 2.
    let mut party = outing(r#"(kind: "fighter-5", vitality: 5, hit_points_left: 2)"#);
    assert!(party.risks(&party.night(0, 8, false)).contains("Fighter: +27 hit points, +3 vitality."));
    for (hours, pools) in [(8, [29, 8]), (23, [29, 8]), (1, [34, 11])] {
        party.camp(0, hours);
        assert_eq!(party.pools(0), pools);
    }
    assert!(party.log().contains("finishes a long rest"));
}

#[test]
fn fifth_recovery_is_at_least_1_for_the_frail() {
    let mut party = outing(r#"(kind: "wizard-5", abilities: (con: 6), vitality: 2)"#);
    party.camp(0, 8);
    assert_eq!(party.pools(0)[1], 3);
}

#[test]
fn fifth_march_costs_vitality_for_each_failed_save_past_the_eighth_hour() {
    // Constitution 10 fails DC 11 and DC 12 on 10 and 11 faces: 1.05 a march, with a deviation of 0.7.
    let lost = (0..60).map(|seed| {
        let mut party = Outing::seeded(r#"rules: "fifth", party: [(kind: "rogue-5", abilities: (con: 10))]"#, "", seed);
        party.march(8);
        assert_eq!(party.pools(0)[1], 10);
        party.march(2);
        10 - party.pools(0)[1]
    });
    assert!((43..=83).contains(&lost.sum::<i32>()));
}

#[test]
fn fifth_aftermath_gives_1_hit_point_within_four_hours_and_only_then_does_a_long_rest_begin() {
    let mut party = outing(r#"(kind: "rogue-5", hit_points_left: 0, vitality: 0), (kind: "fighter-5")"#);
    assert_eq!(party.who(0).life(), Life::Unconscious);
    party.camp(0, 4);
    assert_eq!((party.who(0).life(), party.pools(0)), (Life::Active, [1, 0]));
    party.camp(0, 4);
    assert_eq!(party.pools(0), [1, 0]);
    party.camp(0, 4);
    assert_eq!(party.pools(0)[1], 3);
}

#[test]
fn fifth_aftermath_leaves_nobody_dying() {
    let expedition = outing(r#"(kind: "rogue-5"), (kind: "cleric-5")"#).0.expedition().clone();
    let mut party = crate::rules::gather(expedition.clone(), &StoredMember::of(&expedition)).unwrap();
    party.apply(|_: Lens, flow| [1, 0].map(|pool| flow.then(SetPool { who: CreatureId(0), pool, now: 0 })));
    let is_dying = |party: &Party| dying::is_dying(party.fighter(CreatureId(0)));
    assert!(is_dying(&party));
    party.travel().after_fight(&mut party);
    assert!(!is_dying(&party));
}

#[test]
fn ambush_finds_a_fifth_sleeper_helpless_and_out_of_armor() {
    let leg = r#"camp_chance: 100, encounters: [(kind: "kobold", most: 1)]"#;
    let mut party = Outing::new(r#"rules: "fifth", party: [(kind: "fighter-5")]"#, leg);
    party.camp(0, 8);
    let battle = party.0.fight().unwrap().battle;
    let sleeper = battle.fighter(CreatureId(0));
    assert_eq!((effects::can_act(sleeper), sleeper.creature().fifth().armor_class), (false, 11));
    party.fight();
    assert_eq!((party.0.end(), party.0.fights()), (None, 1));
}
