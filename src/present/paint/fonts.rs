//! The bundled fonts, and text as outlines.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::shaping::shape;

pub static SANS: &[u8] = oxifont_bundled::NOTO_SANS_REGULAR;
pub static BOLD: &[u8] = oxifont_bundled::NOTO_SANS_BOLD;
pub static SERIF: &[u8] = oxifont_bundled::NOTO_SERIF_REGULAR;

/// Half the height of a capital, in ems: text is centred on its capitals and figures.
pub const HALF_CAPITAL: f32 = 0.357;
/// From Hebrew to the scripts of South-East Asia, where letters change with their neighbours.
const JOINING: RangeInclusive<char> = '\u{590}'..='\u{1cff}';
/// Chinese and Japanese, which have no spaces to break a line at.
const UNSPACED: RangeInclusive<char> = '\u{2e80}'..='\u{9fff}';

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

    /// Each letter with its advance in ems, unless one needs shaping or another font.
    fn letters(self, text: &str) -> Option<Vec<(GlyphId, f32)>> {
        let face = self.face();
        let glyph = |letter: char| {
            // These fonts have no minus sign, and an en dash looks the same.
            let id = face.glyph_index(if letter == '\u{2212}' { '\u{2013}' } else { letter })?;
            let advance = face.glyph_hor_advance(id).filter(|&advance| advance > 0 && !JOINING.contains(&letter))?;
            Some((id, f32::from(advance) / f32::from(face.units_per_em())))
        };
        text.chars().map(glyph).collect()
    }

    /// In the unit of `size`, which is the em.
    pub fn width(self, text: &str, size: f32) -> f32 {
        let plain = self.letters(text).map(|letters| letters.iter().map(|(_, advance)| advance * size).sum());
        plain.unwrap_or_else(|| shape(self, text).width * size)
    }

    /// Breaks text between words, or Chinese and Japanese letters, into lines no wider than `width` where it can.
    pub(super) fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            for (place, piece) in word.split_inclusive(|letter| UNSPACED.contains(&letter)).enumerate() {
                let gap = if place == 0 { " " } else { "" };
                match lines.last_mut() {
                    Some(line) if self.width(&format!("{line}{gap}{piece}"), size) <= width => {
                        line.extend([gap, piece])
                    }
                    _ => lines.push(piece.to_owned()),
                }
            }
        }
        lines
    }

    /// One line of text, one unit to the em, starting at the origin and centred on the x axis.
    pub fn outline(self, text: &str) -> Option<Path> {
        let Some(letters) = self.letters(text) else { return shape(self, text).path.clone() };
        let (mut pen, mut left) = (Pen::default(), 0.0);
        for (id, advance) in letters {
            pen.glyph(self.face(), id, left, 0.0);
            left += advance;
        }
        pen.finish()
    }
}

/// What to tell the user, if any letters of these texts are in no font.
pub fn warning<'t>(texts: impl Iterator<Item = &'t str>) -> Option<String> {
    let shaped = texts.filter(|text| Font::Bold.letters(text).is_none()).map(|text| shape(Font::Bold, text));
    let missing: BTreeSet<char> = shaped.flat_map(|line| Vec::from_iter(line.missing.chars())).collect();
    let letters = String::from_iter(missing.iter().take(20));
    let advice = "Install a font that has them, such as one of the Noto fonts.";
    missing.first().map(|&first| {
        format!(
            "no font on this computer can draw \"{letters}\" (U+{:04X}), so some letters are missing. {advice}",
            u32::from(first)
        )
    })
}

/// A line of shaped text, as [`Font::outline`] gives it.
pub(super) struct Line {
    pub path: Option<Path>,
    pub width: f32,
    /// The letters that no font has.
    pub missing: String,
}

#[derive(Default)]
pub(super) struct Pen {
    path: PathBuilder,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    /// Says whether the glyph has an outline.
    pub fn glyph(&mut self, face: &Face, id: GlyphId, x: f32, y: f32) -> bool {
        (self.origin, self.scale) = ((x, y + HALF_CAPITAL), 1.0 / f32::from(face.units_per_em()));
        face.outline_glyph(id, self).is_some()
    }

    pub fn finish(self) -> Option<Path> {
        self.path.finish()
    }

    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_typed_apart_joins_its_letter() {
        let [apart, whole] = ["e\u{301}", "é"].map(|text| Font::Sans.outline(text).unwrap().bounds());
        assert!((apart.top() - whole.top()).abs() < 0.01 && (apart.right() - whole.right()).abs() < 0.01);
        assert_eq!(warning(["e\u{301}", "Имена", ""].into_iter()), None);
    }

    #[test]
    fn a_letter_in_no_font_is_told_of() {
        let told = warning(["Grak", "a\u{378}\nغ"].into_iter()).unwrap();
        assert!(told.contains("no font") && told.contains("U+0378"), "{told}");
    }

    #[test]
    fn far_names_are_shaped_unless_the_system_has_no_font_for_them() {
        let width = |text| Font::Bold.width(text, 1.0);
        // Joined, the two are narrower than apart.
        assert!(warning(["سس"].into_iter()).is_some() || width("سس") < 1.9 * width("س"));
        assert!(warning(["勇者"].into_iter()).is_some() || Font::Bold.outline("勇") != Font::Bold.outline("者"));
        let lines = Font::Bold.wrap(&"宝箱".repeat(10), 1.0, 5.0);
        assert!(lines.concat() == "宝箱".repeat(10) && lines.iter().all(|line| Font::Bold.width(line, 1.0) <= 5.0));
    }
}
