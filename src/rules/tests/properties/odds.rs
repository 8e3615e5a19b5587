//! The exact odds of any legal choice add up to 1, and agree with playing it many times through the ordinary engine.

use std::collections::BTreeMap;

use super::{for_each_case, one_in, random_answer, random_encounter};
use crate::analysis::odds::{Odds, Oddsmaker};
use crate::battle::{Answer, AttackResult, Battle, CreatureId, Happening, Life, Posture, Question, SpellId, Verb};
use crate::content::Rules;
use crate::dice::Generator;
use crate::rules::tests::harness::{GAZER, Scene, at};
use crate::{ai, rules};

const SAMPLES: usize = 200;
/// How far into a fight to look, and how many of its choices that have more than one outcome to try.
const ANSWERS: usize = 80;
const CHOICES: usize = 3;

/// Each thing that can be said of an outcome, with its chance or how often it was seen.
type Claims = BTreeMap<String, f64>;

/// Plays part of a random fight, and gives `property` the odds of the choices made on the way.
fn for_each_choice(
    ruleset: Rules,
    chance: &mut Generator,
    property: impl Fn(&Battle, &Answer, &Oddsmaker, &Odds, &mut Generator),
) {
    let mut battle = rules::start(random_encounter(ruleset, chance));
    // Some budgets are too small, so that what is left unexplored is tested too.
    let budget = if one_in(chance, 4) { 1 + chance.below(200) } else { 2_000 };
    let oddsmaker = Oddsmaker { balance: one_in(chance, 2), budget, ..Oddsmaker::default() };
    let mut tried = 0;
    for _ in 0..ANSWERS {
        let Ok(question) = battle.advance_rolling(chance) else { return };
        let answer =
            if one_in(chance, 2) { ai::decide(&battle, &question) } else { random_answer(&battle, &question, chance) };
        let odds = match &answer {
            Answer::Act(action) => oddsmaker.action(&battle, action).expect("a legal action"),
            &Answer::Accept(yes) => oddsmaker.answers(&battle).expect("an open prompt")[usize::from(yes)].clone(),
            Answer::Rolled(_) => unreachable!("the battle rolls for itself"),
        };
        let uncertain = claims(&odds).values().any(|&chance| 0.0 < chance && chance < 1.0);
        if uncertain && one_in(chance, 2) || one_in(chance, 60) {
            property(&battle, &answer, &oddsmaker, &odds, chance);
            tried += 1;
        }
        if tried == CHOICES {
            return;
        }
        battle.answer(answer).expect("a legal answer");
    }
}

fn claims(odds: &Odds) -> Claims {
    let mut claims = Claims::from([("hit".to_owned(), odds.hit), ("critical".to_owned(), odds.critical)]);
    if let Some(journey) = &odds.journey {
        claims.insert("arrives".to_owned(), journey.arrives);
        claims.extend(journey.stops.iter().map(|(at, chance)| (format!("stopped at {at}"), *chance)));
    }
    for fate in &odds.fates {
        let who = fate.who.0;
        let states = [("prone", fate.prone), ("unconscious", fate.unconscious), ("dead", fate.dead)];
        let knocks = [("pushed", fate.pushed), ("falls", fate.falls), ("slams", fate.slams), ("flies", fate.flying)];
        claims.extend(states.into_iter().chain(knocks).map(|(what, chance)| (format!("{who} {what}"), chance)));
        claims.extend(fate.lands.iter().map(|(at, chance)| (format!("{who} ends at {at}"), *chance)));
        for loss in fate.losses.iter().flatten() {
            claims.extend(
                loss.amounts.iter().map(|(lost, chance)| (format!("{who} loses {lost} {}", loss.pool), *chance)),
            );
        }
    }
    claims
}

/// Plays the choice out once with real dice, and says what came of it in the words of [`claims`].
fn sample(
    start: &Battle,
    battle: &mut Battle,
    first: &Answer,
    maker: &Oddsmaker,
    odds: &Odds,
    dice: &mut Generator,
) -> Vec<String> {
    let full_attack = matches!(first, Answer::Act(action) if action.target().is_some() && action.verb.presses_on());
    let mut next = Some(first.clone());
    while let Some(answer) = next {
        battle.answer(answer).expect("a legal answer");
        let again = Verb::NextAttack.at(odds.subject);
        next = match battle.resolve() {
            Some(Question::Roll(roll)) => Some(Answer::Rolled(dice.roll(roll.dice))),
            Some(Question::Prompt(prompt)) => Some(Answer::Accept(maker.accepts(prompt.kind))),
            _ if !full_attack || !battle.fighter(odds.subject).is_active() => None,
            _ => battle.fighter(odds.actor).legal(&again).is_ok().then_some(Answer::Act(again)),
        };
    }

    let (mut seen, mut walked) = (Vec::new(), vec![start.fighter(odds.actor).footprint().at]);
    for event in battle.take_events() {
        match event.what {
            Happening::Attacks { who, result, .. } if who == odds.actor => {
                seen.extend((result != AttackResult::Miss).then(|| "hit".to_owned()));
                seen.extend((result == AttackResult::Critical).then(|| "critical".to_owned()));
            }
            Happening::Confirms { who, confirmed: true, .. } if who == odds.actor => seen.push("critical".to_owned()),
            Happening::Steps { who, to, .. } if who == odds.actor => walked.push(to),
            Happening::Pushed { who, .. } => seen.push(format!("{} pushed", who.0)),
            Happening::Falls { who, .. } => seen.push(format!("{} falls", who.0)),
            Happening::Collides { who, with, .. } if with.is_unmovable() => seen.push(format!("{} slams", who.0)),
            _ => {}
        }
    }
    if let Some(journey) = &odds.journey {
        let stop = walked[walked.len() - 1];
        seen.push(if walked.starts_with(&journey.path) { "arrives".to_owned() } else { format!("stopped at {stop}") });
    }
    for (before, after) in start.fighters().zip(battle.fighters()) {
        let [was, is] =
            [before, after].map(|who| (who.footprint().at, who.is_flying(), who.posture(), who.life(), who.pools()));
        if was == is && odds.fate(after.id).is_none() {
            continue;
        }
        let who = after.id.0;
        seen.push(format!("{who} ends at {}", after.footprint().at));
        seen.extend(after.is_flying().then(|| format!("{who} flies")));
        seen.extend((after.posture() == Posture::Prone).then(|| format!("{who} prone")));
        seen.extend((after.life() == Life::Unconscious).then(|| format!("{who} unconscious")));
        seen.extend((after.life() == Life::Dead).then(|| format!("{who} dead")));
        let pools = before.pools().into_iter().flatten().zip(after.pools().into_iter().flatten());
        seen.extend(pools.map(|(was, is)| format!("{who} loses {} {}", was.now - is.now, is.name)));
    }
    seen.sort();
    seen.dedup();
    seen
}

/// Whether a share of the samples could have come from some chance in this range. Chernoff's bound gives a true
/// chance under two in a billion of failing this, and an impossible or certain one no slack at all.
fn is_plausible(share: f64, least: f64, most: f64) -> bool {
    let chance = share.clamp(least, most.min(1.0));
    let part = |seen: f64, expected: f64| if seen == 0.0 { 0.0 } else { seen * (seen / expected).ln() };
    (part(share, chance) + part(1.0 - share, 1.0 - chance)) * (SAMPLES as f64) < 21.0
}

#[test]
fn outcomes_add_up_to_one() {
    for_each_case(15, |ruleset, chance| {
        for_each_choice(ruleset, chance, |_, answer, _, odds, _| {
            fn sum<T>(spread: &[(T, f64)]) -> f64 {
                spread.iter().map(|(_, chance)| chance).sum()
            }
            let mut sums: Vec<_> = odds.journey.iter().map(|journey| journey.arrives + sum(&journey.stops)).collect();
            for fate in &odds.fates {
                sums.push(sum(&fate.lands));
                sums.extend(fate.losses.iter().flatten().map(|loss| sum(&loss.amounts)));
            }
            assert!(sums.iter().all(|sum| (sum + odds.unexplored - 1.0).abs() < 1e-9), "{answer:?}: {odds:?}");
        });
    });
}

fn agree(start: &Battle, answer: &Answer, oddsmaker: &Oddsmaker, odds: &Odds, dice: &mut Generator) {
    let (mut battle, snapshot) = (start.fork(), start.snapshot());
    let mut counts = Claims::new();
    for _ in 0..SAMPLES {
        battle.restore(&snapshot);
        for claim in sample(start, &mut battle, answer, oddsmaker, odds, dice) {
            *counts.entry(claim).or_default() += 1.0;
        }
    }
    let exact = claims(odds);
    for claim in exact.keys().chain(counts.keys()) {
        let [chance, count] = [&exact, &counts].map(|claims| claims.get(claim).copied().unwrap_or(0.0));
        assert!(
            is_plausible(count / SAMPLES as f64, chance, chance + odds.unexplored),
            "{answer:?}: \"{claim}\" has a chance of {chance}, and came up {count} times in {SAMPLES}"
        );
    }
}

#[test]
fn the_odds_agree_with_sampling() {
    for_each_case(10, |ruleset, chance| for_each_choice(ruleset, chance, agree));
}

#[test]
fn the_odds_of_a_gaze_are_the_rules_and_agree_with_sampling() {
    let (mut play, oddsmaker) = (Scene::new("A.X").with('A', GAZER).begin(), Oddsmaker::default());
    let stone = |odds: &Odds| odds.fate(CreatureId(1)).map_or(0.0, |fate| fate.unconscious);
    let stare = Verb::Cast(SpellId(0)).at(play.id('X'));
    let odds = oddsmaker.action(&play.battle, &stare).unwrap();
    // DC 13 fails on 12 faces.
    assert!((stone(&odds) - 0.6).abs() < 1e-9);
    agree(&play.battle, &Answer::Act(stare), &oddsmaker, &odds, &mut Generator::new(1));

    play.battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    // Only looking away, or shutting the eyes; then facing it, or looking away.
    for expected in [[0.3, 0.0], [0.6, 0.3]] {
        play.battle.advance().unwrap();
        let both = oddsmaker.answers(&play.battle).unwrap();
        for (yes, odds) in [false, true].into_iter().zip(&both) {
            assert!((stone(odds) - expected[usize::from(yes)]).abs() < 1e-9, "{yes}: {odds:?}");
            agree(&play.battle, &Answer::Accept(yes), &oddsmaker, odds, &mut Generator::new(2));
        }
        play.battle.answer(Answer::Accept(false)).unwrap();
    }
}

#[test]
fn the_odds_of_a_breath_on_several_are_the_rules_and_agree_with_sampling() {
    let breath = r#"breath: (shape: "line", feet: 30, dc: 11, effects: [(damage: "2d6", type: "fire")])"#;
    let scene = Scene::new("AXYZ..").with('A', breath).with('Y', "evasion: true").with('Z', "hit_points: 3");
    let (play, oddsmaker) = (scene.begin(), Oddsmaker::default());
    let action = Verb::Cast(SpellId(0)).toward(at("D1"));
    let odds = oddsmaker.action(&play.battle, &action).unwrap();
    // Each saves half the time, and the dice show 12 once in 36.
    let exact = claims(&odds);
    assert!(
        (exact["1 loses 12 Vitality"] - 1.0 / 72.0).abs() < 1e-9 && (exact["2 loses 0 Vitality"] - 0.5).abs() < 1e-9
    );
    assert_eq!(odds.unexplored, 0.0);
    agree(&play.battle, &Answer::Act(action), &oddsmaker, &odds, &mut Generator::new(3));
}

#[test]
fn the_odds_of_a_fifth_breath_on_several_are_the_rules_and_agree_with_sampling() {
    const KINDS: &str = r#"creatures: [(kind: "dummy", hit_points: 7, armor_class: 10, weapons: ["club"])],"#;
    let breath = r#"special_attacks: [(kind: "fire-breath", dc: 13, dice: "2d6")]"#;
    let scene = Scene::new("..Y. AX.. ...Z").under("fifth", KINDS).with('A', breath);
    let (play, oddsmaker) = (scene.with('Y', r#"resistances: ["fire"]"#).begin(), Oddsmaker::default());
    let action = Verb::Cast(SpellId(0)).toward(at("D2"));
    let odds = oddsmaker.action(&play.battle, &action).unwrap();
    // Only one that fails, on 12 faces, and takes 7 or more, in 21 of 36 throws, drops.
    let dead = ['X', 'Y', 'Z'].map(|who| odds.fate(play.id(who)).expect("it is in the cone").dead);
    assert!(dead.iter().zip([0.35, 0.0, 0.35]).all(|(a, b)| (a - b).abs() < 1e-9), "{dead:?}");
    agree(&play.battle, &Answer::Act(action), &oddsmaker, &odds, &mut Generator::new(1));
}
