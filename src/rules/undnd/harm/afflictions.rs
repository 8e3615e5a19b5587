//! `undnd-conditions`: an effect as it begins, and what that does to a creature.

use crate::rules::undnd::prelude::*;

/// All that an effect can change as it begins.
pub type Affliction = (Effects, Held, Posture, SavedAction);

/// The last round of something that lasts for so many after this one. `state` is a word for it, or empty.
pub fn roll_rounds(who: Fighter, flow: &mut Flow, dice: Dice, state: &'static str) -> Asked<u32> {
    let (rolled, rounds) = flow.roll(who.id, "Rounds", dice, |total| total.max(1) as u32)?;
    flow.record(effects::RULE, Happening::Rolls { who: who.id, purpose: "Rounds", rolled, outcome: state });
    Ok(who.clock().round + rounds)
}

/// A second dose of the same thing replaces the first.
pub fn begin(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    let Effect { name, change, .. } = effect;
    let is_same = |other: &Effect| match (other.change, change) {
        (Change::Modifier(was, _), Change::Modifier(is, _)) => other.name == name && was == is,
        (was, is) => was == is,
    };
    let effects = &mut fight.edit::<Effects>(who).0;
    effects.retain(|other| !is_same(other));
    effects.push(effect);
    let what = match change {
        Change::Modifier(affects, value) => Happening::Gains { who, value, to: affects.name() },
        Change::Status(status) => Happening::Condition { who, word: status.name(), on: true },
        Change::Granted(..) | Change::Temporary(_) => unreachable!("these rules have only plain spells"),
    };
    flow.record(effects::RULE, what);
    if change == Change::Status(Status::Asleep) {
        posture::set(fight.lens(), flow, who, Posture::Prone, effects::RULE);
    }
    if effects::is_helpless(fight.fighter(who)) {
        *fight.edit(who) = SavedAction::default();
        wrestling::loosen(fight.lens(), flow);
    }
}
