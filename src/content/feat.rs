//! The feats that the engine plays.

use std::fmt;

/// A feat that stacks is listed once for each time it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feat {
    AwesomeBlow,
    Cleave,
    CombatCasting,
    CombatReflexes,
    Dodge,
    GreatCleave,
    GreatFortitude,
    Hardy,
    ImprovedBullRush,
    ImprovedCombatReflexes,
    /// Holds the weapon's kind, as do the other feats for one weapon.
    ImprovedCritical(String),
    ImprovedDisarm,
    ImprovedGrapple,
    ImprovedInitiative,
    ImprovedTrip,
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
    Toughness,
    TwoWeaponFighting,
    WeaponFinesse,
    WeaponFocus(String),
    WeaponSpecialization(String),
}

impl Feat {
    /// Those for one weapon have no weapon here.
    pub const ALL: [Feat; 34] = {
        use Feat::*;
        [
            AwesomeBlow,
            Cleave,
            CombatCasting,
            CombatReflexes,
            Dodge,
            GreatCleave,
            GreatFortitude,
            Hardy,
            ImprovedBullRush,
            ImprovedCombatReflexes,
            ImprovedCritical(String::new()),
            ImprovedDisarm,
            ImprovedGrapple,
            ImprovedInitiative,
            ImprovedTrip,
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
            Toughness,
            TwoWeaponFighting,
            WeaponFinesse,
            WeaponFocus(String::new()),
            WeaponSpecialization(String::new()),
        ]
    };

    /// Without its weapon.
    pub const fn name(&self) -> &'static str {
        match self {
            Feat::AwesomeBlow => "Awesome Blow",
            Feat::Cleave => "Cleave",
            Feat::CombatCasting => "Combat Casting",
            Feat::CombatReflexes => "Combat Reflexes",
            Feat::Dodge => "Dodge",
            Feat::GreatCleave => "Great Cleave",
            Feat::GreatFortitude => "Great Fortitude",
            Feat::Hardy => "Hardy",
            Feat::ImprovedBullRush => "Improved Bull Rush",
            Feat::ImprovedCombatReflexes => "Improved Combat Reflexes",
            Feat::ImprovedCritical(_) => "Improved Critical",
            Feat::ImprovedDisarm => "Improved Disarm",
            Feat::ImprovedGrapple => "Improved Grapple",
            Feat::ImprovedInitiative => "Improved Initiative",
            Feat::ImprovedTrip => "Improved Trip",
            Feat::ImprovedTwoWeaponFighting => "Improved Two-Weapon Fighting",
            Feat::ImprovedUnarmedStrike => "Improved Unarmed Strike",
            Feat::IronWill => "Iron Will",
            Feat::LightningReflexes => "Lightning Reflexes",
            Feat::Mobility => "Mobility",
            Feat::Multiattack => "Multiattack",
            Feat::PointBlankShot => "Point Blank Shot",
            Feat::PowerAttack => "Power Attack",
            Feat::PreciseShot => "Precise Shot",
            Feat::QuickCombatReflexes => "Quick Combat Reflexes",
            Feat::QuickDraw => "Quick Draw",
            Feat::RapidShot => "Rapid Shot",
            Feat::Run => "Run",
            Feat::SpringAttack => "Spring Attack",
            Feat::Toughness => "Toughness",
            Feat::TwoWeaponFighting => "Two-Weapon Fighting",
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
