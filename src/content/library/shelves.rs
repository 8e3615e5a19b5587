//! The library itself: the shipped kinds and the user's own, for every ruleset.

use std::sync::{Arc, Mutex};

use super::claims::Claims;
use super::lazy::Lazy;
use crate::content::{
    Armor, Catalog, Creature, EncounterTable, ListedFeat, MagicItem, Occasion, OwnKinds, Rules, Shield, Special, Spell,
    UnknownWord, Weapon, Whereabouts, lasting, undnd,
};

/// The kinds that every ruleset has, as one of them has them.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub creatures: Catalog<Creature>,
    pub weapons: Catalog<Weapon>,
    pub spells: Catalog<Spell>,
    pub specials: Catalog<Special>,
    pub feats: Catalog<ListedFeat>,
    pub items: Catalog<MagicItem>,
    pub encounters: Arc<Lazy<EncounterTable>>,
}

/// It holds all the rulesets and is open at one, `d20` at first. Its lists are in the alphabetical order of their kinds.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(in crate::content) rules: Rules,
    /// In the order of [`Rules::ALL`].
    pub(in crate::content) shelves: [Shelf; 3],
    pub(in crate::content) armors: Catalog<Armor>,
    pub(in crate::content) shields: Catalog<Shield>,
    pub(in crate::content) undnd: undnd::Shelf,
    pub(in crate::content) claims: Claims,
    pub(in crate::content) whereabouts: Option<Arc<Whereabouts>>,
    /// Readers share a library by reference, so it notes for them what they take.
    pub(super) taken: Arc<Mutex<OwnKinds>>,
}

impl Library {
    /// The same library, open at another ruleset. Copies share their entries.
    #[must_use]
    pub fn of(&self, rules: Rules) -> Library {
        Library { rules, taken: Arc::default(), ..self.clone() }
    }

    /// The same library, for reading text whose tokens are there.
    #[must_use]
    pub fn with_tokens(&self, whereabouts: Whereabouts) -> Library {
        Library { whereabouts: Some(Arc::new(whereabouts)), ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(in crate::content) fn shelf(&self) -> &Shelf {
        &self.shelves[self.rules as usize]
    }

    pub(in crate::content) fn shelf_mut(&mut self) -> &mut Shelf {
        &mut self.shelves[self.rules as usize]
    }

    /// Why it has no such kind: that is another ruleset's, or a slip.
    pub(in crate::content) fn unknown<T: Kind>(&self, what: &str, kind: &str) -> UnknownWord {
        match Rules::ALL.into_iter().find(|&rules| T::catalog(&self.of(rules)).get(kind).is_some()) {
            Some(owner) => self.rules.lacks(T::WHAT, kind, owner),
            None => T::catalog(self).unknown(what, kind),
        }
    }

    pub fn creature(&self, kind: &str) -> Option<Arc<Creature>> {
        self.shelf().creatures.get(kind).cloned()
    }

    pub fn creatures(&self) -> impl Iterator<Item = &Arc<Creature>> {
        self.shelf().creatures.entries()
    }

    /// Without reading any.
    pub fn creature_kinds(&self) -> impl Iterator<Item = &str> {
        self.shelf().creatures.kinds()
    }

    /// Whether they are open at the very same creatures.
    pub fn has_creatures_of(&self, other: &Library) -> bool {
        self.shelf().creatures.is_copy_of(&other.shelf().creatures)
    }

    /// The last one that a file gave for this ruleset.
    pub fn encounter_table(&self) -> &Arc<EncounterTable> {
        self.shelf().encounters.get()
    }

    /// At Medium size.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.shelf().weapons.entries().map(Arc::as_ref)
    }

    pub fn armors(&self) -> impl Iterator<Item = &Armor> {
        self.armors.entries().map(Arc::as_ref)
    }

    pub fn shields(&self) -> impl Iterator<Item = &Shield> {
        self.shields.entries().map(Arc::as_ref)
    }

    pub fn undnd(&self) -> &undnd::Shelf {
        &self.undnd
    }

    /// Those that are played.
    pub fn spells(&self) -> impl Iterator<Item = &Arc<Spell>> {
        self.shelf().spells.entries().filter(|spell| spell.when != Occasion::Never)
    }
}

/// Something that a library keeps by its kind.
pub trait Kind: Clone {
    /// The key of the list that defines them.
    const LIST: &str;
    /// One of them, as messages say it.
    const WHAT: &str;

    fn rename(&mut self, kind: String, name: String);
    fn catalog(library: &Library) -> &Catalog<Self>;
    fn catalog_mut(library: &mut Library) -> &mut Catalog<Self>;
}

macro_rules! kind {
    ($kind:ty, $list:literal, $what:literal, $name:expr, |$library:ident| $catalog:expr $(, $inner:ident)?) => {
        impl Kind for $kind {
            const LIST: &str = $list;
            const WHAT: &str = $what;

            fn rename(&mut self, kind: String, name: String) {
                self$(.$inner())?.kind = kind;
 self$(.$inner())?.name = $name(name);
            }

            fn catalog($library: &Library) -> &Catalog<Self> {
                &$catalog
            }

            fn catalog_mut($library: &mut Library) -> &mut Catalog<Self> {
                &mut $catalog
            }
        }
    };
}

kind!(Creature, "creatures", "a creature", String::from, |it| it.shelves[it.rules as usize].creatures);
kind!(Weapon, "weapons", "a weapon", String::from, |it| it.shelves[it.rules as usize].weapons);
kind!(Spell, "spells", "a spell", lasting, |it| it.shelves[it.rules as usize].spells);
kind!(Special, "specials", "a special", lasting, |it| it.shelves[it.rules as usize].specials, spell_mut);
kind!(ListedFeat, "feats", "a feat", lasting, |it| it.shelves[it.rules as usize].feats, spell_mut);
kind!(MagicItem, "items", "a magic item", lasting, |it| it.shelves[it.rules as usize].items, spell_mut);
kind!(Armor, "armors", "a suit of armor", String::from, |it| it.armors);
kind!(Shield, "shields", "a shield", String::from, |it| it.shields);
kind!(undnd::Armor, "armors", "a suit of armor", String::from, |it| it.undnd.armors);
kind!(undnd::Class, "classes", "a class", String::from, |it| it.undnd.classes);
kind!(undnd::Item, "items", "a magic item", String::from, |it| it.undnd.items);
