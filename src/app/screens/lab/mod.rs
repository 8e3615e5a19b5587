//! The Lab: one blow at a time, with no turns, on a board that can be rearranged at will.

mod compose;
mod controls;
mod findings;
mod panels;
mod results;
mod sample;
mod scenario;
mod staging;
mod starts;
mod state;
#[cfg(test)]
mod tests;
mod tools;

use egui_file_dialog::FileDialog;
use serde_json::{Value, json};

use crate::app::board;
use crate::app::game::EditorDraft;
use crate::app::screens::prelude::*;
use crate::app::watch::FilesChanged;
use crate::content::{Draft, Encounter};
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

/// It opens on what it was asked to, or else on the fight or the editor's draft if that has changed since it last
/// opened, or else as it was left.
fn open(
    mut commands: Commands,
    (lab, level): (Option<ResMut<Lab>>, Option<Res<LabLevel>>),
    (fight, draft): (Option<Res<Session>>, Res<EditorDraft>),
    came_from: Option<Res<PreviousState<Screen>>>,
    (mut fight_seen, mut draft_seen): (Local<Option<(u64, u64)>>, Local<Option<Draft>>),
    mut wake: ResMut<Wake>,
) {
    let levels = Levels::find();
    let moment = fight.as_ref().map(|fight| (fight.seed, fight.revision()));
    let fight = fight.filter(|_| std::mem::replace(&mut *fight_seen, moment) != moment);
    let draft = draft.0.as_ref().filter(|&draft| draft_seen.replace(draft.clone()).as_ref() != Some(draft));
    let library = &levels.library;
    let fight = fight.filter(|_| draft.is_none() || came_from.is_none_or(|screen| *screen.get() != Screen::Edit));
    let scenario = (level.map(|level| Scenario::of_level(&level.0, library)))
        .or_else(|| fight.map(|fight| Scenario::of_fight(fight.battle(), library)))
        .or_else(|| draft.map(|draft| Scenario::of_draft(draft, library)));
    commands.remove_resource::<LabLevel>();
    wake.keep();
    if let Some(mut lab) = lab {
        lab.levels = levels;
        if let Some(scenario) = scenario {
            lab.start_from(scenario);
        }
        return;
    }
    let dialog = FileDialog::new().title("Save the picture").default_file_name("knockback.png");
    commands.insert_resource(Lab {
        scenario: scenario.unwrap_or_else(|| Scenario::ledge(library)),
        is_new: true,
        staging: default(),
        original: None,
        is_out_of_view: false,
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
        let falls = forecast.odds.subject_fate().falls;
        json!({ "hit": forecast.odds.hit, "falls": falls, "lands": lands.collect::<serde_json::Map<_, _>>() })
    });
    json!({
        "creatures": lab.scenario.encounter.creatures.iter().map(|placed| placed.at).collect::<Vec<_>>(),
        "altitudes": lab.scenario.encounter.creatures.iter().map(|placed| placed.start.altitude).collect::<Vec<_>>(),
        "rules": lab.scenario.encounter.rules().key(),
        "odds": odds,
        "victims": lab.findings.answer().map(|findings| findings.victims.len()),
        "pinned": lab.pinned.is_some(),
        "log": lab.sample.as_ref().map(|sample| sample.log.brief_text()),
        "notice": lab.notice,
    })
}
