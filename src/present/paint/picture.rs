//! PNG, JPEG and WebP files, as pixels.

use std::fmt::Display;
use std::io::Cursor;

use image_webp::WebPDecoder;
use tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Transform};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::canvas::{Canvas, blank};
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

fn damaged(cause: impl Display) -> BadPicture {
    BadPicture::Damaged(cause.to_string().trim().to_owned())
}

fn bad_png(error: png::DecodingError) -> BadPicture {
    if matches!(error, png::DecodingError::IoError(_)) { BadPicture::CutShort } else { damaged(error) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Png,
    Jpeg,
    WebP,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Encoding::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Encoding::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Encoding::WebP),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        ["png", "jpg", "webp"][self as usize]
    }
}

/// What a picture's file says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
}

impl Header {
    fn read(bytes: &[u8]) -> Result<Self, BadPicture> {
        let encoding = Encoding::of(bytes).ok_or(BadPicture::Unknown)?;
        let (width, height) = match encoding {
            Encoding::Png => png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(bad_png)?.size(),
            Encoding::Jpeg => jpeg(bytes)?.info().map_or((0, 0), |info| (info.width.into(), info.height.into())),
            Encoding::WebP => WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?.dimensions(),
        };
        if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_SIDE {
            return Err(BadPicture::TooBig(width, height));
        }
        if width.min(height) == 0 {
            return Err(damaged("it has no pixels"));
        }
        if is_whole(encoding, bytes) { Ok(Header { encoding, width, height }) } else { Err(BadPicture::CutShort) }
    }

    /// The header of a file that is within the limits and all there. It keeps no pixels.
    pub fn checked(bytes: &[u8]) -> Result<Self, BadPicture> {
        let header = Header::read(bytes)?;
        if header.encoding == Encoding::Png {
            let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(bad_png)?;
            while reader.next_row().map_err(bad_png)?.is_some() {}
        }
        Ok(header)
    }
}

fn is_whole(encoding: Encoding, bytes: &[u8]) -> bool {
    match encoding {
        Encoding::Png => bytes.windows(4).rev().any(|name| name == b"IEND"),
        Encoding::WebP => u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize <= bytes.len() - 8,
        Encoding::Jpeg => {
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

fn jpeg(bytes: &[u8]) -> Result<JpegDecoder<ZCursor<&[u8]>>, BadPicture> {
    let options = DecoderOptions::default().set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    Ok(decoder)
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
        let header = Header::read(bytes)?;
        let mut rows = Rows::new(header, most_pixels);
        match header.encoding {
            Encoding::Png => {
                let mut decoder = png::Decoder::new(Cursor::new(bytes));
                decoder.set_transformations(png::Transformations::normalize_to_color8());
                let mut reader = decoder.read_info().map_err(bad_png)?;
                if reader.info().interlaced {
                    let mut all = vec![0; reader.output_buffer_size().unwrap_or_default()];
                    reader.next_frame(&mut all).map_err(bad_png)?;
                    rows.push_all(&all);
                } else {
                    while let Some(row) = reader.next_row().map_err(bad_png)? {
                        rows.push(row.data());
                    }
                }
            }
            Encoding::Jpeg => rows.push_all(&jpeg(bytes)?.decode().map_err(damaged)?),
            Encoding::WebP => {
                let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
                let mut all = vec![0; decoder.output_buffer_size().unwrap_or_default()];
                decoder.read_image(&mut all).map_err(damaged)?;
                rows.push_all(&all);
            }
        }
        Ok(Picture::with_halves(rows.kept, rows.shrink, header))
    }

    fn with_halves(whole: Pixmap, shrink: u32, header: Header) -> Self {
        let mut sizes = vec![(whole, shrink)];
        while let Some((last, shrink)) = sizes.last().filter(|(last, _)| last.width().min(last.height()) > 1) {
            let mut half = blank(last.width().div_ceil(2), last.height().div_ceil(2));
            copy_shrunk(last, 2, &mut half, 0);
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

fn copy_shrunk(from: &Pixmap, shrink: u32, to: &mut Pixmap, top: u32) {
    let scale = 1.0 / shrink as f32;
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, blend_mode: BlendMode::Source, opacity: 1.0 };
    to.draw_pixmap(0, 0, from.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, 0.0, top as f32), None);
}

/// Gathers rows as they are decoded, and shrinks them a few at a time.
struct Rows {
    header: Header,
    shrink: u32,
    strip: Pixmap,
    count: u32,
    kept: Pixmap,
}

impl Rows {
    fn new(header: Header, most_pixels: u64) -> Self {
        let Header { width, height, .. } = header;
        let mut shrink = 1;
        while u64::from(width / shrink) * u64::from(height / shrink) > most_pixels {
            shrink *= 2;
        }
        Rows { header, shrink, strip: blank(width, shrink), count: 0, kept: blank(width / shrink, height / shrink) }
    }

    fn push_all(&mut self, all: &[u8]) {
        all.chunks_exact((all.len() / self.header.height as usize).max(1)).for_each(|row| self.push(row));
    }

    /// A row of grey or colour, with or without alpha.
    fn push(&mut self, row: &[u8]) {
        let width = self.header.width as usize;
        let (target, line) =
            if self.shrink == 1 { (&mut self.kept, self.count) } else { (&mut self.strip, self.count % self.shrink) };
        let Some(out) = target.data_mut().chunks_exact_mut(width * 4).nth(line as usize) else { return };
        let (channels, mut from, mut to) = (row.len() / width, row, out);
        let (green, blue) = if channels < 3 { (0, 0) } else { (1, 2) };
        // Slice patterns, since iterators over millions of pixels crawl in an unoptimised build.
        while let [r, g, b, a, rest @ ..] = to
            && !from.is_empty()
        {
            (*r, *g, *b, *a) = (from[0], from[green], from[blue], 255);
            if channels % 2 == 0 && from[channels - 1] < 255 {
                *a = from[channels - 1];
                [*r, *g, *b] = [*r, *g, *b].map(|value| (u16::from(value) * u16::from(*a) / 255) as u8);
            }
            (from, to) = (&from[channels..], rest);
        }
        self.count += 1;
        if self.shrink > 1 && self.count.is_multiple_of(self.shrink) {
            copy_shrunk(&self.strip, self.shrink, &mut self.kept, self.count / self.shrink - 1);
        }
    }
}
