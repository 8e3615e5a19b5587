//! Having light if it needs that, and taking it from an enemy that does.

use super::{Intent, using, walk_to};
use crate::ai::{Idea, Survey};
use crate::battle::stealth::{DOUSE_LAMP, DOUSE_TORCH, LIGHT_LAMP, LIGHT_TORCH, TAKE_TORCH};
use crate::battle::{Awareness, Fighter, LightKind, LightSource};
use crate::content::Light;
use crate::grid::{Feet, Footprint};

pub fn needs_light(who: Fighter) -> bool {
    let senses = &who.senses();
    !senses.blind && senses.darkvision.max(senses.blindsight).max(senses.truesight) == Feet(0)
}

pub fn bears_light(who: Fighter) -> bool {
    who.torch().is_some_and(|torch| torch.is_lit)
}

/// A lamp, or a torch that nobody is holding up.
fn is_set_down(me: Fighter, source: &LightSource) -> bool {
    match source.kind {
        LightKind::Lamp(_) | LightKind::Lying(_) => true,
        LightKind::Carried(bearer) => !me.other(bearer).is_active(),
        _ => false,
    }
}

pub fn idea(survey: &Survey, plan: Intent) -> Option<Idea> {
    let me = survey.me;
    if me.encounter().lighting.ambient == Light::Bright || me.is_hidden() && survey.foes.is_empty() {
        None
    } else if needs_light(me) {
        fetch(survey, plan)
    } else {
        (!me.allies().any(needs_light) && !survey.is_reckless()).then(|| douse(survey, plan))?
    }
}

/// Beside the light, if it is the nearest of its side to that.
fn walk_up(survey: &Survey, source: &LightSource, range: Feet, motive: &'static str) -> Option<Idea> {
    let (me, map) = (survey.me, survey.map);
    let apart = |from: Footprint| map.place(from).distance(map.place(source.at));
    let is_beside = |there| apart(there) <= Feet::SQUARE && map.sees(map.place(there), map.place(source.at));
    let is_its_task = me.allies().all(|ally| apart(ally.footprint()) >= apart(survey.here));
    (is_its_task && !is_beside(survey.here))
        .then(|| walk_to(survey, range, is_beside))?
        .map(|action| Idea { action, motive })
}

fn fetch(survey: &Survey, plan: Intent) -> Option<Idea> {
    const MOTIVE: &str = "have light to see by";
    let (me, lit) = (survey.me, survey.me.illumination());
    let is_dark = lit.light(survey.here, me.senses().low_light) == Light::Dark;
    if bears_light(me)
        || survey.is_threatened(survey.here)
        || !is_dark && !matches!(plan, Intent::Nothing | Intent::Move)
    {
        return None;
    }
    let has_a_bearer =
        me.allies().any(|ally| bears_light(ally) && survey.distance(ally.footprint(), me.place()) <= survey.speed);
    let light = || using(survey, LIGHT_TORCH, MOTIVE).filter(|_| is_dark || survey.foes.is_empty() && !has_a_bearer);
    let take = || using(survey, TAKE_TORCH, MOTIVE).filter(|_| !has_a_bearer);
    let kindle = || using(survey, LIGHT_LAMP, MOTIVE).filter(|_| is_dark);
    let go = || {
        let is_wanted = |it: &&LightSource| match it.kind {
            LightKind::Lamp(_) => is_dark && !it.is_lit,
            _ => me.torch().is_none() && !has_a_bearer && (it.is_lit || !survey.map.terrain(it.at.at).is_water()),
        };
        let mut sources = lit.sources.iter().filter(|it| is_set_down(me, it)).filter(is_wanted);
        let range = survey.budget.stride.min(survey.speed);
        sources.find_map(|source| walk_up(survey, source, range, MOTIVE)).filter(|_| is_dark || survey.foes.is_empty())
    };
    light().or_else(take).or_else(kindle).or_else(go)
}

fn douse(survey: &Survey, plan: Intent) -> Option<Idea> {
    const MOTIVE: &str = "leave the enemy in the dark";
    let (me, lit) = (survey.me, survey.me.illumination());
    let blinded = || me.enemies().filter(|&foe| foe.awareness() == Awareness::Seen && needs_light(foe));
    blinded().next()?;
    if let Some(idea) = using(survey, DOUSE_TORCH, MOTIVE).filter(|_| bears_light(me)) {
        return Some(idea);
    }
    // It is worth an action only if no other light would do as well for them.
    let matters = |source: &&LightSource| {
        let mut without = lit.clone();
        without.sources.retain(|it| it != *source);
        let places = || blinded().map(Fighter::footprint).chain([survey.here]);
        places().any(|there| without.light(there, false) < lit.light(there, false))
    };
    let mut sources = lit.sources.iter().filter(|it| it.is_lit && is_set_down(me, it)).filter(matters);
    sources.find_map(|source| match survey.distance(source.at, me.place()) <= Feet::SQUARE {
        true => using(survey, DOUSE_LAMP, MOTIVE),
        false if plan == Intent::Blow || survey.is_threatened(survey.here) => None,
        false => walk_up(survey, source, survey.budget.approach.min(survey.speed), MOTIVE),
    })
}
