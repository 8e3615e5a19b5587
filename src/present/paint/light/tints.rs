//! What each shade does to a colour. They differ in brightness and in grain, and not only in hue.

use super::Shade;
use crate::content::Light;
use crate::present::paint::Colour;
use crate::present::paint::palette::WHITE;

/// Its shares are in 256ths.
#[derive(Clone, Copy)]
pub struct Tint {
    /// How much of a colour's difference from grey is kept.
    pub saturation: i32,
    /// What red, green and blue are then multiplied by.
    pub gain: [i32; 3],
    /// What is added to them last.
    pub lift: [i32; 3],
    /// Whether it has fine lines across it, as the shadows of an engraving do.
    pub is_hatched: bool,
}

impl Shade {
    /// `glow` is how near a fire is, from 0 to 1. Unknown ground is chequered, so that its squares can be told apart.
    pub(super) fn tint(self, ambient: Light, glow: f32, is_odd: bool) -> Tint {
        let is_day = ambient == Light::Bright;
        let (saturation, cold, warm, lift) = match self {
            Shade::Unknown => (0, [0; 3], [0; 3], if is_odd { [19, 20, 28] } else { [23, 24, 33] }),
            Shade::Remembered if is_day => (90, [112, 116, 136], [0; 3], [2, 3, 8]),
            Shade::Remembered => (50, [66, 67, 76], [0; 3], [9, 9, 12]),
            Shade::Dark => (110, [58, 68, 104], [0; 3], [7, 10, 19]),
            Shade::Darkvision => (0, [150, 152, 156], [0; 3], [0; 3]),
            Shade::Shadowy => (170, [128, 132, 172], [260, 110, -150], [2, 2, 6]),
            Shade::Bright if is_day => (256, [256; 3], [0; 3], [0; 3]),
            Shade::Bright => (165, [244, 206, 168], [190, 100, 0], [12, 4, 0]),
        };
        let gain = [0, 1, 2].map(|channel| (cold[channel] + (warm[channel] as f32 * glow) as i32).max(0));
        Tint { saturation, gain, lift, is_hatched: self == Shade::Shadowy }
    }

    /// A figure is never as dark as its ground, since it has to be recognised.
    pub(super) fn on_a_figure(self, ambient: Light) -> Colour {
        match self {
            Shade::Bright if ambient == Light::Bright => WHITE,
            Shade::Bright => Colour::hex(0xfff0dc),
            Shade::Shadowy | Shade::Darkvision => Colour::hex(0xc8cce0),
            _ => Colour::hex(0x9ca4c4),
        }
    }

    /// What it makes of a colour of the ground, at night and some way from a fire, and whether it is hatched.
    pub fn sample(self, colour: Colour) -> (Colour, bool) {
        let (tint, mut pixel) = (self.tint(Light::Dark, 0.1, false), [colour.r, colour.g, colour.b, 255]);
        tint.lay_evenly(&mut pixel);
        (Colour::rgb(pixel[0], pixel[1], pixel[2]), tint.is_hatched)
    }
}

impl Tint {
    /// One that multiplies by a colour.
    pub fn of(Colour { r, g, b, .. }: Colour) -> Self {
        Tint { saturation: 256, gain: [r, g, b].map(i32::from), lift: [0; 3], is_hatched: false }
    }

    pub fn lay_evenly(self, pixels: &mut [u8]) {
        self.lay(self.gain, pixels);
    }

    /// On a row of premultiplied pixels, over which the gain goes evenly to `last`.
    pub fn lay(self, last: [i32; 3], mut pixels: &mut [u8]) {
        let (Tint { saturation, gain, lift: [lift_r, lift_g, lift_b], .. }, count) = (self, pixels.len() as i32 / 4);
        let [mut red, mut green, mut blue] = gain.map(|gain| gain << 8);
        let [by_r, by_g, by_b] = [0, 1, 2].map(|channel| ((last[channel] - gain[channel]) << 8) / count.max(1));
        // Slice patterns and no calls, since this runs over the whole window, in an unoptimised build too.
        while let [r, g, b, a, rest @ ..] = pixels {
            let most = *a as i32;
            let grey = ((77 * *r as i32 + 150 * *g as i32 + 29 * *b as i32) * (256 - saturation)) >> 8;
            let new_r = ((((grey + *r as i32 * saturation) >> 8) * red) >> 16) + ((lift_r * most) >> 8);
            let new_g = ((((grey + *g as i32 * saturation) >> 8) * green) >> 16) + ((lift_g * most) >> 8);
            let new_b = ((((grey + *b as i32 * saturation) >> 8) * blue) >> 16) + ((lift_b * most) >> 8);
            *r = if new_r < most { new_r as u8 } else { *a };
            *g = if new_g < most { new_g as u8 } else { *a };
            *b = if new_b < most { new_b as u8 } else { *a };
            (red, green, blue, pixels) = (red + by_r, green + by_g, blue + by_b, rest);
        }
    }
}
