//! What the others did since the player last acted, to leave on the board: where they went, and whom they struck.

use super::scene::Scene;
use crate::battle::{AttackResult, CreatureId, Event, Happening, Verb};
use crate::grid::Footprint;
use crate::present::paint::{Effect, Mark, Point, Trail, palette};

/// In a crowd only the latest stay.
const MOST: usize = 40;

/// `events` begin with the player's own action and end at the scene. They are read backward, from where everyone is.
pub fn of(events: &[Event], scene: &Scene) -> Vec<Mark> {
    let others = events.iter().position(|event| matches!(event.what, Happening::Turn { .. })).unwrap_or(events.len());
    let mut places: Vec<Footprint> = scene.creatures.iter().map(|creature| creature.footprint).collect();
    let mut trails: Vec<(CreatureId, Trail, Vec<Point>)> = Vec::new();
    for event in events[others..].iter().rev() {
        let centre = |who: CreatureId| Point::centre(places[who.index()]);
        let (who, trail, from, to) = match event.what {
            Happening::Steps { who, from, .. } | Happening::Slides { who, from, .. } => {
                let trail = if matches!(event.what, Happening::Steps { .. }) { Trail::Walk } else { Trail::Push };
                let to = centre(who);
                places[who.index()].at = from;
                (who, trail, Point::centre(places[who.index()]), to)
            }
            Happening::Attacks { who, target, result, .. } => {
                (who, if result == AttackResult::Miss { Trail::Miss } else { Trail::Hit }, centre(who), centre(target))
            }
            Happening::Acts { who, verb: Verb::Cast(_) | Verb::Maneuver(_), target: Some(target), .. }
                if scene.battle.fighter(who).is_enemy(scene.battle.fighter(target)) =>
            {
                (who, Trail::Hit, centre(who), centre(target))
            }
            Happening::Acts { who, verb: Verb::Cast(_), to: Some(to), .. } => {
                (who, Trail::Hit, centre(who), Point::corner(to))
            }
            Happening::Sighted { who, ref glimpse, .. } => {
                places[who.index()] = glimpse.footprint;
                continue;
            }
            _ => continue,
        };
        let (is_way, is_full) = (matches!(trail, Trail::Walk | Trail::Push), trails.len() == MOST);
        let same = trails.iter_mut().find(|(its, its_trail, points)| match is_way {
            true => (*its, *its_trail, points[0]) == (who, trail, to),
            false => matches!(its_trail, Trail::Hit | Trail::Miss) && *points == [from, to],
        });
        match same {
            Some((.., points)) if is_way => points.insert(0, from),
            // Of several blows, one that hits is shown. A spell's own attack roll says how the spell went.
            Some((_, shown, _)) if trail == Trail::Hit && matches!(event.what, Happening::Attacks { .. }) => {
                *shown = trail
            }
            Some(_) => {}
            None if from == to => {}
            None if is_full => break,
            None => trails.push((who, trail, vec![from, to])),
        }
    }
    let marks = trails.into_iter().rev().map(|(who, trail, points)| {
        Mark::Effect(Effect::Trail { trail, points, colour: palette::side(scene.creature(who).look.side) })
    });
    marks.collect()
}
