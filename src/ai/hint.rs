//! The tactician's advice to a player.

use super::quick;
use super::tactician::Tactician;
use crate::battle::{Answer, Battle, Question, Verb, unexplained};

/// What the tactician would answer, and why.
#[derive(Clone, Debug)]
pub struct Hint {
    pub answer: Answer,
    pub reason: String,
}

pub fn hint(battle: &Battle, question: &Question) -> Hint {
    if battle.has_secrets() {
        return hint(&battle.as_known_to(battle.fighter(question.who()).side()), question);
    }
    let Question::Turn(who) = *question else {
        let answer = quick::decide(battle, question);
        let worth =
            if answer == Answer::Accept(false) { "costs more than it is likely to gain" } else { "is worth it" };
        return Hint { answer, reason: format!("As a rule, a chance like this {worth}.") };
    };
    let tried = unexplained(|| Tactician::default().weigh(battle, who));
    let Some((choice, others)) = tried.split_first() else {
        let reason = "There is nothing more worth doing this turn.".into();
        return Hint { answer: Answer::Act(Verb::EndTurn.unaimed()), reason };
    };
    let mut reason = format!("To {}.", choice.idea.motive);
    let trials = choice.trials();
    if trials > 0 && !others.is_empty() {
        // Healing and growth can outweigh the harm.
        let [lost, dealt] = choice.losses.map(|lost| lost.max(0) as f64 / trials as f64);
        reason += &format!(
            " In {trials} trials of the next three rounds, your side dealt {dealt:.0} damage and took {lost:.0} on average."
        );
        let rivals =
            if others.len() == 1 { "the other idea".into() } else { format!("any of {} other ideas", others.len()) };
        reason += &match others.iter().all(|other| choice.beats(other, 0)) {
            true => format!(" That went better than {rivals}."),
            false => format!(" It was not clearly outdone by {rivals}."),
        };
    }
    Hint { answer: Answer::Act(choice.idea.action.clone()), reason }
}
