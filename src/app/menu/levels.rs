//! The levels on offer: the shipped ones, then those in the user's folder.

use crate::content::{Draft, Encounter, Library, Placement, shipped_levels};
use crate::files;
use crate::grid::Footprint;
use crate::paint::{self, Backdrop, Look, Piece, Pixmap, TokenLook};

pub struct Levels {
    /// The shipped content, with the user's own if that can be read.
    pub library: Library,
    pub encounters: Vec<Encounter>,
    /// The file or the shipped name of each.
    sources: Vec<String>,
    /// What is wrong with each file that could not be read.
    pub problems: Vec<String>,
}

impl Levels {
    /// The shipped content with the user's own, or alone with what is wrong with the user's.
    pub fn library() -> (Library, Option<String>) {
        match Library::with_user_content() {
            Ok(library) => (library, None),
            Err(mistakes) => (Library::shipped().clone(), Some(mistakes.render(false))),
        }
    }

    pub fn find() -> Self {
        let (library, problem) = Levels::library();
        let (encounters, sources) = Default::default();
        let mut levels = Levels { library, encounters, sources, problems: problem.into_iter().collect() };
        let mut names: Vec<String> = shipped_levels().into_iter().map(String::from).collect();
        match files::user_folder().map_or(Ok(Vec::new()), |home| files::list(&home.join("levels"), "ron")) {
            Ok(paths) => names.extend(paths.iter().map(|path| path.to_string_lossy().into_owned())),
            Err(error) => levels.problems.push(error.to_string()),
        }
        for name in names {
            match Encounter::open(&name, &levels.library) {
                Ok(encounter) => {
                    levels.encounters.push(encounter);
                    levels.sources.push(name);
                }
                Err(mistakes) => levels.problems.push(mistakes.render(false)),
            }
        }
        levels
    }

    /// `None` if its file has gone bad since it was listed.
    pub fn draft(&self, level: usize) -> Option<Draft> {
        Draft::open(self.sources.get(level)?).ok()
    }
}

/// Its bare token, where it starts.
pub fn piece(placed: &Placement) -> Piece {
    let look = TokenLook { glyph: placed.creature.glyph.clone(), side: placed.side.0.into() };
    Piece::new(look, Footprint::new(placed.at, placed.creature.size.side()))
}

pub fn thumbnail(encounter: &Encounter, backdrop: Option<&Backdrop>, max_pixels: u32) -> Pixmap {
    let pieces: Vec<_> = encounter.creatures.iter().map(piece).collect();
    paint::thumbnail(&encounter.map, Look::over(backdrop), &pieces, max_pixels)
}
