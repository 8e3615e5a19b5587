//! What the window opens on. It stands apart so that the commands are the same with and without a window.

use std::path::PathBuf;
use std::sync::Arc;

use crate::ai::Opponent;
use crate::campaign::save::Saved;
use crate::content::{Draft, Encounter, Expedition};

pub enum Launch {
    Menu,
    Tutorial,
    Play {
        encounter: Encounter,
        /// The same level as it was written, for simulating.
        draft: Option<Box<Draft>>,
        seed: Option<u64>,
        real_dice: bool,
        /// By side, where one was named.
        opponents: Vec<Option<Opponent>>,
    },
    Expedition {
        expedition: Arc<Expedition>,
        seed: Option<u64>,
        real_dice: bool,
        /// For the party and for its foes, where one was named.
        opponents: Vec<Option<Opponent>>,
    },
    Saved(Saved, PathBuf),
    Lab(Option<Encounter>),
    /// A draft, with its file unless it is a shipped level.
    Edit(Option<(Draft, Option<PathBuf>)>),
}
