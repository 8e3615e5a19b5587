//! Light in pictures: each square takes its own shade, from above and from an angle.

use crate::battle::Illumination;
use crate::content::{Lamp, Light, Lighting, Rules};
use crate::grid::sketch::{self, at};
use crate::grid::{Feet, Footprint, Map};
use crate::present::paint::*;
use crate::rules;

const SCALE: u32 = 40;

/// The lamp is bright as far as C2 and shadowy as far as E2.
fn hall() -> (Map, Shading) {
    let map = sketch::map(&[".......", ".......", "#######", "......."]);
    let lighting = Lighting { ambient: Light::Dark, lamps: vec![Lamp { at: at("A2"), feet: Feet(10) }] };
    let shading = Shading::of(&Illumination::of_lamps(&lighting, &map, rules::optics(Rules::D20))).unwrap();
    (map, shading)
}

/// Of the pixels round a point.
fn brightness(picture: &Pixmap, at: Point) -> u32 {
    let pixels = (-4..4).flat_map(|y| (-4..4).map(move |x| (at.x as i32 + x, at.y as i32 + y)));
    let pixels = pixels.map(|(x, y)| picture.pixel(x as u32, y as u32).unwrap());
    pixels.map(|it| u32::from(it.red()) + u32::from(it.green()) + u32::from(it.blue())).sum()
}

#[test]
fn a_wall_is_lit_with_the_ground_at_its_foot_and_shades_what_is_behind_it() {
    let shades = ["C2", "D2", "E2", "F2", "B3", "G3", "A4"].map(|square| hall().1.at(at(square)));
    use Shade::*;
    assert_eq!(shades, [Bright, Shadowy, Shadowy, Dark, Bright, Dark, Dark]);
}

#[test]
fn the_three_lights_differ_in_brightness_at_their_very_edges_in_every_view() {
    let (map, shading) = hall();
    for angle in [Angle::Flat, Angle::Turned(2), Angle::Turned(3)] {
        let projection = Projection::new(&map, Region::whole(&map), angle);
        let (corner, scale) = (projection.bounds()[0] * SCALE as f32, SCALE as f32);
        let unlit = if angle == Angle::Flat {
            let picture = terrain(&map, Region::whole(&map), SCALE);
            Unlit { picture, coverage: Coverage::flat(Region::whole(&map), SCALE) }
        } else {
            let landscape = Landscape { map: &map, projection: &projection, look: Look::over(None), scale };
            landscape.unlit(landscape.paint(corner, [12 * SCALE; 2]), corner, None)
        };
        let lit = unlit.lit(&shading);
        let [bright, near, far, dark] = ["C1", "D1", "E1", "F1"].map(|square| {
            let middle = projection.point(Point::centre(Footprint::single(at(square)))) * scale - corner;
            100 * brightness(&lit, middle) / brightness(&unlit.picture, middle)
        });
        assert!(bright > near + 20 && far > dark + 12, "{angle:?}: {bright} {near} {far} {dark}");
    }
}

#[test]
fn daylight_with_no_lamp_has_no_shading() {
    let map = Map::new(3, 3);
    assert!(Shading::of(&Illumination::of_lamps(&Lighting::default(), &map, rules::optics(Rules::D20))).is_none());
}
