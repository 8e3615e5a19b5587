//! What the kind of country changes: the colour of the ground, and trees and scrub in place of rock and rubble.

use super::jitter::Jitter;
use crate::grid::Land;
use crate::present::paint::canvas::{Canvas, Paths};
use crate::present::paint::palette::{BLACK, FLOOR, INK, WHITE};
use crate::present::paint::{Colour, Point, Stroke};

const MIDDLE: Point = Point::new(0.5, 0.5);
pub const LEAVES: Colour = Colour::hex(0x2c4a2a);

/// At height 0.
pub fn soil(land: Option<Land>) -> Colour {
    match land {
        None => FLOOR,
        Some(Land::Road) => Colour::hex(0xaaa273),
        Some(Land::Forest) => Colour::hex(0x84985f),
        Some(Land::Hills) => Colour::hex(0x93a468),
        Some(Land::Mountains) => Colour::hex(0x8f9195),
        Some(Land::Marsh) => Colour::hex(0x868c66),
        Some(Land::Ruins) => Colour::hex(0xb0a58e),
        Some(Land::Caves) => Colour::hex(0x8c7f74),
    }
}

/// Its walls are trees.
pub fn is_wooded(land: Option<Land>) -> bool {
    matches!(land, Some(Land::Road | Land::Forest | Land::Marsh))
}

/// Its difficult ground is scrub.
pub fn is_green(land: Option<Land>) -> bool {
    is_wooded(land) || land == Some(Land::Hills)
}

/// A crown that fills the square, as the tree blocks all of it. It is lit from the north-west.
pub fn tree(canvas: &mut Canvas, jitter: &mut Jitter) {
    canvas.clear(LEAVES.mix(BLACK, 0.45));
    let turn = jitter.between(0.0, 1.0);
    let leaves = LEAVES.mix(WHITE, jitter.between(0.0, 0.06));
    for (shift, spread, radius, light) in [(0.0, 0.3, 0.19, 0.0), (-0.04, 0.18, 0.15, 0.09), (-0.09, 0.08, 0.09, 0.18)]
    {
        let (centre, mut boughs) = (MIDDLE.offset(shift, shift), Paths::default());
        for bough in 0..7 {
            let tip = centre + Point::heading(turn + bough as f32 / 7.0) * spread;
            boughs.circle(tip, radius * jitter.between(0.8, 1.05));
        }
        canvas.stroke(&boughs, Stroke::new(0.03, INK.with_alpha(90)));
        let colour = leaves.mix(Colour::hex(0xc8e080), light);
        canvas.fill(&boughs, colour);
        canvas.fill(Paths::default().circle(centre, spread), colour);
    }
}

pub fn scrub(canvas: &mut Canvas, jitter: &mut Jitter) {
    let mut blades = Paths::default();
    for (x, y) in [(0.25, 0.33), (0.72, 0.3), (0.5, 0.6), (0.22, 0.86), (0.76, 0.85)] {
        let root = jitter.near(Point::new(x, y), 0.05);
        for lean in [-0.11, -0.04, 0.04, 0.11_f32] {
            blades.line(&[
                root.offset(lean * 0.3, 0.0),
                root.offset(lean, lean.abs() * 0.6 - jitter.between(0.17, 0.24)),
            ]);
        }
    }
    canvas.stroke(&blades, Stroke::new(0.028, LEAVES));
}
