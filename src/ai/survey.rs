//! What a creature takes in before it chooses an action.

use smallvec::SmallVec;

use super::arms::{self, Arms};
use super::duty::{Duty, MARKED};
use super::worth::{POINT, Score, Stake, percent};
use crate::battle::{Clock, CreatureId, Fighter, Gait, Verb, WeaponId};
use crate::grid::{Direction, Feet, Footprint, Map, Place, Reach};

/// Only so many of the nearest enemies are weighed, so that a turn costs about the same in a crowd.
const FOES_WEIGHED: usize = 6;

/// A line of sight is dear to trace, so it stops at this many clear shots.
const SHOTS_WEIGHED: usize = 3;

/// The rounds that it will wait for an enemy to come to it.
const PATIENCE: u32 = 2;

/// After this many quiet rounds it takes any risk to get at the enemy.
const RECKLESS: u32 = 4;

/// Each with what an attack on it is worth.
pub type Targets = SmallVec<[(Score, CreatureId); FOES_WEIGHED]>;

fn limit(me: Fighter, gait: Gait) -> Feet {
    if me.available(Verb::Move(gait)).is_ok() { me.rules().pace(me, gait).limit } else { Feet(0) }
}

pub struct Foe<'w> {
    pub fighter: Fighter<'w>,
    pub place: Place,
    pub distance: Feet,
    pub stake: Stake,
    /// Of the weapon in its hand; `None` if that shoots.
    pub reach: Option<Reach>,
    pub speed: Feet,
}

/// Who is where.
pub struct Scene<'w> {
    pub me: Fighter<'w>,
    pub duty: Duty,
    pub map: &'w Map,
    pub here: Footprint,
    pub speed: Feet,
    /// How far it can still walk this turn.
    pub stride: Feet,
    /// Whether it still has the action that an attack takes.
    pub can_act: bool,
    pub stake: Stake,
    /// Nearest first.
    pub foes: SmallVec<[Foe<'w>; FOES_WEIGHED]>,
    /// Where everyone else stands, and whether each is an enemy.
    pub crowd: SmallVec<[(Footprint, bool); 16]>,
}

impl<'w> Scene<'w> {
    fn new(me: Fighter<'w>, duty: Duty) -> Self {
        let (rules, map, place) = (me.rules(), me.map(), me.place());
        let mut crowd = SmallVec::new();
        let mut enemies: SmallVec<[_; 8]> = SmallVec::new();
        for other in me.others().filter(|other| other.is_active()) {
            let (footprint, hostile) = (other.footprint(), me.is_enemy(other) || duty.mark == Some(other.id));
            crowd.push((footprint, hostile));
            if hostile && !me.spares(other) && !other.spares(me) {
                let there = map.place(footprint);
                enemies.push((place.distance(there), other, there));
            }
        }
        enemies.sort_unstable_by_key(|(distance, enemy, _)| (*distance, enemy.id));
        if let Some(far) = enemies.iter().skip(FOES_WEIGHED).position(|(_, enemy, _)| duty.mark == Some(enemy.id)) {
            enemies.swap(FOES_WEIGHED - 1, FOES_WEIGHED + far);
        }
        let foes = enemies.into_iter().take(FOES_WEIGHED).map(|(distance, fighter, place)| Foe {
            fighter,
            place,
            distance,
            stake: Stake::of(fighter),
            reach: rules.weapon(fighter).and_then(|weapon| rules.reach(fighter, weapon)),
            speed: rules.speed(fighter),
        });
        let foes = foes.collect();
        let (stride, can_act) = (limit(me, Gait::Walk), me.available(Verb::TotalDefense).is_ok());
        Scene {
            me,
            duty,
            map,
            here: place.footprint,
            speed: rules.speed(me),
            stride,
            can_act,
            stake: Stake::of(me),
            foes,
            crowd,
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
        let place = self.map.place(from);
        let in_reach = self.foes.iter().filter(|foe| reach.is_none_or(|reach| reach.covers(place, foe.place)));
        let attacks = in_reach.filter_map(|foe| Some((self.attack(from, weapon, foe)?, foe.fighter.id)));
        attacks.take(if reach.is_some() { FOES_WEIGHED } else { SHOTS_WEIGHED }).collect()
    }

    pub fn is_free(&self, there: Footprint) -> bool {
        self.crowd.iter().all(|(other, _)| !other.overlaps(there))
    }

    /// One attack on `foe`, or `None` if it cannot be made from there.
    pub fn attack(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Score> {
        let blow = foe.stake.attack(self.me, from, weapon, foe.fighter)?;
        Some(if self.duty.mark == Some(foe.fighter.id) { percent(blow, MARKED) } else { blow })
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.me.available(verb).is_ok()
    }
}

pub struct Survey<'w> {
    scene: Scene<'w>,
    /// The weapon that suits the moment. `None` if it has no way to get at any enemy.
    pub arms: Option<Arms>,
    pub footing_here: Score,
    /// The free places that its adjustment might take it to.
    pub sidesteps: SmallVec<[Footprint; 8]>,
    quiet_rounds: u32,
}

impl<'w> std::ops::Deref for Survey<'w> {
    type Target = Scene<'w>;

    fn deref(&self) -> &Scene<'w> {
        &self.scene
    }
}

impl<'w> Survey<'w> {
    pub fn new(me: Fighter<'w>, clock: &Clock) -> Self {
        let quiet_rounds = clock.round.saturating_sub(clock.lively);
        let scene = Scene::new(me, Duty::of(me, quiet_rounds >= RECKLESS));
        let mut sidesteps = SmallVec::new();
        if limit(me, Gait::Adjust) > Feet(0) {
            let steps = scene.map.steps(scene.here);
            let open = Direction::ALL.into_iter().filter(|&way| steps.allows(way));
            sidesteps.extend(open.map(|way| scene.here.toward(way)).filter(|&there| scene.is_free(there)));
        }
        let arms = arms::choose(&scene);
        let survey = Survey { scene, arms, footing_here: 0, sidesteps, quiet_rounds };
        Survey { footing_here: survey.footing(survey.here), ..survey }
    }

    /// What one of its attacks is worth. Risks are weighed against this, so that the weak still fight the strong.
    pub fn prospect(&self) -> Score {
        self.arms.as_ref().map_or(0, |arms| arms.blow).max(POINT)
    }

    /// Whether it can walk and still attack.
    pub fn has_whole_turn(&self) -> bool {
        self.can_act && self.stride > self.speed
    }

    /// Whether it has readied something, which it shows by having a move action to guard with and being refused.
    pub fn is_waiting(&self) -> bool {
        let is_armed = self.arms.as_ref().is_some_and(|arms| arms.is_drawn && arms.reach.is_some());
        is_armed && !self.can_act && self.stride > Feet(0) && !self.can(Verb::Guard)
    }

    pub fn is_patient(&self) -> bool {
        self.quiet_rounds < PATIENCE && !self.duty.is_hurried
    }

    pub fn is_reckless(&self) -> bool {
        self.quiet_rounds >= RECKLESS
    }
}
