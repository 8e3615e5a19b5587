//! Whom an attack may pick, whether it gets there, and what is in its way.

use super::prelude::*;
use crate::grid::{Cover, Ground, Place};

pub const NO_LINE: Refusal = Refusal("There is no clear line to the target.");
pub const WALLED: &str = "One of the two is inside another creature.";
/// So many squares of a zone that gives cover are total cover.
const THICK: usize = 4;
const OUT_OF_REACH: &str = "Out of reach.";

/// How far an attack goes.
#[derive(Clone, Copy, Debug)]
pub enum Span {
    Reach(Reach),
    Range(Feet),
}

/// Dead, or off the map.
pub fn is_out(who: Fighter) -> bool {
    who.life() == Life::Dead || who.is_gone()
}

/// Whether it is another creature, and one that is still there.
pub fn can_pick(who: Fighter, target: CreatureId) -> Result<Fighter, Refusal> {
    require(who.knows(target) && target != who.id, "Pick another creature.")?;
    let target = who.other(target);
    require(!is_out(target), "The target is out of the fight.")?;
    Ok(target)
}

pub fn can_target(who: Fighter, target: CreatureId) -> Result<Fighter, Refusal> {
    let target = can_pick(who, target)?;
    require(!who.spares(target), "It will not harm those whom it takes for friends.")?;
    Ok(target)
}

/// Cover from terrain, from zones and from everyone still standing between them.
pub fn cover(who: Fighter, from: Place, ranged: bool, target: Option<CreatureId>, there: Place) -> Cover {
    if who.map().has_ground(Ground::Cover) && who.map().is_screened_by(Ground::Cover, from, there) {
        let is_between = |it: &Square| {
            !from.footprint.covers(*it) && !there.footprint.covers(*it) && who.map().is_under(Ground::Cover, *it)
        };
        let ends = from.footprint.squares().flat_map(|a| there.footprint.squares().map(move |b| (a, b)));
        let lines = ends.map(|(a, b)| who.compass().straight_line(a, b, |_, _| true));
        match lines.flatten().map(|it| it.into_iter().filter(is_between).count()).min() {
            Some(THICK..) => return Cover::Total,
            Some(1..) => return bare_cover(who, from, ranged, target, there).max(Cover::Partial),
            _ => {}
        }
    }
    bare_cover(who, from, ranged, target, there)
}

fn bare_cover(who: Fighter, from: Place, ranged: bool, target: Option<CreatureId>, there: Place) -> Cover {
    let screens = std::cell::OnceCell::<SmallVec<[Footprint; 16]>>::new();
    // No line strays more than a square past the target, so most of a crowd cannot be in the way.
    let is_near = |other: &Fighter| {
        let [near, far] = [other.footprint(), there.footprint].map(|it| from.footprint.gap(it));
        (near.0 - far.0).max(near.1 - far.1) <= i32::from(there.footprint.side)
    };
    let screened = |square: Square| {
        let standing = who
            .others()
            .filter(is_near)
            .filter(|other| Some(other.id) != target && other.is_active() && other.posture() == Posture::Standing)
            .filter(|other| other.berth().is_none());
        let screens = screens.get_or_init(|| {
            standing
                .filter(|other| !other.size().shares_squares() && !other.is_swarm())
                .map(Fighter::footprint)
                .collect()
        });
        screens.iter().any(|screen| screen.covers(square) && who.map().screens(*screen, square, from, there))
    };
    if ranged { who.map().cover(from, there, &screened) } else { who.map().melee_cover(from, there, &screened) }
}

/// Whether an attack gets from `from` to `there`, and if so whether the target has cover.
pub fn line(
    who: Fighter,
    from: Footprint,
    span: Span,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<bool, Refusal> {
    let map = who.map();
    if map.has_ground(Ground::Windy) && matches!(span, Span::Range(_)) {
        require(
            !map.is_screened_by(Ground::Windy, map.place(from), map.place(there)),
            "No missile gets through there.",
        )?;
    }
    line_of_effect(who, from, span, target, there)
}

/// The same for magic, which no wind turns aside.
pub fn line_of_effect(
    who: Fighter,
    from: Footprint,
    span: Span,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<bool, Refusal> {
    if let Some(host) = who.host() {
        return require(target == Some(host.id), "It can get at nobody but the one that carries it.").map(|()| false);
    }
    require(target.is_none_or(|it| !who.is_walled_from(who.other(it))), WALLED)?;
    if let Span::Reach(Reach { blind: None, far }) = span {
        if far >= Feet::SQUARE && who.map().plain_way(from, there).is_some() {
            return Ok(false);
        }
        let (x, y) = from.gap(there);
        require(Feet::from_squares(x.max(y)) <= far, OUT_OF_REACH)?;
    }

    let (from, there) = (who.map().place(from), who.map().place(there));
    match span {
        Span::Reach(reach) if reach.covers(from, there) => {}
        Span::Reach(reach) if reach.is_too_near(from, there) => return Err(Refusal("Too close for a reach weapon.")),
        Span::Reach(_) => return Err(Refusal(OUT_OF_REACH)),
        Span::Range(range) => require(from.distance(there) <= range, "Out of range.")?,
    }
    match cover(who, from, matches!(span, Span::Range(_)), target, there) {
        Cover::Total => Err(NO_LINE),
        cover => Ok(cover == Cover::Partial),
    }
}
