//! `regeneration` and fast healing.

use bevy::ecs::prelude::*;

use super::health;
use crate::battle::*;
use crate::content::Energy;

pub fn regenerates(who: Fighter) -> bool {
    who.creature().d20().specials.regeneration.is_some() && health::is_living(who)
}

/// Whether this energy does a regenerating creature real harm.
pub fn is_stopped_by(who: Fighter, energy: Energy) -> bool {
    who.creature()
        .d20()
        .specials
        .regeneration
        .as_ref()
        .is_some_and(|regeneration| regeneration.except.contains(&energy))
}

/// At the start of its turn, conscious or not.
pub fn knit(world: &mut World, who: CreatureId) {
    let fighter = world.fighter(who);
    let specials = &fighter.creature().d20().specials;
    let amount = specials.fast_healing + specials.regeneration.as_ref().map_or(0, |regeneration| regeneration.amount);
    // A construct has only the one pool to mend.
    let [vitality, wounds] = health::pools(fighter);
    let amounts = if vitality.is_some() { [amount, 0] } else { [0, amount] };
    if amount > 0 && vitality.or(wounds).is_some_and(|pool| pool.now < pool.max) {
        health::gain(world, who, amounts, "regeneration");
    }
}
