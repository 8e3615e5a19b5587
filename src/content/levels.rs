//! Opening encounters: the shipped ones by name, and any other by its file.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::library::open_or;
use super::read::{self, Source};
use super::words::{UnknownWord, fold};
use super::{Encounter, Library, Mistakes};
use crate::platform::files;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The `d20` levels, easiest first, each with the idea that it turns on.
const LADDER: [(&str, &str); 12] = [
    ("ford", "Flanking"),
    ("bridge", "Knockback"),
    ("pike-line", "Reach"),
    ("wolf-wood", "Keeping your feet"),
    ("barrow", "Area spells"),
    ("causeway", "Getting past guards"),
    ("crag", "Size"),
    ("giants-cliff", "Height and cover"),
    ("chapel", "Readied blows"),
    ("troll-hole", "Regeneration"),
    ("foundry", "Constructs"),
    ("dragons-stair", "Spreading out"),
];
/// These follow them, and any others follow by name.
const OTHER_RULES: [&str; 4] = ["mead-hall", "iron-vault", "thunder-pass", "cinder-shrine"];

fn shipped() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    let files = LEVELS.entries().iter().filter_map(|entry| entry.as_file());
    files.filter_map(|file| Some((file.path().to_str()?.strip_suffix(".ron")?, file.contents_utf8()?)))
}

/// Their names, in the menu's order.
pub fn shipped_levels() -> Vec<&'static str> {
    let mut names: Vec<_> = shipped().map(|(name, _)| name).collect();
    let listed = || LADDER.into_iter().map(|(name, _)| name).chain(OTHER_RULES);
    names.sort_by_key(|&name| (listed().position(|other| other == name).unwrap_or(usize::MAX), name));
    names
}

/// What a shipped `d20` level is about, in a few words.
pub fn idea_of(level: &str) -> Option<&'static str> {
    LADDER.into_iter().find(|&(name, _)| name == level).map(|(_, idea)| idea)
}

/// Whether the name stands for a shipped level or expedition, and not for a file or an expedition of the user's.
pub fn is_shipped(path: &Path) -> bool {
    let typed = path.to_string_lossy();
    let is_among = |names: Vec<&str>| names.iter().any(|name| fold(name) == fold(&typed));
    let is_expedition = || is_among(super::shipped_expeditions()) && super::expeditions::own(&typed).is_none();
    !files::exists(path) && (is_among(shipped_levels()) || is_expedition())
}

/// A file wins over a shipped level of the same name.
pub(super) fn open(path: &Path) -> Result<Source, Mistakes> {
    let typed = path.to_string_lossy();
    match shipped().find(|(name, _)| fold(name) == fold(&typed)) {
        Some((name, text)) if !files::exists(path) => Source::new(name, text),
        _ => (!files::exists(path)).then(|| super::expeditions::named(&typed)).flatten().unwrap_or_else(|| {
            let names = shipped_levels().into_iter().chain(super::shipped_expeditions());
            open_or(path, || UnknownWord::new("a file or a shipped level", &typed, names))
        }),
    }
}

impl Encounter {
    /// `file_name` is only for the mistakes.
    pub fn read(file_name: &str, text: &str, library: &Library) -> Result<Encounter, Mistakes> {
        let source = Source::new(file_name, text)?;
        source.verdict(read::encounter(&source, library))
    }

    pub fn open(file_or_shipped_name: &str, library: &Library) -> Result<Encounter, Mistakes> {
        let source = open(Path::new(file_or_shipped_name))?;
        let mut encounter = source.verdict(read::encounter(&source, library.for_level(file_or_shipped_name)))?;
        encounter.background = encounter.background.map(|it| it.of_file(Path::new(file_or_shipped_name)));
        Ok(encounter)
    }
}
