//! The tactician's advice to a player.

use super::tactician::{Tactician, Tried};
use crate::battle::{Answer, Battle, Question, Verb};

/// What the tactician would answer, and why.
#[derive(Clone, Debug)]
pub struct Hint {
    pub answer: Answer,
    pub reason: String,
}

pub fn hint(battle: &Battle, question: &Question) -> Hint {
    let Question::Turn(who) = *question else {
        let answer = super::decide(battle, question);
        let worth =
            if answer == Answer::Accept(false) { "costs more than it is likely to gain" } else { "is worth it" };
        return Hint { answer, reason: format!("As a rule, a chance like this {worth}.") };
    };
    let tried = Tactician::default().weigh(battle, who);
    let Some((choice, others)) = tried.split_first() else {
        return Hint {
            answer: Answer::Act(Verb::EndTurn.unaimed()),
            reason: "It has nobody to fight just now.".into(),
        };
    };
    let mut reason = format!("To {}.", choice.idea.motive);
    if let Some(rival) = others.iter().rev().max_by_key(|other| other.trials()).filter(|other| other.trials() > 0) {
        let ([lose, deal], [else_lose, else_deal]) = (averages(choice), averages(rival));
        reason += &format!(
            " In {} trials of the next three rounds, your side dealt {deal:.1} damage and took {lose:.1} on average. \
             With the closest of {} other {} it dealt {else_deal:.1} and took {else_lose:.1}.",
            choice.trials(),
            others.len(),
            if others.len() == 1 { "idea" } else { "ideas" },
        );
    }
    Hint { answer: Answer::Act(choice.idea.action.clone()), reason }
}

fn averages(tried: &Tried) -> [f64; 2] {
    tried.losses.map(|lost| lost as f64 / tried.trials().max(1) as f64)
}
