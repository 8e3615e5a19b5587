//! Answering questions, and above all the yes or no that comes in the middle of someone's action.

use super::POINT;
use crate::battle::{Action, Answer, Battle, Fighter, Payment, PromptKind, Question, Sequel, unexplained};
use crate::grid::Feet;

/// A legal answer to a turn or a prompt. Rolls are for the dice: given one, it answers with the middle total.
pub fn answer(battle: &Battle, question: &Question, act: impl FnOnce(Fighter) -> Action) -> Answer {
    match question {
        Question::Turn(who) => Answer::Act(unexplained(|| act(battle.fighter(*who)))),
        Question::Prompt(prompt) => Answer::Accept(accepts(battle.fighter(prompt.who), prompt.kind)),
        Question::Roll(roll) => {
            let middle = roll.dice.least().midpoint(roll.dice.most());
            Answer::Rolled(roll.dice.showing(middle).expect("dice can show every total in their range"))
        }
    }
}

fn accepts(me: Fighter, prompt: PromptKind) -> bool {
    match prompt {
        // A blow would break the charm that keeps the target out of the fight.
        PromptKind::Opportunity { target, .. } | PromptKind::Readied { target, .. } | PromptKind::Cleave { target }
            if me.other(target).spares(me) =>
        {
            false
        }
        // Next turn's move is too much to pay for a blow that is unlikely to hurt.
        PromptKind::Opportunity { target, payment: Payment::NextMove, .. } => {
            let rules = me.rules();
            let attack = rules.weapon(me).map(|weapon| rules.appraise(me, me.footprint(), weapon, me.other(target)));
            attack.and_then(Result::ok).is_none_or(|attack| attack.damage * attack.hits / 20 >= POINT / 2)
        }
        PromptKind::Balance { hazard: [fallen, standing], .. } => fallen || !standing,
        PromptKind::Dive { .. } | PromptKind::MidAir(_) => false,
        PromptKind::CastDefensively { dc, bonus } => bonus + 12 >= dc,
        // Pain is worth bearing only to bring a friend back from dying.
        PromptKind::Repair { vitality, wounds, .. } => vitality > 0 || wounds <= 1,
        // A grapple leaves it open to the target's friends, which only a constrictor gains enough to put up with.
        PromptKind::Maneuver(Sequel::Grab { target }) => {
            let is_near = |enemy: Fighter| enemy.id != target && enemy.place().distance(me.place()) <= Feet::SQUARE;
            me.talents().constricts || !me.enemies().any(is_near)
        }
        PromptKind::Maneuver(Sequel::LetGo(_)) => false,
        PromptKind::SpringUp { ranged, .. } => !ranged,
        PromptKind::Own { advised, .. } => advised,
        _ => true,
    }
}
