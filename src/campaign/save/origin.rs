//! All that a fight was set up from, gathered so that its save needs no other file.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::campaign::pictures::{PictureCopy, TokenCopies};
use crate::content::{Background, Draft, Encounter, Excerpt, Folder, PictureFile};
use crate::platform::files::FileError;
use crate::platform::job::Job;

/// A level, as it was when its fight began.
pub struct Origin {
    draft: Draft,
    encounter: Encounter,
    content: OnceLock<Option<Excerpt>>,
    /// The background, if there is one to be read, and the tokens.
    pictures: OnceLock<(Option<PictureCopy>, TokenCopies)>,
}

impl Origin {
    /// The user's files are read at once, in the background, before anyone has had time to change them.
    pub fn new(draft: Draft, encounter: Encounter) -> Arc<Self> {
        let origin = Arc::new(Origin::of(draft, encounter, None));
        let gathered = origin.clone();
        Job::start(|| {}, move |_| (gathered.content().is_some(), gathered.pictures().0.is_some()));
        origin
    }

    pub fn of(draft: Draft, encounter: Encounter, content: Option<Excerpt>) -> Self {
        let content = content.map_or_else(OnceLock::new, |content| Some(content).into());
        Origin { draft, encounter, content, pictures: OnceLock::new() }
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

    fn pictures(&self) -> &(Option<PictureCopy>, TokenCopies) {
        let read = |background: &Background| {
            let bytes = PictureFile::new(background.file()?, background.picture())?.read().ok()?;
            Some(PictureCopy::new(background.picture(), bytes))
        };
        let creatures = self.encounter.creatures.iter().map(|placed| &*placed.creature);
        self.pictures.get_or_init(|| (self.encounter.background.as_ref().and_then(read), TokenCopies::of(creatures)))
    }

    /// Copies the background and the tokens to beside a save, and gives their paths from there.
    pub(super) fn bring_pictures(&self, save: &Path) -> Result<(Option<String>, TokenCopies), FileError> {
        let (background, tokens) = self.pictures();
        background.iter().try_for_each(|copy| copy.bring(save))?;
        tokens.bring(save)?;
        Ok((background.as_ref().map(|copy| copy.path.clone()), tokens.clone()))
    }
}
