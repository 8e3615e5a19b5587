//! A creature's keys while fields change them, and the check before they go into the draft.

use std::sync::Arc;

use crate::app::screens::editor::state::{Editor, Subject};
use crate::content::{Creature, Draft, Figure, Keys, Mistakes, fold};
use crate::grid::Map;
use crate::present::narrate::capitalised;

impl Subject {
    /// As much of the creature with these keys as can be read, and what is wrong with it alone.
    pub fn read(&self, keys: &Keys, editor: &Editor) -> (Option<Arc<Creature>>, Mistakes) {
        match self {
            &Subject::Placed(index) => {
                let figure = Figure { keys: keys.clone(), ..editor.draft().creatures()[index].clone() };
                let (placed, mistakes) = figure.sound_part(editor.placements.library());
                (placed.map(|placed| placed.creature), mistakes)
            }
            Subject::Kind(kind) => {
                let mut alone = Draft::new("", Map::new(1, 1));
                alone.options = editor.draft().options;
                alone.define(kind, keys);
                // A kind that is like itself changes the one from outside the draft.
                let is_like_itself = keys.text("like").is_some_and(|like| fold(&like) == fold(kind));
                let (library, mistakes) =
                    alone.library(if is_like_itself { &editor.library } else { editor.placements.library() });
                (library.creature(kind), mistakes)
            }
        }
    }

    pub fn keys<'a>(&self, draft: &'a Draft) -> Option<&'a Keys> {
        match self {
            Subject::Placed(index) => draft.creatures().get(*index).map(|figure| &figure.keys),
            Subject::Kind(kind) => {
                draft.kinds().iter().find(|keys| keys.text("kind").is_some_and(|it| fold(&it) == fold(kind)))
            }
        }
    }
}

/// A creature's keys while one frame's fields change them.
pub struct Form {
    pub keys: Keys,
    /// Whether the change was typed as RON.
    pub is_typed: bool,
    /// The key that was changed, or why it could not be.
    pub outcome: Option<Result<String, String>>,
}

impl Form {
    pub fn new(keys: Keys) -> Self {
        Form { keys, is_typed: false, outcome: None }
    }

    /// `None` clears the key.
    pub fn set(&mut self, key: &str, ron: Option<String>) {
        let set = ron.as_ref().map_or(Ok(()), |ron| self.keys.set(key, ron));
        if ron.is_none() {
            self.keys.clear(key);
        }
        self.outcome = Some(
            set.map(|()| key.to_owned())
                .map_err(|mistakes| mistakes.errors().map(|fault| format!("In {key}, {fault}.")).collect()),
        );
    }

    /// A word, if one was just given. An empty one clears the key.
    pub fn word(&mut self, key: &str, word: Option<impl AsRef<str>>) {
        if let Some(word) = word.as_ref().map(|word| word.as_ref().trim()) {
            self.set(key, (!word.is_empty()).then(|| Keys::quote(word)));
        }
    }

    /// A field may not make a sound creature faulty, as by breaking a limit of its class. What is typed as RON may,
    /// since it is faulty until it is whole.
    pub fn apply(self, editor: &mut Editor, subject: &Subject) {
        let key = match &self.outcome {
            None => return,
            Some(Err(why)) => return editor.notice.clone_from(why),
            Some(Ok(key)) => key,
        };
        let fault = |keys| subject.read(keys, editor).1.errors().next();
        let was_sound = || subject.keys(editor.draft()).and_then(fault).is_none();
        if let Some(fault) = fault(&self.keys).filter(|_| !self.is_typed && was_sound()) {
            return editor.notice = format!("{}.", capitalised(&fault.cause));
        }
        editor.notice.clear();
        match subject {
            &Subject::Placed(index) => editor.edit_field(&format!("{index} {key}"), |draft| {
                draft.edit_creature(index, |figure| figure.keys = self.keys);
            }),
            Subject::Kind(kind) => editor.edit_field(&format!("{kind} {key}"), |draft| draft.define(kind, &self.keys)),
        }
    }
}
