//! From the shipped files and the user's to a library and to levels.

pub mod check;
pub mod excerpt;
pub mod folder;
pub mod levels;
mod shipped;
mod written;
