//! Expeditions: the road, the camp and the fights between them, for a player or a policy.
//!
//! A [`Journey`] takes one [`Order`] at a time, until there is a fight. Whoever plays that hands its battle back.

mod batch;
mod camp;
mod forecast;
mod journal;
mod journey;
mod log;
mod meeting;
mod policy;
mod road;
mod save;
mod state;
#[cfg(test)]
mod tests;

pub use batch::{JourneyBatch, Totals, play_out};
pub use camp::Camp;
pub use journal::{News, Passage};
pub use journey::{Journey, Order};
pub use meeting::{Fight, SIDES};
pub use policy::Policy;
pub use save::Save;
pub use state::End;
