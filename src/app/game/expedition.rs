//! One expedition being played: its journey, its log and its save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::order_form::OrderForm;
use super::session::Session;
use super::setup::{Resumed, Setup, fresh_seed};
use crate::ai::{Minds, Opponent};
use crate::app::widgets::LogView;
use crate::battle::CreatureId;
use crate::campaign::expedition::{Fight, Journey, Order, Passage, Save};
use crate::campaign::timeline::{Controller, Game};
use crate::content::Expedition;
use crate::platform::files::FileError;
use crate::present::narrate::{Log, capitalised};

#[derive(Resource)]
pub struct Trip {
    /// For the party and for its foes, once they have been chosen.
    pub controllers: Option<Vec<Controller>>,
    pub real_dice: bool,
    journey: Journey,
    save: Save,
    path: Option<PathBuf>,
    /// Why the last step is not on the disk.
    pub trouble: Option<String>,
    /// The one at hand, before initiative.
    pub fight: Option<Fight>,
    /// How far it has got, if it has begun.
    under_way: Resumed,
    pub log: Log,
    pub view: LogView,
    pub form: OrderForm,
    /// Whose sheet is open.
    pub sheet: Option<CreatureId>,
}

impl Trip {
    pub fn set_out(expedition: Arc<Expedition>, seed: Option<u64>) -> Self {
        let journey = Journey::new(expedition, seed.unwrap_or_else(fresh_seed));
        let save = Save::new(&journey);
        let mut trip = Trip::of(save.fresh_path(), save, journey);
        trip.write_down();
        trip
    }

    pub fn resume(path: &Path) -> Result<Self, FileError> {
        let (save, journey) = Save::open(path)?;
        Ok(Trip::of(Some(path.to_owned()), save, journey))
    }

    pub fn of(path: Option<PathBuf>, save: Save, journey: Journey) -> Self {
        let mut log = Log::default();
        log.extend(&save.log);
        let (game, warnings) = match save.game(&journey) {
            Some(Ok((game, losses))) => (Some(game), losses.iter().map(ToString::to_string).collect()),
            Some(Err(cause)) => (None, vec![format!("{}. It begins again.", capitalised(&cause))]),
            None => default(),
        };
        Trip {
            under_way: Resumed { game, warnings, autosave: None },
            controllers: None,
            real_dice: false,
            trouble: None,
            fight: journey.fight(),
            view: LogView::titled("Log"),
            form: OrderForm::new(&journey),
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

    /// The one is filled in against the other.
    pub fn journey_and_form(&mut self) -> (&Journey, &mut OrderForm) {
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
        let resumed = self.under_way.clone();
        Some(Setup { opening: Some(battle.snapshot()), controllers, real_dice, resumed, ..setup })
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
        if session.timeline.next().is_err() {
            self.journey.settle(session.timeline.battle(), session.timeline.events().to_vec());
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
