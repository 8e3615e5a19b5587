//! A move as it happens: a square at a time, with a chance to react before and after each.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use super::actions::{self, Actions, Cost};
use super::attack::{Attack, Manner};
use super::cliffs::{self, Climbing, Haul, Leap};
use super::concentration::{self, Activity, Doing};
use super::defense::Stance;
use super::reactions::{self, Cue, Deed};
use super::spring_attack::{self, Lunge};
use super::tumbling::{self, Tumble};
use super::weapons::Swing;
use super::{charge, maneuvers, routes};
use crate::battle::*;
use crate::grid::{Direction, Feet, Footprint, Pace, Square, Travelled};
use crate::rules::common::{room, squeezing};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    who: CreatureId,
    /// A charge goes as a run does.
    gait: Gait,
    /// Its own footprint, or the part of that which a squeeze starts from.
    pub start: Footprint,
    pub path: Arc<[Square]>,
    pub distance: Travelled,
    hampering: u8,
    /// The target of a Spring Attack, which is not provoked.
    spared: Option<CreatureId>,
    tumbles: Vec<Tumble>,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// The place in `path` at which each further move action starts.
    further: SmallVec<[usize; 2]>,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Square,
    /// The weapon and the target of a charge.
    quarry: Option<(WeaponId, CreatureId)>,
}

pub fn plugin(rulebook: &mut Rulebook) {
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
            (Verb::SpringAttack(weapon), &Aim::Creature(target)) => {
                (Gait::Walk, spring_attack::path(who, weapon, target).ok()?.into())
            }
            (Verb::Maneuver(Maneuver::ChargingRush), &Aim::Creature(target)) => {
                (Gait::Run, maneuvers::run_up(who, target).ok()?.into())
            }
            _ => return None,
        };
        let (distances, mut further) = (routes::measure(who, gait, &path).ok()?, SmallVec::new());
        if let Gait::Walk | Gait::Squeeze | Gait::Tumble = gait {
            let stride = routes::stride(who);
            further.extend((1..3).map_while(|moves| distances.iter().position(|far| far.feet() > stride * moves)));
        }
        let spared = match action.verb {
            Verb::SpringAttack(_) => action.target(),
            Verb::Move(Gait::Spring) => who.get::<Actions>().sprung.map(|sprung| sprung.target),
            _ => None,
        };
        let tumbles = if gait == Gait::Tumble { tumbling::checks(who, &path, &further) } else { Vec::new() };
        let start = squeezing::start(who, gait, &path);
        Some(Walk {
            who: who.id,
            gait,
            start,
            path,
            distance: distances.last().copied().unwrap_or_default(),
            hampering: routes::pace(who, gait).hampering,
            spared,
            tumbles,
            next: 0,
            further,
            cleared: false,
            last_free: start.at,
            quarry: if let Verb::Charge(weapon) = action.verb { action.target().map(|at| (weapon, at)) } else { None },
        })
    }

    /// Whether leaving for the square at this place in the path provokes.
    fn provokes_at(&self, place: usize) -> bool {
        match self.gait {
            Gait::Adjust => false,
            Gait::Withdraw => place > 0,
            _ => true,
        }
    }

    /// Whether `guard` might get its attack there, given that it threatens the square being left.
    pub fn may_provoke(&self, who: Fighter, guard: CreatureId, place: usize) -> bool {
        let fails = |tumble: &Tumble| (tumble.enemy, tumble.place) == (guard, place) && tumble.is_risky(who);
        self.provokes_at(place)
            && self.spared != Some(guard)
            && (self.gait != Gait::Tumble || self.tumbles.iter().any(fails))
    }

    /// How many further move actions the square at this place in the path is the first of.
    pub fn moves_begun_at(&self, place: usize) -> usize {
        self.further.iter().filter(|&&start| start == place).count()
    }
}

/// Starts a move, a charge or a Spring Attack that has been paid for.
pub fn set_off(mut fight: Lens<(Actions, Climbing, Doing, Stance)>, flow: &mut Flow, walk: Walk, action: &Action) {
    let (who, fighter, distance) = (walk.who, fight.fighter(walk.who), walk.distance);
    let blow =
        |weapon, manner| Some(Attack { who, target: action.target()?, swing: Swing::single(fighter, weapon), manner });
    let (charge, spring) = match action.verb {
        Verb::Charge(weapon) => (blow(weapon, Manner::Charge), None),
        Verb::SpringAttack(weapon) => (None, blow(weapon, Manner::Plain)),
        _ => (None, None),
    };
    match action.verb {
        Verb::Charge(_) => fight.edit::<Stance>(who).charged = true,
        Verb::Move(Gait::Run) => fight.edit::<Stance>(who).ran = true,
        Verb::Move(Gait::Adjust) => fight.edit::<Actions>(who).adjustment -= 2 * distance.feet().squares(),
        Verb::Move(Gait::Spring) => fight.edit::<Actions>(who).sprung = None,
        Verb::Move(Gait::Climb) => cliffs::take_hold(fight.lens(), who, walk.path[0]),
        _ => {}
    }
    let finish =
        concentration::begin(fight.lens(), who, if charge.is_some() { Activity::Charging } else { Activity::Moving });
    concentration::edit_underway(fight.lens(), who, |action| action.provoked.extend(walk.spared));
    flow.then(walk);
    if let Some(blow) = charge {
        flow.then(charge::Impact(blow));
    }
    if let Some(blow) = spring {
        flow.then(Lunge(blow, distance));
    }
    flow.then(finish);
}

/// Goes on for as long as nothing else wants to happen, which is mostly to the end.
fn walk(In(mut walk): In<Walk>, mut fight: FightMut<(Actions, Doing, Position)>, mut flow: Flow) {
    let who = walk.who;
    let watchers = reactions::watchers(fight.fighter(who));
    let resumed_at = walk.next;
    while let Some(&to) = walk.path.get(walk.next).filter(|_| concentration::goes_on(fight.fighter(who))) {
        if !walk.cleared {
            leave(fight.lens(), &mut flow, &walk, &watchers);
        } else {
            // Only a reaction can have spoilt a charge.
            let quarry = walk.quarry.filter(|_| walk.next == resumed_at);
            match walk.gait {
                Gait::Climb => flow.then(Haul(who)),
                Gait::Jump => flow.then(Leap { who, to }),
                _ => step(fight.lens(), &mut flow, &mut walk, to, quarry, &watchers),
            }
            walk.next += 1;
        }
        walk.cleared = !walk.cleared;
        if flow.has_queued() {
            flow.then(walk);
            return;
        }
    }
    let is_lost = concentration::underway(fight.fighter(who)).is_none_or(|action| action.lost);
    if walk.next < walk.path.len() && !is_lost && fight.fighter(who).is_active() {
        concentration::interrupt(fight.lens(), &mut flow, who, "move", "It cannot act.");
    }
    // One that has been pushed since is no longer on its path, and has no square of its own to go back to.
    let on_path = walk.next.checked_sub(1).is_some_and(|last| walk.path[last] == fight.fighter(who).footprint().at);
    if on_path || fight.fighter(who).is_active() {
        room::make_room(fight.lens(), &mut flow, who, on_path.then_some(walk.last_free), "move");
    }
    squeezing::spread_out(fight.lens(), &mut flow, who);
    reactions::offer_to(&fight, &mut flow, &watchers, who, Cue { deed: Deed::Stops, provocation: None });
}

fn leave(mut fight: Lens<(Actions, Doing)>, flow: &mut Flow, walk: &Walk, watchers: &[CreatureId]) {
    if let Err(Refusal(why)) = pay_for_further_moves(fight.lens(), walk) {
        return concentration::interrupt(fight.lens(), flow, walk.who, "move", why);
    }
    try_tumbles(fight.lens(), flow, walk);
    let provocation = walk.provokes_at(walk.next).then_some(Provocation::Moving);
    reactions::offer_to(&fight, flow, watchers, walk.who, Cue { deed: Deed::Leaves, provocation });
}

fn step(
    mut fight: Lens<(Actions, Doing, Position)>,
    flow: &mut Flow,
    walk: &mut Walk,
    to: Square,
    quarry: Option<(WeaponId, CreatureId)>,
    watchers: &[CreatureId],
) {
    let (who, fighter) = (walk.who, fight.fighter(walk.who));
    let draws_in = walk.gait == Gait::Squeeze && walk.next == 0;
    let there = if draws_in { walk.start } else { fighter.footprint() }.moved_to(to);
    let tumbles_through = |other: Fighter| walk.tumbles.iter().any(|tumble| tumble.through && tumble.enemy == other.id);
    let is_empty = room::occupants(fighter, there).next().is_none();
    let bars = |other| !fighter.may_pass(other) && !tumbles_through(other);
    if !is_empty && room::occupants(fighter, there).any(bars) {
        concentration::interrupt(fight.lens(), flow, who, "move", "An enemy is now in the way.");
    } else if let Some(Err(Refusal(why))) = quarry.map(|it| charge::holds(fighter, it, &walk.path[walk.next..])) {
        concentration::interrupt(fight.lens(), flow, who, "charge", why);
    } else {
        if is_empty || room::may_stop(fighter, there) {
            walk.last_free = to;
        }
        if draws_in {
            squeezing::reshape(fight.lens(), flow, who, walk.start);
        }
        let here = fight.fighter(who).footprint();
        here.at.direction_to(to).into_iter().for_each(|way| count_step(fight.lens(), who, here, way, walk.hampering));
        arrive_before(fight.lens(), flow, who, there, "move", watchers);
    }
}

/// Keeps the count of diagonals, whichever action the step belongs to.
pub fn count_step(mut fight: Lens<Actions>, who: CreatureId, from: Footprint, way: Direction, hampering: u8) {
    let (fighter, pace) = (fight.fighter(who), Pace { hampering, ..Pace::walk(Feet(0)) });
    if let Some(travelled) = pace.step(fighter.map(), from, way, fighter.get::<Actions>().remainder) {
        fight.edit::<Actions>(who).remainder = travelled.remainder();
    }
}

/// Enters the next square, for all to see.
pub fn arrive(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, there: Footprint, rule: RuleId) {
    let watchers = reactions::watchers(fight.fighter(who));
    arrive_before(fight.lens(), flow, who, there, rule, &watchers);
}

fn arrive_before(
    mut fight: Lens<Position>,
    flow: &mut Flow,
    who: CreatureId,
    there: Footprint,
    rule: RuleId,
    watchers: &[CreatureId],
) {
    let from = fight.move_to(who, there);
    flow.record(rule, Happening::Steps { who, from: from.at, to: there.at });
    reactions::offer_to(&fight, flow, watchers, who, Cue { deed: Deed::Arrives { from }, provocation: None });
}

fn try_tumbles(mut fight: Lens<Doing>, flow: &mut Flow, walk: &Walk) {
    for &tumble in walk.tumbles.iter() {
        // An enemy that it means to go through gets no opening before that check.
        if tumble.through && tumble.begun == walk.next {
            concentration::edit_underway(fight.lens(), walk.who, |action| action.provoked.push(tumble.enemy));
        }
        if tumble.place == walk.next {
            flow.then(tumble);
        }
    }
}

/// Going past its speed takes another move action, which provokes afresh.
fn pay_for_further_moves(mut fight: Lens<(Actions, Doing)>, walk: &Walk) -> Result<(), Refusal> {
    for _ in 0..walk.moves_begun_at(walk.next) {
        actions::can_pay(fight.fighter(walk.who), Cost::Move)?;
        actions::pay(fight.lens(), walk.who, Cost::Move);
        concentration::edit_underway(fight.lens(), walk.who, |action| action.provoked.clear());
    }
    Ok(())
}
