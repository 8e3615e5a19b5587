//! One file's text, whatever its encoding, and the mistakes noted in it so far.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};

use encoding_rs::{DecoderResult, Encoding, UTF_8};
use ron::error::{Error, SpannedError};
use serde::de::IgnoredAny;

use crate::content::mistakes::{Mistake, Severity, Spot};
use crate::content::{Mistakes, printable};
use crate::platform::files;

pub const LIMIT_MIB: u64 = 16;
const MAX_NESTING: usize = 64;

pub struct Source {
    file: String,
    /// `None` for text that was not read from the disk just now.
    pub(super) path: Option<PathBuf>,
    text: String,
    /// Whether its lines ended as Windows ends them.
    pub has_crlf: bool,
    /// Whether it is taken on trust, because a test reads it.
    pub(super) is_shipped: bool,
    line_starts: OnceCell<Vec<usize>>,
    mistakes: RefCell<Mistakes>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Source, Mistakes> {
        let (file, bytes) = (path.to_string_lossy(), files::read(path, LIMIT_MIB)?);
        match decode(&bytes) {
            Ok(text) => Ok(Source { path: Some(path.to_owned()), ..Source::new(&file, &text)? }),
            Err(readable) => {
                let source = Source::unchecked(&file, &readable);
                let end = &source.text[source.text.len() - 1..];
                source.note(Severity::Error, end, "this is not UTF-8 or UTF-16 text; save the file as UTF-8", None);
                Err(source.mistakes())
            }
        }
    }

    /// Refuses text that is not RON. Nothing can be said about what follows a syntax error.
    pub fn new(file: &str, text: &str) -> Result<Source, Mistakes> {
        if text.len() as u64 > LIMIT_MIB << 20 {
            return Err(Mistakes::about_file(file, &format!("it is over the limit of {LIMIT_MIB} MiB"), None));
        }
        let source = Source::unchecked(file, text);
        if source.text.trim().is_empty() {
            return Err(Mistakes::about_file(file, "the file is empty", None));
        }
        // The parser counts a bracket and the value inside it as a level each.
        let parser = ron::Options::default().with_recursion_limit(2 * MAX_NESTING);
        match parser.from_str::<IgnoredAny>(&source.text) {
            Ok(_) => Ok(source),
            Err(error) => {
                source.note_syntax(&error);
                Err(source.mistakes())
            }
        }
    }

    /// Text that is built into the program. Its syntax is not checked, and its kinds are read only when wanted.
    pub fn shipped(file: &str, text: &str) -> Source {
        Source { is_shipped: true, ..Source::unchecked(file, text) }
    }

    fn unchecked(file: &str, text: &str) -> Source {
        let (text, has_cr) = (text.trim_start_matches('\u{feff}'), text.contains('\r'));
        let has_crlf = has_cr && text.contains("\r\n");
        let text = if has_cr { text.replace("\r\n", "\n").replace('\r', "\n") + "\n" } else { [text, "\n"].concat() };
        Source {
            file: printable(file),
            path: None,
            text,
            has_crlf,
            is_shipped: false,
            line_starts: OnceCell::new(),
            mistakes: RefCell::default(),
        }
    }

    /// With plain line breaks.
    pub fn text(&self) -> &str {
        &self.text[..self.text.len() - 1]
    }

    /// So that what concerns the whole file points at its first bracket.
    pub(super) fn past_comments(&self) -> &str {
        super::shape::past_attributes(&self.text)
    }

    pub fn mistakes(&self) -> Mistakes {
        let mut mistakes = self.mistakes.borrow().clone();
        mistakes.list.sort_by_key(|mistake| mistake.spot.as_ref().map(|spot| (spot.line, spot.column)));
        mistakes
    }

    /// What was read, unless an error was noted on the way.
    pub fn verdict<T>(&self, read: Option<T>) -> Result<T, Mistakes> {
        let mistakes = self.mistakes();
        read.filter(|_| !mistakes.has_errors()).ok_or(mistakes)
    }

    /// Whether further mistakes will only be counted, so that working out advice for them is wasted.
    pub(super) fn is_overrun(&self) -> bool {
        self.mistakes.borrow().list.len() >= Mistakes::KEPT
    }

    /// `at` must be a slice of this source's text: its address is what gives its place.
    pub(super) fn note(&self, severity: Severity, at: &str, cause: &str, nearest: Option<&str>) {
        let keep = !self.is_overrun();
        let mut mistakes = self.mistakes.borrow_mut();
        match severity {
            Severity::Error => mistakes.errors += 1,
            Severity::Warning => mistakes.warnings += 1,
        }
        if keep {
            let (file, cause, nearest) = (self.file.clone(), printable(cause), nearest.map(printable));
            mistakes.list.push(Mistake { severity, file, spot: Some(self.spot(at)), cause, nearest });
        }
    }

    fn line_starts(&self) -> &[usize] {
        let after_breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_breaks).collect())
    }

    fn spot(&self, at: &str) -> Spot {
        let start = (at.as_ptr().addr() - self.text.as_ptr().addr()).min(self.text.len() - 1);
        let starts = self.line_starts();
        let line = starts.partition_point(|&line_start| line_start <= start);
        let line_end = starts[line] - 1;
        let end = line_end.min(start + at.len());
        Spot::new(line, &self.text[starts[line - 1]..start], &self.text[start..end], &self.text[end..line_end])
    }

    fn note_syntax(&self, error: &SpannedError) {
        let ron::error::Position { line, col } = error.span.end;
        let line = &self.text[self.line_starts()[line - 1]..];
        let offset = self.text.len() - line.len() + line.chars().take(col - 1).map(char::len_utf8).sum::<usize>();
        let (before, rest) = self.text.split_at(offset);
        let Some(next) = rest.chars().next() else {
            let end = &self.text[self.text.trim_end().len()..];
            return self.note(
                Severity::Error,
                end,
                "the file ends too soon: a closing bracket or more is missing",
                None,
            );
        };
        // A string may run over lines, so a lost quote shows up only where the next string begins.
        let runaway = before.strip_suffix('"').and_then(|inside| inside.rfind('"')).map(|open| &before[open..]);
        if let Some(string) = runaway.filter(|string| string.contains('\n')) {
            return self.note(Severity::Error, string, "this text has no closing quote", None);
        }
        if let Some((value, cause)) = super::unquoted::explain(&self.text, offset) {
            return self.note(Severity::Error, value, &cause, None);
        }
        let cause = match (&error.code, next) {
            (Error::ExceededRecursionLimit, _) => format!("brackets nest past the limit of {MAX_NESTING} deep"),
            (Error::ExpectedStringEnd, _) => "this text has no closing quote".into(),
            (Error::InvalidEscape(_), _) => "a backslash in text is written twice".into(),
            (_, '“' | '”' | '„' | '‘' | '’' | '\'') | (Error::ExpectedChar, _) => {
                "text goes in straight double quotes".into()
            }
            (_, '=') => "a colon goes between a key and its value".into(),
            (_, '#') => "a comment starts with //, and a row of the map goes in quotes".into(),
            (_, ' ' | '\t' | '\n') => format!("this is not valid RON: {}", error.code),
            (_, space) if space.is_whitespace() => "this is a special space; type an ordinary one".into(),
            (Error::ExpectedComma, _) => "a comma is missing before this, or a quote or bracket is".into(),
            (Error::TrailingCharacters, _) => "this is outside the one pair of ( ) that holds the whole file".into(),
            (code, _) => format!("this is not valid RON: {code}"),
        };
        self.note(Severity::Error, &rest[..next.len_utf8()], &cause, None);
    }
}

/// UTF-8, or UTF-16 if a byte order mark says so. The error holds the text as far as it made sense.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let mut decoder = Encoding::for_bom(bytes).map_or(UTF_8, |(marked, _)| marked).new_decoder_without_bom_handling();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(text),
        _ => Err(text),
    }
}
