//! All that a fight was set up from, gathered so that its save needs no other file.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::content::{Background, Draft, Encounter, Excerpt, Folder};
use crate::platform::files::{self, FileError};
use crate::platform::job::Job;

const PICTURE_LIMIT_MIB: u64 = 256;

/// A level, as it was when its fight began.
pub struct Origin {
    draft: Draft,
    encounter: Encounter,
    content: OnceLock<Option<Excerpt>>,
    /// Its path from the folder of a save, and its bytes. `None` if there is none to be read.
    picture: OnceLock<Option<(String, Vec<u8>)>>,
}

impl Origin {
    /// The user's files are read at once, in the background, before anyone has had time to change them.
    pub fn new(draft: Draft, encounter: Encounter) -> Arc<Self> {
        let origin = Arc::new(Origin::of(draft, encounter, None));
        let gathered = origin.clone();
        Job::start(|| {}, move |_| (gathered.content().is_some(), gathered.picture().is_some()));
        origin
    }

    pub fn of(draft: Draft, encounter: Encounter, content: Option<Excerpt>) -> Self {
        let content = content.map_or_else(OnceLock::new, |content| Some(content).into());
        Origin { draft, encounter, content, picture: OnceLock::new() }
    }

    pub fn encounter(&self) -> &Encounter {
        &self.encounter
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn content(&self) -> Option<&Excerpt> {
        let gather = || Excerpt::of(&self.draft.to_ron(), &self.encounter, &Folder::of_user().texts);
        self.content.get_or_init(gather).as_ref()
    }

    fn picture(&self) -> Option<&(String, Vec<u8>)> {
        let read = |background: &Background| {
            let bytes = files::read(&background.path(background.file()?).ok()?, PICTURE_LIMIT_MIB).ok()?;
            let ending = background.picture().rsplit_once('.').map(|(_, ending)| ending);
            let ending =
                ending.filter(|it| (1..=4).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_alphabetic()));
            let name = format!("pictures/{:08x}-{}.{}", crc32fast::hash(&bytes), bytes.len(), ending.unwrap_or("png"));
            Some((name, bytes))
        };
        self.picture.get_or_init(|| self.encounter.background.as_ref().and_then(read)).as_ref()
    }

    /// Copies the picture behind the map to beside a save, and gives its path from there. It is named after its bytes,
    /// so the saves in one folder share it and an autosave does not write it again.
    pub(super) fn bring_picture(&self, save: &Path) -> Result<Option<String>, FileError> {
        let Some((name, bytes)) = self.picture() else { return Ok(None) };
        let copy = save.with_file_name("").join(name);
        if !files::is_taken(&copy) {
            files::write(&copy, bytes)?;
        }
        Ok(Some(name.clone()))
    }
}
