//! Drawing on a pixmap in a unit of the caller's choice.

use tiny_skia::{
    BlendMode, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Pattern, Pixmap, PixmapPaint, RadialGradient, Rect, Shader, SpreadMode, StrokeDash, Transform,
};

use super::{Align, Colour, Point, Shape, Stroke, glyphs};

/// A transparent pixmap of at least one pixel.
pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("callers cap the size of a picture")
}

/// With its top-left corner at the pixel `at`.
pub fn draw_scaled(picture: &Pixmap, onto: &mut Pixmap, scale: f32, at: Point, blend_mode: BlendMode) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, blend_mode, opacity: 1.0 };
    onto.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, at.x, at.y), None);
}

pub fn solid(colour: Colour) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(colour.r, colour.g, colour.b, colour.a)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(solid(colour));
    paint
}

/// Lines and figures gathered to be drawn in one go.
#[derive(Default)]
pub struct Paths(PathBuilder);

impl Paths {
    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        if let [first, rest @ ..] = points {
            self.0.move_to(first.x, first.y);
            rest.iter().for_each(|point| self.0.line_to(point.x, point.y));
        }
        self
    }

    pub fn polygon(&mut self, points: &[Point]) -> &mut Self {
        self.line(points).0.close();
        self
    }

    pub fn circle(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.0.push_circle(centre.x, centre.y, radius);
        self
    }

    pub fn rect(&mut self, min: Point, max: Point, radius: f32) -> &mut Self {
        let radius = radius.min((max.x - min.x) / 2.0).min((max.y - min.y) / 2.0).max(0.0);
        // Where the control points of a quarter circle lie, measured from the corner.
        let pull = radius * 0.448;
        self.0.move_to(min.x + radius, min.y);
        let mut along = Point::new(1.0, 0.0);
        for corner in [Point::new(max.x, min.y), max, Point::new(min.x, max.y), min] {
            let next = along.across();
            let [start, a, b, end] = [along * -radius, along * -pull, next * pull, next * radius].map(|p| corner + p);
            self.0.line_to(start.x, start.y);
            if radius > 0.0 {
                self.0.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            }
            along = next;
        }
        self.0.close();
        self
    }

    fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}

pub struct Canvas<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
    /// The pixels to a unit.
    scale: f32,
    /// While it has one, it draws only outlines filled with this, to tell which pixels belong to what.
    pub stencil: Option<Colour>,
}

impl<'a> Canvas<'a> {
    /// `origin` is the pixel at which (0, 0) lies, and `scale` is the pixels to a unit.
    pub fn new(pixmap: &'a mut Pixmap, origin: Point, scale: f32) -> Self {
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y);
        Canvas { pixmap, transform, scale, stencil: None }
    }

    /// The same canvas turned clockwise about the middle of the unit square.
    pub fn turned(&mut self, quarters: usize) -> Canvas<'_> {
        let quarter = Transform::from_row(0.0, 1.0, -1.0, 0.0, 1.0, 0.0);
        let transform = (0..quarters).fold(self.transform, |transform, _| transform.pre_concat(quarter));
        Canvas { pixmap: self.pixmap, transform, ..*self }
    }

    /// The same canvas with (0, 0) at `origin`, and its axes along `x` and `y`.
    pub fn lying(&mut self, origin: Point, [x, y]: [Point; 2]) -> Canvas<'_> {
        let transform = self.transform.pre_concat(Transform::from_row(x.x, x.y, y.x, y.y, origin.x, origin.y));
        Canvas { pixmap: self.pixmap, transform, ..*self }
    }

    /// One with (0, 0) at `origin` that faces the viewer, however this one lies. Its unit is `size` of the usual.
    pub fn upright(&mut self, origin: Point, size: f32) -> Canvas<'_> {
        let at = self.transform.pre_translate(origin.x, origin.y);
        Canvas { stencil: self.stencil, ..Canvas::new(self.pixmap, Point::new(at.tx, at.ty), self.scale * size) }
    }

    /// How far down the picture a point is.
    pub fn depth(&self, point: Point) -> f32 {
        self.transform.pre_translate(point.x, point.y).ty
    }

    /// The size of one pixel, in units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    /// Fills the unit square and a little more, so that neighbours meet with no seam.
    pub fn cover(&mut self, colour: Colour) {
        let over = self.pixel() * 0.6;
        self.patch(Point::new(-over, -over), Point::new(1.0 + over, 1.0 + over), colour);
    }

    /// As [`Canvas::cover`], with a square picture.
    pub fn cover_with(&mut self, picture: &Pixmap) {
        let (over, shrink) = (self.pixel() * 0.6, 1.0 / picture.width() as f32);
        let fit = Transform::from_scale(shrink, shrink);
        let shader = Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, fit);
        let (min, max) = (Point::new(-over, -over), Point::new(1.0 + over, 1.0 + over));
        self.fill_with(Paths::default().rect(min, max, 0.0), &Paint { shader, anti_alias: false, ..Paint::default() });
    }

    /// Fills a polygon without softening its edges.
    pub fn facet(&mut self, corners: &[Point], colour: Colour) {
        self.fill_with(Paths::default().polygon(corners), &Paint { anti_alias: false, ..paint(colour) });
    }

    /// Blends in the unit circle: `colour` out to `core`, fading to nothing at its edge.
    pub fn glow(&mut self, colour: Colour, core: f32, blend_mode: BlendMode) {
        let stops = [(core, colour.a), ((1.0 + core) / 2.0, colour.a / 3), (1.0, 0)];
        let stops = stops.map(|(at, alpha)| GradientStop::new(at, solid(colour.with_alpha(alpha)))).to_vec();
        let centre = tiny_skia::Point::zero();
        if let Some(shader) =
            RadialGradient::new(centre, 0.0, centre, 1.0, stops, SpreadMode::Pad, Transform::identity())
        {
            let paint = Paint { shader, blend_mode, anti_alias: false, ..Paint::default() };
            self.fill_with(Paths::default().rect(Point::new(-1.0, -1.0), Point::new(1.0, 1.0), 0.0), &paint);
        }
    }

    pub fn fill(&mut self, paths: &Paths, colour: Colour) {
        self.fill_with(paths, &paint(colour));
    }

    /// Fills with `colour` at `from`, fading to nothing at `to`.
    pub fn fade(&mut self, paths: &Paths, colour: Colour, from: Point, to: Point) {
        let stops = [(0.0, colour.a), (0.45, colour.a / 5 * 2), (1.0, 0)];
        let stops = stops.map(|(at, alpha)| GradientStop::new(at, solid(colour.with_alpha(alpha)))).to_vec();
        let [from, to] = [from, to].map(|point| tiny_skia::Point::from_xy(point.x, point.y));
        if let Some(shader) = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity()) {
            self.fill_with(paths, &Paint { shader, anti_alias: false, ..Paint::default() });
        }
    }

    fn fill_with(&mut self, paths: &Paths, paint: &Paint) {
        if let Some(path) = paths.path() {
            let stencilled = self.stencilled(paint);
            self.pixmap.fill_path(&path, stencilled.as_ref().unwrap_or(paint), FillRule::Winding, self.transform, None);
        }
    }

    /// What can be seen through claims only the pixels that nothing else has.
    fn stencilled(&self, usual: &Paint) -> Option<Paint<'static>> {
        let is_solid = usual.shader.is_opaque() || matches!(usual.shader, Shader::Pattern(_));
        let blend_mode = if is_solid { BlendMode::Source } else { BlendMode::DestinationOver };
        self.stencil.map(|ink| Paint { blend_mode, anti_alias: false, ..paint(ink) })
    }

    pub fn stroke(&mut self, paths: &Paths, stroke: Stroke) {
        self.stroke_dashed(paths, stroke, None);
    }

    fn stroke_dashed(&mut self, paths: &Paths, Stroke { width, colour }: Stroke, dash: Option<f32>) {
        let Some(path) = paths.path().filter(|_| width > 0.0 && self.stencil.is_none()) else { return };
        let dash = dash.and_then(|length| StrokeDash::new(vec![length, length], 0.0));
        let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
        let stroke = tiny_skia::Stroke { width, line_cap, line_join: LineJoin::Round, dash, ..Default::default() };
        self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
    }

    /// Fills a figure and then outlines it.
    pub fn figure(&mut self, paths: &Paths, fill: Colour, stroke: Stroke) {
        if fill.a > 0 {
            self.fill(paths, fill);
        }
        self.stroke(paths, stroke);
    }

    /// Draws a picture that was painted at this canvas's scale with its pixel `anchor` at `at`, and turned about that.
    pub fn picture(&mut self, picture: &Pixmap, anchor: Point, at: Point, turn: Transform, opacity: f32) {
        let at = self.transform.pre_translate(at.x, at.y);
        let transform =
            turn.pre_translate(-anchor.x.round(), -anchor.y.round()).post_translate(at.tx.round(), at.ty.round());
        let paint = PixmapPaint { opacity, quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
    }

    /// Fills a rectangle without softening its edges, so that neighbours meet with no seam.
    pub fn patch(&mut self, min: Point, max: Point, colour: Colour) {
        if let Some(rect) = Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            let usual = Paint { anti_alias: false, ..paint(colour) };
            self.pixmap.fill_rect(rect, &self.stencilled(&usual).unwrap_or(usual), self.transform, None);
        }
    }

    pub fn shapes(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        shapes.into_iter().for_each(|shape| self.shape(shape));
    }

    pub fn shape(&mut self, shape: Shape) {
        let mut paths = Paths::default();
        match shape {
            Shape::Line { points, stroke, dash } => self.stroke_dashed(paths.line(&points), stroke, dash),
            Shape::Polygon { points, fill, stroke } => self.figure(paths.polygon(&points), fill, stroke),
            Shape::Rect { min, max, radius, fill, stroke } => self.figure(paths.rect(min, max, radius), fill, stroke),
            Shape::Circle { centre, radius, fill, stroke } => self.figure(paths.circle(centre, radius), fill, stroke),
            Shape::Text { at, text, size, colour, font, align } => {
                let before = match align {
                    Align::Left => 0.0,
                    Align::Centre => font.width(&text, size) / 2.0,
                    Align::Right => font.width(&text, size),
                };
                self.stamp(font.outline(&text), FillRule::Winding, at.offset(-before, 0.0), size, colour);
            }
            Shape::Glyph { at, name, size, colour } => {
                let (path, rule) = glyphs::outline(&name);
                self.stamp(path, rule, at.offset(-size / 2.0, -size / 2.0), size, colour);
            }
        }
    }

    fn stamp(&mut self, path: Option<Path>, rule: FillRule, at: Point, size: f32, colour: Colour) {
        if let Some(path) = path.filter(|_| self.stencil.is_none()) {
            let transform = self.transform.pre_translate(at.x, at.y).pre_scale(size, size);
            self.pixmap.fill_path(&path, &paint(colour), rule, transform, None);
        }
    }
}
