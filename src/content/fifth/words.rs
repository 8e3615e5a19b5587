//! The closed lists of the `fifth` rules.

use strum::{VariantArray, VariantNames};

use crate::content::{self, Ability, Affects, Status, word_list};

/// The skills that matter in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
pub enum Skill {
    Acrobatics,
    Athletics,
    Medicine,
    Perception,
    Stealth,
}
word_list!(Skill);

impl Skill {
    pub const fn ability(self) -> Ability {
        match self {
            Skill::Acrobatics | Skill::Stealth => Ability::Dexterity,
            Skill::Athletics => Ability::Strength,
            Skill::Medicine | Skill::Perception => Ability::Wisdom,
        }
    }

    /// What an ability's effects may call it.
    pub const fn words(self) -> &'static [Affects] {
        use content::Skill::*;
        match self {
            Skill::Acrobatics => {
                &[Affects::Grapple, Affects::Skill(Balance), Affects::Skill(EscapeArtist), Affects::Skill(Tumble)]
            }
            Skill::Athletics => &[Affects::Grapple, Affects::Skill(Climb), Affects::Skill(Jump), Affects::Skill(Swim)],
            Skill::Medicine => &[Affects::Skill(Heal)],
            Skill::Perception => &[Affects::Skill(Listen), Affects::Skill(Spot)],
            Skill::Stealth => &[Affects::Skill(Hide), Affects::Skill(MoveSilently)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "title_case")]
pub enum Trait {
    ActionSurge,
    Aggressive,
    AntimagicSusceptibility,
    Assassinate,
    CunningAction,
    DamageTransfer,
    Flyby,
    MartialAdvantage,
    NimbleEscape,
    PackTactics,
    Reactive,
    SplitAttacks,
    ShadowStealth,
    UncannyDodge,
    UndeadFortitude,
}
word_list!(Trait);

/// Those that a weapon's `on_hit` can cause.
pub const CONDITIONS: [Status; 3] = [Status::Paralyzed, Status::Sickened, Status::Stunned];

pub const fn condition_name(status: Status) -> &'static str {
    match status {
        Status::Sickened => "poisoned",
        Status::Dazed => "incapacitated",
        _ => status.name(),
    }
}
