//! `play`, and the program with no command: the window.

use clap::Args;

use super::failure::Failure;
use super::level::Level;
use crate::content::Encounter;

/// Open the window on a level
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    level: Level,
    /// The same seed gives the same dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        open_window(Some((self.level.open()?, self.seed)))
    }
}

pub fn menu() -> Result<(), Failure> {
    open_window(None)
}

#[cfg(feature = "gui")]
fn open_window(fight: Option<(Encounter, Option<u64>)>) -> Result<(), Failure> {
    use crate::app::{self, Launch};
    app::run(fight.map_or(Launch::Menu, |(encounter, seed)| Launch::Play { encounter, seed })).map_err(Failure::Refused)
}

#[cfg(not(feature = "gui"))]
fn open_window(_fight: Option<(Encounter, Option<u64>)>) -> Result<(), Failure> {
    let cause = "this build has no window, which is the `gui` feature. \
                 These commands work without it: run, simulate, odds, reach, show, check.";
    Err(Failure::Refused(cause.to_owned()))
}
