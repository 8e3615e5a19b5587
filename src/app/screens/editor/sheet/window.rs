//! The sheet editor: a creature's numbers on the left, and what the rules make of them on the right.

use super::abilities::{self, Open};
use super::form::Form;
use super::rows::{Fields, choose, feet};
use super::{d20, fifth, figure, nature, senses, undnd, weapons};
use crate::app::screens::editor::fields::{self, FIELD, row};
use crate::app::screens::editor::state::{Editor, Subject};
use crate::app::screens::prelude::*;
use crate::battle::{CreatureId, Stat};
use crate::content::{Creature, CreatureType, Keys, Library, Mistakes, Rules, Size, fold, hyphenated};
use crate::rules;

/// The first few, in short.
pub fn faults(ui: &mut Ui, mistakes: &Mistakes) {
    const SHOWN: usize = 3;
    let more = (mistakes.errors > SHOWN).then(|| format!("And {} more.", mistakes.errors - SHOWN));
    // One id whatever their number, so that the field being typed in keeps its own, and the keyboard.
    ui.vertical(|ui| {
        for line in mistakes.errors().take(SHOWN).map(|fault| capitalised(&fault.to_string())).chain(more) {
            let label = widgets::excerpt(ui, line, theme::DANGER, 2);
            probe::add(ui, "Fault", label);
        }
    });
}

pub fn window(
    mut contexts: EguiContexts,
    mut editor: ResMut<Editor>,
    mut new_key: Local<String>,
    mut ability: Local<Option<Open>>,
) {
    ability.take_if(|open| editor.sheet.as_ref() != Some(&open.subject));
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
        ui.add(Label::new(theme::dim(&editor.notice).color(theme::GOLD)).truncate());
        ui.columns_const(|[left, right]| {
            let library = editor.placements.library();
            faults(right, &mistakes);
            if let (Some(open), Some(creature)) = (&mut *ability, &creature) {
                lines(right, open.lines(&form.keys, creature, &editor));
                // An ability is faulty until it is whole, as typed RON is.
                form.is_typed = true;
                if !open.show(left, &mut form, creature, library) {
                    *ability = None;
                }
            } else {
                ScrollArea::vertical().id_salt("form").auto_shrink(false).show(left, |ui| {
                    ui.set_max_width(ui.available_width() - 16.0);
                    if let Subject::Kind(kind) = &subject {
                        fields::form(ui, "kind", |ui| rename(ui, &mut editor, kind));
                    }
                    if let Some(creature) = &creature {
                        *ability = rows(ui, &mut form, &subject, creature, editor.placements.library());
                    }
                    let is_changed = form.outcome.is_some();
                    ui.push_id("keys", |ui| raw(ui, &mut form, &mut new_key));
                    form.is_typed = !is_changed || ability.is_some();
                });
            }
            if let Some(creature) = &creature {
                ScrollArea::vertical().id_salt("derived").auto_shrink(false).show(right, |ui| {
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

/// Gives the ability to open, if one was picked.
fn rows(ui: &mut Ui, form: &mut Form, subject: &Subject, creature: &Creature, library: &Library) -> Option<Open> {
    let mut fold = |name, rows: &mut dyn FnMut(&mut Ui)| {
        let header = ui.collapsing(name, rows);
        probe::note(ui, name, header.header_response);
    };
    let mut opened = None;
    fold("Its figure", &mut |ui| figure::rows(ui, form, creature));
    fold("Its speeds and senses", &mut |ui| senses::rows(ui, form, creature));
    if creature.rules() != Rules::Undnd {
        fold("Its abilities, spells and items", &mut |ui| {
            opened = abilities::rows(ui, form, subject, creature, library)
        });
    }
    fields::form(ui, "numbers", |ui| numbers(ui, form, creature, library));
    opened
}

/// What the sheet says of the ability that is open.
fn lines(ui: &mut Ui, lines: &[Stat]) {
    theme::panel(10, 8).fill(theme::WELL).corner_radius(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ScrollArea::vertical().id_salt("lines").max_height(220.0).show(ui, |ui| {
            for line in lines {
                let text =
                    if line.text.is_empty() { line.label.clone() } else { format!("{}: {}", line.label, line.text) };
                // A column would justify the text.
                ui.vertical(|ui| {
                    probe::add(ui, &text, Label::new(theme::bold(&text, 14.0).color(theme::GOLD)));
                    ui.label(&line.derivation);
                });
            }
        });
    });
}

/// Its creatures, and the kinds that are like it, follow a kind to its new name.
fn rename(ui: &mut Ui, editor: &mut Editor, old: &str) {
    let typed = row(ui, "Kind", |ui| fields::text(ui, "Kind", old, 1, FIELD - 12.0)).map(|typed| hyphenated(&typed));
    let Some(new) = typed.filter(|new| !new.is_empty() && editor.placements.library().creature(new).is_none()) else {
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

pub fn gear(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let own = fields_of(creature.rules());
    weapons::rows(ui, form, creature, library, own);
    (own.armor)(ui, form, creature, library);
}

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let own = fields_of(creature.rules());
    form.word("name", row(ui, "Name", |ui| fields::text(ui, "Sheet name", &creature.name, 1, FIELD - 12.0)));
    choose(ui, form, ["Size", "size"], creature.size.name(), Size::ALL.map(Size::name));
    choose(ui, form, ["Type", "type"], creature.creature_type.name(), CreatureType::ALL.map(CreatureType::name));
    if creature.rules() != Rules::Undnd {
        nature::rows(ui, form, creature);
    }
    (own.numbers)(ui, form, creature, library);
    feet(ui, form, ["Speed", "speed"], creature.speed, 300);
    feet(ui, form, ["Reach", "reach"], creature.reach, 60);
    gear(ui, form, creature, library);
    (own.rest)(ui, form, creature, library);
}

/// Every key as it stands in the file, which reaches whatever the fields above do not.
fn raw(ui: &mut Ui, form: &mut Form, new_key: &mut String) {
    widgets::caption(ui, "As written in the file");
    ui.label(theme::dim("Set any key here, such as immunities.").size(12.0));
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
        if widgets::button(ui, "Set") {
            let (key, ron) = new_key.split_once(':').unwrap_or((new_key, ""));
            form.set(key, Some(ron.trim().to_owned()));
            if matches!(form.outcome, Some(Ok(_))) {
                new_key.clear();
            }
        }
    });
}

pub fn fields_of(rules: Rules) -> &'static Fields {
    match rules {
        Rules::D20 => &d20::FIELDS,
        Rules::Undnd => &undnd::FIELDS,
        Rules::Fifth => &fifth::FIELDS,
    }
}
