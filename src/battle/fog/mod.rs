//! `fog`: what each side knows of a veiled fight.
//!
//! The rules play the true fight. After each step the driver has every side look round, and keeps what it makes out. A
//! player or an opponent is given only the fight as its side believes it, and the events that its side witnessed.

mod belief;
mod groping;
mod ground;
mod knowledge;
mod looking;
mod storing;
mod vanishing;
mod witness;

pub(super) use knowledge::Fog;
pub use knowledge::Knowledge;
pub(super) use storing::StoredKnowledge;
pub use witness::Witness;

const RULE: super::RuleId = "fog";
