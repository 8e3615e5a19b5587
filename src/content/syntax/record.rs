//! Keys and their values. The keys that a reader asks for are the valid ones, so each is named only once.

use super::node::MAX_KEYS;
use crate::content::words::initial;
use crate::content::{Node, Source, UnknownWord, is_same_word, quoted};

/// The newest `format` that this version reads.
const FORMAT: i32 = 1;

pub struct Record<'a> {
    pub node: Node<'a>,
    what: &'static str,
    /// Those not yet asked for, each after its key's [`initial`].
    unread: Vec<(u8, Node<'a>, Node<'a>)>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Node<'a> {
    /// `what` names it in messages: "a creature".
    pub fn record(self, what: &'static str) -> Option<Record<'a>> {
        match self.entries() {
            Some(entries) if entries.len() > MAX_KEYS => self.refuse(format!("the limit is {MAX_KEYS} keys in {what}")),
            Some(entries) => Some(Record::new(self, what, entries)),
            None => self.refuse(format!("expected {what} here, written (key: value, ...)")),
        }
    }
}

impl Source {
    /// The file's outermost keys, unless its `format` is one that this version would misread.
    pub fn top(&self, what: &'static str) -> Option<Record<'_>> {
        let mut top = self.root().record(what)?;
        let Some(node) = top.require("format") else { return Some(top) };
        match node.number(1..=i32::MAX) {
            Some(format) if format > FORMAT => {
                node.refuse(format!("format {format} is from a newer Fivefoot; this version reads format {FORMAT}"))
            }
            _ => Some(top),
        }
    }
}

impl<'a> Record<'a> {
    fn new(node: Node<'a>, what: &'static str, entries: Vec<(Node<'a>, Node<'a>)>) -> Self {
        let unread = Vec::with_capacity(entries.len());
        let mut record = Record { node, what, unread, known: Vec::with_capacity(32), missing: Vec::new() };
        for (key, value) in entries {
            match record.position(key.key()) {
                Some(_) => _ = key.refuse::<()>(format!("{} is given twice", quoted(key.key()))),
                None => record.unread.push((initial(key.key()), key, value)),
            }
        }
        record
    }

    fn position(&self, key: &str) -> Option<usize> {
        let first = initial(key);
        self.unread.iter().position(|entry| entry.0 == first && is_same_word(entry.1.key(), key))
    }

    /// Whether a key that has yet to be taken has a value.
    pub fn has(&self, key: &str) -> bool {
        self.position(key).is_some_and(|index| !self.unread[index].2.is_none())
    }

    /// The value of a key that has yet to be taken.
    pub fn peek(&self, key: &str) -> Option<Node<'a>> {
        self.position(key).map(|index| self.unread[index].2)
    }

    /// An optional value. `None` in the file is the same as leaving the key out.
    pub fn take(&mut self, key: &'static str) -> Option<Node<'a>> {
        self.remove(key).filter(|node| !node.is_none())
    }

    fn remove(&mut self, key: &'static str) -> Option<Node<'a>> {
        self.known.push(key);
        self.position(key).map(|index| self.unread.remove(index).2)
    }

    /// Makes it a mistake for any of these keys, which have yet to be taken, to be absent.
    pub fn expect(&mut self, keys: &[&'static str]) {
        let absent: Vec<_> = keys.iter().filter(|key| !self.has(key)).collect();
        self.missing.extend(absent);
    }

    pub fn require(&mut self, key: &'static str) -> Option<Node<'a>> {
        self.expect(&[key]);
        self.take(key)
    }

    /// Overwrites `field` if the key is there and its value can be read, and says whether it did.
    pub fn set<T>(&mut self, key: &'static str, field: &mut T, read: impl FnOnce(Node<'a>) -> Option<T>) -> bool {
        self.take(key).and_then(read).map(|value| *field = value).is_some()
    }

    /// The same for something that a creature may lack, which `None` in the file takes away.
    pub fn set_or_clear<T>(
        &mut self,
        key: &'static str,
        field: &mut Option<T>,
        read: impl FnOnce(Node<'a>) -> Option<T>,
    ) {
        match self.remove(key) {
            Some(node) if node.says_none() => *field = None,
            Some(node) => *field = read(node).or(field.take()),
            None => {}
        }
    }

    /// In place of [`Record::finish`]: the keys that nobody asked for, with their values.
    pub fn rest(mut self) -> Vec<(Node<'a>, Node<'a>)> {
        let rest = self.unread.drain(..).map(|(_, key, value)| (key, value)).collect();
        self.finish();
        rest
    }

    /// Reports the keys that nobody asked for, and the missing ones that are not just misspelt.
    pub fn finish(mut self) {
        for (_, key, _) in self.unread {
            let unknown = UnknownWord::new(&format!("a key of {}", self.what), key.key(), self.known.iter().copied());
            self.missing.retain(|missing| unknown.nearest.as_deref() != Some(missing));
            key.unknown::<()>(unknown);
        }
        for key in self.missing {
            let example = if key == "format" { ", as in format: 1" } else { "" };
            self.node.refuse::<()>(format!("\"{key}\" is required in {}{example}", self.what));
        }
    }
}
