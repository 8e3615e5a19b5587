//! The first side's chance, simulated in the background after each change, and a search for the number that balances it.

use std::time::Duration;

use serde_json::{Value, json};

use super::state::Editor;
use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Batch, Tally, Trial, Troop, search};
use crate::app::background::Background;
use crate::app::game::{EditorDraft, LastLevel};
use crate::app::screens::prelude::*;
use crate::app::simulation::{self, Findings};
use crate::content::{Draft, Library, SideId};
use crate::platform::clock::Instant;
use crate::platform::job::Reporter;
use crate::platform::parallel::spare_cores;

const RUNS: u64 = 400;
/// For each number that a search tries.
const TRIAL_RUNS: u64 = 200;
/// A huge fight makes do with fewer, so that the editor does not keep the cores for hours.
const PATIENCE: Duration = Duration::from_secs(20);
const POPUP: f32 = 520.0;

#[derive(Resource)]
pub struct Fairness {
    is_live: bool,
    /// By the draft's revision.
    gauge: Background<u64, Findings>,
    troop: Option<Troop>,
    /// In percent.
    wanted: usize,
    /// The draft's revision when the search was started. Any change ends it.
    sought: Option<u64>,
    search: Background<u64, Search>,
}

#[derive(Clone, Default)]
struct Search {
    trials: Vec<Trial>,
    found: Option<Result<Trial, String>>,
}

impl Default for Fairness {
    fn default() -> Self {
        Fairness { is_live: true, gauge: default(), troop: None, wanted: 50, sought: None, search: default() }
    }
}

impl Fairness {
    fn findings(&self) -> Option<(&Tally, &Caveats)> {
        let (results, caveats) = self.gauge.latest()?.as_ref().ok()?;
        results.tallies.first().zip(caveats.first())
    }

    fn tally(&self) -> Option<&Tally> {
        self.findings().map(|(tally, _)| tally)
    }

    fn end_search(&mut self) {
        (self.sought, self.search) = default();
    }

    pub fn report(&self) -> Value {
        let found = self.search.latest().and_then(|search| search.found.clone()?.ok());
        json!({
            "running": self.gauge.is_running(),
            "runs": self.tally().map(|tally| tally.runs),
            "rate": self.tally().map(|tally| tally.rate(Some(SideId(0))).value),
            "caveats": self.findings().map(|(_, caveats)| caveats.sections().collect::<Value>()),
            "found": found.map(|trial| trial.number),
        })
    }
}

/// Always the same dice, so that a change in the rate comes of a change in the draft.
fn batch(draft: &Draft, library: &Library, runs: u64) -> Result<Batch, String> {
    Ok(Batch { versions: vec![simulation::fightable(draft, library)?], opponents: Vec::new(), runs, seed: 1 })
}

pub fn refresh(editor: Res<Editor>, mut fairness: ResMut<Fairness>, mut wake: ResMut<Wake>) {
    let (Editor { history, library, gesture, .. }, fairness) = (&*editor, &mut *fairness);
    let (revision, copy) = (history.revision(), || (history.now().clone(), library.clone()));
    if fairness.sought.is_some_and(|sought| sought != revision) {
        fairness.end_search();
    }
    if !fairness.is_live {
        fairness.gauge = default();
    } else if gesture.is_none() {
        fairness.gauge.follow(revision, &mut wake, || {
            let ((draft, library), started) = (copy(), Instant::now());
            move |reporter: &mut Reporter<_>| {
                simulation::run(batch(&draft, &library, RUNS), reporter, |_| started.elapsed() > PATIENCE)
            }
        });
    }
    if let (Some(troop), Some(_)) = (&fairness.troop, fairness.sought) {
        fairness.search.follow(revision, &mut wake, || {
            let ((draft, library), troop, wanted) = (copy(), troop.clone(), fairness.wanted as f64 / 100.0);
            move |reporter: &mut Reporter<_>| seek(&draft, &library, (&troop, wanted), reporter)
        });
    }
}

fn seek(draft: &Draft, library: &Library, aim: (&Troop, f64), reporter: &mut Reporter<Search>) -> Search {
    let (mut so_far, cancel) = (Search::default(), reporter.cancel.clone());
    let found = batch(draft, library, TRIAL_RUNS).and_then(|batch| {
        search((draft, library), aim, (&batch, Some(spare_cores())), &cancel, |trial| {
            so_far.trials.push(trial);
            so_far.trials.sort_by_key(|trial| trial.number);
            reporter.report(so_far.clone());
        })
    });
    Search { found: Some(found), ..so_far }
}

/// The draft goes along to the Simulate screen and the Lab, and the cores are given up.
pub fn leave(
    editor: Res<Editor>,
    mut fairness: ResMut<Fairness>,
    mut last_level: ResMut<LastLevel>,
    mut for_the_lab: ResMut<EditorDraft>,
) {
    fairness.gauge = default();
    fairness.end_search();
    let has_creatures = !editor.draft().creatures().is_empty();
    if has_creatures {
        last_level.0 = Some(editor.draft().clone());
    }
    for_the_lab.0 = (has_creatures || editor.history.can_undo()).then(|| editor.draft().clone());
}

/// A strip over the board.
pub fn show(ui: &mut Ui, editor: &mut Editor, fairness: &mut Fairness) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            widgets::toggle(ui, "Win rate", &mut fairness.is_live, theme::ACCENT).on_hover_text(format!(
                "After each change, plays the draft {RUNS} times with the quick opponent on every side. The Simulate tab has more."
            ));
            let button = ui.add_enabled(fairness.tally().is_some(), Button::new("Balance…"));
            let button = button.on_hover_text("Find how many of a creature give the rate of wins that you want.");
            let popup = Popup::from_toggle_button_response(&probe::note(ui, "Balance", button)).width(POPUP).gap(6.0);
            popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| balance(ui, editor, fairness));
            let more = if fairness.gauge.is_running() { "…" } else { "" };
            let fights = fairness.tally().map(|tally| format!("{} fights{more}", tally.runs));
            ui.label(theme::dim(fights.unwrap_or_default()).size(12.0));
        });
        ui.vertical(|ui| gauge(ui, fairness));
    });
}

fn gauge(ui: &mut Ui, fairness: &Fairness) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.add_space(3.0);
    let remark = match (fairness.gauge.latest(), fairness.findings().filter(|(tally, _)| tally.runs > 0)) {
        (_, Some((tally, caveats))) => return widgets::summary(ui, tally.rates(SideId(0)), caveats, 1),
        (Some(Err(problem)), _) => format!("{}.", capitalised(problem).trim_end_matches('.')),
        _ if fairness.gauge.is_running() => "Playing…".into(),
        _ => String::new(),
    };
    ui.label(theme::dim(remark));
}

fn balance(ui: &mut Ui, editor: &mut Editor, fairness: &mut Fairness) {
    ui.set_width(POPUP);
    let revision = editor.history.revision();
    let Some(encounter) = fairness.tally().map(|tally| tally.encounter.clone()) else { return };
    let (troops, before) = (Troop::all(&encounter), (fairness.troop.clone(), fairness.wanted));
    // The likeliest is the most numerous of the other sides' kinds.
    let likeliest = troops.iter().max_by_key(|troop| (troop.side != SideId(0), troop.members(&encounter).len()));
    let Some(mut troop) = troops.iter().find(|&it| Some(it) == fairness.troop.as_ref()).or(likeliest) else { return };
    ui.label(theme::dim("Change the number of"));
    ScrollArea::vertical().max_height(150.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            widgets::choices(ui, "Balance", &mut troop, troops.iter().map(|it| (it.name(&encounter), it)));
        });
    });
    let aim = format!("to win this share of the fights that are not draws, for {}", encounter.sides[0]);
    ui.add(Label::new(theme::dim(aim)).truncate());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        fairness.wanted = widgets::stepper(ui, "Wanted", fairness.wanted, 5, 5..=95);
        ui.label("%");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match fairness.search.is_running() {
            true if widgets::primary_button(ui, "Stop", vec2(90.0, 28.0)).clicked() => fairness.end_search(),
            false if widgets::primary_button(ui, "Find it", vec2(90.0, 28.0)).clicked() => {
                fairness.sought = Some(revision)
            }
            _ => {}
        });
    });
    fairness.troop = Some(troop.clone());
    if before != (fairness.troop.clone(), fairness.wanted) {
        fairness.end_search();
    }
    if let Some(number) = trials(ui, fairness, troop.members(&encounter).len()) {
        let library = editor.library.clone();
        editor.notice = editor.edit(|draft| troop.muster(draft, &library, number)).err().unwrap_or_default();
        ui.close();
    }
}

/// Gives the number that is to be used. Any that was tried will do.
fn trials(ui: &mut Ui, fairness: &Fairness, now: usize) -> Option<usize> {
    let blank = Search::default();
    let search = fairness.sought.and(Some(fairness.search.latest().unwrap_or(&blank)))?;
    let (nearest, mut used) = (search.found.as_ref().and_then(|found| found.as_ref().ok()), None);
    ui.separator();
    let room = ui.ctx().viewport_rect().height() * 0.4;
    ScrollArea::vertical().id_salt("trials").min_scrolled_height(room).max_height(room).show(ui, |ui| {
        for trial in &search.trials {
            ui.horizontal(|ui| {
                let label = format!("Use {}", trial.number);
                let button = Button::new(&label).selected(Some(trial) == nearest).min_size(vec2(66.0, 0.0));
                let button =
                    ui.add_enabled(trial.number != now, button).on_disabled_hover_text("It has that many now.");
                used = used.or(probe::note(ui, &label, button).clicked().then_some(trial.number));
                widgets::rates(ui, trial.rates);
            });
        }
    });
    ui.label(theme::dim(match &search.found {
        None => "Searching…".into(),
        Some(Ok(trial)) => format!("{} is nearest, over {TRIAL_RUNS} fights each.", trial.number),
        Some(Err(problem)) => capitalised(problem) + ".",
    }));
    fairness.findings().into_iter().for_each(|(_, caveats)| widgets::caveats(ui, caveats, 2));
    used
}
