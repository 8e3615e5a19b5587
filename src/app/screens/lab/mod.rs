//! The Lab: one blow at a time, with no turns, on a board that can be rearranged at will.

mod compose;
mod controls;
mod findings;
mod panels;
mod results;
mod sample;
mod scenario;
mod starts;
mod state;
#[cfg(test)]
mod tests;
mod tools;

use egui_file_dialog::FileDialog;
use serde_json::{Value, json};

use crate::app::board;
use crate::app::screens::prelude::*;
use crate::app::watch::FilesChanged;
use crate::content::Encounter;
use scenario::Scenario;
use state::{Lab, Tool};

pub fn plugin(app: &mut App) {
    probe::report_as(app, "lab", report);
    let update = (
        (tools::apply, state::refresh, state::play_sample).chain().in_set(Phase::Act),
        (compose::board, board::roam).in_set(Phase::Compose),
    );
    app.add_systems(OnEnter(Screen::Lab), open)
        .add_systems(Update, reload.run_if(on_message::<FilesChanged>).run_if(in_state(Screen::Lab)))
        .add_systems(OnExit(Screen::Lab), board::clear)
        .add_systems(Update, update.run_if(in_state(Screen::Lab)))
        .add_systems(EguiPrimaryContextPass, panels::show.in_set(Layer::Panels).run_if(in_state(Screen::Lab)));
}

/// The level that the Lab is to open on next.
#[derive(Resource)]
pub struct LabLevel(pub Encounter);

/// It opens on what it was asked to, or else on the fight just left, or else as it was left.
fn open(
    mut commands: Commands,
    lab: Option<ResMut<Lab>>,
    level: Option<Res<LabLevel>>,
    fight: Option<Res<Session>>,
    mut seen: Local<Option<(u64, u64)>>,
    mut wake: ResMut<Wake>,
) {
    let levels = Levels::find();
    let moment = fight.as_ref().map(|fight| (fight.seed, fight.revision()));
    let fight = fight.filter(|_| std::mem::replace(&mut *seen, moment) != moment);
    let library = &levels.library;
    let asked = level.map(|level| Scenario::of_level(&level.0, library));
    let scenario = asked.or(fight.map(|fight| Scenario::of_fight(fight.battle(), library)));
    commands.remove_resource::<LabLevel>();
    wake.keep();
    if let Some(mut lab) = lab {
        lab.levels = levels;
        if let Some(scenario) = scenario {
            lab.scenario = scenario;
        }
        return;
    }
    let dialog = FileDialog::new().title("Save the picture").default_file_name("knockback.png");
    commands.insert_resource(Lab {
        scenario: scenario.unwrap_or_else(|| Scenario::ledge(library)),
        levels,
        tool: Tool::Move,
        stroke: None,
        findings: default(),
        curve: default(),
        pinned: None,
        sample: None,
        log: default(),
        highlight: default(),
        dialog: dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]),
        notice: String::new(),
    });
}

fn reload(mut lab: ResMut<Lab>) {
    lab.levels = Levels::find();
}

/// The Lab as the probe reports it. Null until it has been opened.
fn report(lab: Option<Res<Lab>>) -> Value {
    let Some(lab) = lab else { return Value::Null };
    let forecast = lab.findings.answer().and_then(|findings| findings.forecast.as_ref().ok());
    let odds = forecast.map(|forecast| {
        let lands = forecast.odds.subject_fate().lands.iter().map(|(at, chance)| (at.to_string(), json!(chance)));
        json!({ "hit": forecast.odds.hit, "lands": lands.collect::<serde_json::Map<_, _>>() })
    });
    json!({
        "creatures": lab.scenario.encounter.creatures.iter().map(|placed| placed.at).collect::<Vec<_>>(),
        "rules": lab.scenario.encounter.rules().key(),
        "odds": odds,
        "pinned": lab.pinned.is_some(),
        "log": lab.sample.as_ref().map(|sample| sample.log.brief_text()),
        "notice": lab.notice,
    })
}
