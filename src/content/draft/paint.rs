//! Edits to a draft's squares, edges, notes and lights. Whatever falls off the map is passed over.

use std::sync::Arc;

use crate::content::read::level::scenery::MAX_NOTES;
use crate::content::syntax::write::tidy_prose;
use crate::content::{Draft, Lamp, Lighting, Note};
use crate::grid::{Barrier, Direction, Door, Edge, Feet, Map, Square, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Terrain(Terrain),
    SecretDoor,
    Height(Feet),
    /// Lowers the ground if it is negative.
    Raise(Feet),
    /// Digs a chasm with a depth of its own.
    Depth(Feet),
    /// Leaves level floor with nothing on its edges, and no note, light or creature.
    Erase,
}

impl Draft {
    pub(super) fn map_mut(&mut self) -> &mut Map {
        Arc::make_mut(&mut self.map)
    }

    /// `Square::line_to`, `Zone::squares`, `Zone::outline` and `Map::flood` give the squares of the usual tools.
    pub fn paint(&mut self, brush: Brush, squares: impl IntoIterator<Item = Square>) {
        let mut squares: Vec<_> = squares.into_iter().filter(|&square| self.map.contains(square)).collect();
        squares.sort();
        squares.dedup();
        let map = self.map_mut();
        squares.iter().for_each(|&square| brush.apply(map, square));
        if brush == Brush::Erase {
            Arc::make_mut(&mut self.notes).retain(|note| squares.binary_search(&note.at).is_err());
            self.lighting.lamps.retain(|lamp| squares.binary_search(&lamp.at).is_err());
            self.retain_figures(|figure| squares.binary_search(&figure.at).is_err());
        }
    }

    /// Only a shut door can be `secret`.
    pub fn set_edge(&mut self, edge: Edge, barrier: Option<Barrier>, secret: bool) {
        if edge.squares().into_iter().any(|square| self.map.contains(square)) {
            self.map_mut().set_barrier(edge, barrier);
            self.map_mut().set_secret(Door::On(edge), secret);
        }
    }

    /// The depth of every chasm that has none of its own.
    pub fn set_chasm_depth(&mut self, depth: Feet) {
        self.map_mut().chasm_depth = depth.clamp(Feet::SQUARE, Map::MAX_DEPTH);
    }

    /// `None` is open sky.
    pub fn set_ceiling(&mut self, height: Option<Feet>) {
        self.map_mut().ceiling = height.map(|height| height.clamp(Feet::SQUARE, Map::MAX_ALTITUDE));
    }

    /// How far the brightest light on this square shines.
    pub fn lamp(&self, at: Square) -> Option<Feet> {
        self.lighting.lamps.iter().filter(|lamp| lamp.at == at).map(|lamp| lamp.feet).max()
    }

    /// Replaces the lights on a square with one, or with none.
    pub fn set_lamp(&mut self, at: Square, feet: Option<Feet>) {
        let lamps = &mut self.lighting.lamps;
        let place = lamps.iter().position(|lamp| lamp.at == at).unwrap_or(lamps.len());
        lamps.retain(|lamp| lamp.at != at);
        if let Some(feet) = feet.filter(|_| self.map.contains(at) && lamps.len() < Lighting::MAX_LAMPS) {
            lamps.insert(place, Lamp { at, feet: feet.clamp(Feet::SQUARE, Lamp::MAX_FEET) });
        }
    }

    /// It keeps its place in the list. It does not go off the map, or on to another.
    pub fn move_lamp(&mut self, from: Square, to: Square) {
        if self.map.contains(to) && self.lamp(to).is_none() {
            self.lighting.lamps.iter_mut().filter(|lamp| lamp.at == from).for_each(|lamp| lamp.at = to);
        }
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Replaces the note at its square. One with no text removes it.
    pub fn set_note(&mut self, note: Note) {
        let note = Note { text: tidy_prose(&note.text), ..note };
        let notes = Arc::make_mut(&mut self.notes);
        match (notes.iter().position(|old| old.at == note.at), note.text.is_empty()) {
            (Some(index), true) => drop(notes.remove(index)),
            (Some(index), false) => notes[index] = note,
            (None, false) if self.map.contains(note.at) && notes.len() < MAX_NOTES => notes.push(note),
            (None, _) => {}
        }
    }
}

impl Brush {
    fn apply(self, map: &mut Map, square: Square) {
        match self {
            Brush::Terrain(terrain) => {
                map.set_terrain(square, terrain);
                map.set_secret(Door::In(square), false);
            }
            Brush::SecretDoor => {
                map.set_terrain(square, Terrain::Door);
                map.set_secret(Door::In(square), true);
            }
            Brush::Height(height) => map.set_ground(square, height),
            Brush::Raise(rise) => map.set_ground(square, map.level(square) + rise),
            Brush::Depth(depth) => {
                map.set_terrain(square, Terrain::Chasm);
                map.set_depth(square, depth);
            }
            Brush::Erase => {
                map.set_terrain(square, Terrain::Floor);
                map.set_ground(square, Feet(0));
                let edges = Direction::STRAIGHT.into_iter().filter_map(|side| Edge::beside(square, side));
                edges.for_each(|edge| map.set_barrier(edge, None));
            }
        }
    }
}
