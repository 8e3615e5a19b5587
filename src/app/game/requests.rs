//! What one screen leaves for another.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::content::Draft;

/// For the saves, from any screen.
#[derive(Message, Clone)]
pub enum SaveRequest {
    /// To a new file in the user's folder, unless one is named.
    Save(Option<PathBuf>),
    /// Asks which file.
    SaveAs,
    Load(PathBuf),
    List,
}

/// The level that another screen had when it was left, which the Simulate screen opens on.
#[derive(Resource, Default)]
pub struct LastLevel(pub Option<Draft>);

/// What the editor had when it was left, saved or not, for the Lab.
#[derive(Resource, Default)]
pub struct EditorDraft(pub Option<Draft>);
