//! One level of a value, cut out of valid RON by its brackets, quotes and commas alone. The parser has checked the text
//! once, and to ask it again at every level would cost a hundred times as much. Other text gives nonsense, but no panic.

use std::borrow::Cow;

use super::tokens::{block_length, is_space};

pub enum Shape<'a> {
    /// A number, a word without quotes, or `()`.
    Bare(&'a str),
    Text(Cow<'a, str>),
    List(Items<'a>),
    Record(Items<'a>),
}

impl<'a> Shape<'a> {
    /// Of the value that the text starts with.
    pub fn of(ron: &'a str) -> Self {
        match ron.as_bytes() {
            [b'[', ..] => Shape::List(Items(&ron[1..])),
            [b'{', ..] => Shape::Record(Items(&ron[1..])),
            [b'(', b')', ..] => Shape::Bare(ron),
            [b'(', ..] => Shape::in_parentheses(&ron[1..]),
            [b'"', inside @ .., b'"'] if !inside.contains(&b'\\') => Shape::Text(ron[1..ron.len() - 1].into()),
            [b'"', ..] | [b'r', b'"' | b'#', ..] if ron.contains('"') => {
                ron::from_str::<String>(ron).map_or(Shape::Bare(ron), |text| Shape::Text(text.into()))
            }
            [b'\'', ..] => ron::from_str::<char>(ron).map_or(Shape::Bare(ron), |it| Shape::Text(it.to_string().into())),
            // A record or a tuple may have a name before it.
            _ => {
                match past_gaps(ron.trim_start_matches(|it| !matches!(it, '(' | '/' | '"' | '\''))).strip_prefix('(') {
                    Some(inside) => Shape::in_parentheses(inside),
                    None => Shape::Bare(ron),
                }
            }
        }
    }

    fn in_parentheses(inside: &'a str) -> Self {
        if split_value(inside).1.starts_with(':') { Shape::Record(Items(inside)) } else { Shape::List(Items(inside)) }
    }
}

/// What is left of a list or a record, from just inside its bracket.
pub struct Items<'a>(&'a str);

impl<'a> Iterator for Items<'a> {
    /// A key, which is empty in a list, and its value.
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let (first, rest) = split_value(self.0);
        let (key, (value, rest)) = match rest.as_bytes() {
            [b':', ..] => (first, split_value(&rest[1..])),
            _ => (&first[..0], (first, rest)),
        };
        self.0 = rest.strip_prefix(',').unwrap_or(rest);
        let name = key.strip_prefix("r#").filter(|name| !name.ends_with('#'));
        (!value.is_empty()).then(|| (name.unwrap_or(without_some(key)), without_some(value)))
    }
}

fn without_some(value: &str) -> &str {
    let Some(inside) = value.strip_prefix("Some").and_then(|rest| past_gaps(rest).strip_prefix('(')) else {
        return value;
    };
    match split_value(inside) {
        (inner, rest) if !inner.is_empty() && !rest.starts_with(':') => without_some(inner),
        _ => value,
    }
}

/// From the value that a file holds, before which it may have attributes.
pub fn past_attributes(text: &str) -> &str {
    let mut text = past_gaps(text);
    while let Some(inside) = ['#', '!', '['].into_iter().try_fold(text, |rest, sign| past_gaps(rest).strip_prefix(sign))
    {
        let rest = split_value(inside).1;
        text = past_gaps(rest.strip_prefix(']').unwrap_or(rest));
    }
    text
}

/// Past spaces and comments.
fn past_gaps(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        match comment_length(text) {
            0 => return text,
            length => text = &text[length..],
        }
    }
}

fn comment_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
        [b'/', b'*', ..] => block_length(text),
        _ => 0,
    }
}

/// The next value, without the gaps round it, and the text from the comma, colon or bracket that ends it.
fn split_value(text: &str) -> (&str, &str) {
    let text = past_gaps(text);
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0);
    // Where the comments that follow the value so far begin, and where they end.
    let mut comments = 0..0;
    while at < bytes.len() {
        match bytes[at] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' | b',' | b':' if depth == 0 => break,
            b')' | b']' | b'}' => depth -= 1,
            b'"' | b'\'' => at = closing_quote(text, at),
            b'/' => {
                comments = at..text.len() - past_gaps(&text[at..]).len();
                at = at.max(comments.end.saturating_sub(1));
            }
            _ => {}
        }
        at += 1;
    }
    let (value, rest) = text.split_at(at.min(text.len()));
    (if comments.end == at { &value[..comments.start] } else { value }.trim_end_matches(is_space), rest)
}

/// The last byte of the string or character whose quote is at `open`.
fn closing_quote(text: &str, open: usize) -> usize {
    let (bytes, mut at) = (text.as_bytes(), open + 1);
    if let [.., b'r' | b'#', b'"'] = bytes[..at] {
        let hashes = &text[text[..open].trim_end_matches('#').len()..open];
        return text[at..].find(&format!("\"{hashes}")).map_or(text.len(), |end| at + end + hashes.len());
    }
    while at < bytes.len() && bytes[at] != bytes[open] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at
}
