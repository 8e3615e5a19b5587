//! Nothing that a side has not perceived changes what it believes, what it is told, its hint or what it chooses.

use std::sync::Arc;

use super::encounters::random_square;
use super::replay::choose;
use super::{for_each_case, one_in, pick, random_encounter};
use crate::ai::{self, Minds, Opponent};
use crate::battle::{Awareness, Battle, CreatureId, Event, Happening, Question, Witness};
use crate::content::{Encounter, Light, Rules, SideId};
use crate::dice::Generator;
use crate::present::narrate::Log;
use crate::rules;

/// The choices of each fight that are tried.
const CHOICES: usize = 40;

fn dark_fight(ruleset: Rules, chance: &mut Generator) -> Battle {
    let mut encounter = Encounter::clone(&random_encounter(ruleset, chance));
    encounter.lighting.ambient = if one_in(chance, 4) { Light::Shadowy } else { Light::Dark };
    rules::start(Arc::new(encounter))
}

/// Moves or hurts a creature that the side does not perceive. `None` if the side would have noticed, by the creature
/// or by its light, or if that has taken the creature out of the fight.
fn meddled_with(battle: &Battle, side: SideId, chance: &mut Generator) -> Option<Battle> {
    let known = battle.knowledge(side)?;
    let unknown = battle.fighters().filter(|it| it.is_active() && known.of(it.id) == Awareness::Unknown);
    let who = pick(chance, &unknown.map(|it| it.id).collect::<Vec<_>>())?;
    let mut other = battle.fork();
    if one_in(chance, 3) {
        other.set_pool(who, 0, 1);
    } else {
        other.put(who, random_square(chance, battle.map())).ok()?;
    }
    let is_unnoticed = other.knowledge(side)?.of(who) == Awareness::Unknown && other.fighter(who).is_active();
    (is_unnoticed && other.illumination().sources == battle.illumination().sources).then_some(other)
}

#[test]
fn moving_or_hurting_the_unperceived_changes_nothing_for_a_side() {
    let tried = std::sync::atomic::AtomicUsize::new(0);
    for_each_case(10, |ruleset, chance| {
        let (mut battle, mut hints) = (dark_fight(ruleset, chance), 1);
        for _ in 0..CHOICES {
            let Ok(question) = battle.advance_rolling(chance) else { return };
            let side = battle.fighter(question.who()).side();
            let other = matches!(question, Question::Turn(_)).then(|| meddled_with(&battle, side, chance)).flatten();
            if let Some(mut other) = other {
                let (mut witness, mut told) = (Witness::new(&battle, side), Vec::new());
                other.take_events().for_each(|event| witness.tell(&event, &mut told));
                assert_eq!(told, []);
                assert_eq!(other.as_known_to(side).state(), battle.as_known_to(side).state());
                assert_eq!(other.snapshot_known_to(side), battle.snapshot_known_to(side));
                assert_eq!(other.squares_seen_by(side), battle.squares_seen_by(side));
                // Looking ahead is dear, so once a fight will do.
                let looks_ahead = battle.as_known_to(side).fighter(question.who()).enemies().count() > 0 && hints > 0;
                for opponent in Opponent::ALL.into_iter().filter(|&it| looks_ahead || it != Opponent::Tactician) {
                    let decide = |battle| Minds::new(vec![opponent; 3]).decide(battle, &question);
                    assert_eq!(decide(&other), decide(&battle), "{opponent:?}");
                }
                if looks_ahead {
                    let [one, two] = [&battle, &other].map(|battle| ai::hint(battle, &question));
                    assert_eq!((one.answer, one.reason), (two.answer, two.reason));
                    hints -= 1;
                }
                tried.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            }
            let answer = choose(&battle, &question, chance);
            battle.answer(answer).expect("what is legal as far as a side knows is taken");
        }
    });
    assert!(tried.into_inner() > 0 || std::env::var("FIVEFOOT_SEED").is_ok(), "no fight had anyone to meddle with");
}

#[test]
fn a_side_is_told_of_nobody_that_it_does_not_perceive_and_can_follow_the_rest() {
    for_each_case(10, |ruleset, chance| {
        let mut battle = dark_fight(ruleset, chance);
        let side = SideId(chance.below(2) as u16);
        let (mut witness, mut told) = (Witness::new(&battle, side), Vec::<Event>::new());
        let (mut aware, mut log) = (witness.awareness().to_vec(), Log::after(&battle, &[]).told_by(&witness));
        for _ in 0..CHOICES {
            let (next, before) = (battle.advance_rolling(chance), told.len());
            battle.take_events().for_each(|event| witness.tell(&event, &mut told));
            for (place, event) in told.iter().enumerate().skip(before) {
                assert!(event.id.0 as usize == place && event.cause < Some(event.id), "{event:?}");
                match event.what {
                    Happening::Sighted { who, now, .. } => aware[who.index()] = now,
                    ref what => {
                        let mut named = what.involved().into_iter().flatten();
                        assert!(named.all(|who| aware[who.index()] > Awareness::Unknown), "{event:?}");
                    }
                }
                log.push(&battle, event);
            }
            let known = battle.knowledge(side).expect("the fight is dark");
            assert!((0..).map(CreatureId).zip(&aware).all(|(who, &now)| known.of(who) == now));
            let Ok(question) = next else { break };
            let answer = choose(&battle, &question, chance);
            battle.answer(answer).expect("what is legal as far as a side knows is taken");
        }
    });
}
