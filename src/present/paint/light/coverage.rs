//! Which square each pixel of a picture of the ground shows, so that light can change without painting it again.

use tiny_skia::Pixmap;

use super::{Shade, Shading};
use crate::grid::Square;
use crate::present::paint::{Colour, Point, Projection, Region};

/// How many lines of hatching cross a square, if they are then this many pixels apart.
const HATCHES: f32 = 8.0;
const CLOSEST_HATCHES: usize = 4;

/// Pixels in a row that show one square.
struct Run {
    x: u32,
    y: u32,
    length: u32,
    /// The soft edge of something against the sky has none.
    square: Option<Square>,
    /// Where in the square it starts and ends.
    ends: [Point; 2],
}

pub struct Coverage {
    runs: Vec<Run>,
    /// The picture's top-left pixel, among those of the whole board.
    corner: Point,
    /// Pixels to a unit.
    scale: f32,
}

impl Coverage {
    /// What stands for a square in a stencil.
    pub(in crate::present::paint) fn ink(square: Square) -> Colour {
        Colour::rgb(square.x as u8, square.y as u8, 0)
    }

    /// Of the flat view.
    pub fn flat(region: Region, pixels: u32) -> Self {
        let lines = (0..region.rows.max(0) as u32 * pixels).flat_map(|y| (0..region.columns).map(move |x| (x, y)));
        let run = |(column, y): (i16, u32)| Run {
            x: column as u32 * pixels,
            y,
            length: pixels,
            square: Some(region.corner.offset(column, (y / pixels) as i16)),
            ends: [0.0, 1.0].map(|x| Point::new(x, (y % pixels) as f32 / pixels as f32)),
        };
        let scale = pixels as f32;
        Coverage { runs: lines.map(run).collect(), corner: Point::corner(region.corner) * scale, scale }
    }

    /// Of the angled view, from the same picture drawn with each square in its [`Coverage::ink`].
    pub(in crate::present::paint) fn traced(stencil: &Pixmap, corner: Point, scale: f32, view: &Projection) -> Self {
        let mut runs = Vec::new();
        for (y, mut row) in (0..).zip(stencil.data().chunks(stencil.width() as usize * 4)) {
            let mut x = 0;
            while let [column, line, _, alpha, ..] = *row {
                let first = x;
                while let [r, g, _, a, rest @ ..] = row
                    && (*r, *g, *a) == (column, line, alpha)
                {
                    (x, row) = (x + 1, rest);
                }
                let square = (alpha > 0).then(|| Square::new(column.into(), line.into()));
                let within = |x: u32| match square.and_then(|square| Some((square, view.column(square)?))) {
                    Some((square, ground)) if ground.wall == 0.0 => {
                        let drawn = (corner.offset(x as f32, y as f32) * (1.0 / scale)).offset(0.0, ground.floor);
                        (view.on_the_board(drawn) - Point::corner(square))
                            .max(Point::default())
                            .min(Point::new(1.0, 1.0))
                    }
                    _ => Point::new(0.5, 0.5),
                };
                runs.push(Run { x: first, y, length: x - first, square, ends: [first, x].map(within) });
            }
        }
        Coverage { runs, corner, scale }
    }

    /// Whether the picture looks the same in both.
    pub fn is_alike_in(&self, one: &Shading, other: &Shading) -> bool {
        let look = |shading: &Shading, square| (shading.at(square), shading.glow(square, Point::new(0.5, 0.5)));
        let mut squares = self.runs.iter().filter_map(|run| run.square);
        one.ambient == other.ambient && squares.all(|square| look(one, square) == look(other, square))
    }

    /// Turns the picture that it is of from day to this.
    pub fn shade(&self, picture: &mut Pixmap, shading: &Shading) {
        let (width, pitch) = (picture.width() as usize, ((self.scale / HATCHES) as usize).max(CLOSEST_HATCHES));
        for &Run { x, y, length, square, ends } in &self.runs {
            let pixels = &mut picture.data_mut()[4 * (y as usize * width + x as usize)..][..4 * length as usize];
            let [first, last] = ends.map(|end| match square {
                Some(at) => shading.at(at).tint(shading.ambient, shading.glow(at, end), (at.x + at.y) % 2 == 1),
                None => Shade::Unknown.tint(shading.ambient, 0.0, false),
            });
            first.lay(last.gain, pixels);
            if first.is_hatched {
                let along = (self.corner.x + self.corner.y) as i64 + i64::from(x + y);
                let crossed = pixels.chunks_mut(4).skip((-along).rem_euclid(pitch as i64) as usize).step_by(pitch);
                crossed.for_each(|pixel| pixel[..3].iter_mut().for_each(|value| *value -= *value / 5));
            }
        }
    }
}

/// A picture of the ground by day, which can be shown in any light.
pub struct Unlit {
    pub picture: Pixmap,
    pub coverage: Coverage,
}

impl Unlit {
    pub fn lit(&self, shading: &Shading) -> Pixmap {
        let mut picture = self.picture.clone();
        self.coverage.shade(&mut picture, shading);
        picture
    }
}
