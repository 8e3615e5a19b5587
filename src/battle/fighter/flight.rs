//! Going through the air or the earth, in any ruleset: where a creature can get to, and the action that takes it there.

use smallvec::SmallVec;

use crate::battle::{Action, Aim, Fighter, Gait, Refusal, Verb, require};
use crate::grid::{Compass, Courses, Feet, Footprint, Passage, Traffic, Travelled};

/// The enemies that matter to one mover's course.
struct Crowd<'w> {
    mover: Fighter<'w>,
    blockers: SmallVec<[Footprint; 8]>,
    barriers: crate::battle::Barriers<'w>,
    /// Each with the longest of its reaches.
    guards: SmallVec<[(Fighter<'w>, Feet); 4]>,
}

impl<'w> Crowd<'w> {
    fn around(mover: Fighter<'w>) -> Self {
        let rules = mover.rules();
        let blockers = mover.enemies().filter(|&enemy| !mover.may_pass(enemy)).map(Fighter::footprint).collect();
        let reach = |it: Fighter| it.arms().filter_map(|(id, _)| rules.reach(it, id)).map(|reach| reach.far).max();
        // One that is provoked where the mover is already is not worth a detour.
        let guards = mover.enemies().filter(|&guard| !rules.guards(guard, Some(mover.id), mover.footprint()));
        Crowd {
            mover,
            blockers,
            barriers: mover.barriers(),
            guards: guards.map(|it| (it, reach(it).unwrap_or(Feet::SQUARE))).collect(),
        }
    }
}

impl Traffic for Crowd<'_> {
    fn blocks(&self, there: Footprint) -> bool {
        self.blockers.iter().any(|&blocker| self.mover.map().clash(blocker, there)) || self.barriers.bar(there)
    }

    fn is_guarded(&self, there: Footprint) -> bool {
        self.guards.iter().any(|&(guard, reach)| {
            guard.footprint().steps_to(there) <= reach.squares()
                && guard.rules().guards(guard, Some(self.mover.id), there)
        })
    }

    fn has_room(&self, there: Footprint) -> bool {
        self.mover.rules().has_room(self.mover, there)
    }

    fn levels(&self) -> Vec<Feet> {
        let (map, tall) = (self.mover.map(), Feet::from_squares(self.mover.footprint().side.into()));
        let bodies = self.blockers.iter().map(|&it| (map.place(it), Feet(0)));
        let all = bodies.chain(self.guards.iter().map(|&(guard, reach)| (guard.place(), reach)));
        all.flat_map(|(place, margin)| [place.top() + margin, place.elevation - margin - tall]).collect()
    }

    fn compass(&self) -> Compass {
        self.mover.compass()
    }
}

impl<'w> Fighter<'w> {
    /// Whether anyone in the fight can fly.
    pub fn has_fliers(self) -> bool {
        self.field.has_fliers
    }

    pub fn is_flying(self) -> bool {
        self.map().is_aloft(self.footprint())
    }

    /// Above the ground beneath it. Below zero under the ground, or down a chasm.
    pub fn altitude(self) -> Feet {
        self.place().elevation - self.map().surface(self.footprint())
    }

    /// Zero if it cannot fly just now.
    pub fn fly_speed(self) -> Feet {
        self.rules().fly_speed(self)
    }

    /// How much farther it has to fly this turn, unless it lands.
    pub fn owed(self) -> Feet {
        self.rules().owed(self, &[])
    }

    /// Whether it would stall if its turn ended after this action.
    pub fn would_stall(self, action: &Action) -> bool {
        let course = self.rules().course_of(self, action);
        self.map().is_aloft(*course.last().unwrap_or(&self.footprint())) && self.rules().owed(self, &course) > Feet(0)
    }

    /// Where the gait can take it off the ground, after the places of `so_far`. `None` if it is no way to leave the ground.
    pub fn courses(self, gait: Gait, so_far: &[Footprint]) -> Option<Courses<'w>> {
        let (map, passage) = (self.map(), self.rules().passage(self, gait)?);
        let spent = passage.measure(map, self.footprint(), so_far).last().unwrap_or(passage.spent);
        let start = so_far.last().copied().unwrap_or(self.footprint());
        Some(self.courses_from(start, Passage { spent, ..passage }))
    }

    /// As if it were at `start`, whatever actions are left.
    pub fn courses_from(self, start: Footprint, passage: Passage) -> Courses<'w> {
        Courses::new(self.map(), start, passage, Crowd::around(self))
    }

    /// The legal move that goes by each of these places in turn, and ends at `to`. It keeps to the ground if it can.
    pub fn course_to(self, gait: Gait, via: &[Footprint], to: Footprint) -> Result<Action, Refusal> {
        self.available(Verb::Move(gait))?;
        let is_low = [self.footprint(), to].iter().chain(via).all(|it| it.height.is_none());
        if !is_low || gait.leaves_the_ground() {
            return self.off_the_ground(gait, via, to);
        }
        self.on_foot(gait, via, to).or_else(|why| self.off_the_ground(gait, via, to).map_err(|_| why))
    }

    fn on_foot(self, gait: Gait, via: &[Footprint], to: Footprint) -> Result<Action, Refusal> {
        let mut path = Vec::new();
        for next in via {
            if path.last().is_some_and(|last| next.at.steps_to(*last) == 1) {
                path.push(next.at);
            } else {
                path.extend(self.rules().paths(self, gait, &path).path(next.at).ok_or(OUT_OF_RANGE)?);
            }
        }
        let action = gait.along(self.rules().route(self, gait, &path, to.at)?);
        self.legal(&action).map(|()| action)
    }

    fn off_the_ground(self, gait: Gait, via: &[Footprint], to: Footprint) -> Result<Action, Refusal> {
        let (map, passage) = (self.map(), self.rules().passage(self, gait).ok_or(NO_PASSAGE)?);
        require(map.admits(passage.medium, to), "There is no room for it there.")?;
        require(self.rules().has_room(self, map.alighted(to)), "Someone is there.")?;
        let mut places = Vec::new();
        for &next in via.iter().chain([&to]) {
            let here = places.last().copied().unwrap_or(self.footprint());
            if passage.step(map, here, next, Travelled::default()).is_some() {
                places.push(next);
            } else if map.lifted(here) != map.lifted(next) {
                places.extend(self.courses(gait, &places).and_then(|it| it.through(next)).ok_or(OUT_OF_RANGE)?.places);
            }
        }
        let action = gait.through(map.ending_well(places));
        self.legal(&action).map(|()| action)
    }

    /// The same flight, with a loop in it if it would otherwise stall.
    pub fn prolong(self, action: Action) -> Option<Action> {
        match &action.aim {
            _ if !self.would_stall(&action) => Some(action),
            Aim::Course(places) if action.verb == Verb::Move(Gait::Fly) => self.with_a_loop(places),
            _ => None,
        }
    }

    /// A flight that keeps it in the air, and ends where it is.
    pub fn circle(self) -> Option<Action> {
        self.is_flying().then(|| self.with_a_loop(&[]))?
    }

    /// Out and back from the end or the start, as few times as there is room for, and past as few guards.
    fn with_a_loop(self, places: &[Footprint]) -> Option<Action> {
        let (map, rules) = (self.map(), self.rules());
        let squares = ((rules.owed(self, places).squares() + 1) / 2).max(1) as usize;
        let looped = |(after, way)| {
            let base = map.lifted(places[..after].last().copied().unwrap_or(self.footprint()));
            let is_open = |there: &Footprint| map.steps(*there).allows(way) && rules.has_room(self, there.toward(way));
            let out = std::iter::successors(Some(base), |there| is_open(there).then(|| there.toward(way)));
            let out: Vec<Footprint> = out.take(squares + 1).collect();
            let mut course = places[..after].to_vec();
            for lap in (0..squares).step_by(out.len().checked_sub(1).filter(|&far| far > 0)?) {
                let far = (squares - lap).min(out.len() - 1);
                course.extend(out[1..=far].iter().chain(out[..far].iter().rev()));
            }
            let action = Gait::Fly.through(map.ending_well([&course, &places[after..]].concat()));
            self.legal(&action).ok().map(|()| ((rules.provokes(self, &action).len(), squares + 1 - out.len()), action))
        };
        let starts = [places.len(), 0].into_iter().take(1 + usize::from(!places.is_empty()));
        let loops = starts.flat_map(|after| self.compass().ways().into_iter().take(4).map(move |way| (after, way)));
        loops.filter_map(looped).min_by_key(|&(rank, _)| rank).map(|(_, action)| action)
    }
}

const OUT_OF_RANGE: Refusal = Refusal("It cannot get there this turn.");
pub const NO_PASSAGE: Refusal = Refusal("That has to be done on the ground.");
/// What is told of a flier that is pushed over an edge on its feet.
pub const TAKES_WING: &str = "takes wing";
