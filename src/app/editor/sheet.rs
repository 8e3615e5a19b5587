//! The sheet editor: a creature's numbers on the left, and what the rules make of them on the right.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::fields::{self, row};
use super::inspector::FIELD;
use super::{Editor, weapons};
use crate::app::{theme, widgets};
use crate::battle::CreatureId;
use crate::content::{Creature, CreatureType, Draft, Feat, GLYPHS, Keys, Library, Size, fold, hyphenated};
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
    keys: Keys,
    /// The key that was changed, or why it could not be.
    outcome: Option<Result<String, String>>,
}

impl Form {
    pub fn new(keys: Keys) -> Self {
        Form { keys, outcome: None }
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

    pub fn apply(self, editor: &mut Editor, subject: &Subject) {
        match (self.outcome, subject) {
            (None, _) => return,
            (Some(Err(why)), _) => return editor.notice = why,
            (Some(Ok(key)), &Subject::Placed(index)) => editor.edit_field(&format!("{index} {key}"), |draft| {
                draft.edit_creature(index, |figure| figure.keys = self.keys);
            }),
            (Some(Ok(key)), Subject::Kind(kind)) => {
                editor.edit_field(&format!("{kind} {key}"), |draft| draft.define(kind, &self.keys));
            }
        }
        editor.notice.clear();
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
        ui.columns_const(|[left, right]| {
            egui::ScrollArea::vertical().id_salt("form").auto_shrink(false).show(left, |ui| {
                ui.set_max_width(ui.available_width() - 16.0);
                if let Subject::Kind(kind) = &subject {
                    fields::form(ui, "kind", |ui| rename(ui, &mut editor, kind));
                }
                if let Ok(creature) = &creature {
                    fields::form(ui, "numbers", |ui| numbers(ui, &mut form, creature, editor.cast.library()));
                }
                ui.push_id("keys", |ui| raw(ui, &mut form, &mut new_key));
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
    let armors: Vec<_> = library.armors().map(|it| (&it.name, &it.kind)).collect();
    let shields: Vec<_> = library.shields().map(|it| (&it.name, &it.kind)).collect();
    let (armor, shield) =
        (creature.d20().armor.as_ref().map(|it| &*it.name), creature.d20().shield.as_ref().map(|it| &*it.name));
    for (label, now, table) in [("Armor", armor, armors), ("Shield", shield, shields)] {
        let kinds = table.into_iter().map(|(name, kind)| (name.clone(), Keys::quote(kind)));
        let choices = std::iter::once(("None".to_owned(), "None".to_owned())).chain(kinds);
        if let Some(ron) = row(ui, label, |ui| widgets::pick(ui, label, now.unwrap_or("None"), FIELD, choices)) {
            form.set(&label.to_lowercase(), Some(ron));
        }
    }
}

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    form.word("name", row(ui, "Name", |ui| fields::text(ui, "Sheet name", &creature.name, 1, FIELD - 12.0)));
    choose(ui, form, ["Size", "size"], creature.size.name(), Size::ALL.map(Size::name));
    choose(ui, form, ["Type", "type"], creature.creature_type.name(), CreatureType::ALL.map(CreatureType::name));
    choose(ui, form, ["Token", "glyph"], &creature.glyph, GLYPHS);
    let plain: [(&str, &str, i32, RangeInclusive<i32>); 4] = [
        ("Hit points", "hit_points", creature.d20().hit_points, 1..=10_000),
        ("Hit Dice", "hit_dice", creature.hit_dice, 1..=200),
        ("Base attack", "base_attack", creature.d20().base_attack, 0..=100),
        ("Natural armor", "natural_armor", creature.d20().natural_armor, 0..=100),
    ];
    for (label, key, now, range) in plain {
        if let Some(value) = row(ui, label, |ui| fields::number(ui, label, now, range)) {
            form.set(key, Some(value.to_string()));
        }
    }
    for (label, key, now, most) in [("Speed", "speed", creature.speed, 300), ("Reach", "reach", creature.reach, 60)] {
        if let Some(feet) = row(ui, label, |ui| widgets::feet(ui, label, now, 0..=most)) {
            form.set(key, Some(feet.0.to_string()));
        }
    }
    // A score of 0 stands for having none.
    let (scores, none) = (creature.abilities.map(Option::unwrap_or_default), |score| {
        if score == 0 { "None".into() } else { format!("{score}") }
    });
    record(ui, form, ["Abilities", "abilities"], ["str", "dex", "con", "int", "wis", "cha"], scores, 0..=100, none);
    record(ui, form, ["Base saves", "saves"], ["fort", "ref", "will"], creature.d20().saves, -100..=100, |save| {
        save.to_string()
    });
    gear(ui, form, creature, library);
    row(ui, "Feats", |ui| ui.vertical(|ui| feats(ui, form, creature)));
}

/// A key that holds several numbers, three to a line.
fn record<const N: usize>(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    names: [&str; N],
    mut values: [i32; N],
    range: RangeInclusive<i32>,
    ron: fn(i32) -> String,
) {
    let before = values;
    for (line, (names, values)) in names.chunks(3).zip(values.chunks_mut(3)).enumerate() {
        row(ui, if line == 0 { label } else { "" }, |ui| {
            ui.horizontal(|ui| {
                for (name, value) in names.iter().zip(values) {
                    ui.add_sized([26.0, 20.0], egui::Label::new(theme::dim(*name)));
                    *value = fields::number(ui, name, *value, range.clone()).unwrap_or(*value);
                }
            })
        });
    }
    if values != before {
        let entries: Vec<_> = names.iter().zip(values).map(|(name, value)| format!("{name}: {}", ron(value))).collect();
        form.set(key, Some(format!("({})", entries.join(", "))));
    }
}

fn feats(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    let mut feats: Vec<_> = creature.d20().feats.iter().map(Feat::to_string).collect();
    let before = feats.len();
    feats.retain(|feat| !ui.button(format!("{feat}  ×")).on_hover_text("Remove it").clicked());
    // A feat for one weapon is offered for each that it has.
    let offered = Feat::ALL.into_iter().flat_map(|feat| match feat.to_string() == feat.name() {
        true => vec![feat.name().to_owned()],
        false => creature.weapons.iter().map(|weapon| format!("{} ({})", feat.name(), weapon.kind)).collect(),
    });
    feats.extend(widgets::pick(ui, "Add a feat", "Add…", FIELD, offered.map(|feat| (feat.clone(), feat))));
    if feats.len() != before {
        form.set("extra_feats", None);
        form.set(
            "feats",
            Some(format!("[{}]", feats.iter().map(|feat| Keys::quote(feat)).collect::<Vec<_>>().join(", "))),
        );
    }
}

/// Every key as it stands in the file, which reaches whatever the fields above do not.
fn raw(ui: &mut Ui, form: &mut Form, new_key: &mut String) {
    widgets::caption(ui, "As written in the file");
    ui.label(theme::dim("Set any key here, such as spells or regeneration.").size(12.0));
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
