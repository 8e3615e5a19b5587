//! `trample`: a straight move over other creatures, with an ability that falls on each as it is covered.
//!
//! A ruleset queues a [`Run`] in place of letting the ability go. It handles that with [`advance`], and [`Underfoot`],
//! [`Leaves`] and [`Enters`] as it likes.

use std::sync::Arc;

use crate::content::Shape;
use crate::grid::{Medium, Pace, Travelled};
use crate::rules::common::prelude::*;

const BLOCKED: Refusal = Refusal("That needs a straight, clear line.");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub who: CreatureId,
    borne: Borne,
    path: Arc<[Footprint]>,
    /// Where it should be.
    at: Footprint,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Footprint,
    struck: SmallVec<[CreatureId; 4]>,
}

/// `target` is being run over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Underfoot {
    pub who: CreatureId,
    pub borne: Borne,
    pub target: Target,
}

fn aimer(who: Fighter<'_>, borne: Borne) -> Aimer<'_> {
    Aimer { who, spell: &who.borne(borne).spell, shape: Shape::Trample, range: Feet(0), is_harmful: true }
}

fn is_prey(aimer: Aimer, other: Fighter) -> bool {
    aimer.who.is_enemy(other) && other.berth().is_none() && aimer.picks(other).is_ok()
}

fn is_open(aimer: Aimer, there: Footprint) -> bool {
    room::occupants(aimer.who, there).all(|other| aimer.who.may_pass(other) || is_prey(aimer, other))
}

/// The places that it enters: straight on until it covers the square, and then until it has room to stop.
/// A flier comes down as it goes.
pub fn course(aimer: Aimer, from: Footprint, aim: &Aim) -> Result<Vec<Footprint>, Refusal> {
    let (who, map, rules) = (aimer.who, aimer.who.map(), aimer.who.rules());
    let spot = aim.spot().filter(|it| map.contains(it.at)).ok_or(WRONG_AIM)?;
    require(who.posture() == Posture::Standing, "It must stand up first.")?;
    require(who.berth().is_none() && !map.is_buried(from), "It is not free to move over anyone.")?;
    let speed = rules.speed(who).max(if rules.has_wings(who) { rules.fly_speed(who) } else { Feet(0) });
    let limit = if aimer.spell.whole_turn { speed * 2 } else { speed };
    let pace = Pace::walk(limit).swimming(u8::from(who.has_swim_speed()));
    let end = from.grounded().drawn_to(spot, 0);
    require(end != from, "Pick a square outside its own.")?;
    require(from.steps_to(end) <= limit.squares(), "That is too far.")?;

    let (mut path, mut travelled);
    if from.height.is_some() {
        let line = map.holds(end).then(|| map.beeline(who.compass(), from, end)).flatten().ok_or(BLOCKED)?;
        require(map.can_stand(end) && line.iter().all(|&it| map.admits(Medium::Air, it)), BLOCKED.0)?;
        path = Vec::from_iter(line.into_iter().map(|it| map.alighted(it)));
        travelled = map.length(from, &path, Travelled::default());
    } else {
        let goes = |at, way| {
            let here = from.moved_to(at);
            pace.step(map, here, way, Travelled::default()).is_some() && is_open(aimer, here.toward(way))
        };
        let line = who.compass().straight_line(from.at, end.at, goes).ok_or(BLOCKED)?;
        travelled = routes::measure(map, pace, from, Travelled::default(), &line)?.pop().unwrap_or_default();
        path = Vec::from_iter(line.into_iter().map(|at| from.moved_to(at)));
    }
    require(travelled.feet() <= limit, "That is too far.")?;
    require(path.iter().all(|&there| is_open(aimer, there)), BLOCKED.0)?;

    let before = std::iter::once(&from).chain(&path);
    let ways = Vec::from_iter(before.zip(&path).filter_map(|(here, next)| here.at.direction_to(next.at)));
    let (mut here, aimed) = (end, path.len());
    for &way in ways.iter().cycle() {
        if room::may_stop(who, here) {
            return Ok(path);
        }
        let further = pace.step(map, here, way, travelled).filter(|far| far.feet() <= limit);
        let Some(further) = further.filter(|_| is_open(aimer, here.toward(way))) else { break };
        (here, travelled) = (here.toward(way), further);
        path.push(here);
    }
    path.truncate(aimed);
    Ok(path)
}

/// All that it would pass over.
pub fn squares(aimer: Aimer, aim: &Aim) -> Vec<Square> {
    let mut squares = Vec::new();
    for at in course(aimer, aimer.who.footprint(), aim).into_iter().flatten().flat_map(Footprint::squares) {
        squares.extend((!squares.contains(&at)).then_some(at));
    }
    squares
}

/// Those whose every square it has been over.
pub fn victims(aimer: Aimer, path: &[Footprint]) -> Vec<Target> {
    let map = aimer.who.map();
    let is_covered =
        |body: Footprint| body.squares().all(|at| path.iter().any(|&it| it.covers(at) && map.clash(it, body)));
    let prey = aimer.who.others().filter(|&other| is_covered(other.footprint()) && is_prey(aimer, other));
    // From straight above, so that it knocks down and does not push.
    prey.map(|it| Target { who: it.id, cover: false, from: it.footprint().centre() }).collect()
}

/// Queues the move for an aim that has been found legal.
pub fn set_off(who: Fighter, flow: &mut Flow, borne: Borne, aim: &Aim) {
    let at = who.footprint();
    let path = course(aimer(who, borne), at, aim).unwrap_or_default().into();
    flow.then(Run { who: who.id, borne, path, at, next: 0, cleared: false, last_free: at, struck: SmallVec::new() });
}

/// Takes it one square on, unless the ruleset says that it no longer `goes_on`.
pub fn advance(mut fight: Lens<Position>, flow: &mut Flow, mut run: Run, goes_on: bool) {
    let (who, borne, fighter) = (run.who, run.borne, fight.fighter(run.who));
    let (from, is_on_its_path) = (fighter.footprint(), fighter.footprint() == run.at);
    if room::may_stop(fighter, from) {
        run.last_free = from;
    }
    let is_able = goes_on && is_on_its_path && fighter.is_active() && fighter.posture() == Posture::Standing;
    let Some(&to) = run.path.get(run.next).filter(|&&to| is_able && is_open(aimer(fighter, borne), to)) else {
        if run.next < run.path.len() && fighter.is_active() && goes_on {
            flow.record("trample", Happening::Interrupted { who, why: "It is stopped in its tracks." });
        }
        return room::make_room(fight.lens(), flow, who, is_on_its_path.then_some(run.last_free), "trample");
    };
    if !run.cleared {
        flow.then(Leaves { who, to });
        return flow.then(Run { cleared: true, ..run });
    }
    fight.move_to(who, to);
    flow.record("trample", Happening::steps(who, from, to));
    zones::enter(fight.fighter(who), flow, from);
    flow.then(Enters { who, from, gait: Gait::Walk });
    for target in victims(aimer(fight.fighter(who), borne), &run.path[..=run.next]) {
        if !run.struck.contains(&target.who) && to.overlaps(fight.fighter(target.who).footprint()) {
            run.struck.push(target.who);
            flow.then(Underfoot { who, borne, target });
        }
    }
    flow.then(Run { at: to, next: run.next + 1, cleared: false, ..run });
}
