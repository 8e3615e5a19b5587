//! What a session is made from: a level with its players, or a saved game.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::ai::Opponent;
use crate::battle::Snapshot;
use crate::campaign::save::Origin;
use crate::campaign::timeline::{Controller, Game};
use crate::campaign::tutorial::lessons;
use crate::content::{Draft, Encounter};
use crate::platform::entropy;

/// What a fight starts from.
#[derive(Resource, Clone)]
pub struct Setup {
    pub encounter: Encounter,
    /// The same level as it was written, for simulating.
    pub draft: Option<Draft>,
    /// Without one, each fight gets its own.
    pub seed: Option<u64>,
    /// By side.
    pub controllers: Vec<Controller>,
    /// Whether it comes from the editor, so that the game master may step in.
    pub is_test: bool,
    /// Whether the players throw their own creatures' dice.
    pub real_dice: bool,
    /// In an expedition: the fight before initiative, with the party as it arrives.
    pub opening: Option<Snapshot>,
    /// In the tutorial: which lesson it is.
    pub lesson: Option<usize>,
    /// What its saves carry. The play screen gathers it from the draft.
    pub origin: Option<Arc<Origin>>,
    pub resumed: Resumed,
}

/// What a fight goes on from, if it is not a new one.
#[derive(Clone, Default)]
pub struct Resumed {
    pub game: Option<Game>,
    pub autosave: Option<PathBuf>,
    /// What could not be brought back.
    pub warnings: Vec<String>,
}

impl Setup {
    /// The first side is the player's, and the rest are the tactician's.
    pub fn new(encounter: Encounter, seed: Option<u64>) -> Self {
        let controller = |side| if side == 0 { Controller::Player } else { Controller::Ai(Opponent::Tactician) };
        Setup {
            controllers: (0..encounter.sides.len()).map(controller).collect(),
            encounter,
            draft: None,
            seed,
            is_test: false,
            real_dice: false,
            opening: None,
            origin: None,
            resumed: Resumed::default(),
            lesson: None,
        }
    }

    /// With this opponent for each side that no person plays.
    pub fn against(mut self, opponent: Opponent) -> Self {
        let others = self.controllers.iter_mut().filter(|it| **it != Controller::Player);
        others.for_each(|it| *it = Controller::Ai(opponent));
        self
    }

    pub(super) fn is_autosaved(&self) -> bool {
        self.opening.is_some() || self.origin.is_some() && self.lesson.is_none()
    }

    /// With the rule options as they have been chosen.
    pub fn draft(&self) -> Option<Draft> {
        let mut draft = self.draft.clone()?;
        draft.options = self.encounter.options;
        Some(draft)
    }

    /// `None` past the last lesson.
    pub fn of_lesson(number: usize) -> Option<Setup> {
        let lesson = lessons().get(number)?;
        let controllers = vec![Controller::Player, Controller::Ai(lesson.opponent())];
        let plain = Setup::new(lesson.encounter(), Some(lesson.seed));
        Some(Setup { controllers, lesson: Some(number), draft: Some(lesson.draft()), ..plain })
    }

    /// With the opponent and the dice that were chosen for another fight.
    pub fn played_like(self, controllers: &[Controller], real_dice: bool) -> Setup {
        match controllers.iter().skip(1).find(|&&it| it != Controller::Player) {
            Some(&Controller::Ai(opponent)) => Setup { real_dice, ..self.against(opponent) },
            _ => Setup { real_dice, ..self },
        }
    }
}

/// Short enough to read off the screen and type again.
pub fn fresh_seed() -> u64 {
    entropy::new_seed(100_000)
}
