//! In a grapple: crush, stab, pin or get out, whichever does most.

use super::strike::FULL_ATTACK;
use crate::ai::{Candidates, SCRATCH, Survey, effects, percent, usual_blow};
use crate::battle::{Action, Maneuver, Verb};
use crate::grid::Feet;

/// A grab in place of a blow, for the sake of what it does to one that it holds.
pub fn propose_seizing(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if !me.has_magic() || !survey.budget.can_act || !survey.is_patient() {
        return;
    }
    for foe in survey.choice.iter().flat_map(|it| &it.targets).map(|it| me.other(it.id)) {
        let (stake, grab) = (survey.stake(foe), Verb::Maneuver(Maneuver::Grapple).at(foe.id));
        let opened = effects::Weighing { me, other: foe, stake }.opened_by_a_grapple();
        if opened > 0
            && !me.rules().holds(me, foe.id)
            && let Some(odds) = me.rules().prospect(me, survey.here, &grab)
        {
            let worth = stake.harm(odds.damage) + opened + usual_blow(foe);
            candidates.act(percent(worth, odds.chance) + survey.footing_here, grab);
        }
    }
}

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let (me, rules) = (survey.me, survey.me.rules());
    // Nobody who can walk is being held, and most creatures can.
    if survey.budget.stride > Feet(0) || survey.budget.can_adjust {
        return;
    }
    let prospect = |action: &Action| rules.prospect(me, survey.here, action);
    let (mut held, mut best, is_inside) = (false, 0, me.swallower().is_some());
    for foe in survey.foes.iter().filter(|foe| rules.holds(me, foe.fighter.id)) {
        let at_foe = |maneuver| Verb::Maneuver(maneuver).at(foe.fighter.id);
        let mut offer = |score, action: Action| {
            if me.legal(&action).is_ok() {
                best = best.max(score);
                candidates.act(score + survey.footing_here, action);
            }
        };
        held = true;
        if let Some(crush) = prospect(&at_foe(Maneuver::Crush)) {
            let stake = survey.stake(foe.fighter);
            let worth = stake.harm(crush.damage) + effects::of_a_grapple_check(me, foe.fighter, stake);
            offer(percent(worth, crush.chance), at_foe(Maneuver::Crush));
            let helpers = survey.allies().filter(|&ally| survey.distance(ally, foe.place) <= Feet::SQUARE);
            let openings = helpers.count() as i32 * usual_blow(survey.me) * i32::from(survey.is_patient());
            offer(percent(openings, crush.chance), at_foe(Maneuver::Pin));
        } else if let Some(pin) = prospect(&at_foe(Maneuver::Pin)).filter(|_| survey.is_patient()) {
            // Where a hold does no damage, a pin is worth the blow that it stops.
            offer(percent(usual_blow(foe.fighter), pin.chance), at_foe(Maneuver::Pin));
        }
        for verb in rules.verbs(me) {
            let (weapon, share) = match verb {
                Verb::Attack(weapon) => (Some(weapon), 100),
                Verb::FullAttack(weapon) => (Some(weapon), FULL_ATTACK),
                Verb::NextAttack => (survey.held, 100),
                _ => continue,
            };
            if let Some(blow) = weapon.and_then(|weapon| survey.attack(survey.here, weapon, foe)) {
                // From inside, a blow also cuts toward a way out.
                offer(percent(blow, if is_inside { 2 * share } else { share }), verb.at(foe.fighter.id));
            }
        }
        if best < SCRATCH && !survey.is_patient() {
            candidates.act(SCRATCH + survey.footing_here, at_foe(Maneuver::Release));
        }
    }

    // Freedom is worth the blows that it cannot strike in here. One that holds on by choice has none to miss.
    let escape = Verb::Maneuver(Maneuver::Escape).unaimed();
    let chose_it =
        || survey.foes.iter().any(|foe| prospect(&Verb::Maneuver(Maneuver::Release).at(foe.fighter.id)).is_some());
    if let Some(odds) = (held && !chose_it()).then(|| prospect(&escape)).flatten() {
        // Out of a gullet it gets only as far as the mouth.
        let missed = if is_inside { 1 } else { 2 } * (usual_blow(survey.me) - best).max(0);
        candidates.act(percent(missed, odds.chance) + survey.footing_here + 1, escape);
    }
}
