//! Numbers and words that float up the picture from above a figure's head.

use super::air::{Spot, faded};
use crate::present::paint::palette::INK;
use crate::present::paint::{Align, Colour, Font, Point, Projection, Shape};

/// Of text, beside a number.
const SMALL: f32 = 0.7;
/// In ems: what a few words need to rise in.
const HEADROOM: f32 = 3.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub head: Spot,
    /// Of the figure's footprint.
    pub side: f32,
    /// Written large, before the text. Either may be empty.
    pub number: String,
    pub text: String,
    pub colour: Colour,
    /// How much of its life has gone.
    pub share: f32,
    pub rises: bool,
}

/// The newest has its place, and each older one moves up until it is clear of the rest.
pub fn shapes(words: &[Word], size: f32, top: f32, projection: &Projection) -> Vec<Shape> {
    let (mut shapes, mut taken) = (Vec::new(), Vec::<(Point, Point)>::new());
    for word in words.iter().rev() {
        let runs = [(&word.number, size), (&word.text, size * SMALL)].into_iter().filter(|run| !run.0.is_empty());
        let room = |(text, em): (&String, f32)| Font::Bold.width(text, em) + 0.2 * size;
        let half = Point::new(runs.clone().map(room).sum(), runs.clone().next().map_or(0.0, |run| run.1 * 1.05)) * 0.5;
        let rim = if projection.is_flat() { word.side * 0.4 } else { 0.05 };
        let risen = if word.rises { 1.3 * size * (1.0 - (1.0 - word.share).powi(2)) } else { 0.0 };
        let (head, feet) = (word.head.drawn(projection), Spot { lift: 0.0, ..word.head }.drawn(projection));
        // With no room above a figure, they start in front of it.
        let start = (head.y - rim).max((top + HEADROOM * size).min(feet.y + rim));
        let mut at = Point::new(head.x, start - half.y - risen);
        let meets = |at: Point, (other, its): (Point, Point)| {
            (at.x - other.x).abs() < half.x + its.x && (at.y - other.y).abs() < half.y + its.y - 0.001
        };
        while let Some((other, its)) = taken.iter().copied().find(|&other| meets(at, other)) {
            at.y = other.y - its.y - half.y;
        }
        taken.push((at, half));
        let (mut left, opacity) = (at.offset(0.1 * size - half.x, 0.0), ((1.0 - word.share) * 4.0).min(1.0));
        for (text, em) in runs {
            let write = |at, colour| Shape::text(at, text, em, colour, Font::Bold, Align::Left);
            // Copies all round it make an outline. They lie on each other, so they have to fade sooner.
            let around = (0..8_u8).map(|step| left + Point::heading(f32::from(step) / 8.0) * (0.075 * size));
            shapes.extend(around.map(|at| write(at, faded(INK, opacity.powi(3)))));
            shapes.push(write(left, faded(word.colour, opacity)));
            left.x += room((text, em));
        }
    }
    shapes
}
