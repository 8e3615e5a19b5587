//! Who is whose enemy, and who has yet to be drawn into the fight.

use super::{Fighter, Team};
use crate::content::{Behaviour, Goal};

impl<'w> Fighter<'w> {
    pub fn team(self) -> Team {
        self.role.team
    }

    pub fn is_ally(self, other: Fighter) -> bool {
        self.team().lead == other.team().lead
    }

    pub fn is_enemy(self, other: Fighter) -> bool {
        let (own, theirs) = (self.team(), other.team());
        own.lead != theirs.lead && (!own.is_neutral && !theirs.is_neutral || self.has_grudge(other))
    }

    fn has_grudge(self, other: Fighter) -> bool {
        self.clock().grudges.contains(&self.team().pair(other.team()))
    }

    /// Whether it may move through the space of `other`, who is still fighting.
    pub fn may_pass(self, other: Fighter) -> bool {
        let is_bodiless = |one: Fighter| one.creature().subtypes.contains(&crate::content::Subtype::Incorporeal);
        !self.is_enemy(other)
            || is_bodiless(self)
            || self.shares_squares()
            || other.is_swarm()
            || other.berth().is_some()
            || (self.size().steps() - other.size().steps()).abs() >= 3
    }

    /// Neutral, and with no grudge against anyone.
    pub fn is_at_peace(self) -> bool {
        let team = self.team();
        team.is_neutral && !self.clock().grudges.iter().any(|pair| pair.contains(&team.lead))
    }

    /// Told to wait, and not yet roused.
    pub fn is_waiting(self) -> bool {
        self.placement().behaviour == Behaviour::Wait && !self.clock().roused.contains(&self.id)
    }

    pub fn sees_an_enemy(self) -> bool {
        self.enemies().any(|enemy| self.sees(enemy))
    }

    /// The first side's.
    pub fn goal(self) -> &'w Goal {
        &self.encounter().goal
    }

    /// The creature that it is the goal to defeat.
    pub fn quarry(self) -> Option<Fighter<'w>> {
        self.field.quarry.map(|quarry| self.other(quarry))
    }
}
