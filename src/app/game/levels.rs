//! The levels on offer: the shipped ones, then those in the user's folder.

use std::path::Path;

use super::setup::Setup;
use crate::content::{Draft, Encounter, Folder, Library, Rules, shipped_levels};
use crate::platform::files;

/// The page that a level is listed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LevelGroup {
    Main,
    OtherRules,
    Own,
}

pub struct Levels {
    /// The shipped content, with those of the user's files that can be read.
    pub library: Library,
    pub encounters: Vec<Encounter>,
    /// The file or the shipped name of each.
    sources: Vec<String>,
    /// How many of them, from the first, are shipped.
    shipped: usize,
    /// What is wrong with each file that could not be read.
    pub problems: Vec<String>,
}

impl Levels {
    pub fn find() -> Self {
        let folder = Folder::of_user();
        let (problem, library) = (folder.problem(), folder.library);
        let (encounters, sources, shipped) = Default::default();
        let mut levels = Levels { library, encounters, sources, shipped, problems: problem.into_iter().collect() };
        let mut names: Vec<String> = shipped_levels().into_iter().map(String::from).collect();
        match files::user_folder().map_or(Ok(Vec::new()), |home| files::list(&home.join("levels"), "ron")) {
            Ok(paths) => names.extend(paths.iter().map(|path| path.to_string_lossy().into_owned())),
            Err(error) => levels.problems.push(error.to_string()),
        }
        let shipped = shipped_levels().len();
        for (place, name) in names.into_iter().enumerate() {
            match Encounter::open(&name, &levels.library) {
                Ok(encounter) => {
                    levels.encounters.push(encounter);
                    levels.sources.push(name);
                    levels.shipped += usize::from(place < shipped);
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

    pub fn setup(&self, level: usize) -> Option<Setup> {
        Some(Setup { draft: self.draft(level), ..Setup::new(self.encounters.get(level)?.clone(), None) })
    }

    /// What its best result is kept under: its shipped name, or the name of its file.
    pub fn key(&self, level: usize) -> String {
        Path::new(&self.sources[level]).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn group(&self, level: usize) -> LevelGroup {
        match self.encounters[level].rules() {
            _ if level >= self.shipped => LevelGroup::Own,
            Rules::D20 => LevelGroup::Main,
            _ => LevelGroup::OtherRules,
        }
    }

    pub fn on(&self, group: LevelGroup) -> impl Iterator<Item = usize> {
        (0..self.encounters.len()).filter(move |&level| self.group(level) == group)
    }

    /// The next in its group.
    pub fn after(&self, level: usize) -> Option<usize> {
        self.on(self.group(level)).find(|&other| other > level)
    }

    /// The level that this is, whatever rule options it is played with.
    pub fn place_of(&self, played: &Encounter) -> Option<usize> {
        self.encounters.iter().position(|it| {
            (&it.name, &it.map, &it.creatures, &it.goal) == (&played.name, &played.map, &played.creatures, &played.goal)
        })
    }
}

/// Where the user's own levels are looked for, as a sentence.
pub fn whereabouts() -> String {
    match files::user_folder() {
        Some(home) => format!("Make one under Edit and save it, or put its file in {}", home.join("levels").display()),
        None => "There is no folder for them. Set FIVEFOOT_HOME to name one.".to_owned(),
    }
}
