//! The bestiary: every creature's sheet with its derivation, and a box to paste new ones into.

mod page;
mod paste;
mod state;

use bevy_egui::EguiClipboard;

use crate::app::screens::prelude::*;
use crate::app::watch::KindsChanged;
use crate::battle::CreatureId;
use crate::content::Folder;
use crate::rules;
use state::Bestiary;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Bestiary), open)
        .add_systems(Update, open.run_if(on_message::<KindsChanged>).run_if(in_state(Screen::Bestiary)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Panels).run_if(in_state(Screen::Bestiary)));
}

/// What was typed in the paste box is kept between visits.
fn open(mut commands: Commands, bestiary: Option<ResMut<Bestiary>>) {
    if let Some(mut bestiary) = bestiary {
        return bestiary.reload();
    }
    let folder = Folder::of_user();
    let (problem, library) = (folder.problem(), folder.library);
    let shown = library.creatures().next().cloned().map(rules::alone);
    let (catalogue, paste, pasting) = default();
    commands.insert_resource(Bestiary { library, problem, catalogue, shown, paste, pasting });
}

fn show(
    mut commands: Commands,
    settings: Res<Settings>,
    mut contexts: EguiContexts,
    mut bestiary: ResMut<Bestiary>,
    mut tabs: Tabs,
    fight: Option<Res<Session>>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, bestiary) = (widgets::root(ctx), &mut *bestiary);
    widgets::top_bar(&mut root, |ui| {
        ui.horizontal_centered(|ui| {
            ui.label(theme::title("Bestiary", 21.0));
            ui.add_space(12.0);
            widgets::choice(ui, "Bestiary", "Browse", &mut bestiary.pasting, false);
            widgets::choice(ui, "Bestiary", "Paste a stat block", &mut bestiary.pasting, true);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| tabs.show(ui, fight.as_deref()));
        });
    });
    let width = if bestiary.pasting { (root.available_width() * 0.42).max(460.0) } else { 320.0 };
    widgets::fixed(Panel::left("kinds"), width).frame(theme::panel(16, 16)).show(&mut root, |ui| {
        if let Some(problem) = &bestiary.problem {
            ui.colored_label(theme::DANGER, "A file of yours has mistakes, and is left out.").on_hover_ui(|ui| {
                ui.set_max_width(720.0);
                ui.monospace(problem);
            });
        }
        if bestiary.pasting {
            return paste::show(ui, bestiary, &mut clipboard);
        }
        if let Some(ruleset) = widgets::ruleset(ui, bestiary.library.rules()) {
            bestiary.open_at(ruleset);
        }
        bestiary.catalogue.filters(ui, bestiary.library.rules());
        let shown = bestiary.shown.as_ref().map_or("", |battle| &battle.fighter(CreatureId(0)).creature().kind);
        let mut picked = None;
        bestiary.catalogue.show(ui, &bestiary.library, shown, |creature, row| {
            picked = row.clicked().then(|| creature.clone()).or(picked.take());
        });
        if let Some(creature) = picked {
            bestiary.show_kind(creature);
        }
    });
    egui::CentralPanel::no_frame().frame(theme::panel(28, 20).fill(theme::FRAME)).show(&mut root, |ui| {
        let Some(battle) = &bestiary.shown else { return };
        let page = ScrollArea::vertical().id_salt(&battle.fighter(CreatureId(0)).creature().kind).auto_shrink(false);
        if let Some(setup) = page.show(ui, |ui| page::show(ui, battle, &bestiary.library)).inner {
            commands.insert_resource(setup.against(settings.opponent));
            tabs.go(Screen::Play);
        }
    });
}
