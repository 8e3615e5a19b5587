//! The screens of an expedition: the choice of one, and the road.

mod camp;
mod chooser;
mod orders;
mod panels;
mod party;
mod route;

use serde_json::{Value, json};

use crate::app::game::{self, Trip};
use crate::app::screens::prelude::*;
use crate::app::watch::FilesChanged;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "road", report);
    let panels = (chooser::show.run_if(in_state(Screen::Expeditions)), panels::show.run_if(in_state(Screen::Road)));
    let reload = chooser::open.run_if(on_message::<FilesChanged>).run_if(in_state(Screen::Expeditions));
    app.add_systems(OnEnter(Screen::Expeditions), chooser::open)
        .add_systems(Update, reload)
        .add_systems(OnEnter(Screen::Road), (come_back, game::stop).chain())
        .add_systems(EguiPrimaryContextPass, panels.in_set(Layer::Panels));
}

/// A fight that was left before its end is still to be fought.
fn come_back(mut trip: ResMut<Trip>, fight: Option<Res<Session>>, mut wake: ResMut<Wake>) {
    wake.keep();
    if let Some(session) = fight.filter(|session| session.is_on_the_road) {
        trip.settle(&session);
    }
}

/// Null when there is no expedition.
fn report(trip: Option<Res<Trip>>) -> Value {
    let Some(trip) = trip else { return Value::Null };
    let (journey, party) = (trip.journey(), trip.journey().party());
    let pools = party.living().map(|one| (one.name(), json!(one.pools().map(|pool| pool.map(|pool| pool.now)))));
    let risks = trip.form.order().filter(|order| journey.allows(order).is_ok()).map(|order| journey.risks(&order));
    json!({
        "now": party.now.to_string(),
        "miles": journey.walked().in_miles(),
        "fighting": journey.is_fighting(),
        "fights": journey.fights(),
        "end": journey.end(),
        "party": pools.collect::<Value>(),
        "risks": risks.iter().flatten().map(|risk| &risk.text).collect::<Vec<_>>(),
    })
}
