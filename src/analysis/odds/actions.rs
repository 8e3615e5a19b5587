//! The odds of an action, of a wound, and of each answer to a prompt.

use super::facts::Request;
use super::{Odds, Oddsmaker};
use crate::battle::{Action, Answer, Battle, CreatureId, Prompt, PromptKind, Question, Refusal};

impl Oddsmaker {
    /// An action by the creature whose turn it is. A full attack goes on at the same target while that is up.
    pub fn action(&self, battle: &Battle, action: &Action) -> Result<Odds, Refusal> {
        self.act(&mut battle.fork(), action)
    }

    /// Like [`Oddsmaker::action`], but with `subject` first, whether or not the action names it.
    pub fn action_on(&self, battle: &Battle, action: &Action, subject: CreatureId) -> Result<Odds, Refusal> {
        let mut battle = battle.fork();
        let request = begin(&mut battle, action)?;
        Ok(self.walk(&mut battle, Request { subject, ..request }))
    }

    /// Like [`Oddsmaker::action`], but one that catches a crowd is worked out for one creature at a time, with the rest
    /// rolling their best, since their outcomes together multiply past any budget. That leaves out only what one's fate
    /// does to another's, such as being pushed out of its way.
    pub fn preview(&self, battle: &Battle, action: &Action) -> Result<Odds, Refusal> {
        let mut copy = battle.fork();
        let request = begin(&mut copy, action)?;
        let caught = battle.rules().affected(battle.fighter(request.actor), action).creatures;
        if caught.len() <= 2 {
            return Ok(self.walk(&mut copy, request));
        }
        let start = copy.snapshot();
        let mut focus = |subject| {
            let lucky = caught.iter().copied().filter(|&other| other != subject && other != request.actor).collect();
            copy.restore(&start);
            self.walk(&mut copy, Request { subject, lucky, path: request.path.clone(), ..request })
        };
        let mut all = Odds { one_by_one: true, ..focus(request.subject) };
        all.fates.truncate(1);
        for who in caught.iter().copied().filter(|&who| who != request.subject) {
            let mut odds = focus(who);
            all.fates.push(odds.fates.swap_remove(0));
            odds.assumed.retain(|it| it.prompt.who == who && !all.assumed.contains(it));
            all.assumed.append(&mut odds.assumed);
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
            self.walk(&mut battle, Request::new(who, subject))
        }))
    }

    /// Wound damage dealt from where `source` stands, with no attack roll. The battle must be between actions.
    pub fn wounds(&self, battle: &Battle, source: CreatureId, target: CreatureId, wounds: i32) -> Odds {
        self.wound(&mut battle.fork(), source, target, wounds)
    }

    /// All that an action and the attacks after it do to `subject`, while anyone else it catches rolls their best.
    pub(in crate::analysis) fn against(
        &self,
        battle: &mut Battle,
        action: &Action,
        subject: CreatureId,
    ) -> Result<Odds, Refusal> {
        let request = begin(battle, action)?;
        let mut lucky = battle.rules().affected(battle.fighter(request.actor), action).creatures;
        lucky.retain(|&other| other != subject && other != request.actor);
        Ok(self.walk(battle, Request { subject, lucky, presses_on: true, ..request }))
    }

    pub(super) fn act(&self, battle: &mut Battle, action: &Action) -> Result<Odds, Refusal> {
        let request = begin(battle, action)?;
        Ok(self.walk(battle, request))
    }

    pub(super) fn wound(&self, battle: &mut Battle, source: CreatureId, target: CreatureId, wounds: i32) -> Odds {
        battle.inflict(source, target, wounds.max(0));
        self.walk(battle, Request::new(source, target))
    }
}

/// Chooses the action, and says what is being asked about it.
fn begin(battle: &mut Battle, action: &Action) -> Result<Request, Refusal> {
    let actor = match battle.advance() {
        Ok(Question::Turn(actor)) => actor,
        Ok(_) => return Err(Refusal("An action is already under way.")),
        Err(_) => return Err(Refusal("The fight is over.")),
    };
    battle.answer(Answer::Act(action.clone()))?;
    Ok(Request {
        path: battle.rules().path_of(battle.fighter(actor), action),
        presses_on: action.target().is_some() && action.verb.presses_on(),
        ..Request::new(actor, action.target().unwrap_or(actor))
    })
}
