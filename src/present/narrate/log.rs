//! The combat log: a tree with one line for each action, and below it whatever that action caused.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use super::details::details;
use super::names::Names;
use super::sightings::{Sightings, with_capitals};
use super::story::{INITIATIVE, Story, creatures};
use super::summary::{Branch, summary};
use super::{Detail, Line, Tone, Topic, manual};
use crate::analysis::odds::whom_it_stops;
use crate::battle::{Battle, CreatureId, Event, EventId, Happening, RuleId, Witness};
use crate::content::MAX_CREATURES;
use crate::grid::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The event that began it.
    pub id: EventId,
    /// Among all the lines of its log.
    pub place: usize,
    pub text: String,
    pub details: Vec<Detail>,
    pub tone: Tone,
    pub rule: RuleId,
    pub topics: Vec<Topic>,
    /// To mark on the board, the one who acts first. A top line has those of all that it heads.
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
    names: Option<Names>,
    creature_names: Vec<String>,
    edition: u64,
    /// Lines from a save, which come before those of any event.
    kept: Vec<Entry>,
    entries: Vec<Entry>,
    /// What each entry is written from.
    stories: Vec<Story>,
    filed: BTreeMap<EventId, Filed>,
    sightings: Option<Sightings>,
    /// Each change of form, with the form before it and the one after.
    forms: Vec<(EventId, CreatureId, [u8; 2])>,
}

impl Log {
    /// Of a fight that goes on from these lines.
    pub fn after(battle: &Battle, lines: &[Line]) -> Self {
        let mut log = Log::default();
        log.meet(battle);
        log.extend(lines);
        log
    }

    /// For the events that this witness is about to tell. It does not name a creature that is only located.
    #[must_use]
    pub fn told_by(mut self, witness: &Witness) -> Self {
        self.names.iter_mut().for_each(|names| names.reader = Some(witness.side()));
        Log { sightings: Some(Sightings::from(witness)), ..self }
    }

    fn meet(&mut self, battle: &Battle) {
        if self.names.is_none() {
            self.names = Some(Names::of(battle));
            self.creature_names = battle.cast().placements().map(|it| it.name.as_str().into()).collect();
        }
    }

    /// Adds an event. One that the log has had before replaces the old one and all that came after it.
    pub fn push(&mut self, battle: &Battle, event: &Event) {
        self.truncate(event.id);
        self.meet(battle);
        self.sightings.iter_mut().for_each(|sightings| sightings.note(event));
        if let (Happening::Transforms { who, was, form, .. }, id) = (&event.what, event.id) {
            self.forms.push((id, *who, [*was, *form]));
        }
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
        self.write_up(Some(line));
    }

    /// Forgets the event `from` and all later ones.
    pub fn truncate(&mut self, from: EventId) {
        self.touch();
        self.sightings.iter_mut().for_each(|sightings| sightings.truncate(from));
        while let Some((_, who, [was, _])) = self.forms.pop_if(|it| it.0 >= from) {
            self.names.iter_mut().for_each(|names| names.forms[who.index()] = was);
        }
        for Filed { line, echo } in self.filed.split_off(&from).into_values().rev() {
            if let Some(echo) = echo {
                self.stories[echo].echoes.pop();
            }
            self.stories[line].events.pop();
            if self.stories[line].events.is_empty() {
                self.stories.pop();
                let parent = self.entries.pop().and_then(|entry| entry.parent);
                if let Some(parent) = parent {
                    self.entries[parent].children.pop();
                }
                self.write_up(parent);
            } else {
                self.write_up(Some(line));
            }
        }
    }

    /// The top lines, in order. Whose turn it is shows only until that creature does something.
    pub fn roots(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let shown = |line: usize| line + 1 == self.entries.len() || !self.is_turn(line);
        let told = self.entries.iter().enumerate().filter(move |(line, entry)| entry.parent.is_none() && shown(*line));
        self.kept.iter().filter(|entry| entry.parent.is_none()).chain(told.map(|(_, entry)| entry))
    }

    pub fn children<'a>(&'a self, entry: &'a Entry) -> impl DoubleEndedIterator<Item = &'a Entry> {
        let family = if entry.place < self.kept.len() { &self.kept } else { &self.entries };
        entry.children.iter().map(|&line| &family[line])
    }

    /// By [`Entry::place`].
    pub fn entry(&self, place: usize) -> &Entry {
        self.kept.get(place).unwrap_or_else(|| &self.entries[place - self.kept.len()])
    }

    pub(super) fn len(&self) -> usize {
        self.kept.len() + self.entries.len()
    }

    /// Of everyone that [`Entry::creatures`] can mean.
    pub fn names(&self) -> &[String] {
        &self.creature_names
    }

    /// Those whom a line calls by name. In a fog there may be others.
    pub fn named(&self) -> impl Iterator<Item = CreatureId> {
        let mut is_named = vec![false; self.creature_names.len()];
        for entry in self.kept.iter().chain(&self.entries) {
            for who in entry.creatures.iter().map(|who| who.index()) {
                let mut texts = [&entry.text].into_iter().chain(entry.details.iter().map(|detail| &detail.text));
                is_named[who] = is_named[who] || texts.any(|text| text.contains(&self.creature_names[who]));
            }
        }
        (0..).map(CreatureId).zip(is_named).filter(|it| it.1).map(|it| it.0)
    }

    /// The encounter's name, if it is the log of one fight.
    pub fn subject(&self) -> Option<&str> {
        self.names.as_ref().map(Names::title)
    }

    /// Two logs that have the same edition say the same.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    fn touch(&mut self) {
        static EDITIONS: AtomicU64 = AtomicU64::new(1);
        self.edition = EDITIONS.fetch_add(1, Ordering::Relaxed);
    }

    /// All of it, to keep.
    pub fn lines(&self) -> Vec<Line> {
        self.roots().map(|entry| self.line(entry)).collect()
    }

    fn line(&self, entry: &Entry) -> Line {
        Line {
            creatures: entry.creatures.iter().map(|who| self.creature_names[who.index()].clone()).collect(),
            topics: entry.topics.clone(),
            details: entry.details.iter().map(|detail| (detail.text.clone(), detail.rule.to_owned())).collect(),
            children: self.children(entry).map(|child| self.line(child)).collect(),
            ..Line::new(entry.text.clone(), entry.tone, entry.rule)
        }
    }

    /// Adds kept lines, to a log that has had no event.
    pub fn extend(&mut self, lines: &[Line]) {
        self.touch();
        self.adopt(lines, None);
    }

    fn adopt(&mut self, lines: &[Line], parent: Option<usize>) {
        for Line { text, tone, rule, creatures, topics, details, children } in lines {
            let place = self.kept.len();
            let detail = |(text, rule): &(String, String)| Detail { text: text.clone(), rule: manual::id(rule) };
            let entry = Entry {
                // Events count up from 0.
                id: EventId(u32::MAX - place as u32),
                place,
                text: text.clone(),
                details: details.iter().map(detail).collect(),
                tone: *tone,
                rule: manual::id(rule),
                topics: topics.clone(),
                creatures: creatures.iter().filter_map(|name| self.id_of(name)).collect(),
                squares: Vec::new(),
                parent,
                children: Vec::new(),
            };
            self.kept.push(entry);
            parent.into_iter().for_each(|parent| self.kept[parent].children.push(place));
            self.adopt(children, Some(place));
        }
    }

    /// A fight knows all its names, and any other log learns them as they come.
    fn id_of(&mut self, name: &String) -> Option<CreatureId> {
        if self.names.is_none() && self.creature_names.len() < MAX_CREATURES && !self.creature_names.contains(name) {
            self.creature_names.push(name.clone());
        }
        (0..).map(CreatureId).zip(&self.creature_names).find(|(_, known)| *known == name).map(|(who, _)| who)
    }

    fn is_turn(&self, line: usize) -> bool {
        self.stories.get(line).is_some_and(|story| matches!(story.head(), Happening::Turn { .. }))
    }

    /// The line that an event joins or hangs below. Rounds and turns are headings, not branches.
    fn line_above(&self, event: &Event) -> Option<usize> {
        let goes_on = |&top: &usize| {
            self.stories[top].is_continued_by(&event.what) || self.stories[top].is_pressed_on_by(&event.what)
        };
        let line = match event.what {
            Happening::Round { .. } | Happening::Turn { .. } | Happening::Goal { .. } | Happening::End { .. } => {
                return None;
            }
            _ if let Some(top) = self.lines_up(self.entries.len().checked_sub(1)).last().filter(goes_on) => top,
            _ if event.rule.ends_with(INITIATIVE) => {
                let is_rolling = |&last: &usize| matches!(self.stories[last].head(), Happening::Initiative { .. });
                self.entries.len().checked_sub(1).filter(is_rolling)?
            }
            _ => self.filed.get(&event.cause?)?.line,
        };
        (!matches!(self.stories[line].head(), Happening::Round { .. } | Happening::Turn { .. })).then_some(line)
    }

    /// A line and those that it stands under, the nearest first.
    fn lines_up(&self, line: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(line, |&line| self.entries[line].parent)
    }

    /// The action that this event cuts short, or the push that it ends.
    fn line_changed_by(&self, event: &Event, parent: Option<usize>) -> Option<usize> {
        if let Happening::Collides { .. } = event.what {
            return parent;
        }
        let actor = whom_it_stops(event)?;
        self.lines_up(parent).find(|&line| self.stories[line].actor() == Some(actor))
    }

    fn begin(&mut self, event: &Event, parent: Option<usize>) -> usize {
        let line = self.entries.len();
        if let Some(parent) = parent {
            self.entries[parent].children.push(line);
        }
        self.stories.push(Story::new(event));
        self.entries.push(Entry {
            id: event.id,
            place: self.len(),
            topics: Vec::new(),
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

    /// Rewrites a line and those above it, which tell of it too.
    fn write_up(&mut self, line: Option<usize>) {
        self.lines_up(line).collect::<Vec<_>>().into_iter().for_each(|line| self.write(line));
    }

    fn branch(&self, line: usize) -> Branch<'_> {
        let below = self.entries[line].children.iter().map(|&child| self.branch(child)).collect();
        Branch { story: &self.stories[line], below }
    }

    fn write(&mut self, line: usize) {
        if let Some(names) = &mut self.names {
            let (past, later) = self.forms.split_at(self.forms.partition_point(|it| it.0 <= self.entries[line].id));
            later.iter().rev().for_each(|&(_, who, [was, _])| names.forms[who.index()] = was);
            past.iter().for_each(|&(_, who, [_, form])| names.forms[who.index()] = form);
        }
        if let Some((names, sightings)) = self.names.as_mut().zip(self.sightings.as_ref()) {
            names.unseen = sightings.unseen_at(self.entries[line].id);
        }
        let (Some(names), parent, branch) = (&self.names, self.entries[line].parent, self.branch(line)) else { return };
        let above = parent.and_then(|parent| creatures(&[&self.stories[parent]]).pop());
        let (text, tone) = summary(names, &branch, parent.is_none(), above);
        let told = if parent.is_none() { branch.stories() } else { vec![branch.story] };
        let (creatures, path) = (creatures(&told), told.iter().map(|story| story.path()).find(|path| !path.is_empty()));
        let (text, mut creatures) = (if names.unseen.is_empty() { text } else { with_capitals(&text) }, creatures);
        creatures.retain(|who| !names.unseen.contains(who));
        let (story, entry) = (&self.stories[line], &mut self.entries[line]);
        (entry.text, entry.tone, entry.creatures, entry.squares) = (text, tone, creatures, path.unwrap_or_default());
        entry.rule = names.rule(story.events[0].rule);
        entry.details = details(names, story);
        entry.topics = Topic::of_all(&story.events);
    }
}
