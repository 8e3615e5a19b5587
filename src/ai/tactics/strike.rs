//! Blows and shots: from here, after the adjustment, or after a walk to a flank or to where a push does most.

use smallvec::SmallVec;

use crate::ai::arms::Arms;
use crate::ai::candidates::Candidates;
use crate::ai::survey::{Foe, Survey};
use crate::ai::worth::percent;
use crate::battle::{Gait, Verb};
use crate::grid::{Feet, Footprint, Place, Reach, flanks};

/// In percent of its first attack.
const FULL_ATTACK: i32 = 160;

// What a move costs, in percent of an attack. A walk uses up the action that could have guarded.
const SIDESTEP: i32 = 2;
const WALK: i32 = 10;
const WALK_OUT_OF_MELEE: i32 = 20;

/// The enemies that it thinks of moving up to.
const FOES_APPROACHED: usize = 3;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let Some(arms) = survey.arms.as_ref().filter(|arms| arms.is_drawn) else { return };
    let (verb, share) = if survey.can(Verb::NextAttack) {
        (Verb::NextAttack, 100)
    } else if survey.can(Verb::FullAttack(arms.weapon)) {
        (Verb::FullAttack(arms.weapon), FULL_ATTACK)
    } else if survey.can(Verb::Attack(arms.weapon)) {
        (Verb::Attack(arms.weapon), 100)
    } else {
        return;
    };
    for &(blow, target) in &arms.targets {
        candidates.act(percent(blow, share) + survey.footing_here, verb.at(target));
    }
    match arms.reach {
        Some(reach) => propose_closing(survey, arms, reach, share, candidates),
        None => propose_backing_off(survey, arms, share, candidates),
    }
}

fn propose_closing(survey: &Survey, arms: &Arms, reach: Reach, share: i32, candidates: &mut Candidates) {
    let is_engaged = !arms.targets.is_empty();
    // Nothing that a walk gains makes up for the rest of a full attack.
    let may_walk = survey.has_whole_turn() && !(is_engaged && share == FULL_ATTACK);
    let range = if may_walk { survey.speed } else { Feet::SQUARE };
    for foe in survey.foes.iter().take(FOES_APPROACHED).filter(|foe| foe.distance <= range + reach.far + Feet::SQUARE) {
        let is_in_reach = arms.targets.iter().any(|&(_, target)| target == foe.fighter.id);
        let places = places_around(survey, foe, reach, may_walk);
        for (distance, there) in shortlist(survey, foe, &places, is_in_reach) {
            let Some(blow) = survey.attack(there, arms.weapon, foe) else { continue };
            let footing = survey.footing(there);
            if survey.sidesteps.contains(&there) {
                candidates.act(percent(blow, share - SIDESTEP) + footing, Gait::Adjust.along([there.at]));
            }
            if may_walk {
                let score = percent(blow, 100 - if is_engaged { WALK_OUT_OF_MELEE } else { WALK });
                candidates.walk(score + footing - distance.squares(), there.at, survey.speed);
            }
        }
    }
}

type Places = SmallVec<[(Feet, Footprint); 16]>;

/// The free places with `foe` in reach that a move might get to, nearest first.
fn places_around(survey: &Survey, foe: &Foe, reach: Reach, may_walk: bool) -> Places {
    let here = survey.here;
    let corner = |of: Footprint| Place { footprint: Footprint::single(of.at), elevation: Feet(0), ..foe.place };
    let margin = reach.far.squares() as i16 + i16::from(here.side) - 1;
    let around = foe.place.footprint.around(margin).map(|at| here.moved_to(at));
    let mut places: Places = around
        .filter(|there| *there != here && (may_walk || survey.sidesteps.contains(there)))
        .map(|there| (corner(here).distance(corner(there)), there))
        .filter(|&(distance, there)| {
            distance <= survey.speed
                && (survey.is_free(there) || reach.far == Feet(0))
                && reach.covers(survey.map.place(there), foe.place)
                && survey.map.can_stand(there)
        })
        .collect();
    places.sort_by_key(|&(distance, _)| distance);
    places
}

/// Appraising is the dear part, so only these are: the nearest two, a flank, higher ground and the best push.
fn shortlist(survey: &Survey, foe: &Foe, places: &Places, is_in_reach: bool) -> Places {
    let target = foe.place.footprint;
    let is_beside = |ally: &Footprint| ally.gap(target).0.max(ally.gap(target).1) <= 2;
    let allies: SmallVec<[Footprint; 4]> = survey.allies().filter(is_beside).collect();
    let flank = places.iter().find(|(_, there)| allies.iter().any(|&ally| flanks(*there, ally, target)));
    let above = places.iter().find(|(_, there)| survey.map.elevation(*there) > foe.place.elevation);
    let hazards = places.iter().rev().map(|place| (foe.stake.hazard(survey.map, place.1, target), place));
    let push = hazards.filter(|&(hazard, _)| hazard > 0).max_by_key(|&(hazard, _)| hazard).map(|(_, place)| place);

    let mut chosen = Places::new();
    for place in places.iter().take(if is_in_reach { 0 } else { 2 }).chain(flank).chain(above).chain(push) {
        if !chosen.contains(place) {
            chosen.push(*place);
        }
    }
    chosen
}

/// An archer steps only to get out of an enemy's reach, or to see round a corner.
fn propose_backing_off(survey: &Survey, arms: &Arms, share: i32, candidates: &mut Candidates) {
    let is_pressed = survey.is_threatened(survey.here);
    let helps = |there: &&Footprint| match &arms.route {
        Some(route) => route.squares == [there.at],
        None => is_pressed && !survey.is_threatened(**there),
    };
    for &there in survey.sidesteps.iter().filter(helps) {
        candidates.act(percent(arms.blow, share - SIDESTEP) + survey.footing(there), Gait::Adjust.along([there.at]));
    }
}
