//! The free choices that come before a blow, such as raging or Power Attack.

use crate::ai::candidates::Candidates;
use crate::ai::survey::Survey;

pub fn propose(survey: &Survey, candidates: &mut Candidates) {
    // Going by the nearest enemy, and not by the best target, means that a choice never undoes itself.
    let me = survey.me;
    if let Some((arms, foe)) =
        survey.arms.as_ref().filter(|arms| arms.is_drawn && survey.budget.can_act).zip(survey.foes.first())
        && let Some(verb) = me.rules().advice(me, arms.weapon, foe.fighter)
    {
        candidates.act(10 * survey.prospect(), verb.unaimed());
    }
}
