//! `export`: a level's map, for players, the printer or a virtual table.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::arguments::{Force, Level};
use super::failure::{Failure, warn};
use crate::content::printable;
use crate::formats::export::{self, Format, Paper, Settings};
use crate::platform::files;
use crate::present::paint::Backdrop;

/// Save a level's map as a PNG, a PDF to print, or a .dd2vtt file
#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    level: Level,
    /// The file to write, ending in .png, .pdf or .dd2vtt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Pixels along the side of a square [default: 100, or 150 in a PDF, and fewer on a big map]
    #[arg(long, value_name = "PIXELS")]
    square: Option<u32>,
    /// The most pixels across the whole picture
    #[arg(long, value_name = "PIXELS", conflicts_with = "square")]
    width: Option<u32>,
    /// The paper of a PDF
    #[arg(long, value_enum, ignore_case = true, default_value_t = Paper::A4)]
    paper: Paper,
    /// Draw the grid [default in a PNG or PDF]
    #[arg(long, overrides_with = "no_grid")]
    grid: bool,
    /// Leave out the grid
    #[arg(long)]
    no_grid: bool,
    /// Draw the creatures [default in a PNG]
    #[arg(long, overrides_with = "no_creatures")]
    creatures: bool,
    /// Leave out the creatures
    #[arg(long)]
    no_creatures: bool,
    /// Show secret doors, what lies behind them, secret notes and creatures that wait unseen
    #[arg(long)]
    secrets: bool,
    /// Draw the map without its background picture
    #[arg(long, conflicts_with = "no_tracing")]
    no_background: bool,
    /// Draw the background picture without walls, doors and terrain over it
    #[arg(long)]
    no_tracing: bool,
    /// Draw a PNG from an angle, with height and figures, as in play
    #[arg(long)]
    angled: bool,
    /// Draw a PNG as by day, however the level is lit
    #[arg(long)]
    daylight: bool,
}

impl Export {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let name = printable(&self.output.to_string_lossy());
        let refusal = |cause: &str| Failure::Refused(format!("{name}: {cause}"));
        let format =
            Format::of(&self.output, self.paper).ok_or_else(|| refusal("end its name in .png, .pdf or .dd2vtt"))?;
        let (encounter, file) = (self.level.open()?, self.level.path());
        let picture = encounter.background.as_ref().and_then(|background| background.path(file).ok());
        if picture.as_deref().into_iter().chain([file]).any(|path| files::are_same(path, &self.output)) {
            return Err(refusal("the level is made from that file, so choose another name"));
        }
        let backdrop = encounter.background.as_ref().filter(|_| !self.no_background).and_then(|background| {
            let leave_out = |cause: String| warn(format!("the background is left out: {}", printable(&cause)));
            Backdrop::load(background, file).map_err(|error| leave_out(error.to_string())).ok()
        });
        let usual = Settings { angled: self.angled, ..Settings::new(format) };
        let settings = Settings {
            pixels_per_square: self.square.or(self.width.map(|width| width / usual.extent(&encounter.map)[0])),
            grid: self.grid || usual.grid && !self.no_grid,
            creatures: self.creatures || usual.creatures && !self.no_creatures,
            secrets: self.secrets,
            light: usual.light && !self.daylight,
            tracing: !self.no_tracing,
            ..usual
        };
        let export = export::export(&encounter, backdrop.as_ref(), settings).map_err(|cause| refusal(&cause))?;
        let mut out = self.force.write(&self.output, &export.bytes, out)?;
        export.warning.iter().for_each(warn);
        Ok(writeln!(out, "{}\nWrote {name}.", export.report.join("\n  "))?)
    }
}
