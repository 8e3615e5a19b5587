//! The picture of the fight that one creature has for one decision.
//!
//! Asking the rules is the dear part of deciding, so whatever may be wanted twice is kept here.

use std::cell::{Cell, OnceCell, RefCell};

use smallvec::SmallVec;

use super::crowd::Crowd;
use super::wings::Wings;
use super::{AttackWorth, Duty, Score, Stake};
use crate::battle::{Action, Budget, CreatureId, Fighter, Gait, Life, Talents, Verb, WeaponId};
use crate::content::{EffectKind, Occasion};
use crate::grid::{Compass, Feet, Footprint, Map, Pace, Place, Reach, flanks};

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

/// Answers that have been asked for. There are few, so they are searched in turn.
pub struct Memo<K, V>(RefCell<SmallVec<[(K, V); FOES_WEIGHED]>>);

impl<K: PartialEq, V: Copy> Memo<K, V> {
    pub fn new() -> Self {
        Memo(RefCell::default())
    }

    pub fn get(&self, key: K, ask: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().iter().find(|(known, _)| *known == key).map(|&(_, answer)| answer);
        known.unwrap_or_else(|| {
            let answer = ask();
            self.0.borrow_mut().push((key, answer));
            answer
        })
    }
}

pub struct Foe<'w> {
    pub fighter: Fighter<'w>,
    pub place: Place,
    pub distance: Feet,
    /// The one in its hand.
    pub weapon: Option<WeaponId>,
    /// Of that weapon; `None` if it shoots.
    pub reach: Option<Reach>,
    speed: OnceCell<Feet>,
    /// A blow at it from a plain place beside it, with no flank, once one has been appraised.
    plain_blow: Cell<Option<(WeaponId, AttackWorth)>>,
    /// The latest appraisal of an attack on it from anywhere.
    latest: Cell<Option<(Footprint, WeaponId, Option<AttackWorth>)>>,
}

impl<'w> Foe<'w> {
    fn new(fighter: Fighter<'w>, place: Place, distance: Feet) -> Self {
        let weapon = fighter.rules().weapon(fighter);
        let reach = weapon.and_then(|weapon| fighter.rules().reach(fighter, weapon));
        let (speed, plain_blow, latest) = Default::default();
        Foe { fighter, place, distance, weapon, reach, speed, plain_blow, latest }
    }

    /// On foot or on the wing.
    pub fn speed(&self) -> Feet {
        let flying = || if self.fighter.has_fliers() { self.fighter.fly_speed() } else { Feet(0) };
        *self.speed.get_or_init(|| self.fighter.rules().speed(self.fighter).max(flying()))
    }
}

fn splits(who: Fighter) -> bool {
    who.is_about(Occasion::Hurt) && who.creature().magic.effects().any(|it| *it == EffectKind::Split)
}

pub struct Scene<'w> {
    pub me: Fighter<'w>,
    pub talents: &'w Talents,
    pub compass: Compass,
    pub duty: Duty,
    pub map: &'w Map,
    pub here: Footprint,
    pub speed: Feet,
    pub budget: Budget,
    /// If it is in the air, or can take off.
    pub wings: Option<Box<Wings<'w>>>,
    /// The weapon in its hand.
    pub held: Option<WeaponId>,
    /// Nearest first.
    pub foes: SmallVec<[Foe<'w>; FOES_WEIGHED]>,
    pub crowd: Crowd,
    /// Those near by who are unconscious.
    pub fallen: SmallVec<[CreatureId; 8]>,
    /// It minds none once the fight has stalled.
    pub perils: super::perils::Perils<'w>,
    /// A foe is a swarm, and it could leave that without giving it a blow.
    pub minds_swarms: bool,
    pace: OnceCell<Pace>,
    stakes: Memo<CreatureId, Stake>,
    able: Memo<CreatureId, bool>,
}

impl<'w> Scene<'w> {
    pub fn new(me: Fighter<'w>, duty: Duty, budget: Budget) -> Self {
        let mut scene = Scene {
            me,
            talents: me.talents(),
            compass: me.compass(),
            duty,
            map: me.map(),
            here: me.footprint(),
            speed: me.rules().speed(me),
            budget,
            wings: if me.has_fliers() { Wings::of(me) } else { None },
            held: me.rules().weapon(me),
            foes: SmallVec::new(),
            crowd: Crowd::around(me.footprint().at),
            fallen: SmallVec::new(),
            perils: if me.clock().quiet_rounds() < super::survey::RECKLESS {
                super::perils::of(me)
            } else {
                SmallVec::new()
            },
            minds_swarms: false,
            pace: OnceCell::new(),
            stakes: Memo::new(),
            able: Memo::new(),
        };
        scene.look_round();
        let has_a_swarm = || scene.foes.iter().any(|foe| foe.fighter.is_swarm());
        let minds_swarms = me.has_magic() && !scene.talents.skirmishes && has_a_swarm() && !me.is_swarm();
        scene.minds_swarms = minds_swarms && me.clock().quiet_rounds() < super::survey::RECKLESS;
        scene
    }

    /// Fills in the foes, the crowd and the fallen.
    fn look_round(&mut self) {
        let Scene { me, duty, map, here, .. } = *self;
        let (place, horizon) = (map.place(here), (self.speed * 2 + HORIZON).squares());
        // Sorted, each as its distance in squares and then its id. The mark is ahead of all, so it is never left out.
        let mut nearest = [u32::MAX; FOES_WEIGHED];
        for other in me.others() {
            let (life, footprint, is_marked) = (other.life(), other.footprint(), duty.mark == Some(other.id));
            if life == Life::Dead || other.is_gone() || me.is_walled_from(other) {
                continue;
            }
            let steps = here.steps_to(footprint);
            if life == Life::Unconscious {
                self.fallen.extend((steps <= horizon).then_some(other.id));
                continue;
            }
            let hostile = is_marked || me.is_enemy(other);
            if steps <= horizon && other.berth().is_none() && (footprint.height.is_none() || self.is_in_the_way(other))
            {
                self.crowd.add(footprint, hostile && !other.is_swarm());
            }
            let may_be_near = is_marked || (steps as u32 + 1) < nearest[FOES_WEIGHED - 1] >> 16;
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
            self.foes.push(Foe::new(fighter, there, distance));
            if distance > Feet::from_squares(horizon)
                && here.steps_to(there.footprint) > horizon
                && !fighter.is_flying()
            {
                self.crowd.add(there.footprint, true);
            }
        }
        if duty.mark.is_some() {
            self.foes.sort_by_key(|foe| foe.distance);
        }
    }

    /// Whether one that is off the ground is too low to walk under.
    #[cold]
    fn is_in_the_way(&self, other: Fighter) -> bool {
        (0..i32::from(self.here.side)).contains(&other.altitude().squares())
    }

    /// At a walk.
    pub fn pace(&self) -> Pace {
        *self.pace.get_or_init(|| self.me.rules().pace(self.me, Gait::Walk))
    }

    pub fn stake(&self, who: Fighter) -> Stake {
        self.stakes.get(who.id, || Stake::of(who))
    }

    /// What `foe` stands to lose by being shoved from there, once the shove has worked.
    pub fn drop_behind(&self, from: Footprint, foe: &Foe) -> Score {
        self.stake(foe.fighter).drop_behind(self.map, from, foe.place.footprint)
    }

    pub fn can_act(&self, who: Fighter) -> bool {
        self.able.get(who.id, || who.rules().can_act(who))
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.me.available(verb).is_ok() && (self.wings.is_none() || self.has_time_for(verb))
    }

    /// Whether the rules and its duty both do, and it need not stall for it.
    pub fn allows(&self, action: &Action) -> bool {
        let stalls =
            || !self.has_time_for(action.verb) || matches!(action.verb, Verb::Charge(_)) && self.me.would_stall(action);
        self.me.legal(action).is_ok() && self.duty.allows(self.me, action) && (self.wings.is_none() || !stalls())
    }

    pub fn distance(&self, from: Footprint, to: Place) -> Feet {
        self.map.place(from).distance(to)
    }

    /// Whether an attack with this reach could get at any enemy from there.
    pub fn reaches_a_foe(&self, from: Footprint, reach: Reach) -> bool {
        self.foes.iter().any(|foe| reach.covers(self.map.place(from), foe.place))
    }

    /// The free places that it could stand in, within so many squares of `target`.
    pub fn free_places_near(&self, target: Footprint, gap: i16) -> impl Iterator<Item = Footprint> {
        self.compass
            .around(self.here.grounded(), target, gap)
            .filter(|&there| self.map.can_stand(there) && self.is_free(there))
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
                let worth = blow.from(self.map, from, foe.place.footprint);
                targets.push(Target { id: foe.fighter.id, blow, worth });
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
    pub fn places_around(&self, foe: &Foe, reach: Reach, range: Feet, mut visit: impl FnMut(Feet, Footprint)) {
        let (here, target, compass) = (self.here, foe.place.footprint, self.compass);
        let crow = |there: Footprint| {
            let gap = Footprint::single(there.at).gap(Footprint::single(here.at));
            Feet::from_squares(self.map.diagonals.half_feet(gap) / 10)
        };
        let steps = self.map.steps(target);
        // On a level floor, the places beside a creature are those that it could step to.
        if here.are_single(target)
            && target.height.is_none()
            && reach == Reach::natural(Feet::SQUARE)
            && steps.is_level()
        {
            for there in compass.ways().into_iter().filter(|&way| steps.allows(way)).map(|way| target.toward(way)) {
                let distance = crow(there);
                if there != here && distance <= range && self.is_free(there) {
                    visit(distance, there);
                }
            }
            return;
        }
        let in_range = Footprint::single(here.at).near(Footprint::single(here.at), range.squares() as i16);
        let Some(zone) = here.near(target, reach.far.squares() as i16).within(in_range) else { return };
        for there in compass.scan(zone).map(|at| here.moved_to(at)) {
            let distance = crow(there);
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
    pub fn would_flank(&self, from: Footprint, foe: &Foe) -> bool {
        let target = foe.place.footprint;
        if from.height.or(target.height).is_some() {
            return false;
        }
        let way = from.at.direction_to(target.at).filter(|_| from.are_single(target));
        // Where the ally has to be, if only one square will do.
        let across = way.map(|way| Footprint::single(target.at.toward(way)));
        let is_opposite = |ally: Footprint| match across {
            Some(across) => ally.overlaps(across),
            None => ally.steps_to(target) <= 2 && flanks(from, ally, target),
        };
        across.is_none_or(|across| !self.is_free(across))
            && self.talents.flanking != 0
            && !foe.fighter.talents().cannot_be_flanked
            && self.allies().any(is_opposite)
    }

    /// One attack on `foe`, or `None` if it cannot be made from there.
    ///
    /// Appraising is the dear part. So the places next to a foe, on its level and with no corner between, share one.
    pub fn blow(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<AttackWorth> {
        let (target, talents) = (foe.place.footprint, self.talents);
        let is_plain = from.are_single(target)
            && from.height.or(target.height).is_none()
            && !talents.sneaks
            && from.at.direction_to(target.at).is_some_and(|way| self.map.steps(from).allows(way))
            && self.map.elevation(from) == foe.place.elevation;
        if !is_plain {
            return self.appraise(from, weapon, foe);
        }
        let is_melee = self.me.weapon(weapon).missile.is_none();
        let flank = if is_melee && self.would_flank(from, foe) { talents.flanking } else { 0 };
        if let Some((_, blow)) = foe.plain_blow.get().filter(|&(known, _)| known == weapon) {
            return Some(blow.surer(flank));
        }
        let blow = self.appraise(from, weapon, foe)?;
        foe.plain_blow.set(Some((weapon, blow.surer(-flank))));
        Some(blow)
    }

    fn appraise(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<AttackWorth> {
        if let Some((.., blow)) = foe.latest.get().filter(|known| (known.0, known.1) == (from, weapon)) {
            return blow;
        }
        let attack = self.me.rules().appraise(self.me, from, weapon, foe.fighter).ok();
        // A weapon that cannot hurt an ooze only makes two of it.
        let attack = attack.filter(|it| it.damage > 0 || !splits(foe.fighter));
        let blow = attack.map(|it| {
            let (stake, share) = (self.stake(foe.fighter), self.duty.share(foe.fighter.id));
            AttackWorth::new(stake, &it, share).and(super::effects::riders(self.me, weapon, foe.fighter, stake))
        });
        foe.latest.set(Some((from, weapon, blow)));
        blow
    }

    /// What [`Scene::blow`] is worth, with the ground behind `foe`.
    pub fn attack(&self, from: Footprint, weapon: WeaponId, foe: &Foe) -> Option<Score> {
        Some(self.blow(from, weapon, foe)?.from(self.map, from, foe.place.footprint))
    }
}
