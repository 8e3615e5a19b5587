//! `fifth-conditions`: what lies on a creature for a while, and what that keeps it from.

use crate::content::Bonds;
use crate::content::fifth::condition_name;
use crate::rules::common::effects::{self as lasting, Lasting};
use crate::rules::fifth::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    pub source: CreatureId,
    pub change: Change,
    /// It ends when its source's turn starts in this round.
    pub until: u32,
    pub needs_concentration: bool,
    /// The save, and its DC, that ends it at the end of the creature's turn.
    pub shaken_off_by: Option<(Ability, i32)>,
}

impl Lasting for Effect {
    const RULE: RuleId = "fifth-conditions";

    fn name(&self) -> &'static str {
        self.name
    }

    fn change(&self) -> Change {
        self.change
    }

    fn word(status: Status) -> &'static str {
        condition_name(status)
    }
}

pub type Effects = lasting::Effects<Effect>;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bound(pub Bonds);

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn is_restrained(who: Fighter) -> bool {
    who.get::<Bound>().0 != Bonds::Free
}

/// It is not incapacitated.
pub fn can_act(who: Fighter) -> bool {
    let stops = |it: &Effect| matches!(it.change, Change::Status(Status::Paralyzed | Status::Stunned | Status::Asleep));
    who.is_active() && !all(who).iter().any(stops)
}

pub fn shrugs_off(who: Fighter, status: Status) -> bool {
    who.creature().fifth().condition_immunities.contains(&status)
}

pub fn modifiers(who: Fighter, wanted: Affects) -> Terms {
    who.get::<Effects>().modifiers(wanted)
}

/// The name of the spell that it is keeping up.
pub fn concentration(who: Fighter) -> Option<&'static str> {
    let mut everything = who.others().chain([who]).flat_map(all);
    everything.find(|effect| effect.needs_concentration && effect.source == who.id).map(|effect| effect.name)
}

impl Conditions for Fifth {
    fn has_status(&self, who: Fighter, status: Status) -> bool {
        has(who, status)
    }
}
