//! The Lab: one blow at a time, with no turns, on a board that can be rearranged at will.

mod bench;
mod compose;
mod controls;
mod findings;
mod panels;
mod plot;
mod results;
mod sample;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;
use egui_file_dialog::FileDialog;
use serde_json::{Value, json};

use super::background::Background;
use super::menu::Levels;
use super::play::Session;
use super::wake::Wake;
use super::watch::FilesChanged;
use super::widgets::{Highlight, LogView};
use super::{Layer, Phase, Screen, board};
use crate::analysis::odds::CurvePoint;
use crate::content::Encounter;
use bench::Bench;
use findings::Findings;
use sample::Sample;
use tools::Tool;

pub fn plugin(app: &mut App) {
    let update = (
        (tools::apply, findings::refresh, sample::play).chain().in_set(Phase::Act),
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
pub struct Specimen(pub Encounter);

#[derive(Resource)]
pub struct Lab {
    bench: Bench,
    levels: Levels,
    tool: Tool,
    /// The creature being dragged, or the last square painted.
    stroke: Option<tools::Stroke>,
    findings: Background<Bench, Findings>,
    curve: Background<Bench, Vec<CurvePoint>>,
    pinned: Option<Pinned>,
    sample: Option<Sample>,
    log: LogView,
    highlight: Highlight,
    dialog: FileDialog,
    /// What came of the last thing done, if that needs saying.
    notice: String,
}

/// A set-up kept to compare with.
struct Pinned {
    bench: Bench,
    findings: Findings,
    curve: Vec<CurvePoint>,
}

/// It opens on what it was asked to, or else on the fight just left, or else as it was left.
fn open(
    mut commands: Commands,
    lab: Option<ResMut<Lab>>,
    specimen: Option<Res<Specimen>>,
    fight: Option<Res<Session>>,
    mut seen: Local<Option<(u64, u64)>>,
    mut wake: ResMut<Wake>,
) {
    let levels = Levels::find();
    let moment = fight.as_ref().map(|fight| (fight.seed, fight.revision()));
    let fight = fight.filter(|_| std::mem::replace(&mut *seen, moment) != moment);
    let library = &levels.library;
    let asked = specimen.map(|specimen| Bench::of_level(&specimen.0, library));
    let bench = asked.or(fight.map(|fight| Bench::of_fight(fight.battle(), library)));
    commands.remove_resource::<Specimen>();
    wake.keep();
    match lab {
        Some(mut lab) => {
            lab.levels = levels;
            if let Some(bench) = bench {
                lab.bench = bench;
            }
        }
        None => commands.insert_resource(Lab {
            bench: bench.unwrap_or_else(|| Bench::ledge(library)),
            levels,
            tool: Tool::Move,
            stroke: None,
            findings: default(),
            curve: default(),
            pinned: None,
            sample: None,
            log: default(),
            highlight: default(),
            dialog: FileDialog::new()
                .title("Save the picture")
                .default_file_name("knockback.png")
                .anchor(Align2::CENTER_CENTER, [0.0, 0.0]),
            notice: String::new(),
        }),
    }
}

fn reload(mut lab: ResMut<Lab>) {
    lab.levels = Levels::find();
}

/// The Lab as the probe reports it. Null until it has been opened.
pub fn report(lab: Option<Res<Lab>>) -> Value {
    let Some(lab) = lab else { return Value::Null };
    let forecast = lab.findings.answer().and_then(|findings| findings.forecast.as_ref().ok());
    let odds = forecast.map(|forecast| {
        let lands = forecast.odds.subject_fate().lands.iter().map(|(at, chance)| (at.to_string(), json!(chance)));
        json!({ "hit": forecast.odds.hit, "lands": lands.collect::<serde_json::Map<_, _>>() })
    });
    json!({
        "creatures": lab.bench.encounter.creatures.iter().map(|placed| placed.at).collect::<Vec<_>>(),
        "rules": lab.bench.encounter.rules().key(),
        "odds": odds,
        "pinned": lab.pinned.is_some(),
        "log": lab.sample.as_ref().map(|sample| sample.log.brief_text()),
        "notice": lab.notice,
    })
}
