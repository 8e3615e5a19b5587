//! What must be true of a creature for an ability to work, or to work on it.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::content::{CreatureType, Immunity, Land, Size, Status, Subtype, word_list};

/// Those that name a second creature mean the other party to the ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Circumstance {
    Living,
    Hurt,
    /// At half its points or fewer.
    Bloodied,
    Dying,
    Helpless,
    Prone,
    /// In metal.
    Armored,
    /// With a made weapon.
    Armed,
    #[strum(serialize = "free-handed")]
    FreeHanded,
    Flying,
    Grounded,
    #[strum(serialize = "in water")]
    InWater,
    #[strum(serialize = "by a wall")]
    ByAWall,
    #[strum(serialize = "in mud")]
    InMud,
    #[strum(serialize = "in bright light")]
    InBrightLight,
    #[strum(serialize = "in darkness")]
    InDarkness,
    /// Under an open sky, by day.
    #[strum(serialize = "in sunlight")]
    InSunlight,
    /// Or in that of a spell.
    #[strum(serialize = "in daylight")]
    InDaylight,
    #[strum(serialize = "with low-light vision")]
    LowLight,
    #[strum(serialize = "with a metal weapon")]
    MetalWeapon,
    #[strum(serialize = "with a magic weapon")]
    MagicWeapon,
    #[strum(serialize = "in magic armor")]
    MagicArmor,
    Underground,
    Seeing,
    Hearing,
    Charging,
    Flanked,
    Surprised,
    #[strum(serialize = "flat-footed")]
    FlatFooted,
    #[strum(serialize = "unarmed attacker")]
    UnarmedAttacker,
    /// It holds a missile weapon, or the other party is beyond its reach.
    #[strum(serialize = "ranged attacker")]
    RangedAttacker,
    Held,
    Holding,
    Swallowed,
    #[strum(serialize = "arcane caster")]
    ArcaneCaster,
    #[strum(serialize = "harmed by sunlight")]
    HarmedBySunlight,
    #[strum(serialize = "same type")]
    SameType,
    #[strum(serialize = "same kind")]
    SameKind,
    #[strum(serialize = "fewer hit dice")]
    FewerHitDice,
    /// Any spell is on it.
    Enspelled,
}
word_list!(Circumstance);

/// A number that can have a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    #[strum(serialize = "hit dice")]
    HitDice,
    #[strum(serialize = "hit points")]
    HitPoints,
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    /// From the other party.
    Feet,
    /// The points of ability that it has taken from others.
    Drained,
    /// Those that it dominates.
    Thralls,
}
word_list!(Measure);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    Type(CreatureType),
    /// Among its subtypes, or in its alignment.
    Subtype(Subtype),
    Status(Status),
    Circumstance(Circumstance),
    /// The map is of this country.
    In(Land),
    Immune(Immunity),
    /// By at least this many sizes, than the other party.
    Smaller(i32),
    Largest(Size),
    Smallest(Size),
    AtMost(i32, Measure),
    Beside(crate::content::DamageType),
    /// It sees one within so many feet.
    Ally(i32),
    /// These two hold the name of an ability.
    Used(&'static str),
    Under(&'static str),
}

/// It holds if any of its criteria does, or with `not` if none does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proviso {
    pub not: bool,
    pub any: Vec<Criterion>,
}

/// As a file writes it.
impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Criterion::Type(it) => f.write_str(&it.name().to_lowercase()),
            Criterion::Subtype(it) => f.write_str(it.name()),
            Criterion::Status(it) => f.write_str(it.name()),
            Criterion::Circumstance(it) => f.write_str(it.name()),
            Criterion::In(land) => write!(f, "in {}", land.key()),
            Criterion::Immune(it) => write!(f, "immune to {}", it.name()),
            Criterion::Beside(it) => write!(f, "beside {}", it.name()),
            Criterion::Ally(feet) => write!(f, "seeing an ally within {feet} feet"),
            Criterion::Used(name) => write!(f, "done with {name}"),
            Criterion::Under(name) => write!(f, "under {name}"),
            Criterion::Smaller(0) => f.write_str("no larger"),
            Criterion::Smaller(1) => f.write_str("smaller"),
            Criterion::Smaller(sizes) => write!(f, "{sizes} sizes smaller"),
            Criterion::Largest(size) => write!(f, "{} or smaller", size.name()),
            Criterion::Smallest(size) => write!(f, "{} or larger", size.name()),
            Criterion::AtMost(most, measure) => write!(f, "at most {most} {}", measure.name()),
        }
    }
}

impl fmt::Display for Proviso {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let any: Vec<_> = self.any.iter().map(Criterion::to_string).collect();
        write!(f, "{}{}", if self.not { "not " } else { "" }, any.join(" or "))
    }
}
