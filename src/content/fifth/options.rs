//! The variants that an encounter can switch on.

use crate::content::OptionInfo;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayersRoll {
    #[default]
    Off,
    AsWritten,
    SameOdds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VitalityFor {
    #[default]
    Characters,
    Everyone,
    Nobody,
}

pub const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "players_roll",
        values: &["off", "as_written", "same_odds"],
        description: "Players roll to defend and to overcome saves. As written, that favours them.",
        get: |options| options.players_roll as usize,
        set: |options, place| {
            options.players_roll = [PlayersRoll::Off, PlayersRoll::AsWritten, PlayersRoll::SameOdds][place]
        },
    },
    OptionInfo {
        key: "vitality",
        values: &["characters", "everyone", "off"],
        description: "Who has vitality, which heavy blows wear down along with the hit point maximum.",
        get: |options| options.vitality as usize,
        set: |options, place| {
            options.vitality = [VitalityFor::Characters, VitalityFor::Everyone, VitalityFor::Nobody][place]
        },
    },
];
