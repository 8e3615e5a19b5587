//! Tumbling, in place of a walk that would provoke.

use crate::ai::survey::Survey;
use crate::battle::{Action, Aim, Gait, Verb};
use crate::grid::Feet;

/// The same way at a tumble, if the walk provokes and the tumble takes no more actions.
pub fn instead_of(survey: &Survey, walk: Action, within: Feet) -> Action {
    let (me, rules) = (survey.me, survey.me.rules());
    let Aim::Path(path) = &walk.aim else { return walk };
    if !me.talents().can_tumble || !survey.can(Verb::Move(Gait::Tumble)) || rules.provokes(me, &walk).is_empty() {
        return walk;
    }
    let tumble = Gait::Tumble.along(path.clone());
    if me.legal(&tumble).is_ok() && rules.distance(me, &tumble) <= within { tumble } else { walk }
}
