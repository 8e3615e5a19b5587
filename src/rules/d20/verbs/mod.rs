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

/// What never depends on the aim.
pub struct Profile {
    pub cost: Cost,
    pub aim: AimKind,
    pub rule: RuleId,
    /// Why it provokes where the creature stands. Movement provokes square by square instead.
    pub provocation: Option<Provocation>,
}

impl Profile {
    pub const fn new(cost: Cost, aim: AimKind, rule: RuleId) -> Self {
        Profile { cost, aim, rule, provocation: None }
    }

    #[must_use]
    pub const fn provoking(self, provocation: Option<Provocation>) -> Self {
        Profile { provocation, ..self }
    }
}

/// Each method is called only with the family's own verbs, and only once those before it have said yes.
pub trait Family: Sync {
    /// Adds those that the creature knows, whether or not it can use them just now.
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>);

    fn profile(&self, who: Fighter, verb: Verb) -> Profile;

    /// Whatever the verb needs besides its cost.
    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal>;

    /// Whether it can be aimed so. Not asked of a verb that takes no aim.
    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal>;

    /// Sets going an action that has been announced and paid for. `walk` is the movement in it, if it has any.
    fn perform(&self, world: &mut World, who: CreatureId, action: Action, walk: Option<Walk>);
}

pub const WRONG_AIM: Refusal = Refusal("That is not something to aim it at.");

const FAMILIES: &[&dyn Family] = &[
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

fn family(verb: Verb) -> &'static dyn Family {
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
        Verb::UseDoor | Verb::EndTurn => &chores::Chores,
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
pub fn is_able(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    maneuvers::allows(who, verb)?;
    family(verb).available(who, verb)
}

pub fn legal(who: Fighter, action: &Action) -> Result<(), Refusal> {
    available(who, action.verb)?;
    match profile(who, action.verb).aim {
        AimKind::Nothing => require(action.aim == Aim::Nothing, WRONG_AIM.0),
        _ => family(action.verb).can_aim(who, action),
    }
}

fn perform(In(Perform(who, action)): In<Perform>, world: &mut World) -> Flow {
    let (fighter, verb) = (world.fighter(who), action.verb);
    let (Profile { cost, rule, .. }, walk) = (profile(fighter, verb), Walk::of(fighter, &action));
    let trained = fighter.creature().base_attack >= 1 && cost == Cost::Move;
    let to = match action.aim {
        Aim::Square(square) => Some(square),
        _ => walk.as_ref().and_then(|walk| walk.path.last().copied()),
    };
    world.open(rule, Happening::Acts { who, verb, target: action.target(), to, trigger: action.trigger().cloned() });

    super::cliffs::before(world, who, verb);
    actions::pay(world, who, cost);
    world.edit::<Actions>(who).paired = match verb {
        Verb::Move(Gait::Walk) if trained => Some(Paired::Draw),
        Verb::Wield(_) if trained => Some(Paired::Walk),
        _ => None,
    };
    family(verb).perform(world, who, action, walk);
    Ok(())
}
