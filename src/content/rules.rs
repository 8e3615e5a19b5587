//! The three rulesets, as content knows them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    #[default]
    D20,
    Undnd,
    Fifth,
}

impl Rules {
    pub const ALL: [Rules; 3] = [Rules::D20, Rules::Undnd, Rules::Fifth];

    /// As files and commands spell it.
    pub const fn key(self) -> &'static str {
        ["d20", "undnd", "fifth"][self as usize]
    }

    /// As the window shows it.
    pub const fn title(self) -> &'static str {
        ["d20", "UnD&D", "Fifth"][self as usize]
    }

    /// The keys of a placement that say what is left of its two pools when the fight begins.
    pub const fn pool_keys(self) -> [&'static str; 2] {
        [["vitality", "wounds"], ["hits", "wounds"], ["hit_points_left", "vitality"]][self as usize]
    }
}

impl std::str::FromStr for Rules {
    type Err = super::UnknownWord;

    fn from_str(word: &str) -> Result<Rules, Self::Err> {
        super::words::choose("a ruleset", word, Rules::ALL.map(|rules| (rules.key(), rules)))
    }
}

/// The part of a creature, a weapon or a spell that only one ruleset understands.
#[derive(Clone, Debug, PartialEq, Eq)]
// A plain tag is quicker to test than one hidden in a sheet's spare values.
#[repr(u8)]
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
}

impl<D, U, F> ByRules<D, U, F> {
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
        sheet_of!($owner, $variant, $sheet, $get, $get_mut, {
            #[cold]
            #[inline(never)]
            fn blank() -> &'static $sheet {
                static BLANK: std::sync::LazyLock<$sheet> = std::sync::LazyLock::new(Default::default);
                &BLANK
            }
            blank()
        });
    };
    ($owner:ty, $variant:ident, $sheet:ty, $get:ident, $get_mut:ident, $blank:expr) => {
        impl $owner {
            /// Blank, if it belongs to another ruleset.
            #[inline]
            pub fn $get(&self) -> &$sheet {
                match &self.sheet {
                    $crate::content::ByRules::$variant(sheet) => sheet,
                    _ => $blank,
                }
            }

            /// It must belong to this ruleset.
            pub fn $get_mut(&mut self) -> &mut $sheet {
                match &mut self.sheet {
                    $crate::content::ByRules::$variant(sheet) => sheet,
                    other => panic!("it belongs to the {} rules", other.rules().key()),
                }
            }
        }
    };
}
pub(super) use sheet_of;
