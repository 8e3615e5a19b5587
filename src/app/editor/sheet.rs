//! The sheet editor: a creature's numbers on the left, and what the rules make of them on the right.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::fields::{self, row};
use super::inspector::FIELD;
use super::{Editor, sheets, weapons};
use crate::app::{theme, widgets};
use crate::battle::CreatureId;
use crate::content::{Creature, CreatureType, Draft, Figure, GLYPHS, Keys, Library, Mistakes, Size, fold, hyphenated};
use crate::grid::Map;
use crate::present::narrate::capitalised;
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
    /// As much of the creature with these keys as can be read, and what is wrong with it alone.
    fn read(&self, keys: &Keys, editor: &Editor) -> (Option<Arc<Creature>>, Mistakes) {
        match self {
            &Subject::Placed(index) => {
                let figure = Figure { keys: keys.clone(), ..editor.draft().creatures()[index].clone() };
                let (placed, mistakes) = figure.sound_part(editor.cast.library());
                (placed.map(|placed| placed.creature), mistakes)
            }
            Subject::Kind(kind) => {
                let mut alone = Draft::new("", Map::new(1, 1));
                alone.options = editor.draft().options;
                alone.define(kind, keys);
                // A kind that is like itself changes the one from outside the draft.
                let is_like_itself = keys.text("like").is_some_and(|like| fold(&like) == fold(kind));
                let (library, mistakes) =
                    alone.library(if is_like_itself { &editor.library } else { editor.cast.library() });
                (library.creature(kind), mistakes)
            }
        }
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
        self.outcome = Some(
            set.map(|()| key.to_owned())
                .map_err(|mistakes| mistakes.errors().map(|fault| format!("In {key}, {fault}.")).collect()),
        );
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
        let fault = |keys| subject.read(keys, editor).1.errors().next();
        let was_sound = || subject.keys(editor.draft()).and_then(fault).is_none();
        if let Some(fault) = fault(&self.keys).filter(|_| !self.is_typed && was_sound()) {
            return editor.notice = format!("{}.", capitalised(&fault.cause));
        }
        editor.notice.clear();
        match subject {
            &Subject::Placed(index) => editor.edit_field(&format!("{index} {key}"), |draft| {
                draft.edit_creature(index, |figure| figure.keys = self.keys);
            }),
            Subject::Kind(kind) => editor.edit_field(&format!("{kind} {key}"), |draft| draft.define(kind, &self.keys)),
        }
    }
}

/// The first few, in short.
pub fn faults(ui: &mut Ui, mistakes: &Mistakes) {
    const SHOWN: usize = 3;
    let more = (mistakes.errors > SHOWN).then(|| format!("And {} more.", mistakes.errors - SHOWN));
    // One id whatever their number, so that the field being typed in keeps its own, and the keyboard.
    ui.vertical(|ui| {
        for line in mistakes.errors().take(SHOWN).map(|fault| capitalised(&fault.to_string())).chain(more) {
            ui.add(widgets::excerpt(ui, line, theme::DANGER, 2));
        }
    });
}

pub fn window(mut contexts: EguiContexts, mut editor: ResMut<Editor>, mut new_key: Local<String>) {
    let (Ok(ctx), Some(subject)) = (contexts.ctx_mut(), editor.sheet.clone()) else { return };
    let Some(keys) = subject.keys(editor.draft()).cloned() else { return editor.sheet = None };
    let (creature, mistakes) = subject.read(&keys, &editor);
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
                if let Some(creature) = &creature {
                    fields::form(ui, "numbers", |ui| numbers(ui, &mut form, creature, editor.cast.library()));
                }
                let is_changed = form.outcome.is_some();
                ui.push_id("keys", |ui| raw(ui, &mut form, &mut new_key));
                form.is_typed = !is_changed;
            });
            faults(right, &mistakes);
            if let Some(creature) = &creature {
                egui::ScrollArea::vertical().id_salt("derived").auto_shrink(false).show(right, |ui| {
                    widgets::sheet(ui, rules::alone(creature.clone()).fighter(CreatureId(0)));
                });
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Rules;

    /// With one placed creature of a shipped kind, and two kinds of the draft's own, of which `bad` is faulty.
    fn editor_with(rules: Rules, kind: &str) -> Editor {
        let text = format!(
            r#"(format: 1, name: "Yard", rules: "{}", map: ["..."], creatures: [(kind: "{kind}", side: "a", at: "A1")],
            define: (creatures: [(kind: "good", like: "{kind}"), (kind: "bad", like: "{kind}", speed: "far")]))"#,
            rules.key()
        );
        let mut editor = Editor::default();
        editor.load(Draft::read("yard", &text).unwrap());
        editor
    }

    #[test]
    fn a_faulty_key_costs_a_sheet_only_that_key_and_no_other_sheet_anything() {
        let faulty = [
            ("spells", r#"["frobnicate"]"#),
            ("weapons", r#"["spork"]"#),
            ("weapons", "[]"),
            ("class", r#""jester""#),
            ("armor", r#""tin""#),
            ("abilities", "(str: 900)"),
        ];
        for rules in Rules::ALL {
            let library = Library::shipped().of(rules);
            let caster = library.creatures().find(|it| it.kind.contains("cleric")).unwrap();
            let editor = editor_with(rules, &caster.kind);
            for subject in [Subject::Placed(0), Subject::Kind("good".into())] {
                let mut keys = subject.keys(editor.draft()).unwrap().clone();
                assert_eq!(subject.read(&keys, &editor).1.errors, 0);
                keys.set("speed", "45").unwrap();
                for (key, ron) in faulty {
                    let mut keys = keys.clone();
                    keys.set(key, ron).unwrap();
                    let (creature, mistakes) = subject.read(&keys, &editor);
                    let battle = rules::alone(creature.unwrap());
                    let who = battle.fighter(CreatureId(0));
                    assert_eq!((who.creature().speed.0, mistakes.errors), (45, 1), "{key}: {mistakes}");
                    assert!(!battle.rules().sheet(who).is_empty());
                }
            }
        }
    }
}
