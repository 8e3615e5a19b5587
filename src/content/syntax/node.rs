//! A value in a file that knows where it is, and can be read as a word, a number, a list or a record.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::str::FromStr;

use super::shape::Shape;
use crate::content::mistakes::Severity;
use crate::content::{Mistakes, Source, UnknownWord, choose, fold, is_control, is_same_word, quoted};
use crate::grid::Feet;

pub const MAX_WORD: usize = 200;
pub const MAX_PROSE: usize = 10_000;
pub const MAX_KEYS: usize = 200;

/// A slice of valid RON. It is parsed one level at a time, when asked.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a Source,
    ron: &'a str,
}

impl Source {
    pub fn root(&self) -> Node<'_> {
        Node { source: self, ron: self.past_comments() }
    }
}

impl<'a> Node<'a> {
    /// Notes an error here. Returns `None`, for the reader to return in turn.
    pub fn refuse<T>(self, cause: impl Display) -> Option<T> {
        self.suggest(cause, None)
    }

    pub fn suggest<T>(self, cause: impl Display, nearest: Option<&str>) -> Option<T> {
        self.source.note(Severity::Error, self.ron, &cause.to_string(), nearest);
        None
    }

    pub fn unknown<T>(self, word: UnknownWord) -> Option<T> {
        self.suggest(word.cause, word.nearest.as_deref())
    }

    /// What a word was found to mean, or else the mistake.
    pub fn known<T>(self, found: Result<T, UnknownWord>) -> Option<T> {
        found.map_or_else(|word| self.unknown(word), Some)
    }

    pub fn warn(self, cause: impl Display, nearest: Option<&str>) {
        self.source.note(Severity::Warning, self.ron, &cause.to_string(), nearest);
    }

    /// Whether a mistake here would be shown, and so deserves a search for advice.
    pub fn wants_advice(self) -> bool {
        !self.source.is_overrun()
    }

    /// The first place in it that has this character, or else all of it.
    pub fn at_letter(self, letter: char) -> Node<'a> {
        Node { ron: self.ron.matches(letter).next().unwrap_or(self.ron), ..self }
    }

    /// Whether it is in a file that is built into the program.
    pub fn is_shipped(self) -> bool {
        self.source.is_shipped
    }

    /// A string as written, or a number or word without quotes.
    pub fn text(self) -> Option<String> {
        self.single().map(Cow::into_owned)
    }

    fn single(self) -> Option<Cow<'a, str>> {
        match Shape::of(self.ron) {
            Shape::Text(text) => Some(text),
            Shape::Bare(bare) if !bare.starts_with('(') => Some(bare.into()),
            _ => self.refuse("expected a single value here, without brackets"),
        }
    }

    /// A name or a keyword, without its stray spaces.
    pub fn word(self) -> Option<String> {
        self.tidied().map(Cow::into_owned)
    }

    fn tidied(self) -> Option<Cow<'a, str>> {
        let text = self.single()?;
        if text.len() <= MAX_WORD && is_tidy(&text) {
            return Some(text);
        }
        let word = single_spaced(&self.clean_text(MAX_WORD)?);
        if word.is_empty() { self.refuse("this may not be empty") } else { Some(word.into()) }
    }

    /// Running text. A blank line starts a paragraph, and other line breaks are spaces.
    pub fn prose(self) -> Option<String> {
        let lines: Vec<_> = self.clean_text(MAX_PROSE)?.lines().map(single_spaced).collect();
        let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
        Some(paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n"))
    }

    fn clean_text(self, limit: usize) -> Option<String> {
        let text = self.text()?.replace(['\u{200b}', '\u{feff}'], "");
        if text.chars().nth(limit).is_some() {
            return self.refuse(format!("this text is over the limit of {limit} characters"));
        }
        match text.chars().find(|&c| is_control(c) && !c.is_whitespace()) {
            Some(control) => self.refuse(format!("this text has a control character, U+{:04X}", u32::from(control))),
            None => Some(text),
        }
    }

    pub fn number(self, range: RangeInclusive<i32>) -> Option<i32> {
        if let Some(number) = self.ron.parse().ok().filter(|number| range.contains(number)) {
            return Some(number);
        }
        let word = self.word()?;
        let digits = word.replace('_', "").replace(['–', '−'], "-");
        let number = digits.strip_suffix(".0").unwrap_or(&digits).parse().ok();
        number.filter(|number| range.contains(number)).or_else(|| {
            if let Some(number) = super::unquoted::without_unit(&word) {
                return self.refuse(format!("a number goes without its unit: write {number}"));
            }
            let (least, most) = range.into_inner();
            let upto = if most == i32::MAX { "up".into() } else { format!("to {most}") };
            self.refuse(format!("{} is not a whole number from {least} {upto}", quoted(&word)))
        })
    }

    /// A distance that is a whole number of squares.
    pub fn feet(self, range: RangeInclusive<i32>) -> Option<Feet> {
        let feet = Feet(self.number(range)?);
        if Feet::from_squares(feet.squares()) == feet {
            Some(feet)
        } else {
            self.refuse(format!("{feet} is not a whole number of 5-ft squares"))
        }
    }

    pub fn flag(self) -> Option<bool> {
        self.choice("true or false", [("true", true), ("false", false), ("on", true), ("off", false)])
    }

    pub fn choice<'c, T>(
        self,
        what: &str,
        choices: impl IntoIterator<Item = (&'c str, T), IntoIter: Clone>,
    ) -> Option<T> {
        self.known(choose(what, &self.tidied()?, choices))
    }

    pub fn parsed<T: FromStr<Err: Display>>(self) -> Option<T> {
        let word = self.word()?;
        word.parse().map_or_else(|error| self.refuse(format!("cannot read {}: {error}", quoted(&word))), Some)
    }

    /// Whether it is RON's way to write that an optional value is absent.
    pub fn is_none(self) -> bool {
        self.ron == "None"
    }

    /// Whether it is `None` in any spelling, or the dash of a stat block.
    pub fn says_none(self) -> bool {
        is_same_word(self.key(), "none") || is_same_word(self.key(), "")
    }

    /// `what` is the plural of its items, for the refusal of too many.
    pub fn list(self, limit: usize, what: &str) -> Option<Vec<Node<'a>>> {
        let Shape::List(items) = Shape::of(self.ron) else {
            return self.refuse(format!("expected a list of {what} here, in [ ]"));
        };
        let items: Vec<_> = items.take(limit.saturating_add(1)).map(|(_, ron)| Node { ron, ..self }).collect();
        if items.len() > limit { self.refuse(format!("the limit is {limit} {what}")) } else { Some(items) }
    }

    /// The items of a list that could be read.
    pub fn each<T>(self, limit: usize, what: &str, read: impl FnMut(Self) -> Option<T>) -> Option<Vec<T>> {
        Some(self.list(limit, what)?.into_iter().filter_map(read).collect())
    }

    /// The keys and values of `(key: value)` or `{"key": value}`. Anything else is `None`, and not a mistake.
    pub fn entries(self) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        let node = |ron| Node { ron, ..self };
        match Shape::of(self.ron) {
            Shape::Record(all) => Some(all.take(MAX_KEYS + 1).map(|(key, value)| (node(key), node(value))).collect()),
            Shape::Bare("()") => Some(Vec::new()),
            _ => None,
        }
    }

    /// The value of one key, if it is a record that has it. What follows that key is not looked at.
    pub fn under(self, key: &str) -> Option<Node<'a>> {
        let Shape::Record(mut entries) = Shape::of(self.ron) else { return None };
        entries.find(|(own, _)| is_same_word(own.trim_matches('"'), key)).map(|(_, ron)| Node { ron, ..self })
    }

    /// Each single value in it, however deep, with its text and the folded key that it stands under.
    pub fn leaves(self, key: &str) -> Vec<(String, Node<'a>, String)> {
        let under = |key, ron| Node { ron, ..self }.leaves(key);
        match Shape::of(self.ron) {
            Shape::Bare(bare) => vec![(fold(key), self, bare.to_owned())],
            Shape::Text(text) => vec![(fold(key), self, text.into_owned())],
            Shape::List(items) => items.flat_map(|(_, item)| under(key, item)).collect(),
            Shape::Record(entries) => entries.flat_map(|(key, it)| under(key.trim_matches('"'), it)).collect(),
        }
    }

    /// The file that it was read from.
    pub fn file(self) -> Option<&'a Path> {
        self.source.path.as_deref()
    }

    /// As it is written.
    pub fn ron(self) -> &'a str {
        self.ron
    }

    /// Where it is in the text of its source.
    pub fn span(self) -> Range<usize> {
        let start = self.ron.as_ptr().addr() - self.source.text().as_ptr().addr();
        start..start + self.ron.len()
    }

    /// As a key, it is its own text.
    pub fn key(self) -> &'a str {
        self.ron.trim_matches('"')
    }
}

/// One value as a file would hold it, without the comments around it.
pub fn one_value(name: &str, ron: &str) -> Result<String, Mistakes> {
    Source::new(name, ron)?;
    // As deep as a definition's keys lie, so that it is still under the limit on nesting once it is saved.
    let source = Source::new(name, &format!("[[[[{ron}\n]]]]"))?;
    let inner = (0..4).try_fold(source.root(), |node, _| node.list(1, "values")?.pop());
    source.verdict(inner.map(|node| node.ron().to_owned()))
}

/// The text of a value that is a string, a number or a word.
pub fn plain(ron: &str) -> Option<String> {
    Source::new("", &format!("[{ron}]")).ok()?.root().list(1, "values")?.pop()?.text()
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether it is printable ASCII with single spaces between its words, as nearly every word is.
fn is_tidy(text: &str) -> bool {
    let mut last = b' ';
    for &byte in text.as_bytes() {
        if !matches!((last, byte), (_, b'!'..=b'~') | (b'!'..=b'~', b' ')) {
            return false;
        }
        last = byte;
    }
    last != b' '
}
