//! The variants that an encounter can switch on.

use crate::content::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Overflow,
    Separate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImprovedReflexes {
    Additional,
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DodgeOption {
    Assigned,
    All,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub health: Health,
    pub wound_stun: bool,
    pub skillful_criticals: bool,
    pub improved_reflexes: ImprovedReflexes,
    pub dodge: DodgeOption,
    pub size_scales_effects: bool,
}

impl Options {
    /// From the place of each value in [`OPTIONS`].
    pub(in crate::content) fn chosen(places: &[u8]) -> Options {
        let is_other = |option: usize| places[option] == 1;
        Options {
            health: if is_other(0) { Health::Separate } else { Health::Overflow },
            wound_stun: is_other(1),
            skillful_criticals: !is_other(2),
            improved_reflexes: if is_other(3) { ImprovedReflexes::Total } else { ImprovedReflexes::Additional },
            dodge: if is_other(4) { DodgeOption::All } else { DodgeOption::Assigned },
            size_scales_effects: is_other(5),
        }
    }
}

pub const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "health",
        values: &["overflow", "separate"],
        description: "Damage past vitality 0 goes to wounds, or takes vitality below 0 and forces saves against pain.",
    },
    OptionInfo {
        key: "wound_stun",
        values: &["off", "on"],
        description: "Wound damage forces a Fortitude save against being stunned.",
    },
    OptionInfo {
        key: "skillful_criticals",
        values: &["on", "off"],
        description: "An attack that beats defense by 20 is a critical hit with no roll to confirm.",
    },
    OptionInfo {
        key: "improved_reflexes",
        values: &["additional", "total"],
        description: "Improved Combat Reflexes gives the Dexterity modifier in extra attacks, or in attacks in all.",
    },
    OptionInfo {
        key: "dodge",
        values: &["assigned", "all"],
        description: "Each point of the Dodge feat counts against one chosen enemy, or against all.",
    },
    OptionInfo {
        key: "size_scales_effects",
        values: &["off", "on"],
        description: "Healing and damage that is not from a weapon are multiplied by their source's size.",
    },
];
