//! The kinds of one sort of thing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lazy::Lazy;
use crate::content::{UnknownWord, fold};

/// Entries by their folded kind, each with the kind as it is spelt. Copies share what either has read.
#[derive(Clone, Debug)]
pub struct Catalog<T>(Arc<BTreeMap<Arc<str>, Arc<(String, Lazy<T>)>>>);

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Catalog(Arc::default())
    }
}

impl<T> Catalog<T> {
    pub fn get(&self, kind: &str) -> Option<&Arc<T>> {
        self.0.get(&*fold(kind)).map(|entry| entry.1.get())
    }

    pub fn insert(&mut self, kind: String, entry: T) -> Arc<T> {
        let entry = Arc::new(entry);
        self.put(kind, Lazy::Read(entry.clone()));
        entry
    }

    pub fn put(&mut self, kind: String, entry: Lazy<T>) {
        Arc::make_mut(&mut self.0).insert(fold(&kind).into(), Arc::new((kind, entry)));
    }

    pub fn remove(&mut self, kind: &str) {
        Arc::make_mut(&mut self.0).remove(&*fold(kind));
    }

    pub fn unknown(&self, what: &str, kind: &str) -> UnknownWord {
        UnknownWord::new(&format!("{what} that Fivefoot knows"), kind, self.kinds())
    }

    /// As they are spelt. None is read.
    pub fn kinds(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.values().map(|entry| entry.0.as_str())
    }

    /// Whether one is a copy of the other, and neither has changed since.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Each is read as it is reached.
    pub fn entries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().map(|entry| entry.1.get())
    }
}
