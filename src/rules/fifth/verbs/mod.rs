//! What a creature may do, why not, and how each action starts.

mod chores;
mod contests;
mod moves;
mod strikes;
pub mod words;

use bevy::ecs::prelude::*;

pub use contests::prospect;

use super::effects;
use super::magic::Casts;
use super::turn::{self, Actions, Cost, Stance};
use crate::battle::*;
use crate::rules::common::turns::Perform;
use crate::rules::common::verbs::{self, Family};

pub type Profile = verbs::Profile<Cost>;

/// The last ends with the verb that ends a turn.
const FAMILIES: &[&dyn Family<Cost>] =
    &[&moves::Moves, &strikes::Strikes, &Casts, &contests::Contests, &chores::Chores];

fn family(verb: Verb) -> &'static dyn Family<Cost> {
    match verb {
        Verb::Move(_) | Verb::StandUp | Verb::DropProne | Verb::Own(words::DASH | words::DISENGAGE, _) => &moves::Moves,
        Verb::Own(words::QUICK_DASH | words::QUICK_DISENGAGE, _) => &moves::Moves,
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Ready(_) => &strikes::Strikes,
        Verb::Cast(_) => &Casts,
        Verb::Maneuver(_) | Verb::SlipBonds => &contests::Contests,
        _ => &chores::Chores,
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .on(perform)
        .on(super::magic::perform)
        .on(chores::perform)
        .on(contests::perform)
        .on(moves::perform)
        .on(strikes::perform);
    contests::plugin(rulebook);
}

pub fn list(who: Fighter) -> Vec<Verb> {
    let mut verbs = Vec::new();
    FAMILIES.iter().for_each(|family| family.list(who, &mut verbs));
    verbs
}

pub fn profile(who: Fighter, verb: Verb) -> Profile {
    family(verb).profile(who, verb)
}

pub fn can_act(who: Fighter) -> bool {
    effects::can_act(who) && !who.get::<Stance>().is_surprised
}

pub fn available(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    require(who.is_active(), "It is out of the fight.")?;
    require(can_act(who), "It cannot act.")?;
    turn::can_pay(who, profile(who, verb).cost)?;
    family(verb).available(who, verb)
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    family(action.verb).takes_aim(who, action)
}

fn perform(In(Perform(who, action)): In<Perform>, mut flow: Flow) {
    family(action.verb).queue(&mut flow, who, action);
}

/// Announces it, and pays for it.
pub fn begin_action(mut fight: Lens<Actions>, flow: &mut Flow, who: CreatureId, action: &Action) {
    let Profile { cost, rule, .. } = profile(fight.fighter(who), action.verb);
    verbs::announce(flow, who, action, rule, None);
    turn::pay(fight.lens(), who, cost);
}
