//! What a fight is for: how the sides stand to each other, what each creature is there to do, and how it is won.

use super::SideId;
use crate::grid::Zone;

/// How a side stands to the others when the fight begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    /// Fights all but its allies and the neutral.
    #[default]
    Enemy,
    /// Fights nobody until it is attacked.
    Neutral,
    /// Shares that side's friends, enemies and victory.
    Ally(SideId),
}

/// What a creature does when the computer plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Behaviour {
    #[default]
    Attack,
    /// Fights from where it was placed.
    Hold,
    /// Does nothing until it sees an enemy or is attacked.
    Wait,
}

impl Behaviour {
    pub const NAMED: [(&str, Behaviour); 3] =
        [("attack", Behaviour::Attack), ("hold", Behaviour::Hold), ("wait", Behaviour::Wait)];
}

/// How the first side wins. Its enemies win by defeating it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    DefeatAll,
    /// The creature of this name.
    Defeat(String),
    /// With any one creature.
    Reach(Zone),
    /// To the end of this round.
    HoldOut(u16),
}

impl Goal {
    pub const MAX_ROUNDS: u16 = 100;

    /// One line, as an order to the first side.
    pub fn description(&self) -> String {
        match self {
            Goal::DefeatAll => "Defeat every enemy".to_owned(),
            Goal::Defeat(name) => format!("Defeat {name}"),
            Goal::Reach(zone) => format!("Reach {zone}"),
            Goal::HoldOut(1) => "Hold out for 1 round".to_owned(),
            Goal::HoldOut(rounds) => format!("Hold out for {rounds} rounds"),
        }
    }
}
