//! One thing that is likely to spoil an encounter.

use crate::battle::Fighter;
use crate::grid::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The square to look at, unless it concerns the whole encounter.
    pub at: Option<Square>,
    /// Safe to print. It has no full stop.
    pub text: String,
    /// Whether the encounter cannot be fought at all.
    pub is_fatal: bool,
}

impl Warning {
    pub(super) fn new(at: Square, text: String) -> Self {
        Warning { at: Some(at), text, is_fatal: false }
    }
}

/// Whether it has to fight the other to win.
pub fn is_after(one: Fighter, other: Fighter) -> bool {
    one.is_enemy(other)
        || one.team().is_first() && !one.is_ally(other) && one.quarry().is_some_and(|it| it.id == other.id)
}
