//! Where a flier ends its turn: out of reach, poised for a dive, on the ground, or just not stalling.

use super::manner::weapons_at_hand;
use crate::ai::wings::{Purpose, Wings};
use crate::ai::{Candidates, Score, Survey, percent};
use crate::grid::{Feet, Footprint};

// In percent of an attack.
/// What a move must gain.
const BOTHER: i32 = 5;
/// Having an enemy in reach as its next turn starts, for one that means to stay and fight.
const IN_CONTACT: i32 = 25;
/// The same on the ground, for one that cannot make a full attack in the air.
const SETTLED: i32 = 45;
const POISED_TO_DIVE: i32 = 30;

/// The squares that it goes off, to get clear and to make room for a dive.
const SWERVES: [i16; 2] = [2, 8];

pub fn propose(survey: &Survey, wings: &Wings, candidates: &mut Candidates) {
    let is_done = !survey.budget.can_act && !survey.budget.has_attacks_left || survey.manner.bides;
    if !survey.must_fly_on() && !(is_done && (survey.manner.keeps_off || survey.me.is_flying())) {
        return;
    }
    // With an attack still to make, any attack comes first.
    let base = survey.footing_here - percent(survey.one_attack(), if is_done { BOTHER } else { 400 });
    let now = worth(survey, survey.here);
    for there in places(survey, wings).into_iter().filter(|&it| survey.flying_distance(survey.here, it) <= wings.range)
    {
        let gain = worth(survey, there) - now - survey.flying_distance(survey.here, there).squares();
        let motive = match there.height {
            None => "land",
            Some(_) if survey.manner.keeps_off => "keep out of reach",
            Some(_) => "keep up its speed",
        };
        candidates.to(motive).fly(base + gain, there, Purpose::Move);
    }
}

fn worth(survey: &Survey, there: Footprint) -> Score {
    let (me, rules) = (survey.me, survey.me.rules());
    let reach = survey.choice.as_ref().and_then(|choice| choice.reach);
    let dives = |foe| weapons_at_hand(survey).any(|weapon| rules.dives(me, weapon, there, survey.close_to(foe)));
    let share = match survey.foes.first() {
        Some(foe) if survey.manner.keeps_off => POISED_TO_DIVE * i32::from(survey.manner.strafes && dives(foe)),
        _ if !reach.is_some_and(|reach| survey.reaches_a_foe(there, reach)) => 0,
        _ if there.height.is_none() && survey.must_fly_on() => SETTLED,
        _ => IN_CONTACT,
    };
    percent(survey.one_attack(), share) + survey.footing(there)
}

fn places(survey: &Survey, wings: &Wings) -> Vec<Footprint> {
    let here = survey.here;
    let mut places = Vec::from_iter(survey.must_fly_on().then_some(here));
    if survey.manner.keeps_off {
        let away = SWERVES.into_iter().flat_map(|far| {
            survey.compass.ways().map(|way| here.moved_to(here.at.offset(way.delta().0 * far, way.delta().1 * far)))
        });
        let clear = [here].into_iter().chain(away).filter_map(|over| survey.out_of_reach(over));
        // A dive needs height as well as room.
        let higher = |there| survey.in_the_air(there, survey.map.elevation(there) + Feet::SQUARE);
        places.extend(clear.flat_map(|there| [Some(there), higher(there)]).flatten().filter(|&there| there != here));
    } else if let Some((foe, reach)) = survey.foes.first().zip(survey.choice.as_ref().and_then(|choice| choice.reach)) {
        places.extend(survey.spots_by(foe, reach, wings.range).filter(|there| there.height.is_none()).take(2));
    }
    // Landing on the way would throw away the height that it came for.
    places.extend(survey.landings().filter(|_| survey.must_fly_on()));
    places
}
