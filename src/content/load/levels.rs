//! Opening encounters and expeditions: the shipped ones and the user's by name, and any other by its file.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::content::read::level::encounter::encounter;
use crate::content::read::level::expedition::expedition;
use crate::content::read::top::is_expedition;
use crate::content::{Encounter, Expedition, Library, Mistakes, Source, UnknownWord, fold};
use crate::platform::files;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The `d20` levels, easiest first, each with the idea that it turns on.
const LADDER: [(&str, &str); 16] = [
    ("ford", "Flanking"),
    ("bridge", "Knockback"),
    ("pike-line", "Reach"),
    ("barrow", "Area spells"),
    ("wolf-wood", "Keeping your feet"),
    ("crag", "Size"),
    ("causeway", "Getting past guards"),
    ("ferry", "Deep water"),
    ("chapel", "Readied blows"),
    ("troll-hole", "Regeneration"),
    ("foundry", "Constructs"),
    ("giants-cliff", "Height and cover"),
    ("aerie", "Flight"),
    ("night-road", "An ambush"),
    ("dark-cave", "Torchlight"),
    ("dragons-stair", "Spreading out"),
];
/// These follow them, and any others follow by name.
const OTHER_RULES: [&str; 4] = ["mead-hall", "iron-vault", "thunder-pass", "cinder-shrine"];

/// The name and the text of each file in one of the folders of shipped levels.
fn shipped(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
    files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
}

fn expeditions() -> &'static Dir<'static> {
    LEVELS.get_dir("expeditions").expect("they are shipped")
}

pub fn shipped_expeditions() -> Vec<&'static str> {
    shipped(expeditions()).map(|(name, _)| name).collect()
}

/// Their names, in the menu's order.
pub fn shipped_levels() -> Vec<&'static str> {
    let mut names: Vec<_> = shipped(&LEVELS).map(|(name, _)| name).collect();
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
    let is_expedition = || is_among(shipped_expeditions()) && own_expedition(&typed).is_none();
    !files::exists(path) && (is_among(shipped_levels()) || is_expedition())
}

/// A file wins over a shipped level of the same name, and an expedition of the user's over a shipped one.
pub fn open(path: &Path) -> Result<Source, Mistakes> {
    if files::exists(path) {
        return Source::open(path);
    }
    let typed = path.to_string_lossy();
    let built_in = |folder| shipped(folder).find(|it| fold(it.0) == fold(&typed)).map(|it| Source::new(it.0, it.1));
    let own = || own_expedition(&typed).map(|path| Source::open(&path));
    built_in(&LEVELS).or_else(own).or_else(|| built_in(expeditions())).unwrap_or_else(|| {
        let names = shipped_levels().into_iter().chain(shipped_expeditions());
        open_or(path, || UnknownWord::new("a file or a shipped level", &typed, names))
    })
}

/// Opens a file. A bare word that names none is more likely a slip for something built in, which `unknown` tells.
pub fn open_or(path: impl AsRef<Path>, unknown: impl FnOnce() -> UnknownWord) -> Result<Source, Mistakes> {
    let path = path.as_ref();
    if files::exists(path) || path.extension().is_some() || path.components().count() > 1 {
        return Source::open(path);
    }
    let UnknownWord { cause, nearest } = unknown();
    Err(Mistakes::about_file(&path.to_string_lossy(), &cause, nearest))
}

impl Library {
    /// The library to read a level with: a shipped one uses only shipped kinds.
    pub(super) fn for_level(&self, file_or_name: impl AsRef<Path>) -> &Library {
        if is_shipped(file_or_name.as_ref()) { Library::shipped() } else { self }
    }
}

impl Encounter {
    /// `file_name` is only for the mistakes.
    pub fn read(file_name: &str, text: &str, library: &Library) -> Result<Encounter, Mistakes> {
        let source = Source::new(file_name, text)?;
        source.verdict(encounter(&source, library))
    }

    pub fn open(file_or_shipped_name: &str, library: &Library) -> Result<Encounter, Mistakes> {
        let source = open(Path::new(file_or_shipped_name))?;
        let mut level = source.verdict(encounter(&source, library.for_level(file_or_shipped_name)))?;
        level.background = level.background.map(|it| it.of_file(Path::new(file_or_shipped_name)));
        Ok(level)
    }
}

/// The files in the `expeditions` folder of the user's folder.
pub fn user_expeditions() -> Vec<PathBuf> {
    files::user_folder().and_then(|folder| files::list(&folder.join("expeditions"), "ron").ok()).unwrap_or_default()
}

fn own_expedition(name: &str) -> Option<PathBuf> {
    user_expeditions().into_iter().find(|it| it.file_stem().is_some_and(|it| fold(&it.to_string_lossy()) == fold(name)))
}

impl Expedition {
    /// `file_name` is only for the mistakes.
    pub fn read(file_name: &str, text: &str, library: &Library) -> Result<Expedition, Mistakes> {
        let source = Source::new(file_name, text)?;
        source.verdict(expedition(&source, library))
    }

    pub fn open(file_or_name: &str, library: &Library) -> Result<Expedition, Mistakes> {
        let source = open(Path::new(file_or_name))?;
        source.verdict(expedition(&source, library.for_level(file_or_name)))
    }

    /// One of [`shipped_expeditions`], whatever else has its name.
    pub fn shipped(name: &str) -> Result<Expedition, Mistakes> {
        let text = shipped(expeditions()).find(|(stem, _)| *stem == name).map_or("", |(_, text)| text);
        Expedition::read(name, text, Library::shipped())
    }

    /// Whether that is an expedition, sound or not. A pipe is taken not to be, since it can be read only once.
    pub fn is_at(file_or_name: &str) -> bool {
        let path = Path::new(file_or_name);
        !files::is_stream(path) && open(path).is_ok_and(|source| is_expedition(&source))
    }
}
