//! What `--png` does.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::output::Force;
use super::who;
use crate::battle::{Battle, CreatureId};
use crate::cli::failure::{Failure, warn};
use crate::content::Handout;
use crate::present::paint::{Angle, Diagram};
use crate::rules;

const PIXELS_PER_SQUARE: u32 = 96;

#[derive(Args)]
pub struct Picture {
    /// Also draw the result in this file
    #[arg(long, value_name = "FILE", value_parser = file)]
    pub png: Option<PathBuf>,
    /// Draw secret doors, what lies behind them, and creatures that wait unseen
    #[arg(long, requires = "png")]
    secrets: bool,
    /// Draw it from above
    #[arg(long, requires = "png")]
    flat: bool,
    #[command(flatten)]
    force: Force,
}

/// The ending is required, so that a slip such as `--png level.ron` replaces nothing.
fn file(typed: &str) -> Result<PathBuf, &'static str> {
    let is_png = Path::new(typed).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    is_png.then(|| typed.into()).ok_or("end its name in .png")
}

/// The level as a picture may show it.
pub struct Shown {
    pub battle: Battle,
    /// The place of each of its creatures in the whole level.
    places: Vec<usize>,
}

impl Shown {
    /// One of the whole level's creatures, unless it is a secret.
    pub fn id(&self, whole: CreatureId) -> Option<CreatureId> {
        self.places.iter().position(|&place| place == usize::from(whole.0)).map(|place| CreatureId(place as _))
    }

    /// The creature that an argument means in the whole level.
    pub fn find(&self, whole: &Battle, typed: &str) -> Result<CreatureId, Failure> {
        let id = who::find(whole, typed)?;
        let cause =
            || format!("--png: the players do not know of {}; add --secrets to draw it", whole.fighter(id).name());
        self.id(id).ok_or_else(|| Failure::Refused(cause()))
    }
}

impl Picture {
    /// At the start of the fight.
    pub fn shown(&self, whole: &Battle) -> Shown {
        let whole = whole.encounter();
        if self.secrets {
            return Shown {
                battle: rules::start(whole.clone()).with_everyone(),
                places: (0..whole.creatures.len()).collect(),
            };
        }
        let Handout { encounter, places, .. } = rules::handout(whole);
        Shown { battle: rules::start(Arc::new(encounter)), places }
    }

    /// Gives the place for the rest of the command's output.
    pub fn save<'o>(
        &self,
        file: &Path,
        diagram: &Diagram,
        out: &'o mut impl Write,
    ) -> Result<Box<dyn Write + 'o>, Failure> {
        let diagram = Diagram { angle: if self.flat { Angle::Flat } else { diagram.angle }, ..diagram.clone() };
        let rest = self.force.write(file, &diagram.png(PIXELS_PER_SQUARE), out)?;
        diagram.font_warning().iter().for_each(warn);
        Ok(rest)
    }
}
