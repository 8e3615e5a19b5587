//! Standing its ground: readying blows or a charge, guarding, stepping to a safer square, and ending the turn.

use crate::ai::{Candidates, Foe, Score, Survey, WeaponChoice, percent};
use crate::battle::{Plan, Verb, When};
use crate::grid::{Feet, Footprint, Reach};

// A readied blow, in percent of an attack made now.
/// In place of a second move, which would hand the enemy the first blow.
const AFTER_MOVING: i32 = 70;
/// Where the ground or its reach favours it, in place of going out to attack.
const FROM_STRENGTH: i32 = 125;
/// A full attack, in percent of one readied blow.
const EVERY_ATTACK: i32 = 150;
/// A charge held for an enemy that is too far off yet, in place of walking into its own.
const COUNTERCHARGE: i32 = 80;

/// What a step after attacking must gain, in percent of an attack.
const SIDESTEP: i32 = 5;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let footing = survey.footing_here;
    candidates.to("stay where it is").act(footing, Verb::EndTurn.unaimed());
    candidates.to("be ready for whoever comes");
    let Some(choice) = &survey.choice else {
        if let Some(defense) = survey.talents.best_defense {
            candidates.act(footing + 2, Verb::Own(defense, 0).unaimed());
        }
        return candidates.act(footing + 1, Verb::TotalDefense.unaimed());
    };
    if survey.budget.has_attacks_left {
        candidates.act(footing + 1, Plan::AttacksLeft.when(None, When::ComesWithinReach));
    } else if !survey.budget.can_act && survey.budget.can_adjust {
        propose_sidesteps(survey, choice, footing, candidates.to("end the turn on a safer square"));
    }
    let Some(reach) = choice.reach.filter(|_| choice.is_drawn) else { return };
    if survey.foes.iter().any(|foe| is_near(foe, reach)) {
        candidates.to("strike whoever tries to get by").act(footing + 1, Verb::Guard.unaimed());
    }
    if let Some(route) = choice.route.as_ref().filter(|_| survey.budget.can_act) {
        let share = readiness(survey, reach, route.effort);
        let mut ready = |plan: Plan, share| {
            let score = percent(survey.one_attack(), share) + footing + 2;
            candidates.to("let the enemy come, and strike first").act(score, plan.when(None, When::ComesWithinReach));
        };
        ready(Plan::Attack(choice.weapon), share);
        // An enemy one step away can be given every attack now.
        if share > 0 && survey.has_whole_turn() && survey.foes.iter().all(|foe| foe.distance > reach.far + Feet::SQUARE)
        {
            ready(Plan::FullAttack(choice.weapon), percent(share, EVERY_ATTACK));
        } else if survey.has_whole_turn() && can_countercharge(survey, reach) {
            ready(Plan::Charge(choice.weapon), COUNTERCHARGE);
        }
    }
}

/// Whether the nearest enemy is just too far off to be charged, and one move of its own will change that.
fn can_countercharge(survey: &Survey, reach: Reach) -> bool {
    let range = survey.speed * 2 + reach.far;
    let is_just_beyond = |foe: &&Foe| foe.distance > range && foe.distance <= range + foe.speed();
    let Some(foe) = survey.foes.first().filter(is_just_beyond) else { return false };
    let is_open = || {
        let (from, to) = (survey.here, survey.here.drawn_to(foe.place.footprint, 0).at);
        let smooth = |at, way| {
            let steps = survey.map.steps(from.moved_to(at));
            steps.allows(way)
                && !steps.is_difficult(way)
                && (at.toward(way) == to || survey.is_free(from.moved_to(at.toward(way))))
        };
        survey.compass.straight_line(from.at, to, smooth).is_some()
    };
    // Running into a longer reach is no way to get the first blow.
    let can_be_met = foe.reach.is_some_and(|own| own.far <= reach.far);
    survey.is_patient() && can_be_met && can_afford_to_wait(survey) && is_open()
}

/// Waiting is no use while anyone shoots, or while an ally fights alone.
fn can_afford_to_wait(survey: &Survey) -> bool {
    let is_clear_of = |foe: &Foe, far: Feet, ally: Footprint| {
        Feet::from_squares(foe.place.footprint.steps_to(ally)) > far || survey.distance(ally, foe.place) > far
    };
    let is_idle = |foe: &Foe| foe.reach.is_some_and(|own| survey.allies().all(|ally| is_clear_of(foe, own.far, ally)));
    survey.foes.iter().all(is_idle)
}

/// Whether it could come within `reach` on its next turn.
fn is_near(foe: &Foe, reach: Reach) -> bool {
    foe.distance <= reach.far || foe.distance <= foe.speed() * 2 + reach.far
}

/// What a readied blow is worth, in percent of an attack, when the `way` to the enemy is this long.
fn readiness(survey: &Survey, reach: Reach, way: Feet) -> i32 {
    let is_coming = |foe: &&Foe| {
        let can_be_met = foe.reach.is_some_and(|own| own.far <= reach.far && foe.distance > own.far);
        can_be_met && foe.distance > reach.far && is_near(foe, reach) && way <= foe.speed() * 2
    };
    let Some(comer) = survey.foes.iter().find(is_coming).filter(|_| survey.is_patient()) else { return 0 };
    let share = if comer.reach.is_some_and(|own| own.far < reach.far) || survey.holds_a_choke() {
        FROM_STRENGTH
    } else if survey.has_whole_turn() {
        return 0;
    } else {
        AFTER_MOVING
    };
    if can_afford_to_wait(survey) { share } else { 0 }
}

/// Steps that take its back from an edge or keep its distance, without letting go of its enemy.
fn propose_sidesteps(survey: &Survey, choice: &WeaponChoice, footing: Score, candidates: &mut Candidates) {
    let margin = percent(survey.one_attack(), SIDESTEP);
    if -footing <= margin {
        return;
    }
    let in_contact = choice.reach.filter(|&reach| survey.reaches_a_foe(survey.here, reach));
    let keeps_contact = |there| in_contact.is_none_or(|reach| survey.reaches_a_foe(there, reach));
    for &there in survey.sidesteps().iter().filter(|&&there| keeps_contact(there)) {
        candidates.adjust(survey.footing(there) - margin, there.at);
    }
}
