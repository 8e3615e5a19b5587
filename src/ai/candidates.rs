//! Proposed actions, and the choice among them.
//!
//! Tactics propose in hope. Paths, legality and attacks of opportunity are worked out only for a candidate that is
//! in the lead, so most actions need no path search at all.

use smallvec::SmallVec;

use super::survey::Survey;
use super::tactics::tumble;
use super::worth::Score;
use crate::battle::{Action, Gait, Verb};
use crate::grid::{Feet, Paths, Square, Travelled, straight_line};

enum Deed {
    /// By `way` if there is one and it is safe, and otherwise by the best path.
    Walk {
        to: Square,
        within: Feet,
        way: Option<Action>,
    },
    Unchecked(Action),
    Checked(Action),
}

/// Each score is for the whole rest of the turn that the deed begins, with the footing where that ends.
#[derive(Default)]
pub struct Candidates(SmallVec<[(Score, Deed); 16]>);

impl Candidates {
    pub fn act(&mut self, score: Score, action: Action) {
        self.0.push((score, Deed::Unchecked(action)));
    }

    pub fn walk(&mut self, score: Score, to: Square, within: Feet) {
        self.0.push((score, Deed::Walk { to, within, way: None }));
    }

    pub fn follow(&mut self, score: Score, path: &[Square], within: Feet) {
        let way = Some(Gait::Walk.along(path));
        self.0.extend(path.last().map(|&to| (score, Deed::Walk { to, within, way })));
    }

    /// Of equals, the first proposed.
    pub fn best(mut self, survey: &Survey) -> Action {
        let (me, mut paths) = (survey.me, None);
        let is_legal = |action: &Action| me.legal(action).is_ok() && survey.duty.allows(me, action);
        while let Some(lead) = (0..self.0.len()).rev().max_by_key(|&index| self.0[index].0) {
            let (score, deed) = self.0.remove(lead);
            let action = match deed {
                Deed::Checked(action) => return action,
                Deed::Unchecked(action) => Some(action).filter(is_legal),
                Deed::Walk { to, within, way } => {
                    let way = way.or_else(|| walk_straight(survey, to, within)).filter(is_legal);
                    match way.filter(|action| me.rules().provokes(me, action).is_empty()) {
                        Some(action) => return action,
                        None => walk_round(survey, &mut paths, to, within)
                            .filter(is_legal)
                            .map(|walk| tumble::instead_of(survey, walk, within)),
                    }
                }
            };
            if let Some(action) = action {
                self.0.insert(lead, (score - survey.toll(&action), Deed::Checked(action)));
            }
        }
        Verb::EndTurn.unaimed()
    }
}

fn walk_straight(survey: &Survey, to: Square, within: Feet) -> Option<Action> {
    let (me, here) = (survey.me, survey.here);
    let path = straight_line(here.at, to, |at, way| survey.map.steps(here.moved_to(at)).allows(way))?;
    let pace = me.rules().pace(me, Gait::Walk);
    let (_, travelled) = path.iter().try_fold((here, Travelled::default()), |(from, so_far), &next| {
        Some((from.moved_to(next), pace.step(survey.map, from, from.at.direction_to(next)?, so_far)?))
    })?;
    (travelled.feet() <= within).then(|| Gait::Walk.along(path))
}

fn walk_round(survey: &Survey, paths: &mut Option<Paths>, to: Square, within: Feet) -> Option<Action> {
    let me = survey.me;
    let paths = paths.get_or_insert_with(|| me.rules().paths(me, Gait::Walk, &[]));
    paths.cost(to).filter(|cost| cost.feet() <= within)?;
    Some(Gait::Walk.along(paths.path(to)?))
}
