//! `regeneration` and fast healing.

use crate::rules::d20::prelude::*;

/// Whether this energy does a regenerating creature real harm.
pub fn is_stopped_by(who: Fighter, energy: DamageType) -> bool {
    if sunder::is_searing(who, energy) {
        return true;
    }
    who.creature().d20().specials.regeneration.as_ref().is_some_and(|it| it.except.contains(&energy))
}

/// The same for a weapon that counts as `kinds`.
pub fn yields_to(who: Fighter, kinds: DamageKinds) -> bool {
    let weapons = who.creature().d20().specials.regeneration.as_ref().and_then(|it| it.weapons);
    weapons.is_some_and(|weapons| !armor::stops(weapons, kinds))
}

pub fn fast_healing(who: Fighter) -> i32 {
    who.creature().d20().specials.fast_healing + modifiers::total(who, Affects::FastHealing)
}

/// What it has for each pool.
pub fn each_round(who: Fighter) -> Pools {
    let specials = &who.creature().d20().specials;
    let amount = fast_healing(who) + specials.regeneration.as_ref().map_or(0, |regeneration| regeneration.amount);
    let amount = if amount > 0 && mending::can_heal(who) && !who.has_quality(Quality::HardToHeal) { amount } else { 0 };
    // A construct has only the one pool to mend.
    if amount == 0 || pools::of(who).outer.is_some() { Pools::new(amount, 0) } else { Pools::new(0, amount) }
}

/// At the start of its turn, conscious or not.
pub fn knit(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let amounts = each_round(fighter);
    if amounts != Pools::ZERO && pools::of(fighter).iter().flatten().next().is_some_and(|pool| pool.now < pool.max) {
        injury::gain(fight.lens(), flow, who, amounts, "regeneration");
    }
}
