//! The two pictures of a figure: the whole of it, and as much as a round token shows.

use tiny_skia::{Pixmap, Transform};

use super::TokenLook;
use super::assemble::{Drawing, assemble, plan};
use super::cutout::Cutout;
use super::ink;
use crate::present::paint::canvas::blank;
use crate::present::paint::{Point, Posture};

/// The width of the line round a Medium figure, in units.
const BOLD: f32 = 0.033;

/// A figure that faces right, with no base or shadow.
pub struct Standee {
    pub picture: Pixmap,
    /// The pixel that stands on the middle of the footprint.
    pub foot: Point,
}

/// For a footprint `side` squares across.
pub fn standee(look: &TokenLook, posture: Posture, side: f32, pixels_per_unit: f32) -> Standee {
    let bold = BOLD * pixels_per_unit * (look.scale(side) * 100.0).powf(0.3);
    if let Some(cutout) = look.picture.as_deref().and_then(Cutout::of) {
        let (picture, foot) = cutout.posed(posture, Point::new(1.4 * side, look.height(side)) * pixels_per_unit, bold);
        return Standee { picture, foot };
    }
    let drawing = assemble(&look.figure, look.gear, posture);
    let (bounds, scale) = (drawing.bounds(), look.scale(side) * pixels_per_unit);
    let ground = match posture {
        Posture::Standing => Point::default(),
        // It lies across the middle, with some of it nearer than that.
        _ => Point::new(bounds.left() + bounds.width() / 2.0, bounds.top() + (bounds.height() * 0.25).min(16.0)),
    };
    let margin = bold + 2.0;
    let reach = |length: f32| (length * scale + margin).ceil();
    // The drawing's y is upward, so its `bottom` is the top of the picture.
    let foot = Point::new(reach(ground.x - bounds.left()), reach(bounds.bottom() - ground.y));
    let size = foot.offset(reach(bounds.right() - ground.x), reach((ground.y - bounds.top()).max(0.0)));
    let mut picture = blank(size.x as u32, size.y as u32);
    ink::paint(&drawing, &mut picture, centred(ground, foot, scale), bold);
    Standee { picture, foot }
}

/// The head and shoulders, or the whole of a beast, to fill a disc so many pixels across.
pub fn portrait(look: &TokenLook, pixels: u32) -> Pixmap {
    if let Some(cutout) = look.picture.as_deref().and_then(Cutout::of) {
        return cutout.portrait(pixels);
    }
    let (drawing, plan) = (assemble(&look.figure, look.gear, Posture::Standing), plan(&look.figure));
    let bust =
        drawing.head.filter(|_| !plan.is_long).map(|head| [head.tx + head.sx, head.ty - head.sx, head.sx * 37.0]);
    framed(&drawing, plan.portrait.or(bust), pixels, 0.03)
}

/// All of it, to fill a square so many pixels across.
pub fn likeness(look: &TokenLook, pixels: u32) -> Pixmap {
    match look.picture.as_deref().and_then(Cutout::of) {
        Some(cutout) => cutout.portrait(pixels),
        None => framed(&assemble(&look.figure, look.gear, Posture::Standing), None, pixels, 0.014),
    }
}

/// `part` is a middle and a radius. `bold` is the outline's share of the picture's width.
fn framed(drawing: &Drawing, part: Option<[f32; 3]>, pixels: u32, bold: f32) -> Pixmap {
    let [x, y, radius] = part.unwrap_or_else(|| {
        let bounds = drawing.bounds();
        let radius = bounds.width().max(bounds.height()) * 0.53;
        [bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0, radius]
    });
    let (mut picture, half) = (blank(pixels, pixels), pixels as f32 / 2.0);
    let to = centred(Point::new(x, y), Point::new(half, half), half / radius);
    ink::paint(drawing, &mut picture, to, pixels as f32 * bold);
    picture
}

/// From the drawing to pixels, with this point of it at that one.
fn centred(point: Point, pixel: Point, scale: f32) -> Transform {
    Transform::from_translate(pixel.x, pixel.y).pre_scale(scale, -scale).pre_translate(-point.x, -point.y)
}
