//! An encounter's map as a picture, as pages to print, or as a file for a virtual table.

pub(super) mod pdf;
mod png;
mod scene;

use std::path::Path;

use super::maps::uvtt;
use crate::content::{Encounter, Handout};
use crate::grid::{Map, Terrain};
use crate::present::paint::{self, Angle, Backdrop, Diagram, Look, MAX_MEGAPIXELS, MAX_SQUARE};
pub use pdf::Paper;
use scene::Scene;

/// The most pixels along a side that other programs can be relied on to open.
const MAX_SIDE: u32 = 32_767;
/// The most along a side when no size is chosen. Graphics cards take this much.
const USUAL_SIDE: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Pdf(Paper),
    Dd2vtt,
}

impl Format {
    /// By the ending of a file's name.
    pub fn of(file: &Path, paper: Paper) -> Option<Self> {
        match file.extension()?.to_str()?.to_lowercase().as_str() {
            "png" => Some(Format::Png),
            "pdf" => Some(Format::Pdf(paper)),
            "dd2vtt" | "uvtt" | "df2vtt" => Some(Format::Dd2vtt),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub format: Format,
    /// With none, a size that suits the format and the map.
    pub pixels_per_square: Option<u32>,
    pub grid: bool,
    pub creatures: bool,
    /// Secret doors and what lies behind them, secret notes, and creatures that wait unseen.
    pub secrets: bool,
    /// Walls, doors and terrain over a background.
    pub tracing: bool,
    /// A PNG that is seen from an angle, as in play.
    pub angled: bool,
    /// The encounter's darkness and its pools of light. Without it the map is drawn as by day.
    pub light: bool,
}

impl Settings {
    /// Paper gets miniatures put on it, and a virtual table has tokens, light and a grid of its own.
    pub fn new(format: Format) -> Self {
        let (grid, creatures) = (format != Format::Dd2vtt, format == Format::Png);
        let (pixels_per_square, light) = (None, format == Format::Png);
        Settings { format, pixels_per_square, grid, creatures, secrets: false, tracing: true, angled: false, light }
    }

    /// The most squares across the picture and down it. It goes by the map's size alone, which is no secret.
    pub fn extent(&self, map: &Map) -> [u32; 2] {
        let [columns, rows] = [map.width(), map.height()].map(|squares| squares as u32);
        if self.angled { [(columns + rows) * 4 / 5 + 3, (columns + rows) * 2 / 5 + 14] } else { [columns, rows] }
    }

    /// The pixels along the side of a square, unless they are over the limits.
    pub fn square(&self, map: &Map) -> Result<u32, String> {
        let [width, height] = self.extent(map);
        let (longest, squares) = (width.max(height), u64::from(width * height));
        let most = ((MAX_MEGAPIXELS * 1_000_000 / squares).isqrt() as u32).min(MAX_SQUARE);
        let (usual, most) = match self.format {
            Format::Pdf(_) | Format::Dd2vtt if self.angled => return Err("only a PNG can be angled".into()),
            Format::Pdf(_) => (150.min(most), most),
            _ => (100.min(USUAL_SIDE / longest), most.min(MAX_SIDE / longest)),
        };
        match self.pixels_per_square.unwrap_or(usual) {
            chosen if (1..=most).contains(&chosen) => Ok(chosen),
            _ => Err(format!(
                "a square of this map can be from 1 to {most} pixels across: the limits are {MAX_SQUARE} pixels a \
                 square, {MAX_SIDE} a side and {MAX_MEGAPIXELS} megapixels"
            )),
        }
    }
}

#[derive(Debug)]
pub struct Export {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it is, and then what it could not hold. Each is a sentence.
    pub report: Vec<String>,
    /// Of text that no font can draw.
    pub warning: Option<String>,
}

/// Fails only for a size that is over the limits.
pub fn export(encounter: &Encounter, backdrop: Option<&Backdrop>, settings: Settings) -> Result<Export, String> {
    let map = &*encounter.map;
    let square = settings.square(map)?;
    // A virtual table is given every wall and door, so its file is the game master's in any case.
    let handout = (!settings.secrets && settings.format != Format::Dd2vtt).then(|| crate::rules::handout(encounter));
    // Were only the secrets covered, the cover would show where they are.
    let covers_rock = handout.as_ref().filter(|handout| settings.tracing || handout.hidden > 0);
    let covered = backdrop.zip(covers_rock).map(|(backdrop, handout)| backdrop.under_rock(&handout.encounter.map));
    let look = Look { tracing: settings.tracing, grid: settings.grid, ..Look::over(covered.as_ref().or(backdrop)) };
    let shown = handout.as_ref().map_or(encounter, |it| &it.encounter);
    let scene = Scene::new(shown, look, settings);
    let size =
        format!("{} x {} pixels, {square} to a square", map.width() as u32 * square, map.height() as u32 * square);
    let picture = || png::write(&scene, square).map_err(|error| error.to_string());
    let (bytes, mut report) = match settings.format {
        Format::Png if settings.angled => {
            let picture = Diagram { angle: Angle::best(&scene.map), ..scene.diagram() }.board(square);
            let report = format!("PNG, {} x {} pixels, from an angle.", picture.width(), picture.height());
            (picture.encode_png().map_err(|error| error.to_string())?, vec![report])
        }
        Format::Png => (picture()?, vec![format!("PNG, {size}.")]),
        Format::Pdf(paper) => {
            let tiling = pdf::Tiling::new(map, paper);
            let pages = match tiling.pages() {
                1 => "1 page".to_owned(),
                pages => format!("{pages} pages, {} across and {} down", tiling.across, tiling.down),
            };
            let report = vec![format!("PDF on {paper:?} paper, {pages}. Print it at 100%.")];
            (pdf::write(&scene, &encounter.name, &tiling, square), report)
        }
        Format::Dd2vtt => {
            let mut report = vec![format!("Universal VTT, {size}.")];
            if map.squares().any(|square| map.ground(square).0 != 0) {
                report.push("Other tools see chasms and cliffs only in the picture. Fivefoot reads them back.".into());
            }
            if map.squares().any(|square| map.terrain(square) == Terrain::DeepWater) {
                report.push("Other tools see deep water only in the picture. Fivefoot reads it back.".into());
            }
            if !paint::secret_doors(map).is_empty() {
                report.push("Other tools see secret doors as plain doors: mark them secret there.".into());
            }
            (uvtt::write(encounter, &picture()?, square), report)
        }
    };
    report.extend(handout.iter().flat_map(|handout| left_out(encounter, handout, settings)));
    let title = if matches!(settings.format, Format::Pdf(_)) { encounter.name.clone() } else { String::new() };
    let words = Diagram { title, ..scene.diagram() };
    Ok(Export { bytes, report, warning: words.font_warning() })
}

fn left_out(whole: &Encounter, handout: &Handout, settings: Settings) -> impl Iterator<Item = String> {
    let has_rock = handout.hidden > 0;
    let lines = [
        (has_rock, "What lies only behind a secret door is drawn as rock."),
        (has_rock && !whole.has_two_sides(), "Without two sides on the map, where the players start is a guess."),
        (settings.creatures && handout.places.len() < whole.creatures.len(), "Unseen creatures are left out."),
    ];
    lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line.to_owned())
}
