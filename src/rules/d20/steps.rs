//! The steps that come round again: a blow harms, harm knocks back, a fall harms, and a reaction is a fresh blow.
//! Their systems are in `attack`, `damage`, `harm` and `reflex_saves`.

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Manner {
    Plain,
    Charge,
    /// Readied with a spear or the like, and met by a charge.
    Braced,
    Awesome,
    /// With so many arrows besides the first.
    Manyshot(u8),
    CoupDeGrace,
    /// A grapple check has been won.
    Wrestling,
    /// At a creature that is trampling it.
    Underfoot,
}

/// An attack is declared, and others may react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub who: CreatureId,
    pub target: CreatureId,
    pub swing: Swing,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landing {
    Ordinary,
    Critical { finds_gap: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hit {
    pub attack: Attack,
    pub landing: Landing,
    /// Bonuses that came of the attacker's position.
    pub extra: Terms,
    /// The target cannot defend itself properly, so a sneak attack counts.
    pub exposed: bool,
}

/// Damage from one source, after any reduction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    /// Ordinary damage.
    pub vitality: i32,
    /// A critical hit's damage.
    pub wounds: i32,
    /// How much of it all is of a kind that gets past the creature's regeneration.
    pub searing: i32,
    pub nonlethal: bool,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// An attack or an effect, with the centre that it pushes away from.
    Blow(Option<(i32, i32)>),
    /// A fall or a collision, which forces neither Concentration nor knockback.
    Impact,
}

impl Harm {
    pub fn blow(who: CreatureId, damage: i32, from: Option<(i32, i32)>) -> Self {
        Harm { who, vitality: damage, wounds: 0, searing: 0, nonlethal: false, source: Source::Blow(from) }
    }
}

/// A Reflex save has been passed. It is counted in a step of its own, since the rule that asked may have more to ask.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tire(pub CreatureId);
