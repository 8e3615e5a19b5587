//! One of the simulated fights, played again from its seed and then shown as any replay is.

use serde_json::{Value, json};

use crate::ai::{Minds, Opponent};
use crate::analysis::simulate::Sample;
use crate::app::background::Background;
use crate::app::game::{Request, Resumed, Scene, transport};
use crate::app::screens::prelude::*;
use crate::campaign::timeline::{Controller, Game, Timeline};
use crate::content::{Draft, Encounter};
use crate::platform::job::Cancel;
use crate::rules;

/// A fight that has been chosen, while it is being played to its end.
pub struct PendingReplay {
    sample: Sample,
    setup: Setup,
    opponents: Vec<Opponent>,
    timeline: Background<(), Timeline>,
}

pub struct Replay {
    sample: Sample,
    setup: Setup,
    pub session: Session,
    pub playback: Playback,
    log: LogView,
}

pub enum Exit {
    Results,
    TakeOver(Box<Setup>),
}

impl PendingReplay {
    pub fn new(sample: Sample, encounter: &Encounter, draft: Option<Draft>, opponents: &[Opponent], seed: u64) -> Self {
        let setup = Setup { draft, ..Setup::new(encounter.clone(), Some(seed)) };
        PendingReplay { sample, setup, opponents: opponents.to_vec(), timeline: default() }
    }

    pub fn sample(&self) -> Sample {
        self.sample
    }

    pub fn replay(&mut self, wake: &mut Wake) -> Option<Replay> {
        self.timeline.ask((), wake, || {
            let (encounter, seed) = (self.setup.encounter.clone(), self.setup.seed.unwrap_or_default());
            let opponents = self.opponents.clone();
            move |cancel: Cancel| {
                let mut timeline = Timeline::new(rules::start(encounter.into()), seed);
                timeline.play_out(&mut Minds::new(opponents), || !cancel.is_cancelled());
                timeline
            }
        });
        let timeline = self.timeline.answer()?.clone();
        let controllers = self.opponents.iter().copied().map(Controller::Ai).collect();
        let game = Some(Game { timeline, controllers, real_dice: false, decisions: Vec::new() });
        let mut session = Session::new(&Setup { resumed: Resumed { game, ..default() }, ..self.setup.clone() });
        session.begin_replay();
        let playback = Playback::new(&session);
        Some(Replay { sample: self.sample, setup: self.setup.clone(), session, playback, log: default() })
    }
}

impl Replay {
    pub fn scene(&self) -> &Scene {
        &self.playback.scene
    }

    fn outcome(&self) -> Option<crate::battle::Outcome> {
        self.session.battle().clock().outcome.filter(|_| self.session.unshown().is_none())
    }

    pub fn standing(&self) -> String {
        let ending = match self.outcome().map(|outcome| outcome.winner) {
            None => String::new(),
            Some(None) => " · a draw".into(),
            Some(Some(side)) => format!(" · victory for {}", self.setup.encounter.sides[usize::from(side.0)]),
        };
        let (name, round) = (capitalised(self.sample.name()), self.scene().round);
        format!("{name} fight · seed {} · round {round}{ending}", self.session.seed)
    }

    pub fn show(
        &mut self,
        root: &mut Ui,
        settings: &mut Settings,
        keys: &[Control],
        pointed: Option<Square>,
        highlight: &mut Highlight,
    ) -> Option<Exit> {
        let width = root.available_width();
        let request =
            transport::show(root, &self.session, settings, keys, ["Results", "chart", "Back to the figures."]);
        fixed(Panel::left("card"), (width * 0.16).clamp(224.0, 280.0)).frame(theme::panel(16, 16)).show(root, |ui| {
            let scene = self.scene();
            let pointed = pointed.and_then(|square| scene.creature_at(square)).map(|creature| creature.id);
            if let Some(who) = pointed.or(scene.current).or(scene.order.first().copied()) {
                let (battle, has_turn) = (&scene.battle, scene.current == Some(who));
                ScrollArea::vertical().show(ui, |ui| widgets::card(ui, scene.creature(who), battle, has_turn));
            }
        });
        if keys.contains(&Control::Search) {
            self.log.search();
        }
        fixed(Panel::right("log"), (width * 0.24).clamp(300.0, 440.0)).frame(theme::panel(14, 12)).show(root, |ui| {
            self.log.show(ui, self.session.log(), highlight);
        });
        match request? {
            Request::Cue(cue) => transport::obey(cue, &mut self.session, &mut self.playback),
            Request::Close => return Some(Exit::Results),
            Request::TakeOver => {
                self.session.take_over();
                let resumed = Resumed { game: Some(self.session.game()), ..default() };
                return Some(Exit::TakeOver(Setup { resumed, ..self.setup.clone() }.into()));
            }
        }
        None
    }

    pub fn report(&self) -> Value {
        json!({
            "playing": self.session.is_playing(),
            "rounds": self.outcome().map(|outcome| outcome.rounds),
            "log": self.session.log().brief_text(),
        })
    }
}
