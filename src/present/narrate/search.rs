//! The part of a log that someone is looking for, and that part as text or Markdown.

use super::{Entry, Log, Tone, Topic};
use crate::battle::CreatureId;

/// A line is a hit if it meets all that is set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// In the line or its arithmetic, in any letter case.
    pub words: String,
    /// Among [`Log::names`].
    pub creature: Option<CreatureId>,
    pub topic: Option<Topic>,
}

impl Filter {
    pub fn is_set(&self) -> bool {
        !self.words.trim().is_empty() || self.creature.is_some() || self.topic.is_some()
    }
}

/// The hits, each with what it caused and the lines and the round that it stands under.
#[derive(Clone, Debug, Default)]
pub struct Sieve {
    /// By [`Entry::place`]. `None` lets everything through.
    passes: Option<Vec<bool>>,
    pub hits: usize,
}

impl Sieve {
    pub fn new(log: &Log, filter: &Filter) -> Self {
        if !filter.is_set() {
            return Sieve::default();
        }
        let words = filter.words.trim().to_lowercase();
        let says = |text: &String| words.is_empty() || text.to_lowercase().contains(&words);
        let is_hit = |entry: &Entry| {
            filter.creature.is_none_or(|who| entry.creatures.contains(&who))
                && filter.topic.is_none_or(|topic| entry.topics.contains(&topic))
                && (says(&entry.text) || entry.details.iter().any(|detail| says(&detail.text)))
        };
        let mut sieve = Sieve { passes: Some(vec![false; log.len()]), hits: 0 };
        sieve.mark(log, &mut log.roots(), false, &is_hit);
        sieve
    }

    /// Says whether any of these lines passes.
    fn mark(
        &mut self,
        log: &Log,
        lines: &mut dyn Iterator<Item = &Entry>,
        is_under_hit: bool,
        is_hit: &dyn Fn(&Entry) -> bool,
    ) -> bool {
        let (mut round, mut any) = (None, false);
        for entry in lines {
            round = Some(entry.place).filter(|_| entry.tone == Tone::Round).or(round);
            let hit = is_hit(entry);
            self.hits += usize::from(hit);
            if self.mark(log, &mut log.children(entry), is_under_hit || hit, is_hit) || hit || is_under_hit {
                let passes = self.passes.get_or_insert_default();
                round.into_iter().chain([entry.place]).for_each(|place| passes[place] = true);
                any = true;
            }
        }
        any
    }

    pub fn passes(&self, entry: &Entry) -> bool {
        self.passes.as_ref().is_none_or(|passes| passes.get(entry.place) == Some(&true))
    }

    /// For a reader who may not want the routine lines. A search finds those too.
    pub fn shows(&self, entry: &Entry, with_routine: bool) -> bool {
        self.passes(entry) && (with_routine || entry.tone != Tone::Quiet || self.passes.is_some())
    }

    /// In the order that they are read, each with its depth.
    fn lines<'a>(&self, log: &'a Log) -> impl Iterator<Item = (&'a Entry, usize)> {
        let mut waiting: Vec<(&Entry, usize)> = log.roots().rev().map(|entry| (entry, 0)).collect();
        let all = std::iter::from_fn(move || {
            let (entry, depth) = waiting.pop()?;
            waiting.extend(log.children(entry).rev().map(|child| (child, depth + 1)));
            Some((entry, depth))
        });
        all.filter(|(entry, _)| self.passes(entry))
    }

    pub fn text(&self, log: &Log, with_details: bool) -> String {
        let mut text = String::new();
        for (entry, depth) in self.lines(log) {
            let indent = "  ".repeat(depth);
            if matches!(entry.tone, Tone::Round | Tone::Turn) && !text.is_empty() {
                text.push('\n');
            }
            text += &format!("{indent}{}\n", entry.text);
            for detail in entry.details.iter().filter(|_| with_details) {
                text += &format!("{indent}  · {}\n", detail.text);
            }
        }
        text
    }

    /// A heading for each round, over nested lists.
    pub fn markdown(&self, log: &Log, title: &str, with_details: bool) -> String {
        let mut text = format!("# {}\n\n", escaped(title));
        for (entry, depth) in self.lines(log) {
            let (indent, line) = ("  ".repeat(depth), escaped(&entry.text));
            text += &match entry.tone {
                Tone::Round if depth == 0 => format!("{}## {line}\n\n", if text.ends_with("\n\n") { "" } else { "\n" }),
                Tone::Round | Tone::Turn | Tone::Grave => format!("{indent}- **{line}**\n"),
                _ => format!("{indent}- {line}\n"),
            };
            for detail in entry.details.iter().filter(|_| with_details) {
                text += &format!("{indent}  - *{}*\n", escaped(&detail.text));
            }
        }
        text
    }
}

impl Log {
    /// The whole log, indented, with every die and modifier.
    pub fn text(&self) -> String {
        Sieve::default().text(self, true)
    }

    /// The whole log, indented, without the arithmetic.
    pub fn brief_text(&self) -> String {
        Sieve::default().text(self, false)
    }
}

/// So that no name becomes a link, a tag, a list or emphasis.
pub(super) fn escaped(text: &str) -> String {
    let (text, mut safe) = (text.trim(), String::new());
    let first_letter = text.find(|c: char| !c.is_ascii_digit());
    for (at, letter) in text.char_indices() {
        let starts_a_list = Some(at) == first_letter && "-+.)".contains(letter);
        let starts_a_link =
            text[at..].starts_with("://") || letter == '.' && text[..at].to_lowercase().ends_with("www");
        if starts_a_list || starts_a_link || "\\`*_[]<>#|~&$@".contains(letter) {
            safe.push('\\');
        }
        safe.push(if letter.is_control() { ' ' } else { letter });
    }
    safe
}
