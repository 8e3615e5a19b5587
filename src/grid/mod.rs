//! Squares, terrain and geometry. Nothing here knows about creatures or rulesets.

mod cache;
mod compass;
mod courses;
mod doors;
mod footprint;
mod height;
mod land;
mod light;
mod map;
mod medium;
mod patch;
mod paths;
mod push;
mod reach;
mod secrets;
mod sight;
mod square;
mod steps;
mod template;
mod terrain;
#[cfg(test)]
mod tests;
mod walls;
mod water;
mod zone;

pub use compass::Compass;
pub use courses::{Courses, Passage, Traffic};
pub use footprint::Footprint;
pub use height::Height;
pub use land::Land;
pub use map::{MAX_SIDE, Map};
pub use medium::Medium;
pub use patch::{Ground, Grounds, Patch};
pub use paths::{Obstacles, Pace, Paths};
pub use push::{Hazard, Runway, Shove, push_direction};
pub use reach::{Place, Reach, flanks};
pub use sight::Cover;
pub use square::{Diagonals, Direction, Feet, NotASquare, Square, Travelled};
pub use steps::Steps;
pub use template::{Template, around_corner};
pub use terrain::{Barrier, Door, Edge, Terrain};
#[cfg(test)]
pub use tests::sketch;
pub use walls::Walls;
pub use zone::Zone;
