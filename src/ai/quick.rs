//! `quick`: for each action it surveys the fight, lets every tactic propose candidates scored in one currency, and
//! takes the best that proves legal.

use super::dark::{self, ether};
use super::{Candidates, Duty, Idea, Scene, Survey, duty, obvious, prompts, tactics};
use crate::battle::{Action, Answer, Battle, Budget, Fighter, Question, Verb};
use crate::content::Occasion;

/// The answer that the quick opponent gives.
pub fn decide(battle: &Battle, question: &Question) -> Answer {
    if battle.has_secrets() {
        return decide(&battle.as_known_to(battle.fighter(question.who()).side()), question);
    }
    prompts::answer(battle, question, act)
}

pub fn act(me: Fighter) -> Action {
    dark::choose(me, choose(me)).map_or(Verb::EndTurn.unaimed(), |idea| idea.action)
}

/// `None` if there is nothing left to do.
pub fn choose(me: Fighter) -> Option<Idea> {
    if me.position().away {
        return ether::stalk(me);
    }
    let usual = usually(me);
    ether::await_return(me).filter(|_| usual.as_ref().is_none_or(|it| dark::is_idle(me, &it.action))).or(usual)
}

fn usually(me: Fighter) -> Option<Idea> {
    let budget = me.rules().budget(me);
    // With its attack made, it may still have an ability that takes less.
    let has_more = !budget.can_act && !budget.is_waiting && me.has_magic() && has_a_quick_ability(me);
    if budget.is_spent && !has_more {
        return None;
    }
    if duty::is_idle(me) {
        let action = me.is_flying().then(|| Scene::new(me, Duty::default(), budget).stay_up())??;
        return Some(Idea { action, motive: "keep up its speed" });
    }
    (!has_more).then(|| obvious::idea(me, budget)).flatten().or_else(|| after_a_survey(me, budget))
}

fn has_a_quick_ability(me: Fighter) -> bool {
    let mut quick = me.powers().filter(|(_, it)| matches!(it.spell.when, Occasion::FreeAction | Occasion::MoveAction));
    quick.any(|(id, _)| me.available(Verb::Cast(id)).is_ok())
}

pub fn after_a_survey(me: Fighter, budget: Budget) -> Option<Idea> {
    let (survey, mut candidates) = (Survey::new(me, budget, false), Candidates::default());
    tactics::propose(&survey, &mut candidates);
    candidates.next(&survey)
}

/// At most so many different ones, the best first.
pub fn ideas(me: Fighter, most: usize) -> Vec<Idea> {
    let survey = &Survey::new(me, me.rules().budget(me), true);
    let (mut candidates, mut ideas) = (Candidates::default(), Vec::<Idea>::new());
    tactics::propose(survey, &mut candidates);
    while let Some(idea) = (ideas.len() < most).then(|| candidates.next(survey)).flatten() {
        // Variations on one theme would crowd out the rest.
        let alike = ideas.iter().filter(|known| known.action.verb == idea.action.verb);
        if alike.clone().count() < most / 2 && alike.clone().all(|known| known.action != idea.action) {
            ideas.push(idea);
        }
    }
    ideas
}
