//! `undnd-conditions`: what spells and paralysis leave on a creature, and for how long.

use serde::{Deserialize, Serialize};

use super::saved::SavedAction;
use super::wrestling::Held;
use super::{saved, wrestling};
use crate::battle::*;
use crate::content::{Affects, Status};
use crate::dice::Dice;
pub use crate::rules::common::effects::Change;
use crate::rules::common::effects::{self, Lasting};
use crate::rules::common::{goals, posture};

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

pub type Effects = effects::Effects<Effect>;

/// All that an effect can change as it begins.
pub type Affliction = (Effects, Held, Posture, SavedAction);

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
    who.life() != Life::Active || has(who, Status::Asleep) || has(who, Status::Paralyzed)
}

pub fn charmer(who: Fighter) -> Option<CreatureId> {
    all(who).iter().find(|effect| effect.change == Change::Status(Status::Charmed)).map(|effect| effect.source)
}

pub fn modifiers(who: Fighter, wanted: Affects) -> Terms {
    who.get::<Effects>().modifiers(wanted)
}

/// The last round of something that lasts for so many after this one. `state` is a word for it, or empty.
pub fn roll_rounds(fight: &Fight, flow: &mut Flow, who: CreatureId, dice: Dice, state: &'static str) -> Asked<u32> {
    let (rolled, rounds) = flow.roll(who, "Rounds", dice, |total| total.max(1) as u32)?;
    flow.record(RULE, Happening::Rolls { who, purpose: "Rounds", rolled, outcome: state });
    Ok(fight.clock().round + rounds)
}

/// A second dose of the same thing replaces the first.
pub fn begin(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    who: CreatureId,
    name: &'static str,
    change: Change,
    until: Option<u32>,
    source: CreatureId,
) {
    let is_same = |other: &Effect| match (other.change, change) {
        (Change::Modifier(was, _), Change::Modifier(is, _)) => other.name == name && was == is,
        (was, is) => was == is,
    };
    let effects = &mut fight.edit::<Effects>(who).0;
    effects.retain(|other| !is_same(other));
    effects.push(Effect { name, change, until, source });
    match change {
        Change::Modifier(affects, value) => _ = flow.record(RULE, Happening::Gains { who, value, to: affects.name() }),
        Change::Status(status) => _ = flow.record(RULE, Happening::Condition { who, word: status.name(), on: true }),
    }
    if change == Change::Status(Status::Asleep) {
        posture::set(fight.lens(), flow, who, Posture::Prone, RULE);
    }
    if is_helpless(fight.fighter(who)) {
        *fight.edit(who) = saved::SavedAction::default();
        wrestling::loosen(fight.lens(), flow);
    }
}

pub fn end(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, statuses: &[Status]) {
    Effects::lift(
        fight.lens(),
        flow,
        who,
        |effect| matches!(effect.change, Change::Status(status) if statuses.contains(&status)),
    );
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
    goals::note_attack(fight.lens(), flow, who, target);
}
