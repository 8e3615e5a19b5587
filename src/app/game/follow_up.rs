//! A move and an attack that were ordered together: the attack waits until the move is over.

use super::session::{FollowUp, Session};
use crate::analysis::odds::Approach;
use crate::battle::{Answer, Question, Refusal};

impl Session {
    /// The two are one step of undo.
    pub fn approach(&mut self, Approach { walk, attack, .. }: &Approach) -> Result<(), Refusal> {
        let Some(&Question::Turn(who)) = self.open_question() else { return Err(Refusal("It is nobody's turn.")) };
        let (mover, ordered) = (self.battle().fighter(who), self.timeline.at());
        let at = mover.rules().path_of(mover, walk).last().copied();
        self.decide(Answer::Act(walk.clone()))?;
        self.follow_up = Some(FollowUp { who, at, attack: attack.clone(), ordered, settled: None });
        Ok(())
    }

    /// Whether the move is over, so that the turn is not yet the player's again.
    pub(super) fn is_follow_up_due(&self) -> bool {
        let waits = self.follow_up.as_ref().is_some_and(|it| it.settled.is_none() && it.ordered < self.timeline.at());
        waits && matches!(self.open_question(), Some(Question::Turn(_)))
    }

    /// Makes the attack if the mover has arrived and the rules still allow it.
    pub(super) fn follow_up(&mut self) {
        let Some(follow_up) = &mut self.follow_up else { return };
        follow_up.settled = Some(self.timeline.at());
        let (who, at, attack) = (follow_up.who, follow_up.at, Answer::Act(follow_up.attack.clone()));
        if self.open_question() == Some(&Question::Turn(who)) && Some(self.battle().fighter(who).footprint().at) == at {
            self.give(attack.into()).unwrap_or_default();
        }
    }

    /// For a decision made at this point, which undo may have come back to.
    pub(super) fn rewind_follow_up(&mut self, at: usize) {
        self.follow_up.take_if(|it| at <= it.ordered);
        if let Some(follow_up) = &mut self.follow_up {
            follow_up.settled.take_if(|settled| at < *settled);
        }
    }
}
