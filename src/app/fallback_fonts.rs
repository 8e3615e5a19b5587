//! Adds one of the system's fonts to the window's when a letter turns up that none of those has.

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use rustc_hash::FxHashSet;
use ttf_parser::Face;

use super::prelude::*;
use crate::present::paint;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

fn letters(shape: &Shape, found: &mut Vec<char>) {
    match shape {
        Shape::Text(text) if !text.galley.text().is_ascii() => found.extend(text.galley.text().chars()),
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| letters(shape, found)),
        _ => {}
    }
}

/// One font a frame, since it may have the other letters too.
fn fetch(
    window: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut seen: Local<FxHashSet<char>>,
    mut wake: ResMut<Wake>,
) {
    let ((mut context, output), mut shown) = (window.into_inner(), Vec::new());
    output.0.iter().flat_map(|output| &output.shapes).for_each(|clipped| letters(&clipped.shape, &mut shown));
    let ctx = context.get_mut();
    let is_missing = |&letter: &char| {
        let has_it =
            |it: &FontData| Face::parse(&it.font, it.index).is_ok_and(|face| face.glyph_index(letter).is_some());
        !ctx.fonts(|fonts| fonts.definitions().font_data.values().any(|font| has_it(font)))
    };
    let mut missing = shown.into_iter().filter(|&letter| !letter.is_ascii() && seen.insert(letter)).filter(is_missing);
    if let Some((letter, (bytes, index))) = missing.find_map(|letter| Some((letter, paint::font_with(letter)?))) {
        let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last).collect();
        let font = FontData { index, ..FontData::from_owned(bytes) };
        ctx.add_font(FontInsert::new(&format!("For {letter}"), font, families));
        wake.keep();
    }
}
