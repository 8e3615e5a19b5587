//! Where each button was drawn, and what each screen says of itself. The window's tests go by these.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Response, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde_json::Value;

use super::schedule::Layer;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, forget_buttons.before(Layer::Board));
}

#[derive(Resource, Clone, Default)]
struct Reports(Vec<(&'static str, SystemId<(), Value>)>);

/// Those drawn in this pass, by label. The tutorial's coach looks for them here too.
#[derive(Clone, Default)]
struct Buttons(BTreeMap<String, egui::Rect>);

/// Lists a button under its label.
pub fn note(ui: &Ui, label: &str, response: Response) -> Response {
    if ui.is_rect_visible(response.rect) {
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.insert(label.to_owned(), response.rect);
        });
    }
    response
}

/// Adds a widget, and lists it.
pub fn add(ui: &mut Ui, label: &str, widget: impl egui::Widget) -> Response {
    let response = ui.add(widget);
    note(ui, label, response)
}

pub fn buttons(ctx: &egui::Context) -> BTreeMap<String, egui::Rect> {
    ctx.data(|data| data.get_temp::<Buttons>(Id::NULL)).unwrap_or_default().0
}

/// Where a button is, if it has been drawn in this pass.
pub fn find(ctx: &egui::Context, label: &str) -> Option<egui::Rect> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.get(label).copied())
}

fn forget_buttons(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.data_mut(|data| data.insert_temp(Id::NULL, Buttons::default()));
    Ok(())
}

/// The system is run only when there is a probe.
pub fn report_as<M>(app: &mut App, key: &'static str, system: impl IntoSystem<(), Value, M> + 'static) {
    let id = app.register_system(system);
    app.world_mut().get_resource_or_init::<Reports>().0.push((key, id));
}

pub fn reports(world: &mut World) -> Vec<(&'static str, Value)> {
    let Reports(systems) = world.resource::<Reports>().clone();
    systems.into_iter().map(|(key, id)| (key, world.run_system(id).unwrap_or_default())).collect()
}
