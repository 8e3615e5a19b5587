//! Zones to keep out of, and what being in one costs.

use smallvec::SmallVec;

use super::effects::Weighing;
use super::{Scene, Score, Stake, percent, usual_blow};
use crate::battle::{Action, Area, Fighter};
use crate::content::{EffectKind, Occasion, Origin};
use crate::grid::{Footprint, Ground};
use crate::rules::places::zones;

/// In percent: how much of what a standing effect does in a whole fight falls in one round.
const A_ROUND: i32 = 50;

/// Each that does this creature harm, with its [`toll`].
pub type Perils<'w> = SmallVec<[(&'w Area, Score); 2]>;

/// What a round in a zone costs a creature. It is below zero in one that helps.
pub fn toll(who: Fighter, area: &Area) -> Score {
    let weighing = Weighing { me: who.other(area.borne.source), other: who, stake: Stake::of(who) };
    let abilities = [Occasion::Near, Occasion::Always].into_iter().flat_map(|when| area.bearing(who, when));
    let worth = |borne| {
        let spell = &*who.borne(borne).spell;
        let is_proof = |kind: &EffectKind| matches!(*kind, EffectKind::Damage(_, Some(it)) if who.rules().is_unharmed(who, borne, it));
        let all = match spell.is_kindly() {
            true => -spell.effects.iter().map(|it| weighing.aid(spell, it)).sum::<Score>(),
            false if spell.effects.iter().all(|it| is_proof(&it.kind)) => 0,
            false => weighing.whole(spell),
        };
        if spell.when == Occasion::Always { percent(all, A_ROUND) } else { all }
    };
    let is_hushed =
        area.patch.grounds.has(Ground::Silent) && who.powers_left().any(|(_, it)| it.origin == Origin::Spell);
    let silence = if is_hushed { usual_blow(who) } else { 0 };
    silence + abilities.filter(|&it| zones::works_on(who, area, it)).map(worth).sum::<Score>()
}

pub fn of(me: Fighter<'_>) -> Perils<'_> {
    me.areas().iter().map(|area| (area, toll(me, area))).filter(|&(_, toll)| toll > 0).collect()
}

impl Scene<'_> {
    /// Of staying there.
    pub fn peril(&self, there: Footprint) -> Score {
        let hurts = |area: &Area| area.holds(self.me, there) && !area.written(self.me).each_square;
        let zones: Score = self.perils.iter().filter(|(area, _)| hurts(area)).map(|it| it.1).sum();
        // Once it is out of a swarm, its friends can throw fire at that.
        let is_swarmed = || self.foes.iter().any(|foe| foe.fighter.is_swarm() && foe.place.footprint.overlaps(there));
        zones + if self.minds_swarms && is_swarmed() { usual_blow(self.me) / 4 } else { 0 }
    }

    /// Of going from the one place into the other.
    pub fn peril_of_step(&self, from: Footprint, to: Footprint) -> Score {
        let is_entered =
            |area: &Area| area.holds(self.me, to) && (!area.holds(self.me, from) || area.written(self.me).each_square);
        self.perils.iter().filter(|(area, _)| is_entered(area)).map(|it| it.1).sum()
    }

    /// Of all that an action would take it into.
    pub fn peril_on_the_way(&self, action: &Action) -> Score {
        if self.perils.is_empty() {
            return 0;
        }
        let course = self.me.rules().course_of(self.me, action);
        let steps = std::iter::once(&self.here).chain(&course).zip(&course);
        steps.map(|(&from, &to)| self.peril_of_step(from, to)).sum()
    }
}
