//! Just the definitions that an encounter uses, so that a save can carry them whatever becomes of their files.

use serde::{Deserialize, Serialize};

use super::read::{self, Source};
use super::{Encounter, Library, Mistakes};

/// The names and the texts of content files, cut down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    shipped: Vec<(String, String)>,
    /// These come second, since they may change a shipped kind.
    own: Vec<(String, String)>,
}

impl Excerpt {
    /// What makes the text read as this encounter. `None` if it was not read with the user's files as they now are.
    pub fn of(text: &str, encounter: &Encounter, user_texts: &[(String, String)]) -> Option<Excerpt> {
        let open = |name: &str, text: &str| Some((name.to_owned(), Source::new(name, text).ok()?));
        let shipped: Vec<_> = Library::shipped_texts().filter_map(|(name, text)| open(&name, &text)).collect();
        let own: Vec<_> = user_texts.iter().filter_map(|(name, text)| open(name, text)).collect();
        // A shipped level is read without the user's files.
        [&own[..], &[]].into_iter().find_map(|own| {
            let sources: Vec<_> = shipped.iter().chain(own).map(|(_, source)| source).collect();
            let mut cuts = read::cut_down(&sources, encounter.rules(), text).into_iter();
            let [shipped, own] = [&shipped[..], own].map(|files| {
                files.iter().zip(&mut cuts).filter_map(|((name, _), cut)| Some((name.clone(), cut?))).collect()
            });
            let excerpt = Excerpt { shipped, own };
            (Encounter::read("", text, &excerpt.library().ok()?).ok()? == *encounter).then_some(excerpt)
        })
    }

    pub fn is_all_shipped(&self) -> bool {
        self.own.is_empty()
    }

    pub fn library(&self) -> Result<Library, Mistakes> {
        Library::with_texts(&self.shipped)?.and_texts(&self.own)
    }
}
