//! Opening and saving a draft. Kinds and overrides stay text, so nothing here needs a library.

use std::path::Path;
use std::sync::Arc;

use super::data::{Kinds, Origin, Side, Typed};
use super::write::Manner;
use crate::content::load::levels::open;
use crate::content::read::definition::MAX_DEFINITIONS;
use crate::content::read::level::encounter::{Setting, setting};
use crate::content::read::level::map::{Listed, square};
use crate::content::read::level::placements::side;
use crate::content::syntax::merge::merged;
use crate::content::{Draft, Figure, Keys, MAX_CREATURES, Mistakes, Node, Record, Source, is_shipped, quoted};

impl Draft {
    /// `file_name` is only for the mistakes. Those in kinds, overrides and footing wait for [`Draft::encounter`].
    pub fn read(file_name: &str, text: &str) -> Result<Draft, Mistakes> {
        Draft::of(&Source::new(file_name, text)?)
    }

    /// A file, or the shipped encounter of that name.
    pub fn open(path: impl AsRef<Path>) -> Result<Draft, Mistakes> {
        let draft = Draft::of(&open(path.as_ref())?)?.of_shipped_kinds(is_shipped(path.as_ref()));
        Ok(Draft { background: draft.background.map(|it| it.of_file(path.as_ref())), ..draft })
    }

    fn of(source: &Source) -> Result<Draft, Mistakes> {
        let (meaning, listed) = source.verdict(written(source))?;
        let typed =
            Typed { text: source.text().to_owned(), has_crlf: source.has_crlf, listed, meaning: meaning.clone() };
        let file = source.root().file().map(Arc::from);
        Ok(Draft { origin: Origin { typed: Some(Arc::new(typed)), is_shipped: false, file }, ..meaning })
    }

    /// The text to save. Of a file that was read, only what has changed is rewritten, and no comment is dropped.
    pub fn to_ron(&self) -> String {
        let Some(typed) = &self.origin.typed else {
            return self.tree(Manner::new(&Listed::default())).written("") + "\n";
        };
        let (old, manner) = (&typed.meaning, Manner::new(&typed.listed));
        let same_first = old.sides.first().map(|side| &side.name) == self.sides.first().map(|side| &side.name);
        let was = old.tree(Manner { is_map_as_listed: true, names_first_side: same_first, ..manner });
        let was_listed = |side: &Side| old.sides.iter().take(typed.listed.sides).any(|it| it.name == side.name);
        let lists_every_side = self.sides.iter().skip(typed.listed.sides).any(was_listed);
        let now = self.tree(Manner { is_map_as_listed: self.map == old.map, lists_every_side, ..manner });
        let text = merged(&typed.text, &was, &now, "");
        if typed.has_crlf { text.replace('\n', "\r\n") } else { text }
    }
}

fn written(source: &Source) -> Option<(Draft, Listed)> {
    let mut top = source.top("an encounter")?;
    let Setting { encounter: mut setting, listed, .. } = setting(&mut top)?;
    let kinds = top.take("define").and_then(kinds).unwrap_or_default();
    let figure = |node| figure(node, &mut setting.sides);
    let figures = top.require("creatures").and_then(|list| list.each(MAX_CREATURES, "creatures", figure));
    top.finish();
    Some((Draft { figures: Arc::new(figures?), kinds, ..Draft::on(setting) }, listed))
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
