//! A user's own picture in a figure's place. One with clear parts stands as it is, and any other on a card.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use tiny_skia::{BlendMode, ColorU8, FilterQuality, Pixmap, PixmapPaint, Rect, Transform};

use super::assemble::drained;
use crate::content::PictureFile;
use crate::platform::files::{self, FileError, Stamp};
use crate::present::paint::canvas::{Canvas, Paths, blank, draw_scaled};
use crate::present::paint::palette::{CLEAR, INK, TEXT};
use crate::present::paint::{Colour, Picture, Point, Posture, Stroke};

/// Enough for the largest creature at the closest zoom.
const KEPT_PIXELS: u64 = 1_000_000;

pub struct Cutout {
    picture: Picture,
    /// What is not clear, in the file's pixels.
    bounds: Rect,
    is_opaque: bool,
}

/// Why a picture would not be shown.
pub fn token_fault(file: &PictureFile) -> Option<FileError> {
    Cutout::read(file).err()
}

impl Cutout {
    /// It is decoded once, until its file changes.
    pub fn of(file: &PictureFile) -> Option<Arc<Cutout>> {
        static KEPT: LazyLock<Mutex<FxHashMap<PathBuf, (Stamp, Option<Arc<Cutout>>)>>> = LazyLock::new(Mutex::default);
        let path = file.path().ok()?;
        let (stamp, mut kept) = (files::stamp(&path)?, KEPT.lock().unwrap_or_else(PoisonError::into_inner));
        if kept.get(&path).is_none_or(|known| known.0 != stamp) {
            kept.insert(path.clone(), (stamp, Cutout::read(file).ok().map(Arc::new)));
        }
        kept[&path].1.clone()
    }

    fn read(file: &PictureFile) -> Result<Cutout, FileError> {
        let path = file.path()?;
        let bad = |cause: String| FileError { path: path.clone(), cause };
        let picture = Picture::decode_within(&file.read()?, KEPT_PIXELS).map_err(|why| bad(why.to_string()))?;
        let (whole, shrink) = picture.copy_for(1.0);
        let (mut min, mut max, mut shown) = (Point::new(f32::MAX, f32::MAX), Point::default(), 0);
        for (row, y) in whole.pixels().chunks(whole.width() as usize).zip(0..) {
            let mut columns = (0..row.len()).filter(|&x| row[x].alpha() > 32).inspect(|_| shown += 1);
            let Some(first) = columns.next() else { continue };
            min = min.min(Point::new(first as f32, y as f32));
            max = max.max(Point::new(columns.fold(first, usize::max) as f32 + 1.0, y as f32 + 1.0));
        }
        let bounds = Rect::from_ltrb(min.x * shrink, min.y * shrink, max.x * shrink, max.y * shrink);
        let bounds = bounds.filter(|_| shown > 0).ok_or_else(|| bad("the picture is wholly transparent".into()))?;
        let is_opaque = shown * 100 >= whole.pixels().len() * 99;
        Ok(Cutout { picture, bounds, is_opaque })
    }

    /// So that it covers the pixmap. What is cut off is mostly at the bottom, to keep a head.
    fn cover(&self, onto: &mut Pixmap, blend: BlendMode) {
        let (room, bounds) = (Point::new(onto.width() as f32, onto.height() as f32), self.bounds);
        let scale = (room.x / bounds.width()).max(room.y / bounds.height());
        let spare = room - Point::new(bounds.width(), bounds.height()) * scale;
        let corner = Point::new(spare.x * 0.5, spare.y * 0.1) - Point::new(bounds.left(), bounds.top()) * scale;
        let (copy, shrink) = self.picture.copy_for(1.0 / scale);
        draw_scaled(copy, onto, scale * shrink, corner, blend);
    }

    pub fn portrait(&self, pixels: u32) -> Pixmap {
        let mut square = blank(pixels, pixels);
        self.cover(&mut square, BlendMode::SourceOver);
        square
    }

    /// Within so many pixels across and up. `bold` is the width of a card's edge.
    fn upright(&self, room: Point, bold: f32) -> Pixmap {
        let shape = self.bounds.width() / self.bounds.height();
        let width = (room.y * if self.is_opaque { shape.clamp(0.6, 0.85) } else { shape }).min(room.x);
        let size = Point::new(width, if self.is_opaque { room.y } else { width / shape });
        let mut picture = blank(size.x as u32, size.y as u32);
        if !self.is_opaque {
            self.cover(&mut picture, BlendMode::SourceOver);
            return picture;
        }
        let mut card = Paths::default();
        card.rect(Point::new(2.0 * bold, 2.0 * bold), size.offset(-2.0 * bold - 1.0, -2.0 * bold - 1.0), width * 0.2);
        Canvas::new(&mut picture, Point::default(), 1.0).fill(&card, TEXT);
        self.cover(&mut picture, BlendMode::SourceAtop);
        for (widths, colour) in [(3.2, INK), (1.4, TEXT)] {
            Canvas::new(&mut picture, Point::default(), 1.0).figure(&card, CLEAR, Stroke::new(widths * bold, colour));
        }
        picture
    }

    /// With the pixel that stands on the middle of the footprint.
    pub fn posed(&self, posture: Posture, room: Point, bold: f32) -> (Pixmap, Point) {
        let upright = self.upright(room, bold);
        let (degrees, squash, sunk) = match posture {
            Posture::Standing => (0.0, 1.0, 0.0),
            Posture::Prone => (-62.0, 0.8, 0.2),
            Posture::Down => (-90.0, 0.6, 0.4),
        };
        let turn = Transform::from_scale(1.0, squash).pre_rotate(degrees);
        let whole = Rect::from_xywh(0.0, 0.0, upright.width() as f32, upright.height() as f32);
        let bounds = whole.and_then(|whole| whole.transform(turn)).expect("a pixmap has a size");
        let mut picture = blank(bounds.width().ceil() as u32, bounds.height().ceil() as u32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        picture.draw_pixmap(0, 0, upright.as_ref(), &paint, turn.post_translate(-bounds.x(), -bounds.y()), None);
        for pixel in picture.pixels_mut().iter_mut().filter(|_| posture == Posture::Down) {
            let was = pixel.demultiply();
            let now = drained(Colour::rgb(was.red(), was.green(), was.blue()));
            *pixel = ColorU8::from_rgba(now.r, now.g, now.b, was.alpha()).premultiply();
        }
        (picture, Point::new(bounds.width() / 2.0, bounds.height() * (1.0 - sunk)))
    }
}
