//! How far a move or a push really went, and what stopped it. Each reads true at every step of the way.

use super::names::Names;
use super::story::Story;
use crate::analysis::odds::whom_it_stops;
use crate::battle::{Event, Gait, Happening, Maneuver, Obstacle, Plan, Reaction, Verb};
use crate::grid::{Direction, Feet, Square, Travelled};

/// How far it has gone, and to where, if it has left its square.
pub fn progress(names: &Names, story: &Story) -> Option<(Feet, Square)> {
    let path = story.path();
    let ways = path.windows(2).filter_map(|step| step[0].direction_to(step[1]));
    Some((ways.fold(Travelled::default(), |far, way| far.step(names.diagonals(), way, 0)).feet(), *path.last()?))
}

/// What follows the name of a creature that is pushed.
pub fn push(names: &Names, story: &Story, direction: Direction) -> String {
    let obstacle = story.echoes.iter().find_map(|echo| match echo.what {
        Happening::Collides { with: Obstacle::Wall, .. } => Some("a wall"),
        Happening::Collides { with: Obstacle::MapEdge, .. } => Some("the edge of the map"),
        Happening::Collides { with: Obstacle::Bulk(other) | Obstacle::Creature(other), .. } => {
            Some(names.creature(other))
        }
        _ => None,
    });
    let way = direction.name();
    match (progress(names, story), obstacle) {
        (Some((far, to)), Some(obstacle)) => format!("is pushed {far} {way}, to {to}, where {obstacle} stops it"),
        (Some((far, to)), None) => format!("is pushed {far} {way}, to {to}"),
        (None, Some(obstacle)) => format!("is pushed {way} against {obstacle}, and does not move"),
        (None, None) => format!("is pushed {way}"),
    }
}

/// What follows a verb such as "moves". It goes "to" a square only once it is there.
pub fn whither(story: &Story) -> String {
    match (story.destination(), story.path().last()) {
        (Some(end), Some(&at)) if at != end && stop(story).is_none() => format!(" toward {end}, as far as {at}"),
        (Some(end), at) if at != Some(&end) => format!(" toward {end}"),
        (_, at) => at.map(|at| format!(" to {at}")).unwrap_or_default(),
    }
}

/// What follows that, for a move that leaves the ground or comes back to it.
pub fn how_high(names: &Names, story: &Story, gait: Gait) -> String {
    let steps = story.events.iter().filter_map(|event| match event.what {
        Happening::Steps { who, to, height, .. } => Some((who, to, height)),
        _ => None,
    });
    let steps: Vec<_> = steps.collect();
    let (Some(&(.., first)), Some(&(who, at, last))) = (steps.first(), steps.last()) else { return String::new() };
    match names.altitude(who, at, last) {
        Some(altitude) if last > first && altitude.ends_with("up") => {
            format!(", climbing to {}", altitude.trim_end_matches(" up"))
        }
        Some(altitude) if last < first && altitude.ends_with("up") => {
            format!(", diving to {}", altitude.trim_end_matches(" up"))
        }
        Some(altitude) => format!(", {altitude}"),
        None if gait == Gait::Burrow => ", and comes up".to_owned(),
        None if gait == Gait::Fly || first.is_some() => ", and lands".to_owned(),
        None => String::new(),
    }
}

/// What cut a move or a charge short, unless it was taken up again.
pub fn stop(story: &Story) -> Option<&Event> {
    let travels = match story.head() {
        Happening::Acts { verb: Verb::Own(..), to, .. } => to.is_some(),
        Happening::Acts { verb, .. } => {
            matches!(verb, Verb::Move(_) | Verb::Charge(_) | Verb::Maneuver(Maneuver::ChargingRush))
        }
        what => matches!(what, Happening::Reacts { reaction: Reaction::Readied(Plan::Move(_) | Plan::Charge(_)), .. }),
    };
    let has_arrived = || story.destination().is_some_and(|end| story.path().last() == Some(&end));
    let stops = |echo: &&Event| echo.id > story.last_action().id && whom_it_stops(echo).is_some();
    story.echoes.iter().find(stops).filter(|_| travels && !has_arrived())
}

/// The sentence that follows a move that stopped by itself, with a space before it.
pub fn halt(story: &Story, stop: &Event) -> String {
    let place = story.path().last().map_or("where it stands".into(), |at| format!("at {at}"));
    match stop.what {
        Happening::Interrupted { why, .. } => format!(" It stops {place}. {why}"),
        _ => format!(" It stops {place}."),
    }
}
