//! Events, actions and questions as sentences, for the window and the terminal. Nothing here computes a rule.

mod arithmetic;
mod cast;
mod details;
mod headline;
mod labels;
mod line;
mod log;
mod magic;
mod maneuvers;
mod manual;
mod prompts;
mod sift;
mod story;
mod topic;
mod travel;

pub use crate::battle::{Group, Label};
pub use cast::capitalised;
pub use labels::{trigger, verb};
pub use line::Line;
pub use log::{Detail, Entry, Log, Tone};
pub use manual::rule;
pub use prompts::{PromptText, prompt};
pub use sift::{Filter, Sieve};
pub use topic::Topic;

#[cfg(test)]
mod tests;
