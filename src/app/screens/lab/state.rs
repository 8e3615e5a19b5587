//! What the Lab has open, and the work that follows from it.

use egui_file_dialog::FileDialog;

use super::findings::{self, Findings};
use super::sample::Sample;
use super::scenario::{ActionKind, Scenario};
use super::staging;
use crate::analysis::odds::CurvePoint;
use crate::app::background::Background;
use crate::app::screens::prelude::*;

#[derive(Resource)]
pub struct Lab {
    pub scenario: Scenario,
    /// Whether the scenario is new, and a blow that works is still being sought in it.
    pub is_new: bool,
    pub staging: Background<Scenario, (Scenario, String)>,
    /// As it came, if that has been changed to show a fall.
    pub original: Option<Scenario>,
    /// Whether the view has yet to go to the blow.
    pub is_out_of_view: bool,
    pub levels: Levels,
    pub tool: Tool,
    /// The creature being dragged, or the last square painted.
    pub stroke: Option<Stroke>,
    pub findings: Background<Scenario, Findings>,
    pub curve: Background<Scenario, Vec<CurvePoint>>,
    pub pinned: Option<Pinned>,
    pub sample: Option<Sample>,
    pub log: LogView,
    pub highlight: Highlight,
    pub dialog: FileDialog,
    /// What came of the last thing done, if that needs saying.
    pub notice: String,
}

/// A set-up kept to compare with.
pub struct Pinned {
    pub scenario: Scenario,
    pub findings: Findings,
    pub curve: Vec<CurvePoint>,
}

impl Lab {
    pub fn start_from(&mut self, scenario: Scenario) {
        (self.scenario, self.is_new, self.original, self.notice) = (scenario, true, None, String::new());
        (self.staging, self.findings, self.curve) = default();
    }

    /// False if its odds are not in yet.
    pub fn pin(&mut self) -> bool {
        let Some((findings, curve)) = self.findings.answer().zip(self.curve.answer()) else { return false };
        self.pinned =
            Some(Pinned { scenario: self.scenario.clone(), findings: findings.clone(), curve: curve.clone() });
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Wall,
    Ledge,
    Drop,
    Add,
    Erase,
    Water,
}

impl Tool {
    /// With its name, its glyph and what it does.
    pub const ALL: [(Tool, &str, &str, &str); 7] = [
        (
            Tool::Move,
            "Move",
            "pointer",
            "Drag a creature. Click one to make it the target; right-click for the attacker.",
        ),
        (Tool::Wall, "Wall", "wall", "Click or drag to put down walls."),
        (Tool::Ledge, "Ledge", "ledge", "Click or drag to raise the ground by 5 ft. Hold Shift to lower it."),
        (Tool::Drop, "Drop", "fall", "Click or drag to open a chasm."),
        (Tool::Add, "Add", "plus", "Click to put down another creature like the target."),
        (Tool::Erase, "Erase", "trash", "Click a creature to remove it, or drag over the map for level floor."),
        (Tool::Water, "Water", "water", "Click or drag to put down deep water."),
    ];
}

/// What the button that is held down is doing.
pub enum Stroke {
    /// `hold` is from the creature's top-left square to the one that it was picked up by.
    Carry { index: usize, hold: (i16, i16), moved: bool },
    /// The squares done so far, so that none is raised twice.
    Paint(Vec<Square>),
}

pub fn refresh(mut lab: ResMut<Lab>, mut wake: ResMut<Wake>) {
    let lab = &mut *lab;
    if lab.is_new {
        lab.staging.ask(lab.scenario.clone(), &mut wake, || {
            let (scenario, library) = (lab.scenario.clone(), lab.levels.library.clone());
            move |cancel| staging::stage(&scenario, &library, &cancel)
        });
        let Some((staged, changes)) = lab.staging.answer().cloned() else { return };
        lab.original = Some(std::mem::replace(&mut lab.scenario, staged)).filter(|_| !changes.is_empty());
        (lab.notice, lab.is_new, lab.is_out_of_view) = (changes, false, true);
    }
    lab.findings.ask(lab.scenario.clone(), &mut wake, || {
        let scenario = lab.scenario.clone();
        move |cancel| findings::work_out(&scenario, &scenario.oddsmaker(cancel))
    });
    // The plot does not depend on the action.
    let mut plain = lab.scenario.clone();
    (plain.kind, plain.wounds, plain.style) = (ActionKind::Wounds, 0, None);
    lab.curve.ask(plain.clone(), &mut wake, || move |cancel| findings::curve(&plain, &plain.oddsmaker(cancel)));
}

pub fn play_sample(
    mut lab: ResMut<Lab>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    view: Res<View>,
    (mut wake, mut sounds): (ResMut<Wake>, ResMut<Sounds>),
) {
    let lab = &mut *lab;
    lab.sample.take_if(|sample| sample.scenario != lab.scenario);
    if lab.sample.as_mut().is_some_and(|sample| sample.play(&time, &settings, &view, &mut sounds)) {
        wake.keep();
    }
}
