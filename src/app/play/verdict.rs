//! What a finished fight means beyond itself: a best result to keep, and a level to go on to.

use bevy::prelude::*;

use super::Attention;
use super::session::{Controller, Session, Setup};
use crate::app::menu::Levels;
use crate::battle::{Outcome, Team};
use crate::campaign::progress::{Progress, Win};
use crate::content::SideId;

#[derive(Default)]
pub struct Verdict {
    /// The session's revision that it is about.
    revision: u64,
    pub best: Option<Win>,
    /// Whether this fight is that best.
    pub is_best: bool,
    /// Offered after a win.
    pub next: Option<Setup>,
    /// Why the result could not be kept.
    pub problem: Option<String>,
}

impl Setup {
    /// With the opponent and the dice that were chosen for another fight.
    pub fn played_like(self, controllers: &[Controller], real_dice: bool) -> Setup {
        match controllers.iter().skip(1).find(|&&it| it != Controller::Player) {
            Some(&Controller::Ai(opponent)) => Setup { real_dice, ..self.against(opponent) },
            _ => Setup { real_dice, ..self },
        }
    }
}

pub fn update(session: Res<Session>, setup: Res<Setup>, mut attention: ResMut<Attention>) {
    let is_level = !(setup.is_test || session.is_on_the_road || session.is_lesson);
    let Some(outcome) = session.outcome().filter(|_| is_level) else { return attention.verdict = None };
    if attention.verdict.as_ref().is_none_or(|verdict| verdict.revision != session.revision()) {
        attention.verdict = Some(Verdict { revision: session.revision(), ..judge(&session, outcome) });
    }
}

/// The level is known by what it holds, so it does not matter how the fight was opened.
fn judge(session: &Session, outcome: Outcome) -> Verdict {
    let (levels, encounter) = (Levels::find(), session.battle().encounter());
    let Some(level) = levels.place_of(encounter) else { return Verdict::default() };
    let enemies = Team::of_sides(encounter).into_iter().zip(&session.controllers);
    let enemies = enemies.filter(|(team, _)| !team.is_first() && !team.is_neutral);
    let opponents: Option<Vec<_>> =
        enemies.map(|(_, &it)| if let Controller::Ai(opponent) = it { Some(opponent) } else { None }).collect();
    let is_earned = session.controllers[0] == Controller::Player && session.is_played_from_the_start(SideId(0));
    let opponents = opponents.filter(|_| is_earned);
    let win = opponents.and_then(|opponents| Win::of(session.battle(), outcome, opponents.into_iter()));
    let (mut progress, key) = (Progress::of_user(), levels.key(level));
    let is_best = win.is_some_and(|win| progress.record(&key, win));
    let next = levels.after(level).filter(|_| outcome.winner == Some(SideId(0))).and_then(|next| levels.setup(next));
    let next = next.map(|next| next.played_like(&session.controllers, session.real_dice));
    Verdict { revision: 0, best: progress.best(&key), is_best, next, problem: progress.problem }
}
