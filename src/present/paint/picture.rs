//! PNG, JPEG and WebP files, as pixels.

use std::error::Error;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use tiny_skia::{BlendMode, Pixmap};

use super::canvas::{Canvas, blank, draw_scaled};
use super::{Colour, Point};

pub const MAX_MEGAPIXELS: u64 = 300;
const MAX_SIDE: u32 = 65_535;
/// A picture is halved until it has no more pixels than this, so that keeping one costs under 200 MB.
const KEPT_PIXELS: u64 = 36_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPicture {
    #[error("the picture is not a PNG, JPEG or WebP")]
    Unknown,
    #[error("the picture is cut short")]
    CutShort,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error(
        "the picture is {0} x {1} pixels, over the limit of {MAX_MEGAPIXELS} megapixels and {MAX_SIDE} pixels a side"
    )]
    TooBig(u32, u32),
}

impl From<ImageError> for BadPicture {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(_) => BadPicture::CutShort,
            _ => BadPicture::Damaged(error.source().unwrap_or(&error).to_string().trim().to_owned()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(ImageFormat);

impl Encoding {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let format = image::guess_format(bytes).ok()?;
        matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP).then_some(Encoding(format))
    }

    pub fn extension(self) -> &'static str {
        self.0.extensions_str()[0]
    }
}

/// What a picture's file says of it, once it is turned the right way up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
}

impl Header {
    /// The header of a file that is within the limits and all there. It keeps no pixels.
    pub fn checked(bytes: &[u8]) -> Result<Self, BadPicture> {
        let (header, decoder, _) = open(bytes)?;
        // Only a PNG has checksums, by which damage would show.
        if header.encoding.0 == ImageFormat::Png {
            DynamicImage::from_decoder(decoder)?;
        }
        Ok(header)
    }
}

fn open(bytes: &[u8]) -> Result<(Header, impl ImageDecoder, Orientation), BadPicture> {
    use Orientation::*;
    let encoding = Encoding::of(bytes).ok_or(BadPicture::Unknown)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), encoding.0).into_decoder()?;
    let orientation = decoder.orientation().unwrap_or(NoTransforms);
    let (width, height) = match (orientation, decoder.dimensions()) {
        (Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH, (width, height)) => (height, width),
        (_, size) => size,
    };
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_SIDE {
        return Err(BadPicture::TooBig(width, height));
    }
    if width.min(height) == 0 {
        return Err(BadPicture::Damaged("it has no pixels".into()));
    }
    is_whole(encoding.0, bytes)
        .then_some((Header { encoding, width, height }, decoder, orientation))
        .ok_or(BadPicture::CutShort)
}

/// The decoders make the best of a file that has lost its end, and do not say so.
fn is_whole(format: ImageFormat, bytes: &[u8]) -> bool {
    match format {
        ImageFormat::Png => bytes.windows(4).rev().any(|name| name == b"IEND"),
        ImageFormat::WebP => u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize <= bytes.len() - 8,
        _ => {
            // A thumbnail has an end mark of its own, so look only past the segments that come before the first scan.
            let mut rest = &bytes[2..];
            while let [0xff, mark, high, low, ..] = *rest
                && mark != 0xda
            {
                let length = if mark == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
                rest = rest.get(length..).unwrap_or_default();
            }
            rest.windows(2).rev().any(|mark| mark == [0xff, 0xd9])
        }
    }
}

/// A decoded picture, at its own size and at each half of that.
#[derive(Debug)]
pub struct Picture {
    /// Each with the number of the file's pixels that lie along one of its own.
    sizes: Vec<(Pixmap, u32)>,
    pub header: Header,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Self, BadPicture> {
        Self::decode_within(bytes, KEPT_PIXELS)
    }

    pub(super) fn decode_within(bytes: &[u8], most_pixels: u64) -> Result<Self, BadPicture> {
        let (header @ Header { width, height, .. }, decoder, orientation) = open(bytes)?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let mut channels = usize::from(image.color().channel_count());
        if usize::from(image.color().bytes_per_pixel()) > channels {
            (image, channels) = (image.into_rgba8().into(), 4);
        }
        let mut shrink = 1;
        while u64::from(width / shrink) * u64::from(height / shrink) > most_pixels {
            shrink *= 2;
        }
        let (mut kept, mut strip) = (blank(width / shrink, height / shrink), blank(width, shrink));
        if shrink == 1 {
            premultiply(image.as_bytes(), channels, &mut kept);
        } else {
            // A few rows at a time, so that there is no second copy at the full size.
            for (rows, top) in image.as_bytes().chunks_exact((width * shrink) as usize * channels).zip(0..) {
                premultiply(rows, channels, &mut strip);
                draw_scaled(&strip, &mut kept, 1.0 / shrink as f32, Point::new(0.0, top as f32), BlendMode::Source);
            }
        }
        Ok(Picture::with_halves(kept, shrink, header))
    }

    fn with_halves(whole: Pixmap, shrink: u32, header: Header) -> Self {
        let mut sizes = vec![(whole, shrink)];
        while let Some((last, shrink)) = sizes.last().filter(|(last, _)| last.width().min(last.height()) > 1) {
            let mut half = blank(last.width().div_ceil(2), last.height().div_ceil(2));
            draw_scaled(last, &mut half, 0.5, Point::default(), BlendMode::Source);
            sizes.push((half, shrink * 2));
        }
        Picture { sizes, header }
    }

    /// Painted over between each pair of corners, which are in the file's pixels, so that no scaling can bring out what
    /// was there.
    pub(super) fn blotted(&self, blots: impl Iterator<Item = [Point; 2]>, colour: Colour) -> Self {
        let (mut whole, shrink) = self.sizes[0].clone();
        let mut canvas = Canvas::new(&mut whole, Point::default(), 1.0);
        for corners in blots {
            let [min, max] = corners.map(|corner| corner * (1.0 / shrink as f32));
            canvas.patch(Point::new(min.x.floor(), min.y.floor()), Point::new(max.x.ceil(), max.y.ceil()), colour);
        }
        Picture::with_halves(whole, shrink, self.header)
    }

    /// The smallest copy that is sharp when `shrink` of the file's pixels go to one, with its own shrink.
    pub(super) fn copy_for(&self, shrink: f32) -> (&Pixmap, f32) {
        let (copy, own) = self.sizes.iter().rfind(|size| size.1 as f32 <= shrink).unwrap_or(&self.sizes[0]);
        (copy, *own as f32)
    }
}

/// From grey or colour, with or without alpha.
fn premultiply(mut from: &[u8], channels: usize, pixmap: &mut Pixmap) {
    let ((green, blue), mut to) = (if channels < 3 { (0, 0) } else { (1, 2) }, pixmap.data_mut());
    // Slice patterns, since iterators over millions of pixels crawl in an unoptimised build.
    while let [r, g, b, a, rest @ ..] = to {
        (*r, *g, *b, *a) = (from[0], from[green], from[blue], 255);
        if channels.is_multiple_of(2) && from[channels - 1] < 255 {
            *a = from[channels - 1];
            [*r, *g, *b] = [*r, *g, *b].map(|value| (u16::from(value) * u16::from(*a) / 255) as u8);
        }
        (from, to) = (&from[channels..], rest);
    }
}
