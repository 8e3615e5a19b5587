//! Water. Shallow water is pale and has small ripples. Deep water is dark, with a swell that runs from square to square.

use super::jitter::Jitter;
use super::tile::Tile;
use crate::grid::Terrain;
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::palette::{BLACK, WHITE};
use crate::present::paint::{Colour, Point, Stroke};

/// Of the water in it, or under its planks.
pub fn colour(tile: &Tile) -> Option<Colour> {
    let country = tile.country();
    tile.water().map(|water| if water == Terrain::DeepWater { country.deep_water() } else { country.water })
}

/// It runs on into the water, walls and bridges beside it, and has a shore toward anything else.
pub fn draw(canvas: &mut Canvas, tile: &Tile, colour: Colour, jitter: &mut Jitter) {
    let colour = colour.lit(jitter.between(0.98, 1.02));
    canvas.cover(colour);
    let is_deep = tile.water() == Some(Terrain::DeepWater);
    if is_deep {
        swell(canvas, colour);
        let shallows = tile.country().water;
        for (width, colour) in [(0.2, colour.mix(shallows, 0.45)), (0.09, shallows)] {
            banks(canvas, tile, |beyond| beyond == Terrain::Water, width, colour);
        }
    }
    let is_dry = |it: Terrain| !it.is_water() && !matches!(it, Terrain::Wall | Terrain::Bridge | Terrain::Chasm);
    let shore = [(0.2, colour.mix(WHITE, 0.12)), (0.11, colour.mix(WHITE, 0.5)), (0.07, tile.soil().lit(0.8))];
    for (width, colour) in shore {
        banks(canvas, tile, is_dry, width, colour);
    }
    if !is_deep {
        ripples(canvas, jitter);
    }
}

/// A wavy strip along each side that has such terrain beyond it.
fn banks(canvas: &mut Canvas, tile: &Tile, borders: impl Fn(Terrain) -> bool, width: f32, colour: Colour) {
    for side in (0..4).filter(|&side| borders(tile.sides[side].terrain)) {
        let wave = |step: u8| f32::from(step) / 10.0;
        let shore = (0..=10).map(wave).map(|x| Point::new(x, width + 0.02 * Point::heading(x * 2.0).y));
        let bank: Vec<Point> = shore.chain([Point::new(1.0, 0.0), Point::default()]).collect();
        canvas.turned(side).fill(Paths::default().polygon(&bank), colour);
    }
}

fn ripples(canvas: &mut Canvas, jitter: &mut Jitter) {
    for row in [0.36, 0.66] {
        let wave = (0..=12_u8)
            .map(|step| f32::from(step) / 12.0)
            .map(|t| Point::new(t - 0.5, Point::heading(t * 1.5).y * 0.06));
        let mut canvas = canvas.upright(Point::new(jitter.between(0.35, 0.65), row), jitter.between(0.22, 0.34));
        canvas.stroke(Paths::default().line(&wave.collect::<Vec<_>>()), Stroke::new(0.07, WHITE.with_alpha(110)));
    }
}

/// Rows of pointed crests, each with its trough.
fn swell(canvas: &mut Canvas, colour: Colour) {
    for (row, shift) in [(0.16, 0.0), (0.49, 0.5), (0.82, 0.0)] {
        let crest = |x: f32| Point::new(x, row + 0.09 * Point::heading(x + shift / 2.0).y.abs() - 0.045);
        for (down, stroke) in
            [(0.05, Stroke::new(0.07, colour.mix(BLACK, 0.18))), (0.0, Stroke::new(0.03, colour.mix(WHITE, 0.24)))]
        {
            let wave: Vec<Point> = (0..=16_u8).map(|step| crest(f32::from(step) / 16.0).offset(0.0, down)).collect();
            canvas.stroke(Paths::default().line(&wave), stroke);
        }
    }
}
