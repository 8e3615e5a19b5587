//! A draft and its file: opening, importing, saving, and reading it again when something else has changed it.

use std::path::{Path, PathBuf};

use crate::content::{Background, Draft, Mistakes, PictureFile, printable, shipped_levels};
use crate::formats::maps::{self, Alignment, Import, LIMIT_MIB};
use crate::platform::files::{self, Stamp};
use crate::present::paint::Encoding;

#[derive(Default)]
pub struct Document {
    /// `None` until it is first saved.
    pub file: Option<PathBuf>,
    /// What can be had again without saving: the file's contents, a shipped level or an empty map.
    saved: Option<Draft>,
    /// The file's, when it was last read or written.
    stamp: Option<Stamp>,
    /// The editor's draft when it was last looked at, and whether that differs from `saved`.
    seen: Option<Draft>,
    pub is_changed: bool,
    /// What is wrong with the file as it now is.
    pub broken: Option<String>,
}

/// A draft on its way to the editor.
pub struct Opened {
    pub draft: Draft,
    pub file: Option<PathBuf>,
    /// Whether it has work in it that closing would lose.
    pub is_unsaved: bool,
    /// What an import approximated or left out.
    pub report: Vec<String>,
    /// Whether its squares are a guess at those of a plain picture.
    pub is_unaligned: bool,
}

impl Opened {
    pub fn of(draft: Draft, file: Option<PathBuf>) -> Self {
        let file = file.map(|file| std::path::absolute(&file).unwrap_or(file));
        let draft = draft.of_shipped_kinds(false);
        Opened { draft, file, is_unsaved: false, report: Vec::new(), is_unaligned: false }
    }

    /// A shipped level, an encounter, or another tool's map, whose picture waits in `scratch` until it is saved.
    pub fn read(path: &Path, scratch: &Path) -> Result<Self, String> {
        let plainly = |mistakes: Mistakes| mistakes.render(false);
        let is_shipped = !files::exists(path) && shipped_levels().iter().any(|name| Path::new(name) == path);
        if is_shipped || is_ron(path) {
            return Ok(Opened::of(Draft::open(path).map_err(plainly)?, (!is_shipped).then(|| path.to_owned())));
        }
        let bytes = files::read(path, LIMIT_MIB).map_err(|error| plainly(error.into()))?;
        let import = maps::import(path, &bytes, Alignment::default());
        let Import { mut draft, picture, report } = match import {
            Ok(import) => import,
            Err(refusal) if maps::is_map(&bytes) => return Err(plainly(refusal)),
            // An encounter's name need not end as they usually do.
            Err(refusal) => return Ok(Opened::of(Draft::open(path).map_err(|_| plainly(refusal))?, Some(path.into()))),
        };
        if let Some(picture) = picture {
            put_picture(&mut draft, &picture, &scratch.join("imported"))?;
        }
        Ok(Opened { draft, file: None, is_unsaved: true, report, is_unaligned: Encoding::of(&bytes).is_some() })
    }
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

fn put_picture(draft: &mut Draft, picture: &[u8], file: &Path) -> Result<(), String> {
    maps::save_picture(draft, picture, file).map_err(|error| printable(&error.to_string()))?;
    draft.background = draft.background.take().map(|background| background.of_file(file));
    Ok(())
}

/// Copies the draft's picture to the folder of `file`, unless it is there already, and points the draft at it.
pub fn bring_picture(draft: &mut Draft, file: &Path) -> Result<(), String> {
    let Some((background, from)) = draft.background.as_ref().and_then(|it| Some((it, it.file()?))) else {
        return Ok(());
    };
    if from.parent().zip(file.parent()).is_some_and(|(from, to)| files::are_same(&from.join("."), to)) {
        return Ok(());
    }
    let picture = background.path(from).and_then(|path| files::read(&path, LIMIT_MIB));
    put_picture(draft, &picture.map_err(|error| printable(&error.to_string()))?, file)
}

/// Copies the draft's tokens to the folder of `file`, but for any whose name is taken there or that is missing.
pub fn bring_tokens(draft: &Draft, file: &Path) -> Result<(), String> {
    // A stranger's level must not be able to plant any other sort of file.
    let is_picture =
        |name: &String| [".png", ".jpg", ".jpeg", ".webp"].iter().any(|it| name.to_lowercase().ends_with(it));
    for picture in draft.tokens().filter_map(|picture| PictureFile::inside(&picture)).filter(is_picture) {
        let copy = file.with_file_name("").join(&picture);
        let from = draft.file().filter(|_| !files::is_taken(&copy));
        if let Some(bytes) = from.and_then(|from| PictureFile::new(from, &picture)?.read().ok()) {
            files::write(&copy, &bytes).map_err(|error| printable(&error.to_string()))?;
        }
    }
    Ok(())
}

/// A plain picture as a background, with its squares guessed.
pub fn read_picture(path: &Path, scratch: &Path) -> Result<Background, String> {
    let opened = Opened::read(path, scratch)?;
    let refusal = || format!("{}: it is not a picture, or a map that has one", printable(&path.to_string_lossy()));
    opened.draft.background.ok_or_else(refusal)
}

impl Document {
    pub fn of(opened: &Opened) -> Self {
        let saved = (!opened.is_unsaved).then(|| opened.draft.clone());
        let stamp = opened.file.as_deref().and_then(files::stamp);
        Document { file: opened.file.clone(), saved, stamp, seen: None, is_changed: opened.is_unsaved, broken: None }
    }

    /// Its file's name, for people.
    pub fn name(&self) -> Option<String> {
        Some(printable(&self.file.as_ref()?.file_name()?.to_string_lossy()))
    }

    /// Whether nothing has been opened or looked at yet.
    pub fn is_blank(&self) -> bool {
        self.saved.is_none() && !self.is_changed
    }

    /// Takes note of the editor's draft, and says whether there is anything new about it.
    pub fn look_at(&mut self, draft: &Draft) -> bool {
        let is_new = self.seen.replace(draft.clone()).as_ref() != Some(draft);
        if is_new {
            self.is_changed = self.saved.as_ref() != Some(draft);
        }
        is_new
    }

    /// The draft with the comments and layout that its file last had, which undo does not take back.
    pub fn as_typed(&self, draft: &Draft) -> Draft {
        self.saved.as_ref().map_or_else(|| draft.clone(), |saved| draft.over(saved))
    }

    pub fn save(&mut self, draft: &Draft, file: &Path) -> Result<(), String> {
        let draft = self.as_typed(draft);
        files::write(file, draft.to_ron().as_bytes()).map_err(|error| printable(&error.to_string()))?;
        *self = Document::of(&Opened::of(draft, Some(file.to_owned())));
        Ok(())
    }

    /// Reads the file if something else has written it, and gives what it says if that is something new.
    pub fn read_again(&mut self) -> Option<Draft> {
        let file = self.file.as_deref()?;
        let stamp = files::stamp(file);
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return None;
        }
        let read = stamp.map(|_| Draft::open(file).map_err(|mistakes| mistakes.render(false)));
        self.broken = read.as_ref().and_then(|read| read.as_ref().err().cloned());
        match read {
            Some(Ok(draft)) => {
                self.seen = None;
                (self.saved.replace(draft.clone()).as_ref() != Some(&draft)).then_some(draft)
            }
            Some(Err(_)) => None,
            // It has been deleted, so the editor's copy is the only one.
            None => {
                (self.saved, self.seen, self.is_changed) = (None, None, true);
                None
            }
        }
    }
}
