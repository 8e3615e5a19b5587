//! In a fight that has gone quiet: making for the goal, or for any enemy that it can hurt with anything that it has.

use super::scramble;
use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;
use crate::battle::{Action, Posture, Verb, Way};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Footprint};

/// In attacks. It comes before any change of weapon, and after the choices that make a blow better.
const INSISTING: i32 = 6;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    let me = survey.me;
    if survey.budget.is_waiting || me.posture() != Posture::Standing && survey.can(Verb::StandUp) {
        return;
    }
    let score = INSISTING * survey.prospect().max(survey.stake.usual_blow());
    let way_to = |ends: &dyn Fn(Footprint) -> bool| me.way_to(Feet(i32::MAX), ends);
    let has_errand =
        matches!(me.goal(), Goal::Reach(_)) && me.team().is_first() && me.placement().behaviour != Behaviour::Hold;
    let way = has_errand.then(|| way_to(&|there| me.meets_its_goal_at(there))).flatten();
    let is_allowed = |there| there == survey.here || survey.duty.allows_place(there);
    let way = way.or_else(|| way_to(&|there| is_allowed(there) && me.harm_from(there).is_some()));
    match way {
        Some(Way { legs, .. }) if !legs.is_empty() => {
            scramble::first_move(survey, &legs).into_iter().for_each(|action| candidates.act(score, action));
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
    survey.arms.as_ref().is_some_and(|arms| {
        let best = arms.targets.iter().rev().max_by_key(|target| target.worth);
        best.is_some_and(|target| {
            me.rules().appraise(me, survey.here, arms.weapon, me.other(target.id)).is_ok_and(|it| it.damage > 0)
        })
    })
}
