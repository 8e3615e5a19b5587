//! Answering questions, and above all the yes or no that comes in the middle of someone's action.

use super::POINT;
use crate::battle::{Action, Answer, Battle, Fighter, PromptKind, Question, unexplained};
use crate::content::{EffectKind, Shape};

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
        PromptKind::Opportunity { target, .. } | PromptKind::Readied { target, .. } if me.other(target).spares(me) => {
            false
        }
        // Standing to strike would cost it the chance to jump clear.
        PromptKind::Opportunity { target, .. } if is_engulfing(me.other(target), me) => false,
        // A blow that is unlikely to hurt is not worth much.
        PromptKind::Opportunity { target, is_dear: true, .. } => {
            let rules = me.rules();
            let attack = rules.weapon(me).map(|weapon| rules.appraise(me, me.footprint(), weapon, me.other(target)));
            attack.and_then(Result::ok).is_none_or(|attack| attack.damage * attack.hits / 20 >= POINT / 2)
        }
        PromptKind::KeepFeet { hazard: [fallen, standing], .. } => fallen || !standing,
        PromptKind::Own { advised, .. } => advised,
        _ => true,
    }
}

fn is_engulfing(who: Fighter, victim: Fighter) -> bool {
    let runs_over = who.powers().filter(|(_, it)| it.spell.shape == Shape::Trample);
    who.footprint().overlaps(victim.footprint())
        && runs_over.flat_map(|(_, it)| &it.spell.effects).any(|it| matches!(it.kind, EffectKind::Swallow { .. }))
}
