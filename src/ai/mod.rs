//! The opponent. It remembers nothing, sees no dice, and asks the ruleset whatever is a rule.
//!
//! For each action it surveys the fight, lets every tactic propose candidates scored in one currency, and takes the
//! best that proves legal.

mod arms;
mod candidates;
mod duty;
mod footing;
mod opponent;
mod prompts;
mod route;
mod spell_worth;
mod survey;
mod tactics;
mod worth;

use crate::battle::{Answer, Battle, Question, Verb};
use candidates::Candidates;
pub use opponent::{Hint, Minds, Opponent, hint};
use survey::Survey;

/// A legal answer to a turn or a prompt. Rolls are for the dice: given one, it answers with the middle total.
pub fn decide(battle: &Battle, question: &Question) -> Answer {
    match question {
        Question::Turn(who) if duty::is_idle(battle.fighter(*who)) => Answer::Act(Verb::EndTurn.unaimed()),
        Question::Turn(who) => {
            let survey = Survey::new(battle.fighter(*who), battle.clock());
            let mut candidates = Candidates::default();
            for propose in tactics::ALL {
                propose(&survey, &mut candidates);
            }
            Answer::Act(candidates.best(&survey))
        }
        Question::Prompt(prompt) => Answer::Accept(prompts::accepts(battle.fighter(prompt.who), prompt.kind)),
        Question::Roll(roll) => {
            let middle = roll.dice.least().midpoint(roll.dice.most());
            Answer::Rolled(roll.dice.showing(middle).expect("dice can show every total in their range"))
        }
    }
}

#[cfg(test)]
mod tests;
