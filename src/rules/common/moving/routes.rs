//! A plain walk before it happens: by which way, how far, and whether it is allowed.
//!
//! How far it may go is the ruleset's [`Walks::pace`], and the squares to keep out of its [`Ruleset::guards`].

use smallvec::smallvec;

use crate::grid::{Compass, Obstacles, Pace, Passage, Paths, Travelled};
use crate::rules::common::prelude::*;

/// What it has used of this turn's movement.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moved {
    pub spent: Feet,
    /// Splitting a move does not start the count of diagonals again.
    pub remainder: Travelled,
}

/// A ruleset whose creatures move in no other way than this has its [`Movement`].
pub trait Walks {
    fn speed(who: Fighter) -> Feet;

    fn pace(who: Fighter, gait: Gait) -> Pace;

    fn passage(who: Fighter, gait: Gait) -> Option<Passage>;

    fn has_wings(who: Fighter) -> bool;

    fn fly_speed(who: Fighter) -> Feet;

    fn stays_up(who: Fighter) -> bool;

    fn swim_effort(who: Fighter) -> Option<u8>;

    fn breath(who: Fighter) -> Option<i32>;

    fn shape(who: Fighter<'_>) -> &Creature {
        who.creature()
    }

    /// Whatever else a route must satisfy.
    fn allows(_who: Fighter, _gait: Gait, _path: &[Square]) -> Result<(), Refusal> {
        Ok(())
    }
}

impl<R: Walks> Movement for R {
    fn speed(&self, who: Fighter) -> Feet {
        R::speed(who)
    }

    fn pace(&self, who: Fighter, gait: Gait) -> Pace {
        R::pace(who, gait)
    }

    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths {
        let crowd = Crowd::around(who, gait);
        if is_afoot(who, gait).is_err() {
            return Paths::listed(who.footprint().at, Vec::new(), &crowd);
        }
        if cliffs::is_crossing(gait) {
            let open = cliffs::beside(who, gait).filter(|&(to, _)| check(who, gait, &[to]).is_ok());
            let ways = open.map(|(to, effort)| (vec![to], Travelled::default().and(effort)));
            return Paths::listed(who.footprint().at, ways.collect(), &crowd);
        }
        let starts =
            so_far.last().map_or_else(|| squeezing::starts(who, gait), |&at| smallvec![who.body(gait).moved_to(at)]);
        let spent = cost(who, gait, so_far).unwrap_or_default();
        Paths::search_from(who.map(), &starts, spent, R::pace(who, gait), &crowd)
    }

    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal> {
        is_afoot(who, gait)?;
        can_end(who, who.body(gait).moved_to(to))?;
        let onward = || self.paths(who, gait, so_far).path(to).ok_or(Refusal("It cannot get there this turn."));
        let path = if cliffs::is_crossing(gait) { vec![to] } else { [so_far, &onward()?].concat() };
        check(who, gait, &path).and_then(|()| R::allows(who, gait, &path)).map(|()| path)
    }

    fn distance(&self, who: Fighter, action: &Action) -> Feet {
        match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => cost(who, gait, path).map_or(Feet(0), Travelled::feet),
            (Verb::Move(gait), Aim::Course(places)) => {
                flight::check(who, gait, places).map_or(Feet(0), Travelled::feet)
            }
            _ => Feet(0),
        }
    }

    fn course_of(&self, who: Fighter, action: &Action) -> Vec<Footprint> {
        match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => path.iter().map(|&at| who.body(gait).moved_to(at)).collect(),
            (_, Aim::Course(places)) => places.to_vec(),
            _ => Vec::new(),
        }
    }

    fn passage(&self, who: Fighter, gait: Gait) -> Option<Passage> {
        R::passage(who, gait).map(|it| who.through_walls(gait, it))
    }

    fn has_wings(&self, who: Fighter) -> bool {
        R::has_wings(who)
    }

    fn fly_speed(&self, who: Fighter) -> Feet {
        R::fly_speed(who)
    }

    fn stays_up(&self, who: Fighter) -> bool {
        R::stays_up(who)
    }

    fn swim_effort(&self, who: Fighter) -> Option<u8> {
        R::swim_effort(who)
    }

    fn breath(&self, who: Fighter) -> Option<i32> {
        R::breath(who)
    }

    fn shape<'w>(&self, who: Fighter<'w>) -> &'w Creature {
        R::shape(who)
    }

    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet> {
        cliffs::effort(who, gait, rise)
    }

    fn splits_moves(&self) -> bool {
        true
    }

    fn has_room(&self, who: Fighter, there: Footprint) -> bool {
        room::may_stop(who, there)
    }
}

/// The distance covered at each square of a path, or why the terrain forbids it.
pub fn measure(
    map: &Map,
    pace: Pace,
    mut here: Footprint,
    mut travelled: Travelled,
    path: &[Square],
) -> Result<SmallVec<[Travelled; 16]>, Refusal> {
    let mut distances = SmallVec::new();
    for &next in path {
        let direction = here.at.direction_to(next).ok_or(Refusal("The path has a gap in it."))?;
        travelled = pace.step(map, here, direction, travelled).ok_or_else(|| {
            let uneven = map.steps(here).is_difficult(direction) || map.steps(here).steps_down(direction);
            Refusal(match pace.step(map, here, direction, Travelled::default()) {
                Some(_) => "That is too far at its slower speed.",
                None if map.steps(here).ends_afloat(direction) => "That cannot be done in deep water.",
                None if uneven => "That cannot be done over difficult ground.",
                None if map.steps(here).allows(direction) => "It cannot leave the water.",
                None => "The way is blocked.",
            })
        })?;
        here = here.moved_to(next);
        distances.push(travelled);
    }
    Ok(distances)
}

/// Whether it can take a path of squares with this gait.
pub fn is_afoot(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    require(!gait.leaves_the_ground(), WRONG_AIM.0)?;
    flight::on_the_ground(who)
}

pub fn can_end(who: Fighter, there: Footprint) -> Result<(), Refusal> {
    require(who.map().can_stand(there), "It cannot stand there.")?;
    require(room::may_stop(who, there), "Someone is standing there.")
}

/// The enemies that matter to one mover's search.
struct Crowd<'w> {
    mover: Fighter<'w>,
    footprint: Footprint,
    blockers: SmallVec<[Footprint; 8]>,
    barriers: Barriers<'w>,
    guards: SmallVec<[(Fighter<'w>, Footprint); 8]>,
}

impl<'w> Crowd<'w> {
    /// No reach is longer, in squares.
    const FARTHEST: i32 = 6;

    fn around(mover: Fighter<'w>, gait: Gait) -> Self {
        let (footprint, rules) = (mover.body(gait), mover.rules());
        let blockers = mover.enemies().filter(|&enemy| !mover.may_pass(enemy)).map(Fighter::footprint).collect();
        // Every guard covers its own square. One that covers the mover's already is not worth a detour.
        let guards = |guard: Fighter, there| rules.guards(guard, Some(mover.id), there);
        let alert =
            mover.enemies().filter(|&guard| guards(guard, guard.footprint()) && !guards(guard, mover.footprint()));
        Crowd {
            mover,
            footprint,
            blockers,
            barriers: mover.barriers(),
            guards: alert.map(|guard| (guard, guard.footprint())).collect(),
        }
    }
}

impl Obstacles for Crowd<'_> {
    fn blocks(&self, at: Square) -> bool {
        self.blockers.iter().any(|blocker| self.mover.map().clash(*blocker, self.footprint.moved_to(at)))
            || self.barriers.bar(self.footprint.moved_to(at))
    }

    fn is_guarded(&self, at: Square) -> bool {
        let there = self.footprint.moved_to(at);
        self.guards.iter().any(|&(guard, footprint)| {
            let (x, y) = footprint.gap(there);
            x.max(y) <= Crowd::FARTHEST && guard.rules().guards(guard, Some(self.mover.id), there)
        })
    }

    fn compass(&self) -> Compass {
        self.mover.compass()
    }
}

/// How a creature in this shape gets about just now.
pub fn usual_gait(who: Fighter, shape: &Creature) -> Gait {
    match who.footprint().height {
        None if shape.speed > Feet(0) || who.swims_at(who.footprint()) => Gait::Walk,
        Some(_) if who.is_buried() => Gait::Burrow,
        _ => Gait::Fly,
    }
}

/// The gaits besides a walk that its body and the ground allow.
pub fn scrambles(who: Fighter<'_>) -> impl Iterator<Item = Gait> {
    let open = [Gait::Squeeze, Gait::Climb, Gait::Jump].into_iter().filter(move |&gait| is_open(who, gait).is_ok());
    let burrows = (who.speeds().burrow > Feet(0)).then_some(Gait::Burrow);
    who.rules().has_wings(who).then_some(Gait::Fly).into_iter().chain(burrows).chain(open)
}

pub fn is_open(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    match gait {
        Gait::Fly => flight::can_fly(who),
        Gait::Burrow => burrowing::can_burrow(who),
        _ if who.footprint().height.is_some() => flight::on_the_ground(who),
        Gait::Walk => Ok(()),
        Gait::Squeeze => squeezing::can_squeeze(who),
        Gait::Climb | Gait::Jump => cliffs::available(who, gait),
        _ => Err(UNKNOWN),
    }
}

pub(super) fn cost(who: Fighter, gait: Gait, path: &[Square]) -> Result<Travelled, Refusal> {
    let (from, start) = (squeezing::start(who, gait, path), who.get::<Moved>().remainder);
    if cliffs::is_crossing(gait) {
        return cliffs::cost(who, gait, path).map(|effort| start.and(effort));
    }
    Ok(measure(who.map(), who.rules().pace(who, gait), from, start, path)?.pop().unwrap_or(start))
}

/// The distance that tells whether a move goes past its present speed. Where land and water give it two speeds, that is
/// whichever stretch goes farthest past its own.
pub fn strain(who: Fighter, action: &Action) -> Feet {
    let (rules, whole) = (who.rules(), who.rules().distance(who, action));
    let (Verb::Move(gait), Aim::Path(path)) = (action.verb, &action.aim) else { return whole };
    if !water::is_crossed(who, action) || !who.has_swim_speed() {
        return whole;
    }
    let speed = |there| if who.swims_at(there) { who.speeds().swim } else { rules.shape(who).speed };
    let past =
        |count| Some(cost(who, gait, &path[..count]).ok()?.feet() - speed(who.body(gait).moved_to(path[count - 1])));
    (1..=path.len()).filter_map(past).max().map_or(whole, |past| past + speed(who.footprint()))
}

/// Whether a move may be aimed so.
pub fn can_aim(who: Fighter, action: &Action) -> Result<(), Refusal> {
    match (action.verb, &action.aim) {
        (Verb::Move(gait), Aim::Path(path)) => check(who, gait, path),
        (Verb::Move(gait), Aim::Course(places)) => flight::check(who, gait, places).map(drop),
        _ => Err(WRONG_AIM),
    }
}

fn check(who: Fighter, gait: Gait, path: &[Square]) -> Result<(), Refusal> {
    is_afoot(who, gait)?;
    let (here, &end) = (who.body(gait), path.last().ok_or(Refusal("It is already there."))?);
    require(cost(who, gait, path)?.feet() <= who.rules().pace(who, gait).limit, "That is too far.")?;
    room::is_unbarred(who, path.iter().map(|&at| here.moved_to(at)))?;
    require(path.iter().all(|&at| room::may_enter(who, here.moved_to(at))), "An enemy is in the way.")?;
    require(room::may_stop(who, here.moved_to(end)), "Someone is standing there.")
}
