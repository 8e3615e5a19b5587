//! What the opponent does otherwise where something can go unperceived. Each of these may stand in for its usual idea.

mod ambush;
mod cover;
pub mod ether;
mod lights;
mod search;

pub use ambush::LYING_IN_WAIT;

use super::{Idea, Survey, brute, duty};
use crate::battle::{Action, Aim, Fighter, Gait, OwnVerb, Verb};
use crate::grid::{Feet, Footprint};

/// `None` where none of this applies.
fn survey(me: Fighter) -> Option<Survey> {
    (me.is_veiled() && !me.is_gone() && !duty::is_idle(me)).then(|| Survey::new(me, me.rules().budget(me), false))
}

/// Whether it would only stand there.
pub fn is_idle(me: Fighter, action: &Action) -> bool {
    Intent::of(me, action) == Intent::Nothing
}

/// The brute only searches.
pub fn bluntly(me: Fighter) -> Action {
    let usual = brute::act(me);
    let search = || search::idea(&survey(me)?).map(|idea| idea.action);
    is_idle(me, &usual).then(search).flatten().unwrap_or(usual)
}

pub fn choose(me: Fighter, usual: Option<Idea>) -> Option<Idea> {
    let Some(survey) = &survey(me) else { return usual };
    let plan = usual.as_ref().map_or(Intent::Nothing, |idea| Intent::of(me, &idea.action));
    // A fight in which only someone else has begun to hide calls for searching, and no more.
    let stealthy = || {
        let idea = ambush::idea(survey, plan).or_else(|| lights::idea(survey, plan));
        idea.or_else(|| cover::idea(survey, plan))
    };
    let idea =
        me.began_veiled().then(stealthy).flatten().filter(|it| !survey.must_fly_on() || survey.allows(&it.action));
    idea.or_else(|| (plan == Intent::Nothing).then(|| search::idea(survey))?).or(usual)
}

/// What its usual idea comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    /// It would stand where it is.
    Nothing,
    Move,
    /// Another weapon.
    Draw,
    Shot,
    Blow,
    Other,
}

impl Intent {
    fn of(me: Fighter, action: &Action) -> Intent {
        let shoots = || action.verb.weapon().is_some_and(|weapon| me.weapon(weapon).missile.is_some());
        match action.verb {
            Verb::EndTurn | Verb::Guard | Verb::TotalDefense => Intent::Nothing,
            Verb::Own(own, _) if me.talents().best_defense == Some(own) => Intent::Nothing,
            // A loop that only keeps it in the air.
            Verb::Move(_) if matches!(&action.aim, Aim::Course(it) if it.last() == Some(&me.footprint())) => {
                Intent::Nothing
            }
            Verb::Move(_) => Intent::Move,
            Verb::Wield(_) => Intent::Draw,
            Verb::Attack(_) | Verb::FullAttack(_) if shoots() => Intent::Shot,
            _ if action.target().is_some_and(|target| me.is_enemy(me.other(target))) => Intent::Blow,
            _ => Intent::Other,
        }
    }
}

/// One of the verbs of the dark, if it can be used now.
fn using(survey: &Survey, verb: &'static OwnVerb, motive: &'static str) -> Option<Idea> {
    let action = Verb::Own(verb, 0).unaimed();
    let is_safe = || survey.me.rules().provokes(survey.me, &action).is_empty();
    (survey.allows(&action) && is_safe()).then_some(Idea { action, motive })
}

/// A walk that provokes nobody, to the nearest free place within `range` that `suits`.
fn walk_to(survey: &Survey, range: Feet, suits: impl Fn(Footprint) -> bool) -> Option<Action> {
    let (me, rules) = (survey.me, survey.me.rules());
    let paths = (range > Feet(0) && survey.can(Verb::Move(Gait::Walk))).then(|| rules.paths(me, Gait::Walk, &[]))?;
    let places = paths.reached().filter_map(|at| Some((paths.cost(at)?.feet(), survey.here.moved_to(at))));
    let mut places: Vec<_> =
        places.filter(|&(far, it)| far <= range && it != survey.here && survey.is_free(it)).collect();
    places.sort_by_key(|&(far, there)| (far, survey.compass.rank(there)));
    let walks =
        places.into_iter().filter(|it| suits(it.1)).filter_map(|it| Some(Gait::Walk.along(paths.path(it.1.at)?)));
    walks.take(3).find(|walk| survey.allows(walk) && rules.provokes(me, walk).is_empty())
}
