//! Turns the fight on the screen into the work of writing it, for whichever thread is to do that.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;

use crate::app::game::{self, Trip};
use crate::app::screens::prelude::*;
use crate::campaign::save::{SaveFolder, SavedFight};
use crate::platform::files::FileError;

pub type Writing = Box<dyn FnOnce(&Path) -> Result<(), FileError> + Send>;

#[derive(SystemParam)]
pub struct Fight<'w> {
    pub session: Option<ResMut<'w, Session>>,
    pub setup: Option<Res<'w, Setup>>,
    pub trip: Option<ResMut<'w, Trip>>,
}

impl Fight<'_> {
    /// A fight on the road is written with its whole expedition.
    pub fn writing(&mut self) -> Result<Writing, String> {
        let (session, setup) = self.session.as_ref().zip(self.setup.as_ref()).ok_or("there is no fight")?;
        if let Some(trip) = self.trip.as_mut().filter(|_| session.is_on_the_road) {
            return Ok(Box::new(trip.hold(session.game())));
        }
        let origin = setup.origin.clone().ok_or("this fight has no level file that a save could hold")?;
        let saved = SavedFight { origin, game: session.game(), is_test: setup.is_test, losses: Vec::new() };
        Ok(Box::new(|path| saved.write(path)))
    }

    /// For a save that is made by hand.
    pub fn fresh_path(&self) -> Result<PathBuf, String> {
        let session = self.session.as_ref().ok_or("there is no fight")?;
        Ok(SaveFolder::Fights.fresh_path(&game::home()?, &session.battle().encounter().name))
    }
}
