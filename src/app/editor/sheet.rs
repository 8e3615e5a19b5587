//! The sheet editor: a creature's numbers on the left, and what the rules make of them on the right.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::fields::{self, row};
use super::inspector::FIELD;
use super::{Editor, sheets, weapons};
use crate::app::{theme, widgets};
use crate::battle::CreatureId;
use crate::content::{Creature, CreatureType, Draft, GLYPHS, Keys, Library, Size, fold, hyphenated};
use crate::narrate::capitalised;
use crate::rules;

/// Whose sheet is being changed.
#[derive(Clone, PartialEq)]
pub enum Subject {
    /// One creature on the map.
    Placed(usize),
    /// A kind that the encounter defines.
    Kind(String),
}

impl Subject {
    /// The first thing that is wrong with it.
    fn fault(&self, draft: &Draft, library: &Library) -> Option<String> {
        let (library, mut mistakes) = draft.library(library);
        if let Subject::Placed(index) = self {
            mistakes = draft.creatures().get(*index)?.resolve(&library).err()?;
        }
        mistakes.errors().next().map(|error| error.cause)
    }

    pub fn keys<'a>(&self, draft: &'a Draft) -> Option<&'a Keys> {
        match self {
            Subject::Placed(index) => draft.creatures().get(*index).map(|figure| &figure.keys),
            Subject::Kind(kind) => {
                draft.kinds().iter().find(|keys| keys.text("kind").is_some_and(|it| fold(&it) == fold(kind)))
            }
        }
    }
}

/// A creature's keys while one frame's fields change them.
pub struct Form {
    pub(super) keys: Keys,
    /// Whether the change was typed as RON.
    is_typed: bool,
    /// The key that was changed, or why it could not be.
    outcome: Option<Result<String, String>>,
}

impl Form {
    pub fn new(keys: Keys) -> Self {
        Form { keys, is_typed: false, outcome: None }
    }

    /// `None` clears the key.
    pub fn set(&mut self, key: &str, ron: Option<String>) {
        let set = ron.as_ref().map_or(Ok(()), |ron| self.keys.set(key, ron));
        if ron.is_none() {
            self.keys.clear(key);
        }
        self.outcome = Some(set.map(|()| key.to_owned()).map_err(|mistakes| mistakes.to_string()));
    }

    /// A word, if one was just given. An empty one clears the key.
    pub fn word(&mut self, key: &str, word: Option<impl AsRef<str>>) {
        if let Some(word) = word.as_ref().map(|word| word.as_ref().trim()) {
            self.set(key, (!word.is_empty()).then(|| Keys::quote(word)));
        }
    }

    /// A field may not make a sound creature faulty, as by breaking a limit of its class. What is typed as RON may,
    /// since it is faulty until it is whole.
    pub fn apply(self, editor: &mut Editor, subject: &Subject) {
        let key = match &self.outcome {
            None => return,
            Some(Err(why)) => return editor.notice.clone_from(why),
            Some(Ok(key)) => key,
        };
        let mut changed = editor.draft().clone();
        let field = match subject {
            &Subject::Placed(index) => {
                changed.edit_creature(index, |figure| figure.keys = self.keys);
                format!("{index} {key}")
            }
            Subject::Kind(kind) => {
                changed.define(kind, &self.keys);
                format!("{kind} {key}")
            }
        };
        let was_sound = || subject.fault(editor.draft(), &editor.library).is_none();
        match subject.fault(&changed, &editor.library).filter(|_| !self.is_typed && was_sound()) {
            Some(fault) => editor.notice = format!("{}.", capitalised(&fault)),
            None => {
                editor.edit_field(&field, |draft| *draft = changed);
                editor.notice.clear();
            }
        }
    }
}

pub fn window(mut contexts: EguiContexts, mut editor: ResMut<Editor>, mut new_key: Local<String>) {
    let (Ok(ctx), Some(subject)) = (contexts.ctx_mut(), editor.sheet.clone()) else { return };
    let Some(keys) = subject.keys(editor.draft()).cloned() else { return editor.sheet = None };
    let creature = match &subject {
        Subject::Placed(index) => {
            editor.cast.placed(*index).map(|placed| placed.creature.clone()).map_err(str::to_owned)
        }
        Subject::Kind(kind) => {
            let mistakes = &editor.cast.kind_mistakes;
            editor.cast.library().creature(kind).filter(|_| mistakes.is_empty()).ok_or_else(|| mistakes.clone())
        }
    };
    let (mut form, mut open) = (Form::new(keys), true);
    let title = if matches!(subject, Subject::Kind(_)) { "A creature of this encounter" } else { "This one creature" };
    let size = vec2(860.0, ctx.viewport_rect().height() - 190.0);
    let window =
        egui::Window::new(theme::title(title, 19.0)).id("sheet editor".into()).open(&mut open).collapsible(false);
    window.fixed_size(size).pivot(Align2::CENTER_CENTER).default_pos(ctx.viewport_rect().center()).show(ctx, |ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        // The window may hide the top bar, where this is said too.
        ui.add(egui::Label::new(theme::dim(&editor.notice).color(theme::GOLD)).truncate());
        ui.columns_const(|[left, right]| {
            egui::ScrollArea::vertical().id_salt("form").auto_shrink(false).show(left, |ui| {
                ui.set_max_width(ui.available_width() - 16.0);
                if let Subject::Kind(kind) = &subject {
                    fields::form(ui, "kind", |ui| rename(ui, &mut editor, kind));
                }
                if let Ok(creature) = &creature {
                    fields::form(ui, "numbers", |ui| numbers(ui, &mut form, creature, editor.cast.library()));
                }
                let is_changed = form.outcome.is_some();
                ui.push_id("keys", |ui| raw(ui, &mut form, &mut new_key));
                form.is_typed = !is_changed;
            });
            egui::ScrollArea::vertical().id_salt("derived").auto_shrink(false).show(right, |ui| match &creature {
                Ok(creature) => widgets::sheet(ui, rules::alone(creature.clone()).fighter(CreatureId(0))),
                Err(mistakes) => drop(ui.colored_label(theme::DANGER, mistakes)),
            });
        });
    });
    form.apply(&mut editor, &subject);
    if !open {
        editor.sheet = None;
    }
}

/// Its creatures, and the kinds that are like it, follow a kind to its new name.
fn rename(ui: &mut Ui, editor: &mut Editor, old: &str) {
    let typed = row(ui, "Kind", |ui| fields::text(ui, "Kind", old, 1, FIELD - 12.0)).map(|typed| hyphenated(&typed));
    let Some(new) = typed.filter(|new| !new.is_empty() && editor.cast.library().creature(new).is_none()) else {
        return;
    };
    editor.edit_field("kind", |draft| {
        for mut keys in draft.kinds().to_vec() {
            let kind = keys.text("kind").unwrap_or_default();
            if fold(&kind) == fold(old) {
                draft.undefine(old);
                draft.define(&new, &keys);
            } else if keys.text("like").is_some_and(|like| fold(&like) == fold(old)) {
                keys.set("like", &Keys::quote(&new)).expect("a quoted word is RON");
                draft.define(&kind, &keys);
            }
        }
        for index in 0..draft.creatures().len() {
            if fold(&draft.creatures()[index].kind) == fold(old) {
                draft.edit_creature(index, |figure| figure.kind.clone_from(&new));
            }
        }
    });
    (editor.sheet, editor.kind) = (Some(Subject::Kind(new.clone())), new);
}

fn choose<'a>(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    now: &str,
    words: impl IntoIterator<Item = &'a str>,
) {
    let choices = words.into_iter().map(|word| (word.to_owned(), word));
    form.word(key, row(ui, label, |ui| widgets::pick(ui, label, now, FIELD, choices)));
}

pub fn gear(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    weapons::rows(ui, form, creature, library);
    (sheets::of(creature.rules()).armor)(ui, form, creature, library);
}

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let own = sheets::of(creature.rules());
    form.word("name", row(ui, "Name", |ui| fields::text(ui, "Sheet name", &creature.name, 1, FIELD - 12.0)));
    choose(ui, form, ["Size", "size"], creature.size.name(), Size::ALL.map(Size::name));
    choose(ui, form, ["Type", "type"], creature.creature_type.name(), CreatureType::ALL.map(CreatureType::name));
    choose(ui, form, ["Token", "glyph"], &creature.glyph, GLYPHS);
    (own.numbers)(ui, form, creature, library);
    for (label, key, now, most) in [("Speed", "speed", creature.speed, 300), ("Reach", "reach", creature.reach, 60)] {
        if let Some(feet) = row(ui, label, |ui| widgets::feet(ui, label, now, 0..=most)) {
            form.set(key, Some(feet.0.to_string()));
        }
    }
    gear(ui, form, creature, library);
    (own.rest)(ui, form, creature, library);
}

/// Every key as it stands in the file, which reaches whatever the fields above do not.
fn raw(ui: &mut Ui, form: &mut Form, new_key: &mut String) {
    widgets::caption(ui, "As written in the file");
    ui.label(theme::dim("Set any key here, such as potions or immunities.").size(12.0));
    let keys = form.keys.clone();
    fields::form(ui, "raw", |ui| {
        for (key, ron) in keys.iter().filter(|(key, _)| fold(key) != "kind") {
            row(ui, key, |ui| {
                ui.horizontal(|ui| {
                    if let Some(ron) = fields::text(ui, &format!("Key {key}"), ron, 1, 220.0) {
                        form.set(key, Some(ron));
                    }
                    if ui.button("×").on_hover_text("Back to the default").clicked() {
                        form.set(key, None);
                    }
                })
            });
        }
    });
    ui.horizontal(|ui| {
        ui.add(egui::TextEdit::singleline(new_key).hint_text("key: value").desired_width(250.0));
        if fields::button(ui, "Set") {
            let (key, ron) = new_key.split_once(':').unwrap_or((new_key, ""));
            form.set(key, Some(ron.trim().to_owned()));
            if matches!(form.outcome, Some(Ok(_))) {
                new_key.clear();
            }
        }
    });
}
