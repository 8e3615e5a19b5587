//! The language of abilities as a table, from which a form can be made. The reader has the last word on what is sound.

mod effects;
mod keys;
mod lists;

pub use effects::{ANY_EFFECT, EFFECTS};
pub use keys::{ENTRY, GROUPS};
pub use lists::{AsWritten, LISTS, List};

use crate::content::{Creature, Library, Rules, Snippet};

/// What is on offer to this creature.
pub type Words = fn(&Creature, &Library) -> Vec<String>;

#[derive(Clone, Copy)]
pub enum Holds {
    Flag,
    /// A number, dice or one that grows with caster level, with one to start from.
    Figure(&'static str),
    Text(&'static str),
    OneOf(Words),
    SomeOf(Words),
    Effects,
    /// An ability written in place, with the RON of one to start from.
    Ability(&'static str),
    Abilities(&'static str),
}

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub holds: Holds,
    pub help: &'static str,
    /// A form shows it even while it has no value.
    pub is_usual: bool,
    only: Option<Rules>,
}

const fn key(name: &'static str, holds: Holds, help: &'static str) -> Key {
    Key { name, holds, help, is_usual: false, only: None }
}

impl Key {
    const fn usual(self) -> Key {
        Key { is_usual: true, ..self }
    }

    const fn d20(self) -> Key {
        Key { only: Some(Rules::D20), ..self }
    }

    const fn fifth(self) -> Key {
        Key { only: Some(Rules::Fifth), ..self }
    }

    pub fn is_of(&self, rules: Rules) -> bool {
        self.only.is_none_or(|only| only == rules)
    }

    /// The value that it has when it has just been added.
    pub fn start(&self, creature: &Creature, library: &Library) -> Snippet {
        let first = |words: Words| words(creature, library).first().map_or(Snippet::text(""), |it| Snippet::text(it));
        match self.holds {
            Holds::Flag => ron("true"),
            Holds::Figure(figure) => Snippet::figure(figure),
            Holds::Text(text) => Snippet::text(text),
            Holds::OneOf(words) => first(words),
            Holds::SomeOf(words) => Snippet::list([first(words)]),
            Holds::Effects => Snippet::list([EFFECTS[0].start(creature, library)]),
            Holds::Ability(ability) => ron(ability),
            Holds::Abilities(ability) => Snippet::list([ron(ability)]),
        }
    }
}

fn ron(text: &str) -> Snippet {
    Snippet::new(text).expect("the table is RON")
}

fn lower<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(str::to_lowercase).collect()
}

/// The [`Words`] of an enum, or those listed.
macro_rules! words {
    ($list:ident) => {
        |_, _| super::lower($list::ALL.map($list::name))
    };
    ($($word:literal),+) => {
        |_, _| super::lower([$($word),+])
    };
}
use words;
