//! An encounter as it was written. Kinds and overrides stay text, so nothing here needs a library.

use std::sync::Arc;

use super::definitions::{MAX_DEFINITIONS, define_all};
use super::encounter::{Setting, setting};
use super::map::{Listed, square};
use super::node::Node;
use super::placements::{MAX_CREATURES, placement, side};
use super::record::Record;
use super::source::Source;
use crate::content::draft::{Figure, Keys, Kinds};
use crate::content::words::quoted;
use crate::content::{Encounter, Library, Mistakes, Placement};

pub struct Written {
    /// With no creatures.
    pub setting: Encounter,
    pub listed: Listed,
    pub figures: Vec<Figure>,
    pub kinds: Kinds,
}

pub fn written(source: &Source) -> Option<Written> {
    let mut top = source.top("an encounter")?;
    let Setting { encounter: mut setting, listed, .. } = setting(&mut top)?;
    let kinds = top.take("define").and_then(kinds).unwrap_or_default();
    let figure = |node| figure(node, &mut setting.sides);
    let figures = top.require("creatures").and_then(|list| list.each(MAX_CREATURES, "creatures", figure));
    top.finish();
    Some(Written { setting, listed, figures: figures?, kinds })
}

fn figure(node: Node, sides: &mut Vec<String>) -> Option<Figure> {
    let mut record = node.record("a creature")?;
    let kind = record.require("kind").and_then(Node::word);
    let side = record.require("side").and_then(|node| side(node, sides));
    let at = record.require("at").and_then(|node| square(node, &node.word()?, None));
    let keys = keys(record);
    Some(Figure { kind: kind?, side: side?, at: at?, keys })
}

fn kinds(node: Node) -> Option<Kinds> {
    let lists = named(node.record("the definitions")?).filter(|(_, list)| !list.is_none());
    let read = |list: Node| list.each(MAX_DEFINITIONS, "definitions", |it| Some(keys(it.record("a definition")?)));
    Some(Arc::new(lists.filter_map(|(name, list)| Some((name, read(list)?))).collect()))
}

fn keys(record: Record) -> Keys {
    Keys::of(named(record).map(|(key, value)| (key, value.ron().to_owned())).collect())
}

fn named(record: Record) -> impl Iterator<Item = (String, Node)> {
    record.rest().into_iter().filter_map(|(key, value)| match Keys::spelling(key.key()) {
        Some(spelling) => Some((spelling, value)),
        None => key.refuse(format!("{} is not a key", quoted(key.key()))),
    })
}

/// One value as a file would hold it, without the comments around it.
pub fn value(name: &str, ron: &str) -> Result<String, Mistakes> {
    Source::new(name, ron)?;
    // As deep as a definition's keys lie, so that it is still under the limit on nesting once it is saved.
    let source = Source::new(name, &format!("[[[[{ron}\n]]]]"))?;
    let inner = (0..4).try_fold(source.root(), |node, _| node.list(1, "values")?.pop());
    source.verdict(inner.map(|node| node.ron().to_owned()))
}

/// The text of a value that is a string, a number or a word.
pub fn plain(ron: &str) -> Option<String> {
    Source::new("", &format!("[{ron}]")).ok()?.root().list(1, "values")?.pop()?.text()
}

/// As much of one placement as can be read, wherever it stands, and its faults.
pub fn lone_placement(name: &str, ron: &str, library: &Library) -> (Option<Placement>, Mistakes) {
    match Source::new(name, ron) {
        Ok(source) => (placement(source.root(), &mut Vec::new(), None, library).map(|it| it.1), source.mistakes()),
        Err(mistakes) => (None, mistakes),
    }
}

/// Adds the value of a `define` key to the library, faulty kinds included, and returns the faults.
pub fn definitions(ron: &str, library: &mut Library) -> Mistakes {
    match Source::new("define", ron) {
        Ok(source) => {
            define_all(source.root().record("the definitions").into_iter().collect(), library);
            source.mistakes()
        }
        Err(mistakes) => mistakes,
    }
}
