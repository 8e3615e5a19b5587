//! Files that are empty, cut short, of the wrong type or too big.

use image::codecs::webp::WebPEncoder;
use serde_json::json;

use super::{png, refusal};

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let cause = refusal(bytes);
    assert!(cause.contains(words), "{cause}");
}

#[test]
fn a_file_of_the_wrong_type_is_told_which_types_are_read() {
    assert_refused(" \n", "empty");
    for bytes in [&b"%PDF-1.7"[..], b"name\tage\nAda\t36", b"[1, 2]", b"{\"name\": 1}", &[0; 64]] {
        assert_refused(bytes, "not a map: that would be Universal VTT");
    }
    assert_refused("{\"rects\": 5}", "line 1, column 11");
    assert_refused("{\"rects\": []}", "no squares");
    assert_refused("{\"cells\": [[0]]}", "no floor");
    assert_refused("{\"line_of_sight\": []}", "resolution");
    assert_refused("\tF\tF\n\tF\tQ\n", "line 2, cell 3: \"Q\"");
}

#[test]
fn a_file_is_refused_wherever_it_is_cut() {
    let uvtt = json!({ "resolution": { "map_size": { "x": 2, "y": 2 } }, "image": "" }).to_string().into_bytes();
    let mut webp = Vec::new();
    WebPEncoder::new_lossless(&mut webp).encode(&[9; 48], 4, 4, image::ExtendedColorType::Rgb8).unwrap();
    let jpeg = include_bytes!("../../../../tests/pictures/red-blue.jpg").to_vec();
    for file in [uvtt, png(9, 9), webp, jpeg] {
        super::imported(&file);
        // A PNG has given all its pixels by its last four bytes.
        (0..file.len() - 4).for_each(|length| drop(refusal(&file[..length])));
        assert_refused(&file[..file.len() - 6], "cut short");
    }
    assert_refused("\t\t\t\n\tF\tF\t\n\tF", "cut short");
}

#[test]
fn a_map_over_the_limit_is_told_the_limit() {
    let uvtt = |x: f64| json!({ "resolution": { "map_size": { "x": x, "y": 2 } } }).to_string();
    let far_apart = json!({ "rects": [{ "x": -1e9, "y": 0, "w": 1, "h": 1 }, { "x": 1e9, "y": 0, "w": 1, "h": 1 }] });
    let tall = json!({ "cells": vec![[2]; 257] });
    for file in [uvtt(257.0), uvtt(1e300), far_apart.to_string(), tall.to_string(), "F\t".repeat(256)] {
        assert_refused(file, "over the limit of 256 x 256");
    }
    assert_refused(uvtt(-3.0), "no squares");
    super::imported(uvtt(256.0));
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 20_000, 15_001).write_header().unwrap().write_chunk(png::chunk::IDAT, &[]).unwrap();
    assert_refused(header, "20000 x 15001 pixels, over the limit of 300 megapixels");
}
