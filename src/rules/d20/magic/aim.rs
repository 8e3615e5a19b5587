//! `templates`: where a spell can be aimed, and whom it then falls on.

use std::cmp::Reverse;

use super::{Caster, resisting};
use crate::battle::*;
use crate::content::{Shape, Whom};
use crate::grid::{Cover, Feet, Footprint, Reach, Template};
use crate::rules::d20::targeting;
use crate::rules::d20::verbs::WRONG_AIM;

const NO_LINE: Refusal = Refusal("There is no clear line to the target.");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub who: CreatureId,
    pub cover: bool,
    /// The point that it is pushed away from, in half squares.
    pub from: (i32, i32),
}

pub fn range(caster: Caster) -> Feet {
    Feet(caster.spell.range.at(caster.level()).max(0))
}

pub fn is_area(caster: Caster) -> bool {
    matches!(caster.shape(), Shape::Burst(_) | Shape::Cone(_) | Shape::Line(_))
}

pub fn kind(caster: Caster) -> AimKind {
    match caster.shape() {
        Shape::Caster => AimKind::Nothing,
        Shape::Burst(_) if range(caster) == Feet(0) => AimKind::Nothing,
        Shape::Touch | Shape::Ray | Shape::Target => AimKind::Creature,
        Shape::Burst(_) | Shape::Cone(_) | Shape::Line(_) => AimKind::Square,
    }
}

/// `None` for a spell that fills no area, and for a burst about its caster.
fn template<'w>(caster: Caster<'w>, from: Footprint, aim: &Aim) -> Result<Option<Template<'w>>, Refusal> {
    let map = caster.fighter.map();
    let square = match (kind(caster), aim) {
        (AimKind::Square, &Aim::Square(square)) if map.contains(square) => square,
        (AimKind::Nothing, Aim::Nothing) | (AimKind::Creature, Aim::Creature(_)) => return Ok(None),
        _ => return Err(WRONG_AIM),
    };
    let template = match caster.shape() {
        Shape::Cone(length) => map.cone(from, square, length).ok_or(Refusal("Pick a square outside its own."))?,
        Shape::Line(length) => map.line(from, square, length).ok_or(Refusal("Pick a square outside its own."))?,
        Shape::Burst(radius) => {
            let to = |square| map.place(from).distance(map.place(Footprint::single(square)));
            let nearest = crate::grid::around_corner(square).squares().filter(|&it| map.contains(it)).map(to).min();
            require(nearest <= Some(range(caster)), "Out of range.")?;
            map.burst(from, square, radius).ok_or(NO_LINE)?
        }
        _ => return Ok(None),
    };
    Ok(Some(template))
}

/// Whether a burst about its caster reaches `there`.
fn surrounds(caster: Caster, from: Footprint, there: Footprint) -> bool {
    let map = caster.fighter.map();
    let (from, there) = (map.place(from), map.place(there));
    matches!(caster.shape(), Shape::Burst(radius) if from.distance(there) <= radius) && map.sees(from, there)
}

fn picks(caster: Caster, other: Fighter) -> Result<(), Refusal> {
    require(other.life() != Life::Dead && !other.is_gone(), "The target is out of the fight.")?;
    match caster.spell.whom {
        Whom::Allies => require(!caster.fighter.is_enemy(other), "That is for a friend.")?,
        Whom::Enemies => require(caster.fighter.is_enemy(other), "That is for an enemy.")?,
        Whom::Anyone => {}
    }
    let types = &caster.spell.types;
    require(types.is_empty() || types.contains(&other.creature().creature_type), "It does not work on that type.")
}

fn single(caster: Caster, from: Footprint, other: Fighter) -> Result<Target, Refusal> {
    picks(caster, other)?;
    let (me, target) = (caster.fighter, Target { who: other.id, cover: false, from: from.centre() });
    if other.id == me.id {
        require(!resisting::is_unwilling(caster, me), "Pick another creature.")?;
        return Ok(target);
    }
    let (here, there, ranged) = (me.map().place(from), other.place(), caster.shape() != Shape::Touch);
    if ranged {
        require(here.distance(there) <= range(caster), "Out of range.")?;
    } else {
        require(Reach::natural(me.creature().reach).covers(here, there), "Out of reach.")?;
    }
    match targeting::cover(me, here, ranged, Some(other.id), there) {
        Cover::Total => Err(NO_LINE),
        cover => Ok(Target { cover: cover == Cover::Partial, ..target }),
    }
}

/// Whom it would fall on if cast from `from`, in the order that they are dealt with.
pub fn targets(caster: Caster, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
    let (me, template) = (caster.fighter, template(caster, from, aim)?);
    let own = Target { who: me.id, cover: false, from: from.centre() };
    let place = |other: Fighter| if other.id == me.id { from } else { other.footprint() };
    let everyone = me.others().chain([me]).filter(|&other| picks(caster, other).is_ok());
    let mut targets: Vec<_> = match (template, aim) {
        (Some(template), _) => {
            let caught = everyone.map(|other| (other.id, template.cover(place(other))));
            let caught = caught.filter(|&(_, cover)| cover != Cover::Total);
            // A cone leaves from a corner, but it is its caster that it pushes away from.
            let from = if let Shape::Cone(_) = caster.shape() { own.from } else { template.origin };
            caught.map(|(who, cover)| Target { who, cover: cover == Cover::Partial, from }).collect()
        }
        (None, &Aim::Creature(target)) => {
            require(me.knows(target), "Pick another creature.")?;
            vec![single(caster, from, me.other(target))?]
        }
        (None, _) if caster.shape() == Shape::Caster => picks(caster, me).iter().map(|()| own).collect(),
        (None, _) => {
            let spared = |other: &Fighter| other.id == me.id && resisting::is_unwilling(caster, me);
            let near = everyone.filter(|other| !spared(other) && surrounds(caster, from, place(*other)));
            near.map(|other| Target { who: other.id, ..own }).collect()
        }
    };
    let hostile = |target: &Target| me.spares(me.other(target.who)) && !caster.spell.is_kindly();
    require(!targets.iter().any(hostile), "It will not harm those whom it takes for friends.")?;

    let apart = |target: &Target| {
        let (x, y) = place(me.other(target.who)).centre();
        (x - target.from.0).pow(2) + (y - target.from.1).pow(2)
    };
    if let Some(limit) = caster.spell.hit_dice {
        let mut left = caster.sized(limit.at(caster.level()));
        let hit_dice = |target: &Target| me.other(target.who).creature().hit_dice;
        if is_area(caster) {
            let open = |other: Fighter| other.is_active() && resisting::proof(caster, other).is_none();
            targets.retain(|target| open(me.other(target.who)));
        }
        targets.sort_by_key(|target| (hit_dice(target), apart(target)));
        targets.retain(|target| {
            left -= hit_dice(target);
            left >= 0
        });
        require(is_area(caster) || !targets.is_empty(), "The target has too many Hit Dice.")?;
    }
    // The farthest go first, to be out of the way of those who are knocked after them.
    targets.sort_by_key(|target| Reverse(apart(target)));
    Ok(targets)
}

pub fn affected(who: Fighter, action: &Action) -> Affected {
    let Verb::Cast(spell) = action.verb else {
        return Affected { squares: Vec::new(), creatures: action.target().into_iter().collect() };
    };
    let (caster, here) = (Caster::new(who, spell), who.footprint());
    let squares = match (template(caster, here, &action.aim), caster.shape()) {
        (Ok(Some(template)), _) => template.squares(),
        (Ok(None), Shape::Burst(radius)) => {
            let open = here.around(radius.squares() as i16).map(Footprint::single).filter(|&it| who.map().fits(it));
            open.filter(|&there| surrounds(caster, here, there)).map(|there| there.at).collect()
        }
        _ => Vec::new(),
    };
    let creatures = targets(caster, here, &action.aim).unwrap_or_default().iter().map(|target| target.who).collect();
    Affected { squares, creatures }
}
