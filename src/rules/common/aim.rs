//! `templates`: where a spell can be aimed, and whom it then falls on.

use std::cmp::Reverse;

use super::bodies::trampling;
use super::prelude::*;
use super::targeting::NO_LINE;
use crate::content::{Circumstance, Ground, Light, Quality, Shape, Whom};
use crate::grid::{Cover, Template, around_corner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub who: CreatureId,
    pub cover: bool,
    /// The point that it is pushed away from, in half squares.
    pub from: (i32, i32),
}

/// As much of a spell and its caster as its aim depends on.
#[derive(Clone, Copy)]
pub struct Aimer<'w> {
    pub who: Fighter<'w>,
    pub spell: &'w Spell,
    pub shape: Shape,
    pub range: Feet,
    /// It would harm its caster, who is therefore left out wherever there is a choice.
    pub is_harmful: bool,
}

/// A potion is for whoever drinks it.
pub fn shape(power: &Power) -> Shape {
    if power.origin == Origin::Potion { Shape::Caster } else { power.spell.shape }
}

pub fn is_area(shape: Shape) -> bool {
    matches!(shape, Shape::Burst(_) | Shape::Cone(_) | Shape::Line(_) | Shape::Cube(_) | Shape::Wall(_))
}

pub fn kind(shape: Shape, range: Feet) -> AimKind {
    match shape {
        Shape::Caster | Shape::Held => AimKind::Nothing,
        Shape::Burst(_) if range == Feet(0) => AimKind::Nothing,
        Shape::Touch | Shape::Ray | Shape::Target => AimKind::Creature,
        Shape::Burst(_) | Shape::Cone(_) | Shape::Line(_) | Shape::Cube(_) => AimKind::Square,
        Shape::Wall(_) | Shape::Trample => AimKind::Square,
    }
}

/// What an action that is no spell falls on.
pub fn its_target(action: &Action) -> Affected {
    Affected { squares: Vec::new(), creatures: action.target().into_iter().collect() }
}

impl<'w> Aimer<'w> {
    /// `None` for a spell that fills no area, and for a burst about its caster.
    pub(super) fn template(self, from: Footprint, aim: &Aim) -> Result<Option<Template<'w>>, Refusal> {
        const OUTSIDE: Refusal = Refusal("Pick a square outside its own.");
        let map = self.who.map();
        if self.spell.journey().is_some() {
            return self.can_go(from, aim).map(|()| None);
        }
        if let Some(fixture) = self.spell.works() {
            return super::places::afar::can_aim(self, from, fixture, aim).map(|()| None);
        }
        let spot = aim.spot().filter(|it| map.contains(it.at) || self.is_on_the_rim(it.at));
        let square = match (kind(self.shape, self.range), aim) {
            (AimKind::Square, _) => spot.ok_or(WRONG_AIM)?,
            (AimKind::Nothing, Aim::Nothing) | (AimKind::Creature, Aim::Creature(_)) => return Ok(None),
            _ => return Err(WRONG_AIM),
        };
        let in_range = || {
            let there = map.place(map.at_altitude(square.grounded(), Feet(0)));
            require(map.place(from).distance(there) <= self.range, "Out of range.").map(|()| square.at)
        };
        let template = match self.shape {
            Shape::Cone(length) => map.cone(from, square, length).ok_or(OUTSIDE)?,
            Shape::Line(length) if self.spell.tunnels() => {
                map.with_only(crate::grid::Walls::None).line(from, square, length).ok_or(OUTSIDE)?
            }
            Shape::Line(length) => map.line(from, square, length).ok_or(OUTSIDE)?,
            Shape::Cube(side) if self.range > side => {
                map.cube_at(from, self.who.compass(), in_range()?, side).ok_or(NO_LINE)?
            }
            Shape::Wall(length) => map.wall(from, self.who.compass(), in_range()?, length).ok_or(NO_LINE)?,
            Shape::Cube(side) => map.cube(from, square, side).ok_or(OUTSIDE)?,
            Shape::Burst(radius) => {
                let to = |at| map.place(from).distance(map.place(square.moved_to(at)));
                let nearest = around_corner(square.at).squares().filter(|&it| map.contains(it)).map(to).min();
                require(nearest <= Some(self.range), "Out of range.")?;
                map.burst(from, square, radius).ok_or(NO_LINE)?
            }
            _ => return Ok(None),
        };
        Ok(Some(match self.shape {
            Shape::Line(_) | Shape::Cone(_) if self.spell.wide => template.widened(from, self.who.compass()),
            Shape::Burst(_) if self.spell.spreads => template.spreading(),
            _ => template,
        }))
    }

    /// The corners along the map's east and south edges belong to squares beyond it.
    fn is_on_the_rim(self, corner: Square) -> bool {
        matches!(self.shape, Shape::Burst(_)) && self.who.map().zone().meets(around_corner(corner))
    }

    /// Whether a burst about its caster reaches `there`.
    pub(super) fn surrounds(self, from: Footprint, there: Footprint) -> bool {
        let map = self.who.map();
        let (from, there) = (map.place(from), map.place(there));
        matches!(self.shape, Shape::Burst(radius) if from.distance(there) <= radius) && map.sees(from, there)
    }

    pub(super) fn picks(self, other: Fighter) -> Result<(), Refusal> {
        match self.spell.revives() {
            true => require(other.life() == Life::Dead && !other.is_gone(), "That is for the dead.")?,
            false => require(!targeting::is_out(other), "The target is out of the fight.")?,
        }
        let turns = || self.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Turn { .. }));
        require(
            !self.who.is_walled_from(other) || other.berth() == Some(Berth::Possessing) && turns(),
            targeting::WALLED,
        )?;
        self.suits(other, Some(self.who))
    }

    /// `party` is whom its provisos compare it with.
    pub(super) fn suits(self, other: Fighter, party: Option<Fighter>) -> Result<(), Refusal> {
        require(other.meets(&self.spell.only, party), "It does not work on that creature.")?;
        let is_a_web = |it: &EffectKind| matches!(it, EffectKind::Zone(_, ground) if ground.contains(&Ground::Web));
        let is_at_home =
            other.has_quality(Quality::WebWalker) && self.spell.effects.iter().any(|it| is_a_web(&it.kind));
        require(!is_at_home, "No web holds that creature.")?;
        match self.spell.whom {
            Whom::Allies => require(!self.who.is_enemy(other), "That is for a friend.")?,
            Whom::Enemies => require(self.who.is_enemy(other), "That is for an enemy.")?,
            Whom::Anyone => {}
        }
        let types = &self.spell.types;
        require(types.is_empty() || types.contains(&other.creature().creature_type), "It does not work on that type.")
    }

    fn single(self, from: Footprint, other: Fighter) -> Result<Target, Refusal> {
        self.picks(other)?;
        let (me, target) = (self.who, Target { who: other.id, cover: false, from: from.centre() });
        if other.id == me.id {
            let only_dispels = self.spell.effects.iter().all(|it| matches!(it.kind, EffectKind::Dispel(_)));
            return require(!self.is_harmful || only_dispels, "Pick another creature.").map(|()| target);
        }
        require(super::places::things::gets_to(me, self.spell, other), "It cannot be sent so far.")?;
        let is_seen = || me.sight_of(from, other, other.footprint()) > Light::Dark;
        require(self.shape != Shape::Target || is_seen(), "It has to see the target of that.")?;
        let touch = Span::Reach(Reach::natural(me.natural_reach()));
        let span = if self.shape == Shape::Touch { touch } else { Span::Range(self.range) };
        Ok(Target { cover: targeting::line_of_effect(me, from, span, Some(other.id), other.footprint())?, ..target })
    }

    /// Whom it would fall on if cast from `from`, in the encounter's order.
    pub fn caught(self, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
        let (me, targets) = (self.who, self.within(from, aim)?);
        let hostile = |target: &Target| me.spares(me.other(target.who)) && !self.spell.is_kindly();
        require(!targets.iter().any(hostile), "It will not harm those whom it takes for friends.")?;
        require(self.shape != Shape::Held || !targets.is_empty(), "It holds nobody that this works on.")?;
        Ok(targets)
    }

    /// The same, whatever its caster would wish.
    pub(super) fn within(self, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
        if self.shape == Shape::Trample {
            let victims = trampling::victims(self, &trampling::course(self, from, aim)?);
            return require(!victims.is_empty(), "It would run over nobody that this works on.").map(|()| victims);
        }
        let (me, template) = (self.who, self.template(from, aim)?);
        let own = Target { who: me.id, cover: false, from: from.centre() };
        let place = |other: Fighter| if other.id == me.id { from } else { other.footprint() };
        let everyone = me.others().chain([me]).filter(|&other| self.picks(other).is_ok());
        Ok(match (template, aim) {
            (Some(template), _) => {
                let is_stopped = |it: Fighter| self.spell.gas && me.is_gas_stopped(me.map().place(from), it.place());
                let caught =
                    everyone.filter(|&it| !is_stopped(it)).map(|other| (other.id, template.cover(place(other))));
                let caught = caught.filter(|&(_, cover)| cover != Cover::Total);
                // A cone leaves from a corner, but it is its caster that it pushes away from.
                let from = if let Shape::Cone(_) = self.shape { own.from } else { template.origin };
                caught.map(|(who, cover)| Target { who, cover: cover == Cover::Partial, from }).collect()
            }
            (None, &Aim::Creature(target)) => {
                require(me.knows(target), "Pick another creature.")?;
                vec![self.single(from, me.other(target))?]
            }
            (None, _) if self.shape == Shape::Caster => self.picks(me).iter().map(|()| own).collect(),
            (None, _) if self.shape == Shape::Held => {
                let is_held = |it: &Fighter| it.id != me.id && me.rules().is_in(me, Circumstance::Holding, Some(*it));
                everyone.filter(is_held).map(|other| Target { who: other.id, ..own }).collect()
            }
            (None, _) => {
                let spared = |other: &Fighter| other.id == me.id && self.is_harmful;
                let near = everyone.filter(|other| !spared(other) && self.surrounds(from, place(*other)));
                near.map(|other| Target { who: other.id, ..own }).collect()
            }
        })
    }

    /// Keeps as many as its `targets` allow at this caster level, nearest to the middle first.
    pub fn nearest(self, from: Footprint, mut targets: Vec<Target>, level: i32) -> Vec<Target> {
        if let Some(most) = self.spell.targets {
            targets.sort_by_key(|target| self.apart(from, target));
            targets.truncate(most.at(level).max(1) as usize);
        }
        targets
    }

    /// The square of how far a target is from where the spell comes from.
    pub fn apart(self, from: Footprint, target: &Target) -> i32 {
        let (x, y) = if target.who == self.who.id { from } else { self.who.other(target.who).footprint() }.centre();
        (x - target.from.0).pow(2) + (y - target.from.1).pow(2)
    }

    /// The farthest go first, to be out of the way of those who are knocked after them.
    pub fn in_order(self, from: Footprint, mut targets: Vec<Target>) -> Vec<Target> {
        targets.sort_by_key(|target| Reverse(self.apart(from, target)));
        targets
    }

    /// Its template as cast from where the caster stands, with these targets.
    pub fn affected(self, aim: &Aim, targets: &[Target]) -> Affected {
        let (map, here) = (self.who.map(), self.who.footprint());
        let squares = match (self.template(here, aim), self.shape) {
            (Ok(Some(template)), _) => template.squares(),
            (_, Shape::Trample) => trampling::squares(self, aim),
            (Ok(None), Shape::Burst(radius)) => {
                let open = here.around(radius.squares() as i16).map(Footprint::single).filter(|&it| map.fits(it));
                open.filter(|&there| self.surrounds(here, there)).map(|there| there.at).collect()
            }
            _ => self.goal(aim).iter().flat_map(|goal| goal.squares()).collect(),
        };
        let mut all = Affected { squares, creatures: targets.iter().map(|target| target.who).collect() };
        let id = self.who.powers().find(|it| std::ptr::eq(&*it.1.spell, self.spell)).map(|it| it.0);
        let bands = id.filter(|_| self.spell.effects.iter().any(|it| it.beyond.is_some()));
        let bands = bands.and_then(|id| super::places::foreseen(self.who, id, aim)).unwrap_or_default();
        for band in bands.iter().filter(|it| it.written(self.who).beyond.is_some()) {
            let within = self.who.others().filter(|it| !targeting::is_out(*it) && band.holds(*it, it.footprint()));
            all.creatures.extend(Vec::from_iter(within.map(|it| it.id).filter(|it| !all.creatures.contains(it))));
            all.squares.extend(band.patch.squares.iter());
        }
        all
    }
}
