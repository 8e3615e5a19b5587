//! The prompts that have only one sensible answer.

use crate::rules::common::foregone::{is_awaited, is_best_opening, is_fair_game};
use crate::rules::d20::prelude::*;

pub fn answer(who: Fighter, kind: PromptKind) -> Option<bool> {
    // A skill check has no natural 1 or 20.
    let certain = |dc: i32, bonus: i32| (bonus + 1 >= dc || bonus + 20 < dc).then_some(bonus + 1 >= dc);
    match kind {
        // It would cost the save.
        PromptKind::Opportunity { provocation, .. } if provocation == Provocation::Engulfing.phrase() => None,
        PromptKind::Opportunity { target, provocation, payment, .. } => {
            let is_paid = [Payment::Guard, Payment::AlreadyPaid, Payment::Free].map(Payment::phrase).contains(&payment);
            let is_best = is_paid && is_best_opening(who, target, provocation == Provocation::Casting.phrase());
            let can_spare = payment == Payment::Free.phrase() && opportunity::has_one_for_every_enemy(who);
            (is_best || can_spare && is_fair_game(who, target)).then_some(true)
        }
        // In the middle of a volley, what is not loosed now is lost.
        PromptKind::Readied { target, plan: Plan::AttacksLeft } if doing::underway(who).is_some() => {
            is_last_offer(who, target).then_some(true)
        }
        PromptKind::Readied { target, plan } => {
            matches!(who.get(), ReadiedAction::Waiting { trigger, .. } if is_awaited(who, plan, trigger, target))
                .then_some(true)
        }
        PromptKind::KeepFeet { dc, bonus, .. } if certain(dc, bonus) == Some(false) => Some(false),
        // Failing is no worse than declining, so only where the longer push ends can speak against trying.
        PromptKind::KeepFeet { hazard: [_, false], .. } => Some(true),
        PromptKind::Own { words, target, blanks, .. } => match (words, blanks) {
            (riders::CLEAVE, _) => is_last_offer(who, target?).then_some(true),
            (reflex_saves::SPRING_UP, _) => Some(true),
            (casting::CAST_DEFENSIVELY, [Some(Blank::Bonus(bonus)), Some(Blank::Number(dc))]) => certain(dc, bonus),
            // It lands this round either way, and a dive would only double the damage.
            (long_fall::DIVE, [Some(Blank::Distance(left)), _]) => (left <= long_fall::IN_A_ROUND).then_some(false),
            (mid_air::MID_AIR, [Some(Blank::Spell(spell)), _]) => {
                let only_heals = who.power(spell).spell.effects.iter().all(|it| matches!(it.kind, EffectKind::Heal(_)));
                (only_heals && who.pools().into_iter().flatten().all(|pool| pool.now >= pool.max)).then_some(false)
            }
            _ => None,
        },
        _ => None,
    }
}

/// Of an attack that is offered against each enemy in turn, and costs nothing.
fn is_last_offer(who: Fighter, target: CreatureId) -> bool {
    let is_open = |enemy: Fighter| weapons::at_hand(who).any(|it| targeting::can_attack(who, it, enemy.id).is_ok());
    is_fair_game(who, target) && !who.enemies().filter(|enemy| enemy.id > target).any(is_open)
}
