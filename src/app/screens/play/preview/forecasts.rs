//! The odds of the action pointed at, or of both answers to the open prompt, worked out off the render thread.

use std::collections::BTreeMap;

use super::click::Preview;
use crate::analysis::odds::{Approach, Oddsmaker};
use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::app::settings::Policy;
use crate::battle::{Action, Awareness, Battle, CreatureId, Fighter, Question, Verb, WeaponId};
use crate::campaign::timeline::Controller;
use crate::present::paint::preview;

/// The branches of the first look: enough for most single attacks, and over in a moment for anything else.
const ROUGH: usize = 6_000;

#[derive(Clone, PartialEq)]
enum Subject {
    Action(Action),
    Approach(Approach),
    Prompt,
}

/// Who plays each side, and the player's standing answers.
pub(super) type Answerers = (Vec<Controller>, BTreeMap<String, Policy>);

/// Each question starts with the session's revision.
#[derive(Resource, Default)]
pub struct Forecasts {
    /// One forecast for an action. For a prompt, that of no and that of yes.
    rough: Background<(u64, Subject), Vec<Forecast>>,
    full: Background<(u64, Subject), Vec<Forecast>>,
    vantages: Background<(u64, WeaponId, CreatureId), Vec<Mark>>,
    /// When these were worked out.
    pub(super) players: Answerers,
    /// Whom the vantages are on. It stays while the key is held, so that the pointer can go and pick one.
    pub quarry: Option<CreatureId>,
    /// Whether the board shows the answer no, and not yes.
    pub declining: bool,
}

impl Forecasts {
    /// The best that there is so far.
    pub fn best(&self) -> &[Forecast] {
        self.full.answer().or(self.rough.answer()).map_or(&[], Vec::as_slice)
    }

    /// Whether closer figures are on their way.
    pub fn is_rough(&self) -> bool {
        let partial = |forecast: &Forecast| forecast.odds.unexplored > 0.0;
        self.full.answer().is_none() && self.best().iter().any(partial)
    }

    pub fn vantages(&self) -> Option<&Vec<Mark>> {
        self.vantages.answer()
    }

    /// Landing squares, pushes and stops.
    pub fn marks(&self, settings: &Settings) -> impl Iterator<Item = &Mark> {
        let forecast = if self.declining { self.best().first() } else { self.best().last() };
        let shown = forecast.filter(|_| settings.show_knockback && self.quarry.is_none());
        // The preview has drawn the path already.
        shown.into_iter().flat_map(|it| &it.marks).filter(|mark| !matches!(mark, Mark::Arrow { dashed: true, .. }))
    }

    fn work_out(&mut self, session: &Session, settings: &Settings, subject: Subject, wake: &mut Wake) {
        let question = (session.revision(), subject.clone());
        let work = |budget| {
            let subject = subject.clone();
            move || {
                let (battle, players) = (session.battle().fork_later(), Some(session.players(settings)));
                move |cancel| forecasts_of(&battle(), &subject, &Oddsmaker { players, budget, cancel, ..default() })
            }
        };
        self.rough.ask(question.clone(), wake, work(ROUGH));
        if self.rough.answer().into_iter().flatten().any(|forecast| forecast.odds.unexplored > 0.0) {
            self.full.ask(question, wake, work(Oddsmaker::default().budget));
        } else {
            self.full = default();
        }
    }
}

pub fn update(
    session: Res<Session>,
    settings: Res<Settings>,
    preview: Res<Preview>,
    controls: Controls,
    mut forecasts: ResMut<Forecasts>,
    mut wake: ResMut<Wake>,
) {
    if (&forecasts.players.0, &forecasts.players.1) != (&session.controllers, &settings.policies) {
        *forecasts = Forecasts { players: (session.controllers.clone(), settings.policies.clone()), ..default() };
    }
    let (actor, intent) = (session.actor(&settings), preview.intent.as_ref());
    let subject = match session.question(&settings) {
        Some(Question::Prompt(_)) => Some(Subject::Prompt),
        _ if preview.approach.is_some() => preview.approach.clone().map(Subject::Approach),
        _ => intent.and_then(|it| it.action.clone().ok()).filter(has_odds).map(Subject::Action),
    };
    // Exact odds would tell all about one that has not been seen.
    let is_seen = |&who: &CreatureId| session.battle().fighter(who).awareness() == Awareness::Seen;
    let target = intent.and_then(|it| it.target);
    let asked_about = match session.question(&settings) {
        Some(Question::Prompt(prompt)) => prompt.kind.target(),
        _ => target,
    };
    match subject.filter(|_| asked_about.iter().chain(&preview.affected.creatures).all(is_seen)) {
        Some(subject) => forecasts.work_out(&session, &settings, subject, &mut wake),
        None => (forecasts.rough, forecasts.full) = default(),
    }

    let weapon = actor.and_then(|who| weapon_meant(who, intent.map(|it| it.verb)));
    let pointed = target.filter(is_seen).or(forecasts.quarry);
    forecasts.quarry = pointed.filter(|_| weapon.is_some() && controls.pressed(&Control::Vantages));
    match (actor, weapon, forecasts.quarry) {
        (Some(who), Some(weapon), Some(target)) => {
            forecasts.vantages.ask((session.revision(), weapon, target), &mut wake, || {
                let (who, battle, players) = (who.id, session.battle().fork_later(), Some(session.players(&settings)));
                move |cancel| {
                    let (battle, oddsmaker) = (battle(), Oddsmaker { players, cancel, ..default() });
                    preview::vantage_marks(&battle, who, &oddsmaker.vantages(&battle, who, weapon, target))
                }
            })
        }
        _ => forecasts.vantages = default(),
    }
}

/// Readying and delaying put off whatever comes of them.
fn has_odds(action: &Action) -> bool {
    action.trigger().is_none() && action.verb != Verb::Delay
}

fn weapon_meant(who: Fighter, verb: Option<Verb>) -> Option<WeaponId> {
    match verb {
        Some(Verb::Attack(weapon) | Verb::FullAttack(weapon) | Verb::Charge(weapon)) => Some(weapon),
        _ => who.rules().weapon(who),
    }
}

fn forecasts_of(battle: &Battle, subject: &Subject, oddsmaker: &Oddsmaker) -> Vec<Forecast> {
    let odds = match subject {
        Subject::Action(action) => oddsmaker.preview(battle, action).map(|odds| vec![odds]),
        Subject::Approach(approach) => {
            let of = |battle: &Battle, action: &Action| {
                forecasts_of(battle, &Subject::Action(action.clone()), oddsmaker).pop()
            };
            let attack = approach.arrival(battle).and_then(|there| of(&there, &approach.attack));
            return attack
                .zip(of(battle, &approach.walk))
                .map(|(attack, walk)| attack.after(walk))
                .into_iter()
                .collect();
        }
        Subject::Prompt => oddsmaker.answers(battle).map(Vec::from),
    };
    let variations =
        || if let Subject::Action(action) = subject { oddsmaker.variations(battle, action) } else { Vec::new() };
    odds.into_iter().flatten().map(|odds| Forecast::new(battle, odds).with_variations(battle, variations())).collect()
}
