//! One value as its author typed it, changed a part at a time.

use super::merge::merged;
use super::node::{one_value, plain};
use super::tokens::Brackets;
use super::write::{Ron, quote};
use crate::content::is_same_word;

/// Valid RON. A change leaves the rest of it, with its comments and its layout, as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet(String);

impl Snippet {
    /// `None` if it is not one value.
    pub fn new(ron: &str) -> Option<Snippet> {
        let ron = one_value("", ron).ok()?;
        let inner = ron.strip_prefix("Some(").and_then(|rest| rest.strip_suffix(')')).and_then(Snippet::new);
        inner.or(Some(Snippet(ron)))
    }

    pub fn text(text: &str) -> Snippet {
        Snippet(quote(text))
    }

    /// A number or a record as it stands, and anything else as text.
    pub fn figure(typed: &str) -> Snippet {
        let is_ron = typed.starts_with('(') || typed.parse::<i32>().is_ok();
        is_ron.then(|| Snippet::new(typed)).flatten().unwrap_or_else(|| Snippet::text(typed))
    }

    pub fn list(items: impl IntoIterator<Item = Snippet>) -> Snippet {
        Snippet(Ron::List(items.into_iter().map(|it| Ron::Value(it.0)).collect()).to_string())
    }

    pub fn record<'a>(entries: impl IntoIterator<Item = (&'a str, Snippet)>) -> Snippet {
        Snippet(Ron::Record(entries.into_iter().map(|(key, it)| (key.into(), Ron::Value(it.0))).collect()).to_string())
    }

    pub fn ron(&self) -> &str {
        &self.0
    }

    /// A string without its quotes, or a number or a word.
    pub fn word(&self) -> Option<String> {
        plain(&self.0)
    }

    /// `None` if it is no list.
    pub fn items(&self) -> Option<Vec<Snippet>> {
        Some(self.parts(&['['])?.into_iter().map(|(_, item)| item).collect())
    }

    /// `None` if it is no record.
    pub fn entries(&self) -> Option<Vec<(String, Snippet)>> {
        self.parts(&['(', '{']).filter(|parts| parts.iter().all(|(key, _)| !key.is_empty()))
    }

    fn parts(&self, opening: &[char]) -> Option<Vec<(String, Snippet)>> {
        let brackets = Brackets::of(&self.0).filter(|_| self.0.starts_with(opening))?;
        Some(brackets.items.iter().map(|item| (item.key(), Snippet(item.value.to_owned()))).collect())
    }

    pub fn get(&self, key: &str) -> Option<Snippet> {
        self.entries()?.into_iter().find(|(own, _)| is_same_word(own, key)).map(|(_, value)| value)
    }

    /// The record with this key changed, added, or for `None` taken out.
    #[must_use]
    pub fn with(&self, key: &str, value: Option<Snippet>) -> Snippet {
        let was = Vec::from_iter(self.entries().into_iter().flatten().map(|(key, it)| (key, Ron::Value(it.0))));
        let place = was.iter().position(|(own, _)| is_same_word(own, key)).unwrap_or(was.len());
        let mut now = was.clone();
        now.splice(place..was.len().min(place + 1), value.map(|it| (key.to_owned(), Ron::Value(it.0))));
        self.changed(was.is_empty(), &Ron::Record(was), &Ron::Record(now))
    }

    /// The same for an item of a list. One past the end is added.
    #[must_use]
    pub fn with_item(&self, place: usize, item: Option<Snippet>) -> Snippet {
        let was = Vec::from_iter(self.items().into_iter().flatten().map(|it| Ron::Value(it.0)));
        let mut now = was.clone();
        now.splice(place.min(was.len())..was.len().min(place.saturating_add(1)), item.map(|it| Ron::Value(it.0)));
        self.changed(was.is_empty(), &Ron::List(was), &Ron::List(now))
    }

    #[must_use]
    pub fn with_last(&self, item: Snippet) -> Snippet {
        self.with_item(usize::MAX, Some(item))
    }

    fn changed(&self, is_empty: bool, was: &Ron, now: &Ron) -> Snippet {
        Snippet(if is_empty { now.to_string() } else { merged(&self.0, was, now, "") })
    }
}
