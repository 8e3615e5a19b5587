//! Tumbling, in place of a walk that would provoke.

use crate::ai::survey::Survey;
use crate::battle::{Action, Aim, Gait};
use crate::grid::Feet;

/// The same way at a tumble, if that takes no more actions.
pub fn instead_of(survey: &Survey, walk: &Action, within: Feet) -> Option<Action> {
    let (me, Aim::Path(path)) = (survey.me, &walk.aim) else { return None };
    let tumble = me.talents().can_tumble.then(|| Gait::Tumble.along(path.clone()))?;
    (me.legal(&tumble).is_ok() && me.rules().distance(me, &tumble) <= within).then_some(tumble)
}
