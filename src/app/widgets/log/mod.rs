//! The log as a tree, of which only what is in sight is laid out.

mod tools;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use rustc_hash::FxHashMap;

use super::layout::caption;
use super::sheet;
use crate::app::prelude::*;
use crate::battle::{CreatureId, EventId};
use crate::grid::Square;
use crate::present::narrate::{Entry, Filter, Log, Sieve, Tone};
use crate::present::paint::Font;
use tools::Tools;

const INDENT: f32 = 13.0;
/// This many of the latest lines may still change. In a journal they show what they caused without being asked.
const RECENT: usize = 8;

/// What to mark on the board.
#[derive(Default)]
pub struct Highlight {
    pub creatures: Vec<CreatureId>,
    pub squares: Vec<Square>,
}

#[derive(Default)]
pub struct LogView {
    /// Unless it is the combat log.
    title: Option<&'static str>,
    tools: Tools,
    /// The lines that the player has opened or shut.
    opened: FxHashMap<EventId, bool>,
    /// Whether a line has been opened or shut since the log last changed, and so must stay where it is.
    is_held: bool,
    /// The line that has just been opened, to bring into sight with all under it.
    reveal: Option<EventId>,
    /// The edition of the log, the filter and the choice of routine lines that the sieve and the rows are of.
    sifted: (u64, Filter, bool),
    sieve: Sieve,
    rows: Vec<Row>,
}

/// A top line with all under it.
struct Row {
    id: EventId,
    place: usize,
    /// Once it has been laid out.
    height: Option<f32>,
}

/// One frame's walk over the tree.
struct Walk<'a> {
    log: &'a Log,
    sieve: &'a Sieve,
    is_filtered: bool,
    /// In lower case.
    words: &'a str,
    opened: &'a mut FxHashMap<EventId, bool>,
    is_held: &'a mut bool,
    reveal: &'a mut Option<EventId>,
    highlight: &'a mut Highlight,
}

impl LogView {
    pub fn titled(title: &'static str) -> Self {
        LogView { title: Some(title), ..LogView::default() }
    }

    /// Puts the keyboard in the search field.
    pub fn search(&mut self) {
        self.tools.wants_keyboard = true;
    }

    /// Sets `highlight` if a line is pointed at.
    pub fn show(&mut self, ui: &mut Ui, log: &Log, highlight: &mut Highlight) {
        self.tools.show(ui, self.title.unwrap_or("Log"), log, self.sieve.hits);
        self.lines(ui, log, highlight);
    }

    /// Drops the search and the filters, folds every line and goes back to the last.
    pub fn show_all(&mut self) {
        *self = LogView { title: self.title, tools: std::mem::take(&mut self.tools), is_held: true, ..default() };
        self.tools.filter = Filter::default();
    }

    /// Without its title and tools.
    pub fn lines(&mut self, ui: &mut Ui, log: &Log, highlight: &mut Highlight) {
        let catches_up = self.sift(log) && std::mem::take(&mut self.is_held);
        // A fight's lines tell their own results. One blow by itself is there to be studied.
        let is_fight = || self.rows.iter().any(|row| log.entry(row.place).tone == Tone::Round);
        let (unfolds, follows) = (self.title.is_some() || !is_fight(), !self.is_held);
        let (filter, id) = (&self.tools.filter, ui.id().with("log"));
        let (words, is_filtered) = (&filter.words.trim().to_lowercase(), filter.is_set());
        let (opened, is_held, reveal) = (&mut self.opened, &mut self.is_held, &mut self.reveal);
        let mut walk = Walk { log, sieve: &self.sieve, is_filtered, words, opened, is_held, reveal, highlight };
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(follows).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (sight, recent_from) = (ui.clip_rect().y_range(), self.rows.len().saturating_sub(RECENT));
            let mut top = ui.cursor().top();
            for (place, row) in self.rows.iter_mut().enumerate() {
                let is_hidden = |&height: &f32| place < recent_from && (top + height < sight.min || top > sight.max);
                top += row.height.filter(is_hidden).unwrap_or_else(|| {
                    ui.add_space(top - ui.cursor().top());
                    walk.entry(ui, id, log.entry(row.place), 0.0, unfolds && place >= recent_from);
                    *row.height.insert(ui.cursor().top() - top)
                });
            }
            if catches_up {
                ui.scroll_to_cursor(Some(Align::BOTTOM));
            }
        });
    }

    /// Says whether anything has changed.
    fn sift(&mut self, log: &Log) -> bool {
        let with_routine = self.tools.with_routine;
        let is_same_filter = self.sifted.1 == self.tools.filter && self.sifted.2 == with_routine;
        if is_same_filter && self.sifted.0 == log.edition() {
            return false;
        }
        self.sifted = (log.edition(), self.tools.filter.clone(), with_routine);
        self.sieve = Sieve::new(log, &self.tools.filter);
        // A log changes only at its end, so the rows before that keep their heights.
        let mut before = std::mem::take(&mut self.rows).into_iter().filter(|_| is_same_filter);
        let row = |&Entry { id, place, .. }| Row {
            id,
            place,
            height: before.next().filter(|it| it.id == id).and_then(|it| it.height),
        };
        self.rows = log.roots().filter(|entry| self.sieve.shows(entry, with_routine)).map(row).collect();
        true
    }
}

impl Walk<'_> {
    fn entry(&mut self, ui: &mut Ui, log_id: Id, entry: &Entry, indent: f32, recent: bool) {
        if entry.tone == Tone::Round {
            caption(ui, &entry.text);
            ui.add_space(3.0);
            return;
        }
        let (id, chosen) = (log_id.with(entry.id), self.opened.get(&entry.id).copied());
        let (top, is_revealed) = (ui.cursor().min, self.reveal.take_if(|id| *id == entry.id).is_some());
        let has_details = !entry.details.is_empty();
        let is_sought = |text: &str| !self.words.is_empty() && text.to_lowercase().contains(self.words);
        let show_details = chosen.unwrap_or_else(|| entry.details.iter().any(|detail| is_sought(&detail.text)));
        // A whole fight under one line is too much to open unasked.
        let is_long = || self.log.children(entry).any(|child| child.tone == Tone::Round);
        let show_children = chosen.unwrap_or(recent && !is_long() || self.is_filtered);
        let is_open = if has_details { show_details } else { show_children };

        let (face, ink) = match entry.tone {
            Tone::Round | Tone::Quiet | Tone::Dim => (Font::Sans, theme::DIM),
            Tone::Turn => (Font::Bold, theme::ACCENT),
            Tone::Plain => (Font::Sans, theme::TEXT),
            Tone::Harm => (Font::Bold, theme::TEXT),
            Tone::Push => (Font::Bold, theme::GOLD),
            Tone::Grave => (Font::Bold, theme::DANGER),
        };
        let row = self.line(ui, id, &entry.text, indent, TextFormat::simple(theme::font(face, 13.0), ink));
        if has_details || entry.has_children() {
            triangle(ui, row.rect.min + vec2(indent + 5.0, 12.0), is_open, ink.gamma_multiply(0.7));
            if row.clicked() {
                self.opened.insert(entry.id, !is_open);
                (*self.is_held, *self.reveal) = (true, Some(entry.id));
            }
        }
        let mut pointed = probe::note(ui, &entry.text, row).hovered();
        if show_details {
            for (place, detail) in entry.details.iter().enumerate() {
                let format = TextFormat::simple(theme::font(Font::Sans, 12.0), theme::DIM);
                pointed |= self.line(ui, id.with(place), &detail.text, indent + 6.0, format).hovered();
            }
            let mut rules = vec![entry.rule];
            rules.extend(entry.details.iter().map(|detail| detail.rule));
            rules.sort_unstable();
            rules.dedup();
            let frame = egui::Frame::new().inner_margin(egui::Margin { bottom: 3, ..Default::default() });
            let room = ui.available_rect_before_wrap().with_min_x(ui.cursor().left() + indent + 6.0 + INDENT);
            ui.scope_builder(egui::UiBuilder::new().max_rect(room), |ui| {
                frame.show(ui, |ui| sheet::rule_names(ui, &rules))
            });
        }
        if pointed {
            *self.highlight = Highlight { creatures: entry.creatures.clone(), squares: entry.squares.clone() };
        }
        let sieve = self.sieve;
        for child in self.log.children(entry).filter(|child| show_children && sieve.passes(child)) {
            self.entry(ui, log_id, child, (indent + INDENT).min(4.0 * INDENT), true);
        }
        if is_revealed {
            let height = (ui.cursor().top() - top.y).min(ui.clip_rect().height() - 2.0 * INDENT);
            ui.scroll_to_rect(Rect::from_min_size(top, vec2(0.0, height)), None);
        }
    }

    fn line(&self, ui: &mut Ui, id: Id, text: &str, indent: f32, format: TextFormat) -> Response {
        let (width, margin, ink) = (ui.available_width(), vec2(indent + INDENT, 2.5), format.color);
        let mut job = marked(text, self.words, &format);
        job.wrap.max_width = width - margin.x - 6.0;
        let text = ui.painter().layout_job(job);
        let (_, rect) = ui.allocate_space(vec2(width, text.size().y + 2.0 * margin.y));
        let response = ui.interact(rect, id, Sense::CLICK);
        if response.hovered() {
            ui.painter().rect_filled(rect, 4, theme::RAISED);
        }
        ui.painter().galley(rect.min + margin, text, ink);
        response
    }
}

/// With the words picked out, wherever lower case leaves the letters in their places.
fn marked(text: &str, words: &str, format: &TextFormat) -> LayoutJob {
    let (mut job, mut done) = (LayoutJob::default(), 0);
    let lower = if words.is_empty() { String::new() } else { text.to_lowercase() };
    for (at, found) in lower.match_indices(words).filter(|_| !words.is_empty() && lower.len() == text.len()) {
        let (Some(before), Some(found)) = (text.get(done..at), text.get(at..at + found.len())) else { break };
        job.append(before, 0.0, format.clone());
        job.append(found, 0.0, TextFormat { background: theme::SELECTED, color: theme::TEXT, ..format.clone() });
        done = at + found.len();
    }
    job.append(&text[done..], 0.0, format.clone());
    job
}

fn triangle(ui: &Ui, centre: Pos2, is_open: bool, ink: Color32) {
    let corners = [pos2(-2.0, -3.5), pos2(3.5, 0.0), pos2(-2.0, 3.5)];
    let turned = |corner: Pos2| if is_open { Vec2::new(-corner.y, corner.x) } else { corner.to_vec2() };
    let points = corners.map(|corner| centre + turned(corner)).to_vec();
    ui.painter().add(egui::Shape::convex_polygon(points, ink, Stroke::NONE));
}
