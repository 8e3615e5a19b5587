//! A record that is built a key at a time, for a content file that a person will go on to edit.

use std::fmt::{self, Display};

use super::write::Ron;

const WIDTH: usize = 120;

/// `(key: value, ...)`, in the order in which the keys were first set.
#[derive(Clone, Debug, Default)]
pub struct Entries(pub Vec<(String, Ron)>);

impl Entries {
    /// What is no record is a kind.
    pub fn of(value: &Ron) -> Entries {
        match value {
            Ron::Record(entries) => Entries(entries.clone()),
            _ => Entries(vec![("kind".into(), value.clone())]),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Ron> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// A single value, without its quotes.
    pub fn word(&self, key: &str) -> Option<&str> {
        if let Ron::Value(value) = self.get(key)? { Some(value.trim_matches('"')) } else { None }
    }

    pub fn number(&self, key: &str) -> Option<i32> {
        self.word(key)?.parse().ok()
    }

    pub fn items(&self, key: &str) -> &[Ron] {
        if let Some(Ron::List(items)) = self.get(key) { items } else { &[] }
    }

    pub fn remove(&mut self, key: &str) -> Option<Ron> {
        self.0.extract_if(.., |(known, _)| known == key).next().map(|(_, value)| value)
    }

    /// With the other's keys in place of its own.
    #[must_use]
    pub fn overlaid(mut self, other: &Entries) -> Entries {
        other.0.iter().for_each(|(key, value)| _ = self.put(key, value.clone()));
        self
    }

    /// Itself, and then each record within it.
    pub fn each_record(&mut self, visit: &mut dyn FnMut(&mut Entries)) {
        visit(self);
        for (_, value) in &mut self.0 {
            let values = if let Ron::List(items) = value { &mut items[..] } else { std::slice::from_mut(value) };
            for value in values {
                if let Ron::Record(entries) = value {
                    let mut inner = Entries(std::mem::take(entries));
                    inner.each_record(visit);
                    *entries = inner.0;
                }
            }
        }
    }

    /// A number, or else dice.
    pub fn figure(&mut self, key: &str, figure: &str) -> &mut Self {
        if figure.parse::<i32>().is_ok() { self.set(key, figure) } else { self.text(key, figure) }
    }

    pub fn put(&mut self, key: &str, value: Ron) -> &mut Self {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value,
            None => self.0.push((key.to_owned(), value)),
        }
        self
    }

    /// A number, a flag or another record.
    pub fn set(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.put(key, Ron::bare(value))
    }

    /// Leaves the key out when the reader would supply that value anyway.
    pub fn set_unless<T: Display + PartialEq>(&mut self, key: &str, value: T, usual: T) -> &mut Self {
        if value == usual { self } else { self.set(key, value) }
    }

    pub fn text(&mut self, key: &str, text: impl Display) -> &mut Self {
        self.put(key, Ron::text(text))
    }

    /// Of values that are RON already. An empty list is left out.
    pub fn list(&mut self, key: &str, values: impl IntoIterator<Item = String>) -> &mut Self {
        let values: Vec<_> = values.into_iter().map(Ron::Value).collect();
        if values.is_empty() { self } else { self.put(key, Ron::List(values)) }
    }

    /// An empty record is left out.
    pub fn record(&mut self, key: &str, record: &Entries) -> &mut Self {
        if record.0.is_empty() { self } else { self.put(key, Ron::Record(record.0.clone())) }
    }

    /// Gear that is only a kind is written as that kind.
    pub fn terse(&self) -> String {
        match &self.0[..] {
            [(key, kind)] if key == "kind" => kind.to_string(),
            _ => self.to_string(),
        }
    }

    /// Its keys without the brackets, on as few indented lines as they fit.
    pub fn lines(&self, indent: usize) -> String {
        let mut text = String::new();
        let mut run: Vec<String> = Vec::new();
        for (key, value) in &self.0 {
            let entry = format!("{key}: {value}");
            match value {
                Ron::List(values) if indent + entry.len() >= WIDTH => {
                    text += &filled(&std::mem::take(&mut run), indent);
                    text += &format!("{:indent$}{key}: [\n{}{:indent$}],\n", "", filled(values, indent + 4), "");
                }
                _ => run.push(entry),
            }
        }
        text + &filled(&run, indent)
    }
}

impl Display for Entries {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Ron::Record(self.0.clone()).fmt(f)
    }
}

fn filled(entries: &[impl Display], indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries.iter().map(ToString::to_string) {
        match lines.last_mut().filter(|line| line.len() + entry.len() + 2 <= WIDTH) {
            Some(line) => *line += &format!(" {entry},"),
            None => lines.push(format!("{:indent$}{entry},", "")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
