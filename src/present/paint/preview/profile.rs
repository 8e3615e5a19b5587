//! The subject's worst push, as a side view.

use crate::analysis::odds::{Cause, Impact, Odds, Push};
use crate::battle::Battle;
use crate::grid::{Direction, Feet};
use crate::present::paint::{Ending, SideView, palette};

/// The push that ends in a fall, or else at a wall, or else the longest. A flier may fall with no push.
pub fn side_view(battle: &Battle, odds: &Odds) -> Option<SideView> {
    let fate = odds.subject_fate();
    let ends = |push: Push| fate.impacts.iter().map(|(impact, _)| impact).filter(move |impact| impact.at == push.to);
    let rank = |&push: &Push| (ends(push).any(Impact::is_fall), ends(push).any(Impact::is_slam), push.distance);
    let (who, map) = (battle.fighter(fate.who), battle.map());
    let flying = who.footprint().height.map(Feet::from);
    let unpushed = Push { from: fate.from, to: fate.from, direction: Direction::East, distance: Feet(0) };
    let drops = Some(unpushed).filter(|&it| flying.is_some() && ends(it).any(Impact::is_fall));
    let push = drops.into_iter().chain(fate.pushes.iter().map(|&(push, _)| push)).max_by_key(rank)?;

    let mut body = who.footprint().moved_to(push.from).grounded();
    let mut ground = vec![map.elevation(body); body.side.into()];
    for _ in 0..(push.to.x - push.from.x).abs().max((push.to.y - push.from.y).abs()) {
        body = body.toward(push.direction);
        ground.push(map.elevation(body));
    }
    let fall = ends(push).find_map(|impact| match impact.cause {
        Cause::Fall { depth, .. } => Some(Ending::Drop { depth, dice: dice([impact].into_iter()) }),
        Cause::Collision { .. } => None,
    });
    if fall.is_some() && push.to != push.from && flying.is_none() {
        ground.pop();
    }
    let slams = || ends(push).filter(|impact| impact.is_slam());
    let ending = fall.or_else(|| slams().next().map(|_| Ending::Wall { dice: dice(slams()) })).unwrap_or(Ending::Open);
    Some(SideView { ground, flying, side: body.side, colour: palette::side(who.side().0.into()), ending })
}

/// The damage of impacts that come lightest first, such as "2d6" or "0–3d6".
fn dice<'a>(impacts: impl Iterator<Item = &'a Impact>) -> String {
    let all: Vec<_> = impacts.map(|impact| impact.dice).collect();
    match (all.first().copied().flatten(), all.iter().rev().find_map(|&dice| dice)) {
        (_, None) => String::new(),
        (Some(least), Some(most)) if least == most => most.to_string(),
        (least, Some(most)) => format!("{}–{most}", least.map_or(0, |least| least.count)),
    }
}
