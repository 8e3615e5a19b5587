//! Proposed actions, and the choice among them.
//!
//! Tactics propose in hope. Paths, legality and attacks of opportunity are worked out only for a candidate that is
//! in the lead, so most actions need no path search at all.

use smallvec::SmallVec;

use super::detour;
use super::survey::Survey;
use super::tactics::{self, tumble};
use super::worth::Score;
use crate::battle::{Action, Gait, Verb};
use crate::grid::{Feet, Square};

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

    #[inline(always)]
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
                Deed::Checked(action) | Deed::Unchecked(action @ Action { verb: Verb::EndTurn, .. }) => {
                    return Some(Idea { action, motive });
                }
                Deed::Unchecked(action) => Some(action).filter(is_legal),
                Deed::Adjust(to) => Some(Gait::Adjust.along([to])).filter(is_legal),
                Deed::Walk { to, within, way } => {
                    let way = way.or_else(|| Some(Gait::Walk.along(&detour::direct(survey, to, within)?.0[..])));
                    let way = way.filter(|way| is_legal(way) && me.rules().provokes(me, way).is_empty());
                    if let Some(action) = way {
                        return Some(Idea { action, motive });
                    }
                    let leads = within.squares() as usize * if survey.is_thorough { 12 } else { 4 };
                    let walk = detour::find(survey, to, within, leads).map(|path| Gait::Walk.along(&path[..]));
                    walk.filter(is_legal).map(|walk| tumble::instead_of(survey, walk, within))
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
