//! What a ruleset tells an opponent about a creature, in words that fit any ruleset.

use super::Verb;
use crate::grid::{Feet, Travelled};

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
    pub can_tumble: bool,
    /// It does so well enough to defend itself that way.
    pub tumbles: bool,
    pub springs: bool,
    pub pounces: bool,
    pub constricts: bool,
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
