//! Turns the fight on the screen into the work of writing it, for whichever thread is to do that.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::expedition::Trek;
use crate::app::play::{Session, Setup};
use crate::campaign::save::{SaveFolder, SavedFight};
use crate::platform::files::{self, FileError};

pub type Writing = Box<dyn FnOnce(&Path) -> Result<(), FileError> + Send>;

#[derive(SystemParam)]
pub struct Fight<'w> {
    pub session: Option<ResMut<'w, Session>>,
    pub setup: Option<Res<'w, Setup>>,
    pub trek: Option<ResMut<'w, Trek>>,
}

impl Fight<'_> {
    /// A fight on the road is written with its whole expedition.
    pub fn writing(&mut self) -> Result<Writing, String> {
        let (session, setup) = self.session.as_ref().zip(self.setup.as_ref()).ok_or("there is no fight")?;
        if let Some(trek) = self.trek.as_mut().filter(|_| session.is_on_the_road) {
            return Ok(Box::new(trek.hold(session.game())));
        }
        let origin = setup.origin.clone().ok_or("this fight has no level file that a save could hold")?;
        let saved = SavedFight { origin, game: session.game(), is_test: setup.is_test, losses: Vec::new() };
        Ok(Box::new(|path| saved.write(path)))
    }

    /// For a save that is made by hand.
    pub fn fresh_path(&self) -> Result<PathBuf, String> {
        let session = self.session.as_ref().ok_or("there is no fight")?;
        Ok(SaveFolder::Fights.fresh_path(&home()?, &session.battle().encounter().name))
    }
}

pub fn home() -> Result<PathBuf, String> {
    files::user_folder().ok_or_else(|| "there is no user folder; set FIVEFOOT_HOME".into())
}
