//! Blows and shots: from here, after the adjustment, or after a walk to a flank or to where a push does most.

use smallvec::SmallVec;

use crate::ai::arms::Arms;
use crate::ai::candidates::Candidates;
use crate::ai::scene::Foe;
use crate::ai::survey::Survey;
use crate::ai::worth::{Blow, Score, percent};
use crate::battle::Verb;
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
    let (verb, share) = if survey.budget.has_attacks_left {
        (Verb::NextAttack, 100)
    } else if !survey.budget.can_act {
        return;
    } else if survey.can(Verb::FullAttack(arms.weapon)) {
        (Verb::FullAttack(arms.weapon), FULL_ATTACK)
    } else if survey.can(Verb::Attack(arms.weapon)) {
        (Verb::Attack(arms.weapon), 100)
    } else {
        return;
    };
    for target in &arms.targets {
        let motive = if target.worth > target.blow.plain + target.blow.plain / 4 {
            "knock it back where the ground is against it"
        } else {
            "hit the enemy that it can best hurt or finish"
        };
        candidates.to(motive).act(percent(target.worth, share) + survey.footing_here, verb.at(target.id));
    }
    match arms.reach {
        Some(reach) => propose_closing(survey, arms, reach, share, candidates),
        None => propose_backing_off(survey, arms, share, candidates.to("get a clear and safe shot")),
    }
}

fn propose_closing(survey: &Survey, arms: &Arms, reach: Reach, share: i32, candidates: &mut Candidates) {
    let is_engaged = !arms.targets.is_empty();
    // Nothing that a walk gains makes up for the rest of a full attack.
    let may_walk = survey.has_whole_turn() && !(is_engaged && share == FULL_ATTACK);
    if !may_walk && !survey.budget.can_adjust {
        return;
    }
    let range = if may_walk { survey.budget.approach } else { Feet::SQUARE };
    for foe in survey.foes.iter().take(FOES_APPROACHED).filter(|foe| foe.distance <= range + reach.far) {
        let known = arms.targets.iter().find(|target| target.id == foe.fighter.id).map(|target| target.blow);
        let places = places_around(survey, foe, reach, range);
        weigh_places(survey, arms, foe, &places, known, |(distance, there), blow, motive| {
            let footing = survey.footing(there);
            if distance <= Feet::SQUARE && survey.budget.can_adjust {
                candidates.to(motive).adjust(percent(blow, share - SIDESTEP) + footing, there.at);
            }
            if may_walk {
                let score = percent(blow, 100 - if is_engaged { WALK_OUT_OF_MELEE } else { WALK });
                candidates.to(motive).walk(score + footing - distance.squares(), there.at, range);
            }
        });
    }
}

type Spot = (Feet, Footprint);

/// The free places within `range` that have `foe` in reach, nearest first.
fn places_around(survey: &Survey, foe: &Foe, reach: Reach, range: Feet) -> SmallVec<[Spot; 16]> {
    let (here, target) = (survey.here, foe.place.footprint);
    let corner = |of: Footprint| Place { footprint: Footprint::single(of.at), elevation: Feet(0), ..foe.place };
    let (far, limit) = (reach.far.squares() as i16, range.squares() as i16);
    let span = |own: i16, other: i16| {
        let (least, most) = (other - far - i16::from(here.side) + 1, other + i16::from(target.side) - 1 + far);
        least.max(own - limit)..most.min(own + limit) + 1
    };
    let mut places = SmallVec::<[Spot; 16]>::new();
    for y in span(here.at.y, target.at.y) {
        for x in span(here.at.x, target.at.x) {
            let there = here.moved_to(crate::grid::Square::new(x, y));
            let distance = corner(here).distance(corner(there));
            if there != here
                && distance <= range
                && (survey.is_free(there) || reach.far == Feet(0))
                && survey.map.steps(there).can_stand()
                && reach.covers(survey.map.place(there), foe.place)
            {
                places.push((distance, there));
            }
        }
    }
    places.sort_by_key(|&(distance, _)| distance);
    places
}

/// Appraising is the dear part, so only a flank and higher ground get an appraisal of their own. The nearest two places
/// and the best for a push share one, which is `known` if the foe is in reach already.
fn weigh_places(
    survey: &Survey,
    arms: &Arms,
    foe: &Foe,
    places: &[Spot],
    known: Option<Blow>,
    mut offer: impl FnMut(Spot, Score, &'static str),
) {
    let (map, target) = (survey.map, foe.place.footprint);
    let is_beside = |ally: &Footprint| ally.gap(target).0.max(ally.gap(target).1) <= 2;
    let allies: SmallVec<[Footprint; 4]> = survey.allies().filter(is_beside).collect();
    let flank = places.iter().find(|(_, there)| allies.iter().any(|&ally| flanks(*there, ally, target)));
    let above = places.iter().find(|(_, there)| map.elevation(*there) > foe.place.elevation);
    for (place, motive) in [(flank, "flank its enemy"), (above, "strike from higher ground")] {
        if let Some((&place, blow)) = place.and_then(|place| Some((place, survey.attack(place.1, arms.weapon, foe)?))) {
            offer(place, blow, motive);
        }
    }

    let ordinary = || places.iter().filter(|&place| Some(place) != flank && Some(place) != above);
    let Some(blow) = known.or_else(|| ordinary().find_map(|place| survey.blow(place.1, arms.weapon, foe))) else {
        return;
    };
    let worth = |place: &Spot| blow.from(map, place.1, target);
    for place in ordinary().take(if known.is_some() { 0 } else { 2 }) {
        offer(*place, worth(place), "get within reach and strike");
    }
    if map.runway(target).has_hazards()
        && let Some(place) = ordinary().rev().max_by_key(|place| worth(place)).filter(|place| worth(place) > blow.plain)
    {
        offer(*place, worth(place), "line up a push toward a wall or an edge");
    }
}

/// An archer steps only to get out of an enemy's reach, or to see round a corner.
fn propose_backing_off(survey: &Survey, arms: &Arms, share: i32, candidates: &mut Candidates) {
    let is_pressed = survey.is_threatened(survey.here);
    let helps = |there: &&Footprint| match &arms.route {
        Some(route) => route.squares[..] == [there.at],
        None => is_pressed && !survey.is_threatened(**there),
    };
    for &there in survey.sidesteps().iter().filter(helps) {
        candidates.adjust(percent(arms.blow, share - SIDESTEP) + survey.footing(there), there.at);
    }
}
