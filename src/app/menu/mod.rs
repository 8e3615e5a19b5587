//! The menu screen: a rail of places to go, a page of cards, and the choices for the fight that is picked.

mod cards;
mod details;
mod levels;
mod pictures;
mod rail;
mod setup;
mod skirmish;

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::play::{Settings, Setup};
use super::saves::Doorway;
use super::simulate::InHand;
use super::wake::Wake;
use super::watch::FilesChanged;
use super::widgets::fixed;
use super::{Layer, Screen, theme, widgets};
use crate::ai::Opponent;
use crate::campaign::progress::Progress;
use crate::campaign::tutorial::lessons;
use cards::Card;
use levels::Shelf;
pub use levels::{Levels, piece};
use pictures::Pictures;
use rail::Ways;
pub use setup::{options, seed};
use skirmish::Muster;

pub fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Menu), open)
        .add_systems(OnExit(Screen::Menu), leave)
        .add_systems(Update, reload.run_if(on_message::<FilesChanged>).run_if(in_state(Screen::Menu)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Panels).run_if(in_state(Screen::Menu)));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Tutorial,
    Levels(Shelf),
    Skirmish,
}

#[derive(Resource)]
struct Menu {
    levels: Levels,
    progress: Progress,
    doorway: Doorway,
    page: Page,
    cards: Vec<Card>,
    /// Among the cards.
    chosen: usize,
    /// The chosen fight, with the player's changes.
    setup: Option<Setup>,
    /// As the settings have it.
    opponent: Opponent,
    /// As typed.
    seed: String,
    pictures: Pictures,
    muster: Muster,
}

/// The skirmish that was being put together when the menu was left, and whether its page was open.
#[derive(Resource, Default)]
struct Bookmark(Option<(crate::campaign::skirmish::Skirmish, bool)>);

/// The folder is read each time, so that a new file shows without a restart.
fn open(mut commands: Commands, played: Option<Res<Setup>>, settings: Res<Settings>, mut bookmark: ResMut<Bookmark>) {
    let (levels, progress) = (Levels::find(), Progress::of_user());
    let (skirmish, was_mustering) = bookmark.0.take().unzip();
    let played = played.as_deref();
    let level = played.and_then(|played| levels.place_of(&played.encounter));
    let is_learning = played.is_some_and(|it| it.lesson.is_some()) && !rail::has_graduated(&progress);
    let page = match level {
        _ if was_mustering == Some(true) => Page::Skirmish,
        Some(level) => Page::Levels(levels.shelf(level)),
        None if is_learning || progress.is_blank() => Page::Tutorial,
        None => Page::Levels(Shelf::Main),
    };
    let ((cards, chosen, seed, pictures), setup) = (default(), played.cloned());
    let (doorway, muster, opponent) = (Doorway::find(), Muster::new(skirmish), settings.opponent);
    let mut menu = Menu { levels, progress, doorway, page, cards, chosen, setup, opponent, seed, pictures, muster };
    menu.turn_to(page);
    if let Some(card) = menu.cards.iter().position(|card| level.is_some() && card.level == level) {
        menu.choose(card);
    }
    commands.insert_resource(menu);
}

/// The chosen card stays chosen, and keeps the player's changes unless its level has changed.
fn reload(mut menu: ResMut<Menu>) {
    let (page, card, setup) = (menu.page, menu.chosen, menu.setup.clone());
    let key_of = |menu: &Menu, card: usize| menu.cards.get(card)?.level.map(|level| menu.levels.key(level));
    let key = key_of(&menu, card);
    menu.levels = Levels::find();
    menu.muster.forget();
    if let Page::Levels(_) = page {
        menu.turn_to(page);
        if let Some(card) = (0..menu.cards.len()).find(|&card| key_of(&menu, card) == key) {
            menu.choose(card);
            if setup.as_ref().is_some_and(|it| menu.levels.place_of(&it.encounter) == menu.cards[card].level) {
                menu.setup = setup;
            }
        }
    }
}

fn leave(menu: Option<Res<Menu>>, mut in_hand: ResMut<InHand>, mut bookmark: ResMut<Bookmark>) {
    let Some(menu) = menu else { return };
    in_hand.0 = menu.setup.as_ref().and_then(Setup::draft);
    bookmark.0 = Some((menu.muster.skirmish.clone(), menu.page == Page::Skirmish));
}

fn show(
    mut contexts: EguiContexts,
    mut menu: ResMut<Menu>,
    mut ways: Ways,
    mut settings: ResMut<Settings>,
    mut wake: ResMut<Wake>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, menu) = (widgets::root(ctx), &mut *menu);
    let width = root.available_width();
    if menu.page == Page::Skirmish {
        menu.muster.restage(&menu.levels.library, &mut menu.setup, menu.opponent, &mut wake);
    }
    menu.pictures.begin_frame(menu.setup.as_ref().map(|setup| &setup.encounter), &mut wake);
    fixed(Panel::left("rail"), (width * 0.17).clamp(226.0, 300.0)).frame(theme::panel(14, 16)).show(&mut root, |ui| {
        rail::show(ui, menu, &mut ways);
    });
    if menu.page == Page::Skirmish || menu.setup.is_some() {
        let panel = fixed(Panel::right("details"), (width * 0.26).clamp(350.0, 520.0));
        let is_started = panel.frame(theme::panel(18, 18)).show(&mut root, |ui| details::show(ui, menu)).inner;
        settings.opponent = menu.opponent;
        if let Some(setup) = menu.setup.clone().filter(|_| is_started) {
            ways.commands.insert_resource(setup);
            ways.tabs.go(Screen::Play);
        }
    }
    egui::CentralPanel::no_frame().frame(theme::panel(22, 18).fill(theme::FRAME)).show(&mut root, |ui| menu.page(ui));
    if menu.pictures.is_behind() {
        wake.keep();
    }
}

impl Menu {
    /// It opens at the first card that is still to be won.
    fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.cards = match page {
            Page::Tutorial => (0..lessons().len()).map(|it| Card::of_lesson(it, &self.progress)).collect(),
            Page::Levels(shelf) => {
                self.levels.on(shelf).map(|it| Card::of_level(&self.levels, it, &self.progress)).collect()
            }
            Page::Skirmish => Vec::new(),
        };
        self.muster.forget();
        self.choose(self.cards.iter().position(|card| card.medal.is_none()).unwrap_or(0));
    }

    fn choose(&mut self, card: usize) {
        self.chosen = card;
        let before = self.setup.take().filter(|it| it.lesson.is_none());
        self.setup = self.cards.get(card).and_then(|it| match (it.level, before) {
            (None, _) => Setup::of_lesson(card),
            (Some(level), None) => Some(self.levels.setup(level)?.against(self.opponent)),
            (Some(level), Some(old)) => Some(self.levels.setup(level)?.played_like(&old.controllers, old.real_dice)),
        });
    }

    fn page(&mut self, ui: &mut Ui) {
        let (title, about) = match self.page {
            Page::Tutorial => ("Learn to play", "Short lessons on the board. They assume nothing.".to_owned()),
            Page::Levels(Shelf::Main) => {
                ("Levels", "Each turns on one idea, and they grow harder as they go.".to_owned())
            }
            Page::Levels(Shelf::OtherRules) => {
                ("Other rules", "The same board, under two other sets of rules.".to_owned())
            }
            Page::Levels(Shelf::Own) => ("Your levels", levels::whereabouts()),
            Page::Skirmish => ("Quick skirmish", "Any two sides, on any map.".to_owned()),
        };
        ui.label(theme::title(title, 28.0));
        ui.add_space(-4.0);
        ui.label(theme::dim(about));
        if let Some(problem) = &self.progress.problem {
            ui.label(theme::dim(problem).color(theme::DANGER));
        }
        ui.add_space(8.0);
        if self.page == Page::Skirmish {
            return self.muster.show(ui, &self.levels.library, self.setup.as_ref(), &mut self.pictures);
        }
        let problems = if self.page == Page::Levels(Shelf::Own) { &self.levels.problems[..] } else { &[] };
        if let Some(card) = cards::show(ui, &self.cards, self.chosen, problems, &mut self.pictures) {
            self.choose(card);
        }
    }
}
