//! Odds and reach as marks, figures and words, for the window and for handouts alike.

mod comparison;
mod crux;
mod landing;
mod profile;
mod reach;
mod scene;
pub mod threats;
mod victims;
pub mod words;

pub use comparison::comparison;
pub use crux::{Crux, crux};
pub use landing::{figures, marks, vantage_marks};
pub use profile::side_view;
pub use reach::{ReachMap, reach_diagram};
pub use scene::{odds_diagram, piece};
pub use victims::{Victim, victim_marks, victims_diagram};
