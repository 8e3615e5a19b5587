//! What a creature may do, why not, and how each action starts. People, opponents and tests all ask here.
//!
//! Verbs come in families, a file each. To add one, write its [`Family`] and its system, and name it in the lists below.

mod chores;
mod moves;
mod strikes;
mod waits;

use bevy::ecs::prelude::*;

use super::actions::{self, Actions, Cost, Paired};
use super::cliffs::Climbing;
use super::effects;
use super::maneuvers;
use super::movement::Walk;
use crate::battle::*;
use crate::rules::common::turns::Perform;
use crate::rules::common::verbs;

pub use crate::rules::common::verbs::{Family, WRONG_AIM};

pub type Profile = verbs::Profile<Cost>;

const FAMILIES: &[&dyn Family<Cost>] = &[
    &moves::Moves,
    &strikes::Strikes,
    &super::magic::Casts,
    &waits::Waits,
    &maneuvers::Maneuvers,
    &super::hindrance::Riddances,
    &super::style::Styles,
    // Ends with the verb that ends a turn.
    &chores::Chores,
];

fn family(verb: Verb) -> &'static dyn Family<Cost> {
    match verb {
        Verb::Move(_) | Verb::Charge(_) | Verb::SpringAttack(_) => &moves::Moves,
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Defensively(_) => &strikes::Strikes,
        Verb::Cast(_) => &super::magic::Casts,
        Verb::Maneuver(_) => &maneuvers::Maneuvers,
        Verb::Choose(_) => &super::style::Styles,
        Verb::Guard | Verb::Ready(_) | Verb::TotalDefense => &waits::Waits,
        Verb::TumbleDefense | Verb::Dodge | Verb::Delay => &waits::Waits,
        Verb::SlipBonds | Verb::DropBurden => &super::hindrance::Riddances,
        Verb::StandUp | Verb::DropProne | Verb::Wield(_) | Verb::Reload => &chores::Chores,
        Verb::UseDoor | Verb::EndTurn | Verb::Own(..) => &chores::Chores,
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .on(perform)
        .on(super::hindrance::perform)
        .on(super::magic::perform)
        .on(maneuvers::perform)
        .on(super::style::perform)
        .on(chores::perform)
        .on(moves::perform)
        .on(strikes::perform)
        .on(waits::perform);
    chores::plugin(rulebook);
}

pub fn list(who: Fighter) -> Vec<Verb> {
    let mut verbs = Vec::new();
    for family in FAMILIES {
        family.list(who, &mut verbs);
    }
    verbs
}

pub fn profile(who: Fighter, verb: Verb) -> Profile {
    family(verb).profile(who, verb)
}

pub fn available(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    require(who.is_active(), "It is out of the fight.")?;
    require(effects::can_act(who), "It cannot act.")?;
    maneuvers::allows(who, verb)?;
    actions::can_pay(who, profile(who, verb).cost)?;
    family(verb).available(who, verb)
}

/// Whether it could use the verb if it had the action to spend.
pub fn is_able(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    maneuvers::allows(who, verb)?;
    family(verb).available(who, verb)
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    family(action.verb).takes_aim(who, action)
}

fn perform(In(Perform(who, action)): In<Perform>, mut flow: Flow) {
    family(action.verb).queue(&mut flow, who, action);
}

/// Announces it, and pays for it. Gives the movement in it, which is worked out before that.
pub fn begin_action(
    mut fight: Lens<(Actions, Climbing)>,
    flow: &mut Flow,
    who: CreatureId,
    action: &Action,
) -> Option<Walk> {
    let (fighter, verb) = (fight.fighter(who), action.verb);
    let (Profile { cost, rule, .. }, walk) = (profile(fighter, verb), Walk::of(fighter, action));
    let trained = fighter.creature().d20().base_attack >= 1 && cost == Cost::Move;
    verbs::announce(flow, who, action, rule, walk.as_ref().and_then(|walk| walk.path.last().copied()));

    super::cliffs::before(fight.lens(), flow, who, verb);
    actions::pay(fight.lens(), who, cost);
    fight.edit::<Actions>(who).paired = match verb {
        Verb::Move(Gait::Walk) if trained => Some(Paired::Draw),
        Verb::Wield(_) if trained => Some(Paired::Walk),
        _ => None,
    };
    walk
}
