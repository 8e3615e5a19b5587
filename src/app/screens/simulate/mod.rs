//! The Simulate screen: many fights of one encounter, their figures, and replays of the telling ones.

mod compose;
mod figures;
mod form;
mod heat;
mod panels;
mod replay;
mod state;
mod table;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::analysis::simulate::Results;
use crate::app::board;
use crate::app::game::LastLevel;
use crate::app::screens::prelude::*;
use crate::app::simulation::{self, Findings};
use crate::app::watch::FilesChanged;
use crate::content::{Draft, SideId, shipped_levels};
use crate::platform::job::Reporter;
use replay::Replay;
use state::Simulation;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "simulation", report);
    let update = ((refresh, play).chain().in_set(Phase::Act), compose::board.in_set(Phase::Compose));
    app.add_systems(OnEnter(Screen::Simulate), open)
        .add_systems(Update, reload.before(Phase::Act).run_if(on_message::<FilesChanged>))
        .add_systems(OnExit(Screen::Simulate), (leave, board::clear))
        .add_systems(Update, update.run_if(in_state(Screen::Simulate)))
        .add_systems(EguiPrimaryContextPass, panels::show.in_set(Layer::Panels).run_if(in_state(Screen::Simulate)));
}

/// It keeps its findings unless it is handed another level.
fn open(
    mut commands: Commands,
    sim: Option<Res<Simulation>>,
    mut last_level: ResMut<LastLevel>,
    mut wake: ResMut<Wake>,
) {
    wake.keep();
    let handed = last_level.0.take();
    let is_same = |a: &Draft, b: &Draft| a == b && a.has_shipped_kinds() == b.has_shipped_kinds();
    if sim.is_some_and(|sim| handed.as_ref().is_none_or(|draft| is_same(draft, &sim.draft))) {
        return;
    }
    let draft = handed.unwrap_or_else(|| Draft::open(shipped_levels()[0]).expect("the shipped levels are sound"));
    commands.insert_resource(Simulation::new(Arc::new(Levels::find()), draft));
}

/// Findings about creatures that have since changed are dropped.
fn reload(sim: Option<ResMut<Simulation>>) {
    let Some(mut sim) = sim else { return };
    sim.levels = Arc::new(Levels::find());
    let fresh = Simulation::new(sim.levels.clone(), sim.draft.clone());
    if fresh.encounter != sim.encounter {
        *sim = fresh;
    }
}

/// The cores are for whatever is in front.
fn leave(mut sim: ResMut<Simulation>) {
    sim.job.stop();
    (sim.pending_replay, sim.replay) = (None, None);
}

fn refresh(mut sim: ResMut<Simulation>, mut wake: ResMut<Wake>) {
    let Simulation { job, form, draft, levels, .. } = &mut *sim;
    job.follow(form.clone(), &mut wake, || {
        let (form, draft, levels) = (form.clone(), draft.clone(), levels.clone());
        move |reporter: &mut Reporter<Findings>| {
            simulation::run(form.batch(&draft, &levels.library), reporter, |_| false)
        }
    });
}

/// The simulation as the probe reports it. Null until it has been opened.
fn report(sim: Option<Res<Simulation>>) -> Value {
    let Some(sim) = sim else { return Value::Null };
    let tallies = sim.results().into_iter().flat_map(|results| &results.tallies);
    let tallies =
        tallies.map(|it| json!({ "wins": it.wins(Some(SideId(0))), "creatures": it.encounter.creatures.len() }));
    let heat = sim.tally().zip(sim.heat).map(|(tally, mishap)| tally.heat(mishap).map(|(square, _)| square));
    json!({
        "level": sim.encounter.name,
        "running": sim.job.is_running(),
        "runs": sim.results().map(Results::runs),
        "problem": sim.job.latest().and_then(|findings| findings.as_ref().err()),
        "versions": tallies.collect::<Vec<_>>(),
        "heat": heat.map(Vec::from_iter),
        "replay": sim.replay.as_ref().map(Replay::report),
    })
}

fn play(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut sim: ResMut<Simulation>,
    mut view: ResMut<View>,
    (mut wake, mut sounds): (ResMut<Wake>, ResMut<Sounds>),
) {
    if let Some(replay) = sim.pending_replay.as_mut().and_then(|pending_replay| pending_replay.replay(&mut wake)) {
        (sim.pending_replay, sim.replay) = (None, Some(replay));
    }
    if let Some(Replay { session, playback, .. }) = &mut sim.replay {
        playback.run(&time, &settings, session, &mut view, (&mut wake, &mut sounds));
    }
}
