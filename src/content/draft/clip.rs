//! Edits that move a rectangle of a draft with all that is in it. A creature goes by its top-left square.

use std::sync::Arc;

use super::kinds::Defined;
use crate::content::{Brush, Draft, Figure, Goal, Lamp, Library, Note, Pixels};
use crate::grid::{Direction, Edge, MAX_SIDE, Map, Square, Zone};

/// A piece of a draft, with its top-left square at `A1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    map: Map,
    notes: Vec<Note>,
    lamps: Vec<Lamp>,
    /// Each with the name of its side, which may have another number where it is pasted.
    figures: Vec<(Figure, String)>,
    /// Those of the draft's own kinds that the figures need.
    kinds: Vec<Defined>,
    /// The goal that was cut out with it.
    goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
}

impl Clip {
    pub fn map(&self) -> &Map {
        &self.map
    }
}

/// Copies the squares of a zone, and what stands on its edges, to where `moved` puts them.
fn transfer(from: &Map, zone: Zone, to: &mut Map, moved: impl Fn(Square) -> Square) {
    zone.squares().for_each(|square| to.copy_square(moved(square), from, square));
    for edge in zone.edges().filter(|&edge| from.barrier(edge).is_some()) {
        let [a, b] = edge.squares().map(&moved);
        if to.contains(a) || to.contains(b) {
            to.copy_edge(Edge::between(a, b), from, edge);
        }
    }
}

impl Draft {
    /// Nothing, if the zone is off the map.
    pub fn copy(&self, zone: Zone) -> Option<Clip> {
        let zone = zone.within(self.map.zone())?;
        let moved = |square: Square| square.offset(-zone.first.x, -zone.first.y);
        let mut map = Map::new(zone.width(), zone.height());
        transfer(&self.map, zone, &mut map, moved);
        let note = |note: &Note| Note { at: moved(note.at), ..note.clone() };
        let lamp = |lamp: &Lamp| Lamp { at: moved(lamp.at), ..*lamp };
        let figure =
            |it: &Figure| (Figure { at: moved(it.at), ..it.clone() }, self.sides[usize::from(it.side.0)].name.clone());
        Some(Clip {
            map,
            notes: self.notes.iter().filter(|note| zone.contains(note.at)).map(note).collect(),
            lamps: self.lighting.lamps.iter().filter(|lamp| zone.contains(lamp.at)).map(lamp).collect(),
            figures: self.figures.iter().filter(|figure| zone.contains(figure.at)).map(figure).collect(),
            kinds: self.kinds_for(self.figures.iter().filter(|figure| zone.contains(figure.at))),
            goal: Goal::DefeatAll,
        })
    }

    /// A goal that lies wholly in the zone goes with it, and comes back when it is pasted.
    pub fn cut(&mut self, zone: Zone) -> Option<Clip> {
        let (mut clip, zone, goal) = (self.copy(zone)?, zone.within(self.map.zone())?, self.goal.clone());
        self.paint(Brush::Erase, zone.squares());
        match goal {
            Goal::Reach(area) if area.within(zone) == Some(area) => {
                (clip.goal, self.goal) = (Goal::Reach(area.offset(-zone.first.x, -zone.first.y)), Goal::DefeatAll);
            }
            goal if goal != self.goal => clip.goal = goal,
            _ => {}
        }
        Some(clip)
    }

    /// Replaces the squares under it and the edges between them. Creatures that are there already stay.
    pub fn paste(&mut self, clip: &Clip, at: Square) {
        let (zone, moved) = (clip.map.zone().offset(at.x, at.y), |square: Square| square.offset(at.x, at.y));
        for edge in zone.edges().filter(|edge| edge.squares().iter().all(|&square| zone.contains(square))) {
            self.set_edge(edge, None, false);
        }
        transfer(&clip.map, clip.map.zone(), self.map_mut(), moved);
        for note in &clip.notes {
            self.set_note(Note { at: moved(note.at), ..note.clone() });
        }
        clip.lamps.iter().for_each(|lamp| self.set_lamp(moved(lamp.at), Some(lamp.feet)));
        let mut has_quarry = false;
        let (mut figures, sides): (Vec<_>, Vec<_>) = clip.figures.iter().cloned().unzip();
        self.take_in(clip.kinds.clone(), &mut figures);
        for (figure, side) in figures.iter().zip(&sides) {
            let side = self.side(side);
            let added = self.add_creature(Figure { at: moved(figure.at), side, ..figure.clone() });
            has_quarry |= added.is_some() && figure.is_quarry(&clip.goal);
        }
        match &clip.goal {
            _ if self.goal != Goal::DefeatAll => {}
            Goal::Reach(area) => self.set_goal(Goal::Reach(area.offset(at.x, at.y))),
            goal if has_quarry => self.goal = goal.clone(),
            _ => {}
        }
    }

    /// The library tells how many squares each creature covers. A background stays as it is.
    pub fn mirror(&mut self, zone: Zone, mirror: Mirror, library: &Library) {
        let Some(zone) = zone.within(self.map.zone()) else { return };
        let flipped = |square: Square| match mirror {
            Mirror::LeftRight => Square::new(zone.first.x + zone.last.x - square.x, square.y),
            Mirror::TopBottom => Square::new(square.x, zone.first.y + zone.last.y - square.y),
        };
        let flipped_zone = |it: Zone| Zone::new(flipped(it.first), flipped(it.last));
        let old = self.map.clone();
        zone.edges().for_each(|edge| self.map_mut().set_barrier(edge, None));
        transfer(&old, zone, self.map_mut(), flipped);
        for note in Arc::make_mut(&mut self.notes).iter_mut().filter(|note| zone.contains(note.at)) {
            note.at = flipped(note.at);
        }
        for lamp in self.lighting.lamps.iter_mut().filter(|lamp| zone.contains(lamp.at)) {
            lamp.at = flipped(lamp.at);
        }
        let library = self.library(library).0;
        for figure in Arc::make_mut(&mut self.figures).iter_mut().filter(|figure| zone.contains(figure.at)) {
            let more = figure.resolve(&library).map_or(0, |placed| i16::from(placed.creature.size.side()) - 1);
            figure.at = old.zone().nearest(flipped_zone(Zone::new(figure.at, figure.at.offset(more, more))).first);
        }
        if let Goal::Reach(area) = &mut self.goal
            && area.within(zone) == Some(*area)
        {
            *area = flipped_zone(*area);
        }
    }

    /// Adds rows or columns of floor on one side, or takes them away if `by` is negative, within the limits of a map.
    /// Returns how far everything moved, in columns and rows.
    pub fn resize(&mut self, side: Direction, by: i16) -> (i16, i16) {
        let (old, (east, south), by) = (self.map.clone(), side.delta(), by.clamp(-MAX_SIDE, MAX_SIDE));
        let mut map = Map::new(old.width() + by * east.abs(), old.height() + by * south.abs());
        let dx = if east < 0 { map.width() - old.width() } else { 0 };
        let dy = if south < 0 { map.height() - old.height() } else { 0 };
        let zone = map.zone();
        (map.chasm_depth, map.ceiling, map.land) = (old.chasm_depth, old.ceiling, old.land);
        transfer(&old, old.zone(), &mut map, |square| square.offset(dx, dy));
        self.map = Arc::new(map);
        Arc::make_mut(&mut self.notes).retain_mut(|note| {
            note.at = note.at.offset(dx, dy);
            zone.contains(note.at)
        });
        self.lighting.lamps.retain_mut(|lamp| {
            lamp.at = lamp.at.offset(dx, dy);
            zone.contains(lamp.at)
        });
        Arc::make_mut(&mut self.figures).iter_mut().for_each(|figure| figure.at = figure.at.offset(dx, dy));
        self.retain_figures(|figure| zone.contains(figure.at));
        if let Goal::Reach(area) = self.goal {
            self.goal = area.offset(dx, dy).within(zone).map_or(Goal::DefeatAll, Goal::Reach);
        }
        if let Some(background) = &mut self.background {
            let square = background.square().get();
            let shifted = |offset: Pixels, squares: i16| Pixels::new(offset.get() - f64::from(squares) * square);
            background.offset = (shifted(background.offset.0, dx), shifted(background.offset.1, dy));
        }
        (dx, dy)
    }
}
