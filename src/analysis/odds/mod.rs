//! Exact outcomes, by running the rules down every branch of the dice. Nothing here knows a rule.

mod matchup;
mod outcome;
mod sweep;
mod tally;
mod tree;
mod variations;
mod walk;

use std::sync::Arc;

pub use matchup::Matchup;
pub use outcome::{Assumed, Fate, FirstAttack, Journey, Loss, Odds};
pub use sweep::{CurvePoint, Vantage};
pub use tally::{Cause, Impact, Push};
pub use variations::Variation;

use crate::battle::{Action, Answer, Battle, CreatureId, Prompt, PromptKind, Question, Refusal};
pub use crate::platform::job::Cancel;
use walk::Brief;

/// How a prompt will be answered by whoever plays its creature, if that is known beforehand.
pub type Players = Arc<dyn Fn(&Battle, Prompt) -> Option<bool> + Send + Sync>;

/// Works out odds, each time on its own copy of the battle.
#[derive(Clone)]
pub struct Oddsmaker {
    /// In a fight that is being played. The usual answers are taken only for a prompt that this leaves open.
    pub players: Option<Players>,
    /// Whether a creature that is knocked back tries Balance. One that is shot at stays down, and every other prompt
    /// is answered yes.
    pub balance: bool,
    /// How many branches to follow, likeliest first. What is left over is [`Odds::unexplored`]. A branch counts once
    /// more for every eight creatures in the fight, since each is copied.
    pub budget: usize,
    /// Cancelled work returns at once, with the rest unexplored.
    pub cancel: Cancel,
}

impl Default for Oddsmaker {
    fn default() -> Self {
        Oddsmaker { players: None, balance: false, budget: 200_000, cancel: Cancel::default() }
    }
}

impl Oddsmaker {
    /// An action by the creature whose turn it is. A full attack goes on at the same target while that is up.
    pub fn action(&self, battle: &Battle, action: &Action) -> Result<Odds, Refusal> {
        self.act(&mut battle.fork(), action)
    }

    /// Like [`Oddsmaker::action`], but with `subject` first, whether or not the action names it.
    pub fn action_on(&self, battle: &Battle, action: &Action, subject: CreatureId) -> Result<Odds, Refusal> {
        let mut battle = battle.fork();
        let brief = begin(&mut battle, action)?;
        Ok(self.walk(&mut battle, Brief { subject, ..brief }))
    }

    /// Like [`Oddsmaker::action`], but one that catches a crowd is worked out for one creature at a time, with the rest
    /// rolling their best, since their outcomes together multiply past any budget. That leaves out only what one's fate
    /// does to another's, such as being pushed out of its way.
    pub fn preview(&self, battle: &Battle, action: &Action) -> Result<Odds, Refusal> {
        let (mut copy, before) = (battle.fork(), battle);
        let brief = begin(&mut copy, action)?;
        let caught = before.rules().affected(before.fighter(brief.actor), action).creatures;
        if caught.len() <= 2 {
            return Ok(self.walk(&mut copy, brief));
        }
        let start = copy.snapshot();
        let mut focus = |subject| {
            let lucky = caught.iter().copied().filter(|&other| other != subject && other != brief.actor).collect();
            copy.restore(&start);
            self.walk(&mut copy, Brief { subject, lucky, path: brief.path.clone(), ..brief })
        };
        let mut all = Odds { one_by_one: true, ..focus(brief.subject) };
        all.fates.truncate(1);
        for who in caught.iter().copied().filter(|&who| who != brief.subject) {
            let mut odds = focus(who);
            all.fates.push(odds.fates.swap_remove(0));
            all.assumed.extend(
                odds.assumed
                    .into_iter()
                    .filter(|it| it.prompt.who == who && !all.assumed.contains(it))
                    .collect::<Vec<_>>(),
            );
            all.unexplored = all.unexplored.max(odds.unexplored);
        }
        Ok(all)
    }

    /// The open prompt answered no, and answered yes, each to the end of the action under way.
    pub fn answers(&self, battle: &Battle) -> Result<[Odds; 2], Refusal> {
        let mut battle = battle.fork();
        let Ok(Question::Prompt(Prompt { who, kind })) = battle.advance() else {
            return Err(Refusal("Nobody has a choice to make."));
        };
        let subject = match kind {
            PromptKind::Opportunity { target, .. } | PromptKind::Readied { target, .. } => target,
            _ => who,
        };
        let asked = battle.snapshot();
        Ok([false, true].map(|accepted| {
            battle.branch(&asked, Answer::Accept(accepted));
            self.walk(&mut battle, Brief::new(who, subject))
        }))
    }

    /// Wound damage dealt from where `source` stands, with no attack roll. The battle must be between actions.
    pub fn wounds(&self, battle: &Battle, source: CreatureId, target: CreatureId, wounds: i32) -> Odds {
        self.wound(&mut battle.fork(), source, target, wounds)
    }

    /// The usual answer to a prompt.
    pub fn accepts(&self, kind: PromptKind) -> bool {
        match kind {
            PromptKind::Balance { .. } => self.balance,
            PromptKind::Maneuver(crate::battle::Sequel::LetGo(_)) => false,
            PromptKind::Dive { .. } | PromptKind::MidAir(_) => false,
            PromptKind::SpringUp { ranged, .. } => !ranged,
            PromptKind::Own { advised, .. } => advised,
            _ => true,
        }
    }

    fn act(&self, battle: &mut Battle, action: &Action) -> Result<Odds, Refusal> {
        let brief = begin(battle, action)?;
        Ok(self.walk(battle, brief))
    }

    fn wound(&self, battle: &mut Battle, source: CreatureId, target: CreatureId, wounds: i32) -> Odds {
        battle.inflict(source, target, wounds.max(0));
        self.walk(battle, Brief::new(source, target))
    }
}

/// Chooses the action, and says what is being asked about it.
fn begin(battle: &mut Battle, action: &Action) -> Result<Brief, Refusal> {
    let actor = match battle.advance() {
        Ok(Question::Turn(actor)) => actor,
        Ok(_) => return Err(Refusal("An action is already under way.")),
        Err(_) => return Err(Refusal("The fight is over.")),
    };
    battle.answer(Answer::Act(action.clone()))?;
    Ok(Brief {
        path: battle.rules().path_of(battle.fighter(actor), action),
        presses_on: action.target().is_some() && action.verb.presses_on(),
        ..Brief::new(actor, action.target().unwrap_or(actor))
    })
}

#[cfg(test)]
mod tests;
