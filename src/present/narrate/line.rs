//! Lines of a log that can no longer change, as plain data that a save can hold.

use serde::{Deserialize, Serialize};

use super::{Tone, Topic};
use crate::battle::RuleId;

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
