use crate::present::paint::palette::*;

type Matrix = [[f32; 3]; 3];

/// Full colour vision, then protanopia and deuteranopia after Machado, Oliveira and Fernandes (2009), in linear RGB.
const VISIONS: [Matrix; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
];
/// To XYZ, as shares of white.
const XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

/// In CIELAB.
fn seen(colour: Colour, vision: Matrix) -> [f32; 3] {
    let through = |matrix: Matrix, from: [f32; 3]| {
        matrix.map(|row| row.iter().zip(from).map(|(weight, part)| weight * part).sum::<f32>().clamp(0.0, 1.0))
    };
    let linear = [colour.r, colour.g, colour.b].map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    let [x, y, z] = through(XYZ, through(vision, linear)).map(f32::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The least distance between two of them, to any of the three eyes.
fn closest(palette: Palette, colours: &[Colour]) -> f32 {
    let pairs = (0..colours.len()).flat_map(|one| (0..one).map(move |other| [colours[one], colours[other]]));
    let distances = pairs.flat_map(|pair| {
        VISIONS.map(|vision| {
            let [one, other] = pair.map(|colour| seen(palette.shown(colour), vision));
            one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
        })
    });
    distances.fold(f32::INFINITY, f32::min)
}

#[test]
fn colours_that_are_seen_together_stay_apart_without_red_or_green_cones() {
    let sides: [Colour; 8] = std::array::from_fn(side);
    let overlays = [MOVEMENT, REACH, GUARDED, THREAT, GOLD, FLOOR];
    let (pools, tiles, plots) = ([VITALITY, WOUNDS, GOLD, WELL], [GOLD, PERIL, FLOOR], [GOLD, DANGER, ACCENT, PANEL]);
    for group in [&sides[..], &overlays, &pools, &tiles, &plots] {
        // A difference of about 2 can just be seen.
        assert!(closest(Palette::ColourBlind, group) > 20.0, "{group:?}");
    }
    assert!(closest(Palette::Usual, &sides) < 20.0, "the measure can fail");
}
