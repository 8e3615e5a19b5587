//! The draft's creatures as the rules would have them, kept up to date without reading them all again.

use crate::content::{Draft, Figure, Keys, Library, Placement};
use crate::grid::{Footprint, Square};

#[derive(Default)]
pub struct Cast {
    /// With the draft's own kinds, which it was made from.
    library: Option<(Vec<Keys>, Library)>,
    /// What is wrong with those kinds.
    pub kind_mistakes: String,
    /// By the draft's creatures: each as it was written, and what that comes to or why it cannot be read.
    members: Vec<(Figure, Result<Placement, String>)>,
}

impl Cast {
    pub fn follow(&mut self, draft: &Draft, library: &Library) {
        if self
            .library
            .as_ref()
            .is_none_or(|(kinds, own)| kinds != draft.kinds() || own.rules() != draft.options.rules())
        {
            let (library, mistakes) = draft.library(library);
            (self.library, self.kind_mistakes) = (Some((draft.kinds().to_vec(), library)), mistakes.to_string());
            self.members.clear();
        }
        let member = |(index, figure): (usize, &Figure)| {
            // Removing one shifts the rest by a place.
            let mut near = self.members.iter().skip(index).take(2);
            let known = near.find(|(old, _)| (&old.kind, &old.keys) == (&figure.kind, &figure.keys));
            let read = || figure.resolve(self.library()).map_err(|mistakes| mistakes.to_string());
            let placed = known.map_or_else(read, |(_, placed)| placed.clone());
            (figure.clone(), placed.map(|placed| Placement { at: figure.at, side: figure.side, ..placed }))
        };
        self.members = draft.creatures().iter().enumerate().map(member).collect();
    }

    pub fn library(&self) -> &Library {
        self.library.as_ref().map_or(Library::shipped(), |(_, library)| library)
    }

    pub fn placed(&self, index: usize) -> Result<&Placement, &str> {
        self.members[index].1.as_ref().map_err(String::as_str)
    }

    /// One that cannot be read takes a single square.
    pub fn footprint(&self, index: usize) -> Footprint {
        Footprint::new(self.members[index].0.at, self.placed(index).map_or(1, |placed| placed.creature.size.side()))
    }

    pub fn at(&self, square: Square) -> Option<usize> {
        (0..self.members.len()).rev().find(|&index| self.footprint(index).covers(square))
    }
}
