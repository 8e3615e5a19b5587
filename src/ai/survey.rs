//! What a creature takes in before it chooses an action.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::arms::{self, Arms};
use super::duty::Duty;
use super::scene::Scene;
use super::worth::{POINT, Score};
use crate::battle::{Budget, Fighter};
use crate::grid::{Feet, Footprint};

/// The rounds that it will wait for an enemy to come to it.
const PATIENCE: u32 = 2;

/// After this many quiet rounds it takes any risk to get at the enemy.
pub const RECKLESS: u32 = 4;

pub struct Survey<'w> {
    scene: Scene<'w>,
    /// The weapon that suits the moment. `None` if it has no way to get at any enemy.
    pub arms: Option<Arms>,
    pub footing_here: Score,
    /// The ideas will be tried out, so long shots are wanted too.
    pub is_thorough: bool,
    sidesteps: OnceCell<SmallVec<[Footprint; 8]>>,
    quiet_rounds: u32,
}

impl<'w> std::ops::Deref for Survey<'w> {
    type Target = Scene<'w>;

    fn deref(&self) -> &Scene<'w> {
        &self.scene
    }
}

impl<'w> Survey<'w> {
    /// It is big, so it is lent where it was made.
    pub fn with<T>(me: Fighter<'w>, budget: Budget, is_thorough: bool, then: impl FnOnce(&Survey<'w>) -> T) -> T {
        let quiet_rounds = me.clock().quiet_rounds();
        let scene = Scene::new(me, Duty::of(me, quiet_rounds >= RECKLESS), budget);
        let mut survey =
            Survey { scene, arms: None, footing_here: 0, is_thorough, sidesteps: OnceCell::new(), quiet_rounds };
        survey.scene.look_round();
        survey.arms = arms::choose(&survey.scene);
        survey.footing_here = survey.footing(survey.here);
        then(&survey)
    }

    /// The free places that its adjustment might take it to.
    pub fn sidesteps(&self) -> &[Footprint] {
        self.sidesteps.get_or_init(|| {
            let steps = self.map.steps(self.here);
            let ways = self.me.compass().ways().into_iter().filter(|&way| self.budget.can_adjust && steps.allows(way));
            ways.map(|way| self.here.toward(way)).filter(|&there| self.is_free(there)).collect()
        })
    }

    /// What one of its attacks is worth. Risks are weighed against this, so that the weak still fight the strong.
    pub fn prospect(&self) -> Score {
        self.arms.as_ref().map_or(0, |arms| arms.blow).max(POINT)
    }

    /// Whether it can walk and still attack.
    pub fn has_whole_turn(&self) -> bool {
        self.budget.approach > Feet(0)
    }

    /// Whether leaving its square would give an enemy an attack.
    pub fn is_pinned_down(&self) -> bool {
        let mut near = self.foes.iter().take_while(|foe| foe.reach.is_none_or(|reach| foe.distance <= reach.far));
        !self.me.talents().can_tumble
            && near.any(|foe| self.me.rules().guards(foe.fighter, Some(self.me.id), self.here))
    }

    pub fn is_patient(&self) -> bool {
        self.quiet_rounds < PATIENCE && !self.duty.is_hurried
    }

    pub fn is_reckless(&self) -> bool {
        self.quiet_rounds >= RECKLESS
    }
}
