//! `move`, `run`, `withdraw` and `adjustment` before they happen: how far, by which way, and whether it is allowed.

use smallvec::SmallVec;

use super::actions::{self, Actions, Paired};
use super::{opportunity, scores};
use crate::battle::*;
use crate::content::{ArmorWeight, Feat};
use crate::grid::{Feet, Footprint, Obstacles, Pace, Paths, Square, Travelled, straight_line};
use crate::rules::common::room;

/// How far one move action goes. Lying down, that is a crawl of one square.
pub fn stride(who: Fighter) -> Feet {
    let speed = scores::speed(who);
    if who.posture() == Posture::Standing { speed } else { speed.min(Feet::SQUARE) }
}

pub fn pace(who: Fighter, gait: Gait) -> Pace {
    let actions = who.get::<Actions>();
    let smooth = |limit| Pace { crosses_difficult: false, ..Pace::walk(limit) };
    match gait {
        Gait::Walk => {
            Pace::walk(stride(who) * (actions::moves_left(who) + i32::from(actions.paired == Some(Paired::Walk))))
        }
        Gait::Withdraw => Pace::walk(stride(who) * 2),
        Gait::Adjust => smooth(Feet::from_squares(actions.adjustment / 2)),
        Gait::Run => {
            let heavy = scores::armor_weight(who) == ArmorWeight::Heavy;
            smooth(stride(who) * (4 - i32::from(heavy) + i32::from(scores::can_use(who, &Feat::Run))))
        }
    }
}

/// The creatures that matter to one mover's search.
struct Crowd<'w> {
    mover: Fighter<'w>,
    footprint: Footprint,
    blockers: SmallVec<[Footprint; 8]>,
    /// Each with its footprint and the most squares that it reaches.
    guards: SmallVec<[(Fighter<'w>, Footprint, i32); 4]>,
}

impl<'w> Crowd<'w> {
    fn around(mover: Fighter<'w>, gait: Gait) -> Self {
        let footprint = mover.footprint();
        let blocks = |other: &Fighter| gait == Gait::Adjust || !room::may_pass(mover, *other);
        let blockers = mover.enemies().filter(blocks).map(Fighter::footprint).collect();
        // Whoever is provoked by the first square anyway is not worth a detour.
        let already =
            |guard| gait != Gait::Withdraw && opportunity::against(guard, Some(mover.id), footprint).is_some();
        let guards = mover.enemies().filter(|&guard| gait != Gait::Adjust && opportunity::is_alert(guard));
        let guards = guards.filter(|&guard| !already(guard));
        let guards = guards.map(|guard| (guard, guard.footprint(), 2 * guard.creature().reach.squares() + 1)).collect();
        Crowd { mover, footprint, blockers, guards }
    }
}

impl Obstacles for Crowd<'_> {
    fn blocks(&self, at: Square) -> bool {
        self.blockers.iter().any(|blocker| blocker.overlaps(self.footprint.moved_to(at)))
    }

    fn is_guarded(&self, at: Square) -> bool {
        let there = self.footprint.moved_to(at);
        self.guards.iter().any(|&(guard, footprint, farthest)| {
            let (x, y) = footprint.gap(there);
            x.max(y) <= farthest && opportunity::against(guard, Some(self.mover.id), there).is_some()
        })
    }
}

/// The distance covered at each square of a path, or why the terrain forbids it.
pub fn measure(who: Fighter, pace: Pace, path: &[Square]) -> Result<Vec<Travelled>, Refusal> {
    let (mut here, mut travelled) = (who.footprint(), Travelled::default());
    let step = |&next: &Square| {
        let direction = here.at.direction_to(next).ok_or(Refusal("The path has a gap in it."))?;
        let difficult = who.map().steps(here).is_difficult(direction);
        let why = if difficult { "That cannot be done over difficult ground." } else { "The way is blocked." };
        travelled = pace.step(who.map(), here, direction, travelled).ok_or(Refusal(why))?;
        here = here.moved_to(next);
        Ok(travelled)
    };
    path.iter().map(step).collect()
}

pub fn paths(who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
    let pace = pace(who, gait);
    let spent = measure(who, pace, so_far).ok().and_then(|steps| steps.last().copied()).unwrap_or_default();
    let start = so_far.last().map_or(who.footprint(), |&at| who.footprint().moved_to(at));
    Paths::search(who.map(), start, spent, pace, &Crowd::around(who, gait))
}

pub fn route(who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
    let (map, start, pace) = (who.map(), who.footprint(), pace(who, gait));
    require(map.can_stand(start.moved_to(to)), "It cannot stand there.")?;
    require(room::may_stop(who, start.moved_to(to)), "Someone is standing there.")?;
    let path = if gait == Gait::Run {
        let crowd = Crowd::around(who, gait);
        let open = |at: Square, way| {
            pace.step(map, start.moved_to(at), way, Travelled::default()).is_some() && !crowd.blocks(at.toward(way))
        };
        straight_line(start.at, to, open).ok_or(Refusal("A run needs a straight, clear line."))?
    } else {
        let rest = paths(who, gait, so_far).path(to).ok_or(Refusal("It cannot get there this turn."))?;
        [so_far, &rest].concat()
    };
    check(who, gait, &path).map(|()| path)
}

/// The way to `to` with one move action, whatever is left of its turn.
pub fn single_move(who: Fighter, to: Square) -> Result<Vec<Square>, Refusal> {
    let (start, pace) = (who.footprint(), Pace { limit: stride(who), ..pace(who, Gait::Walk) });
    require(to != start.at, "It is already there.")?;
    require(who.map().contains(to) && who.map().can_stand(start.moved_to(to)), "It cannot stand there.")?;
    require(room::may_stop(who, start.moved_to(to)), "Someone is standing there.")?;
    let paths = Paths::search(who.map(), start, Travelled::default(), pace, &Crowd::around(who, Gait::Walk));
    paths.path(to).ok_or(Refusal("It cannot get there in one move."))
}

pub fn check(who: Fighter, gait: Gait, path: &[Square]) -> Result<(), Refusal> {
    let (start, pace) = (who.footprint(), pace(who, gait));
    let &end = path.last().ok_or(Refusal("It is already there."))?;
    let distances = measure(who, pace, path)?;
    require(distances.iter().all(|travelled| travelled.feet() <= pace.limit), "That is too far.")?;
    let crowd = Crowd::around(who, gait);
    require(!path.iter().any(|&at| crowd.blocks(at)), "An enemy is in the way.")?;
    require(room::may_stop(who, start.moved_to(end)), "Someone is standing there.")?;
    let straight = || straight_line(start.at, end, |at, way| path.contains(&at.toward(way)));
    require(gait != Gait::Run || straight().is_some_and(|line| line == path), "A run needs a straight, clear line.")
}
