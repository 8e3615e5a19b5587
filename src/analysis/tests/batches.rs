//! Batches, what is counted in them, and the changes that a comparison makes.

use super::*;
use crate::ai::{Minds, Opponent};
use crate::analysis::simulate::record::{Record, Recorder};
use crate::analysis::simulate::{Batch, Count, Knob, Mishap, Rates, Results, Sample, Score, Tally, fight};
use crate::platform::job::Cancel;
use crate::rules::{Payment, Provocation};

const GRAK: CreatureId = CreatureId(1);

fn draft(name: &str) -> Draft {
    Draft::open(format!("tests/levels/{name}.ron")).unwrap()
}

fn encounter(name: &str) -> Arc<Encounter> {
    Arc::new(draft(name).encounter(Library::shipped()).unwrap())
}

fn batch(versions: Vec<Arc<Encounter>>, runs: u64) -> Batch {
    Batch { versions, opponents: Vec::new(), runs, seed: 11 }
}

fn results(batch: &Batch, threads: usize) -> Results {
    batch.run(Some(threads), &Cancel::default(), |_| {})
}

fn turned(draft: &Draft, key: &str, value: &str) -> Result<Arc<Encounter>, String> {
    Knob::named(key, &draft.encounter(Library::shipped()).unwrap())?.turned(draft, Library::shipped(), value)
}

/// Of these events on the ledge, each caused by the one before.
fn record_of(happenings: Vec<Happening>) -> Record {
    let mut recorder = Recorder::new(&rules::start(encounter("ledge")));
    for (id, what) in (0u32..).zip(happenings) {
        recorder.note(&Event { id: EventId(id), cause: id.checked_sub(1).map(EventId), rule: "", what });
    }
    recorder.record
}

fn counts(record: &Record, who: CreatureId) -> [u64; 9] {
    Count::ALL.map(|count| record.creatures[who.index()][count])
}

fn places(record: &Record) -> Vec<(Mishap, String)> {
    record.mishaps.iter().map(|(mishap, footprint)| (*mishap, footprint.at.to_string())).collect()
}

fn grak_walks_to(end: &str) -> Happening {
    Happening::Acts {
        who: GRAK,
        verb: Verb::Move(Gait::Walk),
        target: None,
        to: Some(at(end)),
        height: None,
        trigger: None,
    }
}

#[test]
fn knockback_is_a_share_of_the_fights_however_often_it_happens_in_one() {
    let push = |who| Happening::Pushed { who, direction: Direction::East, distance: Feet(5) };
    let fall = Happening::Falls { who: GRAK, depth: Feet(60), chasm: true };
    let mut tally = Tally::new(encounter("ledge"));
    for happenings in [vec![push(GRAK), push(GIANT), push(GRAK), fall], vec![push(GRAK)], vec![], vec![]] {
        tally.count(&record_of(happenings), 0);
    }
    assert_eq!(tally.knockback(), [0.5, 0.25]);
}

#[test]
fn a_blow_that_stops_a_move_and_ends_in_a_chasm_is_all_credited_to_whoever_struck_it() {
    let reaction =
        Reaction::Opportunity { provocation: Provocation::Moving.phrase(), payment: Payment::Guard.phrase() };
    let (bonus, dc) = Default::default();
    let record = record_of(vec![
        grak_walks_to("G2"),
        Happening::Steps { who: GRAK, from: at("E3"), to: at("F3"), height: None },
        Happening::Reacts { who: GIANT, target: GRAK, reaction },
        Happening::Harmed { who: GRAK, lost: Pools::new(5, 3), left: Pools::new(0, 9) },
        Happening::Checks(Check { who: GRAK, name: "Concentration", die: 1, bonus, dc, passed: false, outcome: "" }),
        Happening::Pushed { who: GRAK, direction: Direction::East, distance: Feet(10) },
        Happening::Slides { who: GRAK, from: at("F3"), to: at("H3"), height: None },
        Happening::Interrupted { who: GRAK, why: "" },
        Happening::Falls { who: GRAK, depth: Feet(60), chasm: true },
        Happening::Harmed { who: GRAK, lost: Pools::new(0, 21), left: Pools::new(0, -12) },
        Happening::Life { who: GRAK, life: Life::Dead, word: "dead" },
    ]);
    assert_eq!(counts(&record, GIANT), [0, 0, 29, 0, 0, 0, 1, 0, 0]);
    assert_eq!(counts(&record, GRAK), [1, 1, 0, 29, 1, 1, 0, 1, 1]);
    let expected = [(Mishap::Stopped, "F3"), (Mishap::Falls, "H3"), (Mishap::Drops, "H3"), (Mishap::Dies, "H3")];
    assert_eq!(places(&record), expected.map(|(mishap, at)| (mishap, at.to_owned())));
}

#[test]
fn harm_of_its_own_doing_is_dealt_by_nobody_and_dropping_twice_is_one_fight_dropped() {
    let life = |life| Happening::Life { who: GRAK, life, word: "" };
    let record = record_of(vec![
        grak_walks_to("F3"),
        Happening::Steps { who: GRAK, from: at("E3"), to: at("F3"), height: None },
        Happening::Harmed { who: GRAK, lost: Pools::new(4, 0), left: Pools::new(1, 12) },
        life(Life::Unconscious),
        life(Life::Unconscious),
        life(Life::Active),
        life(Life::Unconscious),
    ]);
    assert_eq!((counts(&record, GIANT), counts(&record, GRAK)), ([0; 9], [1, 0, 0, 4, 0, 0, 0, 0, 0]));
    assert_eq!(places(&record), vec![(Mishap::Drops, "F3".to_owned()); 2]);
}

#[test]
fn a_cancelled_batch_is_a_shorter_one_on_any_number_of_threads() {
    let cancel = Cancel::default();
    let stop_at_five = |so_far: &Results| {
        if so_far.runs() >= 5 {
            cancel.cancel();
        }
    };
    let partial = batch(vec![encounter("ledge")], 1_000_000).run(Some(3), &cancel, stop_at_five);
    assert!((5..1_000_000).contains(&partial.runs()));
    assert_eq!(partial, results(&batch(vec![encounter("ledge")], partial.runs()), 1));
}

#[test]
fn a_samples_seed_plays_that_fight_again_and_the_figures_agree_with_how_it_ends() {
    let tally = results(&batch(vec![encounter("four-a-side")], 3), 2).tallies.remove(0);
    let example = tally.sample(Sample::Longest).unwrap();
    let mut battle = rules::start(tally.encounter.clone());
    let outcome = fight(&mut battle, &mut Minds::new(Vec::new()), example.seed, |_| Ok::<_, ()>(())).unwrap();
    assert_eq!((outcome.winner, outcome.rounds), (example.winner, example.rounds));

    let alone = results(&Batch { seed: example.seed, ..batch(vec![tally.encounter], 1) }, 1).tallies.remove(0);
    for who in battle.fighters() {
        // Nobody here can heal.
        let lost: i32 = who.pools().into_iter().flatten().map(|pool| pool.max - pool.now).sum();
        assert_eq!(alone.mean(who.id.index(), Count::Takes), f64::from(lost));
        assert_eq!(alone.mean(who.id.index(), Count::Dies) == 1.0, who.life() == Life::Dead);
        assert!(who.is_active() || alone.mean(who.id.index(), Count::Drops) == 1.0);
    }
}

#[test]
fn one_who_arrives_later_has_its_figures_at_its_own_place() {
    let text = r#"(format: 1, name: "Late", map: ["......", "......"], creatures: [
        (kind: "rat", side: "a", at: "D1", arrives: 2), (kind: "hill-giant", side: "b", at: "A1")])"#;
    let encounter = Arc::new(Encounter::read("late.ron", text, Library::shipped()).unwrap());
    let tally = results(&batch(vec![encounter], 4), 1).tallies.remove(0);
    assert_eq!([0, 1].map(|place| tally.mean(place, Count::Drops)), [1.0, 0.0]);
}

#[test]
fn turns_left_to_autopilot_are_the_same_turns_with_fewer_questions() {
    for seed in 0..4 {
        let [(asked, often), (unasked, seldom)] = [false, true].map(|by_autopilot| {
            let mut battle = rules::start(encounter("four-a-side"));
            let mut minds = Minds::new(vec![Opponent::Brute, Opponent::Quick]);
            battle.leave_turns_to(if by_autopilot { minds.autopilots() } else { Vec::new() });
            let mut reads: Vec<Vec<Event>> = Vec::new();
            let read = |battle: &mut Battle| {
                reads.push(battle.take_events().collect());
                Ok::<_, ()>(())
            };
            fight(&mut battle, &mut minds, seed, read).unwrap();
            // It still stops often enough to be cancelled.
            assert!(reads.iter().all(|events| events.len() < 100));
            (reads.concat(), reads.len())
        });
        assert_eq!(asked, unasked);
        assert!(2 * seldom < often, "{seldom} questions of {often}");
    }
}

#[test]
fn a_comparison_is_each_versions_own_batch_and_their_difference() {
    let versions = ["1", "400"].map(|it| turned(&draft("ledge"), "Hill giant.hit_points", it).unwrap());
    let both = results(&batch(versions.to_vec(), 6), 2);
    for (tally, version) in both.tallies.iter().zip(&versions) {
        assert_eq!(*tally, results(&batch(vec![version.clone()], 6), 1).tallies[0]);
    }
    let [first, second] = &both.tallies[..] else { panic!() };
    let giants = Some(SideId(0));
    assert!((both.change_in_wins(giants).value - (second.rate(giants).value - first.rate(giants).value)).abs() < 1e-9);
    assert!((both.change_in_rounds().value - (second.mean_rounds() - first.mean_rounds())).abs() < 1e-9);
}

#[test]
fn more_of_a_kind_stand_beside_their_fellows_and_no_nearer_the_enemy() {
    let (draft, before) = (draft("four-a-side"), encounter("four-a-side"));
    let more = turned(&draft, "Orc", "7").unwrap();
    assert_eq!(more.creatures.len(), 11);
    for extra in &more.creatures[8..] {
        let has_fellow = before.creatures[..4].iter().any(|fellow| fellow.at.steps_to(extra.at) == 1);
        assert!(extra.side == SideId(0) && extra.at.x <= 2 && has_fellow, "{}", extra.at);
    }
    let fewer = turned(&draft, "hobgoblins.hobgoblin", "1").unwrap();
    assert_eq!(fewer.creatures.iter().skip(4).map(|it| it.at).collect::<Vec<_>>(), [at("R4")]);
}

#[test]
fn a_troop_stops_at_the_room_that_there_is_and_keeps_its_quarry() {
    let mut draft = draft("ledge");
    // Six by three squares of floor, less the giant's four.
    assert_eq!(turned(&draft, "orc", "15").unwrap_err(), "there is room for only 14 of them");
    draft.set_quarry(1, Library::shipped()).unwrap();
    let three = turned(&draft, "orc", "3").unwrap();
    assert_eq!(three.creatures[1..].iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Grak", "Orc 1", "Orc 2"]);
    assert_eq!(three.quarry(), Some(1));
    assert!(turned(&draft, "orc", "0").unwrap_err().contains("one has to stay"));
}

#[test]
fn a_figure_is_set_on_one_creature_or_on_a_whole_kind_and_nothing_else_changes() {
    let before = encounter("four-a-side");
    let mut expected = (*before.creatures[1].creature).clone();
    expected.abilities[Ability::Strength as usize] = Some(9);
    let one = turned(&draft("four-a-side"), "orc 2.STR", "9").unwrap();
    assert_eq!((&*one.creatures[1].creature, &one.creatures[0]), (&expected, &before.creatures[0]));
    for (score, _) in Score::of(&expected) {
        let all = turned(&draft("four-a-side"), &format!("orc.{}", score.key()), "15").unwrap();
        assert!(
            all.creatures[..4].iter().all(|it| Score::of(&it.creature).contains(&(score.clone(), 15))),
            "{score:?}"
        );
    }
}

#[test]
fn a_stall_is_a_draw_in_which_nobody_attacked_another_team() {
    let acts = |verb, target| Happening::Acts { who: GRAK, verb, target, to: None, height: None, trigger: None };
    let hurts = |who| Happening::Harmed { who, lost: Pools::new(4, 0), left: Pools::new(1, 12) };
    let mut tally = Tally::new(encounter("ledge"));
    for (happenings, stalls) in [
        (vec![grak_walks_to("F3"), hurts(GRAK)], 1),
        (vec![acts(Verb::Delay, Some(GIANT))], 2),
        (vec![acts(Verb::Maneuver(Maneuver::Trip), Some(GIANT))], 2),
        (vec![acts(Verb::Cast(SpellId(0)), None), hurts(GIANT)], 2),
    ] {
        tally.count(&record_of(happenings), 0);
        assert_eq!(tally.rates(SideId(0)).stalls, stalls);
    }
    tally.count(&Record { winner: Some(SideId(1)), ..record_of(Vec::new()) }, 0);
    assert_eq!(tally.rates(SideId(0)), Rates { wins: 0, losses: 1, draws: 4, stalls: 2, deaths: 0 });
}

#[test]
fn a_fight_counts_once_toward_a_sides_deaths_however_many_of_it_die() {
    let mut tally = Tally::new(encounter("four-a-side"));
    let mut record = Recorder::new(&rules::start(encounter("four-a-side"))).record;
    record.creatures[4][Count::Drops] = 1;
    for dead in [0, 1] {
        record.creatures[dead][Count::Dies] = 1;
        tally.count(&record, 0);
    }
    assert_eq!([0, 1].map(|side| tally.rates(SideId(side)).deaths), [2, 0]);
}
