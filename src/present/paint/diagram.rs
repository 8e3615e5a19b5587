//! Whole pictures: a handout of a position with its odds, and a level's thumbnail.

use std::sync::Arc;

use tiny_skia::{BlendMode, Pixmap, PixmapPaint, Transform};

use super::canvas::{Canvas, blank, draw_scaled, solid};
use super::palette::{BLACK, DIM, FRAME, PANEL, TEXT};
use super::{
    Align, Angle, Colour, Coverage, Font, Landscape, Look, MAX_SQUARE, Mark, Piece, Point, Projection, Region, Shading,
    Shape, SideView, Stamp, over_the_pieces, sky, stamps, terrain_with,
};
use crate::grid::{Footprint, Map, Square};

/// The most pixels along either side of a diagram's board.
const MAX_BOARD: u32 = 4096;
/// The rows of pixels that are given their light at once.
const BAND: u32 = 512;

// The frame round the board is laid out in points, which are pixels when a square is 64 pixels across.
const MARGIN: f32 = 36.0;
const MIN_WIDTH: f32 = 640.0;
const SIDE_VIEW: Point = Point::new(320.0, 96.0);

/// A headline number, such as 95% over "Hit".
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub value: String,
    pub label: String,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    pub map: &'a Map,
    pub region: Region,
    pub look: Look<'a>,
    /// With none it is day.
    pub shading: Option<Arc<Shading>>,
    pub angle: Angle,
    pub title: String,
    /// Lines under the board. Long ones wrap.
    pub caption: Vec<String>,
    pub tokens: Vec<Piece>,
    /// Under the other marks.
    pub zones: Vec<Mark>,
    pub marks: Vec<Mark>,
    pub side_view: Option<SideView>,
    pub figures: Vec<Headline>,
}

impl<'a> Diagram<'a> {
    /// The whole map with nothing on it.
    pub fn new(map: &'a Map) -> Self {
        Diagram {
            map,
            region: Region::whole(map),
            look: Look::over(None),
            shading: None,
            angle: Angle::Flat,
            title: String::new(),
            caption: Vec::new(),
            tokens: Vec::new(),
            zones: Vec::new(),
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
        let square = pixels_per_square.min(MAX_BOARD / self.span()).clamp(1, MAX_SQUARE);
        let board = self.board(square);
        let scale = (square as f32 / 64.0).max(board.width() as f32 / 1600.0).max(1.0);
        let size = Point::new(board.width() as f32, board.height() as f32) * (1.0 / scale);
        let margin = if self.angle == Angle::Flat { MARGIN } else { 0.0 };
        let width = (size.x + 2.0 * margin).max(MIN_WIDTH);
        let header = if self.title.is_empty() { 0.0 } else { 60.0 };
        let corner = Point::new((width - size.x) / 2.0, header + margin);
        let footer_top = corner.y + size.y + margin * 0.7;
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
        if self.angle == Angle::Flat {
            canvas.shapes(self.coordinates(corner, square as f32 / scale));
        }
        canvas.shapes(footer);
        pixmap
    }

    /// The region with its tokens and marks, and no frame.
    pub fn board(&self, pixels_per_square: u32) -> Pixmap {
        let (projection, scale) = (self.projection(), pixels_per_square.clamp(1, MAX_SQUARE));
        let (mut pixmap, corner) = if projection.is_flat() {
            let mut ground = terrain_with(self.map, self.region, scale, self.look);
            self.darkness().inspect(|shading| Coverage::flat(self.region, scale).shade(&mut ground, shading));
            (ground, projection.bounds()[0] * scale as f32)
        } else {
            self.landscape(&projection, scale as f32)
        };
        let mut canvas = Canvas::new(&mut pixmap, corner * -1.0, scale as f32);
        let marks = [&self.zones[..], &self.marks].concat();
        canvas.shapes(marks.iter().filter(|mark| mark.is_under_tokens()).flat_map(|mark| mark.shapes(&projection)));
        self.stamps(&projection).iter().for_each(|stamp| stamp.draw(&mut canvas));
        canvas.shapes(self.tokens.iter().flat_map(|piece| piece.shapes(self.map, &projection)));
        canvas.shapes(over_the_pieces(&marks, &projection));
        pixmap
    }

    fn darkness(&self) -> Option<&Shading> {
        self.shading.as_deref().filter(|shading| shading.darkens())
    }

    /// The lamps, and then the figures in their light.
    fn stamps(&self, projection: &Projection) -> Vec<Stamp> {
        let mut pieces = self.tokens.clone();
        self.shading.iter().for_each(|shading| shading.tint(&mut pieces));
        let lamps = self.shading.iter().flat_map(|shading| shading.stamps(projection, self.region));
        lamps.chain(stamps(&pieces, self.map, projection, None)).collect()
    }

    fn scenery<'b>(&'b self, projection: &'b Projection, scale: f32) -> Landscape<'b> {
        let look = Look { ornaments: self.look.ornaments && self.darkness().is_none(), ..self.look };
        Landscape { map: self.map, projection, look, scale }
    }

    /// A part of the landscape or a cutaway, in the light that there is.
    fn lit(&self, landscape: &Landscape, picture: Pixmap, corner: Point, cutaway: Option<Footprint>) -> Pixmap {
        match self.darkness() {
            Some(shading) => landscape.unlit(picture, corner, cutaway).lit(shading),
            None => picture,
        }
    }

    /// How many squares long the board's longer side is drawn.
    fn span(&self) -> u32 {
        let [min, max] = self.projection().bounds();
        (max.x - min.x).max(max.y - min.y).max(1.0).ceil() as u32
    }

    /// Of the ground, and of those that stand or fly above it.
    fn bounds(&self, pieces: &[Piece], projection: &Projection) -> [Point; 2] {
        let ([min, max], shown) =
            (projection.bounds(), pieces.iter().filter(|it| self.region.contains(it.footprint().at)));
        [shown.map(|piece| piece.bounds(self.map, projection)[0]).fold(min, Point::min), max]
    }

    fn projection(&self) -> Projection {
        let projection = Projection::new(self.map, self.region, self.angle);
        if self.tokens.iter().any(|piece| piece.look.flies) { projection.for_fliers(self.map) } else { projection }
    }

    /// The ground under its sky, with its column letters and row numbers, and the pixel of its top-left corner.
    fn landscape(&self, projection: &Projection, scale: f32) -> (Pixmap, Point) {
        let [min, max] = self.bounds(&self.tokens, projection);
        let [min, max] = [min.offset(-0.6, -0.4), max.offset(0.6, 1.2)]
            .map(|at| Point::new((at.x * scale).round(), (at.y * scale).round()));
        let size = [max.x - min.x, max.y - min.y].map(|length| length as u32);
        let (landscape, mut pixmap) = (self.scenery(projection, scale), sky(self.map.land, size));
        if self.darkness().is_some() {
            Canvas::new(&mut pixmap, Point::default(), 1.0).patch(Point::default(), max - min, BLACK.with_alpha(110));
            // In bands, so that a huge picture is not there several times over.
            for top in (0..size[1]).step_by(BAND as usize) {
                let corner = min.offset(0.0, top as f32);
                let band = self.lit(&landscape, landscape.paint(corner, [size[0], BAND]), corner, None);
                pixmap.draw_pixmap(0, top as i32, band.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
            }
        } else {
            landscape.paint_on(&mut pixmap, min);
        }
        for place in self.tokens.iter().map(Piece::footprint) {
            let Some((picture, at)) = landscape.cutaway(place) else { continue };
            let (picture, [x, y]) = (self.lit(&landscape, picture, at, Some(place)), [at.x - min.x, at.y - min.y]);
            pixmap.draw_pixmap(
                x as i32,
                y as i32,
                picture.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        let size = (13.0 / scale).max(0.22);
        let write = |(at, text): (Point, String)| Shape::text(at, &text, size, DIM, Font::Sans, Align::Centre);
        Canvas::new(&mut pixmap, min * -1.0, scale)
            .shapes(projection.coordinates((24.0 / scale).ceil() as usize).map(write));
        (pixmap, min)
    }

    /// Column letters and row numbers round the flat view, thinned out where squares are too small to take one each.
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
        for Headline { value, label, colour } in &self.figures {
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

/// Its ground and its creatures from the best angle, at most `max_pixels` along its longer side.
pub fn thumbnail(diagram: Diagram, max_pixels: u32) -> Pixmap {
    let diagram = Diagram { angle: Angle::best(diagram.map), ..diagram };
    let max_pixels = max_pixels.clamp(1, MAX_BOARD);
    let (projection, scale) = (diagram.projection(), max_pixels.div_ceil(diagram.span()) as f32);
    let [min, max] = diagram.bounds(&diagram.tokens, &projection);
    let size = (max - min).offset(0.0, 1.2) * scale;
    let landscape = diagram.scenery(&projection, scale);
    let ground = landscape.paint(min * scale, [size.x, size.y].map(|it| it as u32));
    let mut board = diagram.lit(&landscape, ground, min * scale, None);
    let mut canvas = Canvas::new(&mut board, min * -scale, scale);
    diagram.stamps(&projection).iter().for_each(|stamp| stamp.draw(&mut canvas));
    let longest = board.width().max(board.height());
    let mut pixmap = blank(board.width() * max_pixels / longest, board.height() * max_pixels / longest);
    draw_scaled(&board, &mut pixmap, max_pixels as f32 / longest as f32, Point::default(), BlendMode::SourceOver);
    pixmap
}
