//! The head of the log: its search, its filters, and copying or exporting what they let through.

use std::path::Path;

use bevy_egui::egui::{PopupCloseBehavior, RectAlign};

use crate::app::prelude::*;
use crate::app::widgets::browser::Browser;
use crate::app::widgets::buttons::{self, Tile};
use crate::app::widgets::layout;
use crate::content::printable;
use crate::platform::files;
use crate::present::narrate::{Filter, Log, Sieve, Topic};

#[derive(Default)]
pub struct Tools {
    pub filter: Filter,
    pub wants_keyboard: bool,
    /// Whether the routine lines are shown.
    pub with_routine: bool,
    /// Whether copies leave out the dice and modifiers.
    is_brief: bool,
    export: Option<(Box<Browser>, Form)>,
    /// How the last copy or export went, until it is clicked or the filter changes.
    outcome: Option<Result<String, String>>,
}

#[derive(Clone, Copy)]
enum Form {
    Text,
    Markdown,
}

impl Tools {
    pub fn show(&mut self, ui: &mut Ui, title: &str, log: &Log, hits: usize) {
        let (before, panel) = (self.filter.clone(), ui.max_rect());
        self.filter.creature.take_if(|who| who.index() >= log.names().len());
        ui.horizontal(|ui| {
            ui.set_min_height(28.0);
            ui.label(theme::title(title, 18.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                let help = "What the search and the filters let through, as text or Markdown.";
                let share = Tile { label: "Copy or export", glyph: "export", help, ..Tile::default() }.icon(ui);
                menu(&share).show(|ui| self.share(ui, title, log));
                let help = "By creature, or by kind of thing.";
                let selected = self.filter.creature.is_some() || self.filter.topic.is_some();
                let filter = Tile { label: "Filter", glyph: "filter", help, selected, ..Tile::default() }.icon(ui);
                // Beside the log, so that what it lets through can be seen.
                menu(&filter).anchor(panel).align(RectAlign::LEFT_START).gap(20.0).show(|ui| self.choose(ui, log));
                ui.add_space(4.0);
                let field = egui::TextEdit::singleline(&mut self.filter.words).hint_text("Find").char_limit(200);
                let field = ui.add(field.margin(vec2(8.0, 4.0)).desired_width(ui.available_width().min(170.0) - 6.0));
                if std::mem::take(&mut self.wants_keyboard) {
                    field.request_focus();
                }
                probe::note(ui, "Search", field);
            });
        });
        if self.filter.is_set() {
            self.summary(ui, log, hits);
        }
        if let Some((browser, form)) = &mut self.export
            && let (Some(picked), form) = (browser.show(ui.ctx()), *form)
        {
            (self.export, self.outcome) = (None, picked.map(|path| self.write(&path, form, title, log)));
        }
        let words = self.outcome.as_ref().map(|outcome| match outcome {
            Ok(done) => theme::dim(done),
            Err(cause) => theme::dim(cause).color(theme::DANGER),
        });
        let is_read = words.is_some_and(|words| ui.add(Label::new(words).sense(Sense::CLICK)).clicked());
        if is_read || self.filter != before {
            self.outcome = None;
        }
    }

    fn summary(&mut self, ui: &mut Ui, log: &Log, hits: usize) {
        let creature = self.filter.creature.map(|who| log.names()[who.index()].as_str());
        let topic = Topic::NAMED.into_iter().find(|&(_, topic)| Some(topic) == self.filter.topic).map(|(name, _)| name);
        let count = match hits {
            0 => "No lines".to_owned(),
            1 => "1 line".to_owned(),
            _ => format!("{hits} lines"),
        };
        let words: Vec<&str> = [Some(count.as_str()), creature, topic].into_iter().flatten().collect();
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if probe::add(ui, "Show all", Button::new("Show all").small()).clicked() {
                    self.filter = Filter::default();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::dim(words.join(" · ")).color(theme::GOLD)).truncate());
                });
            });
        });
    }

    fn choose(&mut self, ui: &mut Ui, log: &Log) {
        let creatures = log.named().map(|who| (log.names()[who.index()].as_str(), who));
        ui.horizontal_top(|ui| {
            column(ui, "Creature", "Anyone", creatures, &mut self.filter.creature);
            column(ui, "Kind", "Anything", Topic::NAMED.into_iter(), &mut self.filter.topic);
        });
        buttons::toggle(ui, "Routine lines too", &mut self.with_routine, theme::ACCENT);
    }

    fn share(&mut self, ui: &mut Ui, title: &str, log: &Log) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let pressed = |ui: &mut Ui, label, glyph| {
            let help = if glyph == "copy" { "To the clipboard." } else { "To a file of your choosing." };
            let is_pressed = Tile { label, glyph, help, ..Tile::default() }.row(ui, 210.0).clicked();
            is_pressed.then(|| ui.close()).is_some()
        };
        for (label, form) in [("Copy as text", Form::Text), ("Copy as Markdown", Form::Markdown)] {
            if pressed(ui, label, "copy") {
                ui.ctx().copy_text(self.written(form, title, log));
                self.outcome = Some(Ok("Copied.".into()));
            }
        }
        for (label, form, ending) in
            [("Export as text…", Form::Text, "txt"), ("Export as Markdown…", Form::Markdown, "md")]
        {
            if pressed(ui, label, "export") {
                let name = format!("{}.{ending}", files::stem(log.subject().unwrap_or(title)));
                let suggested = files::user_folder().unwrap_or_default().join("logs").join(name);
                self.export = Some((Browser::save("Export the log", &suggested).into(), form));
            }
        }
        ui.add_space(6.0);
        let mut is_whole = !self.is_brief;
        buttons::toggle(ui, "With dice and modifiers", &mut is_whole, theme::ACCENT);
        self.is_brief = !is_whole;
    }

    fn written(&self, form: Form, title: &str, log: &Log) -> String {
        let sieve = Sieve::new(log, &self.filter);
        match form {
            Form::Text => sieve.text(log, !self.is_brief),
            Form::Markdown => sieve.markdown(log, log.subject().unwrap_or(title), !self.is_brief),
        }
    }

    fn write(&self, path: &Path, form: Form, title: &str, log: &Log) -> Result<String, String> {
        match files::write(path, self.written(form, title, log).as_bytes()) {
            Ok(()) => Ok(printable(&format!("Exported to {}", path.display()))),
            Err(error) => Err(printable(&error.to_string())),
        }
    }
}

fn menu(button: &Response) -> Popup<'_> {
    Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside)
}

fn column<'a, T: Copy + PartialEq>(
    ui: &mut Ui,
    heading: &str,
    any: &'a str,
    choices: impl Iterator<Item = (&'a str, T)>,
    chosen: &mut Option<T>,
) {
    ui.vertical(|ui| {
        ui.set_width(170.0);
        layout::caption(ui, heading);
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().id_salt(heading).min_scrolled_height(260.0).max_height(260.0).show(ui, |ui| {
            for (name, value) in [(any, None)].into_iter().chain(choices.map(|(name, value)| (name, Some(value)))) {
                let button = Button::selectable(*chosen == value, name).truncate().right_text("");
                let button = ui.add(button.min_size(vec2(ui.available_width(), 26.0)));
                if probe::note(ui, &format!("{heading}: {name}"), button).clicked() {
                    *chosen = value;
                }
            }
        });
    });
}
