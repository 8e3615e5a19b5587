//! Events, actions and questions as sentences, for the window and the terminal. Nothing here computes a rule.

mod arithmetic;
mod details;
mod headline;
mod labels;
mod line;
mod log;
mod magic;
mod maneuvers;
mod manual;
mod names;
mod outcome;
mod prompts;
mod search;
mod sightings;
mod story;
mod summary;
mod tale;
mod topic;
mod travel;
mod zones;

pub use crate::battle::{Group, Label};
pub use crate::content::capitalised;
pub use labels::{trigger, verb};
pub use line::{Detail, Line, Tone};
pub use log::{Entry, Log};
pub use manual::rule;
pub use prompts::{PromptText, prompt};
pub use search::{Filter, Sieve};
pub use tale::{Episode, Tale, tale};
pub use topic::Topic;
pub use zones::zones_at;

#[cfg(test)]
mod tests;
