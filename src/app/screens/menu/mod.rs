//! The menu screen: a sidebar of places to go, a page of cards, and the choices for the fight that is picked.

mod cards;
mod details;
mod latest_save;
mod pictures;
mod sidebar;
mod skirmish;
mod state;

use crate::app::game::{LastLevel, LevelGroup};
use crate::app::screens::prelude::*;
use crate::app::watch::FilesChanged;
use crate::campaign::progress::Progress;
use latest_save::LatestSave;
use skirmish::SkirmishPage;
use state::{Menu, Page};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Menu), open)
        .add_systems(OnExit(Screen::Menu), leave)
        .add_systems(Update, reload.run_if(on_message::<FilesChanged>).run_if(in_state(Screen::Menu)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Panels).run_if(in_state(Screen::Menu)));
}

/// The skirmish that was being put together when the menu was left, and whether its page was open.
#[derive(Resource, Default)]
struct Bookmark(Option<(crate::campaign::skirmish::Skirmish, bool)>);

/// The folder is read each time, so that a new file shows without a restart.
fn open(mut commands: Commands, played: Option<Res<Setup>>, settings: Res<Settings>, mut bookmark: ResMut<Bookmark>) {
    let (levels, progress) = (Levels::find(), Progress::of_user());
    let (skirmish, was_on_skirmish) = bookmark.0.take().unzip();
    let played = played.as_deref();
    let level = played.and_then(|played| levels.place_of(&played.encounter));
    let is_learning = played.is_some_and(|it| it.lesson.is_some()) && !sidebar::has_graduated(&progress);
    let page = match level {
        _ if was_on_skirmish == Some(true) => Page::Skirmish,
        Some(level) => Page::Levels(levels.group(level)),
        None if is_learning || progress.is_blank() => Page::Tutorial,
        None => Page::Levels(LevelGroup::Main),
    };
    let ((cards, chosen, seed, pictures), setup) = (default(), played.cloned());
    let (latest_save, skirmish_page, opponent) = (LatestSave::find(), SkirmishPage::new(skirmish), settings.opponent);
    let mut menu =
        Menu { levels, progress, latest_save, page, cards, chosen, setup, opponent, seed, pictures, skirmish_page };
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
    menu.skirmish_page.forget();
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

fn leave(menu: Option<Res<Menu>>, mut last_level: ResMut<LastLevel>, mut bookmark: ResMut<Bookmark>) {
    let Some(menu) = menu else { return };
    last_level.0 = menu.setup.as_ref().and_then(Setup::draft);
    bookmark.0 = Some((menu.skirmish_page.skirmish.clone(), menu.page == Page::Skirmish));
}

fn show(
    mut contexts: EguiContexts,
    mut menu: ResMut<Menu>,
    (mut commands, mut tabs): (Commands, Tabs),
    mut settings: ResMut<Settings>,
    mut wake: ResMut<Wake>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, menu) = (widgets::root(ctx), &mut *menu);
    let width = root.available_width();
    if menu.page == Page::Skirmish {
        menu.skirmish_page.update_setup(&menu.levels.library, &mut menu.setup, menu.opponent, &mut wake);
    }
    menu.pictures.begin_frame(menu.setup.as_ref().map(|setup| &setup.encounter), &mut wake);
    let panel = fixed(Panel::left("sidebar"), (width * 0.17).clamp(226.0, 300.0));
    panel.frame(theme::panel(14, 16)).show(&mut root, |ui| sidebar::show(ui, menu, &mut commands, &mut tabs));
    if menu.page == Page::Skirmish || menu.setup.is_some() {
        let panel = fixed(Panel::right("details"), (width * 0.26).clamp(350.0, 520.0));
        let is_started = panel.frame(theme::panel(18, 18)).show(&mut root, |ui| details::show(ui, menu)).inner;
        settings.opponent = menu.opponent;
        if let Some(setup) = menu.setup.clone().filter(|_| is_started) {
            commands.insert_resource(setup);
            tabs.go(Screen::Play);
        }
    }
    egui::CentralPanel::no_frame().frame(theme::panel(22, 18).fill(theme::FRAME)).show(&mut root, |ui| menu.page(ui));
    if menu.pictures.is_behind() {
        wake.keep();
    }
}
