//! The three rulesets, as content knows them.

use strum::{VariantArray, VariantNames};

use super::{Pools, UnknownWord, choose, quoted, word_list};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    #[default]
    D20,
    Undnd,
    Fifth,
}
word_list!(Rules, key);

impl Rules {
    /// As the window shows it.
    pub const fn title(self) -> &'static str {
        ["d20", "UnD&D", "Fifth"][self as usize]
    }

    /// The keys of a placement that say what is left of its two pools when the fight begins.
    pub fn pool_keys(self) -> Pools<&'static str> {
        [["vitality", "wounds"], ["hits", "wounds"], ["hit_points_left", "vitality"]][self as usize].into()
    }

    /// The refusal of a word that is right only for the rules of `owner`.
    pub(super) fn lacks(self, what: &str, word: &str, owner: Rules) -> UnknownWord {
        let (word, owner, used) = (quoted(word), owner.key(), self.key());
        UnknownWord { cause: format!("{word} is {what} of the {owner} rules, not of the {used} rules"), nearest: None }
    }

    /// Asking for another ruleset's sheet is a bug in the caller, which a blank one would hide.
    #[track_caller]
    pub(super) fn mistaken_for(self, wanted: Rules) -> ! {
        panic!("it belongs to the {} rules, not to the {} rules", self.key(), wanted.key())
    }
}

impl std::str::FromStr for Rules {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Rules, Self::Err> {
        choose("a ruleset", word, Rules::NAMED)
    }
}

/// One option, as files, `--option` and the window name it.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    pub key: &'static str,
    /// The default is first.
    pub values: &'static [&'static str],
    pub description: &'static str,
}

/// The part of a creature, a weapon or a spell that only one ruleset understands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ByRules<D, U, F> {
    D20(D),
    Undnd(U),
    Fifth(F),
}

impl<D: Default, U: Default, F: Default> ByRules<D, U, F> {
    pub fn blank(rules: Rules) -> Self {
        match rules {
            Rules::D20 => ByRules::D20(D::default()),
            Rules::Undnd => ByRules::Undnd(U::default()),
            Rules::Fifth => ByRules::Fifth(F::default()),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            ByRules::D20(_) => Rules::D20,
            ByRules::Undnd(_) => Rules::Undnd,
            ByRules::Fifth(_) => Rules::Fifth,
        }
    }
}

/// Gives a type whose `sheet` is a [`ByRules`] a method for one ruleset's part of it, and one to change that part.
macro_rules! sheet_of {
    ($owner:ty, $variant:ident, $sheet:ty, $get:ident, $get_mut:ident) => {
        impl $owner {
            /// Panics if it belongs to another ruleset.
            #[track_caller]
            pub fn $get(&self) -> &$sheet {
                match &self.sheet {
                    ByRules::$variant(sheet) => sheet,
                    other => other.rules().mistaken_for($crate::content::Rules::$variant),
                }
            }

            #[track_caller]
            pub fn $get_mut(&mut self) -> &mut $sheet {
                match &mut self.sheet {
                    ByRules::$variant(sheet) => sheet,
                    other => other.rules().mistaken_for($crate::content::Rules::$variant),
                }
            }
        }
    };
}
pub(super) use sheet_of;
