//! Every warning about an encounter, and those about its goal and its starting pools.

use std::sync::Arc;

use super::{Warning, blows, routes};
use crate::battle::{Battle, CreatureId, Fighter};
use crate::content::{Draft, Encounter, Goal, Library};
use crate::rules;

/// What stops it being fought, and then the warnings about those of its creatures that can stand where they are.
pub fn draft(draft: &Draft, library: &Library) -> Vec<Warning> {
    let (sound, faults) = draft.sound_part(library);
    let mut warnings: Vec<_> = faults.into_iter().map(|(at, text)| Warning { at, text, is_fatal: true }).collect();
    if draft.creatures().iter().all(|figure| figure.side == draft.creatures()[0].side) {
        warnings.push(Warning { at: None, text: "a fight needs creatures on two sides".into(), is_fatal: false });
    }
    warnings.extend(encounter(Arc::new(sound)));
    warnings
}

pub fn encounter(encounter: Arc<Encounter>) -> Vec<Warning> {
    if encounter.creatures.is_empty() {
        return Vec::new();
    }
    let mut battle = rules::start(encounter);
    if battle.encounter().creatures.iter().any(|one| one.arrives.is_some()) {
        // This brings everyone in.
        battle.skip_to_turn(CreatureId(0));
    }
    let mut warnings: Vec<_> = pointless(&battle).into_iter().collect();
    warnings.extend(battle.fighters().flat_map(overfull));
    warnings.extend(routes::warnings(&battle));
    warnings.extend(blows::warnings(&battle));
    warnings
}

/// A goal that is met, or lost, before anyone has moved.
fn pointless(battle: &Battle) -> Option<Warning> {
    let (anyone, encounter) = (battle.fighters().next()?, battle.encounter());
    let mut seekers = battle.fighters().filter(|one| one.team().is_first());
    let warn = |one: Fighter, text: String| Some(Warning::new(one.footprint().at, text));
    let has_sides = battle.fighters().any(|one| one.side() != anyone.side());
    match (&encounter.goal, anyone.quarry()) {
        (Goal::Defeat(_) | Goal::Reach(_) | Goal::HoldOut(_), _) if seekers.clone().next().is_none() => {
            let text = format!("the goal cannot be met: it belongs to {}, who have no creatures", encounter.sides[0]);
            Some(Warning { at: None, text, is_fatal: false })
        }
        (Goal::Defeat(name), Some(quarry)) if quarry.team().is_first() => {
            warn(quarry, format!("the goal is to defeat {name}, who is a friend of {}", encounter.sides[0]))
        }
        (Goal::Reach(zone), _) => {
            let early =
                seekers.find(|one| one.meets_its_goal_at(one.footprint()) && one.placement().arrives.is_none())?;
            warn(early, format!("{} starts in {zone}, so the goal is met at once", early.name()))
        }
        (Goal::DefeatAll | Goal::HoldOut(_), _)
            if has_sides && battle.fighters().all(|one| one.others().all(|other| !one.is_enemy(other))) =>
        {
            warn(anyone, "no two sides are enemies, so the fight ends at once".into())
        }
        _ => None,
    }
}

/// Starting pools that will not be as they were written.
fn overfull(one: Fighter) -> impl Iterator<Item = Warning> {
    let pools = one.creature().rules().pool_keys().zip(one.pools()).zip(one.placement().start.pools);
    pools.into_iter().filter_map(move |((key, pool), written)| {
        let (written, at) = (written?, one.footprint().at);
        let outcome = match pool {
            Some(pool) if written <= pool.max => return None,
            Some(pool) => format!("starts at its full {}", pool.max),
            None => "has no such pool".to_owned(),
        };
        Some(Warning::new(at, format!("{} at {at} is given {key} {written}, but {outcome}", one.name())))
    })
}
