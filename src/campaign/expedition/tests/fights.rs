//! Fights that start from the party's state and hand it back.

use super::*;
use crate::battle::{Posture, SpellId};
use crate::platform::job::Cancel;

const AMBUSH: &str = r#"(name: "Road", miles: 900, terrain: "road", camp_chance: 100,
    encounters: [(kind: "kobold", xp_value: 1, most: 1)])"#;
const TOLL: &str = r#"(name: "Road", miles: 9, terrain: "road", stops: [
    (name: "Toll", at: 3, map: ["....", "...."], party: ["A1", "A2"], foes: [(kind: "orc", at: "B1")])])"#;
const CHAMPION: &str = "base_attack: 20, hit_points: 500, abilities: (str: 40, con: 90)";

#[test]
fn ambush_finds_sleepers_asleep_and_out_of_armor_and_the_watch_on_its_feet() {
    let mail = r#"armor: "chainmail""#;
    let mut trip = Trip::along(&[mail; 3], AMBUSH, "", 0);
    let mut camp = trip.night(8, 8);
    (camp.berths[1].sleeps_armored, camp.berths[2].is_awake[0]) = (true, true);
    assert!(trip.risks(&Order::Camp(camp.clone())).contains("100% chance of an encounter"));
    trip.order(Order::Camp(camp));
    let battle = trip.0.fight().unwrap().battle;
    let state =
        |one: crate::battle::Fighter| (one.rules().can_act(one), one.posture(), one.creature().d20().armor.is_some());
    let party: Vec<_> = battle.fighters().take(3).map(state).collect();
    assert_eq!(party, [(false, Posture::Prone, false), (false, Posture::Prone, true), (true, Posture::Standing, true)]);
    assert_eq!(trip.0.party().now.hour(), 7);
}

#[test]
fn ambush_costs_sleepers_one_round_with_a_watch_and_two_without() {
    for (has_watch, wakes_in) in [(true, 2), (false, 3)] {
        let mut trip = Trip::along(&["", ""], AMBUSH, "", 0);
        let mut camp = trip.night(8, 8);
        camp.berths[1].is_awake[0] = has_watch;
        trip.order(Order::Camp(camp));
        let (mut battle, mut dice) = (trip.0.fight().unwrap().battle, crate::dice::Generator::new(0));
        while battle.advance_rolling(&mut dice).unwrap().who() != A {
            battle.answer(crate::battle::Answer::Act(crate::battle::Verb::EndTurn.unaimed())).unwrap();
        }
        assert_eq!(battle.clock().round, wakes_in);
    }
}

#[test]
fn a_fight_starts_from_the_partys_pools_and_spells_and_hands_back_what_is_left() {
    let party = [CHAMPION, r#"vitality: 9, wounds: 7, spells: [(kind: "cure-minor-wounds", uses: 3)]"#];
    let mut trip = Trip::along(&party, TOLL, "", 0);
    trip.perform("Cure minor wounds", B);
    trip.walk(8);
    let Fight { mut battle, seed } = trip.0.fight().unwrap();
    let priest = battle.fighter(B);
    assert_eq!(
        (priest.pools().map(|it| it.unwrap().now).into(), priest.rules().uses_left(priest, SpellId(0))),
        ([13, 7], Some(2))
    );
    assert!(trip.0.obey(&Order::March { pace: Pace::Full, hours: 1 }).is_err());

    let Ok(_) = crate::analysis::simulate::fight(&mut battle, &mut Minds::new(Vec::new()), seed, |_| {
        Ok::<_, std::convert::Infallible>(())
    });
    battle.set_pool(A, 1, 33);
    battle.set_pool(B, 1, -10);
    trip.0.settle(&battle, Vec::new());
    let party = trip.0.party();
    assert_eq!((trip.pools(A)[1], party.members.len(), party.fallen[0].place), (33, 1, 1));
    assert!(!trip.0.is_fighting() && trip.0.end().is_none());
}

#[test]
fn uses_that_nobody_chose_last_until_a_night_gives_back_what_is_not_used_up() {
    let ward = |name, used_up| {
        format!(r#"(name: "{name}", when: "turn starts", uses: 1, used_up: {used_up}, effects: [(temporary: "1")])"#)
    };
    let champion = format!(
        "{CHAMPION}, feats: [\"Improved Initiative\"], items: [{}, {}]",
        ward("Ring", false),
        ward("Bead", true)
    );
    let mut trip = Trip::along(&[&champion, "abilities: (str: 1)"], TOLL, "", 0);
    let left = |trip: &Trip| {
        let who = trip.0.party().fighter(A);
        [255, 254].map(|part| who.rules().uses_left(who, SpellId(part)))
    };
    trip.walk(8);
    trip.fight_it_out();
    assert_eq!(left(&trip), [Some(0), Some(0)]);
    trip.camp(10, 10);
    assert_eq!(left(&trip), [Some(1), Some(0)]);
}

#[test]
fn a_lost_fight_ends_the_expedition() {
    let mut trip = Trip::along(&["", ""], &TOLL.replace(r#""orc""#, &format!(r#""orc", {CHAMPION}"#)), "", 0);
    trip.walk(1);
    trip.fight_it_out();
    assert_eq!((trip.0.end(), trip.0.survivors()), (Some(End::Defeated), 0));
}

#[test]
fn natural_healing_of_wounds_is_lost_to_a_fight_in_the_night() {
    let legs = AMBUSH.replace("100", "12");
    let party = [CHAMPION, "hit_points: 500, abilities: (con: 90), wounds: 50"];
    let broken_night = |trip: &mut Trip| {
        let start = trip.0.party().now;
        trip.camp(8, 8);
        let left = 8 - start.hours_until(trip.0.party().now) as u8;
        left > 0 && {
            trip.fight_it_out();
            let wounds = trip.pools(B)[1];
            trip.camp(left, left);
            assert_eq!(trip.pools(B)[1], wounds);
            !trip.0.is_fighting()
        }
    };
    first(|seed| Trip::along(&party, &legs, "", seed), broken_night);
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads() {
    let expedition = Arc::new(read(&text(&["", ""], TOLL, "")).unwrap());
    let batch = JourneyBatch { expedition, policy: Policy::Steady, opponents: Vec::new(), runs: 6, seed: 3 };
    let [one, three] = [1, 3].map(|threads| batch.run(Some(threads), &Cancel::default(), |_| {}));
    assert!(one == three && one.runs == 6 && one.fights == 6 && one.arrived() + one.count(End::Defeated) == 6);
}
