//! Which sides stand together.

use crate::content::{Encounter, SideId, Stance};

/// Sides that are allied, directly or through others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Team {
    /// The earliest of them, in whose name it wins.
    pub lead: SideId,
    pub is_neutral: bool,
}

impl Team {
    /// Each placed creature's.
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

    /// How a grudge between the two is listed in the clock's `grudges`.
    pub fn pair(self, other: Team) -> [SideId; 2] {
        [self.lead.min(other.lead), self.lead.max(other.lead)]
    }
}
