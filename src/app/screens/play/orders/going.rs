//! What a click on the ground would do: by which gait, at what altitude and by way of which waypoints.

use std::ops::RangeInclusive;

use super::aiming::{Aiming, Intent, Spot};
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter, Gait, Verb};
use crate::grid::{Feet, Map, Medium, Passage};

/// How the gait takes it off the ground, if it can be used now.
fn passage(who: Fighter, gait: Gait) -> Option<Passage> {
    who.available(Verb::Move(gait)).ok().and_then(|()| who.rules().passage(who, gait))
}

/// How far one move takes it.
pub fn speed(who: Fighter, gait: Gait) -> Feet {
    match gait {
        Gait::Burrow => who.speeds().burrow,
        _ if gait == Gait::Fly || who.is_flying() => who.fly_speed(),
        _ => Some(who.rules().budget(who).approach).filter(|&it| it > Feet(0)).unwrap_or(who.rules().speed(who)),
    }
}

impl Aiming {
    fn aim_kind(&self, who: Fighter) -> Option<AimKind> {
        self.verb.map(|verb| who.rules().aim_kind(who, verb))
    }

    /// Those that there are to choose from for a move or an area, if there is a choice.
    pub fn altitudes(&self, who: Fighter) -> Option<RangeInclusive<Feet>> {
        let highest = who.map().ceiling.map_or(Map::MAX_ALTITUDE, |ceiling| ceiling - Feet::SQUARE);
        let gaits = match self.aim_kind(who) {
            Some(AimKind::Square) => return who.others().any(Fighter::is_flying).then_some(Feet(0)..=highest),
            Some(AimKind::Path(gait)) => vec![gait],
            None if self.ruler.is_none() => vec![Gait::Fly, Gait::Burrow],
            _ => return None,
        };
        let ways = gaits.into_iter().filter_map(|gait| passage(who, gait)).map(|passage| match passage.medium {
            Medium::Air => [who.altitude().min(Feet(0)), highest.max(who.altitude())],
            Medium::Earth => [who.altitude().min(Feet(0)) - passage.limit, Feet(0)],
        });
        ways.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]).map(|[low, high]| low..=high)
    }

    /// Until another is chosen, a move keeps the one that it has and an area is on the ground.
    pub fn altitude(&self, who: Fighter) -> Feet {
        let keeps = who.footprint().height.is_some() && self.aim_kind(who) != Some(AimKind::Square);
        self.altitude.unwrap_or(if keeps { who.altitude() } else { Feet(0) })
    }

    pub fn set_altitude(&mut self, who: Fighter, wanted: Feet) {
        if let Some(range) = self.altitudes(who) {
            self.altitude = Some(wanted.min(*range.end()).max(*range.start()));
        }
    }

    /// The gaits that a click on the ground may use. Of two that are as good, it takes the first.
    pub fn gaits(&self, who: Fighter) -> Vec<Gait> {
        let (altitude, can) = (self.altitude(who), |gait| who.available(Verb::Move(gait)).is_ok());
        match self.aim_kind(who) {
            Some(AimKind::Path(gait)) => vec![gait],
            Some(_) => Vec::new(),
            None if self.ruler.is_some() => Vec::new(),
            None if who.map().is_buried(who.footprint()) => vec![Gait::Burrow],
            None if altitude < Feet(0) && !who.is_flying() && can(Gait::Burrow) => vec![Gait::Burrow],
            None if altitude != Feet(0) || who.is_flying() => vec![Gait::Fly],
            None if can(Gait::Onward) => vec![Gait::Onward],
            None if can(Gait::Fly) => vec![Gait::Walk, Gait::Fly],
            None => vec![Gait::Walk],
        }
    }

    /// At the chosen altitude over these squares, if the gait can leave the ground.
    pub fn over(&self, who: Fighter, gait: Gait, there: Footprint) -> Footprint {
        let (map, ground, altitude) = (who.map(), there.grounded(), self.altitude(who));
        match passage(who, gait).map(|passage| passage.medium) {
            None => ground,
            // Only a chasm has air below its surface.
            Some(Medium::Air) if !map.is_over_chasm(ground) => map.at_altitude(ground, altitude.max(Feet(0))),
            Some(_) => map.at_altitude(ground, altitude),
        }
    }

    pub fn path_so_far(&self) -> &[Footprint] {
        self.waypoints.last().map_or(&[], Vec::as_slice)
    }

    /// It may be somewhere that it can pass through but not stop in, so this is not a whole route.
    pub fn add_waypoint(&mut self, who: Fighter, spot: Spot) {
        let so_far = self.path_so_far();
        let leg = |gait: Gait| {
            let to = self.over(who, gait, spot.stand(who, gait));
            let squares: Vec<_> = so_far.iter().map(|place| place.at).collect();
            let is_low = so_far.iter().chain([&to]).all(|place| place.height.is_none());
            let on_foot = is_low.then(|| who.rules().paths(who, gait, &squares).path(to.at)).flatten();
            let on_foot = on_foot.map(|leg| leg.into_iter().map(|at| to.moved_to(at)).collect());
            on_foot.or_else(|| Some(who.courses(gait, so_far)?.through(to)?.places))
        };
        let leg: Option<Vec<_>> = self.gaits(who).into_iter().find_map(leg).filter(|leg| !leg.is_empty());
        self.waypoints.extend(leg.map(|leg| [so_far, &leg].concat()));
    }

    /// With no verb picked. A short step takes the place of a move that would provoke.
    pub(super) fn natural_move(&self, who: Fighter, spot: Spot) -> Option<Intent> {
        let cost = |gait: Gait, intent: &Intent| match &intent.action {
            Ok(it) => (who.rules().provokes(who, it).len(), who.rules().distance(who, it) > speed(who, gait)),
            Err(_) => (usize::MAX, true),
        };
        let ways = self.gaits(who).into_iter().filter_map(|gait| Some((gait, self.going(who, gait, spot)?)));
        let (gait, best) = ways.min_by_key(|(gait, intent)| cost(*gait, intent))?;
        let may_step = matches!(gait, Gait::Walk | Gait::Fly) && cost(gait, &best).0 > 0;
        let step = may_step.then(|| self.going(who, Gait::Adjust, spot)).flatten();
        Some(step.filter(|step| step.place == best.place && cost(gait, step).0 == 0).unwrap_or(best))
    }

    /// A flight that is too short to keep it up gets a loop, unless the player has laid out the way.
    pub(super) fn going(&self, who: Fighter, gait: Gait, spot: Spot) -> Option<Intent> {
        let (so_far, place) = (self.path_so_far(), self.over(who, gait, spot.stand(who, gait)));
        let action = match so_far {
            [] if place == who.footprint() => Ok(who.circle().filter(|_| gait == Gait::Fly && who.owed() > Feet(0))?),
            [] => who.course_to(gait, &[], place).map(|direct| who.prolong(direct.clone()).unwrap_or(direct)),
            _ => who.course_to(gait, so_far, place),
        };
        Some(Intent { verb: Verb::Move(gait), target: None, place, action })
    }
}
