//! The variants that an encounter can switch on.

use strum::VariantArray;

use crate::content::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum PlayersRoll {
    Off,
    AsWritten,
    SameOdds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum VitalityFor {
    Characters,
    Everyone,
    Nobody,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players_roll: PlayersRoll,
    pub vitality: VitalityFor,
}

impl Options {
    /// From the place of each value in [`OPTIONS`].
    pub(in crate::content) fn chosen(places: &[u8]) -> Options {
        let place = |option: usize| usize::from(places[option]);
        Options { players_roll: PlayersRoll::VARIANTS[place(0)], vitality: VitalityFor::VARIANTS[place(1)] }
    }
}

pub const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "players_roll",
        values: &["off", "as_written", "same_odds"],
        description: "Players roll to defend and to overcome saves. As written, that favours them.",
    },
    OptionInfo {
        key: "vitality",
        values: &["characters", "everyone", "off"],
        description: "Who has vitality, which heavy blows wear down along with the hit point maximum.",
    },
];
