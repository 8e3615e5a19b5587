//! What sets off an action that is held for later.

use super::prelude::*;

/// What a creature is about to do, or has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Leaves,
    Arrives {
        from: Footprint,
    },
    /// Its move is over, however that came about.
    Stops,
    Attacks,
    Casts,
    Other,
}

pub fn can_await(who: Fighter, trigger: &Trigger) -> Result<(), Refusal> {
    require(trigger.when != When::Acts, "These rules need to know what it is waiting for.")?;
    can_await_anything(who, trigger)
}

pub fn can_await_anything(who: Fighter, trigger: &Trigger) -> Result<(), Refusal> {
    if let Some(enemy) = trigger.enemy {
        require(who.is_enemy(targeting::can_target(who, enemy)?), "Only an enemy can set off a readied action.")?;
    }
    require(!matches!(&trigger.when, When::Enters(squares) if squares.is_empty()), "Pick at least one square.")
}

/// `reaches` says whether what `who` is holding would get to `actor` standing there.
pub fn is_set_off(
    trigger: &Trigger,
    who: Fighter,
    actor: Fighter,
    deed: Deed,
    reaches: impl Fn(Footprint) -> bool,
) -> bool {
    let here = actor.footprint();
    let sees = |there| who.sees_from(who.footprint(), actor, there);
    let locates = |there| !who.is_veiled() || who.perceives_from(who.footprint(), actor, there) >= Perception::Located;
    let reaches = |there| reaches(there) && locates(there);
    trigger.enemy.is_none_or(|enemy| enemy == actor.id)
        && match (&trigger.when, deed) {
            (When::Moves, Deed::Leaves) | (When::Attacks, Deed::Attacks) | (When::Casts, Deed::Casts) => sees(here),
            (When::Acts, Deed::Leaves | Deed::Attacks | Deed::Casts) => sees(here),
            (When::ComesWithinReach | When::Acts, Deed::Arrives { from }) => reaches(here) && !reaches(from),
            (When::ComesIntoSight, Deed::Arrives { from }) => sees(here) && !sees(from),
            (When::Enters(squares), Deed::Arrives { from }) => {
                squares.iter().any(|&square| here.covers(square) && !from.covers(square)) && locates(here)
            }
            _ => false,
        }
}
