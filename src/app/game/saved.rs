//! Setting out a game that was saved.

use std::path::{Path, PathBuf};

use super::expedition::Trip;
use super::setup::{Resumed, Setup};
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::campaign::save::{SaveFolder, Saved, SavedFight};
use crate::platform::files;

/// Sets the game out, and gives the screen to go to. A file that the program keeps by itself goes on being written.
/// Any other stays as it is, and so does an autosave whose past was lost.
pub fn enter(world: &mut World, saved: Saved, path: &Path) -> Screen {
    let setup = match saved {
        Saved::Fight(fight) => Some(setup(*fight, path)),
        Saved::Expedition(both) => {
            let (save, journey) = *both;
            let kept_in = if is_on(SaveFolder::Expeditions, path) { Some(path.to_owned()) } else { save.fresh_path() };
            let (has_fight, trip) = (save.has_fight(), Trip::of(kept_in, save, journey));
            let setup = has_fight.then(|| trip.setup(world.resource::<Settings>().opponent)).flatten();
            world.insert_resource(trip);
            setup
        }
    };
    setup.map(|setup| world.insert_resource(setup)).map_or(Screen::Road, |()| Screen::Play)
}

fn is_on(folder: SaveFolder, path: &Path) -> bool {
    let file_of = |home: PathBuf| Some(folder.path(&home).join(path.file_name()?));
    home().ok().and_then(file_of).is_some_and(|shelved| files::are_same(&shelved, path))
}

fn setup(SavedFight { origin, game, is_test, losses }: SavedFight, path: &Path) -> Setup {
    let autosave = (losses.is_empty() && is_on(SaveFolder::Autosaves, path)).then(|| path.to_owned());
    Setup {
        draft: Some(origin.draft().clone()),
        controllers: game.controllers.clone(),
        real_dice: game.real_dice,
        is_test,
        resumed: Resumed { game: Some(game), autosave, warnings: losses.iter().map(ToString::to_string).collect() },
        origin: Some(origin.clone()),
        ..Setup::new(origin.encounter().clone(), None)
    }
}

pub fn home() -> Result<PathBuf, String> {
    files::user_folder().ok_or_else(|| "there is no user folder; set FIVEFOOT_HOME".into())
}
