//! The log of scripted and of whole fights.

use super::*;
use crate::battle::{EventId, Witness};
use crate::content::SideId;
use crate::grid::{Direction, Feet, Square};
use crate::present::narrate::Entry;
use crate::present::narrate::{Sieve, Tone, rule, verb};

#[test]
fn a_blow_is_one_line_with_its_arithmetic_and_what_came_of_it_below() {
    let (mut battle, mut log) = (on_the_brink(), Log::default());
    battle.skip_to_turn(OGRE);
    act(&mut battle, &mut log, Verb::Attack(WeaponId::MAIN).at(ORC), &[10, 9, 10]);
    let told = "\
Ogre hits Orc for 13: prone.
  · Greatclub 18 vs 10: d20 (10) + 3 base attack + 5 Strength − 1 size + 1 Weapon Focus
  · Defense 10 (base)
  · Damage 13 = 2d8 (5, 4) + 7 Strength − 3 armor DR
  · Loses 5 vitality and 8 wounds; now at vitality 0, wounds 4
  · Fatigued
  Strength 12 vs 13: knocked down.
    · Strength 12 = d20 (10) + 2 Strength
    · DC 13 = 5 base + 8 wounds
    Orc falls prone.
";
    assert_eq!(log.text(), told);
    let blow = log.roots().next().unwrap();
    assert_eq!((blow.tone, &blow.creatures[..]), (Tone::Harm, &[OGRE, ORC][..]));
    assert_eq!(
        log.children(blow).map(|check| (check.tone, check.rule)).collect::<Vec<_>>(),
        [(Tone::Push, "knockback")]
    );
}

#[test]
fn a_move_is_one_line_that_says_what_it_met_and_whether_it_was_lost() {
    let path = || Gait::Walk.along(["C2", "C3"].map(|square| square.parse().unwrap()));
    let moved = |totals: &[i32]| {
        let (mut battle, mut log) = (on_the_brink(), Log::default());
        battle.skip_to_turn(OGRE);
        act(&mut battle, &mut log, Verb::Guard.unaimed(), &[]);
        battle.skip_to_turn(ORC);
        act(&mut battle, &mut log, path(), totals);
        let squares = log.roots().last().unwrap().squares.iter().map(ToString::to_string).collect::<Vec<_>>();
        (log.brief_text(), squares.join(" "))
    };
    let missed = "Ogre guards.\nOrc moves to C3. Ogre misses it.\n  Ogre misses Orc.\n";
    assert_eq!(moved(&[1]), (missed.to_owned(), "C1 C2 C3".to_owned()));
    let stopped = "\
Ogre guards.
Ogre stops Orc: 6 damage, move lost.
  Ogre hits Orc for 6: move lost.
    Concentration 11 vs 16: move lost.
    Strength 22 vs 6: holds its ground.
";
    assert_eq!(moved(&[10, 2, 10, 20]), (stopped.to_owned(), String::new()));
}

/// The top line after each of these events, which all come of the first. The orc is on C1.
fn told_in_turn(rules: &str, happenings: Vec<Happening>) -> Vec<String> {
    let text = format!(
        r#"(format: 1, name: "Yard", rules: "{rules}", map: ["......", "......", "......", "......"], creatures: [
        (kind: "wolf", side: "a", at: "A1"), (kind: "wolf", name: "Orc", side: "b", at: "C1")])"#
    );
    let battle = rules::start(Arc::new(Encounter::read("yard", &text, Library::shipped()).unwrap()));
    let mut log = Log::default();
    let tell = |(id, what)| {
        log.push(&battle, &Event { id: EventId(id), cause: (id > 0).then_some(EventId(0)), rule: "move", what });
        log.roots().next().unwrap().text.clone()
    };
    (0..).zip(happenings).map(tell).collect()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_push_says_how_far_the_creature_went_and_what_stopped_it() {
    let push = |direction| Happening::Pushed { who: ORC, direction, distance: Feet(15) };
    let slide = |from, to| Happening::Slides { who: ORC, from: square(from), to: square(to), height: None };
    let hit = |with| Happening::Collides { who: ORC, with, left: Feet(5) };
    for (rules, two_diagonals) in [("d20", 15), ("fifth", 10)] {
        let last = |happenings| told_in_turn(rules, happenings).pop().unwrap();
        assert_eq!(
            last(vec![push(Direction::East), hit(Obstacle::Wall)]),
            "Orc is pushed east against a wall, and does not move."
        );
        assert_eq!(
            last(vec![push(Direction::West), slide("C1", "B1"), hit(Obstacle::Creature(OGRE))]),
            "Orc is pushed 5 ft west, to B1, where Wolf stops it."
        );
        let slanting = last(vec![push(Direction::SouthEast), slide("C1", "D2"), slide("D2", "E3")]);
        assert!(slanting.starts_with(&format!("Orc is pushed {two_diagonals} ft ")), "{slanting}");
    }
}

#[test]
fn a_move_never_claims_a_square_that_it_has_not_reached() {
    for rules in ["d20", "undnd", "fifth"] {
        let told = told_in_turn(
            rules,
            vec![
                Happening::Acts {
                    who: ORC,
                    verb: Verb::Move(Gait::Walk),
                    target: None,
                    to: Some(square("C4")),
                    height: None,
                    trigger: None,
                },
                Happening::Steps { who: ORC, from: square("C1"), to: square("C2"), height: None },
                Happening::Interrupted { who: ORC, why: "The way is blocked." },
            ],
        );
        let stopped = "Orc moves toward C4. It stops at C2. The way is blocked.";
        assert_eq!(told, ["Orc moves toward C4.", "Orc moves toward C4, as far as C2.", stopped]);
    }
}

#[test]
fn every_walk_of_a_whole_fight_ends_where_it_meant_to_or_says_what_stopped_it() {
    for (battle, events) in whole_fights() {
        let log = log_of(&battle, &events);
        let mut short = log.roots().map(|line| &line.text).filter(|text| text.contains(" moves toward "));
        assert_eq!(short.find(|text| !text.contains(" stops ")), None, "{}", battle.encounter().name);
    }
}

#[test]
fn two_walks_in_a_row_are_one_line() {
    let (mut battle, mut log) = (on_the_brink(), Log::default());
    battle.skip_to_turn(ORC);
    for square in ["C2", "C3"] {
        act(&mut battle, &mut log, Gait::Walk.along([square.parse().unwrap()]), &[]);
    }
    assert_eq!(log.text(), "Orc moves to C3.\n");
}

#[test]
fn a_move_that_is_stopped_and_taken_up_again_is_one_line() {
    let (mut battle, mut log) = (on_the_brink(), Log::default());
    battle.skip_to_turn(OGRE);
    act(&mut battle, &mut log, Verb::Guard.unaimed(), &[]);
    battle.skip_to_turn(ORC);
    act(&mut battle, &mut log, Gait::Walk.along([square("C2")]), &[10, 2, 10, 20]);
    act(&mut battle, &mut log, Gait::Walk.along([square("C2")]), &[]);
    assert_eq!(top_lines(&log), ["Ogre guards.", "Orc moves to C2. Ogre hits it for 6: one move lost."]);
}

fn top_lines(log: &Log) -> Vec<&str> {
    log.roots().map(|line| line.text.as_str()).collect()
}

#[test]
fn a_takedown_by_a_reaction_heads_the_line() {
    let (mut battle, mut log) = (on_the_brink(), Log::default());
    battle.skip_to_turn(OGRE);
    act(&mut battle, &mut log, Verb::Guard.unaimed(), &[]);
    battle.skip_to_turn(ORC);
    // 16 + 7 − 3 DR is 5 vitality and 15 of its 12 wounds. Its Strength check fails DC 20 by 19, and the fall is 1d6.
    act(&mut battle, &mut log, Gait::Walk.along([square("C2")]), &[10, 16, 1, 1]);
    let line = log.roots().nth(1).unwrap();
    assert_eq!(
        (&*line.text, line.tone),
        ("Ogre stops Orc: 20 damage, falls 10 ft into the chasm, dying.", Tone::Grave)
    );
    assert_eq!(line.creatures, [ORC, OGRE]);
}

#[test]
fn a_spell_that_is_lost_is_not_told_as_cast() {
    use crate::rules::tests::harness::{Scene, attack, concentration, damage, no, yes};
    let mut play = Scene::new("AX").with('X', r#"spells: ["shield"]"#).begin();
    play.does('A', Verb::Guard);
    let script = [no('X'), yes('A'), attack(15), damage(4), concentration(1)];
    play.act('X', Verb::Cast(SpellId(0)).unaimed(), script);
    assert_eq!(top_lines(&log_of(&play.battle, &play.events)), ["A stops X's shield: 4 damage, spell lost."]);
}

#[test]
fn attacks_in_a_row_on_one_target_are_one_line() {
    use crate::rules::tests::harness::{MAIN, MISS, Scene, attack, damage};
    let mut play = Scene::new("AX").with('A', "base_attack: 11").begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(15), damage(4)]);
    let mut events = play.events.clone();
    for script in [vec![MISS], vec![attack(15), damage(3)]] {
        play.aim('A', Verb::NextAttack, 'X', script);
        events.extend(play.events.clone());
    }
    assert_eq!(top_lines(&log_of(&play.battle, &events)), ["A hits X for 7 (2 of 3)."]);
}

fn holds(log: &Log, line: &Entry, event: EventId) -> bool {
    line.id == event || log.children(line).any(|child| holds(log, child, event))
}

#[test]
fn whenever_a_creature_goes_down_a_top_line_says_so() {
    let mut takedowns = 0;
    let accounts = whole_fights().flat_map(|(battle, events)| {
        let (mut witness, mut told) = (Witness::new(&rules::start(battle.encounter().clone()), SideId(0)), Vec::new());
        events.iter().for_each(|event| witness.tell(event, &mut told));
        [(battle.fork(), told), (battle, events)]
    });
    for (battle, events) in accounts {
        let log = log_of(&battle, &events);
        let lines: Vec<_> = log.roots().collect();
        for (place, event) in events.iter().enumerate() {
            let (who, word) = match event.what {
                Happening::Life { who, life: Life::Unconscious | Life::Dead, word } if word != "stable" => (who, word),
                Happening::Falls { who, chasm: true, .. } => (who, "into the chasm"),
                _ => continue,
            };
            // One that is dying and then dead within the action is told of as dead.
            let heads = |line: &&&Entry| holds(&log, line, event.id);
            // An event is told by the top line that it is under, or else by the last that began before it.
            let line = lines.iter().rfind(heads).or(lines.iter().rfind(|line| line.id <= event.id)).unwrap();
            let next = lines.iter().find(|line| line.id > event.id).unwrap().id;
            let changes =
                |later: &Event| later.id < next && matches!(later.what, Happening::Life { who: it, .. } if it == who);
            if word == "into the chasm" || !events[place + 1..].iter().any(changes) {
                let says_so = line.text.contains(battle.fighter(who).name()) && line.text.contains(word);
                assert!(says_so && line.tone == Tone::Grave, "{event:?} is not in {line:?}");
                takedowns += 1;
            }
        }
    }
    assert!(takedowns > 100);
}

#[test]
fn a_check_that_changes_nothing_is_quiet() {
    let (mut battle, mut log) = (on_the_brink(), Log::default());
    battle.skip_to_turn(OGRE);
    act(&mut battle, &mut log, Verb::Attack(WeaponId::MAIN).at(ORC), &[10, 2, 20]);
    assert_eq!(top_lines(&log), ["Ogre hits Orc for 6."]);
    let check = log.children(log.roots().next().unwrap()).next().unwrap();
    assert_eq!((&*check.text, check.tone), ("Strength 22 vs 6: holds its ground.", Tone::Quiet));
    assert!(!Sieve::default().shows(check, false) && Sieve::default().shows(check, true));
}

#[test]
fn undoing_leaves_the_log_as_it_was_and_events_may_come_again() {
    for (battle, events) in whole_fights().take(2) {
        let whole = log_of(&battle, &events);
        for cut in (0..events.len()).step_by(7) {
            let (mut undone, mut repeated) = (whole.clone(), whole.clone());
            undone.truncate(EventId(cut as u32));
            assert_eq!(undone.text(), log_of(&battle, &events[..cut]).text());
            events[cut..].iter().for_each(|event| repeated.push(&battle, event));
            assert!(repeated.roots().eq(whole.roots()) && repeated.text() == whole.text());
        }
    }
}

#[test]
fn every_rule_that_a_fight_names_has_a_text() {
    for (battle, events) in whole_fights() {
        let mut ids: Vec<_> = events.iter().map(|event| event.rule).collect();
        for who in battle.fighters().chain(rules::start(battle.encounter().clone()).fighters()) {
            let stats = who.rules().sheet(who).into_iter().flat_map(|section| section.stats);
            ids.extend(stats.map(|stat| stat.rule));
            ids.extend(who.rules().card(who).conditions.iter().map(|condition| condition.rule));
            ids.extend(who.rules().verbs(who).into_iter().map(|known| verb(who, known).rule));
        }
        ids.retain(|id| rule(id).is_none_or(|text| text.body.is_empty()));
        assert_eq!(ids, [""; 0]);
    }
}
