//! The place that an ability is aimed at: the ground that it fills, or where its bearer is to go.

use super::travel::Journey;
use crate::content::Shape;
use crate::grid::Patch;
use crate::rules::common::abilities::picking;
use crate::rules::common::prelude::*;

impl Aimer<'_> {
    pub fn kind(self) -> AimKind {
        if self.spell.journey().is_some() { AimKind::Square } else { aim::kind(self.shape, self.range) }
    }

    /// Where it takes its bearer, if that has been picked.
    pub fn goal(self, aim: &Aim) -> Option<Footprint> {
        let spot = aim.spot().filter(|_| self.spell.journey().is_some())?;
        Some(Footprint { side: self.who.footprint().side, ..spot })
    }

    /// For an ability that takes its bearer somewhere. With no aim, the rules pick the place.
    pub(in crate::rules::common) fn can_go(self, from: Footprint, aim: &Aim) -> Result<(), Refusal> {
        let Some(effect) = self.spell.journey().filter(|_| *aim != Aim::Nothing) else { return Ok(()) };
        let goal = self.goal(aim).filter(|it| self.who.map().contains(it.at)).ok_or(WRONG_AIM)?;
        let power = self.who.powers().map(|it| it.1).find(|it| std::ptr::eq(&*it.spell, self.spell));
        let level = power.map_or(1, |it| picking::caster_level(self.who, it));
        Journey { who: self.who, effect, level }.way(from, goal).map(drop)
    }

    /// What it fills, and the point that it spreads from. `None` if it is aimed at a creature, or cannot be aimed so.
    pub(super) fn patch(self, from: Footprint, aim: &Aim, rough: bool) -> Option<(Patch, (i32, i32))> {
        match self.template(from, aim).ok()? {
            Some(template) => Some((template.patch(rough), template.origin)),
            None => (*aim == Aim::Nothing).then(|| self.patch_about(from)),
        }
    }

    /// The same, about a body: a burst, or else that body's own space.
    pub(super) fn patch_about(self, body: Footprint) -> (Patch, (i32, i32)) {
        let (map, place) = (self.who.map(), self.who.map().place(body));
        let radius = if let Shape::Burst(radius) = self.shape { radius } else { Feet(0) };
        let is_filled = |&at: &Square| {
            let [ground, level] = [None, body.height].map(|height| Footprint { height, ..Footprint::single(at) });
            body.covers(at)
                || map.fits(ground) && (self.surrounds(body, ground) || level != ground && self.surrounds(body, level))
        };
        let squares = body.around(radius.squares() as i16).filter(|&at| map.contains(at)).filter(is_filled);
        (Patch::new(squares.collect(), place.elevation - radius, place.top() + radius), body.centre())
    }
}
