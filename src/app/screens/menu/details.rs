//! The menu's right panel: the briefing of the chosen fight, its choices, and Start.

use super::cards;
use super::state::{Menu, Page};
use crate::ai::Opponent;
use crate::app::game::{choose_controllers, choose_real_dice};
use crate::app::screens::prelude::*;

const START: f32 = 44.0;
/// Below this height the card's own picture has to do.
const ROOM_FOR_A_PICTURE: f32 = 820.0;

/// Says whether the player starts the fight.
pub fn show(ui: &mut Ui, menu: &mut Menu) -> bool {
    let is_tall = ui.available_height() > ROOM_FOR_A_PICTURE;
    let room = ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - START - 12.0);
    let is_sound = room.show(ui, |ui| {
        match menu.page {
            Page::Skirmish => menu.skirmish_page.details(ui, &menu.levels),
            _ => briefing(ui, menu, is_tall || menu.page == Page::Tutorial),
        }
        if let Some(sentence) = menu.setup.as_ref().and_then(|setup| setup.encounter.own_kinds.sentence()) {
            fact(ui, "book", &sentence);
        }
        match &mut menu.setup {
            Some(chosen) if chosen.lesson.is_none() => choices(ui, chosen, &mut menu.seed, &mut menu.opponent),
            chosen => chosen.is_some(),
        }
    });
    ui.add_space(4.0);
    let size = vec2(ui.available_width(), START);
    let label = if menu.page == Page::Tutorial { "Start the lesson" } else { "Start" };
    ui.add_enabled_ui(is_sound.inner, |ui| widgets::primary_button(ui, label, size).clicked()).inner
}

fn briefing(ui: &mut Ui, menu: &mut Menu, with_picture: bool) {
    let card = &menu.cards[menu.chosen];
    let encounter = &card.encounter;
    ui.label(theme::title(&encounter.name, 25.0));
    ui.add_space(-4.0);
    ui.label(theme::dim(&card.idea));
    if with_picture {
        let (width, map) = (ui.available_width(), &encounter.map);
        let height = width * (f32::from(map.height()) / f32::from(map.width())).min(0.8);
        let room = widgets::space(ui, vec2(width, height));
        menu.pictures.paint(ui, "", encounter, room);
    }
    ui.add_space(2.0);
    for paragraph in encounter.briefing.lines().filter(|line| !line.is_empty()) {
        ui.label(paragraph);
    }
    ui.add_space(2.0);
    if card.level.is_some() {
        fact(ui, "pin", &format!("{} · {}", encounter.goal.description(), cards::forces(encounter)));
    } else {
        fact(ui, "pointer", "Point to see what a click would do. Right-click backs out.");
        fact(ui, "undo", "Undo takes back anything, so try things.");
    }
    if let Some((glyph, words)) = &card.medal {
        fact(ui, glyph, words);
    }
}

fn fact(ui: &mut Ui, glyph: &str, words: &str) {
    ui.horizontal(|ui| {
        widgets::glyph_in(ui, vec2(16.0, 18.0), glyph, 17.0, theme::GOLD);
        ui.add(Label::new(theme::dim(words).color(theme::GOLD)).wrap());
    });
}

/// Says whether the choices are sound.
fn choices(ui: &mut Ui, setup: &mut Setup, typed_seed: &mut String, usual: &mut Opponent) -> bool {
    widgets::caption(ui, "Who plays");
    choose_controllers(ui, &setup.encounter, &mut setup.controllers, usual);
    ui.add_space(4.0);
    let mut chosen_seed = widgets::parse_seed(typed_seed);
    let more = egui::CollapsingHeader::new("Dice and rule options").open(chosen_seed.is_err().then_some(true));
    let more = more.show_unindented(ui, |ui| {
        choose_real_dice(ui, &mut setup.real_dice);
        chosen_seed = widgets::seed(ui, typed_seed, "A new one each fight");
        widgets::caption(ui, "Rule options");
        widgets::options(ui, &mut setup.encounter.options);
    });
    probe::note(ui, "Dice and rule options", more.header_response);
    setup.seed = chosen_seed.clone().unwrap_or_default();
    chosen_seed.is_ok()
}
