//! The draft being edited, and what is selected in it.

use super::history::History;
use super::placements::Placements;
use super::tools::Toolbox;
use crate::app::screens::prelude::*;
use crate::content::{Clip, Draft, Library};
use crate::grid::{Map, Zone};

#[derive(Resource)]
pub struct Editor {
    pub history: History,
    /// The shipped content and the user's, without the draft's own kinds.
    pub library: Library,
    /// The sound files that it was made from, and how many were broken.
    pub library_files: (Vec<(String, String)>, usize),
    /// What came of the last thing done, if that needs saying.
    pub notice: String,
    pub placements: Placements,

    pub tools: Toolbox,
    pub gesture: Option<Gesture>,
    pub selection: Selection,
    /// The Note tool has been clicked, and its field has yet to keep the keyboard.
    pub starts_note: bool,
    pub clipboard: Option<Clip>,

    pub catalogue: Catalogue,
    /// The kind that a click puts down, and the name of the side that it joins.
    pub kind: String,
    pub side: String,
    pub sheet: Option<Subject>,
}

impl Default for Editor {
    fn default() -> Self {
        Editor {
            history: History::new(Draft::new("Untitled", Map::new(20, 14))),
            library: Library::shipped().clone(),
            library_files: default(),
            notice: String::new(),
            placements: default(),

            tools: default(),
            gesture: None,
            selection: Selection::Nothing,
            starts_note: false,
            clipboard: None,

            catalogue: default(),
            kind: String::new(),
            side: String::new(),
            sheet: None,
        }
    }
}

impl Editor {
    pub fn draft(&self) -> &Draft {
        self.history.now()
    }

    /// One step of undo, if it changes anything.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        self.edit_field("", change)
    }

    /// Changes made one after another to the same field are one step of undo.
    pub fn edit_field<T>(&mut self, field: &str, change: impl FnOnce(&mut Draft) -> T) -> T {
        let result = self.history.edit(field, change);
        self.follow();
        result
    }

    /// Another document, with nothing to undo.
    pub fn load(&mut self, draft: Draft) {
        self.history.replace(draft);
        (self.selection, self.gesture, self.sheet) = (Selection::Nothing, None, None);
        self.follow();
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        self.history.undo();
        self.follow();
    }

    pub fn redo(&mut self) {
        self.gesture = None;
        self.history.redo();
        self.follow();
    }

    /// Brings whatever is worked out from the draft up to date with it.
    pub fn follow(&mut self) {
        let draft = self.history.now();
        self.placements.follow(draft, &self.library);
        self.selection = self.selection.within(draft);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Nothing,
    Creature(usize),
    Area(Zone),
    /// There need not be a note there yet.
    Note(Square),
    Light(Square),
}

impl Selection {
    /// What is left of it in a draft that has changed.
    pub fn within(self, draft: &Draft) -> Selection {
        match self {
            Selection::Creature(index) if index >= draft.creatures().len() => Selection::Nothing,
            Selection::Area(zone) => zone.within(draft.map().zone()).map_or(Selection::Nothing, Selection::Area),
            Selection::Note(square) if !draft.map().contains(square) => Selection::Nothing,
            Selection::Light(square) if draft.lamp(square).is_none() => Selection::Nothing,
            _ => self,
        }
    }
}

/// One drag. It is done afresh on `base` whenever the pointer moves, so that it can be seen and taken back as it goes.
pub struct Gesture {
    pub base: Draft,
    /// What was selected, if the drag carries that.
    pub carried: Option<Selection>,
    pub points: Vec<Point>,
}

/// Whose sheet is being changed.
#[derive(Clone, PartialEq)]
pub enum Subject {
    /// One creature on the map.
    Placed(usize),
    /// A kind that the encounter defines.
    Kind(String),
}
