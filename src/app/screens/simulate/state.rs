//! The encounter being simulated, and what has been found.

use std::sync::Arc;

use super::form::Form;
use super::replay::{PendingReplay, Replay};
use crate::analysis::simulate::{Mishap, Results, Tally};
use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::app::simulation::Findings;
use crate::content::{Draft, Encounter};

#[derive(Resource)]
pub struct Simulation {
    pub levels: Arc<Levels>,
    pub draft: Draft,
    /// As much of the draft as is sound.
    pub encounter: Arc<Encounter>,
    pub form: Form,
    pub job: Background<Form, Findings>,
    /// Of two that are compared, the one whose details are on show.
    pub version: usize,
    pub heat: Option<Mishap>,
    pub highlight: Highlight,
    pub pending_replay: Option<PendingReplay>,
    pub replay: Option<Replay>,
}

impl Simulation {
    pub fn new(levels: Arc<Levels>, draft: Draft) -> Self {
        let encounter = Arc::new(draft.sound_part(&levels.library).0);
        let (form, heat) = (Form::new(&encounter), Some(Mishap::Drops));
        let (job, version, highlight, pending_replay, replay) = default();
        Simulation { levels, draft, encounter, form, job, version, heat, highlight, pending_replay, replay }
    }

    pub fn results(&self) -> Option<&Results> {
        Some(&self.job.latest()?.as_ref().ok()?.0)
    }

    pub fn tally(&self) -> Option<&Tally> {
        let tallies = &self.results()?.tallies;
        tallies.get(self.version).or(tallies.first())
    }

    /// The encounter on the board.
    pub fn shown(&self) -> &Arc<Encounter> {
        self.tally().map_or(&self.encounter, |tally| &tally.encounter)
    }
}
