//! Who is where, as one creature sees it.

use std::cell::{Cell, OnceCell};

use smallvec::SmallVec;

use super::crowd::Crowd;
use super::duty::{Duty, MARKED};
use super::search::across;
use super::worth::{Blow, Score, Stake};
use crate::battle::{Budget, CreatureId, Fighter, Life, Verb, WeaponId};
use crate::grid::{Direction, Feet, Footprint, Map, Place, Reach, Square, flanks};

/// Only so many of the nearest enemies are weighed, so that a turn costs about the same in a crowd.
const FOES_WEIGHED: usize = 6;

/// A line of sight is dear to trace, so it stops at this many clear shots.
const SHOTS_WEIGHED: usize = 3;

/// Those who stand more than this past a double move will have moved before it matters.
const HORIZON: Feet = Feet(15);

#[derive(Clone, Copy)]
pub struct Target {
    pub id: CreatureId,
    pub blow: Blow,
    /// Of the blow, with the ground behind the target.
    pub worth: Score,
}

pub type Targets = SmallVec<[Target; FOES_WEIGHED]>;

pub struct Foe<'w> {
    pub fighter: Fighter<'w>,
    pub place: Place,
    pub distance: Feet,
    /// Of the weapon in its hand; `None` if that shoots.
    pub reach: Option<Reach>,
    speed: OnceCell<Feet>,
    /// A blow at it from a plain place beside it, with no flank, once one has been appraised.
    blow: Cell<Option<(WeaponId, Blow)>>,
}

impl Foe<'_> {
    pub fn speed(&self) -> Feet {
        *self.speed.get_or_init(|| self.fighter.rules().speed(self.fighter))
    }

    pub fn stake(&self) -> Stake {
        Stake::of(self.fighter)
    }
}

pub struct Scene<'w> {
    pub me: Fighter<'w>,
    pub duty: Duty,
    pub map: &'w Map,
    pub here: Footprint,
    pub speed: Feet,
    pub budget: Budget,
    pub stake: Stake,
    /// Nearest first.
    pub foes: SmallVec<[Foe<'w>; FOES_WEIGHED]>,
    pub crowd: Crowd,
    /// Those near by who are unconscious.
    pub fallen: SmallVec<[CreatureId; 8]>,
}

impl<'w> Scene<'w> {
    pub fn new(me: Fighter<'w>, duty: Duty, budget: Budget) -> Self {
        let (here, speed, stake) = (me.footprint(), me.rules().speed(me), Stake::of(me));
        let (foes, crowd) = (SmallVec::new(), Crowd::around(here.at));
        Scene { me, duty, map: me.map(), here, speed, budget, stake, foes, crowd, fallen: SmallVec::new() }
    }

    /// Fills in the foes and the crowd.
    pub fn look_round(&mut self) {
        let Scene { me, duty, map, here, .. } = *self;
        let (rules, place, horizon) = (me.rules(), map.place(here), (self.speed * 2 + HORIZON).squares());
        // Sorted, with the mark ahead of all so that it is never left out.
        let mut nearest = [(Feet(i32::MAX), me.id); FOES_WEIGHED];
        for other in me.others().filter(|other| other.life() != Life::Dead && !other.is_gone()) {
            let (footprint, is_marked) = (other.footprint(), duty.mark == Some(other.id));
            let (hostile, (x, y)) = (is_marked || me.is_enemy(other), here.gap(footprint));
            if other.life() == Life::Unconscious {
                self.fallen.extend((x.max(y) <= horizon).then_some(other.id));
                continue;
            }
            if x.max(y) <= horizon {
                self.crowd.add(footprint, hostile);
            }
            let may_be_near = is_marked || Feet::from_squares(x.max(y)) < nearest[FOES_WEIGHED - 1].0;
            if hostile && may_be_near && !me.spares(other) && !other.spares(me) {
                let mut entry = (if is_marked { Feet(-1) } else { place.distance(map.place(footprint)) }, other.id);
                for known in &mut nearest {
                    if entry.1 == me.id {
                        break;
                    } else if entry.0 < known.0 || entry.0 == known.0 && entry.1 < known.1 {
                        std::mem::swap(known, &mut entry);
                    }
                }
            }
        }
        for (distance, id) in nearest.into_iter().take_while(|&(_, id)| id != me.id) {
            let (fighter, there) = (me.other(id), me.other(id).place());
            let distance = if distance < Feet(0) { place.distance(there) } else { distance };
            let reach = rules.weapon(fighter).and_then(|weapon| rules.reach(fighter, weapon));
            self.foes.push(Foe {
                fighter,
                place: there,
                distance,
                reach,
                speed: OnceCell::new(),
                blow: Cell::new(None),
            });
            let (x, y) = here.gap(there.footprint);
            if x.max(y) > horizon {
                self.crowd.add(there.footprint, true);
            }
        }
        if duty.mark.is_some() {
            self.foes.sort_by_key(|foe| foe.distance);
        }
    }

    pub fn allies(&self) -> impl Iterator<Item = Footprint> {
        self.crowd.iter().filter(|(_, hostile)| !hostile).map(|(ally, _)| ally)
    }

    pub fn is_threatened(&self, there: Footprint) -> bool {
        let place = self.map.place(there);
        self.foes.iter().any(|foe| foe.reach.is_some_and(|reach| reach.covers(foe.place, place)))
    }

    /// The nearest enemies that it could attack from there.
    pub fn targets(&self, from: Footprint, weapon: WeaponId, reach: Option<Reach>) -> Targets {
        let (place, mut targets) = (self.map.place(from), Targets::new());
        for foe in self.foes.iter().filter(|foe| reach.is_none_or(|reach| reach.covers(place, foe.place))) {
            if let Some(blow) = self.blow(from, weapon, foe) {
                targets.push(Target {
                    id: foe.fighter.id,
                    blow,
                    worth: blow.from(self.map, from, foe.place.footprint),
                });
            }
            if reach.is_none() && targets.len() == SHOTS_WEIGHED {
                break;
            }
        }
        targets
    }

    pub fn is_free(&self, there: Footprint) -> bool {
        self.crowd.is_free(there)
    }

    /// Visits the other free places within `range` that have `foe` in reach, each with its distance as the crow flies.
    #[inline]
    pub fn places_around(&self, foe: &Foe, reach: Reach, range: Feet, mut visit: impl FnMut(Feet, Footprint)) {
        let (here, target) = (self.here, foe.place.footprint);
        let crow =
            |at: Square| across(self.map, (i32::from(at.x - here.at.x).abs(), i32::from(at.y - here.at.y).abs()));
        let steps = self.map.steps(target);
        // On a level floor, the places beside a creature are those that it could step to.
        if (here.side, target.side) == (1, 1) && reach == Reach::natural(Feet::SQUARE) && steps.is_level() {
            for there in Direction::ALL.into_iter().filter(|&way| steps.allows(way)).map(|way| target.toward(way)) {
                let distance = Feet::from_squares(crow(there.at) / 10);
                if distance <= range && there != here && self.is_free(there) {
                    visit(distance, there);
                }
            }
            return;
        }
        let (far, limit) = (reach.far.squares() as i16, range.squares() as i16);
        let span = |own: i16, other: i16| {
            let (least, most) = (other - far - i16::from(here.side) + 1, other + i16::from(target.side) - 1 + far);
            least.max(own - limit)..most.min(own + limit) + 1
        };
        for y in span(here.at.y, target.at.y) {
            for x in span(here.at.x, target.at.x) {
                let there = here.moved_to(Square::new(x, y));
                let distance = Feet::from_squares(crow(there.at) / 10);
                if there != here
                    && distance <= range
                    && (self.is_free(there) || reach.far == Feet(0))
                    && self.map.steps(there).can_stand()
                    && reach.covers(self.map.place(there), foe.place)
                {
                    visit(distance, there);
                }
            }
        }
    }

    /// Whether an ally stands across `foe` from there, and the rules reward that.
    pub fn would_flank(&self, from: Footprint, foe: &Foe) -> bool {
        let target = foe.place.footprint;
        if self.me.talents().flanking == 0 {
            return false;
        }
        if (from.side, target.side) == (1, 1) && from.at.direction_to(target.at).is_some() {
            let across = target.moved_to(target.at.offset(target.at.x - from.at.x, target.at.y - from.at.y));
            return !self.is_free(across) && self.allies().any(|ally| ally.overlaps(across));
        }
        self.allies().any(|ally| ally.gap(target).0.max(ally.gap(target).1) <= 2 && flanks(from, ally, target))
    }

    /// One attack on `foe`, or `None` if it cannot be made from there.
    ///
    /// Appraising is the dear part. So the places next to a foe, on its level and with no corner between, share one.
    pub fn blow(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Blow> {
        let (target, talents) = (foe.place.footprint, self.me.talents());
        let is_plain = (from.side, target.side) == (1, 1)
            && !talents.sneaks
            && from.at.direction_to(target.at).is_some_and(|way| self.map.steps(from).allows(way))
            && self.map.elevation(from) == foe.place.elevation;
        if !is_plain {
            return self.appraise(from, weapon, foe);
        }
        let is_melee = self.me.weapon(weapon).missile.is_none();
        let flank = if is_melee && self.would_flank(from, foe) { talents.flanking } else { 0 };
        if let Some((_, blow)) = foe.blow.get().filter(|&(known, _)| known == weapon) {
            return Some(blow.surer(flank));
        }
        let blow = self.appraise(from, weapon, foe)?;
        foe.blow.set(Some((weapon, blow.surer(-flank))));
        Some(blow)
    }

    fn appraise(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Blow> {
        let attack = self.me.rules().appraise(self.me, from, weapon, foe.fighter).ok()?;
        Some(Blow::new(foe.stake(), &attack, if self.duty.mark == Some(foe.fighter.id) { MARKED } else { 100 }))
    }

    /// What [`Scene::blow`] is worth, with the ground behind `foe`.
    pub fn attack(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Score> {
        Some(self.blow(from, weapon, foe)?.from(self.map, from, foe.place.footprint))
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.me.available(verb).is_ok()
    }
}
