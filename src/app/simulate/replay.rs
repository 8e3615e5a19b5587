//! One of the simulated fights, played again from its seed: to watch, pause and step through.

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Ui, vec2};
use serde_json::{Value, json};

use super::Study;
use crate::ai::Opponent;
use crate::app::board::{Token, View};
use crate::app::input::Control;
use crate::app::play::animation::{self, Floater};
use crate::app::play::{Controller, Playback, Scene, Session, Settings, Setup};
use crate::app::theme;
use crate::app::wake::Wake;
use crate::app::widgets::{self, Highlight, LogView, Tile, fixed};
use crate::content::Encounter;
use crate::grid::Square;
use crate::narrate::capitalised;
use crate::paint::Mark;
use crate::simulate::Sample;

/// As the actions that it may still take, this never runs out.
const PLAYING: u32 = u32::MAX;

pub struct Replay {
    sample: Sample,
    setup: Setup,
    session: Session,
    playback: Playback,
    log: LogView,
}

pub fn play(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut study: ResMut<Study>,
    mut view: ResMut<View>,
    mut wake: ResMut<Wake>,
) {
    if let Some(Replay { session, playback, .. }) = &mut study.replay {
        playback.run(&time, &settings, session, &mut view, &mut wake);
    }
}

impl Replay {
    pub fn new(sample: Sample, encounter: &Encounter, opponents: &[Opponent], seed: u64) -> Self {
        let controllers = opponents.iter().copied().map(Controller::Ai).collect();
        Replay::start(sample, Setup { controllers, ..Setup::new(encounter.clone(), Some(seed)) }, PLAYING)
    }

    fn start(sample: Sample, setup: Setup, steps: u32) -> Self {
        let mut session = Session::new(&setup);
        session.steps_left = Some(steps);
        Replay { sample, setup, playback: Playback::new(&session), session, log: default() }
    }

    pub fn scene(&self) -> &Scene {
        &self.playback.scene
    }

    pub fn picture(&self) -> (Vec<Token>, Vec<Mark>) {
        let under_way = self.session.unshown().map(|event| &event.what);
        let (tokens, missile) = animation::tokens(self.scene(), under_way, self.playback.clock);
        (tokens, self.playback.floaters.iter().map(Floater::mark).chain(missile).collect())
    }

    pub fn standing(&self) -> String {
        let ending = match self.session.outcome().map(|outcome| outcome.winner) {
            None => String::new(),
            Some(None) => " · a draw".into(),
            Some(Some(side)) => format!(" · victory for {}", self.setup.encounter.sides[usize::from(side.0)]),
        };
        let (name, round) = (capitalised(self.sample.name()), self.scene().round);
        format!("{name} fight · seed {} · round {round}{ending}", self.session.seed)
    }

    fn is_playing(&self) -> bool {
        self.session.steps_left > Some(PLAYING / 2) && self.session.outcome().is_none()
    }

    /// Says whether it is still wanted.
    pub fn show(
        &mut self,
        root: &mut Ui,
        settings: &mut Settings,
        keys: &[Control],
        pointed: Option<Square>,
        highlight: &mut Highlight,
    ) -> bool {
        let width = root.available_width();
        fixed(Panel::left("card"), (width * 0.16).clamp(224.0, 280.0)).frame(theme::panel(16, 16)).show(root, |ui| {
            let scene = self.scene();
            let pointed = pointed.and_then(|square| scene.creature_at(square)).map(|creature| creature.id);
            if let Some(who) = pointed.or(scene.current).or(scene.order.first().copied()) {
                egui::ScrollArea::vertical()
                    .show(ui, |ui| widgets::card(ui, scene.creature(who), scene.current == Some(who)));
            }
        });
        let bar = fixed(Panel::bottom("transport"), 84.0).frame(theme::panel(14, 12).fill(theme::FRAME));
        let is_wanted =
            bar.show(root, |ui| ui.horizontal_centered(|ui| self.transport(ui, settings, keys)).inner).inner;
        fixed(Panel::right("log"), (width * 0.24).clamp(300.0, 440.0)).frame(theme::panel(14, 12)).show(root, |ui| {
            self.log.show(ui, self.session.log(), highlight);
        });
        is_wanted
    }

    fn transport(&mut self, ui: &mut Ui, settings: &mut Settings, keys: &[Control]) -> bool {
        ui.spacing_mut().item_spacing.x = 6.0;
        let at_end = self.session.outcome().map(|_| "The fight is over.");
        let at_start = (!self.session.can_undo()).then_some("There is no earlier step.");
        let (label, glyph) = if self.is_playing() { ("Pause", "pause") } else { ("Resume", "play") };
        let mut pressed = |label, glyph, control: Option<Control>, help, refusal: Option<&str>| {
            let key = &control.map(Control::key).unwrap_or_default();
            let tile = Tile { label, glyph, key, help, refusal, selected: false }.upright(ui, vec2(88.0, 60.0));
            tile.clicked() || refusal.is_none() && control.is_some_and(|control| keys.contains(&control))
        };
        let is_left = pressed("Results", "chart", Some(Control::Back), "Back to the figures.", None);
        if pressed("Start", "first", None, "Back to the beginning.", None) {
            *self = Replay::start(self.sample, self.setup.clone(), 0);
        }
        if pressed("Back", "earlier", Some(Control::Earlier), "Take back one action.", at_start) {
            self.session.steps_left = Some(0);
            self.session.undo();
            self.playback = Playback::new(&self.session);
        }
        if pressed(label, glyph, Some(Control::EndTurn), "", at_end) {
            self.session.steps_left = Some(if self.is_playing() { 0 } else { PLAYING });
            self.playback.skipping = false;
        }
        if pressed("Step", "later", Some(Control::Later), "Play one action.", at_end) {
            // A step that is asked for before the last has been shown hurries both.
            self.playback.skipping = self.session.unshown().is_some();
            self.session.steps_left =
                self.session.steps_left.map(|steps| if self.is_playing() { 1 } else { steps + 1 });
        }
        if pressed("End", "last", None, "Jump to the end.", at_end) {
            (self.session.steps_left, self.playback.skipping) = (Some(PLAYING), true);
        }
        ui.add_space(12.0);
        settings.choose_speed(ui);
        !is_left
    }

    pub fn report(&self) -> Value {
        json!({
            "playing": self.is_playing(),
            "rounds": self.session.outcome().map(|outcome| outcome.rounds),
            "log": self.session.log().brief_text(),
        })
    }
}
