//! Looking for enemies: where one was last seen, and then all over the map.

use super::lights::{bears_light, needs_light};
use super::using;
use crate::ai::tactics::climb;
use crate::ai::{Idea, Survey};
use crate::battle::stealth::SEARCH;
use crate::battle::{Fighter, Glimpse, Knowledge, Life, Way};
use crate::content::Light;
use crate::grid::{Feet, Footprint};

/// The rounds for which a trail is worth following, and after which searched ground is worth another look.
const STALE: u32 = 6;

/// In squares: how near it keeps to the one whose torch it needs, and how near a trail has to be for it to stop and listen.
const NEAR: i32 = 2;

const ANY_DISTANCE: Feet = Feet(i32::MAX);

/// For one that has nothing better to do.
pub fn idea(survey: &Survey) -> Option<Idea> {
    let (me, known) = (survey.me, survey.me.knowledge()?);
    // Those that it knows of may be beyond it, and others not.
    let is_stuck = survey.is_reckless() && survey.choice.is_none() && survey.has_whole_turn();
    if !survey.foes.is_empty() && !is_stuck || survey.budget.is_waiting {
        return None;
    }
    let trails = || lost(me, |who| known.trail(who.id)).filter(|it| it.round + STALE >= me.clock().round);
    let is_warm = trails().any(|it| it.footprint.steps_to(survey.here) <= NEAR);
    let listen = || using(survey, SEARCH, "find what is hidden").filter(|_| me.lately().search.is_none());
    let go = |way: Option<Way>, motive| {
        let action = climb::first_move(survey, &way?.legs).filter(|action| survey.allows(action))?;
        Some(Idea { action, motive })
    };
    let follow = || {
        let ends = |there: Footprint| trails().any(|it| it.footprint.overlaps(there));
        go(trails().next().and_then(|_| way_to(survey, ends)), "look where the enemy was last seen")
    };
    let look = || match torch_bearer(me).filter(|&bearer| sweep(bearer, known, |_| true).is_some()) {
        Some(bearer) => go(way_to(survey, |there| there.steps_to(bearer.footprint()) <= NEAR), "keep to the light"),
        None => go(sweep(me, known, |there| survey.duty.allows_place(there)), "search for the enemy"),
    };
    // A second move would take it away from its friends, and into whatever it finds with no action left.
    let is_fresh = me.lately().moved < survey.speed || me.allies().next().is_none() || me.is_flying();
    let can_move = survey.budget.stride > Feet(0) || me.fly_speed() > Feet(0) || me.footprint().height.is_some();
    let idea =
        is_warm.then(listen).flatten().or_else(|| can_move.then(|| follow().or_else(|| is_fresh.then(look)?))?);
    idea.or_else(|| trails().next().and_then(|_| listen()))
}

fn way_to(survey: &Survey, ends: impl Fn(Footprint) -> bool) -> Option<Way> {
    survey.me.way_to(ANY_DISTANCE, |there| ends(there) && survey.duty.allows_place(there))
}

/// The enemies that were still fighting when it lost them.
fn lost<'w>(me: Fighter<'w>, last: impl Fn(Fighter) -> Option<&'w Glimpse>) -> impl Iterator<Item = &'w Glimpse> {
    let is_wanted = move |it: &Fighter| {
        me.is_enemy(*it) || me.team().is_first() && me.quarry().is_some_and(|quarry| quarry.id == it.id)
    };
    me.others().filter(is_wanted).filter_map(last).filter(|it| it.life == Life::Active && !it.gone)
}

/// The first of its side with a torch leads all who need light.
fn torch_bearer(me: Fighter<'_>) -> Option<Fighter<'_>> {
    let is_needed = needs_light(me) && me.encounter().lighting.ambient == Light::Dark;
    let leads = |it: &Fighter| bears_light(*it) && it.placement().behaviour == me.placement().behaviour;
    me.allies().find(leads).filter(|bearer| is_needed && (!bears_light(me) || bearer.id < me.id))
}

/// To the nearest ground that its side has not searched since it lost an enemy, or else for the longest.
fn sweep(me: Fighter, known: &Knowledge, is_allowed: impl Fn(Footprint) -> bool) -> Option<Way> {
    let (map, clock) = (me.map(), me.clock());
    let escape = lost(me, |who| known.last_seen(who.id)).map(|it| it.round).max().unwrap_or(0);
    let mut times = vec![escape.max(1), clock.lively, clock.round.saturating_sub(STALE)];
    times.dedup_by(|later, earlier| later <= earlier);
    times.into_iter().find_map(|since| {
        let is_stale = |there: Footprint| there.squares().any(|at| known.searched(map.index(at)) < since);
        me.way_to(ANY_DISTANCE, |there| there != me.footprint() && is_stale(there) && is_allowed(there))
    })
}
