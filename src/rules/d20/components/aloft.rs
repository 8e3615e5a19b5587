//! A creature that is part of the way up a cliff, or down a long fall.

use crate::rules::d20::prelude::*;

/// A climb that is not yet over. The creature still counts as standing where it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Climb {
    pub from: Footprint,
    pub to: Square,
    /// The walk that its good moves would have made.
    pub effort: Feet,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Climbing(pub Option<Climb>);

/// It has been hurt, and may lose its hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cling(pub CreatureId, pub Climb);

/// Falling this far in a round leaves time for a standard action.
pub const TIME_TO_ACT: Feet = Feet(500);

/// One round of a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plunge {
    pub who: CreatureId,
    pub depth: Feet,
    pub left: Feet,
    pub diving: bool,
}

/// The next round of its fall, and when that comes.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Airborne(pub Option<(Moment, Plunge)>);

/// The climb that it is in the middle of.
pub fn climb_of(who: Fighter) -> Option<Climb> {
    who.get::<Climbing>().0.filter(|climb| climb.from == who.footprint() && who.posture() == Posture::Standing)
}

pub fn is_climbing(who: Fighter) -> bool {
    climb_of(who).is_some()
}

/// Call when a creature is about to take damage or to be knocked down, or has become helpless.
pub fn when_hurt(who: Fighter, flow: &mut Flow) {
    if let Some(climb) = climb_of(who) {
        flow.then(Cling(who.id, climb));
    }
}

pub fn plunge_of(who: Fighter) -> Option<Plunge> {
    who.get::<Airborne>().0.map(|(_, plunge)| plunge)
}
