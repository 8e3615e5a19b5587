//! Who is whose enemy, and who has yet to be drawn into the fight.

use std::cell::Cell;

use crate::battle::{Fighter, Life, Team};
use crate::content::{Behaviour, Goal};
use crate::content::{Quality, Status};

/// Of masters who are themselves dominated. Two could have dominated each other.
const LONGEST_CHAIN: usize = 4;

impl<'w> Fighter<'w> {
    pub fn team(self) -> Team {
        self.liege().role.team
    }

    /// Whose side it is on: its own, unless it is dominated or has been summoned by one who is.
    #[inline]
    pub(in crate::battle) fn liege(self) -> Fighter<'w> {
        if self.may_be(Status::Dominated) { self.overlord() } else { self }
    }

    #[cold]
    fn overlord(self) -> Fighter<'w> {
        std::iter::successors(Some(self), |one| one.master()).take(LONGEST_CHAIN).last().unwrap_or(self)
    }

    fn master(self) -> Option<Fighter<'w>> {
        let source = |status| self.cause_of(status).map(|it| self.other(it.source));
        // One that the believing side does not perceive is taken to be there still.
        let commands =
            |it: &Fighter| it.life() == Life::Active && (!it.is_gone() || it.position().away || it.is_unknown());
        source(Status::Dominated).filter(|it| commands(it) && !self.is_warded()).or_else(|| source(Status::Summoned))
    }

    /// A ward may be an aura, which asks who is on whose side. For that, everyone is on its own.
    fn is_warded(self) -> bool {
        thread_local!(static IS_ASKING: Cell<bool> = const { Cell::new(false) });
        IS_ASKING.replace(true) || (self.has_quality(Quality::CannotBeControlled), IS_ASKING.set(false)).0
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
