//! What a game master can do to a fight, outside its rules. Each is an event, so that the log owns up to it.

use serde::Serialize;

use super::*;
use crate::dice::Rolled;

pub(super) const RULE: RuleId = "game-master";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intervention {
    Put {
        from: Square,
        to: Square,
    },
    /// Heads the harm or the healing that it comes to.
    Pool {
        pool: usize,
        now: i32,
    },
    Dice {
        purpose: &'static str,
        rolled: Rolled,
    },
}

impl Battle {
    /// Sets what is left of one of a creature's pools, by its place in [`Fighter::pools`]. Call it between actions.
    pub fn set_pool(&mut self, who: CreatureId, pool: usize, now: i32) {
        let Some(before) = self.fighter(who).pools().get(pool).copied().flatten() else { return };
        self.table().question = None;
        let deed = Intervention::Pool { pool, now: now.min(before.max) };
        self.world.open(RULE, Happening::GameMaster { who, deed });
        self.rules().set_pool(&mut self.world, who, pool, now);
        self.table().commit();
    }

    /// Lifts a creature onto another top-left square, at no cost and with no reaction. Call it between actions.
    pub fn put(&mut self, who: CreatureId, at: Square) -> Result<(), Refusal> {
        let here = self.fighter(who).footprint();
        let there = here.moved_to(at);
        require(self.map().can_stand(there), "It cannot stand there.")?;
        require(self.rules().has_room(self.fighter(who), there), "Someone is standing there.")?;
        self.table().question = None;
        self.world.edit::<Position>(who).footprint = there;
        self.world.record(RULE, Happening::GameMaster { who, deed: Intervention::Put { from: here.at, to: at } });
        self.table().commit();
        Ok(())
    }

    /// Answers a roll with dice that were entered by hand.
    pub fn enter_roll(&mut self, rolled: Rolled) -> Result<(), Refusal> {
        self.answer(Answer::Rolled(rolled))?;
        self.table().mark_entered();
        Ok(())
    }
}
