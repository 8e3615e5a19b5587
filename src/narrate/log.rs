//! The combat log: a tree with one line for each action, and below it whatever that action caused.

use std::collections::BTreeMap;

use super::cast::Cast;
use super::details::details;
use super::headline::headline;
use super::story::{INITIATIVE, Story, whom_it_stops};
use super::{Line, manual};
use crate::battle::{Battle, CreatureId, Event, EventId, Happening, RuleId};
use crate::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Tone {
    /// The heading of a round.
    Round,
    /// Whose turn it is, or who won.
    Turn,
    Plain,
    /// Nothing came of it.
    Dim,
    Harm,
    /// Knockback and what follows from it.
    Push,
    /// Someone is out of the fight.
    Grave,
}

/// One line of arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub text: String,
    pub rule: RuleId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The event that began it.
    pub id: EventId,
    pub text: String,
    pub details: Vec<Detail>,
    pub tone: Tone,
    pub rule: RuleId,
    /// To mark on the board, the one who acts first.
    pub creatures: Vec<CreatureId>,
    /// To mark on the board: the top-left squares of a move or a push, in order.
    pub squares: Vec<Square>,
    parent: Option<usize>,
    children: Vec<usize>,
}

impl Entry {
    pub fn has_children(&self) -> bool {
        !self.children.is_empty()
    }
}

/// Where an event went, so that it can be taken back.
#[derive(Clone, Copy, Debug)]
struct Filed {
    line: usize,
    echo: Option<usize>,
}

/// The log of one fight.
#[derive(Clone, Default)]
pub struct Log {
    cast: Option<Cast>,
    entries: Vec<Entry>,
    /// What each entry is written from.
    stories: Vec<Story>,
    filed: BTreeMap<EventId, Filed>,
}

impl Log {
    /// Adds an event. One that the log has had before replaces the old one and all that came after it.
    pub fn push(&mut self, battle: &Battle, event: &Event) {
        self.truncate(event.id);
        self.cast.get_or_insert_with(|| Cast::of(battle));
        let parent = self.line_above(event);
        let line = match parent {
            Some(line) if self.stories[line].takes(event, self.entries[line].has_children()) => {
                self.stories[line].events.push(event.clone());
                line
            }
            _ => self.begin(event, parent),
        };
        let echo = self.line_changed_by(event, parent);
        if let Some(echo) = echo {
            self.stories[echo].echoes.push(event.clone());
        }
        self.filed.insert(event.id, Filed { line, echo });
        echo.into_iter().chain([line]).for_each(|line| self.write(line));
    }

    /// Forgets the event `from` and all later ones.
    pub fn truncate(&mut self, from: EventId) {
        for Filed { line, echo } in self.filed.split_off(&from).into_values().rev() {
            if let Some(echo) = echo {
                self.stories[echo].echoes.pop();
                self.write(echo);
            }
            self.stories[line].events.pop();
            if self.stories[line].events.is_empty() {
                self.stories.pop();
                if let Some(parent) = self.entries.pop().and_then(|entry| entry.parent) {
                    self.entries[parent].children.pop();
                }
            } else {
                self.write(line);
            }
        }
    }

    /// The top lines, in order. Whose turn it is shows only until that creature does something.
    pub fn roots(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let shown = |line: usize| line + 1 == self.entries.len() || !self.is_turn(line);
        self.entries
            .iter()
            .enumerate()
            .filter(move |(line, entry)| entry.parent.is_none() && shown(*line))
            .map(|(_, entry)| entry)
    }

    pub fn children<'a>(&'a self, entry: &'a Entry) -> impl DoubleEndedIterator<Item = &'a Entry> {
        entry.children.iter().map(|&line| &self.entries[line])
    }

    /// All of it, to keep.
    pub fn lines(&self) -> Vec<Line> {
        self.roots().map(|entry| self.line(entry)).collect()
    }

    fn line(&self, entry: &Entry) -> Line {
        Line {
            details: entry.details.iter().map(|detail| (detail.text.clone(), detail.rule.to_owned())).collect(),
            children: self.children(entry).map(|child| self.line(child)).collect(),
            ..Line::new(entry.text.clone(), entry.tone, entry.rule)
        }
    }

    /// Adds kept lines. A log takes either those or events, and never both.
    pub fn extend(&mut self, lines: &[Line]) {
        self.adopt(lines, None);
    }

    fn adopt(&mut self, lines: &[Line], parent: Option<usize>) {
        for Line { text, tone, rule, details, children } in lines {
            let (place, text, tone, rule) = (self.entries.len(), text.clone(), *tone, manual::id(rule));
            let details =
                details.iter().map(|(text, rule)| Detail { text: text.clone(), rule: manual::id(rule) }).collect();
            let (id, (creatures, squares, below)) = (EventId(place as u32), Default::default());
            self.entries.push(Entry { id, text, details, tone, rule, creatures, squares, parent, children: below });
            parent.into_iter().for_each(|parent| self.entries[parent].children.push(place));
            self.adopt(children, Some(place));
        }
    }

    /// The whole log, indented, with every die and modifier.
    pub fn text(&self) -> String {
        self.print(true)
    }

    /// The whole log, indented, without the arithmetic.
    pub fn brief_text(&self) -> String {
        self.print(false)
    }

    fn print(&self, with_details: bool) -> String {
        let mut text = String::new();
        let mut waiting: Vec<(&Entry, usize)> = self.roots().rev().map(|entry| (entry, 0)).collect();
        while let Some((entry, depth)) = waiting.pop() {
            let indent = "  ".repeat(depth);
            if matches!(entry.tone, Tone::Round | Tone::Turn) && !text.is_empty() {
                text.push('\n');
            }
            text += &format!("{indent}{}\n", entry.text);
            for detail in entry.details.iter().filter(|_| with_details) {
                text += &format!("{indent}  · {}\n", detail.text);
            }
            waiting.extend(self.children(entry).rev().map(|child| (child, depth + 1)));
        }
        text
    }

    fn is_turn(&self, line: usize) -> bool {
        self.stories.get(line).is_some_and(|story| matches!(story.head(), Happening::Turn { .. }))
    }

    /// The line that an event joins or hangs below. Rounds and turns are headings, not branches.
    fn line_above(&self, event: &Event) -> Option<usize> {
        let line = match event.what {
            Happening::Round { .. } | Happening::Turn { .. } | Happening::Goal { .. } | Happening::End { .. } => {
                return None;
            }
            _ if self.stories.last().is_some_and(|last| last.is_continued_by(&event.what)) => self.entries.len() - 1,
            _ if event.rule.ends_with(INITIATIVE) => {
                let is_rolling = |&last: &usize| matches!(self.stories[last].head(), Happening::Initiative { .. });
                self.entries.len().checked_sub(1).filter(is_rolling)?
            }
            _ => self.filed.get(&event.cause?)?.line,
        };
        (!matches!(self.stories[line].head(), Happening::Round { .. } | Happening::Turn { .. })).then_some(line)
    }

    /// The action that this event answers or cuts short.
    fn line_changed_by(&self, event: &Event, parent: Option<usize>) -> Option<usize> {
        let actor = match &event.what {
            Happening::Reacts { target, .. } => *target,
            _ => whom_it_stops(event)?,
        };
        let mut above = std::iter::successors(parent, |&line| self.entries[line].parent);
        above.find(|&line| self.stories[line].actor() == Some(actor))
    }

    fn begin(&mut self, event: &Event, parent: Option<usize>) -> usize {
        let line = self.entries.len();
        if let Some(parent) = parent {
            self.entries[parent].children.push(line);
        }
        self.stories.push(Story::new(event));
        self.entries.push(Entry {
            id: event.id,
            text: String::new(),
            details: Vec::new(),
            tone: Tone::Plain,
            rule: event.rule,
            creatures: Vec::new(),
            squares: Vec::new(),
            parent,
            children: Vec::new(),
        });
        line
    }

    fn write(&mut self, line: usize) {
        let above = self.entries[line].parent.and_then(|parent| self.entries[parent].creatures.last().copied());
        let (Some(cast), story, entry) = (&self.cast, &self.stories[line], &mut self.entries[line]) else { return };
        (entry.text, entry.tone) = headline(cast, story, above);
        entry.rule = cast.rule(story.events[0].rule);
        entry.details = details(cast, story);
        entry.creatures = story.creatures();
        entry.squares = story.trail();
    }
}
