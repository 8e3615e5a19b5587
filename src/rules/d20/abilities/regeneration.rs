//! `regeneration` and fast healing.

use crate::rules::d20::prelude::*;

/// Whether this energy does a regenerating creature real harm.
pub fn is_stopped_by(who: Fighter, energy: Energy) -> bool {
    who.creature().d20().specials.regeneration.as_ref().is_some_and(|it| it.except.contains(&energy))
}

/// What it has for each pool.
pub fn each_round(who: Fighter) -> [i32; 2] {
    let specials = &who.creature().d20().specials;
    let amount = specials.fast_healing + specials.regeneration.as_ref().map_or(0, |regeneration| regeneration.amount);
    // A construct has only the one pool to mend.
    if amount == 0 || pools::of(who)[0].is_some() { [amount, 0] } else { [0, amount] }
}

/// At the start of its turn, conscious or not.
pub fn knit(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let amounts = each_round(fighter);
    let is_hurt = |[vitality, wounds]: [Option<Pool>; 2]| vitality.or(wounds).is_some_and(|pool| pool.now < pool.max);
    if amounts != [0; 2] && is_hurt(pools::of(fighter)) {
        injury::gain(fight.lens(), flow, who, amounts, "regeneration");
    }
}
