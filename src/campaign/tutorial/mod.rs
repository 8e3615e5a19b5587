//! The tutorial: small fights under the real rules, each with a script for a coach to follow.

mod coach;
mod lesson;
pub(super) mod script;

pub use coach::{Advice, Coach};
pub use lesson::{Lesson, lessons};
pub use script::{Deed, Sign, Step};

/// The word that opens it from the command line.
pub const NAME: &str = "tutorial";
