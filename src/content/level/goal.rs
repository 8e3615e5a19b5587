//! How a fight is won.

use crate::grid::Zone;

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
