//! The kinds of row that a ruleset's fields are made of.

use std::ops::RangeInclusive;

use super::form::Form;
use crate::app::screens::editor::fields::{self, FIELD, row};
use crate::app::screens::prelude::*;
use crate::content::{Creature, Keys, Library, Weapon};
use crate::grid::Feet;

type Rows = fn(&mut Ui, &mut Form, &Creature, &Library);

pub struct Fields {
    /// Its levels, pools and abilities. They come before its gear.
    pub numbers: Rows,
    /// These follow its weapons, in the inspector too.
    pub armor: Rows,
    /// Its skills, traits and the like.
    pub rest: Rows,
    /// Whether it is offered the weapon.
    pub may_wield: fn(&Creature, &Weapon) -> bool,
    /// The keys of a weapon that only this ruleset reads, with their RON.
    pub weapon_keys: fn(&Weapon) -> Vec<(&'static str, String)>,
    pub has_bonds: bool,
}

pub fn or_none(ron: Option<String>) -> String {
    ron.unwrap_or_else(|| "None".to_owned())
}

pub fn quoted_list(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    // An entry that was written as a record stays one.
    let ron =
        |word: &str| if word.starts_with('(') && word.contains(':') { word.to_owned() } else { Keys::quote(word) };
    format!("[{}]", words.into_iter().map(|word| ron(word.as_ref())).collect::<Vec<_>>().join(", "))
}

pub fn number(ui: &mut Ui, form: &mut Form, [label, key]: [&str; 2], now: i32, range: RangeInclusive<i32>) {
    if let Some(value) = row(ui, label, |ui| fields::number(ui, label, now, range)) {
        form.set(key, Some(value.to_string()));
    }
}

pub fn feet(ui: &mut Ui, form: &mut Form, [label, key]: [&str; 2], now: Feet, most: i32) {
    if let Some(feet) = row(ui, label, |ui| widgets::feet(ui, label, now, 0..=most)) {
        form.set(key, Some(feet.0.to_string()));
    }
}

pub fn choose<'a>(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    now: &str,
    words: impl IntoIterator<Item = &'a str>,
) {
    let choices = words.into_iter().map(|word| (word.to_owned(), word));
    form.word(key, row(ui, label, |ui| widgets::pick(ui, label, now, FIELD, choices)));
}

pub fn flag(ui: &mut Ui, form: &mut Form, [label, key]: [&str; 2], mut on: bool) {
    if row(ui, "", |ui| widgets::toggle(ui, label, &mut on, theme::GOLD)).clicked() {
        form.set(key, Some(on.to_string()));
    }
}

/// One of some kinds, each given by its name and its kind, or none.
pub fn kind_or_none<'a>(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    now: Option<&str>,
    kinds: impl Iterator<Item = (&'a String, &'a String)>,
) {
    let kinds = kinds.map(|(name, kind)| (name.clone(), Keys::quote(kind)));
    let choices = std::iter::once(("None".to_owned(), "None".to_owned())).chain(kinds);
    if let Some(ron) = row(ui, label, |ui| widgets::pick(ui, label, now.unwrap_or("None"), FIELD, choices)) {
        form.set(key, Some(ron));
    }
}

/// A list of words, each with a button that removes it. `offered` pairs a name to show with each word to add.
pub fn words(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    mut all: Vec<(String, String)>,
    offered: impl Iterator<Item = (String, String)>,
) {
    let before = all.len();
    row(ui, label, |ui| {
        ui.vertical(|ui| {
            all.retain(|(name, _)| {
                let button = ui.button(format!("{name}  ×")).on_hover_text("Remove it");
                !probe::note(ui, &format!("Remove {name}"), button).clicked()
            });
            let offered: Vec<_> = offered.map(|(name, word)| (name.clone(), (name, word))).collect();
            let add = |ui: &mut Ui| widgets::pick(ui, &format!("Add: {key}"), "Add…", FIELD, offered.iter().cloned());
            all.extend(ui.add_enabled_ui(!offered.is_empty(), add).inner);
        })
    });
    if all.len() != before {
        form.set(key, Some(quoted_list(all.iter().map(|(_, word)| word))));
    }
}

/// A list in which each of `all` stands once at most.
pub fn some_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    form: &mut Form,
    names: [&str; 2],
    held: &[T],
    all: &[T],
    name: fn(T) -> &'static str,
) {
    let offered = all.iter().filter(|it| !held.contains(it)).map(|&it| plain(name(it)));
    words(ui, form, names, held.iter().map(|&it| plain(name(it))).collect(), offered);
}

/// A word that is shown as it is written.
pub fn plain(word: impl ToString) -> (String, String) {
    (word.to_string(), word.to_string())
}

/// A score of 0 stands for having none.
pub fn abilities(ui: &mut Ui, form: &mut Form, creature: &Creature, ranges: [RangeInclusive<i32>; 6]) {
    let scores = creature.abilities.map(Option::unwrap_or_default);
    record(ui, form, ["Abilities", "abilities"], ABILITIES, scores, ranges, score);
}

pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

pub fn score(score: i32) -> String {
    or_none((score != 0).then(|| score.to_string()))
}

pub fn record_ron<const N: usize>(names: [&str; N], values: [i32; N], ron: fn(i32) -> String) -> String {
    let entries: Vec<_> = names.iter().zip(values).map(|(name, value)| format!("{name}: {}", ron(value))).collect();
    format!("({})", entries.join(", "))
}

/// A key that holds several numbers, three to a line.
pub fn record<const N: usize>(
    ui: &mut Ui,
    form: &mut Form,
    [label, key]: [&str; 2],
    names: [&str; N],
    mut values: [i32; N],
    ranges: [RangeInclusive<i32>; N],
    ron: fn(i32) -> String,
) {
    let before = values;
    for first in (0..N).step_by(3) {
        row(ui, if first == 0 { label } else { "" }, |ui| {
            ui.horizontal(|ui| {
                for place in first..N.min(first + 3) {
                    ui.add_sized([26.0, 20.0], Label::new(theme::dim(names[place])));
                    let typed = fields::number(ui, names[place], values[place], ranges[place].clone());
                    values[place] = typed.unwrap_or(values[place]);
                }
            })
        });
    }
    if values != before {
        form.set(key, Some(record_ron(names, values, ron)));
    }
}
