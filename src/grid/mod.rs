//! Squares, terrain and geometry. Nothing here knows about creatures or rulesets.

mod compass;
mod doors;
mod footprint;
mod land;
mod map;
mod paths;
mod push;
mod reach;
mod secrets;
mod sight;
mod square;
mod squeeze;
mod steps;
mod tables;
mod template;
mod terrain;
mod zone;

pub use compass::Compass;
pub use footprint::Footprint;
pub use land::Land;
pub use map::{MAX_SIDE, Map};
pub use paths::{Obstacles, Pace, Paths};
pub use push::{Hazard, Runway, Shove, push_direction};
pub use reach::{Place, Reach, flanks};
pub use sight::Cover;
pub use square::{Diagonals, Direction, Feet, NotASquare, Square, Travelled};
pub use steps::Steps;
pub use template::{Template, around_corner};
pub use terrain::{Barrier, Door, Edge, Terrain};
pub use zone::Zone;

#[cfg(test)]
pub mod sketch;
#[cfg(test)]
mod tests;
