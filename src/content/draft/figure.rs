//! A placement as it is written.

use crate::content::read::level::placements::placement;
use crate::content::syntax::write::Ron;
use crate::content::{Goal, Keys, Library, Mistakes, Placement, SideId, Source, fold};
use crate::grid::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub kind: String,
    pub side: SideId,
    pub at: Square,
    /// Its overrides, starting state, behaviour and arrival.
    pub keys: Keys,
}

impl Figure {
    pub(super) const OWN_KEYS: [&str; 3] = ["kind", "side", "at"];

    pub fn new(kind: &str, side: SideId, at: Square) -> Self {
        Figure { kind: kind.to_owned(), side, at, keys: Keys::default() }
    }

    /// With the library from `Draft::library`. Its footing is not checked, and namesakes are not numbered.
    pub fn resolve(&self, library: &Library) -> Result<Placement, Mistakes> {
        let (placement, mistakes) = self.sound_part(library);
        placement.filter(|_| !mistakes.has_errors()).ok_or(mistakes)
    }

    /// The same without whatever is faulty, and those faults. There is nothing of a kind that is unknown.
    pub fn sound_part(&self, library: &Library) -> (Option<Placement>, Mistakes) {
        let source = match Source::new(&self.kind, &self.tree("any").written("")) {
            Ok(source) => source,
            Err(mistakes) => return (None, mistakes),
        };
        let placed = placement(source.root(), &mut Vec::new(), None, library);
        (placed.map(|(_, placed)| Placement { side: self.side, ..placed }), source.mistakes())
    }

    /// Whether the goal is to defeat it, by a name that it was given.
    pub(super) fn is_quarry(&self, goal: &Goal) -> bool {
        matches!(goal, Goal::Defeat(wanted) if self.keys.text("name").is_some_and(|name| fold(&name) == fold(wanted)))
    }

    pub(super) fn tree(&self, side: &str) -> Ron {
        let own = [("kind", Ron::word(&self.kind)), ("side", Ron::text(side)), ("at", Ron::text(self.at))];
        Ron::Record(own.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(self.keys.entries()).collect())
    }
}
