//! When an ability works, how often, and what ends it.

use strum::{VariantArray, VariantNames};

use crate::content::word_list;

/// When an ability works. The first four are chosen, and the rest come of themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Occasion {
    Action,
    #[strum(serialize = "move action")]
    MoveAction,
    #[strum(serialize = "free action")]
    FreeAction,
    #[strum(serialize = "legendary action")]
    LegendaryAction,
    Always,
    #[strum(serialize = "turn starts")]
    TurnStarts,
    #[strum(serialize = "turn ends")]
    TurnEnds,
    /// Another creature starts its turn within its area.
    Near,
    Attacks,
    Hits,
    Criticals,
    #[strum(serialize = "hits twice")]
    HitsTwice,
    Grapples,
    Kills,
    /// It brings a creature down, dead or not.
    Fells,
    Attacked,
    /// By a melee attack.
    Struck,
    Hurt,
    /// By a spell or an ability, whatever comes of that.
    Targeted,
    /// By an enemy that it sees.
    #[strum(serialize = "spell cast")]
    SpellCast,
    /// It or a friend is.
    Falling,
    /// One from which it hides ends a move beside it.
    #[strum(serialize = "stumbled on")]
    StumbledOn,
    Dies,
    /// The grant that gave it runs out.
    Ends,
    /// It is on the sheet and is not played.
    Never,
}
word_list!(Occasion);

impl Occasion {
    pub const fn is_chosen(self) -> bool {
        self as u8 <= Occasion::LegendaryAction as u8
    }

    /// Whether it has another party, on whom the ability falls unless it has a shape.
    pub const fn has_other(self) -> bool {
        !self.is_chosen()
            && !matches!(self, Self::Always | Self::TurnStarts | Self::TurnEnds | Self::Ends | Self::Never)
    }

    /// For a set of them.
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// How often it can work, besides its uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Limit {
    #[strum(serialize = "once a round")]
    OnceARound,
    #[strum(serialize = "once a creature")]
    OnceACreature,
    #[strum(serialize = "until it saves")]
    UntilItSaves,
}
word_list!(Limit);

/// What ends an effect before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Hurt,
    Attacks,
    /// The source lets go of it.
    Released,
    #[strum(serialize = "source falls")]
    SourceFalls,
    Healed,
    #[strum(serialize = "hits source")]
    HitsSource,
    /// Its source wills it, as a free action.
    Dismissed,
    /// It is out of the burst about its source, or the source is rid of the same.
    Strays,
    /// It is farther from its source than the ability reaches.
    #[strum(serialize = "out of range")]
    OutOfRange,
}
word_list!(Ending);
