//! What a game master can do to a fight, outside its rules. Each is an event, so that the log owns up to it.

use super::flow::GAME_MASTER;
use super::*;
use crate::dice::Rolled;
use crate::grid::Square;

impl Battle {
    /// Sets what is left of one of a creature's pools, by its place in [`Fighter::pools`]. Call it between actions.
    pub fn set_pool(&mut self, who: CreatureId, pool: usize, now: i32) {
        let Some(before) = self.fighter(who).pools().into_iter().nth(pool).flatten() else { return };
        let deed = Intervention::Pool { pool, now: now.min(before.max) };
        let progress = self.progress();
        progress.question = None;
        progress.cause = Some(progress.record(GAME_MASTER, Happening::GameMaster { who, deed }));
        self.at_once(SetPool { who, pool, now });
        self.progress().commit();
    }

    /// Lifts a creature onto another top-left square, at no cost and with no reaction. Call it between actions.
    pub fn put(&mut self, who: CreatureId, at: Square) -> Result<(), Refusal> {
        let here = self.fighter(who).footprint();
        let there = here.moved_to(at);
        require(self.map().can_stand(there), "It cannot stand there.")?;
        require(self.rules().has_room(self.fighter(who), there), "Someone is standing there.")?;
        self.interrupt(|mut fight: Lens<Position>, flow| {
            fight.move_to(who, there);
            flow.record(GAME_MASTER, Happening::GameMaster { who, deed: Intervention::Put { from: here.at, to: at } });
        });
        Ok(())
    }

    /// Answers a roll with dice that were entered by hand.
    pub fn enter_roll(&mut self, rolled: Rolled) -> Result<(), Refusal> {
        self.answer(Answer::Rolled(rolled))?;
        self.progress().mark_entered();
        Ok(())
    }
}
