//! The rule options that an encounter can set.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Overflow,
    Separate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ImprovedReflexes {
    #[default]
    Additional,
    Total,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DodgeOption {
    #[default]
    Assigned,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub health: Health,
    pub wound_stun: bool,
    pub skillful_criticals: bool,
    pub improved_reflexes: ImprovedReflexes,
    pub dodge: DodgeOption,
    pub size_scales_effects: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            health: Health::default(),
            wound_stun: false,
            skillful_criticals: true,
            improved_reflexes: ImprovedReflexes::default(),
            dodge: DodgeOption::default(),
            size_scales_effects: false,
        }
    }
}
