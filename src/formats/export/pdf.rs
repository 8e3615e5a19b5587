//! A map as pages to print, trim and tape together, at one inch to the square.

use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};

use super::scene::Scene;
use crate::grid::{Map, Square};
use crate::present::paint::fonts::HALF_CAPITAL;
use crate::present::paint::{Font, Region};

/// In points, as is every length here.
const INCH: f32 = 72.0;
/// The least that is left round the map. Printers cannot reach the edge, and the labels go here.
const MARGIN: f32 = 0.5 * INCH;
const FONT: Name = Name(b"Label");
const PICTURE: Name = Name(b"Map");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// How a map is shared out among pages.
pub struct Tiling {
    page: (f32, f32),
    /// The squares that one page holds.
    squares: (i16, i16),
    pub across: i16,
    pub down: i16,
}

impl Tiling {
    /// Upright, unless turning the paper saves pages.
    pub fn new(map: &Map, paper: Paper) -> Self {
        let (short, long) = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (8.5 * INCH, 11.0 * INCH),
        };
        let [upright, turned] = [(short, long), (long, short)].map(|page| {
            let fit = |side: f32| ((side - 2.0 * MARGIN) / INCH) as i16;
            let (columns, rows) = (fit(page.0), fit(page.1));
            let (across, down) = ((map.width() + columns - 1) / columns, (map.height() + rows - 1) / rows);
            Tiling { page, squares: (columns, rows), across, down }
        });
        if turned.pages() < upright.pages() { turned } else { upright }
    }

    pub fn pages(&self) -> i16 {
        self.across * self.down
    }

    fn region(&self, map: &Map, page: i16) -> Region {
        let (columns, rows) = self.squares;
        let corner = Square::new(page % self.across * columns, page / self.across * rows);
        Region { corner, columns: columns.min(map.width() - corner.x), rows: rows.min(map.height() - corner.y) }
    }

    /// Every page's map starts at the same point, so that a stack can be trimmed in one go.
    fn frame(&self, region: Region) -> Rect {
        let left = ((self.page.0 - f32::from(self.squares.0) * INCH) / 2.0).round();
        let top = self.page.1 - ((self.page.1 - f32::from(self.squares.1) * INCH) / 2.0).round();
        Rect::new(left, top - f32::from(region.rows) * INCH, left + f32::from(region.columns) * INCH, top)
    }

    /// Which page this is, and which pages it is taped to.
    fn label(&self, page: i16, region: Region) -> String {
        let (column, row) = (page % self.across, page / self.across);
        let last = region.corner.offset(region.columns - 1, region.rows - 1);
        let mut label = format!("Page {} of {}: {} to {last}.", page + 1, self.pages(), region.corner);
        for (has_one, side, step) in [
            (row > 0, "Above", -self.across),
            (column > 0, "Left", -1),
            (column + 1 < self.across, "Right", 1),
            (row + 1 < self.down, "Below", self.across),
        ] {
            label.extend(has_one.then(|| format!("  {side}: {}.", page + 1 + step)));
        }
        label
    }
}

pub fn write(scene: &Scene, title: &str, tiling: &Tiling, pixels_per_square: u32) -> Vec<u8> {
    let [catalog, tree, font, info] = [1, 2, 3, 4].map(Ref::new);
    let ids = |page: i16| [5, 6, 7].map(|first| Ref::new(first + 3 * i32::from(page)));
    let mut pdf = Pdf::new();
    // Readers shrink pages to fit unless told not to.
    pdf.catalog(catalog).pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.pages(tree).kids((0..tiling.pages()).map(|page| ids(page)[0])).count(tiling.pages().into());
    pdf.type1_font(font).base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Fivefoot"));
    for number in 0..tiling.pages() {
        let ([id, contents, picture], region) = (ids(number), tiling.region(&scene.map, number));
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, tiling.page.0, tiling.page.1)).contents(contents);
        let mut resources = page.resources();
        resources.x_objects().pair(PICTURE, picture);
        resources.fonts().pair(FONT, font);
        resources.finish();
        page.finish();
        pdf.stream(contents, &draw(tiling.frame(region), region, title, &tiling.label(number, region)).finish());

        let pixels = scene.paint(region, pixels_per_square);
        let (width, height) = (pixels.width() as i32, pixels.height() as i32);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&without_alpha(pixels.take()), 3);
        let mut image = pdf.image_xobject(picture, &packed);
        image.filter(Filter::FlateDecode);
        image.width(width).height(height).bits_per_component(8).color_space().device_rgb();
    }
    pdf.finish()
}

fn without_alpha(mut bytes: Vec<u8>) -> Vec<u8> {
    let (all, mut from, mut to) = (&mut bytes[..], 0, 0);
    while from < all.len() {
        (all[to], all[to + 1], all[to + 2]) = (all[from], all[from + 1], all[from + 2]);
        (from, to) = (from + 4, to + 3);
    }
    bytes.truncate(to);
    bytes
}

fn draw(frame: Rect, region: Region, title: &str, label: &str) -> Content {
    let Rect { x1: left, y1: bottom, x2: right, y2: top } = frame;
    let mut content = Content::new();
    content.save_state().transform([right - left, 0.0, 0.0, top - bottom, left, bottom]);
    content.x_object(PICTURE).restore_state().set_line_width(0.4);
    for (x, sideways) in [(left, -1.0), (right, 1.0)] {
        for (y, upward) in [(bottom, -1.0), (top, 1.0)] {
            content.move_to(x + 3.0 * sideways, y).line_to(x + 13.0 * sideways, y);
            content.move_to(x, y + 3.0 * upward).line_to(x, y + 13.0 * upward);
        }
    }
    content.stroke().set_fill_gray(0.25);
    let title: String = title.chars().take(60).collect();
    heading(&mut content, left + 5.0, top + 15.0, &title);
    let mut write = |x: f32, y: f32, size: f32, text: &str| {
        content.begin_text().set_font(FONT, size).next_line(x, y).show(Str(text.as_bytes())).end_text();
    };
    write(left + 15.0 + Font::Sans.width(&title, 8.0), top + 15.0, 8.0, "Print at 100%: a square is 1 inch.");
    write(left + 5.0, bottom - 21.0, 8.0, label);
    for x in 0..region.columns {
        write(left + (f32::from(x) + 0.5) * INCH - 3.0, top + 4.0, 7.0, &Square::column_name(region.corner.x + x));
    }
    for y in 0..region.rows {
        write(left - 15.0, top - (f32::from(y) + 0.5) * INCH - 2.5, 7.0, &format!("{:>3}", region.corner.y + y + 1));
    }
    content
}

/// The built-in font has Latin-1 and no more, so the title is drawn as outlines, and given as text for searching.
fn heading(content: &mut Content, x: f32, y: f32, title: &str) {
    const SIZE: f32 = 8.0;
    let Some(path) = Font::Sans.outline(title) else { return };
    content.save_state().transform([SIZE, 0.0, 0.0, -SIZE, x, y + HALF_CAPITAL * SIZE]);
    let mut from = tiny_skia::Point::zero();
    for segment in path.segments() {
        match segment {
            MoveTo(to) => content.move_to(to.x, to.y),
            LineTo(to) => content.line_to(to.x, to.y),
            QuadTo(pull, to) => {
                let [a, b] = [from, to].map(|end| ((end.x + 2.0 * pull.x) / 3.0, (end.y + 2.0 * pull.y) / 3.0));
                content.cubic_to(a.0, a.1, b.0, b.1, to.x, to.y)
            }
            CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Close => content.close_path(),
        };
        if let MoveTo(to) | LineTo(to) | QuadTo(_, to) | CubicTo(_, _, to) = segment {
            from = to;
        }
    }
    content.fill_nonzero().restore_state().save_state();
    content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(title));
    content.begin_text().set_text_rendering_mode(TextRenderingMode::Invisible).set_font(FONT, SIZE);
    content.next_line(x, y).show(Str(b"_")).end_text().end_marked_content().restore_state();
}
