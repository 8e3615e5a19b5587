//! What the menu has open, and the fight that is picked.

use super::cards::{self, Card};
use super::latest_save::LatestSave;
use super::pictures::Pictures;
use super::skirmish::SkirmishPage;
use crate::ai::Opponent;
use crate::app::game::{LevelGroup, levels};
use crate::app::screens::prelude::*;
use crate::campaign::progress::Progress;
use crate::campaign::tutorial::lessons;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Tutorial,
    Levels(LevelGroup),
    Skirmish,
}

#[derive(Resource)]
pub struct Menu {
    pub levels: Levels,
    pub progress: Progress,
    pub latest_save: LatestSave,
    pub page: Page,
    pub cards: Vec<Card>,
    /// Among the cards.
    pub chosen: usize,
    /// The chosen fight, with the player's changes.
    pub setup: Option<Setup>,
    /// As the settings have it.
    pub opponent: Opponent,
    /// As typed.
    pub seed: String,
    pub pictures: Pictures,
    pub skirmish_page: SkirmishPage,
}

impl Menu {
    /// It opens at the first card that is still to be won.
    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.cards = match page {
            Page::Tutorial => (0..lessons().len()).map(|it| Card::of_lesson(it, &self.progress)).collect(),
            Page::Levels(group) => {
                self.levels.on(group).map(|it| Card::of_level(&self.levels, it, &self.progress)).collect()
            }
            Page::Skirmish => Vec::new(),
        };
        self.skirmish_page.forget();
        self.choose(self.cards.iter().position(|card| card.medal.is_none()).unwrap_or(0));
    }

    pub fn choose(&mut self, card: usize) {
        self.chosen = card;
        let before = self.setup.take().filter(|it| it.lesson.is_none());
        self.setup = self.cards.get(card).and_then(|it| match (it.level, before) {
            (None, _) => Setup::of_lesson(card),
            (Some(level), None) => Some(self.levels.setup(level)?.against(self.opponent)),
            (Some(level), Some(old)) => Some(self.levels.setup(level)?.played_like(&old.controllers, old.real_dice)),
        });
    }

    pub fn page(&mut self, ui: &mut Ui) {
        let own = levels::whereabouts();
        let (title, about) = match self.page {
            Page::Tutorial => ("Learn to play", "Short lessons on the board. They assume nothing."),
            Page::Levels(LevelGroup::Main) => ("Levels", "Each turns on one idea, and they grow harder as they go."),
            Page::Levels(LevelGroup::OtherRules) => ("Other rules", "The same board, under two other sets of rules."),
            Page::Levels(LevelGroup::Own) => ("Your levels", &*own),
            Page::Skirmish => ("Quick skirmish", "Any two sides, on any map."),
        };
        ui.label(theme::title(title, 28.0));
        ui.add_space(-4.0);
        ui.label(theme::dim(about));
        if let Some(problem) = &self.progress.problem {
            ui.label(theme::dim(problem).color(theme::DANGER));
        }
        ui.add_space(8.0);
        if self.page == Page::Skirmish {
            return self.skirmish_page.show(ui, &self.levels.library, self.setup.as_ref(), &mut self.pictures);
        }
        let problems = if self.page == Page::Levels(LevelGroup::Own) { &self.levels.problems[..] } else { &[] };
        if let Some(card) = cards::show(ui, &self.cards, self.chosen, problems, &mut self.pictures) {
            self.choose(card);
        }
    }
}
