//! Pictures, decoded and laid under the grid.

use std::sync::Arc;

use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::content::{Background, Pixels};
use crate::grid::sketch::{self, at};
use crate::grid::{Barrier, Edge, Map};
use crate::present::paint::palette::FLOOR;
use crate::present::paint::{Backdrop, Look, Picture, Pixmap, Region, terrain, terrain_with};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// 32 x 16 pixels: one colour on the left and another on the right.
fn halves(left: &[u8], right: &[u8]) -> Vec<u8> {
    [left.repeat(16), right.repeat(16)].concat().repeat(16)
}

fn png(colour: ExtendedColorType, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes).write_image(pixels, 32, 16, colour).unwrap();
    bytes
}

fn backdrop(picture: Picture, left: f64, square: f64) -> Backdrop {
    let background = Background::new("a.png", (Pixels::new(left), Pixels::new(0.0)), Pixels::new(square)).unwrap();
    Backdrop::new(Arc::new(picture), &background)
}

fn red_and_blue() -> Picture {
    Picture::decode(&png(ExtendedColorType::Rgb8, &halves(&RED, &BLUE))).unwrap()
}

fn painted(map: &Map, backdrop: &Backdrop) -> Pixmap {
    terrain_with(map, Region::whole(map), 20, Look::over(Some(backdrop)))
}

fn is_near(picture: &Pixmap, x: u32, colour: [u8; 3]) -> bool {
    let pixel = picture.pixel(x, 10).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
        .into_iter()
        .zip(colour)
        .all(|(found, wanted)| found.abs_diff(wanted) < 12)
}

#[test]
fn every_encoding_gives_its_colours_whole_or_shrunk() {
    let (mut webp, grey) = (Vec::new(), [[0; 3], [255; 3]]);
    WebPEncoder::new_lossless(&mut webp).encode(&halves(&RED, &BLUE), 32, 16, ExtendedColorType::Rgb8).unwrap();
    for (bytes, [left, right]) in [
        (webp, [RED, BLUE]),
        (png(ExtendedColorType::L16, &halves(&[0; 2], &[255; 2])), grey),
        (png(ExtendedColorType::L8, &halves(&[0], &[255])), grey),
        (
            png(ExtendedColorType::Rgba8, &halves(&[255, 0, 0, 255], &[0, 0, 255, 0])),
            [RED, [FLOOR.r, FLOOR.g, FLOOR.b]],
        ),
        (include_bytes!("../../../../tests/pictures/red-blue.jpg").to_vec(), [RED, BLUE]),
        (include_bytes!("../../../../tests/pictures/black-white.jpg").to_vec(), grey),
    ] {
        for most_pixels in [512, 32] {
            let picture = Picture::decode_within(&bytes, most_pixels).unwrap();
            let shown = painted(&Map::new(2, 1), &backdrop(picture, 0.0, 16.0));
            assert!(is_near(&shown, 10, left) && is_near(&shown, 30, right), "{left:?} {right:?} {most_pixels}");
        }
    }
}

#[test]
fn a_picture_lies_at_its_offset_and_our_floor_carries_on_past_it() {
    let map = Map::new(2, 1);
    let shown = painted(&map, &backdrop(red_and_blue(), 16.0, 16.0));
    assert!(is_near(&shown, 10, BLUE));
    assert_eq!(shown.pixel(30, 10), terrain(&map, Region::whole(&map), 20).pixel(30, 10));
}

#[test]
fn walls_and_terrain_show_over_a_picture_unless_the_tracing_is_off() {
    let (mut map, backdrop) = (sketch::map(&[".#.."]), backdrop(red_and_blue(), 0.0, 8.0));
    map.set_barrier(Edge::WestOf(at("D1")), Some(Barrier::Wall));
    let traced = painted(&map, &backdrop);
    assert!(is_near(&traced, 10, RED) && !is_near(&traced, 30, RED) && !is_near(&traced, 60, BLUE));
    let bare = terrain_with(
        &map,
        Region::whole(&map),
        20,
        Look { tracing: false, grid: false, ..Look::over(Some(&backdrop)) },
    );
    assert!(is_near(&bare, 30, RED) && is_near(&bare, 60, BLUE));
}

#[test]
fn regions_over_a_picture_join_exactly() {
    let (map, backdrop) = (sketch::map(&[".~.#", ".2+."]), backdrop(red_and_blue(), -1.3, 7.7));
    let part = terrain_with(&map, Region { corner: at("C2"), columns: 2, rows: 1 }, 20, Look::over(Some(&backdrop)));
    let cut = tiny_skia::IntRect::from_xywh(40, 20, 40, 20).unwrap();
    assert!(painted(&map, &backdrop).clone_rect(cut).unwrap() == part);
}

#[test]
fn a_photograph_is_turned_as_its_camera_says() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    // One tag: the orientation, which is a quarter turn clockwise.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    encoder.write_image(&halves(&RED, &BLUE), 32, 16, ExtendedColorType::Rgb8).unwrap();
    let picture = Picture::decode(&bytes).unwrap();
    assert_eq!((picture.header.width, picture.header.height), (16, 32));
    assert!(is_near(&painted(&Map::new(1, 2), &backdrop(picture, 0.0, 16.0)), 15, RED));
}
