//! What a line of the log is made of.

use serde::{Deserialize, Serialize};

use super::Topic;
use crate::battle::RuleId;

/// From `Quiet` on, each is graver than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tone {
    /// The heading of a round.
    Round,
    /// Whose turn it is, or who won.
    Turn,
    /// Routine, and shown in the window only to a reader who asks for it.
    Quiet,
    /// Nothing came of it.
    Dim,
    Plain,
    Harm,
    /// Knockback and what follows from it.
    Push,
    /// Someone is out of the fight.
    Grave,
}

/// One line of arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub text: String,
    pub rule: RuleId,
}

/// A line that can no longer change, as plain data that a save can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    pub rule: String,
    /// By name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub creatures: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub topics: Vec<Topic>,
    /// Each with its rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Line>,
}

impl Line {
    pub fn new(text: String, tone: Tone, rule: RuleId) -> Self {
        let (creatures, topics, details, children) = Default::default();
        Line { text, tone, rule: rule.to_owned(), creatures, topics, details, children }
    }
}
