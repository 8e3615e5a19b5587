//! The opponents. They remember nothing, see no dice, and ask the ruleset whatever is a rule.

mod arms;
mod brute;
mod candidates;
mod crowd;
mod detour;
mod duty;
mod footing;
mod hint;
mod obvious;
mod opponent;
mod prompts;
mod quick;
mod route;
mod scene;
mod search;
mod spell_worth;
mod standing;
mod survey;
mod tactician;
mod tactics;
mod worth;

use crate::battle::{Action, Answer, Battle, Fighter, Question, unexplained};
pub use hint::{Hint, hint};
pub use opponent::{Minds, Opponent};

/// The answer that [`Opponent::Quick`] gives.
pub fn decide(battle: &Battle, question: &Question) -> Answer {
    answer(battle, question, quick::act)
}

/// A legal answer to a turn or a prompt. Rolls are for the dice: given one, it answers with the middle total.
fn answer(battle: &Battle, question: &Question, act: impl FnOnce(Fighter) -> Action) -> Answer {
    match question {
        Question::Turn(who) => Answer::Act(unexplained(|| act(battle.fighter(*who)))),
        Question::Prompt(prompt) => Answer::Accept(prompts::accepts(battle.fighter(prompt.who), prompt.kind)),
        Question::Roll(roll) => {
            let middle = roll.dice.least().midpoint(roll.dice.most());
            Answer::Rolled(roll.dice.showing(middle).expect("dice can show every total in their range"))
        }
    }
}

#[cfg(test)]
mod tests;
