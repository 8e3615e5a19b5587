//! Cutting valid RON into its items with the spaces and comments between them, which a parser throws away.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Space,
    Comment,
    Open,
    Close,
    Comma,
    Colon,
    Other,
}

fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let hashes = rest.strip_prefix('r').map(|after| &after[..after.len() - after.trim_start_matches('#').len()]);
        let (token, length) = match (first, hashes) {
            ('(' | '[' | '{', _) => (Token::Open, 1),
            (')' | ']' | '}', _) => (Token::Close, 1),
            (',', _) => (Token::Comma, 1),
            (':', _) => (Token::Colon, 1),
            ('"' | '\'', _) => (Token::Other, quoted_length(rest, first)),
            ('/', _) if rest.starts_with("//") => (Token::Comment, rest.find('\n').unwrap_or(rest.len())),
            ('/', _) if rest.starts_with("/*") => (Token::Comment, block_length(rest)),
            (_, Some(hashes)) if rest[1 + hashes.len()..].starts_with('"') => {
                let (open, close) = (2 + hashes.len(), format!("\"{hashes}"));
                (Token::Other, rest[open..].find(&close).map_or(rest.len(), |end| open + end + close.len()))
            }
            _ if is_space(first) => (Token::Space, first.len_utf8()),
            _ => (Token::Other, first.len_utf8()),
        };
        at += length;
        Some((token, at - length..at))
    })
}

/// The tokens that carry meaning, with the letters of a bare word joined into one.
pub fn words(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut tokens = tokens(text).peekable();
    let joined = std::iter::from_fn(move || {
        let (token, mut span) = tokens.next()?;
        while let Some((_, more)) = tokens.next_if(|(next, _)| token == Token::Other && *next == token) {
            span.end = more.end;
        }
        Some((token, span))
    });
    joined.filter(|(token, _)| !matches!(token, Token::Space | Token::Comment))
}

pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |&(_, letter): &(usize, char)| {
        let closes = letter == quote && !escaped;
        escaped = letter == '\\' && !escaped;
        closes
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(at, _)| at + 1)
}

/// Block comments nest.
pub(super) fn block_length(text: &str) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < text.len() {
        (at, depth) = match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (at + 2, depth + 1),
            [b'*', b'/', ..] => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    at
}

pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(token, _)| *token == Token::Comment).map(|(_, span)| &text[span])
}

/// An item of a list or an entry of a record. Its parts are in the order written.
#[derive(Clone, Copy, Default)]
pub struct Item<'a> {
    pub lead: &'a str,
    /// The key, its colon and the gap after that.
    pub label: &'a str,
    pub value: &'a str,
    /// Up to its comma.
    pub gap: &'a str,
    /// A comment that ends its line.
    pub trail: &'a str,
}

impl<'a> Item<'a> {
    pub fn key(&self) -> String {
        let parts = tokens(self.label).filter(|(token, _)| *token == Token::Other);
        parts.map(|(_, span)| self.label[span].trim_matches('"')).collect()
    }

    pub fn comments(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        [self.lead, self.label, self.value, self.gap, self.trail].into_iter().flat_map(comments)
    }
}

/// A list or a record.
pub struct Brackets<'a> {
    /// As far as the opening bracket, which it ends with.
    pub head: &'a str,
    pub items: Vec<Item<'a>>,
    pub ends_in_comma: bool,
    /// All that follows the last item.
    pub tail: &'a str,
}

impl<'a> Brackets<'a> {
    /// The last outermost pair in the text, since attributes may come before a file's own.
    pub fn of(text: &'a str) -> Option<Self> {
        let (mut depth, mut open) = (0, 0);
        // The tokens directly inside the pair, other than spaces and comments.
        let mut inside = Vec::new();
        for (token, span) in tokens(text).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment)) {
            depth -= i32::from(token == Token::Close);
            match (depth, token) {
                (0, Token::Open) => (open, inside) = (span.end, Vec::new()),
                (1, _) => inside.push((token, span)),
                _ => {}
            }
            depth += i32::from(token == Token::Open);
        }
        let (mut items, mut done) = (Vec::new(), open);
        for run in inside.split_inclusive(|(token, _)| *token == Token::Comma) {
            let (body, comma) = match run {
                [body @ .., (Token::Comma, comma)] => (body, Some(comma)),
                _ => (run, None),
            };
            let (start, end) = (body.first()?.1.start, body.last()?.1.end);
            let colon = body.iter().position(|(token, _)| *token == Token::Colon);
            let value = colon.and_then(|colon| body.get(colon + 1)).map_or(start, |(_, span)| span.start);
            let (gap, after) = comma.map_or((end, end), |comma| (comma.start, comma.end));
            let trail = trailing_comment(&text[after..]);
            let (lead, label) = (&text[done..start], &text[start..value]);
            items.push(Item { lead, label, value: &text[value..end], gap: &text[end..gap], trail });
            done = after + trail.len();
        }
        let ends_in_comma = inside.last().is_some_and(|(token, _)| *token == Token::Comma);
        (open > 0).then(|| Brackets { head: &text[..open], items, ends_in_comma, tail: &text[done..] })
    }
}

fn trailing_comment(text: &str) -> &str {
    let is_comment = text.trim_start_matches([' ', '\t']).starts_with("//");
    &text[..if is_comment { text.find('\n').unwrap_or(text.len()) } else { 0 }]
}
