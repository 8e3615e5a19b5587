//! Short ways to put the commonest lines of the log.

use super::prelude::*;

/// A figure with its derivation, under the event that is open.
pub fn detail(who: CreatureId, text: &'static str, terms: Terms) -> Happening {
    Happening::Detail { who, text, rolled: None, terms }
}

/// Words that follow the creature's name, with `n` in place of any `{n}`.
pub fn tells(who: CreatureId, text: &'static str, n: i32) -> Happening {
    Happening::Tells { who, text, target: None, n }
}
