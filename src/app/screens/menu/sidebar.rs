//! The menu's sidebar: its pages, and the ways to the other screens.

use super::state::{Menu, Page};
use crate::app::game::LevelGroup;
use crate::app::screens::prelude::*;
use crate::app::settings;
use crate::campaign::progress::Progress;
use crate::campaign::tutorial::lessons;

const TOOLS: [(&str, &str, &str, Screen); 4] = [
    ("Lab", "push", "The exact odds of any blow, push or fall.", Screen::Lab),
    ("Edit", "pencil", "Draw a map and people it.", Screen::Edit),
    ("Simulate", "chart", "Play a level a thousand times, to see if it is fair.", Screen::Simulate),
    ("Bestiary", "book", "Every creature's sheet.", Screen::Bestiary),
];

pub fn show(ui: &mut Ui, menu: &mut Menu, commands: &mut Commands, tabs: &mut Tabs) {
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.label(theme::title("Fivefoot", 34.0));
            ui.add_space(-6.0);
            ui.label(theme::dim("Tactics on a 5-foot grid"));
        });
    });
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        foot(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                widgets::caption(ui, "Play");
                pages(ui, menu);
                widgets::caption(ui, "Journeys and saves");
                menu.latest_save.show(ui, commands, tabs);
                widgets::caption(ui, "For the game master");
                for (label, glyph, help, screen) in TOOLS {
                    if entry(ui, Tile { label, glyph, help, ..default() }).clicked() {
                        tabs.go(screen);
                    }
                }
            });
        });
    });
}

fn entry(ui: &mut Ui, tile: Tile) -> Response {
    tile.row(ui, ui.available_width())
}

/// Whether the last lesson has been finished.
pub fn has_graduated(progress: &Progress) -> bool {
    lessons().last().is_some_and(|lesson| progress.has_finished(&lesson.key))
}

fn pages(ui: &mut Ui, menu: &mut Menu) {
    let (levels, progress) = (&menu.levels, &menu.progress);
    let learnt = lessons().iter().filter(|lesson| progress.has_finished(&lesson.key)).count();
    let learnt = format!("{learnt} / {}", lessons().len());
    let group = |group| {
        let won = levels.on(group).filter(|&level| progress.best(&levels.key(level)).is_some()).count();
        let tally = match levels.on(group).count() {
            _ if group == LevelGroup::Own && !levels.problems.is_empty() => "mistakes".to_owned(),
            0 => String::new(),
            all => format!("{won} / {all}"),
        };
        (Page::Levels(group), tally)
    };
    let pages = [
        ("Tutorial", "hint", "Learn the rules by playing.", (Page::Tutorial, learnt)),
        ("Levels", "full-attack", "The d20 levels, easiest first.", group(LevelGroup::Main)),
        ("Other rules", "dice", "Levels for the two other rulesets.", group(LevelGroup::OtherRules)),
        ("Your levels", "folder", "Those that you have made or imported.", group(LevelGroup::Own)),
        ("Quick skirmish", "bolt", "Pick a map and two sides.", (Page::Skirmish, String::new())),
    ];
    for (label, glyph, help, (page, tally)) in pages {
        let selected = page == menu.page;
        if entry(ui, Tile { label, glyph, help, key: &tally, selected, refusal: None }).clicked() && !selected {
            menu.turn_to(page);
        }
    }
}

/// From the bottom up.
fn foot(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(theme::dim(concat!("  Version ", env!("CARGO_PKG_VERSION"))).size(12.0));
    let all = "Scale, colours, animation, prompts and keys.";
    let pages = [
        ("Settings", "settings", all, Control::Settings, settings::Page::General),
        ("Help", "book", "The keys, and what the marks on the board mean.", Control::Help, settings::Page::Help),
    ];
    for (label, glyph, help, control, page) in pages {
        if entry(ui, Tile { label, glyph, help, key: &control.key(), ..default() }).clicked() {
            settings::open(ui.ctx(), page);
        }
    }
}
