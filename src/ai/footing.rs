//! How good a place is to end a turn in, and what it costs to provoke.

use super::survey::Survey;
use super::worth::{Score, percent, soften};
use crate::battle::CreatureId;
use crate::grid::{Direction, Footprint, Square};

/// The nearest enemies whose reach it minds, and of those the ones that it expects to come and push it.
const FOES_FEARED: usize = 4;
const FOES_AWAITED: usize = 2;

impl Survey<'_> {
    /// Zero or less: the enemies that reach it there, and the edges that they could push it over.
    pub fn footing(&self, there: Footprint) -> Score {
        if self.is_reckless() {
            return 0;
        }
        let (place, runway) = (self.map.place(there), self.map.runway(there));
        let (mut exposure, mut hazard) = (0, 0);
        for (rank, foe) in self.foes.iter().take(FOES_FEARED).enumerate() {
            let Some(reach) = foe.reach else { continue };
            let is_awaited = runway.has_drops() && rank < FOES_AWAITED;
            let is_upon_it = reach.covers(foe.place, place);
            if is_upon_it {
                exposure += percent(self.prospect(), 6);
            } else if !is_awaited {
                continue;
            }
            let loss = self.stake.along(runway, foe.place.footprint, there);
            if loss != 0 && (is_upon_it || foe.place.distance(place) <= reach.far + foe.speed()) {
                hazard += percent(loss, if is_upon_it { 50 } else { 25 });
            }
        }
        if exposure + hazard == 0 { 0 } else { -soften(exposure + hazard, percent(self.prospect(), 70)) }
    }

    /// What it would cost to give each of these enemies an attack of opportunity, on that square.
    pub fn toll(&self, openings: &[(CreatureId, Square)]) -> Score {
        if self.is_reckless() {
            return 0;
        }
        let (me, rules) = (self.me, self.me.rules());
        let blow = |&(enemy, at): &(_, Square)| {
            let enemy = me.other(enemy);
            let weapon = rules.weapon(enemy)?;
            // An attack is appraised on a creature where it stands, so put the enemy as it will be from there.
            let from = enemy.footprint();
            let from = from.moved_to(from.at.offset(self.here.at.x - at.x, self.here.at.y - at.y));
            let appraisal = self.map.holds(from).then(|| rules.appraise(enemy, from, weapon, me).ok()).flatten();
            Some(appraisal.map_or(self.prospect(), |attack| self.stake.blow(&attack)))
        };
        soften(openings.iter().filter_map(blow).sum(), percent(self.prospect(), 50))
    }

    /// Whether only one square leads to it from the nearest enemy's side: a doorway, a passage or the end of a bridge.
    pub fn holds_a_choke(&self) -> bool {
        let Some(foe) = self.foes.first() else { return false };
        let (steps, own) = (self.map.steps(self.here), self.here.centre());
        let (dx, dy) = (foe.place.footprint.centre().0 - own.0, foe.place.footprint.centre().1 - own.1);
        let toward = |way: &Direction| i32::from(way.delta().0) * dx + i32::from(way.delta().1) * dy;
        let sides = self.me.compass().ways().into_iter().filter(|way| !way.is_diagonal());
        sides
            .max_by_key(toward)
            .is_some_and(|front| steps.allows(front) && front.neighbours().into_iter().all(|way| !steps.allows(way)))
    }
}
