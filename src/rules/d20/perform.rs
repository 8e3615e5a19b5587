//! Paying for a chosen action and setting it going.

use bevy::ecs::prelude::*;

use super::actions::{self, Actions, Cost, Footwork, Paired};
use super::attack::{self, Attack, Manner};
use super::concentration::{self, Activity};
use super::defense::Stance;
use super::movement::{self, Walk};
use super::reactions::{self, Cue, Deed};
use super::ready::ReadiedAction;
use super::weapons::{self, Swing, Wielding};
use super::{falling, legality};
use crate::battle::*;
use crate::rules::common::turns::Perform;

/// A small action takes effect, after whatever it provoked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Complete(CreatureId, Verb);

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(complete);
}

fn rule(verb: Verb) -> RuleId {
    match verb {
        Verb::Move(Gait::Walk) => "move",
        Verb::Move(Gait::Adjust) => "adjustment",
        Verb::Move(Gait::Withdraw) => "withdraw",
        Verb::Move(Gait::Run) => "run",
        Verb::Attack(_) => "attack",
        Verb::FullAttack(_) | Verb::NextAttack => "full-attack",
        Verb::Charge(_) => "charge",
        Verb::Guard => "guard",
        Verb::Ready(_) => "ready",
        Verb::TotalDefense => "total-defense",
        Verb::StandUp | Verb::DropProne => "stand-up",
        Verb::Wield(_) | Verb::Reload => "weapons",
        Verb::UseDoor => "doors",
        Verb::EndTurn => "actions",
    }
}

/// Why an action provokes where its creature stands. Movement provokes square by square instead.
pub fn provocation(who: Fighter, verb: Verb) -> Option<Provocation> {
    match verb {
        Verb::Attack(weapon) | Verb::FullAttack(weapon) => attack::provocation(who, weapon),
        Verb::NextAttack => attack::provocation(who, who.get::<Actions>().swings.first()?.weapon),
        Verb::StandUp => Some(Provocation::Standing),
        Verb::Reload => Some(Provocation::Loading),
        _ => None,
    }
}

fn settle_accounts(world: &mut World, who: CreatureId, verb: Verb) {
    let fighter = world.fighter(who);
    let (cost, trained) = (legality::cost(fighter, verb), fighter.creature().base_attack >= 1);
    actions::pay(world, who, cost);
    let actions = world.edit::<Actions>(who);
    actions.paired = match verb {
        Verb::Move(Gait::Walk) if trained && cost == Cost::Move => Some(Paired::Draw),
        Verb::Wield(_) if trained && cost == Cost::Move => Some(Paired::Walk),
        _ => None,
    };
    match verb {
        Verb::Move(Gait::Adjust) => actions.footwork = Footwork::Adjusted,
        Verb::Move(_) | Verb::Charge(_) => actions.footwork = Footwork::Moved,
        _ => {}
    }
}

fn perform(In(Perform(who, action)): In<Perform>, world: &mut World) -> Flow {
    let fighter = world.fighter(who);
    let (verb, target) = (action.verb, action.target());
    let walk = Walk::of(fighter, &action);
    let provocation = provocation(fighter, verb);
    let to = walk.as_ref().and_then(|walk| walk.path.last().copied());
    world.open(rule(verb), Happening::Acts { who, verb, target, to });
    settle_accounts(world, who, verb);

    if let Some(walk) = walk {
        movement::set_off(world, walk, &action);
    } else if let Some(target) = target {
        let swing = take_swing(world, who, verb, target);
        attack::launch(world, Attack { who, target, swing, manner: Manner::Plain });
    } else if provocation.is_some() {
        let finish = concentration::begin(world, who, Activity::Other);
        reactions::offer(world, who, Cue { deed: Deed::Other, provocation });
        world.then(Complete(who, verb));
        world.then(finish);
    } else {
        take_effect(world, who, action);
    }
    Ok(())
}

/// The attack to make now. Whatever else a full attack holds is kept for later.
fn take_swing(world: &mut World, who: CreatureId, verb: Verb, target: CreatureId) -> Swing {
    match verb {
        Verb::Attack(weapon) => return Swing::single(world.fighter(who), weapon),
        Verb::FullAttack(weapon) => world.edit::<Actions>(who).swings = weapons::routine(world.fighter(who), weapon),
        _ => {}
    }
    let (place, swing) = legality::next_swing(world.fighter(who), target).expect("the action was found legal");
    world.edit::<Actions>(who).swings.drain(..=place);
    swing
}

fn complete(In(Complete(who, verb)): In<Complete>, world: &mut World) -> Flow {
    if concentration::goes_on(world.fighter(who)) {
        take_effect(world, who, verb.unaimed());
    }
    Ok(())
}

fn take_effect(world: &mut World, who: CreatureId, action: Action) {
    match (action.verb, action.aim) {
        (Verb::Guard, _) => *world.edit(who) = ReadiedAction::Guard,
        (Verb::Ready(plan), Aim::Trigger(trigger)) => *world.edit(who) = ReadiedAction::Waiting { plan, trigger },
        (Verb::TotalDefense, _) => world.edit::<Stance>(who).total_defense = true,
        (Verb::StandUp, _) => {
            *world.edit(who) = Posture::Standing;
            world.record("stand-up", Happening::Posture { who, posture: Posture::Standing });
        }
        (Verb::DropProne, _) => falling::knock_prone(world, who, "stand-up"),
        (Verb::Wield(weapon), _) => {
            world.edit::<Wielding>(who).weapon = Some(weapon);
            world.edit::<Actions>(who).swings.clear();
        }
        (Verb::Reload, _) => world.edit::<Wielding>(who).loaded = true,
        (Verb::UseDoor, Aim::Door(door)) => {
            let open = world.map().is_open(door) == Some(false);
            world.map_mut().set_open(door, open);
            world.record("doors", Happening::Door { who, open });
        }
        (verb, _) => unreachable!("{verb:?} is a move or an attack"),
    }
}
