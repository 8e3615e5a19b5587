//! The plain data of a fight: what can be done, what is asked, what happened, and how it is shown.

mod action;
mod awareness;
mod body;
mod card;
mod clock;
mod decider;
mod event;
mod ids;
mod maneuver;
mod outlook;
mod question;
mod senses;
mod team;
mod terms;
mod words;

pub use crate::content::Pools;
pub use {action::*, awareness::*, body::*, card::*, clock::*, decider::*, event::*, ids::*};
pub use {maneuver::*, outlook::*, question::*, senses::*, team::*, terms::*, words::*};
