//! Does what was asked: saves the fight, or puts a saved game in its place.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Errand;
use super::autosave::Scribe;
use super::list::Dialog;
use super::notice::Notice;
use super::store::{self, Fight};
use crate::app::Screen;
use crate::app::expedition::Trek;
use crate::app::play::{self, Resumed, Setup};
use crate::app::wake::Wake;
use crate::campaign::save::{SaveFolder, Saved, SavedFight};
use crate::platform::files;

pub fn run_errands(
    mut errands: MessageReader<Errand>,
    mut commands: Commands,
    (mut fight, mut scribe): (Fight, ResMut<Scribe>),
    (mut notice, mut dialog): (ResMut<Notice>, ResMut<Dialog>),
    mut wake: ResMut<Wake>,
) {
    for errand in errands.read() {
        wake.keep();
        scribe.finish(&mut fight, &mut notice);
        match errand {
            Errand::List => *dialog = Dialog::list(),
            Errand::Save(path) => match save(&mut fight, path.clone()) {
                Ok(path) => notice.tell("Saved", &path.to_string_lossy()),
                Err(cause) => notice.warn("The fight was not saved", &cause),
            },
            Errand::Load(path) => match Saved::open(path) {
                Ok(saved) => {
                    let path = path.clone();
                    notice.clear();
                    commands.run_system_cached(play::stop);
                    commands.queue(move |world: &mut World| {
                        let screen = enter(world, saved, &path);
                        world.resource_mut::<NextState<Screen>>().set(screen);
                    });
                }
                Err(error) => notice.warn("It cannot be loaded", &format!("{error}\nThe file has been left as it is.")),
            },
        }
    }
}

fn save(fight: &mut Fight, path: Option<PathBuf>) -> Result<PathBuf, String> {
    let write = fight.writing()?;
    let path = path.map_or_else(|| fight.fresh_path(), Ok)?;
    write(&path).map(|()| path).map_err(|error| error.to_string())
}

/// Sets the game out, and gives the screen to go to. A file that the program keeps by itself goes on being written.
/// Any other stays as it is, and so does an autosave whose past was lost.
pub fn enter(world: &mut World, saved: Saved, path: &Path) -> Screen {
    let setup = match saved {
        Saved::Fight(fight) => Some(setup(*fight, path)),
        Saved::Expedition(both) => {
            let (save, journey) = *both;
            let kept_in = if is_on(SaveFolder::Expeditions, path) { Some(path.to_owned()) } else { save.fresh_path() };
            let (has_fight, trek) = (save.has_fight(), Trek::of(kept_in, save, journey));
            let setup = has_fight.then(|| trek.setup(world.resource::<play::Settings>().opponent)).flatten();
            world.insert_resource(trek);
            setup
        }
    };
    setup.map(|setup| world.insert_resource(setup)).map_or(Screen::Road, |()| Screen::Play)
}

fn is_on(folder: SaveFolder, path: &Path) -> bool {
    let file_of = |home: PathBuf| Some(folder.path(&home).join(path.file_name()?));
    store::home().ok().and_then(file_of).is_some_and(|shelved| files::are_same(&shelved, path))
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
