//! Every gait before it happens: how far, by which way, and whether it is allowed.

use rustc_hash::FxHashSet;

use crate::grid::{Compass, Obstacles, Passage};
use crate::rules::common::routes::{can_end, is_afoot, measure as measure_on};
use crate::rules::d20::prelude::*;

const NO_LINE: Refusal = Refusal("A run needs a straight, clear line.");
const NO_CLIFF: Refusal = Refusal("Pick the square just across a cliff beside it.");

/// On foot there, or in the water if it has a swim speed.
pub fn speed_at(who: Fighter, there: Footprint) -> Feet {
    scores::slowed(who, if who.swims_at(there) { who.speeds().swim } else { who.creature().speed })
}

/// How far one move action goes from where it is.
pub fn stride(who: Fighter) -> Feet {
    stride_at(who, speed_at(who, who.footprint()))
}

/// Lying down, that is a crawl of one square.
pub fn stride_at(who: Fighter, speed: Feet) -> Feet {
    if who.posture() == Posture::Standing { speed } else { speed.min(Feet::SQUARE) }
}

/// In a charge or a withdrawal. With a single action, that is only one.
pub fn moves_in_a_turn(who: Fighter) -> i32 {
    if actions::has_single_actions(who) { 1 } else { 2 }
}

pub fn moves_in_a_run(who: Fighter) -> i32 {
    4 - i32::from(scores::armor_weight(who) == ArmorWeight::Heavy) + i32::from(scores::can_use(who, &Feat::Run))
}

pub fn pace(who: Fighter, gait: Gait) -> Pace {
    // An adjustment is asked about often, and was measured out when the turn began.
    let on_land = if gait == Gait::Adjust { Feet(0) } else { scores::speed(who) };
    swimming::pace(who, gait, pace_at(who, gait, on_land), |speed| pace_at(who, gait, speed))
}

/// With deep water left out.
pub fn pace_at(who: Fighter, gait: Gait, speed: Feet) -> Pace {
    let (actions, stride) = (|| who.get::<Actions>(), || stride_at(who, speed));
    let hampering = squeezing::hampering(who, gait) + u8::from(gait == Gait::Evade);
    let walk = |limit| Pace { hampering, ..who.walking(limit) };
    let smooth = |limit| Pace { crosses_difficult: false, ..walk(limit) };
    match gait {
        Gait::Walk => walk(stride() * (actions::moves_left(who) + i32::from(actions().paired == Some(Paired::Walk)))),
        Gait::Squeeze | Gait::Evade => walk(stride() * actions::moves_left(who)),
        Gait::Climb | Gait::Jump => Pace::walk(Feet::SQUARE),
        Gait::Onward => walk(stride()),
        Gait::Withdraw => walk(stride() * moves_in_a_turn(who)),
        Gait::Adjust => smooth(Feet::from_squares(actions().adjustment / 2)),
        Gait::Run => smooth(stride() * moves_in_a_run(who)),
        Gait::Fly | Gait::Burrow => walk(D20.passage(who, gait).map_or(Feet(0), |passage| passage.limit)),
    }
}

/// Whether it may not simply pass through this enemy.
fn blocks(mover: Fighter, gait: Gait, enemy: Fighter) -> bool {
    gait == Gait::Adjust && enemy.berth().is_none() && !mover.is_swarm() || !mover.may_pass(enemy)
}

/// The creatures that matter to one mover's search.
struct Crowd<'w> {
    mover: Fighter<'w>,
    footprint: Footprint,
    /// The top-left squares at which it would overlap an enemy that blocks it.
    taken: FxHashSet<Square>,
    barriers: Barriers<'w>,
    /// It may go through those, though it would rather go round.
    tumbles: bool,
    /// Each with its footprint and the most squares that it reaches.
    guards: SmallVec<[(Fighter<'w>, Footprint, i32); 4]>,
}

impl<'w> Crowd<'w> {
    fn around(mover: Fighter<'w>, gait: Gait) -> Self {
        let sprung = if gait == Gait::Onward { mover.get::<Actions>().sprung } else { None };
        Crowd::sparing(mover, gait, sprung.map(|sprung| sprung.target))
    }

    /// `spared` is an enemy that this move does not provoke.
    fn sparing(mover: Fighter<'w>, gait: Gait, spared: Option<CreatureId>) -> Self {
        let footprint = mover.body(gait);
        let (mut taken, margin) = (FxHashSet::default(), footprint.side - 1);
        for enemy in mover.enemies().filter(|&enemy| blocks(mover, gait, enemy)).map(Fighter::footprint) {
            let corner = enemy.at.offset(-i16::from(margin), -i16::from(margin));
            let near = Footprint::new(corner, enemy.side + margin).squares();
            taken.extend(near.filter(|&at| enemy.height.is_none() || mover.map().clash(enemy, footprint.moved_to(at))));
        }
        // Whoever is provoked by the first square anyway is not worth a detour.
        let already =
            |guard| gait != Gait::Withdraw && opportunity::against(guard, Some(mover.id), mover.footprint()).is_some();
        let guards = mover.enemies().filter(|&guard| gait != Gait::Adjust && opportunity::is_alert(guard));
        let guards = guards.filter(|&guard| Some(guard.id) != spared && !already(guard));
        let guards = guards.map(|guard| (guard, guard.footprint(), 2 * guard.longest_reach().squares() + 1)).collect();
        Crowd { mover, footprint, taken, barriers: mover.barriers(), tumbles: gait == Gait::Evade, guards }
    }
}

impl Obstacles for Crowd<'_> {
    fn blocks(&self, at: Square) -> bool {
        !self.tumbles && self.taken.contains(&at) || self.barriers.bar(self.footprint.moved_to(at))
    }

    fn is_guarded(&self, at: Square) -> bool {
        let there = self.footprint.moved_to(at);
        self.tumbles && self.taken.contains(&at)
            || self.guards.iter().any(|&(guard, footprint, farthest)| {
                let (x, y) = footprint.gap(there);
                x.max(y) <= farthest && opportunity::against(guard, Some(self.mover.id), there).is_some()
            })
    }

    fn compass(&self) -> Compass {
        self.mover.compass()
    }
}

/// The distance covered before the gait's first square.
fn head_start(who: Fighter, gait: Gait) -> Travelled {
    let actions = who.get::<Actions>();
    actions.sprung.filter(|_| gait == Gait::Onward).map_or(actions.remainder, |sprung| sprung.spent)
}

/// The distance covered at each square of a path, or why the terrain forbids it.
pub fn measure(who: Fighter, gait: Gait, path: &[Square]) -> Result<SmallVec<[Travelled; 16]>, Refusal> {
    measure_at(who, gait, pace(who, gait), path)
}

fn measure_at(who: Fighter, gait: Gait, pace: Pace, path: &[Square]) -> Result<SmallVec<[Travelled; 16]>, Refusal> {
    let (here, travelled) = (squeezing::start(who, gait, path), head_start(who, gait));
    if let Gait::Climb | Gait::Jump = gait {
        let crosses = matches!(path, [to] if cliffs::beside(who, gait).any(|across| across == *to));
        let direction = path.first().and_then(|&to| here.at.direction_to(to)).filter(|_| crosses);
        return Ok(smallvec::smallvec![travelled.step(who.map().diagonals, direction.ok_or(NO_CLIFF)?, 0)]);
    }
    measure_on(who.map(), pace, here, travelled, path)
}

fn straight_run(who: Fighter, crowd: &Crowd, pace: Pace, to: Square) -> Option<Vec<Square>> {
    let start = who.footprint();
    let open = |at: Square, way| {
        pace.step(who.map(), start.moved_to(at), way, Travelled::default()).is_some() && !crowd.blocks(at.toward(way))
    };
    who.compass().straight_line(start.at, to, open)
}

/// A run, a climb and a jump have one way to each place, and so take no waypoints.
pub fn paths(who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
    let (map, pace, crowd) = (who.map(), pace(who, gait), Crowd::around(who, gait));
    let cost = |path: &[Square]| measure(who, gait, path).ok()?.last().copied();
    let lines: Vec<Vec<Square>> = match (gait, so_far.last()) {
        _ if is_afoot(who, gait).is_err() => Vec::new(),
        (Gait::Climb | Gait::Jump, _) => cliffs::beside(who, gait).map(|to| vec![to]).collect(),
        (Gait::Run, _) => {
            let around = Paths::search(map, who.footprint(), Travelled::default(), pace, &|_| false);
            around.reached().filter_map(|to| straight_run(who, &crowd, pace, to)).collect()
        }
        (_, None) => {
            return Paths::search_from(map, &squeezing::starts(who, gait), head_start(who, gait), pace, &crowd);
        }
        (_, Some(&at)) => {
            return Paths::search(map, who.body(gait).moved_to(at), cost(so_far).unwrap_or_default(), pace, &crowd);
        }
    };
    let open = lines.into_iter().filter(|line| !line.iter().any(|&at| crowd.blocks(at)));
    let within = open.filter_map(|line| cost(&line).filter(|cost| cost.feet() <= pace.limit).map(|cost| (line, cost)));
    Paths::listed(who.footprint().at, within.collect(), &crowd)
}

/// Where it can walk within `limit`, in a move that does not provoke `target`.
pub fn approaches(who: Fighter, limit: Feet, target: CreatureId) -> Paths {
    let (pace, crowd) = (Pace { limit, ..pace(who, Gait::Walk) }, Crowd::sparing(who, Gait::Walk, Some(target)));
    Paths::search(who.map(), who.footprint(), head_start(who, Gait::Walk), pace, &crowd)
}

pub fn route(who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
    let there = who.body(gait).moved_to(to);
    is_afoot(who, gait)?;
    can_end(who, there)?;
    let path = match gait {
        Gait::Run => straight_run(who, &Crowd::around(who, gait), pace(who, gait), to).ok_or(NO_LINE)?,
        Gait::Climb | Gait::Jump => vec![to],
        _ => [so_far, &paths(who, gait, so_far).path(to).ok_or(Refusal("It cannot get there this turn."))?].concat(),
    };
    check(who, gait, &path).map(|()| path)
}

/// The move to `to` with one move action, whatever is left of its turn. A flier keeps its height.
pub fn single_move(who: Fighter, to: Square) -> Result<Action, Refusal> {
    const TOO_FAR: Refusal = Refusal("It cannot get there in one move.");
    let (start, pace) = (who.footprint(), Pace { limit: stride(who), ..pace(who, Gait::Walk) });
    require(to != start.at, "It is already there.")?;
    require(who.map().contains(to), "It cannot stand there.")?;
    if let Some(passage) = who.is_flying().then(|| flight::passage(who, Gait::Fly)).flatten() {
        let passage = Passage { limit: flight::speed(who), spent: head_start(who, Gait::Fly), ..passage };
        let course = who.courses_from(start, passage).to(start.moved_to(to));
        return course.map(|it| Gait::Fly.through(it.places)).ok_or(TOO_FAR);
    }
    can_end(who, start.moved_to(to))?;
    let paths = Paths::search(who.map(), start, head_start(who, Gait::Walk), pace, &Crowd::around(who, Gait::Walk));
    paths.path(to).map(|path| Gait::Walk.along(path)).ok_or(TOO_FAR)
}

pub fn check(who: Fighter, gait: Gait, path: &[Square]) -> Result<(), Refusal> {
    is_afoot(who, gait)?;
    let (body, pace) = (who.body(gait), pace(who, gait));
    let &end = path.last().ok_or(Refusal("It is already there."))?;
    let distance = measure_at(who, gait, pace, path)?.last().copied().unwrap_or_default();
    require(distance.feet() <= pace.limit, "That is too far.")?;
    for enemy in who.enemies().filter(|_| gait != Gait::Evade) {
        let there = enemy.footprint();
        let is_on_the_path = path.iter().any(|&at| who.map().clash(there, body.moved_to(at)));
        require(!is_on_the_path || !blocks(who, gait, enemy), "An enemy is in the way.")?;
    }
    room::is_unbarred(who, path.iter().map(|&at| body.moved_to(at)))?;
    require(room::may_stop(who, body.moved_to(end)), "Someone is standing there.")?;
    let straight = || who.compass().straight_line(body.at, end, |at, way| path.contains(&at.toward(way)));
    require(gait != Gait::Run || straight().is_some_and(|line| line == path), NO_LINE.0)
}

/// Keeps the count of diagonals, whichever action the step belongs to.
pub fn count_step(mut fight: Lens<Actions>, who: CreatureId, from: Footprint, way: Direction, hampering: u8) {
    let (fighter, pace) = (fight.fighter(who), Pace { hampering, ..fight.fighter(who).walking(Feet(0)) });
    let pace = swimming::pace(fighter, Gait::Walk, pace, |_| pace);
    if let Some(travelled) = pace.step(fighter.map(), from, way, fighter.get::<Actions>().remainder) {
        fight.edit::<Actions>(who).remainder = travelled.remainder();
    }
}
