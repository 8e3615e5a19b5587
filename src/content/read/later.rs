//! What is shipped is read when it is first wanted, so that a command pays only for the kinds that it touches.

use std::cell::Cell;

use super::definition::{Definition, MAX_DEFINITIONS, definition};
use super::encounter_table::table;
use crate::content::library::lazy::Lazy;
use crate::content::{EncounterTable, Library, Node, Rules, Source, hyphenated};

/// How many kinds may be waiting for each other before they are taken to be going round in a circle.
const MAX_WAITING: usize = 32;

/// Puts each definition in a shipped list on the shelf, having read only its kind.
pub fn kinds<T: Definition>(list: Node, library: &mut Library) {
    let reader = |rules, ron: &str| {
        read(rules, ron, |node, library| {
            let mut record = node.record(T::WHAT)?;
            let (kind, like) = (hyphenated(&record.take("kind")?.word()?), record.take("like"));
            Some(definition(record, &kind, like, library))
        })
    };
    for node in list.list(MAX_DEFINITIONS, T::LIST).unwrap_or_default() {
        match node.under("kind").and_then(Node::word) {
            Some(kind) => {
                let entry = unread(node, library, reader);
                T::catalog_mut(library).put(hyphenated(&kind), entry);
            }
            None => _ = node.refuse::<()>("this has no kind"),
        }
    }
}

pub fn encounters(list: Node, library: &Library) -> Lazy<EncounterTable> {
    unread(list, library, |rules, ron| read(rules, ron, table))
}

fn unread<T>(node: Node, library: &Library, reader: fn(Rules, &str) -> T) -> Lazy<T> {
    Lazy::Unread { rules: library.rules, ron: node.ron().into(), reader, read: Default::default() }
}

/// Always with the shipped library, whichever copy asked: what a user changes does not change the kinds that used it.
fn read<T>(rules: Rules, ron: &str, reader: impl FnOnce(Node, &Library) -> Option<T>) -> T {
    thread_local!(static WAITING: Cell<usize> = const { Cell::new(0) });
    let (source, waiting) = (Source::shipped("", ron), WAITING.get());
    WAITING.set(waiting + 1);
    let read = (waiting < MAX_WAITING).then(|| reader(source.root(), &Library::shipped().of(rules)));
    WAITING.set(waiting);
    source.verdict(read.flatten()).unwrap_or_else(|mistakes| Library::faulty_assets(mistakes))
}
