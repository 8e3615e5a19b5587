//! The combat log as a tree, with a filter.

use bevy_egui::egui::{self, Align, Color32, Layout, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use rustc_hash::FxHashMap;

use super::rule;
use crate::app::{probe, theme};
use crate::battle::{CreatureId, EventId};
use crate::grid::Square;
use crate::narrate::{Entry, Log, Tone};
use crate::paint::Font;

const INDENT: f32 = 13.0;
/// This many of the latest lines show what they caused without being asked.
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
    filter: String,
    /// The lines that the player has opened or shut.
    opened: FxHashMap<EventId, bool>,
    /// Of each top line with all under it, so that those scrolled out of sight need no layout.
    heights: FxHashMap<EventId, f32>,
}

/// One frame's walk over the tree.
struct Walk<'a> {
    log: &'a Log,
    /// In lower case.
    filter: &'a str,
    opened: &'a mut FxHashMap<EventId, bool>,
    highlight: &'a mut Highlight,
}

impl LogView {
    pub fn titled(title: &'static str) -> Self {
        LogView { title: Some(title), ..LogView::default() }
    }

    /// Sets `highlight` if a line is pointed at.
    pub fn show(&mut self, ui: &mut Ui, log: &Log, highlight: &mut Highlight) {
        ui.horizontal(|ui| {
            ui.label(theme::title(self.title.unwrap_or("Combat log"), 19.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let field = egui::TextEdit::singleline(&mut self.filter).hint_text("Filter…").margin(vec2(8.0, 4.0));
                let field = ui.add(field.desired_width(110.0));
                probe::note(ui, "Filter", field);
            });
        });
        let filter = self.filter.trim().to_lowercase();
        let mut walk = Walk { log, filter: &filter, opened: &mut self.opened, highlight };
        let roots: Vec<&Entry> = log.roots().filter(|entry| entry.tone == Tone::Round || walk.finds(entry)).collect();
        egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, entry) in roots.iter().enumerate() {
                let (top, recent) = (ui.cursor().min, place + RECENT >= roots.len());
                let hidden = |height: &&f32| !ui.is_rect_visible(Rect::from_min_size(top, vec2(1.0, **height)));
                match self.heights.get(&entry.id).filter(hidden).filter(|_| !recent) {
                    Some(&height) => ui.add_space(height),
                    None => {
                        walk.entry(ui, entry, 0.0, recent);
                        self.heights.insert(entry.id, ui.cursor().top() - top.y);
                    }
                }
            }
        });
    }
}

impl Walk<'_> {
    fn matches(&self, text: &str) -> bool {
        !self.filter.is_empty() && text.to_lowercase().contains(self.filter)
    }

    fn finds(&self, entry: &Entry) -> bool {
        self.filter.is_empty()
            || self.matches(&entry.text)
            || entry.details.iter().any(|detail| self.matches(&detail.text))
            || self.log.children(entry).any(|child| self.finds(child))
    }

    fn entry(&mut self, ui: &mut Ui, entry: &Entry, indent: f32, recent: bool) {
        if entry.tone == Tone::Round {
            super::caption(ui, &entry.text);
            ui.add_space(3.0);
            return;
        }
        let chosen = self.opened.get(&entry.id).copied();
        let has_details = !entry.details.is_empty();
        let show_details = chosen.unwrap_or_else(|| entry.details.iter().any(|detail| self.matches(&detail.text)));
        // A whole fight under one line is too much to open unasked.
        let is_long = || self.log.children(entry).any(|child| child.tone == Tone::Round);
        let show_children = chosen.unwrap_or(recent && !is_long() || !self.filter.is_empty());
        let is_open = if has_details { show_details } else { show_children };

        let (face, ink) = match entry.tone {
            Tone::Round | Tone::Dim => (Font::Sans, theme::DIM),
            Tone::Turn => (Font::Bold, theme::ACCENT),
            Tone::Plain => (Font::Sans, theme::TEXT),
            Tone::Harm => (Font::Bold, theme::TEXT),
            Tone::Push => (Font::Sans, theme::GOLD),
            Tone::Grave => (Font::Sans, theme::DANGER),
        };
        let row = line(ui, &entry.text, indent, theme::font(face, 13.5), ink);
        if has_details || entry.has_children() {
            triangle(ui, row.rect.min + vec2(indent + 5.0, 12.0), is_open, ink.gamma_multiply(0.7));
            if row.clicked() {
                self.opened.insert(entry.id, !is_open);
            }
        }
        let mut pointed = probe::note(ui, &entry.text, row).hovered();
        if show_details {
            for detail in &entry.details {
                pointed |= line(ui, &detail.text, indent + 6.0, theme::font(Font::Sans, 12.5), theme::DIM).hovered();
            }
            let mut rules = vec![entry.rule];
            rules.extend(entry.details.iter().map(|detail| detail.rule));
            rules.sort_unstable();
            rules.dedup();
            let frame = egui::Frame::new().inner_margin(egui::Margin { bottom: 3, ..Default::default() });
            let room = ui.available_rect_before_wrap().with_min_x(ui.cursor().left() + indent + 6.0 + INDENT);
            ui.scope_builder(egui::UiBuilder::new().max_rect(room), |ui| frame.show(ui, |ui| rule::names(ui, &rules)));
        }
        if pointed {
            *self.highlight = Highlight { creatures: entry.creatures.clone(), squares: entry.squares.clone() };
        }
        for child in self.log.children(entry).filter(|_| show_children) {
            self.entry(ui, child, (indent + INDENT).min(6.0 * INDENT), true);
        }
    }
}

fn line(ui: &mut Ui, text: &str, indent: f32, font: egui::FontId, ink: Color32) -> egui::Response {
    let (width, margin) = (ui.available_width(), vec2(indent + INDENT, 2.5));
    let text = ui.painter().layout(text.to_owned(), font, ink, width - margin.x - 6.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, text.size().y + 2.0 * margin.y), Sense::CLICK);
    if response.hovered() {
        ui.painter().rect_filled(rect, 4, theme::RAISED);
    }
    ui.painter().galley(rect.min + margin, text, ink);
    response
}

fn triangle(ui: &Ui, centre: Pos2, is_open: bool, ink: Color32) {
    let corners = [pos2(-2.0, -3.5), pos2(3.5, 0.0), pos2(-2.0, 3.5)];
    let turned = |corner: Pos2| if is_open { Vec2::new(-corner.y, corner.x) } else { corner.to_vec2() };
    let points = corners.map(|corner| centre + turned(corner)).to_vec();
    ui.painter().add(egui::Shape::convex_polygon(points, ink, egui::Stroke::NONE));
}
