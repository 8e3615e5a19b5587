//! Odds that can be worked out on paper from the rules.

use super::*;
use crate::analysis::odds::{Assumed, Cause, Oddsmaker};
use crate::dice::{Dice, Generator};
use crate::platform::job::Job;

const LEDGE: &str = include_str!("../../../tests/levels/ledge.ron");
const ORC: CreatureId = CreatureId(1);

fn staged(level: &str) -> Battle {
    let mut battle = rules::start(Arc::new(Encounter::read("test.ron", level, Library::shipped()).unwrap()));
    battle.skip_to_turn(GIANT);
    battle
}

#[track_caller]
fn near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-6, "{found} is not {wanted}");
}

fn club() -> Action {
    Verb::Attack(WeaponId::MAIN).at(ORC)
}

#[test]
fn a_giant_clubs_an_orc_toward_a_ledge() {
    let odds = Oddsmaker::default().action(&staged(LEDGE), &club()).unwrap();
    near(odds.hit, 0.95);
    near(odds.critical, 0.35);
    let fate = odds.subject_fate();
    let wanted = [("E3", 0.452734), ("F3", 0.230078), ("G3", 0.185664), ("H3", 0.131523)];
    assert_eq!(fate.lands.len(), wanted.len());
    for (&(found, chance), (name, wanted)) in fate.lands.iter().zip(wanted) {
        assert_eq!(found, at(name));
        near(chance, wanted);
    }
    let [(fall, chance)] = fate.impacts[..] else { panic!("{:?}", fate.impacts) };
    assert_eq!((fall.cause, fall.dice), (Cause::Fall { depth: Feet(60), chasm: true }, "6d6".parse().ok()));
    near(chance, 0.131523);
    assert_eq!((odds.attacks, odds.unexplored, odds.fates.len()), (1.0, 0.0, 1));
}

#[test]
fn long_fall_leaves_the_odds_of_a_push_complete() {
    for (depth, dice) in [(600, "20d6".parse().ok()), (10_000, None)] {
        let level = LEDGE.replace("chasm_depth: 60", &format!("chasm_depth: {depth}"));
        let odds = Oddsmaker::default().action(&staged(&level), &club()).unwrap();
        let [(fall, chance)] = odds.subject_fate().impacts[..] else { panic!("one fall") };
        assert_eq!((fall.cause, fall.dice), (Cause::Fall { depth: Feet(depth), chasm: true }, dice));
        near(chance, 0.131523);
        near(odds.unexplored, 0.0);
    }
}

#[test]
fn a_wound_of_ten_pushes_the_orc_as_its_strength_check_says() {
    // Strength +3 against DC 15: 1 and 2 fail by 10 or more, 3 to 7 by 5 or more, and 8 to 11 only knock it down.
    let odds = Oddsmaker::default().wounds(&staged(LEDGE), GIANT, ORC, 10);
    let fate = odds.subject_fate();
    assert_eq!(fate.lands.iter().map(|(at, _)| at.to_string()).collect::<Vec<_>>(), ["E3", "F3", "G3"]);
    for ((_, chance), twentieths) in fate.lands.iter().zip([13.0, 5.0, 2.0]) {
        near(*chance, twentieths / 20.0);
    }
    near(fate.prone, 11.0 / 20.0);
    near(fate.mean_push, (5.0 * 5.0 + 2.0 * 10.0) / 20.0);
    assert_eq!((fate.hurt, fate.dead, odds.attacks), (1.0, 0.0, 0.0));
    assert_eq!(fate.losses.inner.as_ref().unwrap().amounts, [(10, 1.0)]);
    assert!(matches!(odds.assumed[..], [Assumed { prompt: Prompt { who: ORC, .. }, accepted: false, .. }]));
}

#[test]
fn a_wall_takes_what_is_left_of_the_push() {
    let odds = Oddsmaker::default().wounds(&staged(&LEDGE.replace("..vv", "####")), GIANT, ORC, 10);
    let found =
        odds.subject_fate().impacts.iter().map(|(impact, chance)| (impact.cause, impact.dice, (chance * 20.0).round()));
    let wall = |feet| Cause::Collision { with: Obstacle::Wall, left: Feet(feet) };
    assert_eq!(found.collect::<Vec<_>>(), [(wall(5), None, 5.0), (wall(10), "1d6".parse().ok(), 2.0)]);
    assert_eq!(odds.subject_fate().lands, [(at("E3"), 1.0)]);
}

#[test]
fn the_curve_reaches_the_ledge_once_the_check_can_fail_by_fifteen() {
    // The lowest check is 4, so it takes DC 19, which is 14 wounds.
    let curve = Oddsmaker::default().curve(&staged(LEDGE), GIANT, ORC, [0, 13, 14, 15]);
    assert_eq!(curve.iter().map(|point| (point.falls * 20.0).round()).collect::<Vec<_>>(), [0.0, 0.0, 1.0, 2.0]);
    assert_eq!(curve[0].mean_push, 0.0);
}

#[test]
fn both_answers_to_balance_are_worked_out() {
    let mut battle = staged(&LEDGE.replace(r#"name: "Grak""#, "skills: (balance: 10)"));
    battle.inflict(GIANT, ORC, 10);
    battle.answer(Answer::Rolled(Dice::D20.showing(1).unwrap())).unwrap();
    let [declined, tried] = Oddsmaker::default().answers(&battle).unwrap();
    assert_eq!((declined.subject_fate().prone, &declined.subject_fate().lands[..]), (1.0, &[(at("G3"), 1.0)][..]));
    // Staying on its feet costs one more step, which is the one over the edge: 10 ranks, less 1 for armor, against DC 20.
    near(tried.subject_fate().falls, 0.5);
    assert!(Oddsmaker::default().action(&battle, &club()).is_err());
}

#[test]
fn only_squares_west_of_the_orc_send_it_over_the_edge() {
    let vantages = Oddsmaker::default().vantages(&staged(LEDGE), GIANT, WeaponId::MAIN, ORC);
    let from = |name| vantages.iter().find(|vantage| vantage.at == at(name));
    near(from("B2").unwrap().falls, 0.131523);
    assert!(from("F2").is_some_and(|vantage| vantage.falls == 0.0 && vantage.slams > 0.0));
    assert_eq!([from("D2"), from("A2"), from("H2")], [None; 3], "on the orc, in the wall, over the chasm");
}

#[test]
fn a_full_attack_gets_a_second_chance_to_hit() {
    // +16 and +11 against 10 both miss only on a 1, and a miss leaves the orc where it was.
    let odds = Oddsmaker::default().action(&staged(LEDGE), &Verb::FullAttack(WeaponId::MAIN).at(ORC)).unwrap();
    near(odds.hit, 1.0 - 0.05 * 0.05);
}

#[test]
fn a_guard_may_stop_a_move_where_it_provokes() {
    let mut battle = staged(LEDGE);
    let away = Gait::Walk.along(["F3", "G3"].map(at));
    battle.skip_to_turn(ORC);
    assert_eq!(Oddsmaker::default().action(&battle, &away).unwrap().journey.unwrap().arrives, 1.0);

    battle.skip_to_turn(GIANT);
    battle.answer(Answer::Act(Verb::Guard.unaimed())).unwrap();
    battle.resolve();
    battle.skip_to_turn(ORC);
    let odds = Oddsmaker::default().action(&battle, &away).unwrap();
    let journey = odds.journey.as_ref().unwrap();
    assert!(matches!(journey.stops[..], [(stop, _)] if stop == at("E3")));
    // The least that the club deals is 10 after armor, and Concentration DC 20 is nearly out of an orc's reach.
    assert!((0.05..0.06).contains(&journey.arrives), "{journey:?}");
    assert!(matches!(odds.assumed[0], Assumed { prompt: Prompt { who: GIANT, .. }, accepted: true, .. }));
}

#[test]
fn a_small_budget_goes_to_the_likeliest_branches_and_owns_up_to_the_rest() {
    let left =
        |budget| Oddsmaker { budget, ..Oddsmaker::default() }.action(&staged(LEDGE), &club()).unwrap().unexplored;
    near(left(1), 0.95);
    assert!(left(1) > left(100) && left(100) > left(300) && left(300) > 0.0);
}

#[test]
fn cancelled_work_explores_nothing() {
    let (oddsmaker, battle) = (Oddsmaker::default(), staged(LEDGE));
    oddsmaker.cancel.clone().cancel();
    let odds = Job::start(|| {}, move |_| oddsmaker.action(&battle, &club())).finish().unwrap().unwrap();
    assert_eq!((odds.unexplored, odds.hit), (1.0, 0.0));
}

#[test]
fn one_who_has_yet_to_arrive_changes_no_odds() {
    let late = r#"creatures: [(kind: "orc", side: "orcs", at: "B4", arrives: 9),"#;
    let encounter = Encounter::read("test.ron", &LEDGE.replace("creatures: [", late), Library::shipped()).unwrap();
    let (mut battle, giant, orc) = (rules::start(Arc::new(encounter)), CreatureId(1), CreatureId(2));
    battle.advance_rolling(&mut Generator::new(1)).unwrap();
    let odds = Oddsmaker::default().wounds(&battle, giant, orc, 10);
    assert_eq!((battle.fighters().count(), odds.fates.len(), odds.subject_fate().who), (2, 1, orc));
    near(odds.subject_fate().prone, 11.0 / 20.0);
}

#[test]
fn a_condition_has_its_exact_chance() {
    let battle = staged(
        r#"(format: 1, name: "Touch", map: [".."], options: {"skillful_criticals": "off"}, creatures: [
            (kind: "orc", side: "a", at: "A1", weapons: [(kind: "club", damage: "1", paralysis: (dc: 14, rounds: "2"))]),
            (kind: "orc", side: "b", at: "B1", armor: "leather", immunities: ["critical hits"])])"#,
    );
    let odds = Oddsmaker::default().action(&battle, &Verb::Attack(WeaponId::MAIN).at(ORC)).unwrap();
    // +4 against 10 hits on 15 faces, and Fortitude +3 against 14 fails on 10.
    let [("paralyzed", chance)] = odds.subject_fate().conditions[..] else { panic!("{odds:?}") };
    near(chance, 15.0 / 20.0 * 10.0 / 20.0);
}

#[test]
fn a_crowd_under_a_fireball_is_worked_out_one_by_one_and_in_full() {
    let row = ["I1", "J1", "K1", "L1", "M1", "N1"]
        .map(|at| format!(r#"(kind: "skeleton", side: "b", at: "{at}", hit_points: 60)"#));
    let battle = staged(&format!(
        r#"(format: 1, name: "Crowd", map: ["................"], creatures: [(kind: "wizard-8", side: "a", at: "A1"), {}])"#,
        row.join(",")
    ));
    let wizard = battle.fighter(CreatureId(0));
    let is_fireball = |verb: &Verb| matches!(*verb, Verb::Cast(spell) if wizard.power(spell).spell.name == "Fireball");
    let fireball = battle.rules().verbs(wizard).into_iter().find(is_fireball).unwrap().toward(at("L1"));
    let odds = Oddsmaker { budget: 1_000, ..Oddsmaker::default() }.preview(&battle, &fireball).unwrap();
    assert_eq!((odds.one_by_one, odds.unexplored), (true, 0.0));
    // 8d6 averages 28, and half of it rounded down 13.75. Reflex +1 against DC 17 passes on 5 faces.
    for who in (1..=6).map(CreatureId) {
        near(odds.fate(who).unwrap().losses.outer.as_ref().unwrap().mean, 0.75 * 28.0 + 0.25 * 13.75);
    }
}
