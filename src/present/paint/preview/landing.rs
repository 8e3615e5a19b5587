//! Where creatures may end up, drawn on the map, and the headline numbers.

use super::words::percent;
use crate::analysis::odds::{Fate, Journey, Odds, Push, Vantage};
use crate::battle::{Battle, CreatureId};
use crate::grid::{Footprint, Square};
use crate::present::paint::palette::{ACCENT, DANGER, DIM, FLOOR, GOLD, GUARDED, PERIL, TEXT, WHITE};
use crate::present::paint::{AreaStyle, Colour, Headline, Mark, Point};

/// The path with its stops, each landing square with its chance, and the pushes. `battle` is as it was before.
pub fn marks(battle: &Battle, odds: &Odds) -> Vec<Mark> {
    let body = |who| battle.fighter(who).footprint();
    let mut marks = Vec::new();
    for fate in &odds.fates {
        let journey = odds.journey.as_ref().filter(|_| fate.who == odds.actor);
        let follows = fate.who == odds.actor && fate.who != odds.subject;
        marks.extend(landings(body(fate.who), fate, journey, follows));
    }
    marks.extend(odds.journey.iter().flat_map(|journey| journey_marks(body(odds.actor), journey)));
    marks.extend(odds.fates.iter().flat_map(|fate| push_marks(body(fate.who), fate)));
    // Arrows go over tiles, and labels over both.
    marks.sort_by_key(|mark| match mark {
        Mark::Arrow { .. } | Mark::Pointing { .. } => 1,
        Mark::Label { .. } => 2,
        _ => 0,
    });
    marks
}

/// A big creature's landings overlap, so each is shown on one square of it: the one that leads the way.
fn leading_square(body: Footprint, from: Square, to: Square) -> Footprint {
    let lead = |delta: i16| match delta {
        1.. => i16::from(body.side) - 1,
        0 => (i16::from(body.side) - 1) / 2,
        _ => 0,
    };
    Footprint::single(to.offset(lead(to.x - from.x), lead(to.y - from.y)))
}

/// One that `follows` its target on foot gets a path, since tiles of its own would hide the target's.
fn landings(body: Footprint, fate: &Fate, journey: Option<&Journey>, follows: bool) -> Vec<Mark> {
    // A journey's stops and its end have labels of their own.
    let labelled = |at: &Square| {
        journey.is_some_and(|way| way.path.last() == Some(at) || way.stops.iter().any(|(stop, _)| stop == at))
    };
    let mut marks = Vec::new();
    // Growing moves a creature's top-left square, and that is no landing.
    if fate.lands.len() == 1 && fate.pushes.is_empty() && fate.impacts.is_empty() && !follows {
        return marks;
    }
    let falls_at = |at: Square| -> f64 {
        fate.impacts.iter().filter(|(impact, _)| impact.is_fall() && impact.at == at).map(|(_, chance)| chance).sum()
    };
    let drops = |at: Square| body.height.is_some() && falls_at(at) > 0.0;
    let lands = fate.lands.iter().filter(|(at, _)| drops(*at) || *at != fate.from && !labelled(at));
    let is_walked = |at: Square| follows && fate.pushes.iter().all(|(push, _)| push.to != at);
    let (walked, thrown): (Vec<_>, Vec<_>) = lands.partition(|&&(at, _)| is_walked(at));
    if let Some(&&(end, _)) = walked.last() {
        let start = journey.and_then(|way| way.path.last()).map_or(fate.from, |&at| at);
        let [start, end] = [start, end].map(|at| Point::centre(body.moved_to(at)));
        let way = (end - start) * (1.0 / (end - start).length());
        // On the other side of the squares from the push's arrow.
        let aside = if way.x == 0.0 { Point::new(-0.4, 0.0) } else { Point::new(-0.36 * way.y * way.x.signum(), 0.48) };
        marks.push(Mark::Arrow { points: vec![start + aside, end + aside], colour: WHITE, dashed: false });
    }
    for &(at, chance) in thrown {
        // A flier may also end over a square without falling on to it.
        let chance = if drops(at) { falls_at(at).min(chance) } else { chance };
        let colour = if falls_at(at) > 0.0 { PERIL } else { FLOOR.mix(GOLD, 0.55 + chance.min(0.45) as f32) };
        if body.side > 1 {
            marks.push(Mark::Area { squares: body.moved_to(at).squares().collect(), colour, style: AreaStyle::Fill });
        }
        let from = fate.pushes.iter().find(|(push, _)| push.to == at).map_or(fate.from, |(push, _)| push.from);
        marks.push(Mark::Tile { footprint: leading_square(body, from, at), colour, label: percent(chance) });
    }
    marks
}

/// An arrow for the longest push along each line, and the chance of each wall that one ends at.
fn push_marks(body: Footprint, fate: &Fate) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (place, &(push, _)) in fate.pushes.iter().enumerate() {
        let line = |other: &Push| (other.from, other.direction);
        if fate.pushes[place + 1..].iter().any(|(longer, _)| line(longer) == line(&push)) {
            continue;
        }
        let (dx, dy) = push.direction.delta();
        let way = Point::new(dx.into(), dy.into());
        // Off centre, clear of the tiles' numbers.
        let aside = match (dx, dy) {
            (_, 0) => Point::new(0.0, 0.3),
            (0, _) => Point::new(0.4, 0.0),
            _ => Point::new(-0.1 * way.x * way.y, 0.22),
        };
        let lane = |at: Square| Point::centre(leading_square(body, at.offset(-dx, -dy), at)) + aside;
        let slams = fate.impacts.iter().filter(|(impact, _)| impact.is_slam() && impact.at == push.to);
        let slams = slams.map(|(_, chance)| chance).sum::<f64>().min(fate.slams);
        let tip = lane(push.to) + way * if slams > 0.0 || push.to == push.from { 0.55 } else { 0.2 };
        let tail = lane(push.from) + way * if push.to == push.from { 0.15 } else { 0.4 };
        marks.push(match body.height {
            Some(_) => Mark::Pointing { ends: [push.from, push.to].map(|at| body.moved_to(at)), colour: GOLD },
            None => Mark::Arrow { points: vec![tail, tip], colour: GOLD, dashed: false },
        });
        if slams > 0.0 {
            marks.push(Mark::Label { at: lane(push.to) + way * 1.05 - aside, text: percent(slams), colour: DANGER });
        }
        if push.to == fate.from {
            marks.push(Mark::Label { at: Point::centre(body).offset(0.0, -0.3), text: "Stays".into(), colour: GOLD });
        }
    }
    marks
}

fn journey_marks(body: Footprint, journey: &Journey) -> Vec<Mark> {
    let centre = |at: Square| Point::centre(body.moved_to(at));
    let mut points: Vec<_> = journey.path.iter().copied().map(centre).collect();
    if let [start, next, ..] = &mut points[..] {
        let way = *next - *start;
        *start = *start + way * (0.45 * f32::from(body.side) / way.length()).min(0.9);
    }
    let mut marks = vec![Mark::Arrow { points, colour: ACCENT, dashed: true }];
    let label = |at, text, colour| Mark::Label { at: centre(at).offset(0.0, -0.3), text, colour };
    for &(at, chance) in &journey.stops {
        marks.push(Mark::Ring { footprint: body.moved_to(at), colour: GUARDED });
        marks.push(label(at, format!("Stop {}", percent(chance)), DANGER));
    }
    let end = journey.path.last().filter(|_| !journey.stops.is_empty());
    marks.extend(end.map(|&at| label(at, percent(journey.arrives), TEXT)));
    marks
}

/// The few numbers that matter most, such as Hit, Critical, Pushed and Falls.
pub fn figures(odds: &Odds) -> Vec<Headline> {
    let fate = odds.subject_fate();
    let (attacks, moves) = (odds.attacks > 0.0, odds.journey.is_some());
    let arrives = odds.journey.as_ref().map_or(1.0, |journey| journey.arrives);
    // A touch cannot be critical, and a trip is made for this.
    let topples = attacks && odds.critical == 0.0 && fate.prone > 0.0;
    let all = [
        (moves && (!attacks || arrives < 1.0), "Arrives", arrives, TEXT),
        (attacks, "Hit", odds.hit, TEXT),
        (attacks && !topples, "Critical", odds.critical, TEXT),
        (moves && !attacks, "Hurt", fate.hurt, TEXT),
        (topples || (!moves && !attacks), "Prone", fate.prone, TEXT),
        (!attacks && !moves || fate.pushed > 0.0, "Pushed", fate.pushed, GOLD),
        (fate.falls > 0.0, "Falls", fate.falls, DANGER),
        (fate.slams > 0.0, "Hits wall", fate.slams, DANGER),
        (fate.falls_or_slams == 0.0, "Downed", fate.out, DANGER),
        (odds.unexplored >= 0.01, "Unexplored", odds.unexplored, DIM),
    ];
    let figure = |(_, label, chance, colour): (_, &str, _, Colour)| Headline {
        value: percent(chance),
        label: label.to_owned(),
        colour: if chance > 0.0 { colour } else { DIM },
    };
    all.into_iter().filter(|(shown, ..)| *shown).map(figure).collect()
}

/// Each square that `who` could attack from, by its chance of sending the target over an edge (red) or only into a
/// wall (gold). A big creature's chance is shown on its top-left square.
pub fn vantage_marks(battle: &Battle, who: CreatureId, vantages: &[Vantage]) -> Vec<Mark> {
    let best = vantages.iter().map(|vantage| vantage.falls_or_slams).fold(0.0, f64::max);
    let squares = vantages.iter().map(|vantage| vantage.at).collect();
    let mut marks = vec![Mark::Area { squares, colour: TEXT, style: AreaStyle::Outlined }];
    for &Vantage { at, falls, falls_or_slams: chance, .. } in vantages.iter().filter(|one| one.falls_or_slams > 0.0) {
        let (colour, label) = (if falls > 0.0 { PERIL } else { GOLD }, percent(chance));
        marks.push(if battle.fighter(who).footprint().covers(at) {
            Mark::Label { at: Point::corner(at).offset(0.5, 0.26), text: label, colour }
        } else {
            let colour = colour.with_alpha((110.0 + 105.0 * chance / best) as u8);
            Mark::Tile { footprint: Footprint::single(at), colour, label }
        });
    }
    marks
}
