//! Reading any file for its mistakes or its creatures.

use std::path::Path;
use std::sync::Arc;

use super::levels::{open, open_or};
use crate::content::read::content_file::content_files;
use crate::content::read::level::encounter::encounter;
use crate::content::read::level::expedition::expedition;
use crate::content::read::top::{is_encounter, is_expedition};
use crate::content::{Creature, Library, Mistakes, OwnKinds, PictureFile, Source, UnknownWord};
use crate::platform::files::{self, FileError};

/// The errors and warnings in an encounter or a content file, or in the shipped encounter of that name.
pub fn check(path: impl AsRef<Path>, library: &Library) -> (Mistakes, OwnKinds) {
    let (source, library) = match open(path.as_ref()) {
        Ok(source) => (source, library.for_level(path)),
        Err(mistakes) => return (mistakes, OwnKinds::default()),
    };
    let own = match is_expedition(&source) {
        true => expedition(&source, library).map(|it| it.own_kinds),
        false => library.creatures_in(&source).map(|(_, own)| own),
    };
    (source.mistakes(), own.unwrap_or_default())
}

/// A warning at each `token` in a file for whose picture there is a `fault`.
pub fn check_tokens(path: &Path, fault: impl Fn(&PictureFile) -> Option<FileError>) -> Mistakes {
    // A pipe has been read already.
    let Some(source) = files::is_file(path).then(|| Source::open(path).ok()).flatten() else {
        return Mistakes::default();
    };
    let tokens = source.root().leaves("").into_iter().filter(|(key, node, _)| key == "token" && !node.says_none());
    for (_, node, picture) in tokens {
        if let Some(fault) = PictureFile::new(path, &picture).and_then(|file| fault(&file)) {
            node.warn(format!("a figure will be shown in place of this picture: {fault}"), None);
        }
    }
    source.mistakes()
}

impl Library {
    /// The creature of that kind, or those that a content file defines, or the different ones in an encounter file.
    pub fn find_creatures(&self, kind_or_file: &str) -> Result<(Vec<Arc<Creature>>, OwnKinds), Mistakes> {
        if self.creature(kind_or_file).is_some() || self.is_barred(kind_or_file) {
            let barred = |why: UnknownWord| Mistakes::about_file(kind_or_file, &why.cause, None);
            return Ok((vec![self.known_creature(kind_or_file).map_err(barred)?], self.own_among([kind_or_file])));
        }
        let source = open_or(kind_or_file, || self.unknown::<Creature>("a file or a creature", kind_or_file))?;
        match source.verdict(self.creatures_in(&source))? {
            (none, _) if none.is_empty() => Err(Mistakes::about_file(kind_or_file, "it has no creatures", None)),
            found => Ok(found),
        }
    }

    /// The creatures of a content file that is not on the disk.
    pub fn read_creatures(&self, file: &str, text: &str) -> Result<Vec<Arc<Creature>>, Mistakes> {
        let source = Source::new(file, text)?;
        source.verdict(self.creatures_in(&source)).map(|(creatures, _)| creatures)
    }

    fn creatures_in(&self, source: &Source) -> Option<(Vec<Arc<Creature>>, OwnKinds)> {
        if !is_encounter(source) {
            let mut library = self.of(self.rules);
            return Some((content_files(std::slice::from_ref(source), &mut library), library.taken()));
        }
        let (level, mut different) = (encounter(source, self)?, Vec::new());
        for placement in level.creatures {
            if !different.contains(&placement.creature) {
                different.push(placement.creature);
            }
        }
        Some((different, level.own_kinds))
    }
}
