//! Text as outlines, in the bundled fonts, and in the system's for the letters that those lack.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, LayoutLine, ShapeLine, Shaping, Weight, Wrap,
};
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::content::is_control;

pub static SANS: &[u8] = oxifont_bundled::NOTO_SANS_REGULAR;
pub static BOLD: &[u8] = oxifont_bundled::NOTO_SANS_BOLD;
pub static SERIF: &[u8] = oxifont_bundled::NOTO_SERIF_REGULAR;

/// Half the height of a capital, in ems: text is centred on its capitals and figures.
pub const HALF_CAPITAL: f32 = 0.357;
/// The most lines that are remembered. The window measures the same ones in every frame.
const KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Sans,
    Bold,
    Serif,
}

impl Font {
    /// In the unit of `size`, which is the em.
    pub fn width(self, text: &str, size: f32) -> f32 {
        self.line(text).width * size
    }

    /// One line of text, one unit to the em, starting at the origin and centred on the x axis.
    pub fn outline(self, text: &str) -> Option<Path> {
        self.line(text).path.clone()
    }

    /// Breaks text into lines that are no wider than `width`, unless one word is.
    pub(super) fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let text = text.replace(is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ");
        let letters = |line: LayoutLine| {
            let (start, end) =
                (line.glyphs.iter().map(|it| it.start).min()?, line.glyphs.iter().map(|it| it.end).max()?);
            Some(text[start..end].trim().to_owned())
        };
        lay_out(&self.line(&text).shaped, Some(width / size)).into_iter().filter_map(letters).collect()
    }

    fn line(self, text: &str) -> Arc<Line> {
        let (mut shaper, key) = (shaper(), (self, text.to_owned()));
        if let Some(line) = shaper.lines.get(&key) {
            return line.clone();
        }
        if shaper.lines.len() >= KEPT {
            shaper.lines.clear();
        }
        let line = Arc::new(shaper.draw(self, text));
        shaper.lines.insert(key, line.clone());
        line
    }
}

/// What to tell the user, if any letters of these texts are in no font.
pub fn warning<'t>(texts: impl Iterator<Item = &'t str>) -> Option<String> {
    let missing: BTreeSet<char> = texts.flat_map(|text| Font::Bold.line(text).missing.clone()).collect();
    let letters = String::from_iter(missing.iter().take(20));
    let advice = "Install a font that has them, such as one of the Noto fonts.";
    missing.first().map(|&first| {
        format!(
            "no font on this computer can draw \"{letters}\" (U+{:04X}), so some letters are missing. {advice}",
            u32::from(first)
        )
    })
}

/// The file of a font that has this letter, and the font's place in it.
pub fn font_with(letter: char) -> Option<(Vec<u8>, u32)> {
    let mut shaper = shaper();
    let glyph = shaper.shape(Font::Sans, &letter.to_string()).1.glyphs.pop().filter(|glyph| glyph.glyph_id != 0)?;
    shaper.fonts.db().with_face_data(glyph.font_id, |bytes, index| (bytes.to_vec(), index))
}

/// Its unit is the em.
struct Line {
    shaped: ShapeLine,
    path: Option<Path>,
    width: f32,
    /// The letters that no font has.
    missing: Vec<char>,
}

struct Shaper {
    fonts: FontSystem,
    has_system_fonts: bool,
    lines: FxHashMap<(Font, String), Arc<Line>>,
}

fn shaper() -> MutexGuard<'static, Shaper> {
    static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| {
        let mut bundled = Database::new();
        for bytes in [SANS, BOLD, SERIF] {
            bundled.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        let fonts = FontSystem::new_with_locale_and_db("en".into(), bundled);
        Mutex::new(Shaper { fonts, has_system_fonts: false, lines: FxHashMap::default() })
    });
    SHAPER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn lay_out(shaped: &ShapeLine, width: Option<f32>) -> Vec<LayoutLine> {
    shaped.layout(1.0, width, width.map_or(Wrap::None, |_| Wrap::Word), None, None, Hinting::Disabled)
}

impl Shaper {
    /// With its layout as one line. The system's fonts are first looked for when a letter needs them.
    fn shape(&mut self, font: Font, text: &str) -> (ShapeLine, LayoutLine) {
        let attrs = match font {
            Font::Sans => Attrs::new().family(Family::Name("Noto Sans")),
            Font::Bold => Attrs::new().family(Family::Name("Noto Sans")).weight(Weight::BOLD),
            Font::Serif => Attrs::new().family(Family::Name("Noto Serif")),
        };
        let shaped = ShapeLine::new(&mut self.fonts, text, &AttrsList::new(&attrs), Shaping::Advanced, 1);
        let line = lay_out(&shaped, None).swap_remove(0);
        if line.glyphs.iter().all(|glyph| glyph.glyph_id != 0) || std::mem::replace(&mut self.has_system_fonts, true) {
            return (shaped, line);
        }
        self.fonts.db_mut().load_system_fonts();
        self.shape(font, text)
    }

    fn draw(&mut self, font: Font, text: &str) -> Line {
        // The shaper takes one paragraph at a time. These fonts have no minus sign, and an en dash looks the same.
        let text = text.replace(is_control, " ").replace('\u{2212}', "\u{2013}");
        let ((shaped, line), mut path, mut missing) = (self.shape(font, &text), PathBuilder::new(), Vec::new());
        for run in line.glyphs.chunk_by(|one, next| one.font_id == next.font_id) {
            self.fonts.db().with_face_data(run[0].font_id, |bytes, index| {
                let face = Face::parse(bytes, index).ok();
                for glyph in run {
                    let (outline, letters) =
                        (face.as_ref().and_then(|it| outline(it, glyph)), &text[glyph.start..glyph.end]);
                    // A colour emoji has a glyph, but no outline.
                    if glyph.glyph_id == 0 || outline.is_none() && glyph.w > 0.0 && !letters.trim().is_empty() {
                        missing.extend(letters.chars());
                    }
                    outline.iter().for_each(|outline| path.push_path(outline));
                }
            });
        }
        Line { shaped, path: path.finish(), width: line.w, missing }
    }
}

/// In its place on the line.
fn outline(face: &Face, glyph: &LayoutGlyph) -> Option<Path> {
    let (mut pen, scale) = (Pen(PathBuilder::new()), 1.0 / f32::from(face.units_per_em()));
    face.outline_glyph(GlyphId(glyph.glyph_id), &mut pen)?;
    let (x, y) = (glyph.x + glyph.x_offset, glyph.y - glyph.y_offset + HALF_CAPITAL);
    pen.0.finish()?.transform(Transform::from_row(scale, 0.0, 0.0, -scale, x, y))
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
