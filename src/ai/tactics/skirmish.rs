//! For one whose movement costs no action: slipping out of reach, lining up a shove, helping, and a spare action.

use crate::ai::{Candidates, Score, Survey, percent};
use crate::battle::{Fighter, Gait, Maneuver, Openings, Verb};
use crate::grid::{Direction, Feet, Footprint, Shove, Square, push_direction};

// In percent of one of its own attacks.
/// Getting out of reach once it has struck.
const HIT_AND_RUN: i32 = 40;
/// Getting clear before it shoots or casts.
const CLEAR_SHOT: i32 = 130;
/// Getting away with its life.
const FLIGHT: i32 = 150;
/// In percent of the attack that is helped.
const HELPED: i32 = 35;
/// In percent: a shove after a walk, in place of one from here.
const AFTER_WALKING: i32 = 90;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (openings, budget) = (survey.me.rules().openings(survey.me), survey.budget);
    let has_acted = !budget.can_act && !budget.has_attacks_left;
    if survey.is_threatened(survey.here) {
        propose_slipping(survey, openings, has_acted, candidates.to("get out of reach unharmed"));
    } else if has_acted && survey.talents.is_frail && survey.is_patient() {
        candidates.to("keep its distance").act(survey.footing_here + survey.one_attack(), Verb::EndTurn.unaimed());
    }
    if let Some(verb) = openings.encore.filter(|_| has_acted && survey.is_threatened(survey.here)) {
        candidates.to("strike again at once").act(3 * survey.one_attack(), verb.unaimed());
    }
    if budget.can_act {
        candidates.to("make use of a spare action").act(survey.footing_here + 1, Verb::TotalDefense.unaimed());
        propose_helping(survey, candidates.to("give a harder hitter the advantage"));
    }
    if !has_acted {
        propose_shoves(survey, candidates.to("shove an enemy over the edge"));
    }
}

fn propose_slipping(survey: &Survey, openings: Openings, has_acted: bool, candidates: &mut Candidates) {
    let me = survey.me;
    let Some((there, way)) = way_out(survey).filter(|_| survey.is_patient()) else { return };
    let shoots = survey.talents.is_frail || survey.choice.as_ref().is_some_and(|choice| choice.reach.is_none());
    let is_spent = me.pools().outer.is_some_and(|pool| 4 * pool.now <= pool.max);
    let worth = |share| percent(survey.one_attack(), share) + survey.footing(there);
    let share = if has_acted { HIT_AND_RUN } else { CLEAR_SHOT * i32::from(shoots) };
    let is_free_to_go = me.rules().provokes(me, &Gait::Walk.along(&way[..])).is_empty();
    match (openings.slip, openings.retreat) {
        _ if is_free_to_go && (shoots || openings.has_slipped) => {
            candidates.follow(worth(share), &way, survey.budget.stride)
        }
        _ if is_free_to_go => {}
        (Some(slip), _) if share > 0 => candidates.act(worth(share), slip.unaimed()),
        (_, Some(retreat)) if shoots && is_spent && me.allies().next().is_some() => {
            candidates.act(worth(FLIGHT), retreat.unaimed());
        }
        _ => {}
    }
}

/// The best square out of every enemy's reach that a few steps in a line lead to, and those steps.
fn way_out(survey: &Survey) -> Option<(Footprint, Vec<Square>)> {
    let budget = survey.budget;
    let range = if budget.can_act { budget.approach.min(survey.speed) } else { budget.stride }.min(Feet(15));
    let line = |way: Direction| {
        let open = |here: &Footprint| {
            let steps = survey.map.steps(*here);
            Some(here.toward(way)).filter(|&next| steps.allows(way) && !steps.is_difficult(way) && survey.is_free(next))
        };
        let line: Vec<_> = std::iter::successors(open(&survey.here), open).take(range.squares() as usize).collect();
        let end = line.last().copied().filter(|&end| !survey.is_threatened(end))?;
        Some((end, line.iter().map(|there| there.at).collect()))
    };
    survey.compass.ways().into_iter().filter_map(line).max_by_key(|&(end, _)| survey.footing(end))
}

fn propose_helping(survey: &Survey, candidates: &mut Candidates) {
    for foe in survey.foes.iter().filter(|foe| foe.distance <= Feet::SQUARE && survey.is_patient()) {
        let blow = |ally: Fighter| {
            let attack = ally.rules().appraise(ally, ally.footprint(), ally.rules().weapon(ally)?, foe.fighter).ok()?;
            Some(survey.stake(foe.fighter).blow(&attack))
        };
        let beside = survey.me.allies().filter(|ally| ally.place().distance(foe.place) <= Feet(10));
        if let Some(best) = beside.filter_map(blow).max() {
            let help = Verb::Maneuver(Maneuver::AidAttack).at(foe.fighter.id);
            candidates.act(percent(best, HELPED) + survey.footing_here, help);
        }
    }
}

/// From here while it has attacks left, or after a walk to the side away from the drop.
fn propose_shoves(survey: &Survey, candidates: &mut Candidates) {
    let (me, range) = (survey.me, survey.budget.approach);
    let near = survey.foes.iter().filter(|foe| foe.distance <= range + Feet::SQUARE);
    for foe in near.filter(|foe| survey.map.runway(foe.place.footprint).has_drops()) {
        let (target, shove) = (foe.place.footprint, Verb::Maneuver(Maneuver::BullRush).at(foe.fighter.id));
        let worth = |from: Footprint| -> Option<Score> {
            // It goes one square, so the drop must be just behind.
            let way = push_direction(from.centre(), target.centre())?;
            matches!(survey.map.shove(target, way), Shove::Drops { .. }).then_some(())?;
            let chance = me.rules().prospect(me, from, &shove)?.chance;
            Some(percent(survey.drop_behind(from, foe), chance) + survey.footing(from))
        };
        if let Some(score) = worth(survey.here) {
            candidates.act(score, shove.clone());
        } else if survey.can(shove.verb) {
            for (there, score) in survey.free_places_near(target, 1).filter_map(|there| Some((there, worth(there)?))) {
                candidates.walk(percent(score, AFTER_WALKING), there.at, range);
            }
        }
    }
}
