//! The draft's creatures as the rules would have them, kept up to date without reading them all again.

use crate::content::{Draft, Figure, Library, Mistakes, Placement, number_namesakes};
use crate::grid::{Footprint, Square};
use crate::present::paint::TokenLook;

#[derive(Default)]
pub struct Placements {
    /// With the draft whose own kinds it has.
    library: Option<(Draft, Library)>,
    /// By the draft's creatures: each as it was written, as much of that as can be read, and its faults.
    members: Vec<(Figure, Option<Placement>, Mistakes)>,
    /// By the same, with twins numbered as a fight would number them.
    looks: Vec<TokenLook>,
    footprints: Vec<Footprint>,
}

impl Placements {
    pub fn follow(&mut self, draft: &Draft, library: &Library) {
        if self.library.as_ref().is_none_or(|(old, own)| !old.defines_as(draft) || own.rules() != draft.options.rules())
        {
            self.library = Some((draft.clone(), draft.library(library).0));
            self.members.clear();
        }
        let member = |(index, figure): (usize, &Figure)| {
            // Removing one shifts the rest by a place.
            let mut near = self.members.iter().skip(index).take(2);
            let known = near.find(|(old, ..)| (&old.kind, &old.keys) == (&figure.kind, &figure.keys));
            let read = || figure.sound_part(self.library());
            let (placed, faults) = known.map_or_else(read, |(_, placed, faults)| (placed.clone(), faults.clone()));
            (figure.clone(), placed.map(|placed| Placement { at: figure.at, side: figure.side, ..placed }), faults)
        };
        self.members = draft.creatures().iter().enumerate().map(member).collect();
        let mut numbered: Vec<_> = self.members.iter().filter_map(|member| member.1.clone()).collect();
        number_namesakes(&mut numbered);
        let mut looks = numbered.iter().map(TokenLook::of_placement);
        let look = |(figure, placed, _): &(Figure, Option<Placement>, Mistakes)| {
            let known = placed.as_ref().and_then(|_| looks.next());
            known.unwrap_or_else(|| TokenLook::stock("unknown", figure.side.0.into()))
        };
        self.looks = self.members.iter().map(look).collect();
        let footprint = |(figure, placed, _): &(Figure, Option<Placement>, Mistakes)| {
            placed.as_ref().map_or(Footprint::single(figure.at), |placed| placed.footprint(draft.map()))
        };
        self.footprints = self.members.iter().map(footprint).collect();
    }

    pub fn look(&self, index: usize) -> &TokenLook {
        &self.looks[index]
    }

    pub fn library(&self) -> &Library {
        self.library.as_ref().map_or(Library::shipped(), |(_, library)| library)
    }

    pub fn placed(&self, index: usize) -> Option<&Placement> {
        self.members[index].1.as_ref()
    }

    pub fn faults(&self, index: usize) -> &Mistakes {
        &self.members[index].2
    }

    /// One that cannot be read takes a single square.
    pub fn footprint(&self, index: usize) -> Footprint {
        self.footprints[index]
    }

    /// The last that is just there, at that height.
    pub fn of(&self, body: Footprint) -> Option<usize> {
        self.footprints.iter().rposition(|&footprint| footprint == body)
    }

    pub fn at(&self, square: Square) -> Option<usize> {
        (0..self.members.len()).rev().find(|&index| self.footprint(index).covers(square))
    }
}
