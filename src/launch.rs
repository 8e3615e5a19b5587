//! What the window opens on. It stands apart so that the commands are the same with and without a window.

use std::path::PathBuf;

use crate::content::{Draft, Encounter};

pub enum Launch {
    Menu,
    Play {
        encounter: Encounter,
        seed: Option<u64>,
    },
    Lab(Option<Encounter>),
    /// A draft, with its file unless it is a shipped level.
    Edit(Option<(Draft, Option<PathBuf>)>),
}
