//! Squeezing, climbing, jumping down, flying and burrowing, when no walk gets to an enemy or every walk is much longer.

use super::advance;
use crate::ai::{Candidates, Foe, Survey, WeaponChoice, percent, usual_blow};
use crate::battle::{Action, Gait, Leg};
use crate::grid::{Feet, Square};

/// In percent of an attack. With its speed added, this is more than any walk along the long way is worth.
const CLIMBING: i32 = 60;

/// A shot worth less than this many percent of its usual blow is not worth staying for.
const FUTILE: i32 = 20;

/// It gives up looking beyond this many feet, so that a large map with no way across stays cheap.
pub const FARTHEST: i32 = 600;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    let may_move = survey.budget.stride > Feet(0) && !survey.budget.is_waiting;
    let Some(foe) = survey.foes.first().filter(|_| may_move) else { return };
    let (weapon, bound, worth) = match &survey.choice {
        Some(choice @ WeaponChoice { reach: None, stranded, .. }) => {
            let usual = usual_blow(survey.me);
            let is_futile = survey.is_reckless() || choice.blow < percent(usual, FUTILE);
            (stranded.filter(|_| is_futile), FARTHEST, usual.max(survey.one_attack() * 100 / FUTILE))
        }
        Some(choice) => {
            let walk = Feet::from_squares(choice.route.as_ref().map_or(0, |route| route.squares.len() as i32));
            // A cliff is no hardship to one that has a climb speed.
            let detour = survey.speed * if me.speeds().climb > Feet(0) { 1 } else { 2 };
            let is_long = walk > foe.distance + detour;
            (Some(choice.weapon).filter(|_| is_long), walk.0, survey.one_attack())
        }
        None => {
            let weapons = survey.held.into_iter().chain(me.arms().map(|(id, _)| id));
            let mut at_hand = weapons.filter(|&id| me.rules().dropped(me, id).is_none());
            (at_hand.find(|&id| me.rules().reach(me, id).is_some()), FARTHEST, survey.one_attack())
        }
    };
    let Some((weapon, reach)) = weapon.and_then(|weapon| Some((weapon, me.rules().reach(me, weapon)?))) else { return };
    let way = me.way_to(Feet(bound), |there| !survey.targets(there, weapon, Some(reach)).is_empty());
    if let Some(way) = way.filter(|way| way.legs.iter().any(|&(_, gait)| gait != Gait::Walk))
        && let Some(action) = first_move(survey, &way.legs)
    {
        candidates.act(percent(worth, CLIMBING) + 2 * survey.speed.0, action);
    }
}

/// As far along as one action goes, or two where one gets it nowhere. A door in the way is opened first.
pub fn first_move(survey: &Survey, legs: &[Leg]) -> Option<Action> {
    let (me, gait) = (survey.me, legs.first()?.1);
    if gait.leaves_the_ground() {
        let stops = legs.iter().take_while(|leg| leg.1 == gait).collect::<Vec<_>>().into_iter().rev();
        return stops.filter_map(|leg| me.course_to(gait, &[], leg.0).ok()).find_map(|action| me.prolong(action));
    }
    // Two that each climb toward the other would change places for ever.
    let is_coming = |foe: &Foe| foe.distance <= survey.speed && me.rules().is_climbing(foe.fighter);
    if gait == Gait::Climb && survey.is_reckless() && !me.rules().is_climbing(me) && survey.foes.iter().any(is_coming) {
        return None;
    }
    let steps: Vec<_> = match gait {
        // Drawing itself in is not a step.
        Gait::Squeeze => legs[1..].iter().take_while(|leg| leg.1 == Gait::Walk).collect(),
        Gait::Walk => legs.iter().take_while(|leg| leg.1 == Gait::Walk).collect(),
        _ => vec![&legs[0]],
    };
    let squares: Vec<Square> = steps.iter().map(|leg| leg.0.at).collect();
    let counts = 1..=squares.len().min(survey.budget.stride.squares() as usize);
    let is_legal = |action: &Action| me.legal(action).is_ok();
    let moves = counts.map(|count| gait.along(&squares[..count])).filter(is_legal);
    let farthest = moves.reduce(|near, far| if me.rules().distance(me, &far) <= survey.speed { far } else { near });
    farthest.or_else(|| advance::doors(survey, steps.first()?.0).find(is_legal))
}
