//! Creatures as figures, put together from the parts in `assets/figures`.

mod assemble;
mod cutout;
mod ink;
mod look;
mod outline;
mod parts;
mod posture;
mod standee;

pub use cutout::token_fault;
pub use look::TokenLook;
pub use posture::Posture;
pub use standee::{Standee, likeness, portrait, standee};
