//! Who is where, as one creature sees it.

use std::cell::Cell;

use smallvec::SmallVec;

use super::crowd::Crowd;
use super::duty::Duty;
use super::search::across;
use super::worth::{AttackWorth, Score, Stake};
use crate::battle::{Budget, CreatureId, Fighter, Life, Verb, WeaponId};
use crate::grid::{Feet, Footprint, Map, Place, Reach, Square, flanks};

/// Only so many of the nearest enemies are weighed, so that a turn costs about the same in a crowd.
const FOES_WEIGHED: usize = 6;

/// A line of sight is dear to trace, so it stops at this many clear shots.
const SHOTS_WEIGHED: usize = 3;

/// Those who stand more than this past a double move will have moved before it matters.
const HORIZON: Feet = Feet(15);

#[derive(Clone, Copy)]
pub struct Target {
    pub id: CreatureId,
    pub blow: AttackWorth,
    /// Of the blow, with the ground behind the target.
    pub worth: Score,
}

pub type Targets = SmallVec<[Target; SHOTS_WEIGHED]>;

pub struct Foe<'w> {
    pub fighter: Fighter<'w>,
    pub place: Place,
    pub distance: Feet,
    /// Of the weapon in its hand; `None` if that shoots.
    pub reach: Option<Reach>,
    speed: Cell<Option<Feet>>,
    /// A blow at it from a plain place beside it, with no flank, once one has been appraised.
    blow: Cell<Option<(WeaponId, AttackWorth)>>,
}

impl Foe<'_> {
    pub fn speed(&self) -> Feet {
        let speed = self.speed.get().unwrap_or_else(|| self.fighter.rules().speed(self.fighter));
        self.speed.set(Some(speed));
        speed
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
        // Sorted, each as its distance in squares and then its id. The mark is ahead of all, so it is never left out.
        let mut nearest = [u32::MAX; FOES_WEIGHED];
        for other in me.others().filter(|other| other.life() != Life::Dead && !other.is_gone()) {
            let (footprint, is_marked) = (other.footprint(), duty.mark == Some(other.id));
            let (hostile, (x, y)) = (is_marked || me.is_enemy(other), here.gap(footprint));
            if other.life() == Life::Unconscious {
                if x.max(y) <= horizon {
                    self.fallen.push(other.id);
                }
                continue;
            }
            if x.max(y) <= horizon {
                self.crowd.add(footprint, hostile);
            }
            let may_be_near = is_marked || (x.max(y) as u32 + 1) < nearest[FOES_WEIGHED - 1] >> 16;
            if hostile && may_be_near && !me.spares(other) && !other.spares(me) {
                let rank = if is_marked { 0 } else { place.distance(map.place(footprint)).squares() + 1 };
                let mut entry = (rank as u32) << 16 | u32::from(other.id.0);
                for known in &mut nearest {
                    (*known, entry) = (entry.min(*known), entry.max(*known));
                }
            }
        }
        for &entry in nearest.iter().take_while(|&&entry| entry != u32::MAX) {
            let fighter = me.other(CreatureId(entry as u16));
            let there = map.place(fighter.footprint());
            let distance = match entry >> 16 {
                0 => place.distance(there),
                rank => Feet::from_squares(rank as i32 - 1),
            };
            let reach = rules.weapon(fighter).and_then(|weapon| rules.reach(fighter, weapon));
            self.foes.push(Foe {
                fighter,
                place: there,
                distance,
                reach,
                speed: Cell::new(None),
                blow: Cell::new(None),
            });
            let is_beyond = |(x, y): (i32, i32)| x.max(y) > horizon;
            if distance > Feet::from_squares(horizon) && is_beyond(here.gap(there.footprint)) {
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
        let (here, target, compass) = (self.here, foe.place.footprint, self.me.compass());
        let crow =
            |at: Square| across(self.map, (i32::from(at.x - here.at.x).abs(), i32::from(at.y - here.at.y).abs()));
        let steps = self.map.steps(target);
        // On a level floor, the places beside a creature are those that it could step to.
        if here.are_single(target) && reach == Reach::natural(Feet::SQUARE) && steps.is_level() {
            for there in compass.ways().into_iter().filter(|&way| steps.allows(way)).map(|way| target.toward(way)) {
                let distance = Feet::from_squares(crow(there.at) / 10);
                if there != here && distance <= range && self.is_free(there) {
                    visit(distance, there);
                }
            }
            return;
        }
        let in_range = Footprint::single(here.at).near(Footprint::single(here.at), range.squares() as i16);
        let Some(zone) = here.near(target, reach.far.squares() as i16).within(in_range) else { return };
        for there in compass.scan(zone).map(|at| here.moved_to(at)) {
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

    /// Whether an ally stands across `foe` from there, and the rules reward that.
    #[inline(always)]
    pub fn would_flank(&self, from: Footprint, foe: &Foe) -> bool {
        let target = foe.place.footprint;
        let way = from.at.direction_to(target.at).filter(|_| from.are_single(target));
        let across = way.map(|way| Footprint::single(target.at.toward(way)));
        across.is_none_or(|across| !self.is_free(across))
            && !foe.fighter.talents().cannot_be_flanked
            && self.has_a_partner(from, target, across)
    }

    /// `across` is where the ally has to be, if only one square will do.
    #[inline(never)]
    fn has_a_partner(&self, from: Footprint, target: Footprint, across: Option<Footprint>) -> bool {
        let is_opposite = |ally: Footprint| match across {
            Some(across) => ally.overlaps(across),
            None => matches!(ally.gap(target), (0..=2, 0..=2)) && flanks(from, ally, target),
        };
        self.me.talents().flanking != 0 && self.allies().any(is_opposite)
    }

    /// One attack on `foe`, or `None` if it cannot be made from there.
    ///
    /// Appraising is the dear part. So the places next to a foe, on its level and with no corner between, share one.
    pub fn blow(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<AttackWorth> {
        let (target, talents) = (foe.place.footprint, self.me.talents());
        let is_plain = from.are_single(target)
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

    fn appraise(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<AttackWorth> {
        let attack = self.me.rules().appraise(self.me, from, weapon, foe.fighter).ok()?;
        Some(AttackWorth::new(foe.stake(), &attack, self.duty.share(foe.fighter.id)))
    }

    /// What [`Scene::blow`] is worth, with the ground behind `foe`.
    pub fn attack(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Score> {
        Some(self.blow(from, weapon, foe)?.from(self.map, from, foe.place.footprint))
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.me.available(verb).is_ok()
    }
}
