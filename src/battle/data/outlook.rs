//! What a ruleset tells an opponent about a creature, in words that fit any ruleset.

use super::{CreatureId, OwnVerb, Terms, Verb};
use crate::grid::{Feet, Square, Travelled};

/// What a creature is good at. Nothing here is a rule: it only says which ideas are worth weighing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Talents {
    /// About the most damage that it deals in a round.
    pub menace: i32,
    /// The twentieths of the die that flanking gains it.
    pub flanking: i32,
    pub cannot_be_flanked: bool,
    /// Where it stands changes its damage too, and not just its chance to hit.
    pub sneaks: bool,
    /// It never has a full attack.
    pub strikes_once: bool,
    /// It is at home in melee.
    pub brawls: bool,
    /// It is better off out of melee, casting.
    pub is_frail: bool,
    pub is_unarmored: bool,
    pub heals: bool,
    pub can_evade: bool,
    /// What guards it better than total defense does.
    pub best_defense: Option<&'static OwnVerb>,
    /// With a weapon's number, what takes it in for one blow and leaves it the rest of its move.
    pub hit_and_run: Option<&'static OwnVerb>,
    /// It can strike in the middle of a flight.
    pub flies_by: bool,
    /// Its charge ends in all its attacks.
    pub pounces: bool,
    pub sends_flying: bool,
    /// A trip gives it a further attack.
    pub follows_a_trip: bool,
    pub disarms: bool,
    pub grapples: bool,
    /// It can walk before and after it acts, and may have [`Openings`].
    pub skirmishes: bool,
}

/// Verbs of a ruleset's own that a creature could use just now, by what they are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Openings {
    /// It lets the creature walk away unprovoked, and leaves it its action.
    pub slip: Option<Verb>,
    /// The same, at the price of its action.
    pub retreat: Option<Verb>,
    /// It has used one of those this turn.
    pub has_slipped: bool,
    /// It gives another action.
    pub encore: Option<Verb>,
}

/// What is left of a creature's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// It still has the action that an attack takes.
    pub can_act: bool,
    /// How far it can walk and still have that action.
    pub approach: Feet,
    /// How far it can walk in all.
    pub stride: Feet,
    /// The count of diagonals that its next walk starts from.
    pub remainder: Travelled,
    /// It has a step in hand that provokes nobody.
    pub can_adjust: bool,
    /// It has readied something, which moving on would waste.
    pub is_waiting: bool,
    /// [`Verb::NextAttack`] can be used.
    pub has_attacks_left: bool,
    /// It surely has nothing better to do than to move, to guard, or to make one attack with what it is holding.
    pub is_plain: bool,
    /// There is surely nothing left but to end the turn, which saves looking.
    pub is_spent: bool,
}

/// How far a flier can go this turn and still have the action that an attack takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Airtime {
    pub before: Feet,
    /// If it takes that action now.
    pub after: Feet,
}

/// An attack's numbers before the dice, from the functions that will resolve it.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub bonus: Terms,
    pub defense: Terms,
    /// The twentieths of the die that hit.
    pub hits: i32,
    /// In hundredths of a point: what an ordinary hit takes from both pools on average.
    pub damage: i32,
    /// Whether a good hit would reach the target's wounds, and so could knock it back.
    pub can_push: bool,
}

/// What an action would fall on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Affected {
    /// Its template, if it has one.
    pub squares: Vec<Square>,
    pub creatures: Vec<CreatureId>,
}

/// What a spell is likely to do to one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub who: CreatureId,
    /// In percent: that it takes full effect.
    pub chance: i32,
    /// In hundredths of a point: about what it takes from both pools, misses and saves counted. Negative for healing.
    pub loss: i32,
    /// Whether full effect would do something besides, that the creature is not already under.
    pub lasts: bool,
}
