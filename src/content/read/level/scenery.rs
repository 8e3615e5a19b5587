//! An encounter's notes and background.

use super::map::square;
use crate::content::{Background, Node, Note, Pixels, quoted};
use crate::grid::Map;

pub const MAX_NOTES: usize = 5000;

pub fn notes(list: Node, map: Option<&Map>) -> Option<Vec<Note>> {
    list.each(MAX_NOTES, "notes", |node| {
        let mut record = node.record("a note")?;
        let at = record.require("at").and_then(|node| square(node, &node.word()?, map));
        let text = record.require("text").and_then(Node::prose);
        let secret = record.take("secret").and_then(Node::flag).unwrap_or(false);
        record.finish();
        Some(Note { at: at?, text: text?, secret })
    })
}

pub fn background(node: Node) -> Option<Background> {
    let mut record = node.record("the background")?;
    let picture = record.require("picture");
    let square = record.require("square").and_then(|node| pixels(node, 1.0));
    let offset =
        ["left", "top"].map(|key| record.take(key).and_then(|it| pixels(it, -Pixels::MAX)).unwrap_or_default());
    record.finish();
    let picture = picture?;
    Background::new(&picture.text()?, offset.into(), square.unwrap_or_default())
        .map_or_else(|cause| picture.refuse(cause), Some)
}

fn pixels(node: Node, least: f64) -> Option<Pixels> {
    let word = node.word()?;
    match word.parse() {
        Ok(pixels) if (least..=Pixels::MAX).contains(&pixels) => Some(Pixels::new(pixels)),
        _ => node.refuse(format!("{} is not a number of pixels from {least} to {}", quoted(&word), Pixels::MAX)),
    }
}
