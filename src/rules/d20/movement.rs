//! A move as it happens: a square at a time, with a chance to react before and after each.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::actions::{self, Actions, Cost};
use super::attack::{Attack, Manner};
use super::concentration::{self, Activity};
use super::defense::Stance;
use super::reactions::{self, Cue, Deed};
use super::weapons::Swing;
use super::{charge, routes};
use crate::battle::*;
use crate::grid::Square;
use crate::rules::common::room;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    who: CreatureId,
    /// A charge goes as a run does.
    gait: Gait,
    pub path: Arc<[Square]>,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// The place in `path` at which each further move action starts.
    further: Arc<[usize]>,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Square,
    /// The weapon and the target of a charge.
    quarry: Option<(WeaponId, CreatureId)>,
}

pub fn install(rulebook: &mut Rulebook) {
    rulebook.on(walk);
}

impl Walk {
    /// The movement in an action, if it has any.
    pub fn of(who: Fighter, action: &Action) -> Option<Walk> {
        let (gait, path) = match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => (gait, path.clone()),
            (Verb::Charge(weapon), &Aim::Creature(target)) => {
                (Gait::Run, charge::path(who, weapon, target).ok()?.into())
            }
            _ => return None,
        };
        let mut further = Vec::new();
        if gait == Gait::Walk {
            let (distances, stride) = (routes::measure(who, routes::pace(who, gait), &path).ok()?, routes::stride(who));
            further.extend((1..3).filter_map(|moves| distances.iter().position(|far| far.feet() > stride * moves)));
        }
        let last_free = who.footprint().at;
        let quarry = if let Verb::Charge(weapon) = action.verb { action.target().map(|at| (weapon, at)) } else { None };
        Some(Walk { who: who.id, gait, path, next: 0, further: further.into(), cleared: false, last_free, quarry })
    }

    /// Whether leaving for the square at this place in the path provokes.
    pub fn provokes_at(&self, place: usize) -> bool {
        match self.gait {
            Gait::Adjust => false,
            Gait::Withdraw => place > 0,
            Gait::Walk | Gait::Run => true,
        }
    }

    /// How many further move actions the square at this place in the path is the first of.
    pub fn moves_begun_at(&self, place: usize) -> usize {
        self.further.iter().filter(|&&start| start == place).count()
    }
}

/// Starts a move or a charge that has been paid for.
pub fn set_off(world: &mut World, walk: Walk, action: &Action) {
    let (who, fighter) = (walk.who, world.fighter(walk.who));
    let mut blow = None;
    match (action.verb, action.target()) {
        (Verb::Charge(weapon), Some(target)) => {
            blow = Some(Attack { who, target, swing: Swing::single(fighter, weapon), manner: Manner::Charge });
            world.edit::<Stance>(who).charged = true;
        }
        (Verb::Move(Gait::Run), _) => world.edit::<Stance>(who).ran = true,
        (Verb::Move(Gait::Adjust), _) => {
            let distances = routes::measure(fighter, routes::pace(fighter, Gait::Adjust), &walk.path);
            let squares = distances.ok().and_then(|all| all.last().copied()).unwrap_or_default().feet().squares();
            world.edit::<Actions>(who).adjustment -= 2 * squares;
        }
        _ => {}
    }
    let finish = concentration::begin(world, who, if blow.is_some() { Activity::Charging } else { Activity::Moving });
    world.then(walk);
    if let Some(blow) = blow {
        world.then(blow);
    }
    world.then(finish);
}

fn walk(In(mut walk): In<Walk>, world: &mut World) -> Flow {
    let who = walk.who;
    let Some(&to) = walk.path.get(walk.next).filter(|_| concentration::goes_on(world.fighter(who))) else {
        // One that has been pushed since is no longer on its path, and has no square of its own to go back to.
        let on_path = walk.next.checked_sub(1).is_some_and(|last| walk.path[last] == world.fighter(who).footprint().at);
        if on_path || world.fighter(who).is_active() {
            room::make_room(world, who, on_path.then_some(walk.last_free), "move");
        }
        reactions::offer(world, who, Cue { deed: Deed::Stops, provocation: None });
        return Ok(());
    };
    if !std::mem::replace(&mut walk.cleared, true) {
        if let Err(Refusal(why)) = pay_for_further_moves(world, &walk) {
            concentration::interrupt(world, who, "move", why);
        } else {
            let provocation = walk.provokes_at(walk.next).then_some(Provocation::Moving);
            reactions::offer(world, who, Cue { deed: Deed::Leaves, provocation });
        }
        world.then(walk);
        return Ok(());
    }

    let fighter = world.fighter(who);
    let (from, there) = (fighter.footprint(), fighter.footprint().moved_to(to));
    if room::occupants(fighter, there).any(|other| !room::may_pass(fighter, other)) {
        concentration::interrupt(world, who, "move", "An enemy is now in the way.");
    } else if let Some(Err(Refusal(why))) = walk.quarry.map(|it| charge::holds(fighter, it, &walk.path[walk.next..])) {
        concentration::interrupt(world, who, "charge", why);
    } else {
        if room::may_stop(fighter, there) {
            walk.last_free = to;
        }
        world.edit::<Position>(who).footprint = there;
        world.record("move", Happening::Steps { who, from: from.at, to });
        reactions::offer(world, who, Cue { deed: Deed::Arrives { from }, provocation: None });
    }
    world.then(Walk { next: walk.next + 1, cleared: false, ..walk });
    Ok(())
}

/// Going past its speed takes another move action, which provokes afresh.
fn pay_for_further_moves(world: &mut World, walk: &Walk) -> Result<(), Refusal> {
    for _ in 0..walk.moves_begun_at(walk.next) {
        actions::can_pay(world.fighter(walk.who), Cost::Move)?;
        actions::pay(world, walk.who, Cost::Move);
        concentration::edit_underway(world, walk.who, |action| action.provoked.clear());
    }
    Ok(())
}
