//! The fight as the player has seen it so far. The battle itself is an action ahead.

use std::sync::Arc;

use crate::app::widgets::{Portrait, everyone};
use crate::battle::{Battle, CreatureId, Happening, Life};
use crate::grid::{Footprint, Map, Square};

pub struct Scene {
    pub map: Arc<Map>,
    /// By [`CreatureId`]. With those who have yet to join the fight.
    pub creatures: Vec<Portrait>,
    pub round: u32,
    pub order: Vec<CreatureId>,
    /// Whose turn it is.
    pub current: Option<CreatureId>,
}

impl Scene {
    pub fn of(battle: &Battle) -> Self {
        let clock = battle.clock();

        Scene {
            map: battle.map().clone(),
            creatures: everyone(battle).map(Portrait::of).collect(),
            round: clock.round,
            order: clock.order.clone(),
            current: clock.current().filter(|_| clock.outcome.is_none()),
        }
    }

    pub fn creature(&self, who: CreatureId) -> &Portrait {
        &self.creatures[who.index()]
    }

    /// Of several on one square, the one in the best health.
    pub fn creature_at(&self, square: Square) -> Option<&Portrait> {
        let here = self.creatures.iter().filter(|creature| !creature.gone && creature.footprint.covers(square));
        here.min_by_key(|creature| (creature.life as u8, Some(creature.id) == self.current))
    }

    /// Copies what the event reports. Whatever events leave out comes with the next [`Scene::of`].
    pub fn apply(&mut self, battle: &Battle, what: &Happening) {
        match *what {
            Happening::Round { round } => self.round = round,
            Happening::Arrives { who, at } => {
                self.creatures[who.index()] = Portrait::of(battle.fighter(who));
                self.creatures[who.index()].footprint.at = at;
            }
            Happening::Turn { who } => {
                self.current = Some(who);
                self.creatures[who.index()].conditions = Portrait::of(battle.fighter(who)).conditions;
            }
            Happening::Steps { who, to, .. }
            | Happening::Slides { who, to, .. }
            | Happening::GameMaster { who, deed: crate::battle::Intervention::Put { to, .. } } => {
                self.creatures[who.index()].footprint.at = to;
            }
            Happening::Harmed { who, left, .. } | Happening::Healed { who, left, .. } => {
                for (pool, left) in self.creatures[who.index()].pools.iter_mut().zip(left) {
                    pool.iter_mut().for_each(|pool| pool.now = left);
                }
            }
            Happening::Squeezes { who, at, side, .. } => {
                self.creatures[who.index()].footprint = Footprint::new(at, side);
            }
            Happening::Resizes { who, size, at } => {
                self.creatures[who.index()].footprint = Footprint::new(at, size.side());
            }
            Happening::Falls { who, chasm, .. } => self.creatures[who.index()].gone = chasm,
            Happening::Posture { who, posture } => self.creatures[who.index()].posture = posture,
            Happening::Life { who, life, .. } => {
                let creature = &mut self.creatures[who.index()];
                creature.life = life;
                if life != Life::Active {
                    creature.conditions.clear();
                }
            }
            Happening::Door { .. } => self.map = battle.map().clone(),
            _ => {}
        }
    }
}
