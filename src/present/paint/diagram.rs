//! Whole pictures: a handout of a position with its odds, and a level's thumbnail.

use tiny_skia::{BlendMode, Pixmap, PixmapPaint, Transform};

use super::canvas::{Canvas, blank, draw_scaled, solid};
use super::palette::{DIM, FRAME, PANEL, TEXT};
use super::{
    Align, Colour, Font, Look, MAX_SQUARE, Mark, Point, Region, Shape, SideView, TokenLook, Trimmings, marks,
    terrain_with, token,
};
use crate::grid::{Footprint, Map, Square};

/// The most pixels along either side of a diagram's board.
const MAX_BOARD: u32 = 4096;

// The frame round the board is laid out in points, which are pixels when a square is 64 pixels across.
const MARGIN: f32 = 36.0;
const MIN_WIDTH: f32 = 640.0;
const SIDE_VIEW: Point = Point::new(320.0, 96.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Posture {
    #[default]
    Standing,
    /// Shown on its side.
    Prone,
    /// Out of the fight: on its side and faded.
    Down,
}

/// A token in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub look: TokenLook,
    /// These also say where it stands.
    pub trimmings: Trimmings,
    pub posture: Posture,
    /// Written under the token, unless empty.
    pub name: String,
}

impl Piece {
    /// Standing, with no bars, badges or name.
    pub fn new(look: TokenLook, footprint: Footprint) -> Self {
        let trimmings =
            Trimmings { at: Point::corner(footprint.at), side: footprint.side.into(), ..Default::default() };
        Piece { look, trimmings, posture: Posture::Standing, name: String::new() }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let side = self.trimmings.side;
        let picture = token(&self.look, super::palette::Palette::Usual, (side / canvas.pixel()).round() as u32);
        let (degrees, opacity) = match self.posture {
            Posture::Standing => (0.0, 1.0),
            Posture::Prone => (90.0, 1.0),
            Posture::Down => (90.0, 0.45),
        };
        canvas.picture(&picture, self.trimmings.centre(), side, degrees, opacity);
    }
}

/// A headline number, such as 95% over "Hit".
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub value: String,
    pub label: String,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    pub map: &'a Map,
    pub region: Region,
    pub look: Look<'a>,
    pub title: String,
    /// Lines under the board. Long ones wrap.
    pub caption: Vec<String>,
    pub tokens: Vec<Piece>,
    pub marks: Vec<Mark>,
    pub side_view: Option<SideView>,
    pub figures: Vec<Figure>,
}

impl<'a> Diagram<'a> {
    /// The whole map with nothing on it.
    pub fn new(map: &'a Map) -> Self {
        Diagram {
            map,
            region: Region::whole(map),
            look: Look::over(None),
            title: String::new(),
            caption: Vec::new(),
            tokens: Vec::new(),
            marks: Vec::new(),
            side_view: None,
            figures: Vec::new(),
        }
    }

    /// The handout as a PNG file. A huge map gets smaller squares than were asked for.
    pub fn png(&self, pixels_per_square: u32) -> Vec<u8> {
        self.picture(pixels_per_square).encode_png().expect("encoding to memory cannot fail")
    }

    /// What to tell the user, if some of its text has no font.
    pub fn font_warning(&self) -> Option<String> {
        let labels = self.marks.iter().filter_map(|mark| match mark {
            Mark::Label { text, .. } => Some(text),
            _ => None,
        });
        let texts = [&self.title].into_iter().chain(&self.caption).chain(self.tokens.iter().map(|piece| &piece.name));
        super::fonts::warning(texts.chain(labels).map(String::as_str))
    }

    pub(super) fn picture(&self, pixels_per_square: u32) -> Pixmap {
        let square = pixels_per_square.min(MAX_BOARD / self.region.longest_side()).clamp(1, MAX_SQUARE);
        let board = self.board(square);
        let scale = (square as f32 / 64.0).max(board.width() as f32 / 1600.0).max(1.0);
        let size = Point::new(board.width() as f32, board.height() as f32) * (1.0 / scale);
        let width = (size.x + 2.0 * MARGIN).max(MIN_WIDTH);
        let header = if self.title.is_empty() { 0.0 } else { 60.0 };
        let corner = Point::new((width - size.x) / 2.0, header + MARGIN);
        let footer_top = corner.y + size.y + MARGIN * 0.7;
        let (footer, height) = self.footer(footer_top, width);

        let mut pixmap = blank((width * scale) as u32, (height * scale) as u32);
        pixmap.fill(solid(FRAME));
        let (x, y) = ((corner.x * scale).round() as i32, (corner.y * scale).round() as i32);
        pixmap.draw_pixmap(x, y, board.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        let mut canvas = Canvas::new(&mut pixmap, Point::default(), scale);
        canvas.patch(Point::default(), Point::new(width, header), PANEL);
        canvas.patch(Point::new(0.0, footer_top), Point::new(width, height), PANEL);
        let em = 24.0_f32.min((width - 2.0 * MARGIN) / Font::Serif.width(&self.title, 1.0).max(1.0));
        canvas.shape(Shape::text(Point::new(MARGIN, header / 2.0), &self.title, em, TEXT, Font::Serif, Align::Left));
        canvas.shapes(self.coordinates(corner, square as f32 / scale));
        canvas.shapes(footer);
        pixmap
    }

    /// The region with its tokens and marks, and no frame.
    pub fn board(&self, pixels_per_square: u32) -> Pixmap {
        let mut pixmap = terrain_with(self.map, self.region, pixels_per_square, self.look);
        let scale = pixmap.width() as f32 / f32::from(self.region.columns.max(1));
        let mut canvas = Canvas::new(&mut pixmap, Point::corner(self.region.corner) * -scale, scale);
        let (under, over): (Vec<_>, Vec<_>) = self.marks.iter().partition(|mark| mark.is_under_tokens());
        canvas.shapes(under.into_iter().flat_map(Mark::shapes));
        let (down, up): (Vec<_>, Vec<_>) = self.tokens.iter().partition(|piece| piece.posture == Posture::Down);
        down.into_iter().chain(up).for_each(|piece| piece.draw(&mut canvas));
        canvas.shapes(self.tokens.iter().flat_map(|piece| piece.trimmings.shapes()));
        for Piece { trimmings, name, .. } in self.tokens.iter().filter(|piece| !piece.name.is_empty()) {
            let at = trimmings.centre().offset(0.0, trimmings.side / 2.0 + 0.15);
            canvas.shapes(marks::label(at, name, 0.18, TEXT));
        }
        canvas.shapes(over.into_iter().flat_map(Mark::shapes));
        pixmap
    }

    /// Column letters and row numbers, thinned out where squares are too small to take one each.
    fn coordinates(&self, corner: Point, square: f32) -> Vec<Shape> {
        let every = (24.0 / square).ceil() as usize;
        let middle = |index: i16| (f32::from(index) + 0.5) * square;
        let first = self.region.corner;
        let columns = (0..self.region.columns).step_by(every);
        let columns =
            columns.map(|x| (corner.offset(middle(x), -13.0), Square::column_name(first.x + x), Align::Centre));
        let rows = (0..self.region.rows).step_by(every);
        let rows = rows.map(|y| (corner.offset(-8.0, middle(y)), (first.y + y + 1).to_string(), Align::Right));
        columns.chain(rows).map(|(at, text, align)| Shape::text(at, &text, 13.0, DIM, Font::Sans, align)).collect()
    }

    /// The figures, the caption and the side view, and the y at which the picture ends.
    fn footer(&self, top: f32, width: f32) -> (Vec<Shape>, f32) {
        const PADDING: f32 = 20.0;
        let right = width - MARGIN - self.side_view.as_ref().map_or(0.0, |_| SIDE_VIEW.x + PADDING);
        let mut shapes = Vec::new();
        let mut at = Point::new(MARGIN, top + PADDING);
        for Figure { value, label, colour } in &self.figures {
            let room = Font::Bold.width(value, 26.0).max(Font::Sans.width(label, 13.0));
            if at.x > MARGIN && at.x + room > right {
                at = Point::new(MARGIN, at.y + 60.0);
            }
            shapes.push(Shape::text(at.offset(0.0, 13.0), value, 26.0, *colour, Font::Bold, Align::Left));
            shapes.push(Shape::text(at.offset(0.0, 39.0), label, 13.0, DIM, Font::Sans, Align::Left));
            at.x += room + 28.0;
        }
        let mut y = at.y + if self.figures.is_empty() { 0.0 } else { 56.0 };
        for line in self.caption.iter().flat_map(|line| Font::Sans.wrap(line, 15.0, right - MARGIN)) {
            shapes.push(Shape::text(Point::new(MARGIN, y + 11.0), &line, 15.0, TEXT, Font::Sans, Align::Left));
            y += 23.0;
        }
        if let Some(view) = &self.side_view {
            let corner = Point::new(right + PADDING, top + PADDING);
            shapes.extend(view.shapes(SIDE_VIEW).into_iter().map(|shape| shape.moved(corner)));
            y = y.max(corner.y + SIDE_VIEW.y);
        }
        let bottom = if shapes.is_empty() { top } else { y + PADDING };
        (shapes, bottom)
    }
}

/// The whole map with its tokens, at most `max_pixels` along its longer side.
pub fn thumbnail(map: &Map, look: Look, tokens: &[Piece], max_pixels: u32) -> Pixmap {
    let diagram = Diagram { look, tokens: tokens.to_vec(), ..Diagram::new(map) };
    let max_pixels = max_pixels.clamp(1, MAX_BOARD);
    let board = diagram.board(max_pixels.div_ceil(diagram.region.longest_side()));
    let longest = board.width().max(board.height());
    let mut pixmap = blank(board.width() * max_pixels / longest, board.height() * max_pixels / longest);
    draw_scaled(&board, &mut pixmap, max_pixels as f32 / longest as f32, Point::default(), BlendMode::SourceOver);
    pixmap
}
