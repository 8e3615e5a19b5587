//! Lying where the encounter hid it, until the enemy is near enough.

use super::Intent;
use crate::ai::{Idea, Survey};
use crate::battle::{Fighter, Verb};
use crate::grid::Feet;

pub const LYING_IN_WAIT: &str = "lie in wait until the enemy is near";

/// From this near a first shot is a good one.
const POINT_BLANK: Feet = Feet(30);

/// The quiet rounds that it waits for an enemy that is in sight and comes no nearer, and for one that has yet to show.
const WATCHING: u32 = 3;
const WAITING: u32 = 8;

fn is_in_its_lair(who: Fighter) -> bool {
    who.is_hidden() && who.stealth().and_then(|it| it.hiding.as_ref()).is_some_and(|it| it.lair.is_some())
}

pub fn idea(survey: &Survey, plan: Intent) -> Option<Idea> {
    let me = survey.me;
    if !is_in_its_lair(me) || me.is_flying() || survey.duty.is_hurried || survey.duty.errand.is_some() {
        return None;
    }
    let range = |who: Fighter| {
        let reach = who.rules().weapon(who).and_then(|weapon| who.rules().reach(who, weapon));
        reach.map_or(POINT_BLANK, |_| who.rules().speed(who).max(who.fly_speed()))
    };
    // All spring together, once one has someone within its range, or has been found.
    let springs = |who: Fighter| {
        let is_near =
            |foe: Fighter| who.place().distance(foe.place()) <= range(who) && who.map().sees(who.place(), foe.place());
        let is_found = |foe: Fighter| !who.hides_from(foe) && foe.sees(who);
        me.enemies().any(|foe| is_near(foe) || is_found(foe))
    };
    let is_close = |who: &Fighter| who.place().distance(me.place()) <= survey.speed * 2;
    let is_sprung = springs(me) || me.allies().filter(is_close).any(springs);
    let has_surprise =
        matches!(plan, Intent::Shot | Intent::Blow) && survey.foes.iter().any(|it| !survey.can_act(it.fighter));
    let is_under_way = !survey.foes.is_empty()
        && me
            .others()
            .any(|it| me.is_ally(it) && is_close(&it) && it.placement().starts_hidden() && !is_in_its_lair(it));
    let patience = if survey.foes.is_empty() { WAITING } else { WATCHING };
    let waits = !is_sprung && !has_surprise && !is_under_way && me.clock().quiet_rounds() < patience;
    waits.then(|| Idea { action: Verb::EndTurn.unaimed(), motive: LYING_IN_WAIT })
}
