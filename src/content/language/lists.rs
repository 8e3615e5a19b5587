//! A creature's lists of abilities, as they are written.

use std::sync::Arc;

use super::ron;
use crate::content::{
    Bundle, Catalog, Creature, Feat, Keys, Library, Listed, Occasion, Origin, Record, Rules, Snippet, titled,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List {
    pub key: &'static str,
    pub title: &'static str,
    origin: Origin,
}

pub const LISTS: [List; 8] = [
    List { key: "special_attacks", title: "Special attacks", origin: Origin::Special },
    List { key: "special_qualities", title: "Qualities", origin: Origin::Quality },
    List { key: "breath", title: "Breath", origin: Origin::Breath },
    List { key: "spells", title: "Spells", origin: Origin::Spell },
    List { key: "spell_like", title: "Spell-like", origin: Origin::SpellLike },
    List { key: "potions", title: "Potions", origin: Origin::Potion },
    List { key: "items", title: "Items", origin: Origin::Item },
    List { key: "feats", title: "Feats", origin: Origin::Feat },
];

/// The text of a creature's lists. A list replaces its kind's whole, so one that is changed has to start from that.
#[derive(Clone, Debug, Default)]
pub struct AsWritten(Vec<(&'static str, Arc<str>)>);

/// How a creature was spelt is no part of what it is.
impl PartialEq for AsWritten {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for AsWritten {}

impl AsWritten {
    /// Before the record's keys are taken.
    pub(in crate::content) fn note(&mut self, record: &Record) {
        for key in
            LISTS.iter().filter(|list| list.origin != Origin::Feat).map(|list| list.key).chain(["slots", "weapons"])
        {
            // In `d20` they count only beside their spells.
            let is_given = record.peek(if key == "slots" { "spells" } else { key }).is_some();
            self.0.retain(|(known, _)| *known != key || !is_given);
            self.0.extend(record.peek(key).filter(|_| is_given).map(|node| (key, node.ron().into())));
        }
    }

    pub fn get(&self, key: &str) -> Option<Snippet> {
        self.0.iter().find(|(known, _)| *known == key).and_then(|(_, ron)| Snippet::new(ron))
    }
}

impl List {
    pub fn is_of(self, rules: Rules) -> bool {
        rules == Rules::D20 || rules == Rules::Fifth && !matches!(self.origin, Origin::Breath | Origin::Feat)
    }

    pub fn is_full(self, entries: usize) -> bool {
        self.origin == Origin::Breath && entries > 0
    }

    /// As a list, from the keys that the creature was read from, or else from its kind.
    pub fn written(self, keys: &Keys, creature: &Creature) -> Snippet {
        let own = keys.get(self.key).and_then(Snippet::new).filter(|it| it.items().is_some());
        let feat = |feat: &Feat| Snippet::figure(&feat.entry());
        match self.origin {
            Origin::Feat => own
                .filter(|_| keys.get("extra_feats").is_none())
                .unwrap_or_else(|| Snippet::list(creature.d20().feats.iter().map(feat))),
            Origin::Breath => Snippet::list(creature.as_written.get(self.key).filter(|it| it.ron() != "None")),
            _ => own.or_else(|| creature.as_written.get(self.key)).unwrap_or_else(|| Snippet::list([])),
        }
    }

    /// The keys that give the creature these entries in this list. `None` clears a key.
    pub fn changes(self, entries: &Snippet, creature: &Creature) -> Vec<(&'static str, Option<Snippet>)> {
        let own = match self.origin {
            Origin::Breath => entries.items().into_iter().flatten().next().unwrap_or_else(|| ron("None")),
            _ => entries.clone(),
        };
        let other = match self.origin {
            Origin::Feat => Some(("extra_feats", None)),
            Origin::Spell if creature.rules() == Rules::D20 => Some(("slots", creature.as_written.get("slots"))),
            _ => None,
        };
        other.into_iter().chain([(self.key, Some(own))]).collect()
    }

    /// The entries that the library has for it, each after a name to show.
    pub fn offered(self, creature: &Creature, library: &Library) -> Vec<(String, Snippet)> {
        fn played<const LIST: usize>(catalog: &Catalog<Listed<LIST>>) -> Vec<(String, Snippet)> {
            let is_played = |it: &&Bundle| it.own.spell.when != Occasion::Never || !it.more.is_empty();
            let kinds = catalog.entries().map(|it| &it.0).filter(is_played).map(|it| &it.own.spell.kind);
            kinds.map(|kind| (titled(kind), Snippet::text(kind))).collect()
        }
        match self.origin {
            Origin::Special | Origin::Quality | Origin::Breath => played(&library.shelf().specials),
            Origin::Item => played(&library.shelf().items),
            Origin::Feat => {
                Feat::offered(creature, library).iter().map(|it| (it.to_string(), Snippet::text(&it.entry()))).collect()
            }
            _ => library.spells().map(|it| (format!("{} ({})", it.name, it.level), Snippet::text(&it.kind))).collect(),
        }
    }

    /// One of the creature's own to start from, if this list can have those.
    pub fn blank(self) -> Option<Snippet> {
        Some(ron(match self.origin {
            Origin::Special => r#"(name: "New attack", when: "hits", effects: [(damage: "1d6", type: "fire")])"#,
            Origin::Breath => r#"(shape: "cone", feet: 30, effects: [(damage: "4d6", type: "fire")])"#,
            Origin::Quality | Origin::Item | Origin::Feat => {
                r#"(name: "New ability", when: "always", effects: [(modifier: 1, to: ["saves"])])"#
            }
            _ => return None,
        }))
    }

    /// The entry as a record, whose keys can be changed. `None` for a feat that the rules play themselves.
    pub fn opened(self, entry: &Snippet, library: &Library) -> Option<Snippet> {
        let Some(kind) = entry.word() else { return entry.entries().map(|_| entry.clone()) };
        let has_keys = self.origin != Origin::Feat || library.shelf().feats.get(&kind).is_some();
        has_keys.then(|| Snippet::record([("kind", entry.clone())]))
    }

    pub fn name_of(self, entry: &Snippet) -> String {
        let name = entry.get("name").and_then(|it| it.word());
        let kind = || entry.get("kind").as_ref().unwrap_or(entry).word();
        // A feat is listed by its name.
        let shown = |kind: String| if kind.contains(char::is_uppercase) { kind } else { titled(&kind) };
        name.or_else(|| kind().map(shown)).unwrap_or_else(|| self.title.to_owned())
    }
}
