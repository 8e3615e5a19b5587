//! A game as a save holds it: its history, and its last state between actions for when the rules have since changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::history::Checkpoint;
use super::{Controller, Game, Input, Timeline};
use crate::battle::Battle;
use crate::rules;

/// Winding the generator on this far is still quick.
const MOST_DICE: u32 = 10_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    seed: u64,
    sides: Vec<String>,
    real_dice: bool,
    /// Where the history starts, unless that is before initiative.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Arc<Checkpoint>>,
    /// Each is read only when its turn comes, so that one which is no longer understood costs no more than the replay.
    history: Vec<Value>,
    decisions: Vec<usize>,
    /// There is none before the first turn.
    latest: Option<Arc<Checkpoint>>,
}

/// What could not be brought back, because the rules now play otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    #[error(
        "The rules have changed since this was saved. The fight stands as it did, \
         but the replay and undo reach back only to here."
    )]
    Past,
    #[error("The rules have changed since this was saved, so the action that was under way has been taken back.")]
    Action,
}

impl Record {
    pub fn of(game: Game) -> Self {
        let Game { mut timeline, controllers, real_dice, decisions } = game;
        timeline.forget_the_future();
        let latest = timeline.latest_checkpoint().map(Arc::new);
        Record {
            seed: timeline.seed(),
            sides: controllers.iter().map(|controller| controller.name().to_owned()).collect(),
            real_dice,
            history: timeline.inputs.iter().map(Input::written).collect(),
            start: timeline.prologue,
            decisions,
            latest,
        }
    }

    /// `opening` is the fight before initiative. The error says what in the record is wrong.
    pub fn resume(&self, opening: &Battle) -> Result<(Game, Vec<Loss>), String> {
        let controllers = self.sides.iter().map(|name| Controller::named(name).map_err(|unknown| unknown.to_string()));
        let controllers = controllers.collect::<Result<Vec<_>, _>>()?;
        if controllers.len() != opening.encounter().sides.len() {
            return Err("its sides are not those of its encounter".into());
        }
        let after = self.latest.as_ref().map_or(0, |latest| latest.after);
        let (past, under_way) = self.history.split_at_checked(after).ok_or("its history is cut short")?;
        let arrives = |timeline: &Timeline| self.latest.as_ref().is_none_or(|it| timeline.battle().is_in(&it.state));
        let replayed = self.begin(opening, self.start.as_ref()).ok().and_then(|it| follow(it, past).ok());
        let (timeline, mut losses) = match replayed.filter(arrives) {
            Some(timeline) => (timeline, Vec::new()),
            None => (self.begin(opening, self.latest.as_ref())?, vec![Loss::Past]),
        };
        let (base, has_past) = (timeline.at(), losses.is_empty());
        let timeline = follow(timeline, under_way).unwrap_or_else(|mut refused| {
            losses.push(Loss::Action);
            refused.go_to(base);
            refused.forget_the_future();
            *refused
        });
        let mut decisions = self.decisions.clone();
        decisions.retain(|&at| has_past && at < timeline.at());
        decisions.sort_unstable();
        Ok((Game { timeline, controllers, real_dice: self.real_dice, decisions }, losses))
    }

    fn begin(&self, opening: &Battle, checkpoint: Option<&Arc<Checkpoint>>) -> Result<Timeline, String> {
        let mut battle = opening.fork();
        if let Some(checkpoint) = checkpoint {
            if checkpoint.dice_rolled > MOST_DICE {
                return Err(format!("it has rolled more dice than the limit of {MOST_DICE}"));
            }
            rules::resume(&mut battle, &checkpoint.state)?;
        }
        Ok(Timeline::begin(battle, self.seed, checkpoint.cloned()))
    }
}

/// The error is the timeline as far as it got.
fn follow(mut timeline: Timeline, history: &[Value]) -> Result<Timeline, Box<Timeline>> {
    for written in history {
        let input = timeline.next().ok().and_then(|question| Input::read(written, timeline.battle(), question));
        if input.is_none_or(|input| timeline.give(input).is_err()) {
            return Err(Box::new(timeline));
        }
    }
    Ok(timeline)
}
