//! Lists of new kinds, in a content file or an encounter, each of which may start from another kind.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::content::{Kind, Library, Node, Record, Rules, fold, hyphenated, quoted, titled};

pub const MAX_DEFINITIONS: usize = 2000;

/// Something that files define by kind.
pub trait Definition: Kind {
    /// The keys that have no default.
    fn required(rules: Rules) -> &'static [&'static str];
    fn blank(rules: Rules) -> Self;
    /// What a definition that is `like` this kind starts from.
    fn like(kind: Node, library: &Library) -> Option<Self> {
        look_up(kind, library).map(Arc::unwrap_or_clone)
    }
    /// Overwrites what the record gives, and keeps the rest.
    fn edit(&mut self, record: &mut Record, library: &Library);
}

/// The library's entry for the kind that a node names.
pub fn look_up<T: Definition>(node: Node, library: &Library) -> Option<Arc<T>> {
    let kind = node.word()?;
    if let Err(cause) = library.rely_on(T::LIST, &kind) {
        return node.refuse(cause);
    }
    match T::catalog(library).get(&kind) {
        Some(found) => Some(found.clone()),
        None if node.wants_advice() => node.unknown(library.unknown::<T>(T::WHAT, &kind)),
        None => node.refuse("unknown kind"),
    }
}

/// Gear as a creature lists it: a kind, or `(kind: ...)` with changes. `fit` comes before those changes.
pub fn carried<T: Definition>(
    node: Node,
    library: &Library,
    fit: impl FnOnce(T, Option<&mut Record>) -> T,
) -> Option<T> {
    if node.entries().is_none() {
        return Some(fit(Arc::unwrap_or_clone(look_up(node, library)?), None));
    }
    let mut record = node.record(T::WHAT)?;
    let base = record.require("kind").and_then(|kind| look_up(kind, library));
    let mut gear = fit(base.map_or_else(|| T::blank(library.rules), Arc::unwrap_or_clone), Some(&mut record));
    gear.edit(&mut record, library);
    record.finish();
    Some(gear)
}

struct Pending<'a> {
    record: Record<'a>,
    kind: String,
    like: Option<Node<'a>>,
    /// The folded kind that has to be defined first.
    awaits: Option<String>,
}

/// Gives those that it has read, which shipped ones are not yet.
pub fn define<T: Definition>(lists: &mut [Record], library: &mut Library) -> Vec<Arc<T>> {
    let mut undefined = BTreeSet::new();
    let mut pending = Vec::new();
    let (shipped, lists): (Vec<_>, Vec<_>) =
        lists.iter_mut().filter_map(|list| list.take(T::LIST)).partition(|list| list.is_shipped());
    shipped.into_iter().for_each(|list| super::later::kinds::<T>(list, library));
    let nodes = lists.into_iter().filter_map(|list| list.list(MAX_DEFINITIONS, T::LIST)).flatten();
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
            T::catalog_mut(library).insert(stuck.kind, T::blank(rules));
        }
        for Pending { record, kind, like, .. } in ready.drain(..) {
            let new = definition(record, &kind, like, library);
            undefined.remove(&fold(&kind));
            library.disclaim(T::LIST, &kind);
            // A faulty definition goes in too, so that each use of it is not another mistake.
            defined.push(T::catalog_mut(library).insert(kind, new));
        }
    }
    defined
}

/// From a record whose `kind` and `like` have been taken.
pub(super) fn definition<T: Definition>(mut record: Record, kind: &str, like: Option<Node>, library: &Library) -> T {
    if like.is_none() {
        record.expect(T::required(library.rules));
    }
    let mut new = like.and_then(|like| T::like(like, library)).unwrap_or_else(|| T::blank(library.rules));
    new.rename(kind.to_owned(), titled(kind));
    new.edit(&mut record, library);
    record.finish();
    new
}
