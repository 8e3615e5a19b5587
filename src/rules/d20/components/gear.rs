//! What a creature holds, has dropped, carries or is bound with.

use crate::rules::d20::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wielding {
    /// Natural weapons are always at hand, and are never this.
    pub weapon: Option<WeaponId>,
    pub loaded: bool,
}

/// Its weapons that are on the ground, each with the space where it fell.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dropped(pub Vec<(WeaponId, Footprint)>);

/// One attack of a full attack, or a single one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Swing {
    pub weapon: WeaponId,
    /// How many attacks with this weapon came before it: each takes 5 off.
    pub later: u8,
    /// A natural weapon used beside a better one.
    pub secondary: bool,
    pub flurry: Option<Flurry>,
}

impl Fits for Swing {
    fn fits(&self, who: Fighter) -> bool {
        self.weapon.fits(who)
    }
}

/// Why a full attack has an extra attack in it, at a penalty to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flurry {
    MainHand,
    OffHand,
    RapidShot,
}

pub type Swings = SmallVec<[Swing; 4]>;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hindrance {
    pub bonds: Bonds,
    /// It has let go of a load that was more than heavy.
    pub unburdened: bool,
}

pub fn is_natural(weapon: &Weapon) -> bool {
    matches!(weapon.grip, Grip::Natural { .. })
}

/// `natural-weapons`: a claw is smaller than its owner, and so is light too.
pub fn is_light(weapon: &Weapon) -> bool {
    weapon.relative_size() < 0
}

pub fn is_crossbow(weapon: &Weapon) -> bool {
    matches!(weapon.missile, Some((Missile::Crossbow, _)))
}

pub fn where_dropped(who: Fighter, weapon: WeaponId) -> Option<Footprint> {
    who.get::<Dropped>().0.iter().find(|&&(dropped, _)| dropped == weapon).map(|&(_, there)| there)
}

pub fn bonds(who: Fighter) -> Bonds {
    // Nobody is tied up during a fight, and every speed and defense asks this.
    if who.placement().start.bonds == Bonds::Free { Bonds::Free } else { who.get::<Hindrance>().bonds }
}

/// The Max Dex Bonus that its bonds allow, with their name.
pub fn bonds_limit(who: Fighter) -> Option<(&'static str, i32)> {
    match bonds(who) {
        Bonds::Free => None,
        Bonds::Bound => Some(("bound", -2)),
        Bonds::Heavy => Some(("heavily bound", -4)),
    }
}

pub fn load_penalty(load: Load) -> i32 {
    match load {
        Load::Light => 0,
        Load::Medium => -1,
        Load::Heavy => -2,
        Load::Over => -4,
    }
}
