//! What a creature may do, why not, and how each action starts. People, opponents and tests all ask here.
//!
//! Verbs come in families, a file each. To add one, write its [`Family`] and name it in the two lists below.

mod chores;
mod moves;
mod strikes;
mod waits;

use bevy::ecs::prelude::*;

use super::actions::{self, Actions, Cost, Paired};
use super::effects;
use super::maneuvers;
use super::movement::Walk;
use crate::battle::*;
use crate::rules::common::turns::Perform;
use crate::rules::common::verbs;

pub use crate::rules::common::verbs::{Family, WRONG_AIM};

pub type Profile = verbs::Profile<Cost>;

/// An action, with the movement in it if it has any. That is worked out before the action is paid for.
pub type Paid = (Action, Option<Walk>);

const FAMILIES: &[&dyn Family<Cost, Paid>] = &[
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

fn family(verb: Verb) -> &'static dyn Family<Cost, Paid> {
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

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(perform);
    chores::install(rulebook);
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
#[inline(always)]
pub fn is_able(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    maneuvers::allows(who, verb)?;
    family(verb).available(who, verb)
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    family(action.verb).takes_aim(who, action)
}

fn perform(In(Perform(who, action)): In<Perform>, world: &mut World) -> Flow {
    let (fighter, verb) = (world.fighter(who), action.verb);
    let (Profile { cost, rule, .. }, walk) = (profile(fighter, verb), Walk::of(fighter, &action));
    let trained = fighter.creature().d20().base_attack >= 1 && cost == Cost::Move;
    verbs::announce(world, who, &action, rule, walk.as_ref().and_then(|walk| walk.path.last().copied()));

    super::cliffs::before(world, who, verb);
    actions::pay(world, who, cost);
    world.edit::<Actions>(who).paired = match verb {
        Verb::Move(Gait::Walk) if trained => Some(Paired::Draw),
        Verb::Wield(_) if trained => Some(Paired::Walk),
        _ => None,
    };
    family(verb).perform(world, who, (action, walk));
    Ok(())
}
