//! What a creature is in the middle of, and the ways in which that is cut short.

use crate::rules::d20::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Moving,
    Charging,
    /// The blow that ends a charge.
    ChargingHome,
    Attacking,
    Casting {
        level: i32,
    },
    StandingUp,
    /// A move action or a free one, such as reloading.
    Chore,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Underway {
    pub activity: Activity,
    pub lost: bool,
    /// Who has had their chance at an attack of opportunity against it.
    pub provoked: SmallVec<[CreatureId; 4]>,
    /// Who has let it go by with an action readied, and is not asked again.
    pub spared_by: SmallVec<[CreatureId; 4]>,
}

impl Underway {
    pub fn is_charge(&self) -> bool {
        matches!(self.activity, Activity::Charging | Activity::ChargingHome)
    }

    pub fn is_movement(&self) -> bool {
        matches!(self.activity, Activity::Moving | Activity::Charging)
    }
}

/// What a creature is in the middle of. It is a stack, since a creature can react during its own action.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Doing(pub Vec<Underway>);

/// All that being knocked down can change.
pub type Knockdown = (Doing, Posture);

pub fn underway(who: Fighter<'_>) -> Option<&Underway> {
    who.get::<Doing>().0.last()
}

pub fn edit_underway(mut fight: Lens<Doing>, who: CreatureId, change: impl FnOnce(&mut Underway)) {
    fight.edit::<Doing>(who).0.last_mut().map(change);
}

/// The action under way has become impossible.
pub fn interrupt(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId, rule: RuleId, why: &'static str) {
    edit_underway(fight.lens(), who, |action| action.lost = true);
    flow.record(rule, Happening::Interrupted { who, why });
}

/// Any push or knockdown ends a move, a charge or an attempt to stand up.
pub fn halt(fight: Lens<Doing>, flow: &mut Flow, who: CreatureId) {
    let ends = |it: &Underway| it.is_movement() || it.is_charge() || it.activity == Activity::StandingUp;
    if end_all(fight, who, ends) {
        flow.record("knockback", Happening::Interrupted { who, why: "It is knocked off its stride." });
    }
}

/// Ends each action that `ends` picks, and says whether there is that to tell of a creature still in the fight.
pub fn end_all(mut fight: Lens<Doing>, who: CreatureId, ends: fn(&Underway) -> bool) -> bool {
    let ended = fight.edit::<Doing>(who).0.iter_mut().filter(|action| ends(action) && !action.lost);
    ended.map(|action| action.lost = true).count() > 0 && fight.fighter(who).is_active()
}

pub fn abandon(mut fight: Lens<Doing>, who: CreatureId) {
    fight.edit::<Doing>(who).0.iter_mut().for_each(|action| action.lost = true);
}
