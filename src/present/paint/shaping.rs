//! Text that takes more than one bundled glyph for each letter: shaped, and from the system's fonts where need be.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{Attrs, AttrsList, Family, FontSystem, Hinting, LayoutLine, ShapeLine, Shaping, Weight, Wrap};
use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId};

use super::fonts::{BOLD, Font, Line, Pen, SANS, SERIF};
use crate::content::is_control;

/// The most lines that are remembered.
const KEPT: usize = 4096;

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

impl Shaper {
    /// One unit to the em. The system's fonts are first looked for when a letter needs them.
    fn lay_out(&mut self, font: Font, text: &str) -> LayoutLine {
        let attrs = match font {
            Font::Sans => Attrs::new().family(Family::Name("Noto Sans")),
            Font::Bold => Attrs::new().family(Family::Name("Noto Sans")).weight(Weight::BOLD),
            Font::Serif => Attrs::new().family(Family::Name("Noto Serif")),
        };
        let shaped = ShapeLine::new(&mut self.fonts, text, &AttrsList::new(&attrs), Shaping::Advanced, 1);
        let line = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled).swap_remove(0);
        if line.glyphs.iter().all(|glyph| glyph.glyph_id != 0) || std::mem::replace(&mut self.has_system_fonts, true) {
            return line;
        }
        self.fonts.db_mut().load_system_fonts();
        self.lay_out(font, text)
    }

    fn draw(&mut self, font: Font, text: &str) -> Line {
        // The shaper takes one paragraph at a time.
        let text = text.replace(is_control, " ");
        let (line, mut pen, mut missing) = (self.lay_out(font, &text), Pen::default(), String::new());
        for glyph in &line.glyphs {
            let (x, y) = (glyph.x + glyph.x_offset, glyph.y - glyph.y_offset);
            let draw = |bytes: &[u8], index| {
                Face::parse(bytes, index).is_ok_and(|it| pen.glyph(&it, GlyphId(glyph.glyph_id), x, y))
            };
            let (is_drawn, letters) =
                (self.fonts.db().with_face_data(glyph.font_id, draw), &text[glyph.start..glyph.end]);
            // A colour emoji has a glyph, but no outline.
            if glyph.glyph_id == 0 || is_drawn != Some(true) && glyph.w > 0.0 && !letters.trim().is_empty() {
                missing += letters;
            }
        }
        Line { path: pen.finish(), width: line.w, missing }
    }
}

pub fn shape(font: Font, text: &str) -> Arc<Line> {
    let (mut shaper, key) = (shaper(), (font, text.to_owned()));
    if let Some(line) = shaper.lines.get(&key) {
        return line.clone();
    }
    if shaper.lines.len() >= KEPT {
        shaper.lines.clear();
    }
    let line = Arc::new(shaper.draw(font, text));
    shaper.lines.insert(key, line.clone());
    line
}

/// The file of a font that has this letter, and the font's place in it.
pub fn font_with(letter: char) -> Option<(Vec<u8>, u32)> {
    let mut shaper = shaper();
    let glyph = shaper.lay_out(Font::Sans, &letter.to_string()).glyphs.pop().filter(|glyph| glyph.glyph_id != 0)?;
    shaper.fonts.db().with_face_data(glyph.font_id, |bytes, index| (bytes.to_vec(), index))
}
