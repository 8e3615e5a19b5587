//! `undnd-conditions`: what spells and paralysis leave on a creature, and for how long.

use crate::rules::common::effects::{self as lasting, Lasting};
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-conditions";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    pub change: Change,
    /// The last round of it. `None` is the rest of the fight.
    pub until: Option<u32>,
    pub source: CreatureId,
}

impl Lasting for Effect {
    const RULE: RuleId = RULE;

    fn name(&self) -> &'static str {
        self.name
    }

    fn change(&self) -> Change {
        self.change
    }
}

pub type Effects = lasting::Effects<Effect>;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Effects>("effects", |it, who| it.0.iter().all(|effect| effect.source.fits(who)));
}

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn is_helpless(who: Fighter) -> bool {
    let stops = |effect: &Effect| matches!(effect.change, Change::Status(Status::Asleep | Status::Paralyzed));
    who.life() != Life::Active || all(who).iter().any(stops)
}

pub fn modifiers(who: Fighter, wanted: Affects) -> Terms {
    who.get::<Effects>().modifiers(wanted)
}

pub fn end(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, statuses: &[Status]) {
    let ends = |effect: &Effect| matches!(effect.change, Change::Status(status) if statuses.contains(&status));
    Effects::lift(fight.lens(), flow, who, ends);
}

/// At the start of each round.
pub fn expire(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId) {
    let round = fight.clock().round;
    Effects::lift(fight.lens(), flow, who, |effect| effect.until.is_some_and(|until| until < round));
}

/// Call for every attack or harmful spell, whether or not it lands. It breaks a charm and ends a peace.
pub fn note_hostility(mut fight: Lens<(Clock, Effects)>, flow: &mut Flow, who: CreatureId, target: CreatureId) {
    if fight.fighter(target).spares(fight.fighter(who)) {
        end(fight.lens(), flow, target, &[Status::Charmed]);
    }
    hiding::note_attack(fight.fighter(who), flow);
    goals::note_attack(fight.lens(), flow, who, target);
}
