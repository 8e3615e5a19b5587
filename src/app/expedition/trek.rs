//! One expedition being played: its journey, its log and its save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::orders::Form;
use crate::ai::{Minds, Opponent};
use crate::app::play::{Controller, Resumed, Session, Setup, fresh_seed};
use crate::app::widgets::LogView;
use crate::battle::CreatureId;
use crate::campaign::expedition::{Fight, Journey, Order, Passage, Save};
use crate::campaign::timeline::Game;
use crate::content::Expedition;
use crate::platform::files::FileError;
use crate::present::narrate::{Log, capitalised};

#[derive(Resource)]
pub struct Trek {
    /// For the party and for its foes, once they have been chosen.
    pub controllers: Option<Vec<Controller>>,
    pub real_dice: bool,
    journey: Journey,
    save: Save,
    path: Option<PathBuf>,
    /// Why the last step is not on the disk.
    pub(super) trouble: Option<String>,
    /// The one at hand, before initiative.
    pub(super) fight: Option<Fight>,
    /// How far it has got, if it has begun.
    under_way: Resumed,
    pub(super) log: Log,
    pub(super) view: LogView,
    pub(super) form: Form,
    /// Whose sheet is open.
    pub(super) sheet: Option<CreatureId>,
}

impl Trek {
    pub fn set_out(expedition: Arc<Expedition>, seed: Option<u64>) -> Self {
        let journey = Journey::new(expedition, seed.unwrap_or_else(fresh_seed));
        let save = Save::new(&journey);
        let mut trek = Trek::of(save.fresh_path(), save, journey);
        trek.write_down();
        trek
    }

    pub fn resume(path: &Path) -> Result<Self, FileError> {
        let (save, journey) = Save::open(path)?;
        Ok(Trek::of(Some(path.to_owned()), save, journey))
    }

    pub fn of(path: Option<PathBuf>, save: Save, journey: Journey) -> Self {
        let mut log = Log::default();
        log.extend(&save.log);
        let (game, warnings) = match save.game(&journey) {
            Some(Ok((game, losses))) => (Some(game), losses.iter().map(ToString::to_string).collect()),
            Some(Err(cause)) => (None, vec![format!("{}. It begins again.", capitalised(&cause))]),
            None => default(),
        };
        Trek {
            under_way: Resumed { game, warnings, autosave: None },
            controllers: None,
            real_dice: false,
            trouble: None,
            fight: journey.fight(),
            view: LogView::titled("Log"),
            form: Form::new(&journey),
            sheet: None,
            journey,
            save,
            path,
            log,
        }
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    /// With the form, which is filled in against it.
    pub(super) fn desk(&mut self) -> (&Journey, &mut Form) {
        (&self.journey, &mut self.form)
    }

    /// A refusal changes nothing, and was on show before the order was given.
    pub fn obey(&mut self, order: &Order) {
        if self.journey.obey(order).is_ok() {
            self.write_down();
        }
    }

    /// For the play screen.
    pub fn setup(&self, usual: Opponent) -> Option<Setup> {
        let Fight { battle, seed } = self.fight.as_ref()?;
        let setup = Setup::new((**battle.encounter()).clone(), Some(*seed)).against(usual);
        let (controllers, real_dice) =
            (self.controllers.as_ref().unwrap_or(&setup.controllers).clone(), self.real_dice);
        Some(Setup {
            opening: Some(battle.snapshot()),
            controllers,
            real_dice,
            resumed: self.under_way.clone(),
            ..setup
        })
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.path.as_ref()
    }

    /// Notes how its fight stands, and gives the work of writing that down with all the rest.
    pub fn hold(&mut self, game: Game) -> impl FnOnce(&Path) -> Result<(), FileError> + Send + use<> {
        self.under_way = Resumed { game: Some(game.clone()), ..default() };
        let save = self.save.clone();
        move |path| save.during(game).write(path)
    }

    pub fn settle(&mut self, session: &Session) {
        (self.controllers, self.real_dice) = (Some(session.controllers.clone()), session.real_dice);
        if session.battle().clock().outcome.is_some() {
            self.journey.settle(session.battle(), session.events().to_vec());
            self.write_down();
        }
    }

    pub fn fight_it_out(&mut self) {
        self.journey.fight_it_out(&mut Minds::new(vec![Opponent::Quick; 2]));
        self.write_down();
    }

    fn write_down(&mut self) {
        let lines = Passage::lines(&self.journey.take_passages(), self.journey.expedition());
        self.log.extend(&lines);
        self.save.update(&self.journey, lines);
        self.trouble = match &self.path {
            Some(path) => self.save.write(path).err().map(|error| error.to_string()),
            None => Some("there is no user folder; set FIVEFOOT_HOME".into()),
        };
        (self.fight, self.under_way, self.sheet) = (self.journey.fight(), default(), None);
        self.form.carry_on(&self.journey);
    }
}
