//! What the window opens on. It stands apart so that the commands are the same with and without a window.

use crate::content::Encounter;

pub enum Launch {
    Menu,
    Play { encounter: Encounter, seed: Option<u64> },
    Lab(Option<Encounter>),
}
