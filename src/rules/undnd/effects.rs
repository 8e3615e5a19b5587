//! `undnd-conditions`: what spells and paralysis leave on a creature, and for how long.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{saved, wrestling};
use crate::battle::*;
use crate::content::{Affects, Status};
use crate::dice::Dice;
use crate::rules::common::{goals, posture};

pub const RULE: RuleId = "undnd-conditions";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Status(Status),
    Modifier(Affects, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    pub change: Change,
    /// The last round of it. `None` is the rest of the fight.
    pub until: Option<u32>,
    pub source: CreatureId,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects(pub SmallVec<[Effect; 2]>);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.track_if::<Effects>("effects", |it, who| it.0.iter().all(|effect| effect.source.fits(who)));
}

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    all(who).iter().any(|effect| effect.change == Change::Status(status))
}

pub fn is_helpless(who: Fighter) -> bool {
    has(who, Status::Asleep) || has(who, Status::Paralyzed)
}

pub fn charmer(who: Fighter) -> Option<CreatureId> {
    all(who).iter().find(|effect| effect.change == Change::Status(Status::Charmed)).map(|effect| effect.source)
}

pub fn modifiers(who: Fighter, wanted: Affects) -> Terms {
    all(who).iter().fold(Terms::default(), |terms, effect| match effect.change {
        Change::Modifier(affects, value) if affects == wanted => terms.and(effect.name, value),
        _ => terms,
    })
}

/// The last round of something that lasts for so many after this one. `state` is a word for it, or empty.
pub fn roll_rounds(world: &mut World, who: CreatureId, dice: Dice, state: &'static str) -> Flow<u32> {
    let (rolled, rounds) = world.roll(who, "Rounds", dice, |total| total.max(1) as u32)?;
    world.record(RULE, Happening::Rolls { who, purpose: "Rounds", rolled, outcome: state });
    Ok(world.clock().round + rounds)
}

/// A second dose of the same thing replaces the first.
pub fn begin(
    world: &mut World,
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
    let effects = &mut world.edit::<Effects>(who).0;
    effects.retain(|other| !is_same(other));
    effects.push(Effect { name, change, until, source });
    match change {
        Change::Modifier(affects, value) => _ = world.record(RULE, Happening::Gains { who, value, to: affects.name() }),
        Change::Status(status) => _ = world.record(RULE, Happening::Condition { who, word: status.name(), on: true }),
    }
    if change == Change::Status(Status::Asleep) {
        posture::set(world, who, Posture::Prone, RULE);
    }
    if is_helpless(world.fighter(who)) {
        *world.edit(who) = saved::SavedAction::default();
        wrestling::loosen(world);
    }
}

fn remove(world: &mut World, who: CreatureId, ends: impl Fn(&Effect) -> bool) {
    while let Some(place) = all(world.fighter(who)).iter().position(&ends) {
        let Effect { name, change, .. } = world.edit::<Effects>(who).0.remove(place);
        let fighter = world.fighter(who);
        let what = match change {
            _ if !fighter.is_active() => continue,
            Change::Status(status) => Happening::Condition { who, word: status.name(), on: false },
            Change::Modifier(..) if all(fighter).iter().any(|other| other.name == name) => continue,
            Change::Modifier(..) => Happening::WearsOff { who, name },
        };
        world.record(RULE, what);
    }
}

pub fn end(world: &mut World, who: CreatureId, statuses: &[Status]) {
    remove(world, who, |effect| matches!(effect.change, Change::Status(status) if statuses.contains(&status)));
}

/// At the start of each round.
pub fn expire(world: &mut World, who: CreatureId) {
    let round = world.clock().round;
    remove(world, who, |effect| effect.until.is_some_and(|until| until < round));
}

/// Call for every attack or harmful spell, whether or not it lands. It breaks a charm and ends a peace.
pub fn note_hostility(world: &mut World, who: CreatureId, target: CreatureId) {
    if world.fighter(target).spares(world.fighter(who)) {
        end(world, target, &[Status::Charmed]);
    }
    goals::note_attack(world, who, target);
}
