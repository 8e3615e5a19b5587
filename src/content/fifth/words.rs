//! The closed lists of the `fifth` rules.

use crate::content::Status;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DamageType {
    Acid,
    #[default]
    Bludgeoning,
    Cold,
    Fire,
    Force,
    Lightning,
    Necrotic,
    Piercing,
    Poison,
    Psychic,
    Radiant,
    Slashing,
    Thunder,
}

impl DamageType {
    pub const ALL: [DamageType; 13] = {
        use DamageType::*;
        [
            Acid,
            Bludgeoning,
            Cold,
            Fire,
            Force,
            Lightning,
            Necrotic,
            Piercing,
            Poison,
            Psychic,
            Radiant,
            Slashing,
            Thunder,
        ]
    };

    pub const fn name(self) -> &'static str {
        [
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder",
        ][self as usize]
    }
}

/// The skills that matter in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Acrobatics,
    Athletics,
    Medicine,
}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Acrobatics, Skill::Athletics, Skill::Medicine];

    pub const fn name(self) -> &'static str {
        ["Acrobatics", "Athletics", "Medicine"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    ActionSurge,
    Aggressive,
    CunningAction,
    MartialAdvantage,
    NimbleEscape,
    PackTactics,
    UncannyDodge,
    UndeadFortitude,
}

impl Trait {
    pub const ALL: [Trait; 8] = {
        use Trait::*;
        [
            ActionSurge,
            Aggressive,
            CunningAction,
            MartialAdvantage,
            NimbleEscape,
            PackTactics,
            UncannyDodge,
            UndeadFortitude,
        ]
    };

    pub const fn name(self) -> &'static str {
        [
            "Action Surge",
            "Aggressive",
            "Cunning Action",
            "Martial Advantage",
            "Nimble Escape",
            "Pack Tactics",
            "Uncanny Dodge",
            "Undead Fortitude",
        ][self as usize]
    }
}

/// Those that a spell or a hit can cause.
pub const CONDITIONS: [Status; 3] = [Status::Paralyzed, Status::Sickened, Status::Stunned];

pub const fn condition_name(status: Status) -> &'static str {
    if matches!(status, Status::Sickened) { "poisoned" } else { status.name() }
}
