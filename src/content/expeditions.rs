//! Opening expeditions: the shipped ones and the user's by name, and any other by its file.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::read::{self, Source};
use super::words::fold;
use super::{Expedition, Library, Mistakes};
use crate::platform::files;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels/expeditions");

fn shipped() -> impl Iterator<Item = (&'static str, &'static str)> {
    SHIPPED.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".ron")?, file.contents_utf8()?)))
}

pub fn shipped_expeditions() -> Vec<&'static str> {
    shipped().map(|(name, _)| name).collect()
}

/// The files in the `expeditions` folder of the user's folder.
pub fn user_expeditions() -> Vec<PathBuf> {
    files::user_folder().and_then(|folder| files::list(&folder.join("expeditions"), "ron").ok()).unwrap_or_default()
}

pub(super) fn own(name: &str) -> Option<PathBuf> {
    user_expeditions().into_iter().find(|it| it.file_stem().is_some_and(|it| fold(&it.to_string_lossy()) == fold(name)))
}

/// What a name that is no file stands for, if that is an expedition. The user's own wins over a shipped one.
pub(super) fn named(name: &str) -> Option<Result<Source, Mistakes>> {
    let built_in = || shipped().find(|(stem, _)| fold(stem) == fold(name)).map(|(stem, text)| Source::new(stem, text));
    own(name).map(|path| Source::open(&path)).or_else(built_in)
}

impl Expedition {
    /// `file_name` is only for the mistakes.
    pub fn read(file_name: &str, text: &str, library: &Library) -> Result<Expedition, Mistakes> {
        let source = Source::new(file_name, text)?;
        source.verdict(read::expedition(&source, library))
    }

    pub fn open(file_or_name: &str, library: &Library) -> Result<Expedition, Mistakes> {
        let source = super::levels::open(Path::new(file_or_name))?;
        source.verdict(read::expedition(&source, library.for_level(file_or_name)))
    }

    /// One of [`shipped_expeditions`], whatever else has its name.
    pub fn shipped(name: &str) -> Result<Expedition, Mistakes> {
        Expedition::read(
            name,
            shipped().find(|(stem, _)| *stem == name).map_or("", |(_, text)| text),
            Library::shipped(),
        )
    }

    /// Whether that is an expedition, sound or not. A pipe is taken not to be, since it can be read only once.
    pub fn is_at(file_or_name: &str) -> bool {
        let path = Path::new(file_or_name);
        !files::is_stream(path) && super::levels::open(path).is_ok_and(|source| read::is_expedition(&source))
    }
}
