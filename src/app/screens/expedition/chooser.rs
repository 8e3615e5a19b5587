//! Choosing an expedition to set out on, or a saved one to go on with.

use std::path::PathBuf;
use std::sync::Arc;

use super::{party, route};
use crate::app::game::Trip;
use crate::app::screens::prelude::*;
use crate::app::settings;
use crate::campaign::expedition::{Journey, Save};
use crate::content::{Expedition, Folder, shipped_expeditions, user_expeditions};
use crate::platform::files::{self, FileError};

#[derive(Resource)]
pub struct Chooser {
    offers: Vec<Offer>,
    chosen: usize,
    /// What is wrong with each file that could not be read.
    problems: Vec<String>,
    /// As typed.
    seed: String,
    /// Whether Delete has been pressed once.
    is_deleting: bool,
}

struct Offer {
    journey: Journey,
    /// Unless it has yet to begin.
    save: Option<PathBuf>,
}

fn go_on(trip: Result<Trip, FileError>, commands: &mut Commands, tabs: &mut Tabs) -> Option<FileError> {
    trip.map(|trip| commands.insert_resource(trip)).map(|()| tabs.go(Screen::Road)).err()
}

fn kept(bad: &FileError) -> String {
    format!("{bad}\nThe file has been left as it is.")
}

/// The folders are read each time, so that a new file shows without a restart.
pub fn open(mut commands: Commands) {
    let Folder { library, broken, .. } = Folder::of_user();
    let (mut offers, mut problems) = (Vec::new(), Vec::from_iter(broken.iter().map(|file| file.mistakes.to_string())));
    let own = user_expeditions().into_iter().map(|path| Expedition::open(&path.to_string_lossy(), &library));
    for expedition in shipped_expeditions().into_iter().map(Expedition::shipped).chain(own) {
        match expedition {
            Ok(expedition) => offers.push(Offer { journey: Journey::new(Arc::new(expedition), 0), save: None }),
            Err(mistakes) => problems.push(mistakes.to_string()),
        }
    }
    for path in Save::all() {
        match Save::open(&path) {
            Ok((_, journey)) => offers.push(Offer { journey, save: Some(path) }),
            Err(bad) => problems.push(kept(&bad)),
        }
    }
    commands.insert_resource(Chooser { offers, chosen: 0, problems, seed: String::new(), is_deleting: false });
}

pub fn show(mut commands: Commands, mut contexts: EguiContexts, mut chooser: ResMut<Chooser>, mut tabs: Tabs) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut root = widgets::root(ctx);
    fixed(Panel::left("expeditions"), 300.0).frame(theme::panel(18, 18)).show(&mut root, |ui| {
        let title = |ui: &mut Ui| ui.label(theme::title("Expeditions", 30.0));
        egui::Sides::new().height(40.0).show(ui, title, settings::button);
        if widgets::plain_button(ui, "Menu", vec2(ui.available_width(), 32.0)).clicked() {
            tabs.go(Screen::Menu);
        }
        ScrollArea::vertical().show(ui, |ui| chooser.list(ui));
    });
    if chooser.offers.is_empty() {
        return;
    }
    fixed(Panel::right("outfit"), 330.0).frame(theme::panel(18, 12)).show(&mut root, |ui| {
        chooser.outfit(ui, &mut commands, &mut tabs);
    });
    let Some(Offer { journey, save }) = chooser.offers.get(chooser.chosen) else { return };
    egui::CentralPanel::no_frame().frame(theme::panel(28, 24).fill(theme::FRAME)).show(&mut root, |ui| {
        let expedition = journey.expedition();
        ui.label(theme::title(&expedition.name, 28.0));
        let Expedition { start, deadline, .. } = &**expedition;
        ui.label(theme::dim(format!("{}, from {start} until {deadline}", expedition.length())));
        if let Some(sentence) = expedition.own_kinds.sentence() {
            ui.label(theme::dim(sentence).color(theme::GOLD));
        }
        ui.add_space(8.0);
        route::show(ui, expedition, save.as_ref().map(|_| (journey.walked(), journey.stops_reached())));
        ScrollArea::vertical().show(ui, |ui| {
            ui.label(egui::RichText::new(&expedition.briefing).size(15.0));
            ui.add_space(10.0);
            ui.set_max_width(340.0);
            party::show(ui, journey.party(), false);
        });
    });
}

impl Chooser {
    fn list(&mut self, ui: &mut Ui) {
        for (place, Offer { journey, save }) in self.offers.iter().enumerate() {
            if place == 0 || self.offers[place - 1].save.is_some() != save.is_some() {
                widgets::caption(ui, if save.is_some() { "Saved" } else { "New" });
            }
            let (expedition, now) = (journey.expedition(), capitalised(&journey.party().now.to_string()));
            let (below, label) = match (save, journey.end()) {
                (None, _) => (format!("{} · {}", expedition.rules().title(), expedition.length()), "New"),
                (_, Some(end)) => (end.sentence().to_owned(), "Saved"),
                _ => (format!("{now} · {} to go", journey.to_go()), "Saved"),
            };
            let text = format!("{}\n{below}", expedition.name);
            let row = Button::new(text).selected(place == self.chosen).right_text("");
            let row = ui.add(row.min_size(vec2(ui.available_width(), 48.0)));
            if probe::note(ui, &format!("{label}: {}", expedition.name), row).clicked() {
                (self.chosen, self.is_deleting) = (place, false);
            }
        }
        if !self.problems.is_empty() {
            widgets::caption(ui, "Files with mistakes");
        }
        self.problems.iter().for_each(|problem| drop(ui.label(theme::dim(problem).color(theme::DANGER))));
    }

    fn outfit(&mut self, ui: &mut Ui, commands: &mut Commands, tabs: &mut Tabs) {
        let (offer, size) = (&mut self.offers[self.chosen], vec2(ui.available_width(), 44.0));
        let room = ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - 56.0);
        let Some(path) = offer.save.clone() else {
            let mut options = offer.journey.expedition().options;
            let seed = room.show(ui, |ui| {
                let seed = widgets::seed(ui, &mut self.seed, "A new one");
                widgets::caption(ui, "Rule options");
                widgets::options(ui, &mut options);
                seed
            });
            if options != offer.journey.expedition().options {
                offer.journey =
                    Journey::new(Arc::new(Expedition { options, ..(**offer.journey.expedition()).clone() }), 0);
            }
            let button = ui.add_enabled_ui(seed.inner.is_ok(), |ui| widgets::primary_button(ui, "Set out", size)).inner;
            if let (true, Ok(seed)) = (button.clicked(), seed.inner) {
                go_on(Ok(Trip::set_out(offer.journey.expedition().clone(), seed)), commands, tabs);
            }
            return;
        };
        let label = if offer.journey.end().is_some() { "Read its log" } else { "Continue" };
        room.show(ui, |ui| {
            widgets::caption(ui, "Saved in");
            ui.label(theme::dim(path.to_string_lossy()));
            let words = if self.is_deleting { "Click again to delete it for good" } else { "Delete this save" };
            if widgets::plain_button(ui, words, vec2(size.x, 32.0)).clicked()
                && std::mem::replace(&mut self.is_deleting, true)
            {
                match files::remove(&path) {
                    Ok(()) => drop(self.offers.remove(std::mem::take(&mut self.chosen))),
                    Err(error) => self.problems.push(error.to_string()),
                }
                self.is_deleting = false;
            }
        });
        if widgets::primary_button(ui, label, size).clicked() {
            self.problems.extend(go_on(Trip::resume(&path), commands, tabs).map(|bad| kept(&bad)));
        }
    }
}
