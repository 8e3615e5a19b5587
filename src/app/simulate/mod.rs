//! The Simulate screen: many fights of one encounter, their figures, and replays of the telling ones.

mod compose;
mod figures;
mod form;
mod heat;
mod panels;
mod replay;
mod table;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::{Value, json};

use super::job::{self, Job, Reporter};
use super::menu::Levels;
use super::wake::Wake;
use super::watch::FilesChanged;
use super::widgets::Highlight;
use super::{Layer, Phase, Screen, board};
use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Batch, Mishap, Results, Tally};
use crate::content::{Draft, Encounter, Library, SideId, shipped_levels};
use form::Form;
use replay::{Rehearsal, Replay};

pub fn plugin(app: &mut App) {
    let update = ((refresh, replay::play).chain().in_set(Phase::Act), compose::board.in_set(Phase::Compose));
    app.init_resource::<InHand>()
        .add_systems(OnEnter(Screen::Simulate), open)
        .add_systems(Update, reload.before(Phase::Act).run_if(on_message::<FilesChanged>))
        .add_systems(OnExit(Screen::Simulate), (leave, board::clear))
        .add_systems(Update, update.run_if(in_state(Screen::Simulate)))
        .add_systems(EguiPrimaryContextPass, panels::show.in_set(Layer::Panels).run_if(in_state(Screen::Simulate)));
}

/// The level that another screen had when it was left, which this one opens on.
#[derive(Resource, Default)]
pub struct InHand(pub Option<Draft>);

/// What has been found so far, with the caveats of each version, or why nothing can be.
pub type Findings = Result<(Results, Arc<[Caveats]>), String>;

#[derive(Resource)]
pub struct Study {
    levels: Arc<Levels>,
    draft: Draft,
    /// As much of the draft as is sound.
    encounter: Arc<Encounter>,
    form: Form,
    job: Job<Form, Findings>,
    /// Of two that are compared, the one whose details are on show.
    version: usize,
    heat: Option<Mishap>,
    highlight: Highlight,
    rehearsal: Option<Rehearsal>,
    replay: Option<Replay>,
}

impl Study {
    fn new(levels: Arc<Levels>, draft: Draft) -> Self {
        let encounter = Arc::new(draft.sound_part(&levels.library).0);
        let (form, heat) = (Form::new(&encounter), Some(Mishap::Drops));
        Study {
            levels,
            draft,
            encounter,
            form,
            job: default(),
            version: 0,
            heat,
            highlight: default(),
            rehearsal: None,
            replay: None,
        }
    }

    fn results(&self) -> Option<&Results> {
        Some(&self.job.report()?.as_ref().ok()?.0)
    }

    fn tally(&self) -> Option<&Tally> {
        let tallies = &self.results()?.tallies;
        tallies.get(self.version).or(tallies.first())
    }

    /// The encounter on the board.
    fn shown(&self) -> &Arc<Encounter> {
        self.tally().map_or(&self.encounter, |tally| &tally.encounter)
    }
}

/// It keeps its findings unless it is handed another level.
fn open(mut commands: Commands, study: Option<Res<Study>>, mut in_hand: ResMut<InHand>, mut wake: ResMut<Wake>) {
    wake.keep();
    let handed = in_hand.0.take();
    let is_same = |a: &Draft, b: &Draft| a == b && a.has_shipped_kinds() == b.has_shipped_kinds();
    if study.is_some_and(|study| handed.as_ref().is_none_or(|draft| is_same(draft, &study.draft))) {
        return;
    }
    let draft = handed.unwrap_or_else(|| Draft::open(shipped_levels()[0]).expect("the shipped levels are sound"));
    commands.insert_resource(Study::new(Arc::new(Levels::find()), draft));
}

/// Findings about creatures that have since changed are dropped.
fn reload(study: Option<ResMut<Study>>) {
    let Some(mut study) = study else { return };
    study.levels = Arc::new(Levels::find());
    let fresh = Study::new(study.levels.clone(), study.draft.clone());
    if fresh.encounter != study.encounter {
        *study = fresh;
    }
}

/// The cores are for whatever is in front.
fn leave(mut study: ResMut<Study>) {
    study.job.stop();
    (study.rehearsal, study.replay) = (None, None);
}

fn refresh(mut study: ResMut<Study>, mut wake: ResMut<Wake>) {
    let Study { job, form, draft, levels, .. } = &mut *study;
    job.ask(form, &mut wake, || {
        let (form, draft, levels) = (form.clone(), draft.clone(), levels.clone());
        move |reporter: &mut Reporter<Findings>| run(form.batch(&draft, &levels.library), reporter, |_| false)
    });
}

/// The draft's encounter, if there is a fight in it.
pub fn fightable(draft: &Draft, library: &Library) -> Result<Arc<Encounter>, String> {
    let encounter = crate::analysis::simulate::encounter_of(draft, library)?;
    encounter.has_two_sides().then(|| Arc::new(encounter)).ok_or_else(|| "a fight needs creatures on two sides".into())
}

/// Plays the batch until it is over, cancelled or has had `enough`.
pub fn run(batch: Result<Batch, String>, reporter: &mut Reporter<Findings>, enough: impl Fn(&Results) -> bool + Sync) {
    let (cancel, told) = (reporter.cancel.clone(), &mut *reporter);
    let caveats: Arc<[_]> = batch.iter().flat_map(|batch| &batch.versions).map(Caveats::of).collect();
    let progress = |so_far: &Results| {
        told.progress(|| Ok((so_far.clone(), caveats.clone())));
        if enough(so_far) {
            told.cancel.cancel();
        }
    };
    let findings = batch.map(|batch| batch.run(job::threads(), &cancel, progress));
    reporter.tell(findings.map(|results| (results, caveats)));
}

/// The study as the probe reports it. Null until it has been opened.
pub fn report(study: Option<Res<Study>>) -> Value {
    let Some(study) = study else { return Value::Null };
    let tallies = study.results().into_iter().flat_map(|results| &results.tallies);
    let tallies =
        tallies.map(|it| json!({ "wins": it.wins(Some(SideId(0))), "creatures": it.encounter.creatures.len() }));
    let heat = study.tally().zip(study.heat).map(|(tally, mishap)| tally.heat(mishap).map(|(square, _)| square));
    json!({
        "level": study.encounter.name,
        "running": study.job.is_running(),
        "runs": study.results().map(Results::runs),
        "problem": study.job.report().and_then(|findings| findings.as_ref().err()),
        "versions": tallies.collect::<Vec<_>>(),
        "heat": heat.map(Vec::from_iter),
        "replay": study.replay.as_ref().map(Replay::report),
    })
}
