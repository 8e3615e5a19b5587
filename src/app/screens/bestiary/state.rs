//! What the bestiary has open.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::screens::prelude::*;
use crate::battle::{Battle, CreatureId};
use crate::content::{Creature, Folder, Library, Rules};
use crate::formats::statblock::Import;
use crate::rules;

#[derive(Resource)]
pub struct Bestiary {
    pub library: Library,
    /// Why the user's own content could not be read.
    pub problem: Option<String>,
    pub catalogue: Catalogue,
    /// The creature on show, alone on a map.
    pub shown: Option<Battle>,
    pub paste: Paste,
    pub pasting: bool,
}

impl Bestiary {
    pub fn reload(&mut self) {
        let folder = Folder::of_user();
        (self.library, self.problem) = (folder.library.of(self.library.rules()), folder.problem());
        if !self.pasting {
            self.open_at(self.library.rules());
        }
    }

    /// It stays on the same kind, if those rules have one.
    pub fn open_at(&mut self, ruleset: Rules) {
        self.library = self.library.of(ruleset);
        let kind = self.shown.as_ref().map_or("", |battle| &battle.fighter(CreatureId(0)).creature().kind);
        self.shown = self.library.creature(kind).or_else(|| self.library.creatures().next().cloned()).map(rules::alone);
    }

    pub fn show_kind(&mut self, creature: Arc<Creature>) {
        self.library = self.library.of(creature.rules());
        self.shown = Some(rules::alone(creature));
    }
}

#[derive(Default)]
pub struct Paste {
    pub text: String,
    /// What the text comes to, unless it is blank.
    pub read: Option<Result<Import, String>>,
    /// Where it was saved, or why it could not be.
    pub saved: Option<Result<PathBuf, String>>,
}
