//! All that the program asks of the machine that it runs on. Nothing else names a thread, the disk, the time, the speaker
//! or the system's randomness, so another kind of machine needs only another version of this folder.

pub mod clock;
pub mod entropy;
pub mod files;
pub mod job;
pub mod parallel;
#[cfg(feature = "gui")]
pub mod speaker;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod watch;
