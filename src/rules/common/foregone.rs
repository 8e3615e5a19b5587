//! When a reaction is not worth holding back, in any ruleset. See [`Advice::foregone`].

use super::prelude::*;

/// A blow would break a charm, which is always worth a thought.
pub fn is_fair_game(who: Fighter, target: CreatureId) -> bool {
    !who.other(target).spares(who)
}

fn is_only_enemy(who: Fighter, target: CreatureId) -> bool {
    who.enemies().all(|enemy| enemy.id == target)
}

/// Whether an attack of opportunity has nothing better to wait for: no other enemy, and no spell to spoil.
pub fn is_best_opening(who: Fighter, target: CreatureId, is_casting: bool) -> bool {
    let may_cast = || who.other(target).powers_left().next().is_some();
    is_fair_game(who, target) && is_only_enemy(who, target) && (is_casting || !may_cast())
}

/// Whether a held attack has just what it was waiting for, from the only enemy that could give it that.
pub fn is_awaited(who: Fighter, plan: Plan, trigger: &Trigger, target: CreatureId) -> bool {
    // The other triggers come again with every square, and a later square may be a better one.
    matches!(trigger.when, When::ComesWithinReach | When::Attacks | When::Casts)
        && matches!(plan, Plan::Attack(_) | Plan::FullAttack(_) | Plan::AttacksLeft)
        && (trigger.enemy.is_some() || is_only_enemy(who, target))
        && is_fair_game(who, target)
}
