//! Does what was asked: saves the fight, or puts a saved game in its place.

use std::path::PathBuf;

use super::autosave::Autosave;
use super::list::Dialog;
use super::notice::Notice;
use super::store::Fight;
use crate::app::game;
use crate::app::screens::prelude::*;
use crate::app::widgets::Browser;
use crate::campaign::save::Saved;

pub fn handle_requests(
    mut requests: MessageReader<SaveRequest>,
    mut commands: Commands,
    (mut fight, mut autosave): (Fight, ResMut<Autosave>),
    (mut notice, mut dialog): (ResMut<Notice>, ResMut<Dialog>),
    mut wake: ResMut<Wake>,
) {
    for request in requests.read() {
        wake.keep();
        autosave.finish(&mut fight, &mut notice);
        match request {
            SaveRequest::List => *dialog = Dialog::list(),
            SaveRequest::SaveAs => {
                let browser = Browser::save("Save as", &fight.fresh_path().unwrap_or_else(|_| "./fight.json".into()));
                *dialog = Dialog::Browse(browser.into(), |path| SaveRequest::Save(Some(path)));
            }
            SaveRequest::Save(path) => match save(&mut fight, path.clone()) {
                Ok(path) => notice.tell("Saved", &path.to_string_lossy()),
                Err(cause) => notice.warn("The fight was not saved", &cause),
            },
            SaveRequest::Load(path) => match Saved::open(path) {
                Ok(saved) => {
                    let path = path.clone();
                    notice.clear();
                    commands.run_system_cached(game::stop);
                    commands.queue(move |world: &mut World| {
                        let screen = game::enter(world, saved, &path);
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
