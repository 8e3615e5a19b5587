//! A library notes which of the user's kinds are used, and refuses those whose file has a mistake.

use std::sync::{Arc, PoisonError};

use super::claims::{Claim, Claims, ENCOUNTERS, UNDND_TABLES};
use crate::content::{Creature, Library, OwnKinds, Rules, UnknownWord, fold};

impl Library {
    /// Notes that a kind or a table is used. The error says which file has to be mended first.
    pub(in crate::content) fn rely_on(&self, list: &'static str, kind: &str) -> Result<(), String> {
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
    pub(in crate::content) fn rely_on_rules_of(&self, creature: &Creature) -> Result<(), String> {
        if self.rules != Rules::Undnd {
            return Ok(());
        }
        UNDND_TABLES.into_iter().try_for_each(|table| self.rely_on(table, ""))?;
        creature.undnd().class.iter().try_for_each(|class| self.rely_on("classes", &class.kind))
    }

    pub fn known_creature(&self, kind: &str) -> Result<Arc<Creature>, UnknownWord> {
        let barred = |cause| UnknownWord { cause, nearest: None };
        self.rely_on("creatures", kind).map_err(barred)?;
        let creature = self.creature(kind).ok_or_else(|| self.unknown::<Creature>("a creature", kind))?;
        self.rely_on_rules_of(&creature).map(|()| creature).map_err(barred)
    }

    /// Whether a creature of this kind is in a file that has a mistake.
    pub fn is_barred(&self, kind: &str) -> bool {
        self.rely_on("creatures", kind).is_err()
    }

    pub fn rely_on_encounter_table(&self) -> Result<(), String> {
        self.rely_on(ENCOUNTERS, "")
    }

    /// For when something else defines it in turn.
    pub(in crate::content) fn disclaim(&mut self, list: &'static str, kind: &str) {
        let key = (self.rules as usize, list, fold(kind));
        if self.claims.0.contains_key(&key) {
            Arc::make_mut(&mut self.claims.0).remove(&key);
        }
    }

    /// A shipped creature must not stand in for one that a broken file replaces, so it is taken off the shelf.
    pub(in crate::content) fn honour(&mut self, claims: Claims) {
        for ((rules, list, kind), claim) in claims.0.iter() {
            if *list == "creatures" && claim.fault.is_some() {
                self.shelves[*rules].creatures.remove(kind);
            }
        }
        self.claims = claims;
    }

    /// What has been relied on since [`Library::of`] made this library.
    pub(in crate::content) fn taken(&self) -> OwnKinds {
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
