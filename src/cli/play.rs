//! `play`, `lab`, `edit`, and the program with no command: the window.

use clap::Args;

use super::arguments::{Level, Opponents};
use super::failure::Failure;
use crate::campaign::launch::Launch;
use crate::campaign::save::Saved;
use crate::campaign::tutorial;
use crate::content::{Mistakes, fold};
use crate::platform::files;

/// Open the window on a level, an expedition, a saved game or `tutorial`
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    level: Level,
    /// The same seed gives the same dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ask what the player's own dice show, in place of rolling them
    #[arg(long)]
    real_dice: bool,
    #[command(flatten)]
    opponents: Opponents,
}

/// Open the knockback and reach lab
#[derive(Args)]
#[command(mut_arg("level", |level| level.required(false)))]
pub struct Lab {
    #[command(flatten)]
    level: Option<Level>,
}

/// Open the editor
#[derive(Args)]
#[command(mut_arg("level", |level| level.required(false)))]
pub struct Edit {
    #[command(flatten)]
    level: Option<Level>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        if Saved::is_at(self.level.path()) {
            return self.resume();
        }
        if !files::exists(self.level.path()) && fold(&self.level.path().to_string_lossy()) == tutorial::NAME {
            if self.has_choices() {
                return Err(Failure::Refused("the tutorial sets its own dice, opponents and options.".to_owned()));
            }
            return open_window(Launch::Tutorial);
        }
        let Play { seed, real_dice, .. } = self;
        if let Some(expedition) = self.level.expedition()?.map(Into::into) {
            let opponents = self.opponents.on_the_road()?;
            return open_window(Launch::Expedition { expedition, seed, real_dice, opponents });
        }
        let encounter = self.level.open()?;
        let (draft, opponents) = (self.level.draft_too()?.map(Box::new), self.opponents.named(&encounter)?);
        open_window(Launch::Play { encounter, draft, seed, real_dice, opponents })
    }

    fn has_choices(&self) -> bool {
        self.seed.is_some() || self.real_dice || self.level.has_options() || self.opponents.are_named()
    }

    fn resume(self) -> Result<(), Failure> {
        let path = self.level.path();
        if self.has_choices() {
            let cause = "a saved game keeps its own seed, dice, options and opponents, so `play` takes it alone";
            return Err(Failure::Refused(cause.into()));
        }
        open_window(Launch::Saved(Saved::open(path).map_err(Mistakes::from)?, path.to_owned()))
    }
}

impl Lab {
    pub fn run(self) -> Result<(), Failure> {
        open_window(Launch::Lab(self.level.map(|level| level.open()).transpose()?))
    }
}

impl Edit {
    pub fn run(self) -> Result<(), Failure> {
        let open =
            |level: Level| level.draft().map(|it| (it, files::exists(level.path()).then(|| level.path().into())));
        open_window(Launch::Edit(self.level.map(open).transpose()?))
    }
}

pub fn menu() -> Result<(), Failure> {
    open_window(Launch::Menu)
}

#[cfg(feature = "gui")]
fn open_window(launch: Launch) -> Result<(), Failure> {
    crate::app::run(launch).map_err(|cause| no_window(&cause))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Launch) -> Result<(), Failure> {
    Err(no_window("this build has no window, which is the `gui` feature"))
}

fn no_window(cause: &str) -> Failure {
    Failure::Refused(format!(
        "{cause}.\nThese commands need no window: run, simulate, odds, reach, show, check, generate, import, export."
    ))
}
