//! The menu's left rail: its pages, and the ways to the other screens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Response, Ui};

use super::levels::Shelf;
use super::{Menu, Page};
use crate::app::input::Control;
use crate::app::tabs::Tabs;
use crate::app::widgets::{self, Tile};
use crate::app::{Screen, settings, theme};
use crate::campaign::progress::Progress;
use crate::campaign::tutorial::lessons;

/// What it takes to leave the menu.
#[derive(SystemParam)]
pub struct Ways<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub tabs: Tabs<'w>,
}

const TOOLS: [(&str, &str, &str, Screen); 4] = [
    ("Lab", "push", "The exact odds of any blow, push or fall.", Screen::Lab),
    ("Edit", "pencil", "Draw a map and people it.", Screen::Edit),
    ("Simulate", "chart", "Play a level a thousand times, to see if it is fair.", Screen::Simulate),
    ("Bestiary", "book", "Every creature's sheet.", Screen::Bestiary),
];

pub fn show(ui: &mut Ui, menu: &mut Menu, ways: &mut Ways) {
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
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                widgets::caption(ui, "Play");
                pages(ui, menu);
                widgets::caption(ui, "Journeys and saves");
                menu.doorway.show(ui, &mut ways.commands, &mut ways.tabs);
                widgets::caption(ui, "For the game master");
                for (label, glyph, help, screen) in TOOLS {
                    if entry(ui, Tile { label, glyph, help, ..default() }).clicked() {
                        ways.tabs.go(screen);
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
    let shelf = |shelf| {
        let won = levels.on(shelf).filter(|&level| progress.best(&levels.key(level)).is_some()).count();
        let tally = match levels.on(shelf).count() {
            _ if shelf == Shelf::Own && !levels.problems.is_empty() => "mistakes".to_owned(),
            0 => String::new(),
            all => format!("{won} / {all}"),
        };
        (Page::Levels(shelf), tally)
    };
    let pages = [
        (
            "Tutorial",
            "hint",
            "Learn the rules by playing.",
            (Page::Tutorial, format!("{learnt} / {}", lessons().len())),
        ),
        ("Levels", "full-attack", "The d20 levels, easiest first.", shelf(Shelf::Main)),
        ("Other rules", "dice", "Levels for the two other rulesets.", shelf(Shelf::OtherRules)),
        ("Your levels", "folder", "Those that you have made or imported.", shelf(Shelf::Own)),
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
    let pages = [
        (
            "Settings",
            "settings",
            "Scale, colours, animation, prompts and keys.",
            Control::Settings,
            settings::Page::General,
        ),
        ("Help", "book", "The keys, and what the marks on the board mean.", Control::Help, settings::Page::Help),
    ];
    for (label, glyph, help, control, page) in pages {
        if entry(ui, Tile { label, glyph, help, key: &control.key(), ..default() }).clicked() {
            settings::open(ui.ctx(), page);
        }
    }
}
