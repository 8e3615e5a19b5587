//! A creature's lists of abilities, and the one of them that is open.

use super::assembly::Assembly;
use super::form::Form;
use super::rows::{choose, number};
use crate::app::screens::editor::fields::{self, FIELD, row};
use crate::app::screens::editor::state::{Editor, Subject};
use crate::app::screens::prelude::*;
use crate::battle::Stat;
use crate::campaign::bestiary;
use crate::content::language::{LISTS, List};
use crate::content::{Ability, Creature, Keys, Library, Rules, Snippet};

/// An entry of one of the lists.
pub struct Open {
    pub subject: Subject,
    list: List,
    place: usize,
    /// Its lines on the sheet, and the keys that they are for.
    lines: Option<(Keys, Vec<Stat>)>,
}

fn write(form: &mut Form, list: List, entries: &Snippet, creature: &Creature) {
    for (key, value) in list.changes(entries, creature) {
        form.set(key, value.map(|it| it.ron().to_owned()));
    }
}

/// Gives the entry to open, if one was clicked or added.
pub fn rows(ui: &mut Ui, form: &mut Form, subject: &Subject, creature: &Creature, library: &Library) -> Option<Open> {
    let mut opened = None;
    fields::form(ui, "abilities", |ui| {
        for list in LISTS.into_iter().filter(|list| list.is_of(creature.rules())) {
            let place = row(ui, list.title, |ui| ui.vertical(|ui| entries(ui, form, list, creature, library)).inner);
            opened = place.map(|place| Open { subject: subject.clone(), list, place, lines: None }).or(opened.take());
        }
        casting(ui, form, creature);
    });
    opened
}

fn entries(ui: &mut Ui, form: &mut Form, list: List, creature: &Creature, library: &Library) -> Option<usize> {
    let (written, mut opened) = (list.written(&form.keys, creature), None);
    let entries = written.items().unwrap_or_default();
    for (place, entry) in entries.iter().enumerate() {
        let name = list.name_of(entry);
        ui.horizontal(|ui| {
            let button = Button::new(&name).truncate().min_size(vec2(FIELD, 0.0));
            if list.opened(entry, library).is_none() {
                ui.add(button.frame(false).sense(Sense::hover()));
            } else if probe::add(ui, &format!("Open {name}"), button).on_hover_text("Change it").clicked() {
                opened = Some(place);
            }
            if probe::add(ui, &format!("Remove {name}"), Button::new("×")).on_hover_text("Remove it").clicked() {
                write(form, list, &written.with_item(place, None), creature);
            }
        });
    }
    if list.is_full(entries.len()) {
        return opened;
    }
    let added = ui.horizontal(|ui| {
        let offered = std::iter::once_with(|| list.offered(creature, library)).flatten();
        let picked = widgets::pick(ui, &format!("Add: {}", list.key), "Add…", FIELD, offered);
        let is_wanted = |_: &Snippet| probe::add(ui, &format!("New: {}", list.key), Button::new("New")).clicked();
        picked.or(list.blank().filter(is_wanted))
    });
    let Some(added) = added.inner else { return opened };
    write(form, list, &written.with_last(added.clone()), creature);
    list.opened(&added, library).map(|_| entries.len())
}

fn casting(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    let magic = &creature.magic;
    number(ui, form, ["Caster level", "caster_level"], magic.caster_level.unwrap_or(creature.hit_dice), 1..=100);
    choose(ui, form, ["Casts with", "casting_ability"], magic.ability.name(), Ability::ALL.map(Ability::name));
    let is_fifth = creature.rules() == Rules::Fifth;
    let slots: Vec<String> = match is_fifth {
        true => creature.fifth().slots.iter().map(u8::to_string).collect(),
        false => creature
            .as_written
            .get("slots")
            .iter()
            .flat_map(Snippet::items)
            .flatten()
            .flat_map(|it| it.word())
            .collect(),
    };
    let now = slots[..slots.iter().rposition(|it| it != "0").map_or(0, |last| last + 1)].join(", ");
    if let Some(typed) = row(ui, "Slots by level", |ui| fields::text(ui, "Slots", &now, 1, FIELD - 12.0)) {
        let slots = Vec::from_iter(typed.split([',', ' ']).filter(|it| !it.is_empty()).map(Snippet::figure));
        // In `d20` they count only beside their spells.
        for list in LISTS.into_iter().filter(|list| list.key == "spells" && !is_fifth) {
            write(form, list, &list.written(&form.keys, creature), creature);
        }
        form.set("slots", (is_fifth || !slots.is_empty()).then(|| Snippet::list(slots).ron().to_owned()));
    }
    if is_fifth {
        number(ui, form, ["Legendary actions", "legendary_actions"], magic.legendary_actions, 0..=5);
    }
}

impl Open {
    fn entry(&self, keys: &Keys, creature: &Creature) -> Option<Snippet> {
        self.list.written(keys, creature).items()?.into_iter().nth(self.place)
    }

    /// Says whether it stays open.
    pub fn show(&self, ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) -> bool {
        let Some(entry) = self.entry(&form.keys, creature).and_then(|it| self.list.opened(&it, library)) else {
            return false;
        };
        let back = ui.horizontal(|ui| {
            let back = widgets::button(ui, "Back to the sheet");
            ui.add(Label::new(theme::title(self.list.name_of(&entry), 17.0)).truncate());
            back
        });
        let changed = ScrollArea::vertical().id_salt("ability").auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 16.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            Assembly { creature, library, path: String::new() }.entry(ui, &entry)
        });
        if let Some(changed) = changed.inner {
            let only_kind = changed.get("kind").filter(|_| changed.entries().is_some_and(|all| all.len() == 1));
            let entries = self.list.written(&form.keys, creature).with_item(self.place, only_kind.or(Some(changed)));
            write(form, self.list, &entries, creature);
        }
        !back.inner
    }

    /// What the sheet says with this entry alone in its list, and does not say with none.
    pub fn lines(&mut self, keys: &Keys, creature: &Creature, editor: &Editor) -> &[Stat] {
        if self.lines.as_ref().is_none_or(|(known, _)| known != keys) {
            let [without, mut lines] = [None, self.entry(keys, creature)].map(|entry| {
                let mut form = Form::new(keys.clone());
                write(&mut form, self.list, &Snippet::list(entry), creature);
                self.subject.read(&form.keys, editor).0.as_ref().map(bestiary::abilities).unwrap_or_default()
            });
            lines.retain(|it| without.iter().all(|old| (&old.label, &old.text) != (&it.label, &it.text)));
            self.lines = Some((keys.clone(), lines));
        }
        self.lines.as_ref().map_or(&[], |(_, lines)| lines)
    }
}
