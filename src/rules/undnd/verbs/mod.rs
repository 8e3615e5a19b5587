//! What a creature can be told to do, what it costs, and whether it may.

mod holds;
mod moves;
mod strikes;
mod wonders;

use bevy::ecs::prelude::*;

use super::actions::{self, Actions, Cost};
use super::words::{CALLED_SHOT, CHANGE_SHAPE, FRENZY};
use super::{frenzy, wrestling};
use crate::battle::*;
use crate::rules::common::turns::Perform;
use crate::rules::common::verbs::{Family, UNKNOWN, announce};
use crate::rules::common::walk::Moved;

const FAMILIES: [&dyn Family<Cost>; 4] = [&strikes::Strikes, &wonders::Wonders, &holds::Holds, &moves::Moves];

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(holds::perform).on(moves::perform).on(strikes::perform).on(wonders::perform);
}

fn family(verb: Verb) -> Option<&'static dyn Family<Cost>> {
    use Maneuver::*;
    Some(match verb {
        Verb::Attack(_) | Verb::NextAttack | Verb::Ready(Plan::Attack(_)) => &strikes::Strikes,
        Verb::Choose(Choice::Nonlethal(_)) | Verb::Own(CALLED_SHOT, _) => &strikes::Strikes,
        Verb::Cast(_) | Verb::Ready(Plan::Cast(_)) | Verb::Own(FRENZY | CHANGE_SHAPE, 0) => &wonders::Wonders,
        Verb::Maneuver(Grapple | Pin | Escape | Release | FirstAid) => &holds::Holds,
        Verb::Move(_) | Verb::StandUp | Verb::UseDoor | Verb::EndTurn => &moves::Moves,
        Verb::Wield(_) | Verb::Maneuver(PickUp(_)) => &moves::Moves,
        _ => return None,
    })
}

pub fn list(who: Fighter) -> Vec<Verb> {
    let mut verbs = Vec::new();
    FAMILIES.iter().for_each(|family| family.list(who, &mut verbs));
    verbs
}

pub fn aim_kind(who: Fighter, verb: Verb) -> AimKind {
    family(verb).map_or(AimKind::Nothing, |family| family.profile(who, verb).aim)
}

pub fn available(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    let family = family(verb).ok_or(UNKNOWN)?;
    if verb == Verb::EndTurn {
        return Ok(());
    }
    require(actions::can_act(who), "It cannot act.")?;
    let escapes = verb == Verb::Maneuver(Maneuver::Escape);
    require(escapes || !wrestling::is_pinned(who), "It is pinned, and can only try to escape.")?;
    let takes_thought = matches!(
        verb,
        Verb::Cast(_)
            | Verb::Ready(_)
            | Verb::Choose(Choice::Nonlethal(true))
            | Verb::Maneuver(Maneuver::Grapple | Maneuver::Pin | Maneuver::FirstAid)
    );
    require(!(takes_thought && frenzy::rages(who)), "Not in a frenzy.")?;
    let is_bound = verb == Verb::Own(CHANGE_SHAPE, 0) && frenzy::targets(who).next().is_some();
    require(!is_bound, "Its frenzy holds it to its target.")?;
    family.available(who, verb)?;
    actions::can_pay(who, family.profile(who, verb).cost)
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    family(action.verb).ok_or(UNKNOWN)?.takes_aim(who, action)
}

fn perform(In(Perform(who, action)): In<Perform>, mut flow: Flow) {
    if let Some(family) = family(action.verb) {
        family.queue(&mut flow, who, action);
    }
}

/// Announces it, and pays for it.
pub fn begin_action(mut fight: Lens<(Actions, Moved)>, flow: &mut Flow, who: CreatureId, action: &Action) {
    let Some(family) = family(action.verb) else { return };
    let profile = family.profile(fight.fighter(who), action.verb);
    announce(flow, who, action, profile.rule, None);
    actions::pay(fight.lens(), who, profile.cost);
}
