//! Lists of new kinds, in a content file or an encounter, each of which may start from another kind.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::node::Node;
use super::record::Record;
use super::source::Source;
use crate::content::library::{Library, Table};
use crate::content::words::{UnknownWord, fold, hyphenated, quoted, titled};
use crate::content::{Creature, Rules, Spell, Weapon};

pub const MAX_DEFINITIONS: usize = 2000;

/// Something that files define by kind.
pub trait Definition: Clone {
    /// The key of the list that defines them.
    const LIST: &str;
    /// One of them, as messages say it.
    const WHAT: &str;

    /// The keys that have no default.
    fn required(rules: Rules) -> &'static [&'static str];
    fn blank(rules: Rules) -> Self;
    fn rename(&mut self, kind: String, name: String);
    /// Overwrites what the record gives, and keeps the rest.
    fn edit(&mut self, record: &mut Record, library: &Library);
    fn table(library: &Library) -> &Table<Self>;
    fn table_mut(library: &mut Library) -> &mut Table<Self>;
}

/// Adds what the files define to the library, and returns their creatures. They may refer to each other.
pub fn content_files(sources: &[Source], library: &mut Library) -> Vec<Arc<Creature>> {
    let tops = sources.iter().filter_map(|source| source.top("a content file"));
    let mut tops: Vec<_> = tops.filter_map(|mut top| Some((rules(&mut top)?, top))).collect();
    let (open_at, mut creatures) = (library.rules, Vec::new());
    for rules in Rules::ALL {
        library.rules = rules;
        let lists = tops.extract_if(.., |(its, _)| *its == rules).map(|(_, top)| top);
        creatures.extend(define_all(lists.collect(), library));
    }
    library.rules = open_at;
    creatures
}

/// The ruleset that a file names. If that is unknown, all else that could be said of the file would be noise.
pub fn rules(top: &mut Record) -> Option<Rules> {
    let Some(node) = top.take("rules") else { return Some(Rules::default()) };
    node.word()?.parse().map_or_else(|unknown| node.unknown(unknown), Some)
}

pub fn define_all(mut lists: Vec<Record>, library: &mut Library) -> Vec<Arc<Creature>> {
    define::<Weapon>(&mut lists, library);
    define::<Spell>(&mut lists, library);
    (super::ruleset_keys::of(library.rules).define)(&mut lists, library);
    let creatures = define::<Creature>(&mut lists, library);
    for table in lists.iter_mut().filter_map(|list| list.take("encounters")) {
        library.shelf_mut().encounters = Arc::new(super::encounter_table::table(table, library).unwrap_or_default());
        library.disclaim("encounters", "");
    }
    lists.into_iter().for_each(Record::finish);
    creatures
}

/// The library's entry for the kind that a node names.
pub fn look_up<T: Definition>(node: Node, library: &Library) -> Option<Arc<T>> {
    let (table, kind) = (T::table(library), node.word()?);
    if let Err(cause) = library.rely_on(T::LIST, &kind) {
        return node.refuse(cause);
    }
    match table.get(&kind) {
        Some(found) => Some(found.clone()),
        None if node.wants_advice() => node.unknown(unknown::<T>(T::WHAT, &kind, library)),
        None => node.refuse("unknown kind"),
    }
}

/// Why the library has no such kind: it is another ruleset's, or a slip.
pub fn unknown<T: Definition>(what: &str, kind: &str, library: &Library) -> UnknownWord {
    match Rules::ALL.into_iter().find(|&rules| T::table(&library.of(rules)).get(kind).is_some()) {
        Some(owner) => UnknownWord::of_other_rules(T::WHAT, kind, owner, library.rules),
        None => T::table(library).unknown(what, kind),
    }
}

struct Pending<'a> {
    record: Record<'a>,
    kind: String,
    like: Option<Node<'a>>,
    /// The folded kind that has to be defined first.
    awaits: Option<String>,
}

pub fn define<T: Definition>(lists: &mut [Record], library: &mut Library) -> Vec<Arc<T>> {
    let mut undefined = BTreeSet::new();
    let mut pending = Vec::new();
    let nodes = lists.iter_mut().filter_map(|list| list.take(T::LIST)?.list(MAX_DEFINITIONS, T::LIST)).flatten();
    for mut record in nodes.filter_map(|node| node.record(T::WHAT)) {
        let named = record.require("kind").and_then(|node| match hyphenated(&node.word()?) {
            kind if kind.is_empty() => node.refuse("a kind needs a letter or a digit"),
            kind if !undefined.insert(fold(&kind)) => node.refuse(format!("{} is defined twice", quoted(&kind))),
            kind => Some(kind),
        });
        let (kind, like) = (named.unwrap_or_default(), record.take("like"));
        // A kind that is like itself changes the one that the library already has.
        let awaits = like.map(|like| fold(like.key())).filter(|like| *like != fold(&kind));
        pending.push(Pending { record, kind, like, awaits });
    }

    let (rules, mut defined) = (library.rules, Vec::new());
    while !pending.is_empty() {
        let is_ready = |next: &mut Pending| next.awaits.as_ref().is_none_or(|kind| !undefined.contains(kind));
        let mut ready: Vec<_> = pending.extract_if(.., is_ready).collect();
        if ready.is_empty() {
            let stuck = pending.remove(0);
            let cause = format!("following \"like\" from {} leads round in a circle", quoted(&stuck.kind));
            stuck.like.unwrap_or(stuck.record.node).refuse::<()>(cause);
            undefined.remove(&fold(&stuck.kind));
            T::table_mut(library).insert(stuck.kind, T::blank(rules));
        }
        for Pending { mut record, kind, like, .. } in ready.drain(..) {
            if like.is_none() {
                record.expect(T::required(rules));
            }
            let mut new =
                like.and_then(|like| look_up(like, library)).map_or_else(|| T::blank(rules), Arc::unwrap_or_clone);
            new.rename(kind.clone(), titled(&kind));
            new.edit(&mut record, library);
            record.finish();
            undefined.remove(&fold(&kind));
            library.disclaim(T::LIST, &kind);
            // A faulty definition goes in too, so that each use of it is not another mistake.
            defined.push(T::table_mut(library).insert(kind, new));
        }
    }
    defined
}
