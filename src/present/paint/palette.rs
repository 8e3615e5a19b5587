//! The colours of the frame, the marks and the sides.

/// Straight (not premultiplied) sRGB with alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Colour {
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Colour { r, g, b, a: 255 }
    }

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Colour::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Self {
        Colour { a, ..self }
    }

    /// The colour `share` (0 to 1) of the way to `other`, with this one's alpha.
    #[must_use]
    pub fn mix(self, other: Colour, share: f32) -> Self {
        let blend = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Colour { r: blend(self.r, other.r), g: blend(self.g, other.g), b: blend(self.b, other.b), a: self.a }
    }

    /// In so many times the light.
    #[must_use]
    pub fn lit(self, times: f32) -> Self {
        let [r, g, b] = [self.r, self.g, self.b].map(|value| (f32::from(value) * times) as u8);
        Colour { r, g, b, a: self.a }
    }

    /// Ink or white, whichever reads better on this colour.
    pub fn lettering(self) -> Colour {
        let brightness = 3 * u32::from(self.r) + 6 * u32::from(self.g) + u32::from(self.b);
        if brightness > 1350 { INK } else { WHITE }
    }
}

pub const CLEAR: Colour = BLACK.with_alpha(0);
pub const BLACK: Colour = Colour::hex(0x000000);
pub const WHITE: Colour = Colour::hex(0xffffff);
/// Behind the map.
pub const FRAME: Colour = Colour::hex(0x15161a);
pub const PANEL: Colour = Colour::hex(0x1e2027);
/// Sunk into a panel: text fields, empty bars.
pub const WELL: Colour = Colour::hex(0x141519);
pub const BORDER: Colour = Colour::hex(0x32353f);
pub const TEXT: Colour = Colour::hex(0xe9e5da);
pub const DIM: Colour = Colour::hex(0x94969c);
/// Behind the chosen tab or button.
pub const SELECTED: Colour = Colour::hex(0x33507c);
pub const ACCENT: Colour = Colour::hex(0x4d9fe2);
pub const GOLD: Colour = Colour::hex(0xf2c350);
/// Bad news, as text on a panel.
pub const DANGER: Colour = Colour::hex(0xff8a84);
/// Bad news, as a tile on the map.
pub const PERIL: Colour = Colour::hex(0x8c3336);
pub const VITALITY: Colour = Colour::hex(0x63c3a7);
pub const WOUNDS: Colour = Colour::hex(0xd9534f);
/// The squares that a creature threatens.
pub const REACH: Colour = Colour::hex(0x2a7ff0);
/// The squares that a creature can move to.
pub const MOVEMENT: Colour = Colour::hex(0xcfeeff);
/// The squares that enemies guard.
pub const GUARDED: Colour = Colour::hex(0xc2461a);
/// What enemies could do on their next turns.
pub const MENACE: Colour = Colour::hex(0xff8a55);
/// A spell's squares.
pub const THREAT: Colour = Colour::hex(0x9b2fae);
pub const MAGIC: Colour = Colour::hex(0xb996ff);
pub const INK: Colour = Colour::hex(0x17161a);
pub const FLOOR: Colour = Colour::hex(0xb3a387);
pub const ROCK: Colour = Colour::hex(0x2e2e37);
pub const CHASM: Colour = Colour::hex(0x08090e);
pub const WOOD: Colour = Colour::hex(0x94693e);

/// The colour of a side, by its place in the encounter. The first two stay apart under colour blindness.
pub const fn side(index: usize) -> Colour {
    const SIDES: [u32; 8] = [0x4d9fe2, 0xe4763a, 0x7cc56b, 0xc486e0, 0xe8d45c, 0x55d0cf, 0xee7fa8, 0xc4c4c4];
    Colour::hex(SIDES[index % SIDES.len()])
}

/// Everything is described in the usual colours, and a palette swaps them as they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Palette {
    #[default]
    Usual,
    /// For those who confuse red with green. It leans on light against dark, and blue against yellow.
    ColourBlind,
}

impl Palette {
    /// With its alpha as it was.
    pub fn shown(self, colour: Colour) -> Colour {
        const SWAPS: [(Colour, u32); 12] = [
            (MOVEMENT, 0x9fe8ff),
            (REACH, 0x1f55f0),
            (GUARDED, 0x9a3c00),
            (THREAT, 0x5a2a5e),
            (VITALITY, 0x9fdcff),
            (side(1), 0xe8731a),
            (side(2), 0xf4f4f0),
            (side(3), 0x6a5cf5),
            (side(4), 0xfff04a),
            (side(5), 0x2f8c8c),
            (side(6), 0xc03c48),
            (side(7), 0xb8d890),
        ];
        let swaps = if self == Palette::Usual { &[][..] } else { &SWAPS };
        let swap = swaps.iter().find(|swap| swap.0 == colour.with_alpha(255));
        swap.map_or(colour, |swap| Colour::hex(swap.1).with_alpha(colour.a))
    }
}
