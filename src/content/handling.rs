//! What sets a few weapons apart in the hand, and the unarmed strike that everyone has.

use std::sync::LazyLock;

use super::{Creature, Feat, Grip, Library, Size, Weapon};

/// The action that makes a weapon ready to shoot again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Move,
    FullRound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handling {
    /// Categories smaller than its grip implies: a claw, or a sword that was made for someone smaller.
    pub sizes_smaller: i32,
    /// Without Improved Unarmed Strike it provokes, and threatens nothing.
    pub unarmed: bool,
    /// It cannot be knocked out of the hand.
    pub attached: bool,
    /// To both sides of an attempt to disarm.
    pub disarm: i32,
    /// A reach weapon that also strikes close by.
    pub close: bool,
    /// A whip: three times the reach, but it provokes, threatens nothing and is stopped by any armor.
    pub lash: bool,
    pub loading: Option<Loading>,
}

impl Weapon {
    /// Size categories above its wielder's. A weapon below that is light.
    pub fn relative_size(&self) -> i32 {
        let by_grip = match self.grip {
            Grip::Light => -1,
            Grip::OneHanded | Grip::Natural { .. } => 0,
            Grip::TwoHanded => 1,
        };
        by_grip - self.handling.sizes_smaller
    }
}

/// For each size: untrained, and able to kill.
static UNARMED: LazyLock<[[Weapon; 2]; 9]> = LazyLock::new(|| {
    let medium = Library::shipped().shelf().weapons.get("unarmed-strike").expect("the shipped table has it");
    Size::ALL.map(|size| [true, false].map(|nonlethal| Weapon { nonlethal, ..medium.resized(size.steps()) }))
});

impl Creature {
    /// The weapon at that place in its list. Past the end of the list is its unarmed strike.
    #[inline(always)]
    pub fn weapon(&self, place: u8) -> &Weapon {
        self.weapons.get(usize::from(place)).unwrap_or_else(|| self.unlisted_weapon(place))
    }

    /// In its list, or in its totem's.
    pub fn has_weapon(&self, place: u8) -> bool {
        usize::from(place) < self.weapons.len() || self.undnd().totem_weapon(place).is_some()
    }

    #[cold]
    fn unlisted_weapon(&self, place: u8) -> &Weapon {
        let unarmed = || &UNARMED[self.size as usize][usize::from(self.has(&Feat::ImprovedUnarmedStrike))];
        self.undnd().unlisted_weapon(place).unwrap_or_else(unarmed)
    }
}
