//! The form for one ability, made from the table of the language. Each part gives its new value when it is changed.

use crate::app::screens::editor::fields;
use crate::app::screens::prelude::*;
use crate::content::language::{ANY_EFFECT, EFFECTS, ENTRY, GROUPS, Holds, Key, Words};
use crate::content::{Creature, Library, Snippet, fold};

const LABEL: f32 = 96.0;
const BUTTON: f32 = 46.0;

/// A key or an item: its new value, or `None` to take it out.
type Change = Option<Option<Snippet>>;

pub struct Assembly<'a> {
    pub creature: &'a Creature,
    pub library: &'a Library,
    /// What the names of its fields begin with, such as "Effect 2 ".
    pub path: String,
}

fn spoken(key: &str) -> String {
    capitalised(&key.replace('_', " ")).replace("Dc", "DC")
}

impl Assembly<'_> {
    fn within(&self, part: &str) -> Self {
        Assembly { path: format!("{}{part} ", self.path), ..*self }
    }

    /// One in a creature's list.
    pub fn entry(&self, ui: &mut Ui, entry: &Snippet) -> Option<Snippet> {
        let changed = self.keys(ui, "The ability", entry, ENTRY.iter(), true);
        // A shipped one is complete, so only what has been changed is shown.
        changed.or(self.ability(ui, entry, entry.get("kind").is_none()))
    }

    fn ability(&self, ui: &mut Ui, ability: &Snippet, is_own: bool) -> Option<Snippet> {
        let mut changed = None;
        for (title, keys) in GROUPS {
            changed = self.keys(ui, title, ability, keys.iter(), is_own).or(changed);
        }
        widgets::caption(ui, "Effects");
        let effects = ability.get("effects");
        if effects.is_none() && ability.get("kind").is_some() {
            ui.label(theme::dim("Any that you add take the place of its own.").size(12.0));
        }
        let listed = self.effects(ui, &effects.unwrap_or_else(|| Snippet::list([])));
        let listed = listed.map(|it| ability.with("effects", Some(it).filter(|it| it.items() != Some(Vec::new()))));
        let shown = GROUPS.iter().flat_map(|group| group.1).chain(ENTRY.iter().filter(|_| self.path.is_empty()));
        let shown: Vec<_> = shown.map(|key| key.name).chain(["kind", "effects"]).collect();
        changed.or(listed).or(self.others(ui, ability, &shown))
    }

    fn effects(&self, ui: &mut Ui, list: &Snippet) -> Option<Snippet> {
        let changed = self.each(ui, "Effect", list, Assembly::effect);
        let offered = EFFECTS.iter().filter(|it| it.key.is_of(self.creature.rules()));
        let (label, offered) = (format!("{}Add an effect", self.path), offered.map(|it| (spoken(it.key.name), it)));
        let added = widgets::pick(ui, &label, "Add an effect…", 150.0, offered);
        changed.or(added.map(|it| list.with_last(it.start(self.creature, self.library))))
    }

    fn effect(&self, ui: &mut Ui, effect: &Snippet) -> Option<Snippet> {
        let named = EFFECTS.iter().find(|it| effect.get(it.key.name).is_some());
        let keys = named.into_iter().flat_map(|it| std::iter::once(&it.key).chain(it.with)).chain(ANY_EFFECT);
        let changed = self.keys(ui, "Its keys", effect, keys.clone(), true);
        changed.or(self.others(ui, effect, &Vec::from_iter(keys.map(|key| key.name))))
    }

    /// A box for each item of a list.
    fn each(
        &self,
        ui: &mut Ui,
        what: &str,
        list: &Snippet,
        form: impl Fn(&Self, &mut Ui, &Snippet) -> Option<Snippet>,
    ) -> Option<Snippet> {
        let mut changed = None;
        for (place, item) in list.items().into_iter().flatten().enumerate() {
            let name = format!("{what} {}", place + 1);
            ui.group(|ui| {
                ui.set_width(ui.available_width());
                let inner = self.within(&name);
                let is_removed = ui.horizontal(|ui| {
                    ui.label(theme::bold(&name, 13.0));
                    inner.remove(ui, "")
                });
                let edited = if item.entries().is_some() { form(&inner, ui, &item) } else { inner.raw(ui, "", &item) };
                if is_removed.inner || edited.is_some() {
                    changed = Some(list.with_item(place, edited));
                }
            });
        }
        changed
    }

    /// A heading with a list of the keys to add, and a row for each that has a value or is usual.
    fn keys<'k>(
        &self,
        ui: &mut Ui,
        group: &str,
        record: &Snippet,
        keys: impl Iterator<Item = &'k Key>,
        shows_usual: bool,
    ) -> Option<Snippet> {
        let entries = record.entries().unwrap_or_default();
        let value = |key: &Key| entries.iter().find(|(own, _)| fold(own) == fold(key.name)).map(|(_, value)| value);
        let (shown, absent): (Vec<&Key>, Vec<&Key>) = keys
            .filter(|key| key.is_of(self.creature.rules()))
            .partition(|key| value(key).is_some() || key.is_usual && shows_usual);
        let more = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let title = ui.label(theme::bold(group.to_uppercase(), 11.5).color(theme::DIM));
            ui.add_space((LABEL + 8.0 - title.rect.width()).max(8.0));
            let absent = absent.into_iter().map(|key| (spoken(key.name), key));
            widgets::pick(ui, &format!("{}More: {group}", self.path), "More…", 110.0, absent)
        });
        let mut changed = more.inner.map(|key| record.with(key.name, Some(key.start(self.creature, self.library))));
        for key in shown {
            changed = self.row(ui, key, value(key)).map(|new| record.with(key.name, new)).or(changed);
        }
        ui.add_space(6.0);
        changed
    }

    /// The keys that the table lacks, as RON.
    fn others(&self, ui: &mut Ui, record: &Snippet, shown: &[&str]) -> Option<Snippet> {
        let mut changed = None;
        for (key, value) in record.entries()?.iter().filter(|(key, _)| shown.iter().all(|it| fold(it) != fold(key))) {
            let field = |ui: &mut Ui| (self.raw(ui, key, value), self.remove(ui, key));
            let (typed, is_removed) = self.labelled(ui, key, "As it is written in the file.", field);
            if is_removed || typed.is_some() {
                changed = Some(record.with(key, typed));
            }
        }
        changed
    }

    fn row(&self, ui: &mut Ui, key: &Key, value: Option<&Snippet>) -> Change {
        let changed = self.labelled(ui, key.name, key.help, |ui| {
            let changed = self.field(ui, key, value);
            if value.is_some() && self.remove(ui, key.name) { Some(None) } else { changed }
        });
        let inner = self.within(key.name);
        let nested = match (key.holds, value) {
            (Holds::Effects, Some(list)) => inner.effects(ui, list),
            (Holds::Ability(_), Some(one)) => ui.indent(&inner.path, |ui| inner.ability(ui, one, true)).inner,
            (Holds::Abilities(_), Some(list)) => {
                let changed = inner.each(ui, "Ability", list, |form, ui, one| form.ability(ui, one, true));
                let add = probe::add(ui, &format!("{}Add an ability", inner.path), Button::new("Add an ability"));
                let start = || key.start(self.creature, self.library).items()?.pop();
                changed.or(add.clicked().then(start).flatten().map(|it| list.with_last(it)))
            }
            _ => None,
        };
        changed.or(nested.map(Some))
    }

    fn field(&self, ui: &mut Ui, key: &Key, value: Option<&Snippet>) -> Change {
        let (label, width) = (format!("{}{}", self.path, key.name), ui.available_width() - BUTTON);
        let offered = |words: Words| {
            let words = std::iter::once_with(move || words(self.creature, self.library));
            words.flatten().map(|word| (word.clone(), word))
        };
        let word = value.map_or(Some(String::new()), Snippet::word);
        let words = value.and_then(Snippet::items).and_then(|all| all.iter().map(Snippet::word).collect());
        let words: Option<Vec<String>> = words.or(value.is_none().then(Vec::new));
        match (key.holds, word, words) {
            (Holds::Effects | Holds::Ability(_) | Holds::Abilities(_), ..) => None,
            (Holds::Flag, Some(word), _) => {
                let choices = ["true", "false"].into_iter().map(|it| (it.to_owned(), Snippet::new(it)));
                widgets::pick(ui, &label, &word, 80.0, choices)
            }
            (Holds::OneOf(words), Some(word), _) => {
                widgets::pick(ui, &label, &word, width, offered(words)).map(|it| Some(Snippet::text(&it)))
            }
            (Holds::Figure(_) | Holds::Text(_), word, _) => {
                let now = word.or(value.map(|it| it.ron().to_owned())).unwrap_or_default();
                let typed = fields::text(ui, &label, &now, 1, width)?;
                let make = if matches!(key.holds, Holds::Text(_)) { Snippet::text } else { Snippet::figure };
                // Any other row would vanish under the keyboard.
                Some((!typed.trim().is_empty() || !key.is_usual).then(|| make(typed.trim())))
            }
            (Holds::SomeOf(choices), _, Some(words)) => {
                let typed = fields::text(ui, &label, &words.join(", "), 1, width - 60.0);
                let added = widgets::pick(ui, &format!("{label} +"), "+", 44.0, offered(choices));
                let typed = typed.or(added.map(|word| format!("{},{word}", words.join(","))))?;
                Some(Some(Snippet::list(
                    typed.split(',').map(str::trim).filter(|it| !it.is_empty()).map(Snippet::text),
                )))
            }
            _ => self.raw(ui, key.name, value?).map(Some),
        }
    }

    /// It is taken once it is RON.
    fn raw(&self, ui: &mut Ui, key: &str, value: &Snippet) -> Option<Snippet> {
        let width = ui.available_width() - BUTTON;
        Snippet::new(&fields::text(ui, &format!("{}{key}", self.path), value.ron(), 1, width)?)
    }

    fn remove(&self, ui: &mut Ui, key: &str) -> bool {
        probe::add(ui, format!("Remove {}{key}", self.path).trim(), Button::new("×"))
            .on_hover_text("Remove it")
            .clicked()
    }

    /// A row keeps its id as others come and go, so that its field keeps the keyboard.
    fn labelled<T>(&self, ui: &mut Ui, key: &str, help: &str, field: impl FnOnce(&mut Ui) -> T) -> T {
        let row = |ui: &mut Ui| {
            let layout = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(LABEL, 24.0), layout, |ui| {
                ui.set_min_size(vec2(LABEL, 24.0));
                let label = ui.add(Label::new(theme::dim(spoken(key))).truncate());
                if !help.is_empty() {
                    label.on_hover_text(help);
                }
            });
            field(ui)
        };
        ui.push_id((&self.path, key), |ui| ui.horizontal(row).inner).inner
    }
}
