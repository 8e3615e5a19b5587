//! What is wrong with a file, as data, as plain lines, and as a report that shows the source.

use std::fmt;
use std::ops::Range;

use miette::{GraphicalReportHandler, GraphicalTheme, MietteDiagnostic, MietteSpanContents, SourceSpan, SpanContents};
use serde::Serialize;

use super::words::suggestion;
use super::{UnknownWord, printable};
use crate::platform::files::FileError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    /// The file loads, but is unlikely to do what was meant.
    Warning,
}

/// Every string in it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    pub severity: Severity,
    pub file: String,
    /// Absent when the fault is with the whole file.
    #[serde(flatten)]
    pub spot: Option<Spot>,
    pub cause: String,
    pub nearest: Option<String>,
}

/// A place in a file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
    /// The line, or as much of it around the place as fits a terminal.
    #[serde(skip)]
    excerpt: String,
    #[serde(skip)]
    marked: Range<usize>,
}

impl Spot {
    /// From the line's text before the mistake, in it and after it.
    pub(super) fn new(line: usize, before: &str, marked: &str, after: &str) -> Self {
        const WIDTH: usize = 48;
        let head = |text: &str| match text.char_indices().nth(WIDTH) {
            Some((cut, _)) => printable(&text[..cut]) + "…",
            None => printable(text),
        };
        let mut excerpt = match before.char_indices().nth_back(WIDTH + 16) {
            Some((cut @ 1.., _)) => format!("…{}", printable(&before[cut..])),
            _ => printable(before),
        };
        let start = excerpt.len();
        // The end of a line needs something to point at.
        excerpt += &head(if marked.is_empty() { " " } else { marked });
        let marked = start..excerpt.len();
        excerpt += &head(after);
        Spot { line, column: before.chars().count() + 1, excerpt, marked }
    }
}

impl Mistake {
    fn render(&self, handler: &GraphicalReportHandler) -> String {
        let Some(spot) = &self.spot else { return format!("{self}\n") };
        let mut diagnostic = MietteDiagnostic::new(self.headline());
        diagnostic.help = self.nearest.as_deref().map(suggestion);
        diagnostic.labels = Some(vec![miette::LabeledSpan::underline(spot.marked.clone())]);
        diagnostic.severity = (self.severity == Severity::Warning).then_some(miette::Severity::Warning);
        let report = miette::Report::new(diagnostic).with_source_code(Excerpt(self.file.clone(), spot.clone()));
        let mut text = String::new();
        handler.render_report(&mut text, report.as_ref()).map_or_else(|_| format!("{self}\n"), |()| text)
    }

    fn headline(&self) -> String {
        format!("{}{}", if self.severity == Severity::Warning { "warning: " } else { "" }, self.cause)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.spot.iter().try_for_each(|spot| write!(f, ":{}:{}", spot.line, spot.column))?;
        write!(f, ": {}", self.headline())?;
        self.nearest.iter().try_for_each(|word| write!(f, ". {}", suggestion(word)))
    }
}

/// Gives miette one line of a named file, under its true line number.
struct Excerpt(String, Spot);

impl miette::SourceCode for Excerpt {
    fn read_span(
        &self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'_> + '_>, miette::MietteError> {
        let Excerpt(file, Spot { line, column, excerpt, .. }) = self;
        let whole = (0..excerpt.len()).into();
        Ok(Box::new(MietteSpanContents::new_named(file.clone(), excerpt.as_bytes(), whole, line - 1, column - 1, 1)))
    }
}

/// All that was found in one or more files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Mistakes {
    pub errors: usize,
    pub warnings: usize,
    /// In each file's order. Past [`Mistakes::KEPT`] in a file they are only counted.
    #[serde(rename = "mistakes")]
    pub list: Vec<Mistake>,
}

impl Mistakes {
    pub const KEPT: usize = 100;
    /// How many of them a report shows with their source. The rest get a line each.
    const EXCERPTS: usize = 20;

    /// One error that concerns a whole file.
    pub fn about_file(file: &str, cause: &str, nearest: Option<String>) -> Self {
        let (file, cause) = (printable(file), printable(cause));
        let mistake = Mistake { severity: Severity::Error, file, spot: None, cause, nearest };
        Mistakes { errors: 1, warnings: 0, list: vec![mistake] }
    }

    /// One error that concerns the whole of a line, given with its number.
    pub fn about_line(file: &str, (number, line): (usize, &str), cause: &str) -> Self {
        let mut mistakes = Mistakes::about_file(file, cause, None);
        mistakes.list[0].spot = Some(Spot::new(number, "", line, ""));
        mistakes
    }

    /// Adds a warning that has no line of its own.
    pub fn warn(&mut self, file: &str, cause: &str) {
        let (file, cause) = (printable(file), printable(cause));
        self.list.push(Mistake { severity: Severity::Warning, file, spot: None, cause, nearest: None });
        self.warnings += 1;
    }

    /// For a file that nothing in hand depends on.
    #[must_use]
    pub fn into_warnings(mut self) -> Self {
        self.list.iter_mut().for_each(|mistake| mistake.severity = Severity::Warning);
        Mistakes { errors: 0, warnings: self.errors + self.warnings, ..self }
    }

    /// What each error says, without its file and line.
    pub fn errors(&self) -> impl Iterator<Item = UnknownWord> {
        let errors = self.list.iter().filter(|mistake| mistake.severity == Severity::Error);
        errors.map(|error| UnknownWord { cause: error.cause.clone(), nearest: error.nearest.clone() })
    }

    /// The same of each warning.
    pub fn warnings(&self) -> Vec<String> {
        self.list.iter().filter(|it| it.severity == Severity::Warning).map(|it| it.cause.clone()).collect()
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn append(&mut self, other: Mistakes) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.list.extend(other.list);
    }

    /// The report for a terminal, with the source of each mistake. It ends with a line break unless it is empty.
    pub fn render(&self, colour: bool) -> String {
        let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).with_context_lines(0);
        let (shown, rest) = self.list.split_at(self.list.len().min(Self::EXCERPTS));
        let shown = shown.iter().map(|mistake| mistake.render(&handler));
        let rest = rest.iter().map(Mistake::to_string).chain(self.remainder()).map(|line| line + "\n");
        shown.chain(rest).collect()
    }

    fn remainder(&self) -> Option<String> {
        let more = self.errors + self.warnings - self.list.len();
        (more > 0).then(|| format!("and {more} more"))
    }
}

/// A line for each mistake.
impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.list.iter().map(Mistake::to_string).chain(self.remainder()).collect::<Vec<_>>().join("\n"))
    }
}

impl From<FileError> for Mistakes {
    fn from(error: FileError) -> Self {
        Mistakes::about_file(&error.path.to_string_lossy(), &error.cause, None)
    }
}
