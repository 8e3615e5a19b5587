//! Writing RON that a person will go on to edit.

use std::fmt::{self, Display};

const WIDTH: usize = 120;

/// Text as a RON string.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[derive(Clone, Debug)]
enum Value {
    Plain(String),
    List(Vec<String>),
}

/// `(key: value, ...)`, in the order in which the keys were first set.
#[derive(Clone, Debug, Default)]
pub struct Record(Vec<(&'static str, Value)>);

impl Record {
    fn put(&mut self, key: &'static str, value: Value) -> &mut Self {
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => *old = value,
            None => self.0.push((key, value)),
        }
        self
    }

    /// A number, a flag or another record.
    pub fn set(&mut self, key: &'static str, value: impl Display) -> &mut Self {
        self.put(key, Value::Plain(value.to_string()))
    }

    /// Leaves the key out when the reader would supply that value anyway.
    pub fn set_unless<T: Display + PartialEq>(&mut self, key: &'static str, value: T, usual: T) -> &mut Self {
        if value == usual { self } else { self.set(key, value) }
    }

    pub fn text(&mut self, key: &'static str, text: impl Display) -> &mut Self {
        self.set(key, quote(&text.to_string()))
    }

    /// Of values that are RON already. An empty list is left out.
    pub fn list(&mut self, key: &'static str, values: impl IntoIterator<Item = String>) -> &mut Self {
        let values: Vec<_> = values.into_iter().collect();
        if values.is_empty() { self } else { self.put(key, Value::List(values)) }
    }

    /// An empty record is left out.
    pub fn record(&mut self, key: &'static str, record: &Record) -> &mut Self {
        if record.0.is_empty() { self } else { self.set(key, record) }
    }

    /// Gear that is only a kind is written as that kind.
    pub fn terse(&self) -> String {
        match &self.0[..] {
            [("kind", Value::Plain(kind))] => kind.clone(),
            _ => self.to_string(),
        }
    }

    /// Its keys without the brackets, on as few indented lines as they fit.
    pub fn lines(&self, indent: usize) -> String {
        let mut text = String::new();
        let mut run = Vec::new();
        for (key, value) in &self.0 {
            let entry = format!("{key}: {value}");
            match value {
                Value::List(values) if indent + entry.len() >= WIDTH => {
                    text += &filled(&std::mem::take(&mut run), indent);
                    text += &format!("{:indent$}{key}: [\n{}{:indent$}],\n", "", filled(values, indent + 4), "");
                }
                _ => run.push(entry),
            }
        }
        text + &filled(&run, indent)
    }
}

fn filled(entries: &[String], indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut().filter(|line| line.len() + entry.len() + 2 <= WIDTH) {
            Some(line) => *line += &format!(" {entry},"),
            None => lines.push(format!("{:indent$}{entry},", "")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Plain(value) => f.write_str(value),
            Value::List(values) => write!(f, "[{}]", values.join(", ")),
        }
    }
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entries: Vec<_> = self.0.iter().map(|(key, value)| format!("{key}: {value}")).collect();
        write!(f, "({})", entries.join(", "))
    }
}
