//! The closed lists of the `fifth` rules.

use strum::{VariantArray, VariantNames};

use crate::content::{Status, word_list};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "title_case")]
pub enum Trait {
    ActionSurge,
    Aggressive,
    CunningAction,
    Flyby,
    MartialAdvantage,
    NimbleEscape,
    PackTactics,
    UncannyDodge,
    UndeadFortitude,
}
word_list!(Trait);

/// Those that a spell or a hit can cause.
pub const CONDITIONS: [Status; 3] = [Status::Paralyzed, Status::Sickened, Status::Stunned];

pub const fn condition_name(status: Status) -> &'static str {
    if matches!(status, Status::Sickened) { "poisoned" } else { status.name() }
}
