//! The menu screen: choose a level, who plays each side, the seed and the rule options.

mod levels;
mod setup;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, TextureHandle, Ui, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::background::Background;
use super::play::Setup;
use super::saves::Doorway;
use super::simulate::InHand;
use super::tabs::Tabs;
use super::wake::Wake;
use super::{Layer, Screen, probe, theme, widgets};
use crate::paint::{Backdrop, Font};
pub use levels::{Levels, piece};
pub use setup::{options, seed};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), open)
        .add_systems(OnExit(Screen::Menu), leave)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Panels).run_if(in_state(Screen::Menu)));
}

#[derive(Resource)]
struct Menu {
    levels: Levels,
    doorway: Doorway,
    chosen: usize,
    /// The chosen level, with the player's changes.
    setup: Option<Setup>,
    /// As typed.
    seed: String,
    /// By level and size in pixels.
    thumbnails: BTreeMap<(usize, u32), TextureHandle>,
    /// The levels whose pictures have been painted over their backgrounds, and the background that was read last.
    dressed: BTreeSet<usize>,
    backdrop: Background<usize, Option<Backdrop>>,
}

/// The folder is read each time, so that a new file shows without a restart.
fn open(mut commands: Commands, played: Option<Res<Setup>>) {
    let levels = Levels::find();
    let played = played.and_then(|played| levels.encounters.iter().position(|it| it.name == played.encounter.name));
    let (thumbnails, dressed, backdrop) = default();
    let mut menu = Menu {
        levels,
        doorway: Doorway::find(),
        chosen: 0,
        setup: None,
        seed: String::new(),
        thumbnails,
        dressed,
        backdrop,
    };
    menu.choose(played.unwrap_or(0));
    commands.insert_resource(menu);
}

fn leave(menu: Option<Res<Menu>>, mut in_hand: ResMut<InHand>) {
    in_hand.0 = menu.and_then(|menu| menu.setup.as_ref()?.draft());
}

fn show(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut menu: ResMut<Menu>,
    mut tabs: Tabs,
    mut wake: ResMut<Wake>,
) {
    menu.read_backdrop(&mut wake);
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, menu) = (widgets::root(ctx), &mut *menu);
    let panel = |panel: egui::Panel, size| panel.resizable(false).exact_size(size).frame(theme::panel(18, 18));
    panel(egui::Panel::left("levels"), 300.0).show(&mut root, |ui| {
        ui.label(theme::title("Fivefoot", 34.0));
        ui.label(theme::dim("Tactical combat on a 5-foot grid"));
        ui.add_space(4.0);
        menu.doorway.show(ui, &mut commands, &mut tabs);
        widgets::caption(ui, "Levels");
        egui::ScrollArea::vertical().show(ui, |ui| menu.list(ui));
    });
    let Some(chosen) = &mut menu.setup else { return };
    panel(egui::Panel::right("setup"), Tabs::WIDTH + 40.0).show(&mut root, |ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| tabs.show(ui, None));
        if setup::show(ui, chosen, &mut menu.seed) {
            commands.insert_resource(chosen.clone());
            tabs.go(Screen::Play);
        }
    });
    let frame = theme::panel(32, 24).fill(theme::FRAME);
    egui::CentralPanel::no_frame().frame(frame).show(&mut root, |ui| menu.briefing(ui));
}

impl Menu {
    /// Only the chosen level's is read, since each can take hundreds of megabytes.
    fn read_backdrop(&mut self, wake: &mut Wake) {
        let level = self.chosen;
        let Some(background) = self.levels.encounters.get(level).and_then(|it| it.background.clone()) else { return };
        self.backdrop.ask(level, wake, |_| move || Backdrop::of(&background).ok());
        if self.backdrop.answer().is_some() && self.dressed.insert(level) {
            self.thumbnails.retain(|&(painted, _), _| painted != level);
        }
    }

    fn choose(&mut self, level: usize) {
        self.chosen = level;
        let setup = self.levels.encounters.get(level).map(|encounter| Setup::new(encounter.clone(), None));
        self.setup = setup.map(|setup| Setup { draft: self.levels.draft(level), ..setup });
    }

    fn list(&mut self, ui: &mut Ui) {
        for level in 0..self.levels.encounters.len() {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::CLICK);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let rest = if response.hovered() { theme::HOVERED } else { theme::WELL };
            ui.painter().rect_filled(rect, 8, if level == self.chosen { theme::SELECTED } else { rest });
            self.picture(
                ui,
                level,
                Rect::from_min_size(rect.min + vec2(8.0, 8.0), vec2(88.0, 60.0)),
                Align2::CENTER_CENTER,
            );
            let encounter = &self.levels.encounters[level];
            let write = |down: f32, text: &str, font, ink| {
                let mut line = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, ink);
                line.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 112.0);
                let line = ui.painter().layout_job(line);
                ui.painter().galley(rect.left_center() + vec2(106.0, down - line.size().y / 2.0), line, ink);
            };
            write(-10.0, &encounter.name, theme::font(Font::Serif, 16.0), theme::TEXT);
            let forces = format!("{} · {}", encounter.rules().title(), setup::forces(encounter));
            write(12.0, &forces, theme::font(Font::Sans, 12.0), theme::TEXT.gamma_multiply(0.7));
            if probe::note(ui, &encounter.name, response).clicked() {
                self.choose(level);
            }
        }
        if !self.levels.problems.is_empty() {
            widgets::caption(ui, "Files with mistakes");
        }
        for problem in &self.levels.problems {
            let summary = problem.lines().map(|line| line.trim_matches([' ', '×', '╭', '─', '[', ']']));
            let summary = summary.filter(|line| !line.is_empty()).take(2);
            let summary = theme::dim(summary.collect::<Vec<_>>().join("\n")).color(theme::DANGER);
            ui.label(summary).on_hover_ui(|ui| {
                ui.set_max_width(720.0);
                ui.monospace(problem);
            });
        }
    }

    fn briefing(&mut self, ui: &mut Ui) {
        let encounter = &self.levels.encounters[self.chosen];
        ui.label(theme::title(&encounter.name, 28.0));
        egui::ScrollArea::vertical().max_height(ui.available_height() * 0.35).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(760.0));
            ui.label(egui::RichText::new(&encounter.briefing).size(15.0));
        });
        ui.add_space(12.0);
        self.picture(ui, self.chosen, ui.available_rect_before_wrap(), Align2::LEFT_TOP);
    }

    /// As large as fits the room.
    fn picture(&mut self, ui: &Ui, level: usize, room: Rect, align: Align2) {
        let encounter = &self.levels.encounters[level];
        let extent = vec2(encounter.map.width().into(), encounter.map.height().into());
        let size = extent * (room.size() / extent).min_elem();
        // In steps, so that resizing the window does not paint a picture for every pixel.
        let pixels = ((size.max_elem() * ui.pixels_per_point()) as u32).next_multiple_of(64);
        let has_backdrop = level == self.chosen && encounter.background.is_some();
        let backdrop = self.backdrop.answer().filter(|_| has_backdrop).and_then(Option::as_ref);
        let texture = self.thumbnails.entry((level, pixels)).or_insert_with(|| {
            if !has_backdrop || self.backdrop.answer().is_none() {
                self.dressed.remove(&level);
            }
            widgets::texture(ui.ctx(), &levels::thumbnail(encounter, backdrop, pixels))
        });
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), align.align_size_within_rect(size, room), whole, Color32::WHITE);
    }
}
