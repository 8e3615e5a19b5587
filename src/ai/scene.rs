//! Who is where, as one creature sees it.

use smallvec::SmallVec;

use super::duty::{Duty, MARKED};
use super::worth::{Blow, Score, Stake, percent};
use crate::battle::{Budget, CreatureId, Fighter, Verb, WeaponId};
use crate::grid::{Feet, Footprint, Map, Place, Reach};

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
    pub speed: Feet,
}

impl Foe<'_> {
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
    /// Where the others around it stand, and whether each is an enemy.
    pub crowd: SmallVec<[(Footprint, bool); 16]>,
}

impl<'w> Scene<'w> {
    pub fn new(me: Fighter<'w>, duty: Duty, budget: Budget) -> Self {
        let (here, speed, stake) = (me.footprint(), me.rules().speed(me), Stake::of(me));
        let (foes, crowd) = Default::default();
        Scene { me, duty, map: me.map(), here, speed, budget, stake, foes, crowd }
    }

    /// Fills in the foes and the crowd.
    pub fn look_round(&mut self) {
        let Scene { me, duty, map, here, .. } = *self;
        let (rules, place, horizon) = (me.rules(), map.place(here), (self.speed * 2 + HORIZON).squares());
        // Sorted, with the mark ahead of all so that it is never left out.
        let mut nearest = [(Feet(i32::MAX), me.id); FOES_WEIGHED];
        for other in me.others().filter(|other| other.is_active()) {
            let (footprint, is_marked) = (other.footprint(), duty.mark == Some(other.id));
            let (hostile, (x, y)) = (is_marked || me.is_enemy(other), here.gap(footprint));
            if x.max(y) <= horizon {
                self.crowd.push((footprint, hostile));
            }
            let may_be_near = is_marked || Feet::from_squares(x.max(y)) < nearest[FOES_WEIGHED - 1].0;
            if hostile && may_be_near && !me.spares(other) && !other.spares(me) {
                let mut entry = (if is_marked { Feet(-1) } else { place.distance(map.place(footprint)) }, other.id);
                for known in &mut nearest {
                    if entry < *known {
                        std::mem::swap(known, &mut entry);
                    }
                }
            }
        }
        for (distance, id) in nearest.into_iter().take_while(|&(_, id)| id != me.id) {
            let (fighter, there) = (me.other(id), me.other(id).place());
            let distance = if distance < Feet(0) { place.distance(there) } else { distance };
            let reach = rules.weapon(fighter).and_then(|weapon| rules.reach(fighter, weapon));
            self.foes.push(Foe { fighter, place: there, distance, reach, speed: rules.speed(fighter) });
            let (x, y) = here.gap(there.footprint);
            if x.max(y) > horizon {
                self.crowd.push((there.footprint, true));
            }
        }
        if duty.mark.is_some() {
            self.foes.sort_by_key(|foe| foe.distance);
        }
    }

    pub fn allies(&self) -> impl Iterator<Item = Footprint> {
        self.crowd.iter().filter(|(_, hostile)| !hostile).map(|&(ally, _)| ally)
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
        self.crowd.iter().all(|(other, _)| !other.overlaps(there))
    }

    /// One attack on `foe`, or `None` if it cannot be made from there.
    pub fn blow(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Blow> {
        let attack = self.me.rules().appraise(self.me, from, weapon, foe.fighter).ok()?;
        let mut blow = Blow::new(foe.stake(), &attack);
        if self.duty.mark == Some(foe.fighter.id) {
            (blow.plain, blow.shoves) = (percent(blow.plain, MARKED), percent(blow.shoves, MARKED));
        }
        Some(blow)
    }

    /// What [`Scene::blow`] is worth, with the ground behind `foe`.
    pub fn attack(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Score> {
        Some(self.blow(from, weapon, foe)?.from(self.map, from, foe.place.footprint))
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.me.available(verb).is_ok()
    }
}
