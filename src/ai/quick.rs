//! `quick`: for each action it surveys the fight, lets every tactic propose candidates scored in one currency, and
//! takes the best that proves legal.

use super::candidates::{Candidates, Idea};
use super::survey::Survey;
use super::{duty, obvious};
use crate::battle::{Action, Budget, Fighter, Verb};

pub fn act(me: Fighter) -> Action {
    choose(me).map_or(Verb::EndTurn.unaimed(), |idea| idea.action)
}

/// `None` if there is nothing left to do.
#[inline]
pub fn choose(me: Fighter) -> Option<Idea> {
    let budget = me.rules().budget(me);
    if budget.is_spent || duty::is_idle(me) {
        return None;
    }
    obvious::idea(me, budget).or_else(|| after_a_survey(me, budget))
}

pub fn after_a_survey(me: Fighter, budget: Budget) -> Option<Idea> {
    Survey::with(me, budget, false, |survey| {
        let mut candidates = Candidates::default();
        candidates.gather(survey);
        candidates.next(survey)
    })
}

/// At most so many different ones, the best first.
pub fn ideas(me: Fighter, most: usize) -> Vec<Idea> {
    Survey::with(me, me.rules().budget(me), true, |survey| {
        let (mut candidates, mut ideas) = (Candidates::default(), Vec::<Idea>::new());
        candidates.gather(survey);
        while let Some(idea) = (ideas.len() < most).then(|| candidates.next(survey)).flatten() {
            // Variations on one theme would crowd out the rest.
            let alike = ideas.iter().filter(|known| known.action.verb == idea.action.verb);
            if alike.clone().count() < most / 2 && alike.clone().all(|known| known.action != idea.action) {
                ideas.push(idea);
            }
        }
        ideas
    })
}
