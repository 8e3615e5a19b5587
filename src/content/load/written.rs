//! The shipped definitions as they are written, for whoever writes new ones after their pattern.

use crate::content::read::definition::MAX_DEFINITIONS;
use crate::content::{Entries, Library, Node, Ron, Source};

impl Library {
    /// Every shipped definition of `d20`, with the key of its list.
    pub fn shipped_definitions() -> Vec<(String, Entries)> {
        let mut all = Vec::new();
        for (name, text) in Library::shipped_texts().filter(|(name, _)| name.starts_with("d20")) {
            let source = Source::shipped(&name, text);
            for (key, list) in source.root().entries().unwrap_or_default() {
                let Ron::List(items) = tree(list) else { continue };
                all.extend(items.iter().map(|item| (key.key().to_owned(), Entries::of(item))));
            }
        }
        all
    }
}

fn tree(node: Node) -> Ron {
    match node.entries() {
        Some(entries) => Ron::Record(entries.into_iter().map(|(key, it)| (key.key().to_owned(), tree(it))).collect()),
        None if node.ron().starts_with('[') => {
            Ron::List(node.list(MAX_DEFINITIONS, "values").into_iter().flatten().map(tree).collect())
        }
        None => Ron::bare(node.ron()),
    }
}
