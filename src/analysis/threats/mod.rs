//! What enemies could do on their next turns, found by giving each of them that turn on a copy of the battle.
//!
//! Each is tried alone, with everyone else where they stand. Nothing here knows a rule.

mod aim;
mod odds;
mod turn;

use std::sync::OnceLock;

pub use aim::Exposure;
pub use odds::{Risk, Threat};
pub use turn::PossibleTurn;

use crate::battle::{Awareness, Battle, CreatureId, Snapshot};
use crate::grid::Footprint;
use crate::platform::job::Cancel;

/// One position, as one creature faces it. It keeps each enemy's turn once that is found, and threads may share it.
/// Its methods take any copy of the battle to work on, and leave that in no particular state.
pub struct Lookahead {
    pub victim: CreatureId,
    now: Snapshot,
    /// Nearest first.
    enemies: Vec<(CreatureId, OnceLock<PossibleTurn>)>,
}

impl Lookahead {
    pub fn new(battle: &Battle, victim: CreatureId) -> Self {
        let fighter = battle.fighter(victim);
        // What one could do that has only been heard is anyone's guess.
        let mut enemies: Vec<_> = fighter.enemies().filter(|enemy| enemy.awareness() == Awareness::Seen).collect();
        enemies.sort_by_key(|enemy| enemy.footprint().steps_to(fighter.footprint()));
        let enemies = enemies.into_iter().map(|enemy| (enemy.id, OnceLock::new())).collect();
        Lookahead { victim, now: battle.snapshot(), enemies }
    }

    /// Nearest first.
    pub fn enemies(&self) -> impl Iterator<Item = CreatureId> {
        self.enemies.iter().map(|(enemy, _)| *enemy)
    }

    pub fn next_turn(&self, battle: &mut Battle, enemy: CreatureId) -> &PossibleTurn {
        let (_, turn) = self.enemies.iter().find(|(one, _)| *one == enemy).expect("it is one of the enemies");
        turn.get_or_init(|| {
            battle.restore(&self.now);
            PossibleTurn::find(battle, enemy, self.victim)
        })
    }

    /// How any enemy at all could strike the victim in each of these places.
    pub fn exposures(&self, battle: &mut Battle, places: &[Footprint], cancel: &Cancel) -> Vec<Exposure> {
        let mut found = vec![Exposure::Safe; places.len()];
        for enemy in self.enemies() {
            if cancel.is_cancelled() || found.iter().all(|&it| it == Exposure::Melee) {
                break;
            }
            self.next_turn(battle, enemy).expose(battle, self.victim, places, &mut found, cancel);
        }
        found
    }

    /// How one enemy could strike a creature on each of these squares: whoever of its own enemies stands there, or else
    /// the victim.
    pub fn zone(&self, battle: &mut Battle, enemy: CreatureId, places: &[Footprint], cancel: &Cancel) -> Vec<Exposure> {
        let (turn, mut found) = (self.next_turn(battle, enemy), vec![Exposure::Safe; places.len()]);
        turn.expose(battle, self.victim, places, &mut found, cancel);
        battle.restore(&self.now);
        let foes = battle
            .fighter(enemy)
            .enemies()
            .filter(|foe| !foe.is_flying() || foe.id == self.victim)
            .map(|foe| (foe.id, foe.footprint()));
        let foes: Vec<_> = foes.filter(|(_, body)| places.iter().any(|place| place.overlaps(*body))).collect();
        let mut own = vec![[Exposure::Safe]; foes.len()];
        for (&(foe, body), own) in foes.iter().zip(&mut own) {
            turn.expose(battle, foe, &[body], own, cancel);
        }
        for (place, found) in places.iter().zip(&mut found) {
            // A tiny creature may share a square with another.
            let here = foes.iter().zip(&own).filter(|((_, body), _)| place.overlaps(*body));
            *found = here.map(|(_, own)| own[0]).max().unwrap_or(*found);
        }
        found
    }
}
