//! Keys whose values are kept as RON text, so that a draft can hold any key that a reader knows.

use crate::content::syntax::node::{MAX_KEYS, one_value, plain};
use crate::content::syntax::write::{Ron, quote};
use crate::content::{Mistakes, fold, quoted};

/// A placement's overrides, or a definition. Keys ignore case and spacing, as in a file.
#[derive(Clone, Debug, Default)]
pub struct Keys(Vec<(String, String)>);

impl Keys {
    /// Leaves room for `kind`, `side` and `at`.
    const MAX: usize = MAX_KEYS - 3;

    pub(super) fn of(entries: Vec<(String, String)>) -> Self {
        Keys(entries)
    }

    /// The key as it can be written without quotes, if it can.
    pub(super) fn spelling(key: &str) -> Option<String> {
        let key = key.trim().replace([' ', '-'], "_");
        let is_word = key.starts_with(|c: char| c.is_ascii_alphabetic())
            && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_word.then_some(key)
    }

    fn position(&self, key: &str) -> Option<usize> {
        let folded = fold(key);
        self.0.iter().position(|(known, _)| known == key || fold(known) == folded)
    }

    /// Each key with its RON.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, ron)| (key.as_str(), ron.as_str()))
    }

    /// The value as RON.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.position(key).map(|index| self.0[index].1.as_str())
    }

    /// A string without its quotes, or a number or word as it is written.
    pub fn text(&self, key: &str) -> Option<String> {
        plain(self.get(key)?)
    }

    /// Refuses what is not one RON value. Whether it suits the key shows when the creature is resolved.
    pub fn set(&mut self, key: &str, ron: &str) -> Result<(), Mistakes> {
        let refuse = |cause: String| Mistakes::about_file(key, &cause, None);
        let spelling = Keys::spelling(key).ok_or_else(|| refuse(format!("{} is not a key", quoted(key))))?;
        let value = one_value(key, ron)?;
        match self.position(key) {
            Some(index) => self.0[index].1 = value,
            None if self.0.len() >= Keys::MAX => return Err(refuse(format!("the limit is {} keys", Keys::MAX))),
            None => self.0.push((spelling, value)),
        }
        Ok(())
    }

    /// The RON for a string, to give to [`Keys::set`].
    pub fn quote(text: &str) -> String {
        quote(text)
    }

    pub fn clear(&mut self, key: &str) {
        if let Some(index) = self.position(key) {
            self.0.remove(index);
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (String, Ron)> {
        self.0.iter().map(|(key, ron)| (key.clone(), Ron::Value(ron.clone())))
    }
}

/// In any order.
impl PartialEq for Keys {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.iter().all(|(key, ron)| other.get(key) == Some(ron))
    }
}

impl Eq for Keys {}
