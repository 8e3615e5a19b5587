//! What a game master can do to a fight, outside its rules. Each is an event, so that the log owns up to it.

use super::flow::GAME_MASTER;
use super::*;
use crate::dice::Rolled;
use crate::grid::{Feet, Footprint, Medium, Square};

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
        self.look_round();
    }

    /// Lifts a creature onto another top-left square, at no cost and with no reaction. Call it between actions.
    /// One that is off the ground keeps its altitude, and a flier is put level with the rim of a chasm.
    pub fn put(&mut self, who: CreatureId, at: Square) -> Result<(), Refusal> {
        let (fighter, map) = (self.fighter(who), self.map());
        let there = fighter.footprint().grounded().moved_to(at);
        let altitude =
            if fighter.is_flying() { fighter.altitude().max(Feet(0)) } else { map.altitude(fighter.footprint()) };
        self.place(
            who,
            if self.rules().has_wings(fighter) || altitude < Feet(0) {
                map.at_altitude(there, altitude)
            } else {
                there
            },
        )
    }

    /// The same, to a place at any height.
    pub fn place(&mut self, who: CreatureId, there: Footprint) -> Result<(), Refusal> {
        let (fighter, map) = (self.fighter(who), self.map());
        let here = fighter.footprint();
        let there = map.alighted(Footprint { side: here.side, ..there });
        match there.height {
            None => require(map.can_stand(there), "It cannot stand there.")?,
            Some(_) if map.is_buried(there) => {
                require(
                    fighter.creature().speeds.burrow > Feet(0) && map.admits(Medium::Earth, there),
                    "It cannot dig there.",
                )?;
            }
            Some(_) => {
                require(self.rules().stays_up(fighter), "It cannot fly.")?;
                require(map.admits(Medium::Air, there), "There is no room for it there.")?;
            }
        }
        require(self.rules().has_room(fighter, there), "Someone is standing there.")?;
        let deed = Intervention::Put { from: here.at, to: there.at, height: there.height };
        self.interrupt(|mut fight: Lens<Position>, flow| {
            fight.move_to(who, there);
            flow.record(GAME_MASTER, Happening::GameMaster { who, deed });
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
