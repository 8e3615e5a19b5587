//! RON to be written, and how it is laid out where the author has not done so.

use std::fmt::{self, Display};

use super::node::{MAX_PROSE, MAX_WORD, single_spaced};
use crate::content::is_control;

pub const INDENT: &str = "    ";
const WIDTH: usize = 110;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ron {
    /// Written as it is.
    Value(String),
    /// An item to a line.
    List(Vec<Ron>),
    Record(Vec<(String, Ron)>),
}

impl Ron {
    pub fn bare(value: impl Display) -> Ron {
        Ron::Value(value.to_string())
    }

    pub fn text(text: impl Display) -> Ron {
        Ron::Value(quote(&text.to_string()))
    }

    pub fn word(text: &str) -> Ron {
        Ron::text(tidy_word(text))
    }

    /// Long lines are folded, which reading undoes.
    pub fn prose(text: &str) -> Ron {
        const BREAK: &str = "\n        ";
        let quoted = quote(&tidy_prose(text));
        // The indents count toward the limit on a text's length.
        let width = if quoted.len() > MAX_PROSE / 2 { usize::MAX } else { WIDTH - 16 };
        let mut folded = String::new();
        for word in quoted.split(' ') {
            folded += match folded.len() - folded.rfind('\n').unwrap_or(0) {
                0 => "",
                column if column + word.len() > width => BREAK,
                _ => " ",
            };
            folded += word;
        }
        Ron::Value(folded)
    }

    /// Leaves out the keys that have no value.
    pub fn record<const N: usize>(entries: [(&str, Option<Ron>); N]) -> Ron {
        Ron::Record(entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect())
    }

    /// Nothing, if it holds nothing.
    pub fn filled(self) -> Option<Ron> {
        match &self {
            Ron::List(items) if items.is_empty() => None,
            Ron::Record(entries) if entries.is_empty() => None,
            _ => Some(self),
        }
    }

    /// `indent` is that of the line on which it starts.
    pub fn written(&self, indent: &str) -> String {
        let inner = || format!("{indent}{INDENT}");
        let lines =
            |items: Vec<String>| items.iter().map(|item| format!("{indent}{INDENT}{item},\n")).collect::<String>();
        match self {
            Ron::Value(text) => text.clone(),
            Ron::List(items) if items.is_empty() => "[]".to_owned(),
            Ron::List(items) => format!("[\n{}{indent}]", lines(items.iter().map(|it| it.written(&inner())).collect())),
            Ron::Record(entries) => {
                let entries: Vec<_> =
                    entries.iter().map(|(key, it)| format!("{key}: {}", it.written(&inner()))).collect();
                match entries.join(", ") {
                    line if indent.len() + line.len() <= WIDTH && !line.contains('\n') => format!("({line})"),
                    _ => format!("(\n{}{indent})", lines(entries)),
                }
            }
        }
    }
}

/// On one line.
impl Display for Ron {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ron::Value(text) => f.write_str(text),
            Ron::List(items) => write!(f, "[{}]", items.iter().map(Ron::to_string).collect::<Vec<_>>().join(", ")),
            Ron::Record(entries) => {
                write!(f, "({})", entries.iter().map(|(key, it)| format!("{key}: {it}")).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// Text as a RON string.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            _ if is_control(letter) => quoted.extend(letter.escape_default()),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// Single-spaced, without what a reader would refuse or pass over.
fn tidy_line(text: &str) -> String {
    let is_kept = |&c: &char| c.is_whitespace() || !(is_control(c) || matches!(c, '\u{200b}' | '\u{feff}'));
    single_spaced(&text.chars().filter(is_kept).collect::<String>())
}

fn cut(text: &str, limit: usize) -> String {
    text.chars().take(limit).collect::<String>().trim_end().to_owned()
}

/// A name as it would read back.
pub fn tidy_word(text: &str) -> String {
    Some(cut(&tidy_line(text), MAX_WORD)).filter(|word| !word.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}

/// Running text as it would read back. Each line is a paragraph.
pub fn tidy_prose(text: &str) -> String {
    let paragraphs: Vec<_> = text.lines().map(tidy_line).filter(|line| !line.is_empty()).collect();
    cut(&paragraphs.join("\n\n"), MAX_PROSE)
}
