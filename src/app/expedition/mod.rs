//! The screens of an expedition: the choice of one, and the road.

mod camp;
mod chooser;
mod deeds;
mod orders;
mod panels;
mod party;
mod route;
mod trek;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::{Value, json};

pub use trek::Trek;

use super::play::Session;
use super::wake::Wake;
use super::{Layer, Screen, play};

pub fn plugin(app: &mut App) {
    let panels = (chooser::show.run_if(in_state(Screen::Expeditions)), panels::show.run_if(in_state(Screen::Road)));
    app.add_systems(OnEnter(Screen::Expeditions), chooser::open)
        .add_systems(
            Update,
            chooser::open.run_if(on_message::<super::watch::FilesChanged>).run_if(in_state(Screen::Expeditions)),
        )
        .add_systems(OnEnter(Screen::Road), (come_back, play::stop).chain())
        .add_systems(EguiPrimaryContextPass, panels.in_set(Layer::Panels));
}

/// A fight that was left before its end is still to be fought.
fn come_back(mut trek: ResMut<Trek>, fight: Option<Res<Session>>, mut wake: ResMut<Wake>) {
    wake.keep();
    if let Some(session) = fight.filter(|session| session.is_on_the_road) {
        trek.settle(&session);
    }
}

/// Null when there is no expedition.
pub fn report(trek: Option<Res<Trek>>) -> Value {
    let Some(trek) = trek else { return Value::Null };
    let (journey, company) = (trek.journey(), trek.journey().party());
    let pools = company.living().map(|one| (one.name(), json!(one.pools().map(|pool| pool.map(|pool| pool.now)))));
    let risks = trek.form.order().filter(|order| journey.allows(order).is_ok()).map(|order| journey.risks(&order));
    json!({
        "now": company.now.to_string(),
        "miles": journey.walked().in_miles(),
        "fighting": journey.is_fighting(),
        "fights": journey.fights(),
        "end": journey.end(),
        "party": pools.collect::<Value>(),
        "risks": risks.iter().flatten().map(|risk| &risk.text).collect::<Vec<_>>(),
    })
}
