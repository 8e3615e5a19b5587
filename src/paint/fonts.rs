//! The bundled fonts, and text as outlines.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub static SANS: &[u8] = oxifont_bundled::NOTO_SANS_REGULAR;
pub static BOLD: &[u8] = oxifont_bundled::NOTO_SANS_BOLD;
pub static SERIF: &[u8] = oxifont_bundled::NOTO_SERIF_REGULAR;

/// Half the height of a capital, in ems: text is centred on its capitals and figures.
const HALF_CAPITAL: f32 = 0.357;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Sans,
    Bold,
    Serif,
}

impl Font {
    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 3]> =
            LazyLock::new(|| [SANS, BOLD, SERIF].map(|bytes| Face::parse(bytes, 0).expect("a bundled font")));
        &FACES[self as usize]
    }

    /// Each letter with its advance in ems.
    fn letters(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let face = self.face();
        text.chars().map(move |letter| {
            // These fonts have no minus sign, and an en dash looks the same.
            let id = face.glyph_index(if letter == '\u{2212}' { '\u{2013}' } else { letter }).unwrap_or_default();
            (id, f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em()))
        })
    }

    /// In the unit of `size`, which is the em.
    pub fn width(self, text: &str, size: f32) -> f32 {
        self.letters(text).map(|(_, advance)| advance * size).sum()
    }

    /// Breaks text between words into lines no wider than `width`, where its words allow.
    pub(super) fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), size) <= width => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// One line of text, one unit to the em, starting at the origin and centred on the x axis.
    pub(super) fn outline(self, text: &str) -> Option<Path> {
        let face = self.face();
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0, scale: 1.0 / f32::from(face.units_per_em()) };
        for (id, advance) in self.letters(text) {
            face.outline_glyph(id, &mut pen);
            pen.left += advance;
        }
        pen.path.finish()
    }
}

struct Pen {
    path: PathBuilder,
    left: f32,
    scale: f32,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.scale, HALF_CAPITAL - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
