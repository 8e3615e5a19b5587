//! Which kinds come from the user's folder, and which cannot be had because their file has a mistake.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use super::draft::Outline;
use super::words::{fold, hyphenated, printable, quoted};
use super::{Creature, Library, Rules};

/// The lists of a content file that define kinds.
const LISTS: [&str; 7] = ["creatures", "weapons", "spells", "armors", "shields", "classes", "items"];
/// Those that every `undnd` creature goes by.
const UNDND_TABLES: [&str; 4] = ["saves", "experience", "mastery", "fumbles"];
const ENCOUNTERS: &str = "encounters";

/// A kind or a table that a file of the user's defines, or was meant to.
#[derive(Clone, Debug)]
struct Claim {
    name: String,
    file: Arc<str>,
    /// The file's first error.
    fault: Option<Arc<str>>,
}

/// By ruleset, list and folded kind. A table has no kind.
#[derive(Clone, Debug, Default)]
pub(super) struct Claims(Arc<BTreeMap<(usize, &'static str, String), Claim>>);

impl Claims {
    /// A ruleset or a list that is misspelt may be any.
    pub fn add(&mut self, outline: &Outline, file: &str, fault: Option<String>) {
        if outline.is_encounter {
            return;
        }
        let (file, fault) = (Arc::<str>::from(file), fault.map(Arc::<str>::from));
        let named = outline.rules.as_deref().map_or(Ok(Rules::default()), str::parse);
        let rulesets = named.map_or(Rules::ALL.to_vec(), |rules| vec![rules]);
        let mut claim = |list, kind: &str, name: String| {
            for &rules in &rulesets {
                let claim = Claim { name: name.clone(), file: file.clone(), fault: fault.clone() };
                Arc::make_mut(&mut self.0).insert((rules as usize, list, fold(kind)), claim);
            }
        };
        for (key, kinds) in &outline.lists {
            if let Some(table) = UNDND_TABLES.into_iter().chain([ENCOUNTERS]).find(|table| table == key) {
                claim(table, "", format!("the table of {table}"));
                continue;
            }
            for list in LISTS.into_iter().filter(|list| list == key || !LISTS.contains(&key.as_str())) {
                kinds.iter().for_each(|kind| claim(list, kind, quoted(&printable(&hyphenated(kind)))));
            }
        }
    }

    pub fn extend(&mut self, other: Claims) {
        Arc::make_mut(&mut self.0).extend(Arc::unwrap_or_clone(other.0));
    }
}

/// What was taken from the user's folder, each with its file. It makes no two encounters differ.
#[derive(Clone, Debug, Default, Eq, Serialize)]
pub struct OwnKinds(BTreeSet<String>);

impl PartialEq for OwnKinds {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl OwnKinds {
    pub fn extend(&mut self, more: impl IntoIterator<Item = OwnKinds>) {
        self.0.extend(more.into_iter().flat_map(|kinds| kinds.0));
    }

    /// `None` if there is nothing to say. Safe to print.
    pub fn sentence(&self) -> Option<String> {
        let kinds: Vec<_> = self.0.iter().map(String::as_str).collect();
        (!kinds.is_empty()).then(|| format!("From your content folder: {}.", kinds.join(", ")))
    }
}

/// Readers share a library by reference, so it notes for them what they take.
pub(super) type Taken = Arc<Mutex<OwnKinds>>;

impl Library {
    /// Notes that a kind or a table is used. The error says which file has to be mended first.
    pub(super) fn rely_on(&self, list: &'static str, kind: &str) -> Result<(), String> {
        match self.claims.0.get(&(self.rules as usize, list, fold(kind))) {
            Some(Claim { name, fault: Some(fault), .. }) => {
                return Err(format!("{name} is in a file of yours that has a mistake: {fault}"));
            }
            Some(Claim { name, file, .. }) => {
                self.taken.lock().unwrap_or_else(PoisonError::into_inner).0.insert(format!("{name} in {file}"));
            }
            None => {}
        }
        Ok(())
    }

    /// The same for the rules that a creature follows without naming them.
    pub(super) fn rely_on_rules_of(&self, creature: &Creature) -> Result<(), String> {
        if self.rules != Rules::Undnd {
            return Ok(());
        }
        UNDND_TABLES.into_iter().try_for_each(|table| self.rely_on(table, ""))?;
        creature.undnd().class.iter().try_for_each(|class| self.rely_on("classes", &class.kind))
    }

    /// Whether a creature of this kind is in a file that has a mistake.
    pub fn is_barred(&self, kind: &str) -> bool {
        self.rely_on("creatures", kind).is_err()
    }

    pub fn rely_on_encounter_table(&self) -> Result<(), String> {
        self.rely_on(ENCOUNTERS, "")
    }

    /// For when something else defines it in turn.
    pub(super) fn disclaim(&mut self, list: &'static str, kind: &str) {
        let key = (self.rules as usize, list, fold(kind));
        if self.claims.0.contains_key(&key) {
            Arc::make_mut(&mut self.claims.0).remove(&key);
        }
    }

    /// A shipped creature must not stand in for one that a broken file replaces, so it is taken off the shelf.
    pub(super) fn honour(&mut self, claims: Claims) {
        for ((rules, list, kind), claim) in claims.0.iter() {
            if *list == "creatures" && claim.fault.is_some() {
                self.shelves[*rules].creatures.remove(kind);
            }
        }
        self.claims = claims;
    }

    /// What has been relied on since [`Library::of`] made this library.
    pub(super) fn taken(&self) -> OwnKinds {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Those of these creatures that the user's folder defines.
    pub fn own_among<'k>(&self, kinds: impl IntoIterator<Item = &'k str>) -> OwnKinds {
        let library = self.of(self.rules);
        kinds.into_iter().for_each(|kind| drop(library.known_creature(kind)));
        library.taken()
    }

    pub fn own_encounter_table(&self) -> Option<OwnKinds> {
        let library = self.of(self.rules);
        library.rely_on_encounter_table().ok().map(|()| library.taken())
    }
}
