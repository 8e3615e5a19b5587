//! The kinds of one sort of thing.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{UnknownWord, fold};

/// Entries by their folded kind, each with the kind as it is spelt.
#[derive(Clone, Debug)]
pub struct Catalog<T>(Arc<BTreeMap<String, (String, Arc<T>)>>);

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Catalog(Arc::default())
    }
}

impl<T> Catalog<T> {
    pub fn get(&self, kind: &str) -> Option<&Arc<T>> {
        self.0.get(&fold(kind)).map(|(_, entry)| entry)
    }

    pub fn insert(&mut self, kind: String, entry: T) -> Arc<T> {
        let entry = Arc::new(entry);
        Arc::make_mut(&mut self.0).insert(fold(&kind), (kind, entry.clone()));
        entry
    }

    pub fn remove(&mut self, kind: &str) {
        Arc::make_mut(&mut self.0).remove(&fold(kind));
    }

    pub fn unknown(&self, what: &str, kind: &str) -> UnknownWord {
        UnknownWord::new(&format!("{what} that Fivefoot knows"), kind, self.0.values().map(|(kind, _)| kind.as_str()))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().map(|(_, entry)| entry)
    }
}
