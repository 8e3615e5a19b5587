//! `ready`: an action given up now, to be taken just before something else happens.

use bevy::ecs::prelude::*;

use super::attack::{self, Attack, Manner};
use super::concentration;
use super::reactions::Deed;
use super::targeting;
use super::weapons::Swing;
use crate::battle::*;

/// A creature has one at most, and it lapses when its next turn starts.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum ReadiedAction {
    #[default]
    Nothing,
    /// An attack of opportunity.
    Guard,
    Waiting {
        plan: Plan,
        trigger: Trigger,
    },
}

/// `target` has set off the readied action of `who`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spring {
    pub who: CreatureId,
    pub target: CreatureId,
}

pub fn install(rulebook: &mut Rulebook) {
    rulebook.track::<ReadiedAction>().on(spring);
}

pub fn has_room(who: Fighter) -> Result<(), Refusal> {
    require(*who.get::<ReadiedAction>() == ReadiedAction::Nothing, "It already has an action readied.")
}

pub fn can_plan(who: Fighter, plan: Plan) -> Result<(), Refusal> {
    match plan {
        Plan::Attack(weapon) => attack::can_swing(who, weapon),
    }
}

pub fn can_await(who: Fighter, _: Plan, trigger: &Trigger) -> Result<(), Refusal> {
    if let Some(enemy) = trigger.enemy {
        let enemy = attack::can_target(who, enemy)?;
        require(who.is_enemy(enemy), "Only an enemy can set off a readied action.")?;
    }
    require(!matches!(&trigger.when, When::Enters(squares) if squares.is_empty()), "Pick at least one square.")
}

pub fn is_triggered(who: Fighter, actor: Fighter, deed: Deed) -> bool {
    let ReadiedAction::Waiting { plan, trigger } = who.get() else { return false };
    let here = actor.footprint();
    let Plan::Attack(weapon) = *plan;
    let reaches = |there| targeting::line(who, who.footprint(), weapon, Some(actor.id), there).is_ok();
    let sees = |there| who.map().sees(who.place(), who.map().place(there));
    trigger.enemy.is_none_or(|enemy| enemy == actor.id)
        && match (&trigger.when, deed) {
            (When::Moves, Deed::Leaves) | (When::Attacks, Deed::Attacks) => sees(here),
            (When::ComesWithinReach, Deed::Arrives { from }) => reaches(here) && !reaches(from),
            (When::ComesIntoSight, Deed::Arrives { from }) => sees(here) && !sees(from),
            (When::Enters(squares), Deed::Arrives { from }) => {
                squares.iter().any(|&square| here.covers(square) && !from.covers(square))
            }
            _ => false,
        }
}

fn spring(In(Spring { who, target }): In<Spring>, world: &mut World) -> Flow {
    let (fighter, actor) = (world.fighter(who), world.fighter(target));
    let &ReadiedAction::Waiting { plan, ref trigger } = fighter.get() else { return Ok(()) };
    let Some(action) = concentration::underway(actor) else { return Ok(()) };
    let Plan::Attack(weapon) = plan;
    let can_strike = fighter.is_active() && actor.is_active() && attack::can_attack(fighter, weapon, target).is_ok();
    // Every square of a move is a fresh cue for this trigger, and one refusal answers for them all.
    if !can_strike || trigger.when == When::Moves && action.spared_by.contains(&who) {
        return Ok(());
    }
    let braced = fighter.weapon(weapon).braces && action.is_charge();
    let attack = Attack {
        who,
        target,
        swing: Swing::single(fighter, weapon),
        manner: if braced { Manner::Braced } else { Manner::Plain },
    };

    if !world.prompt(who, PromptKind::Readied { target, plan })? {
        concentration::edit_underway(world, target, |action| action.spared_by.push(who));
        world.record("ready", Happening::Note { who, text: "holds its readied action" });
        return Ok(());
    }
    *world.edit(who) = ReadiedAction::Nothing;
    world.open("ready", Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
    attack::launch(world, attack);
    Ok(())
}
