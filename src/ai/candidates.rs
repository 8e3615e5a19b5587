//! Proposed actions, and the choice among them.
//!
//! Tactics propose in hope. Paths, legality and attacks of opportunity are worked out only for a candidate that is
//! in the lead, so most actions need no path search at all.

use smallvec::SmallVec;

use super::survey::Survey;
use super::tactics::{self, tumble};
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
    Adjust(Square),
    Unchecked(Action),
    Checked(Action),
}

/// A legal action, and why it was thought of.
pub struct Idea {
    pub action: Action,
    /// Follows "to", such as "attack where it does most".
    pub motive: &'static str,
}

/// Each score is for the whole rest of the turn that the deed begins, with the footing where that ends.
#[derive(Default)]
pub struct Candidates {
    list: SmallVec<[(Score, Deed, &'static str); 12]>,
    motive: &'static str,
    paths: Option<Box<Paths>>,
}

impl Candidates {
    pub fn gather(&mut self, survey: &Survey) {
        tactics::propose(survey, self);
    }

    /// Gives the motive of those proposed from here on.
    pub fn to(&mut self, motive: &'static str) -> &mut Self {
        self.motive = motive;
        self
    }

    fn add(&mut self, score: Score, deed: Deed) {
        self.list.push((score, deed, self.motive));
    }

    pub fn act(&mut self, score: Score, action: Action) {
        self.add(score, Deed::Unchecked(action));
    }

    pub fn adjust(&mut self, score: Score, to: Square) {
        self.add(score, Deed::Adjust(to));
    }

    pub fn walk(&mut self, score: Score, to: Square, within: Feet) {
        self.add(score, Deed::Walk { to, within, way: None });
    }

    pub fn follow(&mut self, score: Score, path: &[Square], within: Feet) {
        if let Some(&to) = path.last() {
            self.add(score, Deed::Walk { to, within, way: Some(Gait::Walk.along(path)) });
        }
    }

    /// Takes out the best that is legal. Of equals, the first proposed.
    pub fn next(&mut self, survey: &Survey) -> Option<Idea> {
        let me = survey.me;
        let is_legal = |action: &Action| me.legal(action).is_ok() && survey.duty.allows(me, action);
        loop {
            let lead = self.list.iter().enumerate().rev().max_by_key(|(_, candidate)| candidate.0)?.0;
            let (score, deed, motive) = self.list.remove(lead);
            let action = match deed {
                Deed::Checked(action) => return Some(Idea { action, motive }),
                Deed::Unchecked(action) => Some(action).filter(is_legal),
                Deed::Adjust(to) => Some(Gait::Adjust.along([to])).filter(is_legal),
                Deed::Walk { to, within, way } => {
                    let way = way.or_else(|| walk_straight(survey, to, within)).filter(is_legal);
                    match way.filter(|action| me.rules().provokes(me, action).is_empty()) {
                        Some(action) => return Some(Idea { action, motive }),
                        None => walk_round(survey, &mut self.paths, to, within)
                            .filter(is_legal)
                            .map(|walk| tumble::instead_of(survey, walk, within)),
                    }
                }
            };
            let Some(action) = action else { continue };
            let is_safe =
                matches!(action.verb, Verb::EndTurn | Verb::Guard | Verb::Ready(_) | Verb::Move(Gait::Adjust));
            match if is_safe { 0 } else { survey.toll(&action) } {
                0 => return Some(Idea { action, motive }),
                toll => self.list.insert(lead, (score - toll, Deed::Checked(action), motive)),
            }
        }
    }
}

fn walk_straight(survey: &Survey, to: Square, within: Feet) -> Option<Action> {
    let (me, here) = (survey.me, survey.here);
    let is_open = |at, way| {
        let next = here.moved_to(at).toward(way);
        let is_barred = survey.crowd.iter().any(|&(other, hostile)| hostile && other.overlaps(next));
        survey.map.steps(here.moved_to(at)).allows(way) && (!is_barred || next.at == to)
    };
    let (path, pace) = (straight_line(here.at, to, is_open)?, me.rules().pace(me, Gait::Walk));
    let (_, travelled) = path.iter().try_fold((here, Travelled::default()), |(from, so_far), &next| {
        Some((from.moved_to(next), pace.step(survey.map, from, from.at.direction_to(next)?, so_far)?))
    })?;
    (travelled.feet() <= within).then(|| Gait::Walk.along(path))
}

fn walk_round(survey: &Survey, paths: &mut Option<Box<Paths>>, to: Square, within: Feet) -> Option<Action> {
    let me = survey.me;
    let paths = paths.get_or_insert_with(|| Box::new(me.rules().paths(me, Gait::Walk, &[])));
    paths.cost(to).filter(|cost| cost.feet() <= within)?;
    Some(Gait::Walk.along(paths.path(to)?))
}
