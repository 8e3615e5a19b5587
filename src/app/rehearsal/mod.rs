//! The fight that `benches/window.rs` times: the real window, played by a script.

mod laps;
mod script;

use std::sync::Arc;
use std::sync::mpsc::channel;

use super::launch::{build, show};
use crate::campaign::launch::Launch;
use crate::content::{Draft, Encounter, Library};

/// Opens the window on a level, plays its first side for so many frames, and says what happened in them.
///
/// `lap` is called on this thread as each part of those frames ends, with the part's name. A frame's last part is
/// `"rendering"`, and all the others but `"Bevy's systems"` are our own.
pub fn rehearse(
    level: &str,
    frames: usize,
    lap: impl Fn(&'static str) + Send + Sync + 'static,
) -> Result<String, String> {
    let encounter = Encounter::open(level, Library::shipped()).map_err(|mistakes| mistakes.to_string())?;
    let draft = Draft::open(level).ok().map(Box::new);
    let mut app = build(Launch::Play { encounter, draft, seed: Some(1), real_dice: false, opponents: vec![] })?;
    let (told, heard) = channel();
    script::plugin(&mut app, frames, told);
    laps::plugin(&mut app, Arc::new(lap));
    show(app)?;
    heard.try_recv().map_err(|_| "the window was closed before the last frame".into())
}
