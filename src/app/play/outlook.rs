//! The odds of the action pointed at, or of both answers to the open prompt, worked out off the render thread.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::preview::Preview;
use super::session::{Controller, Session};
use super::settings::{Policy, Settings};
use super::threats;
use crate::analysis::odds::{Cancel, Oddsmaker};
use crate::app::background::Background;
use crate::app::input::{Control, Controls};
use crate::app::wake::Wake;
use crate::app::widgets::Forecast;
use crate::battle::{Action, Battle, CreatureId, Fighter, Question, Verb, WeaponId};
use crate::present::paint::{AreaStyle, Mark, palette, preview};

/// The branches of the first look: enough for most single attacks, and over in a moment for anything else.
const GLANCE: usize = 6_000;

#[derive(Clone, PartialEq)]
enum Matter {
    Action(Action),
    Prompt,
}

/// Each question starts with the session's revision.
#[derive(Resource, Default)]
pub struct Outlook {
    /// One forecast for an action. For a prompt, that of no and that of yes.
    glance: Background<(u64, Matter), Vec<Forecast>>,
    study: Background<(u64, Matter), Vec<Forecast>>,
    vantages: Background<(u64, WeaponId, CreatureId), Vec<Mark>>,
    threats: Background<u64, Mark>,
    /// Who played each side when these were worked out, and the player's standing answers.
    players: (Vec<Controller>, BTreeMap<String, Policy>),
    /// Whom the vantages are on. It stays while the key is held, so that the pointer can go and pick one.
    pub quarry: Option<CreatureId>,
    /// Whether the board shows the answer no, and not yes.
    pub declining: bool,
}

impl Outlook {
    /// The best that there is so far.
    pub fn forecasts(&self) -> &[Forecast] {
        self.study.answer().or(self.glance.answer()).map_or(&[], Vec::as_slice)
    }

    /// Whether closer figures are on their way.
    pub fn is_rough(&self) -> bool {
        let partial = |forecast: &Forecast| forecast.odds.unexplored > 0.0;
        self.study.answer().is_none() && self.forecasts().iter().any(partial)
    }

    pub fn vantages(&self) -> Option<&Vec<Mark>> {
        self.vantages.answer()
    }

    pub fn threats(&self) -> Option<&Mark> {
        self.threats.answer()
    }

    /// Landing squares, pushes and stops.
    pub fn marks(&self, settings: &Settings) -> impl Iterator<Item = &Mark> {
        let forecast = if self.declining { self.forecasts().first() } else { self.forecasts().last() };
        let shown = forecast.filter(|_| settings.show_knockback && self.quarry.is_none());
        // The preview has drawn the path already.
        shown.into_iter().flat_map(|it| &it.marks).filter(|mark| !matches!(mark, Mark::Arrow { dashed: true, .. }))
    }

    fn weigh(&mut self, session: &Session, settings: &Settings, matter: Matter, wake: &mut Wake) {
        let question = (session.revision(), matter.clone());
        let work = |budget| {
            let matter = matter.clone();
            move |cancel| {
                let (battle, players) = (session.battle().fork_later(), Some(session.players(settings)));
                let oddsmaker = Oddsmaker { players, budget, cancel, ..default() };
                move || forecasts(&battle(), &matter, &oddsmaker)
            }
        };
        self.glance.ask(question.clone(), wake, work(GLANCE));
        if self.glance.answer().into_iter().flatten().any(|forecast| forecast.odds.unexplored > 0.0) {
            self.study.ask(question, wake, work(Oddsmaker::default().budget));
        } else {
            self.study = default();
        }
    }

    fn survey(
        &mut self,
        session: &Session,
        settings: &Settings,
        blow: (CreatureId, WeaponId, CreatureId),
        wake: &mut Wake,
    ) {
        let (who, weapon, target) = blow;
        self.vantages.ask((session.revision(), weapon, target), wake, |cancel| {
            let (battle, players) = (session.battle().fork_later(), Some(session.players(settings)));
            let oddsmaker = Oddsmaker { players, cancel, ..default() };
            move || {
                let battle = battle();
                preview::vantage_marks(&battle, who, &oddsmaker.vantages(&battle, who, weapon, target))
            }
        });
    }

    fn scout(&mut self, session: &Session, who: CreatureId, wake: &mut Wake) {
        self.threats.ask(session.revision(), wake, |cancel: Cancel| {
            let battle = session.battle().fork_later();
            move || {
                let squares = threats::squares(battle(), who, &cancel);
                Mark::Area { squares, colour: palette::THREAT, style: AreaStyle::Outlined }
            }
        });
    }
}

pub fn update(
    session: Res<Session>,
    settings: Res<Settings>,
    preview: Res<Preview>,
    controls: Controls,
    mut outlook: ResMut<Outlook>,
    mut wake: ResMut<Wake>,
) {
    if (&outlook.players.0, &outlook.players.1) != (&session.controllers, &settings.policies) {
        *outlook = Outlook { players: (session.controllers.clone(), settings.policies.clone()), ..default() };
    }
    let (actor, intent) = (session.actor(&settings), preview.intent.as_ref());
    let matter = match session.question(&settings) {
        Some(Question::Prompt(_)) => Some(Matter::Prompt),
        _ => intent.and_then(|it| it.action.clone().ok()).filter(has_odds).map(Matter::Action),
    };
    match matter {
        Some(matter) => outlook.weigh(&session, &settings, matter, &mut wake),
        None => (outlook.glance, outlook.study) = default(),
    }

    let weapon = actor.and_then(|who| weapon_meant(who, intent.map(|it| it.verb)));
    let pointed = intent.and_then(|it| it.target).or(outlook.quarry);
    outlook.quarry = pointed.filter(|_| weapon.is_some() && controls.pressed(&Control::Vantages));
    match (actor, weapon, outlook.quarry) {
        (Some(who), Some(weapon), Some(target)) => {
            outlook.survey(&session, &settings, (who.id, weapon, target), &mut wake)
        }
        _ => outlook.vantages = default(),
    }

    match actor.filter(|_| settings.show_threats) {
        Some(who) => outlook.scout(&session, who.id, &mut wake),
        None => outlook.threats = default(),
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

fn forecasts(battle: &Battle, matter: &Matter, oddsmaker: &Oddsmaker) -> Vec<Forecast> {
    let odds = match matter {
        Matter::Action(action) => oddsmaker.preview(battle, action).map(|odds| vec![odds]),
        Matter::Prompt => oddsmaker.answers(battle).map(Vec::from),
    };
    let variations =
        || if let Matter::Action(action) = matter { oddsmaker.variations(battle, action) } else { Vec::new() };
    odds.into_iter().flatten().map(|odds| Forecast::new(battle, odds).with_variations(battle, variations())).collect()
}
