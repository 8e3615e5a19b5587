//! Expeditions: the road, the camp and the fights between them, for a player or a policy.
//!
//! A [`Journey`] takes one [`Order`] at a time, until there is a fight. Whoever plays that hands its battle back.

mod camp;
mod forecast;
mod journal;
mod journey;
mod meeting;
mod policy;
mod road;
mod save;
mod stretch;
mod survey;

#[cfg(test)]
mod tests;

pub use camp::Camp;
pub use journal::{News, Passage};
pub use journey::{End, Journey, Order};
pub use meeting::{Fight, SIDES};
pub use policy::Policy;
pub use save::{BadSave, Save};
pub use survey::{Census, Survey, play_out};
