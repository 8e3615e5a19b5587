//! What a level took from the user's folder.

use std::collections::BTreeSet;

use serde::Serialize;

/// Each kind with its file. It makes no two encounters differ.
#[derive(Clone, Debug, Default, Eq, Serialize)]
pub struct OwnKinds(pub(in crate::content) BTreeSet<String>);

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
