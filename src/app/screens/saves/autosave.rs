//! Keeps the fight on the disk as it goes, in the background so that no frame waits for the disk.

use super::notice::Notice;
use super::store::Fight;
use crate::app::game;
use crate::app::screens::prelude::*;
use crate::campaign::save::SaveFolder;
use crate::platform::job::Job;

#[derive(Resource, Default)]
pub struct Autosave {
    /// One at a time, so that an older save never lands on a newer.
    writing: Option<Job<Result<(), String>>>,
    /// The round and the number of decisions when the last was begun.
    progress: (u32, usize),
    /// Whether the player has been told of a failure since the last success.
    has_failed: bool,
}

/// While the opponents play on, once a round is enough: they would do the same again after a load.
pub fn keep_up(
    mut autosave: ResMut<Autosave>,
    mut fight: Fight,
    settings: Res<Settings>,
    mut notice: ResMut<Notice>,
    mut wake: ResMut<Wake>,
) {
    if autosave.writing.as_ref().is_none_or(Job::has_ended) {
        autosave.wait(&mut notice);
        if fight.session.as_ref().is_some_and(|it| !it.is_busy(&settings) || progress(it) != autosave.progress) {
            autosave.begin(&mut fight, &mut notice, false);
        }
    }
    if autosave.writing.is_some() {
        wake.keep();
    }
}

pub fn finish(mut autosave: ResMut<Autosave>, mut fight: Fight, mut notice: ResMut<Notice>) {
    autosave.finish(&mut fight, &mut notice);
}

fn progress(session: &Session) -> (u32, usize) {
    (session.battle().clock().round, session.decisions())
}

impl Autosave {
    /// Returns once the fight is on the disk as it stands.
    pub fn finish(&mut self, fight: &mut Fight, notice: &mut Notice) {
        self.wait(notice);
        self.begin(fight, notice, self.has_failed);
        self.wait(notice);
    }

    fn begin(&mut self, fight: &mut Fight, notice: &mut Notice, even_if_unchanged: bool) {
        let Some(session) = &mut fight.session else { return };
        let is_due = session.take_change() || even_if_unchanged && session.autosave.is_some();
        if !is_due || !session.is_autosaved {
            return;
        }
        self.progress = progress(session);
        match Autosave::spawn(fight) {
            Ok(writing) => self.writing = Some(writing),
            Err(cause) => self.fail(&cause, notice),
        }
    }

    fn spawn(fight: &mut Fight) -> Result<Job<Result<(), String>>, String> {
        let (write, home) = (fight.writing()?, game::home()?);
        let session = fight.session.as_mut().ok_or("there is no fight")?;
        let is_test = fight.setup.as_ref().is_some_and(|setup| setup.is_test);
        let fresh = || SaveFolder::fresh_autosave(&home, &session.battle().encounter().name, is_test);
        let of_trip = fight.trip.as_ref().filter(|_| session.is_on_the_road).and_then(|trip| trip.path().cloned());
        let path = of_trip.or_else(|| session.autosave.clone()).unwrap_or_else(fresh);
        session.autosave = Some(path.clone());
        let work = move || write(&path).and_then(|()| SaveFolder::drop_old_autosaves(&home));
        Ok(Job::start(|| {}, |_| work().map_err(|error| error.to_string())))
    }

    fn wait(&mut self, notice: &mut Notice) {
        match self.writing.take().map(|job| job.finish().unwrap_or_else(|| Err("it broke off".into()))) {
            Some(Err(cause)) => self.fail(&cause, notice),
            Some(Ok(())) if std::mem::take(&mut self.has_failed) => notice.tell("The autosave works again", ""),
            _ => {}
        }
    }

    fn fail(&mut self, cause: &str, notice: &mut Notice) {
        if !std::mem::replace(&mut self.has_failed, true) {
            notice.warn("The autosave failed", &format!("{cause}\nIt is tried again after each action."));
        }
    }
}
