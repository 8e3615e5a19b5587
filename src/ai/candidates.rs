//! Proposed actions, and the choice among them.
//!
//! Tactics propose in hope. Paths, legality and attacks of opportunity are worked out only for a candidate that is
//! in the lead, so most actions need no path search at all.

use smallvec::SmallVec;

use super::routes::detour;
use super::wings::Purpose;
use super::{Score, Survey};
use crate::battle::{Action, Aim, CreatureId, Gait, Verb};
use crate::grid::{Feet, Footprint, Square};

enum Proposal {
    /// By `way` if there is one and it is safe, and otherwise by the best path.
    Walk {
        to: Square,
        within: Feet,
        way: Option<Action>,
    },
    Adjust(Square),
    Fly(Footprint, Purpose),
    Unchecked(Action),
    Checked(Action),
    /// A tactic that has yet to be asked.
    Later(fn(&Survey, &mut Candidates)),
}

/// A legal action, and why it was thought of.
pub struct Idea {
    pub action: Action,
    /// Follows "to", such as "attack where it does most".
    pub motive: &'static str,
}

/// Each score is for the whole rest of the turn that the proposal begins, with the footing where that ends.
#[derive(Default)]
pub struct Candidates {
    list: SmallVec<[(Score, Proposal, &'static str); 12]>,
    motive: &'static str,
}

impl Candidates {
    /// Gives the motive of those proposed from here on.
    pub fn to(&mut self, motive: &'static str) -> &mut Self {
        self.motive = motive;
        self
    }

    fn add(&mut self, score: Score, proposal: Proposal) {
        self.list.push((score, proposal, self.motive));
    }

    pub fn act(&mut self, score: Score, action: Action) {
        self.add(score, Proposal::Unchecked(action));
    }

    /// Puts off a tactic until nothing is left that beats `most`, which none of its candidates may exceed.
    pub fn later(&mut self, most: Score, tactic: fn(&Survey, &mut Candidates)) {
        self.add(most, Proposal::Later(tactic));
    }

    pub fn adjust(&mut self, score: Score, to: Square) {
        self.add(score, Proposal::Adjust(to));
    }

    pub fn walk(&mut self, score: Score, to: Square, within: Feet) {
        self.add(score, Proposal::Walk { to, within, way: None });
    }

    pub fn fly(&mut self, score: Score, to: Footprint, purpose: Purpose) {
        self.add(score, Proposal::Fly(to, purpose));
    }

    pub fn follow(&mut self, score: Score, path: &[Square], within: Feet) {
        if let Some(&to) = path.last() {
            self.add(score, Proposal::Walk { to, within, way: Some(Gait::Walk.along(path)) });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Whether a legal action with this verb has been proposed.
    pub fn offers(&self, survey: &Survey, verb: Verb) -> bool {
        self.list.iter().any(|it| matches!(&it.1, Proposal::Unchecked(it) if it.verb == verb && survey.allows(it)))
    }

    /// Takes out the best that is legal. Of equals, the first proposed.
    pub fn next(&mut self, survey: &Survey) -> Option<Idea> {
        loop {
            let lead = self.list.iter().enumerate().rev().max_by_key(|(_, candidate)| candidate.0)?.0;
            let (score, proposal, motive) = self.list.remove(lead);
            let (action, openings) = match proposal {
                Proposal::Unchecked(Action { verb: Verb::EndTurn, .. }) if survey.must_fly_on() => continue,
                Proposal::Checked(action) | Proposal::Unchecked(action @ Action { verb: Verb::EndTurn, .. }) => {
                    return Some(Idea { action, motive });
                }
                Proposal::Later(tactic) => {
                    tactic(survey, self.to(motive));
                    continue;
                }
                Proposal::Unchecked(action) if !survey.allows(&action) => continue,
                Proposal::Unchecked(action @ Action { verb: Verb::Guard | Verb::Ready(_), .. }) => (action, Vec::new()),
                Proposal::Unchecked(action) => with_openings(survey, action),
                Proposal::Adjust(to) => match Gait::Adjust.along([to]) {
                    action if survey.allows(&action) => (action, Vec::new()),
                    _ => continue,
                },
                Proposal::Fly(to, purpose) => match survey.flight_to(to, purpose) {
                    Some(flight) => with_openings(survey, flight),
                    None => continue,
                },
                Proposal::Walk { to, within, way } => match safest_walk(survey, to, within, way) {
                    Some(walk) => walk,
                    None => continue,
                },
            };
            match survey.cost_of_provoking(&openings) + survey.peril_on_the_way(&action) {
                0 => return Some(Idea { action, motive }),
                cost => self.list.insert(lead, (score - cost, Proposal::Checked(action), motive)),
            }
        }
    }
}

/// An action, with who could take an attack of opportunity against it and where.
type Risked = (Action, Vec<(CreatureId, Square)>);

fn with_openings(survey: &Survey, action: Action) -> Risked {
    let openings = survey.me.rules().provokes(survey.me, &action);
    (action, openings)
}

fn safest_walk(survey: &Survey, to: Square, within: Feet, way: Option<Action>) -> Option<Risked> {
    let way = way.or_else(|| Some(Gait::Walk.along(&detour::direct(survey, to, within)?.0[..])));
    // No detour gets round whoever is provoked by the first square.
    let is_safest = |(_, openings): &Risked| openings.iter().all(|&(_, at)| at == survey.here.at);
    let direct = way.map(|way| with_openings(survey, way)).filter(|way| is_safest(way) && survey.allows(&way.0));
    let (walk, openings) = direct.or_else(|| {
        let leads = within.squares() as usize * if survey.is_thorough { 12 } else { 4 };
        let walk = Gait::Walk.along(&detour::find(survey, to, within, leads)?[..]);
        survey.allows(&walk).then(|| with_openings(survey, walk))
    })?;
    let evasion = if openings.is_empty() { None } else { evasively(survey, &walk, within) };
    Some(evasion.map_or((walk, openings), |evasion| with_openings(survey, evasion)))
}

/// The same way evasively, if that takes no more actions.
fn evasively(survey: &Survey, walk: &Action, within: Feet) -> Option<Action> {
    let (me, Aim::Path(path)) = (survey.me, &walk.aim) else { return None };
    let evasion = me.talents().can_evade.then(|| Gait::Evade.along(path.clone()))?;
    (me.legal(&evasion).is_ok() && me.rules().distance(me, &evasion) <= within).then_some(evasion)
}
