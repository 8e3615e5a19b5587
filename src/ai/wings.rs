//! What a flier knows of the air for one decision: the few places worth flying to, and the flight to one of them.
//!
//! The sky is too big to search, so places are picked by their least cost, and only the chosen one gets a course.

use crate::battle::{Action, Airtime, Fighter, Gait, Maneuver, Verb};
use crate::grid::{Courses, Feet, Footprint, Medium, Passage, Reach};

use super::{Foe, Scene};

/// How many of the farthest places on a line it compares.
const STOPS: usize = 3;

pub struct Wings<'w> {
    pub speed: Feet,
    pub airtime: Airtime,
    /// How far it can still fly in all.
    pub range: Feet,
    /// How far it has to fly or else land, if it is in the air.
    pub owed: Feet,
    passage: Passage,
    courses: Option<Courses<'w>>,
}

impl<'w> Wings<'w> {
    /// `None` on the ground, if it cannot take off just now.
    pub fn of(me: Fighter<'w>) -> Option<Box<Self>> {
        let speed = Some(me.fly_speed()).filter(|&speed| speed > Feet(0))?;
        let open = me.rules().passage(me, Gait::Fly);
        if open.is_none() && !me.is_flying() {
            return None;
        }
        let open = open.filter(|_| me.available(Verb::Move(Gait::Fly)).is_ok());
        let passage = open.unwrap_or(Passage::winged(Feet(0), Default::default()));
        Some(Box::new(Wings {
            speed,
            airtime: open.map(|_| me.rules().airtime(me)).unwrap_or_default(),
            range: passage.limit - passage.spent.feet(),
            owed: if me.is_flying() { me.owed() } else { Feet(0) },
            passage,
            courses: open.map(|passage| me.courses_from(me.footprint(), passage)),
        }))
    }

    pub fn is_upright(&self) -> bool {
        self.passage.is_upright
    }

    /// As far as leaves it its action, if it has one and that is any way at all.
    pub fn one_move(&self) -> Feet {
        if self.airtime.before > Feet(0) { self.airtime.before } else { self.range }
    }
}

/// What a flight is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It has to leave the action for an attack.
    Attack,
    Move,
}

impl Scene<'_> {
    pub fn must_fly_on(&self) -> bool {
        self.wings.as_ref().is_some_and(|wings| wings.owed > Feet(0))
    }

    /// Whether it could still keep itself in the air afterwards.
    pub(super) fn has_time_for(&self, verb: Verb) -> bool {
        let Some(wings) = &self.wings else { return true };
        let can_fly_after = wings.airtime.after >= wings.owed;
        match verb {
            Verb::Maneuver(Maneuver::Grapple) if self.me.is_flying() => false,
            _ if wings.owed == Feet(0) => true,
            Verb::Move(Gait::Fly) | Verb::Charge(_) => true,
            Verb::Attack(_) | Verb::Wield(_) | Verb::Reload => can_fly_after,
            Verb::Cast(spell) => can_fly_after && !self.me.power(spell).spell.whole_turn,
            Verb::Own(own, _) => can_fly_after && self.talents.best_defense != Some(own),
            _ => false,
        }
    }

    /// What flying between them costs if nothing is in the way.
    pub fn flying_distance(&self, from: Footprint, to: Footprint) -> Feet {
        let least = |wings: &Wings| wings.passage.least(self.map, from, to, Default::default()).feet();
        self.wings.as_deref().map_or(Feet(i16::MAX.into()), least)
    }

    /// Over the same squares, as near to this elevation as the ground and the ceiling allow.
    pub fn in_the_air(&self, over: Footprint, elevation: Feet) -> Option<Footprint> {
        let span = self.map.holds(over).then(|| self.map.span(Medium::Air, over))??;
        Some(self.map.alighted(over.at_height(elevation.clamp(*span.start(), *span.end()))))
    }

    fn can_end_at(&self, there: Footprint) -> bool {
        let is_sound = there.height.is_some() || self.map.can_stand(there);
        is_sound && self.me.rules().has_room(self.me, there)
    }

    /// The legal flight that ends there, with a loop in it if it would otherwise stall.
    pub fn flight_to(&self, there: Footprint, purpose: Purpose) -> Option<Action> {
        let (me, wings) = (self.me, self.wings.as_ref()?);
        let within = if purpose == Purpose::Attack { wings.airtime.before } else { wings.range };
        let flight = if there == self.here {
            me.circle()?
        } else {
            let course = wings.courses.as_ref()?.to(there)?;
            let spare = within + wings.passage.spent.feet() - course.cost.feet();
            let rest = me.rules().owed(me, &course.places) + Feet::SQUARE;
            let (flies_on, flight) = (self.talents.flies_by && spare >= rest, Gait::Fly.through(course.places));
            if purpose == Purpose::Attack && flies_on { flight } else { me.prolong(flight)? }
        };
        let is_short = || purpose == Purpose::Move || me.rules().distance(me, &flight) <= within;
        (self.allows(&flight) && is_short()).then_some(flight)
    }

    /// The free places within `range` that have `foe` in reach, the nearest first.
    pub fn spots_by(&self, foe: &Foe, reach: Reach, range: Feet) -> impl Iterator<Item = Footprint> {
        let (map, here, target, far) = (self.map, self.here, foe.place, reach.far.squares());
        // A dive goes twice as far as level flight.
        let zone = (foe.distance <= range * 2 + reach.far).then(|| here.near(target.footprint, far as i16));
        let layers = 1 - i32::from(here.side) - far..i32::from(target.footprint.side) + far;
        let mut spots = Vec::new();
        for over in zone.into_iter().flat_map(|zone| self.compass.scan(zone)).map(|at| here.moved_to(at)) {
            let column =
                layers.clone().filter_map(|up| self.in_the_air(over, target.elevation + Feet::from_squares(up)));
            spots.extend(column.map(|there| (self.flying_distance(here, there), there)).filter(|it| it.0 <= range));
        }
        spots.dedup();
        spots.sort_by_key(|&(distance, _)| distance);
        let serves = move |&there: &Footprint| there != here && reach.covers(map.place(there), target);
        spots.into_iter().map(|(_, there)| there).filter(serves).filter(|&there| self.can_end_at(there))
    }

    /// The farthest free places within `range` on the line to `goal`, none below `floor`, or else one straight up.
    /// `None` if a wall is on the line.
    pub fn stops_toward(&self, goal: Footprint, floor: Feet, range: Feet) -> Option<Vec<Footprint>> {
        let (map, here) = (self.map, self.here);
        let is_a_stop = |&there: &Footprint| self.flying_distance(here, there) <= range && self.can_end_at(there);
        let line = map.beeline(self.compass, here, goal)?.into_iter().rev();
        let line = line.filter_map(|there| self.in_the_air(there, map.elevation(there).max(floor)));
        let mut stops: Vec<_> = line.filter(is_a_stop).take(STOPS).collect();
        let rise = (map.elevation(goal) - map.elevation(here)).squares();
        let above =
            (1..=rise).rev().filter_map(|up| self.in_the_air(here, map.elevation(here) + Feet::from_squares(up)));
        stops.extend(above.filter(is_a_stop).take(usize::from(stops.len() < STOPS)));
        Some(stops)
    }

    /// The free ground under it and round that, the nearest first.
    pub fn landings(&self) -> impl Iterator<Item = Footprint> {
        let below = self.here.grounded();
        let around = [below].into_iter().chain(self.compass.ways().map(|way| below.toward(way)));
        around.filter(|&there| there != self.here && self.map.holds(there) && self.can_end_at(there))
    }

    /// For one that has nothing else to do: a loop or a landing, if it would otherwise stall.
    pub fn stay_up(&self) -> Option<Action> {
        let mut places = self.must_fly_on().then(|| [self.here].into_iter().chain(self.landings()))?;
        places.find_map(|there| self.flight_to(there, Purpose::Move))
    }

    /// Just over `foe`, or just under one that is in the air, whether or not it could get there.
    pub fn close_to(&self, foe: &Foe) -> Footprint {
        let (over, tall) = (self.here.drawn_to(foe.place.footprint, 0), Feet::from_squares(self.here.side.into()));
        let is_high = foe.place.elevation - tall >= self.map.elevation(over.grounded());
        over.at_height(if is_high { foe.place.elevation - tall } else { foe.place.top() })
    }
}
