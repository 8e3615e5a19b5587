//! Who is whose enemy, and who has yet to be drawn into the fight.

use super::{Clock, Fighter};
use crate::content::{Behaviour, Encounter, Goal, SideId, Stance};

/// Sides that are allied, directly or through others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Team {
    /// The earliest of them, in whose name it wins.
    pub lead: SideId,
    pub is_neutral: bool,
}

impl Team {
    /// Each creature's.
    pub fn of_everyone(encounter: &Encounter) -> Vec<Team> {
        let teams = Team::of_sides(encounter);
        encounter.creatures.iter().map(|placement| teams[usize::from(placement.side.0)]).collect()
    }

    /// Each side's.
    pub fn of_sides(encounter: &Encounter) -> Vec<Team> {
        let used = encounter.creatures.iter().map(|placement| usize::from(placement.side.0) + 1);
        let sides = (0..used.fold(encounter.sides.len(), usize::max) as u16).map(SideId);
        let mut teams: Vec<_> =
            sides.map(|lead| Team { lead, is_neutral: encounter.stance(lead) == Stance::Neutral }).collect();
        for side in 0..teams.len() {
            if let Stance::Ally(friend) = encounter.stance(SideId(side as u16)) {
                let (a, b) = (teams[side], teams[usize::from(friend.0)]);
                let joined = Team { lead: a.lead.min(b.lead), is_neutral: a.is_neutral || b.is_neutral };
                teams.iter_mut().filter(|team| [a, b].contains(team)).for_each(|team| *team = joined);
            }
        }
        teams
    }

    /// Whether the encounter's goal is this team's.
    pub fn is_first(self) -> bool {
        self.lead == SideId(0)
    }

    /// How a grudge between the two is listed in [`Clock::grudges`].
    pub fn pair(self, other: Team) -> [SideId; 2] {
        [self.lead.min(other.lead), self.lead.max(other.lead)]
    }
}

impl<'w> Fighter<'w> {
    pub fn team(self) -> Team {
        self.seat.role.team
    }

    pub fn is_ally(self, other: Fighter) -> bool {
        self.team().lead == other.team().lead
    }

    pub fn is_enemy(self, other: Fighter) -> bool {
        let (own, theirs) = (self.team(), other.team());
        own.lead != theirs.lead && (!own.is_neutral && !theirs.is_neutral || self.has_grudge(other))
    }

    #[cold]
    fn has_grudge(self, other: Fighter) -> bool {
        self.clock().grudges.contains(&self.team().pair(other.team()))
    }

    /// Whether it may move through the space of `other`, who is still fighting.
    pub fn may_pass(self, other: Fighter) -> bool {
        !self.is_enemy(other) || self.size().shares_squares() || (self.size().steps() - other.size().steps()).abs() >= 3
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
        &self.seat.house().stage.encounter.goal
    }

    /// The creature that it is the goal to defeat.
    pub fn quarry(self) -> Option<Fighter<'w>> {
        self.seat.house().stage.quarry.map(|quarry| self.other(quarry))
    }

    pub fn clock(self) -> &'w Clock {
        self.seat.house().clock()
    }
}
