//! The feats that the engine plays.

use std::fmt;

/// A feat that stacks is listed once for each time it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feat {
    CombatReflexes,
    Dodge,
    GreatFortitude,
    Hardy,
    ImprovedCombatReflexes,
    /// Holds the weapon's kind, as do the other feats for one weapon.
    ImprovedCritical(String),
    ImprovedInitiative,
    IronWill,
    LightningReflexes,
    Mobility,
    PointBlankShot,
    PreciseShot,
    QuickCombatReflexes,
    QuickDraw,
    Run,
    Toughness,
    WeaponFinesse,
    WeaponFocus(String),
    WeaponSpecialization(String),
}

impl Feat {
    /// Those for one weapon have no weapon here.
    pub const ALL: [Feat; 19] = {
        use Feat::*;
        [
            CombatReflexes,
            Dodge,
            GreatFortitude,
            Hardy,
            ImprovedCombatReflexes,
            ImprovedCritical(String::new()),
            ImprovedInitiative,
            IronWill,
            LightningReflexes,
            Mobility,
            PointBlankShot,
            PreciseShot,
            QuickCombatReflexes,
            QuickDraw,
            Run,
            Toughness,
            WeaponFinesse,
            WeaponFocus(String::new()),
            WeaponSpecialization(String::new()),
        ]
    };

    /// Without its weapon.
    pub const fn name(&self) -> &'static str {
        match self {
            Feat::CombatReflexes => "Combat Reflexes",
            Feat::Dodge => "Dodge",
            Feat::GreatFortitude => "Great Fortitude",
            Feat::Hardy => "Hardy",
            Feat::ImprovedCombatReflexes => "Improved Combat Reflexes",
            Feat::ImprovedCritical(_) => "Improved Critical",
            Feat::ImprovedInitiative => "Improved Initiative",
            Feat::IronWill => "Iron Will",
            Feat::LightningReflexes => "Lightning Reflexes",
            Feat::Mobility => "Mobility",
            Feat::PointBlankShot => "Point Blank Shot",
            Feat::PreciseShot => "Precise Shot",
            Feat::QuickCombatReflexes => "Quick Combat Reflexes",
            Feat::QuickDraw => "Quick Draw",
            Feat::Run => "Run",
            Feat::Toughness => "Toughness",
            Feat::WeaponFinesse => "Weapon Finesse",
            Feat::WeaponFocus(_) => "Weapon Focus",
            Feat::WeaponSpecialization(_) => "Weapon Specialization",
        }
    }

    pub(super) fn weapon_mut(&mut self) -> Option<&mut String> {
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
