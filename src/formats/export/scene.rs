//! All that an export shows, ready to be painted a region at a time.

use std::sync::Arc;

use super::Settings;
use crate::battle::{Illumination, LightKind};
use crate::content::{Encounter, Light};
use crate::grid::Map;
use crate::present::paint::{self, Diagram, Look, Mark, Piece, Pixmap, Region, Shading};
use crate::rules;

pub struct Scene<'a> {
    pub map: Map,
    look: Look<'a>,
    shading: Option<Arc<Shading>>,
    pub tokens: Vec<Piece>,
    pub marks: Vec<Mark>,
}

impl<'a> Scene<'a> {
    pub fn new(encounter: &Encounter, look: Look<'a>, Settings { creatures, secrets, light, .. }: Settings) -> Self {
        let map = if secrets { Map::clone(&encounter.map) } else { encounter.map.without_secrets() };
        let tokens = encounter
            .creatures
            .iter()
            .filter(|_| creatures)
            .map(|placed| Piece { name: placed.name.clone(), ..Piece::placed(placed, &encounter.map) });
        let mut lit = Illumination::of(encounter, rules::optics(encounter.rules()));
        lit.ambient = if light { lit.ambient } else { Light::Bright };
        lit.sources.retain(|source| creatures || matches!(source.kind, LightKind::Lamp(_)));
        let shading = Shading::of(&lit).map(Arc::new);
        let notes = encounter.notes.iter().filter(|note| secrets || !note.secret);
        let notes = notes.flat_map(|note| paint::note_marks(&map, note.at, &note.text));
        let marks = notes.chain(paint::secret_doors(&map).into_iter().map(paint::secret_door_mark)).collect();
        Scene { look, shading, tokens: tokens.collect(), marks, map }
    }

    /// The whole of it.
    pub fn diagram(&self) -> Diagram<'_> {
        Diagram { tokens: self.tokens.clone(), marks: self.marks.clone(), ..self.ground() }
    }

    fn ground(&self) -> Diagram<'_> {
        Diagram { look: self.look, shading: self.shading.clone(), ..Diagram::new(&self.map) }
    }

    pub fn paint(&self, region: Region, pixels_per_square: u32) -> Pixmap {
        // Drawing is slow even where nothing shows, so pass over what is far above or below.
        let rows = f32::from(region.corner.y) - 1.0..f32::from(region.corner.y + region.rows) + 1.0;
        let is_near = |piece: &&Piece| {
            piece.trimmings.at.y < rows.end && piece.trimmings.at.y + piece.trimmings.side > rows.start
        };
        let is_far =
            |mark: &Mark| matches!(mark, Mark::Label { at, .. } if at.y < rows.start - 6.0 || at.y > rows.end + 6.0);
        let marks = self.marks.iter().filter(|mark| !is_far(mark));
        let (tokens, marks) = (self.tokens.iter().filter(is_near).cloned().collect(), marks.cloned().collect());
        Diagram { region, tokens, marks, ..self.ground() }.board(pixels_per_square)
    }
}
