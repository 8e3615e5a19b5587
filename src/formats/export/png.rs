//! A map as one PNG, painted and compressed a strip at a time.

use std::io::Write;

use super::scene::Scene;
use crate::grid::Square;
use crate::present::paint::Region;

const STRIP_PIXELS: u32 = 4_000_000;

pub fn write(scene: &Scene, pixels_per_square: u32) -> Result<Vec<u8>, png::EncodingError> {
    let (columns, rows) = (scene.map.width(), scene.map.height());
    let (width, mut bytes) = (columns as u32 * pixels_per_square, Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, width, rows as u32 * pixels_per_square);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    // So that a square prints an inch across.
    let per_metre = (f64::from(pixels_per_square) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let step = (STRIP_PIXELS / (width * pixels_per_square)).clamp(1, rows as u32) as i16;
    for top in (0..rows).step_by(step as usize) {
        let region = Region { corner: Square::new(0, top), columns, rows: step.min(rows - top) };
        stream.write_all(scene.paint(region, pixels_per_square).data())?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}
