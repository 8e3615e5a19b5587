//! What a ruleset says of the time between fights. Shared code asks [`TravelRules`], and never which ruleset is on.

pub(super) mod cures;
mod forced;
mod member;
mod party;
#[cfg(test)]
pub mod tests;
mod words;

pub use forced::Marched;
pub use member::{Member, StoredMember};
pub use party::{Party, TravelRules};
pub use words::{Activity, Deed, Offer, Pace, Risk, Task};
