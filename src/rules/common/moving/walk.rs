//! A plain walk as it happens: a square at a time, out of an allowance that may be split around other actions.
//!
//! A ruleset gives each creature [`Moved`], clears it when a turn starts, and takes it off in [`Movement::pace`].

use std::sync::Arc;

use crate::grid::Travelled;
use crate::rules::common::prelude::*;

/// `who` is about to step to `to`. A ruleset handles this and [`Enters`], to queue reactions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leaves {
    pub who: CreatureId,
    pub to: Footprint,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enters {
    pub who: CreatureId,
    pub from: Footprint,
    pub gait: Gait,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Walk {
    who: CreatureId,
    gait: Gait,
    path: Arc<[Footprint]>,
    /// Where it should be.
    at: Footprint,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Footprint,
}

/// It has jumped off a cliff of this height.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Drops(CreatureId, Feet);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Moved>("moved", |it, _| it.remainder == it.remainder.remainder()).on(walk).on(drops);
}

/// What is left of `allowance` this turn.
pub fn left(who: Fighter, allowance: Feet) -> Feet {
    (allowance - who.get::<Moved>().spent).max(Feet(0))
}

/// For what costs movement and goes nowhere, such as standing up.
pub fn spend(mut fight: Lens<Moved>, who: CreatureId, feet: Feet) {
    let moved = fight.edit::<Moved>(who);
    moved.spent = moved.spent + feet;
}

/// Starts a move that has been found legal.
pub fn set_off(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, action: &Action) {
    let (fighter, Verb::Move(gait)) = (fight.fighter(who), action.verb) else { return };
    let (at, path) = (start(fighter, action), fighter.rules().course_of(fighter, action).into());
    if gait == Gait::Squeeze {
        squeezing::reshape(fight.lens(), flow, who, at);
    }
    // Once it has drawn itself in, it walks.
    let gait = if gait == Gait::Squeeze { Gait::Walk } else { gait };
    flow.then(Walk { who, gait, path, at, next: 0, cleared: false, last_free: at });
}

/// Where a move starts from.
pub fn start(who: Fighter, action: &Action) -> Footprint {
    match (action.verb, &action.aim) {
        (Verb::Move(gait), Aim::Path(path)) => squeezing::start(who, gait, path),
        _ => who.footprint(),
    }
}

/// The cost of the next step, or why a reaction has put an end to the walk.
fn toll(who: Fighter, walk: &Walk, to: Footprint) -> Result<Travelled, Refusal> {
    let (here, rules) = (who.footprint(), who.rules());
    require(here == walk.at, "It has been forced off its path.")?;
    require(rules.can_act(who), "It cannot act.")?;
    require(room::may_enter(who, to), "An enemy is now in the way.")?;
    let (cost, limit) = if walk.gait.leaves_the_ground() {
        let passage = rules.passage(who, walk.gait).ok_or(Refusal("It cannot go on."))?;
        (passage.step(who.map(), here, to, passage.spent).ok_or(Refusal("The way is blocked."))?, passage.limit)
    } else {
        (routes::cost(who, walk.gait, &[to.at])?, rules.pace(who, walk.gait).limit)
    };
    require(cost.feet() <= limit, "It has no movement left.").map(|()| cost)
}

fn walk(In(walk): In<Walk>, mut fight: FightMut<(Moved, Position)>, mut flow: Flow) {
    let (who, gait, fighter) = (walk.who, walk.gait, fight.fighter(walk.who));
    let from = fighter.footprint();
    let Some(&to) = walk.path.get(walk.next).filter(|_| fighter.is_active()) else {
        return stop(fight.lens(), &mut flow, &walk);
    };
    match toll(fighter, &walk, to) {
        Err(Refusal(why)) => {
            flow.record("move", Happening::Interrupted { who, why });
            stop(fight.lens(), &mut flow, &walk);
        }
        Ok(_) if !walk.cleared => {
            flow.then(Leaves { who, to });
            flow.then(Walk { cleared: true, ..walk });
        }
        Ok(cost) => {
            let last_free = if room::may_stop(fighter, to) { to } else { walk.last_free };
            spend(fight.lens(), who, cost.feet());
            fight.edit::<Moved>(who).remainder = cost.remainder();
            fight.move_to(who, to);
            flow.record(if cliffs::is_crossing(gait) { "climbing" } else { "move" }, Happening::steps(who, from, to));
            if gait == Gait::Jump && fight.map().elevation(from) > fight.map().elevation(to) {
                flow.then(Drops(who, fight.map().elevation(from) - fight.map().elevation(to)));
            }
            flow.then(Enters { who, from, gait });
            zones::enter(fight.fighter(who), &mut flow, from);
            flow.then(Walk { at: to, next: walk.next + 1, cleared: false, last_free, ..walk });
        }
    }
}

fn drops(In(Drops(who, depth)): In<Drops>, mut flow: Flow) {
    flow.open("falling", Happening::Falls { who, depth, chasm: false });
    flow.then(Fall { who, depth });
}

fn stop(mut fight: Lens<Position>, flow: &mut Flow, walk: &Walk) {
    // One that has been pushed since has no square of its own to go back to.
    let on_path = fight.fighter(walk.who).footprint() == walk.at;
    flight::alight(fight.lens(), flow, walk.who);
    if on_path || fight.fighter(walk.who).is_active() {
        room::make_room(fight.lens(), flow, walk.who, on_path.then_some(walk.last_free), "move");
    }
    squeezing::spread_out(fight.lens(), flow, walk.who);
}
