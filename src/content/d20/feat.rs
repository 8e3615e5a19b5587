//! The feats that the engine plays.

use std::fmt;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A feat that stacks is listed once for each time it was taken.
#[derive(Clone, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum Feat {
    Alertness,
    AwesomeBlow,
    #[strum(serialize = "Blind-Fight")]
    BlindFight,
    Cleave,
    CombatCasting,
    CombatReflexes,
    Dodge,
    FlybyAttack,
    GreatCleave,
    GreatFortitude,
    Hardy,
    Hover,
    ImprovedBullRush,
    ImprovedCombatReflexes,
    /// Holds the weapon's kind, as do the other feats for one weapon.
    ImprovedCritical(String),
    ImprovedDisarm,
    ImprovedGrapple,
    ImprovedInitiative,
    ImprovedTrip,
    #[strum(serialize = "Improved Two-Weapon Fighting")]
    ImprovedTwoWeaponFighting,
    ImprovedUnarmedStrike,
    IronWill,
    LightningReflexes,
    Mobility,
    Multiattack,
    PointBlankShot,
    PowerAttack,
    PreciseShot,
    QuickCombatReflexes,
    QuickDraw,
    RapidShot,
    Run,
    SpringAttack,
    Stealthy,
    Toughness,
    #[strum(serialize = "Two-Weapon Fighting")]
    TwoWeaponFighting,
    WeaponFinesse,
    WeaponFocus(String),
    WeaponSpecialization(String),
}

impl Feat {
    /// Those for one weapon have no weapon here.
    pub fn all() -> impl Iterator<Item = Feat> + Clone {
        Feat::iter()
    }

    /// Without its weapon.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// A feat's name as it is written, and the weapon that it has in brackets.
    pub(in crate::content) fn split(text: &str) -> (&str, Option<&str>) {
        text.split_once('(').map_or((text, None), |(name, rest)| (name, Some(rest.trim_end_matches(')').trim())))
    }

    pub(in crate::content) fn weapon_mut(&mut self) -> Option<&mut String> {
        match self {
            Feat::ImprovedCritical(kind) | Feat::WeaponFocus(kind) | Feat::WeaponSpecialization(kind) => Some(kind),
            _ => None,
        }
    }
}

/// As a stat block or a file writes it: `Weapon Focus (greatclub)`.
impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        self.clone().weapon_mut().map_or(Ok(()), |kind| write!(f, " ({kind})"))
    }
}
