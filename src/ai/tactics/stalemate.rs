//! In a fight that has gone quiet: closing the range, and making for the goal or for any enemy that it can hurt.

use super::{advance, climb};
use crate::ai::{Candidates, Survey, routes, usual_blow};
use crate::battle::{Action, Posture, Verb, Way};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Footprint, Reach};

/// From this near, neither range nor a far-off corner spoils a shot.
const CLOSE: Reach = Reach::natural(Feet(15));

/// In attacks. It comes before reloading.
const PRESSING: i32 = 4;

/// In attacks. It comes before any change of weapon, and after the choices that make a blow better.
const INSISTING: i32 = 6;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    if survey.is_reckless() && !survey.budget.is_waiting {
        propose_closer_shot(survey, candidates.to("get near enough for its shots to tell"));
        propose_any_harm(survey, candidates.to("bring the fight to an end"));
    }
}

fn propose_closer_shot(survey: &Survey, candidates: &mut Candidates) {
    let Some(choice) = &survey.choice else { return };
    if choice.reach.is_some() || choice.targets.is_empty() || survey.budget.stride == Feet(0) {
        return;
    }
    let is_close = |there| survey.reaches_a_foe(there, CLOSE);
    let has_a_shot = |there| !survey.targets(there, choice.weapon, None).is_empty();
    let arrives = |there| (is_close(there) && survey.is_free(there) && has_a_shot(there)).then_some((0, 0));
    if !is_close(survey.here)
        && let Some(route) = routes::shortest(survey, Some(CLOSE), arrives)
    {
        advance::follow(survey, &route, |walked| PRESSING * survey.one_attack() + walked.0, candidates);
    }
}

fn propose_any_harm(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if me.posture() != Posture::Standing && survey.can(Verb::StandUp) {
        return;
    }
    let score = INSISTING * survey.one_attack().max(usual_blow(survey.me));
    let way_to = |ends: &dyn Fn(Footprint) -> bool| me.way_to(Feet(i32::MAX), ends);
    let has_errand =
        matches!(me.goal(), Goal::Reach(_)) && me.team().is_first() && me.placement().behaviour != Behaviour::Hold;
    let way = has_errand.then(|| way_to(&|there| me.meets_its_goal_at(there))).flatten();
    let is_allowed = |there| there == survey.here || survey.duty.allows_place(there);
    let way = way.or_else(|| way_to(&|there| is_allowed(there) && me.harm_from(there).is_some()));
    match way {
        Some(Way { legs, .. }) if !legs.is_empty() => {
            climb::first_move(survey, &legs).into_iter().for_each(|action| candidates.act(score, action));
        }
        Some(_) if !is_at_it(survey) => {
            let Some(harm) = me.harm_from(survey.here) else { return };
            let preparations =
                if let Verb::Attack(weapon) = harm.verb { vec![Verb::Wield(weapon), Verb::Reload] } else { Vec::new() };
            let is_ready = |action: &Action| me.legal(action).is_ok();
            let first = [harm].into_iter().chain(preparations.into_iter().map(Verb::unaimed)).find(is_ready);
            first.into_iter().for_each(|action| candidates.act(score, action));
        }
        _ => {}
    }
}

/// Whether the attack that it likes best can do harm, so that the other tactics may be left to it.
fn is_at_it(survey: &Survey) -> bool {
    let me = survey.me;
    survey.choice.as_ref().is_some_and(|choice| {
        let best = choice.targets.iter().rev().max_by_key(|target| target.worth);
        best.is_some_and(|target| {
            me.rules().appraise(me, survey.here, choice.weapon, me.other(target.id)).is_ok_and(|it| it.damage > 0)
        })
    })
}
