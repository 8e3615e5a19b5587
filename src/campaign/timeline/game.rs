//! A fight with those who play it.

use super::Timeline;
use crate::ai::Opponent;
use crate::content::{UnknownWord, choose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Player,
    Ai(Opponent),
}

impl Controller {
    pub(super) fn name(self) -> &'static str {
        match self {
            Controller::Player => "player",
            Controller::Ai(opponent) => opponent.name(),
        }
    }

    pub(super) fn named(name: &str) -> Result<Self, UnknownWord> {
        let all = [Controller::Player].into_iter().chain(Opponent::ALL.map(Controller::Ai));
        choose("a player or an opponent", name, all.map(|it| (it.name(), it)))
    }
}

#[derive(Clone)]
pub struct Game {
    pub timeline: Timeline,
    /// By side.
    pub controllers: Vec<Controller>,
    pub real_dice: bool,
    /// The points that undo goes back to, in order.
    pub decisions: Vec<usize>,
}

impl Game {
    /// Such as "Round 3" or "Victory for heroes in round 5".
    pub fn standing(&self) -> String {
        let battle = self.timeline.battle();
        match (battle.clock().outcome.map(|outcome| outcome.winner), battle.clock().round) {
            (None, 0) => "Initiative".into(),
            (None, round) => format!("Round {round}"),
            (Some(None), round) => format!("A draw in round {round}"),
            (Some(Some(side)), round) => {
                format!("Victory for {} in round {round}", battle.encounter().sides[usize::from(side.0)])
            }
        }
    }
}
