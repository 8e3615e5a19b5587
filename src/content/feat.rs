//! The feats that the engine plays.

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
