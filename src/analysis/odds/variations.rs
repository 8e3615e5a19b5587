//! The same attack, made in each of the ways that its ruleset offers, such as each penalty for a called shot.

use super::Oddsmaker;
use crate::battle::{Action, Answer, Battle, Question, Verb};

/// What an attack would do after one free action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variation {
    pub verb: Verb,
    /// It is how the attack would be made as things stand.
    pub is_current: bool,
    /// No other takes more from the target. Of equals, the first.
    pub is_best: bool,
    pub hit: f64,
    /// What the target loses from both pools on average.
    pub loss: f64,
    pub unexplored: f64,
}

impl Oddsmaker {
    /// Empty for an action that can be taken in only one way.
    pub fn variations(&self, battle: &Battle, action: &Action) -> Vec<Variation> {
        let mut battle = battle.fork();
        let Ok(Question::Turn(who)) = battle.advance() else { return Vec::new() };
        let (verbs, start) = (battle.rules().variations(battle.fighter(who), action), battle.snapshot());
        let variation = |verb: Verb| {
            battle.restore(&start);
            let is_current = battle.answer(Answer::Act(verb.unaimed())).is_err();
            let odds = self.act(&mut battle, action).ok()?;
            let loss = odds.subject_fate().losses.iter().flatten().map(|loss| loss.mean).sum();
            Some(Variation { verb, is_current, is_best: false, hit: odds.hit, loss, unexplored: odds.unexplored })
        };
        let mut all: Vec<_> = verbs.into_iter().filter_map(variation).collect();
        // Sums of floats that are truly equal may differ in their last digits.
        let most = all.iter().map(|it| it.loss).fold(0.0, f64::max) - 1e-9;
        all.iter_mut().find(|it| it.loss >= most).into_iter().for_each(|best| best.is_best = true);
        all
    }
}
