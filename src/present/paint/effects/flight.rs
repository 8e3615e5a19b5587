//! Arrows, thrown things and spells in the air.

use super::air::{arc, faded, scatter, unit};
use super::burst::{Burst, Element};
use crate::content::{self, Weapon};
use crate::present::paint::palette::{INK, TEXT, WHITE};
use crate::present::paint::{Colour, Point, Shape, Stroke};

const SHAFT: Colour = Colour::hex(0xd2a868);
const STEEL: Colour = Colour::hex(0xdfe4ea);
const STONE: Colour = Colour::hex(0x9a968e);
const EDGE: Stroke = Stroke::new(0.025, INK);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Arrow,
    Spear,
    /// An axe, a dagger or a hammer, end over end.
    Blade,
    Pebble,
    Rock,
    Spell(Element),
}

impl Missile {
    pub fn of(weapon: &Weapon) -> Self {
        match (weapon.glyph.as_str(), weapon.missile) {
            ("rock", _) => Missile::Rock,
            ("sling", _) => Missile::Pebble,
            ("javelin" | "spear", _) => Missile::Spear,
            (_, Some((content::Missile::Thrown, _))) => Missile::Blade,
            _ => Missile::Arrow,
        }
    }

    pub(super) fn shapes(self, ends: [Point; 2], share: f32) -> Vec<Shape> {
        let length = (ends[1] - ends[0]).length().max(0.1);
        let steepness = match self {
            Missile::Spell(_) => 0.06,
            Missile::Arrow | Missile::Pebble => 0.12,
            Missile::Spear | Missile::Blade | Missile::Rock => 0.24,
        };
        // Where it was, so far back along its way.
        let back = |by: f32| arc(ends, (length * steepness).min(2.0), (share - by / length).max(0.0));
        let (at, spin) = (back(0.0), Point::heading(share * length * 0.5 * (ends[1].x - ends[0].x).signum()));
        let way = unit(back(-0.05) - at);
        let wake = (0..5_u8).map(|step| back(f32::from(step) * 0.35)).collect();
        let mut shapes =
            vec![Shape::Line { points: wake, stroke: Stroke::new(0.035, TEXT.with_alpha(70)), dash: None }];
        match self {
            Missile::Arrow => shapes.extend(pointed(at, way, 0.6, 0.06)),
            Missile::Spear => shapes.extend(pointed(at, way, 1.0, 0.075)),
            Missile::Blade => shapes.extend(pointed(at + spin * 0.25, spin, 0.5, 0.12)),
            Missile::Pebble => shapes.push(Shape::Circle { centre: at, radius: 0.07, fill: STONE, stroke: EDGE }),
            Missile::Rock => {
                let corner = |index: u8| {
                    let turned = Point::heading(f32::from(index) / 7.0 + share * length * 0.2);
                    at + turned * (0.22 + 0.06 * scatter(index, 0.0))
                };
                shapes.push(Shape::Polygon { points: (0..7).map(corner).collect(), fill: STONE, stroke: EDGE });
            }
            Missile::Spell(Element::Lightning) => return bolt(ends[0], at, share),
            Missile::Spell(element) => {
                let look = Burst::Spell(element).look();
                shapes.clear();
                for index in (1..8).rev() {
                    let (age, aside) = (f32::from(index) / 8.0, (scatter(index, share) - 0.5) * 0.2);
                    look.speck(back(age * 1.3) + way.across() * aside, way, 0.17, age, &mut shapes);
                }
                let [fill, glow] = look.colours;
                shapes.push(Shape::Circle {
                    centre: at,
                    radius: 0.15,
                    fill,
                    stroke: Stroke::new(0.09, faded(glow, 0.8)),
                });
            }
        }
        shapes
    }
}

/// A shaft with a head that is `width` to each side.
fn pointed(tip: Point, way: Point, length: f32, width: f32) -> [Shape; 3] {
    let (neck, tail, wing) = (tip - way * 0.18, tip - way * length, way.across() * width);
    [
        Shape::line(tail, neck, Stroke::new(0.08, INK)),
        Shape::line(tail, neck, Stroke::new(0.04, SHAFT)),
        Shape::Polygon { points: vec![tip, neck + wing, neck - wing], fill: STEEL, stroke: EDGE },
    ]
}

fn bolt(from: Point, to: Point, share: f32) -> Vec<Shape> {
    let (bends, aside) = (((to - from).length() * 2.5).clamp(2.0, 60.0) as u8, unit(to - from).across());
    let bend = |index: u8| {
        let swing = if index == 0 || index == bends { 0.0 } else { scatter(index, (share * 6.0).floor() * 0.3) - 0.5 };
        from + (to - from) * (f32::from(index) / f32::from(bends)) + aside * (0.45 * swing)
    };
    let strokes = [Stroke::new(0.16, faded(Element::Lightning.colour(), 0.6)), Stroke::new(0.055, WHITE)];
    strokes.map(|stroke| Shape::Line { points: (0..=bends).map(bend).collect(), stroke, dash: None }).into()
}
