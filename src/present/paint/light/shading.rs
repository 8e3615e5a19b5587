//! How each square of a map is shown: by its light, and by whether anyone is looking.

use crate::battle::{Illumination, LightKind, LightSource};
use crate::content::Light;
use crate::grid::{Footprint, Square};
use crate::present::paint::{Piece, Point, Region};

/// From the least to the most that can be made out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    /// It has never been seen.
    Unknown,
    /// Something is in the way just now.
    Remembered,
    Dark,
    /// Dark, but within someone's darkvision or the like.
    Darkvision,
    Shadowy,
    Bright,
}

impl Shade {
    /// By its light alone. What is solid has the least that there can be.
    pub(super) fn of(lit: &Illumination, square: Square) -> Self {
        match if lit.map.terrain(square).is_solid() { lit.ambient } else { lit.light(lit.over(square), false) } {
            Light::Dark => Shade::Dark,
            Light::Shadowy => Shade::Shadowy,
            Light::Bright => Shade::Bright,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shading {
    region: Region,
    pub(super) ambient: Light,
    /// Row by row.
    shades: Vec<Shade>,
    darkens: bool,
    /// How strong the glow of fire is at each corner of a square, from 0 to 1, row by row.
    glow: Vec<f32>,
    /// Those to draw.
    pub(super) sources: Vec<LightSource>,
}

impl Shading {
    /// With no fog. There is none by day with no lamp.
    pub fn of(lit: &Illumination) -> Option<Self> {
        let is_plain = lit.ambient == Light::Bright && lit.sources.is_empty();
        (!is_plain).then(|| Shading::new(lit, lit.sources.to_vec(), |square| Shade::of(lit, square)))
    }

    /// A wall or a shut door has the best of what `shade` gives it and the open squares round it.
    pub(super) fn new(lit: &Illumination, sources: Vec<LightSource>, shade: impl Fn(Square) -> Shade) -> Self {
        let (map, ambient) = (lit.map, lit.ambient);
        let own: Vec<Shade> = map.squares().map(shade).collect();
        let is_open = |square: &Square| map.contains(*square) && !map.terrain(*square).is_solid();
        let shown = |square: Square| {
            let around = Footprint::single(square).around(1).take_while(|_| !is_open(&square)).filter(is_open);
            // Only a sight of the ground at its foot reveals it.
            let shown = around.map(|it| own[map.index(it)]).fold(own[map.index(square)], Shade::max);
            if own[map.index(square)] == Shade::Unknown && shown <= Shade::Dark { Shade::Unknown } else { shown }
        };
        let shades: Vec<Shade> = map.squares().map(shown).collect();
        let darkens = ambient != Light::Bright || shades.iter().any(|&shade| shade != Shade::Bright);
        let corners = Region { columns: map.width() + 1, rows: map.height() + 1, ..Region::whole(map) };
        let mut glow = vec![0.0_f32; corners.squares().count()];
        let burns = |it: &&LightSource| it.is_lit && !matches!(it.kind, LightKind::Darkness(_));
        for source in lit.sources.iter().filter(burns).filter(|_| ambient != Light::Bright) {
            let (centre, radius) = (Point::centre(source.at), 2.0 * source.feet.squares() as f32 + 1.0);
            for corner in source.at.around(radius as i16) {
                if let Some(place) = corners.index(corner) {
                    let near = (1.0 - (Point::corner(corner) - centre).length() / radius).max(0.0);
                    glow[place] = glow[place].max(near * near);
                }
            }
        }
        Shading { region: Region::whole(map), ambient, shades, darkens, glow, sources }
    }

    pub fn at(&self, square: Square) -> Shade {
        self.region.index(square).map_or(Shade::Unknown, |place| self.shades[place])
    }

    /// Whether the ground looks any different than by day. If not, it has only lamps to show.
    pub fn darkens(&self) -> bool {
        self.darkens
    }

    /// Whether the sky is dark.
    pub fn is_night(&self) -> bool {
        self.ambient != Light::Bright
    }

    /// At a point within a square, which is from (0, 0) to (1, 1).
    pub(super) fn glow(&self, square: Square, Point { x, y }: Point) -> f32 {
        let row = |down: usize| {
            let first = (square.y as usize + down) * (self.region.columns as usize + 1) + square.x as usize;
            self.glow.get(first..first + 2).map_or(0.0, |ends| ends[0] + (ends[1] - ends[0]) * x)
        };
        row(0) + (row(1) - row(0)) * y
    }

    /// Gives each figure the light of the best of its squares.
    pub fn tint(&self, pieces: &mut [Piece]) {
        for piece in pieces.iter_mut().filter(|_| self.darkens) {
            let shade = piece.footprint().squares().map(|square| self.at(square)).max().unwrap_or(Shade::Bright);
            piece.pose.tint = shade.on_a_figure(self.ambient);
        }
    }
}
