//! Which kinds come from the user's folder, and which cannot be had because their file has a mistake.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::outline::Outline;
use crate::content::{Rules, fold, hyphenated, printable, quoted};

/// The lists of a content file that define kinds.
const LISTS: [&str; 9] =
    ["creatures", "weapons", "spells", "specials", "feats", "armors", "shields", "classes", "items"];
/// Those that every `undnd` creature goes by.
pub const UNDND_TABLES: [&str; 4] = ["saves", "experience", "mastery", "fumbles"];
pub const ENCOUNTERS: &str = "encounters";

/// A kind or a table that a file of the user's defines, or was meant to.
#[derive(Clone, Debug)]
pub struct Claim {
    pub name: String,
    pub file: Arc<str>,
    /// The file's first error.
    pub fault: Option<Arc<str>>,
}

/// By ruleset, list and folded kind. A table has no kind.
#[derive(Clone, Debug, Default)]
pub struct Claims(pub(super) Arc<BTreeMap<(usize, &'static str, String), Claim>>);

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
