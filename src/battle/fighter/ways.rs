//! The way to a place by every means that a creature has, however many turns it takes: on foot, through doors and gaps,
//! over cliffs, and through water, air and earth. The opponent follows it where no plain walk will do, and a draw waits for whoever is on it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::battle::{Action, Aim, AimKind, Fighter, Gait, SpellId, Verb};
use crate::content::{Goal, Shape};
use crate::grid::{Door, Edge, Feet, Footprint, Map, Medium, Pace, Travelled};

// Detours, in feet, that it would take to avoid each of these.
const SHUT_DOOR: i32 = 20;
const SQUEEZE: i32 = 30;
const DIE_OF_FALLING: i32 = 40;
const A_JUMP: i32 = 6;
const PASSING_ANOTHER: i32 = 3;
const LEAVING_THE_GROUND: i32 = 15;

/// A place, and how it is entered. [`Gait::Squeeze`] is no step, but drawing in or spreading out on the spot. Off the
/// ground a way keeps 5 ft from it, and only says which squares to go by.
pub type Leg = (Footprint, Gait);

/// Each with its cost in feet.
type Legs = SmallVec<[(Leg, i32); 12]>;

pub struct Way {
    pub legs: Vec<Leg>,
    /// Its length, with allowances for whatever is slower than walking.
    pub effort: Feet,
}

impl<'w> Fighter<'w> {
    /// The footprint that it has as it moves with this gait.
    pub fn body(self, gait: Gait) -> Footprint {
        if gait == Gait::Squeeze { self.footprint().narrowed() } else { self.footprint() }
    }

    /// The whole space that it would take up again from a narrower one, if there is room.
    pub fn spread_from(self, narrow: Footprint) -> Option<Footprint> {
        let side = Some(self.size().side())
            .filter(|&side| narrow.side < side && narrow.height.is_none() && self.berth().is_none())?;
        let free = self.map().widenings(narrow, side).filter(|&wide| self.rules().has_room(self, wide));
        free.min_by_key(|&wide| self.compass().rank(wide))
    }

    /// Whom it has to beat: its enemies, and a neutral that the goal names.
    pub fn opponents(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        let quarry = self.quarry().filter(|&it| self.team().is_first() && !self.is_ally(it) && !self.is_enemy(it));
        self.enemies().chain(quarry).filter(move |&other| other.is_fighting() && !self.spares(other))
    }

    pub fn meets_its_goal_at(self, there: Footprint) -> bool {
        matches!(*self.goal(), Goal::Reach(zone) if self.team().is_first() && zone.meets(there))
            && there.height.is_none()
            && !self.map().is_over_chasm(there)
    }

    /// An attack or a spell that could hurt one of its opponents from there, whatever is in hand and whatever actions
    /// are left. For choice it is made with what it holds.
    pub fn harm_from(self, there: Footprint) -> Option<Action> {
        let rules = self.rules();
        let carried = self.arms().map(|(id, _)| id).filter(|&id| rules.dropped(self, id).is_none());
        let blow = rules.weapon(self).into_iter().chain(carried).find_map(|weapon| {
            let hurts = |&foe: &Fighter| rules.appraise(self, there, weapon, foe).is_ok_and(|it| it.damage > 0);
            self.opponents().find(hurts).map(|foe| Verb::Attack(weapon).at(foe.id))
        });
        let harmful = self.powers_left().filter(|(_, power)| power.spell.damage().is_some());
        blow.or_else(|| harmful.clone().find_map(|(spell, _)| self.harm_by(spell, there)))
    }

    fn harm_by(self, spell: SpellId, from: Footprint) -> Option<Action> {
        let (rules, verb) = (self.rules(), Verb::Cast(spell));
        let is_burst = matches!(self.power(spell).spell.shape, Shape::Burst(_));
        let aims = |foe: Fighter| match rules.aim_kind(self, verb) {
            AimKind::Creature => vec![Aim::Creature(foe.id)],
            AimKind::Square => {
                let points = Footprint::new(foe.footprint().at, foe.footprint().side + u8::from(is_burst));
                self.compass().scan(points.zone()).map(|at| Aim::onto(foe.footprint().moved_to(at))).collect()
            }
            _ => vec![Aim::Nothing],
        };
        let hurts_only_them = |aim: &Aim| {
            let forecasts = rules.forecast(self, from, spell, aim).unwrap_or_default();
            let mut hurt = forecasts.iter().filter(|it| it.loss > 0).peekable();
            hurt.peek().is_some() && hurt.all(|it| self.opponents().any(|foe| foe.id == it.who))
        };
        self.opponents().flat_map(aims).find(hurts_only_them).map(|aim| Action { verb, aim })
    }

    /// The cheapest, to a free place where it `ends`. `None` if that would take `bound` or more.
    pub fn way_to(self, bound: Feet, ends: impl Fn(Footprint) -> bool) -> Option<Way> {
        let (start, compass, rules) = (self.footprint(), self.compass(), self.rules());
        let (pace, flies, burrows) = (self.long_pace(), self.fly_speed() > Feet(0), self.speeds().burrow > Feet(0));
        let gaits: SmallVec<[Gait; 2]> =
            flies.then_some(Gait::Fly).into_iter().chain(burrows.then_some(Gait::Burrow)).collect();
        let walks = !flies || rules.shape(self).speed > Feet(0);
        let others: SmallVec<[_; 16]> = self.others().filter(|other| other.is_active()).collect();
        let barriers = self.barriers();
        let mut visited = FxHashMap::default();
        visited.insert(start, (0, start, Gait::Walk));
        let mut open = BinaryHeap::from([Reverse((0, compass.rank(start), start.side, start.at, start.height))]);
        while let Some(Reverse((cost, _, side, at, height))) = open.pop() {
            let here = Footprint { at, side, height };
            if visited[&here].0 < cost {
                continue;
            }
            let may_stop = here == start || rules.has_room(self, here);
            if may_stop && !self.map().is_buried(here) && self.spread_from(here).is_none() && ends(here) {
                let back = std::iter::successors(Some(here), |there| Some(visited[there].1));
                let mut legs: Vec<Leg> =
                    back.take_while(|&there| there != start).map(|there| (there, visited[&there].2)).collect();
                legs.reverse();
                return Some(Way { legs, effort: Feet(cost) });
            }
            // Drawing in and spreading out again is no move, unless there is a step between.
            let has_drawn_in = visited[&here].2 == Gait::Squeeze && here.side < self.size().side();
            let mut legs = if walks && height.is_none() { self.legs_from(here, pace, may_stop) } else { Legs::new() };
            gaits.iter().for_each(|&gait| self.add_passages(&mut legs, here, gait, may_stop));
            for ((there, gait), more) in legs {
                let met = || others.iter().filter(|other| self.map().clash(other.footprint(), there));
                let cost = cost + more + if met().next().is_some() { PASSING_ANOTHER } else { 0 };
                let is_open = || match gait {
                    Gait::Walk => met().all(|&other| self.may_pass(other)),
                    Gait::Squeeze if has_drawn_in => false,
                    _ => there.height.is_some() || rules.has_room(self, there),
                };
                if cost < visited.get(&there).map_or(bound.0, |known| known.0) && is_open() && !barriers.bar(there) {
                    visited.insert(there, (cost, here, gait));
                    open.push(Reverse((cost, compass.rank(there), there.side, there.at, there.height)));
                }
            }
        }
        None
    }

    /// Anything but walking on needs a place where it `may_stop`.
    fn legs_from(self, here: Footprint, pace: Pace, may_stop: bool) -> Legs {
        let (map, rules, spread) = (self.map(), self.rules(), self.spread_from(here));
        let is_whole = here.side == self.size().side();
        let pace = Pace { hampering: u8::from(!is_whole), ..pace };
        let keeps_out = |there| self.has_deep_water() && map.is_afloat(there) && rules.swim_effort(self).is_none();
        let mut legs = SmallVec::new();
        for way in self.compass().ways() {
            let there = here.toward(way);
            let by = |map: &Map, toll: i32, legs: &mut Legs| {
                if let Some(step) = pace.step(map, here, way, Travelled::default()) {
                    legs.push(((there, Gait::Walk), toll + step.feet().0 + 2 * i32::from(way.is_diagonal())));
                // It spreads out wherever a move ends with room for that, so it cannot set off up a cliff drawn in.
                } else if let Some(rise) =
                    map.cliff(here, way).filter(|_| may_stop && spread.is_none() && !keeps_out(there))
                {
                    let dice = -rise.0 / 10;
                    let can_spare = self.pools().iter().flatten().map(|pool| pool.now).sum::<i32>() > 6 * dice;
                    let climb = rules.cliff_effort(self, Gait::Climb, rise);
                    let jump = rules.cliff_effort(self, Gait::Jump, rise).filter(|_| can_spare);
                    legs.extend(climb.map(|effort| ((there, Gait::Climb), toll + effort.0)));
                    legs.extend(jump.map(|effort| ((there, Gait::Jump), toll + effort.0 + dice * DIE_OF_FALLING)));
                }
            };
            // A door that would be inside its next place cannot be reached from this one.
            let splits = |edge: Edge| {
                edge.squares().into_iter().all(|it| there.covers(it)) && map.is_open(Door::On(edge)) == Some(false)
            };
            let is_at_a_door = || !way.is_diagonal() && !map.slides(here, way) && !there.zone().edges().any(splits);
            match map.with_doors_open().filter(|_| may_stop && is_at_a_door()) {
                Some(opened) => by(opened, SHUT_DOOR, &mut legs),
                None => by(map, 0, &mut legs),
            }
        }
        if may_stop && is_whole {
            let leaps = self.leaps_from(here, Feet(0)).into_iter().filter(|it| it.1 <= rules.speed(self) * 2);
            legs.extend(leaps.map(|(there, effort)| ((there, Gait::Jump), effort.0 + A_JUMP)));
        }
        if is_whole && here.side > 1 && may_stop {
            legs.extend(map.narrowings(here).map(|part| ((part, Gait::Squeeze), SQUEEZE)));
        }
        legs.extend(spread.filter(|_| may_stop).map(|wide| ((wide, Gait::Squeeze), 1)));
        legs
    }

    /// Into the air or the earth, on through it, and back to the ground.
    fn add_passages(self, legs: &mut Legs, here: Footprint, gait: Gait, may_stop: bool) {
        let map = self.map().with_only(self.walls(gait));
        let (medium, off) = if gait == Gait::Fly { (Medium::Air, Feet::SQUARE) } else { (Medium::Earth, Feet(-5)) };
        let place = |over: Footprint| {
            let span = map.span(medium, over)?;
            Some(over.at_height((map.surface(over) + off).clamp(*span.start(), *span.end())))
        };
        let is_in_the_other = here.height.is_some() && map.is_buried(here) != (medium == Medium::Earth);
        let Some(own) = place(here).filter(|_| here.side == self.size().side() && !is_in_the_other) else { return };
        let mut add =
            |there, feet| legs.push(((there, gait), feet + (map.elevation(there) - map.elevation(here)).0.abs()));
        if own != here {
            if may_stop {
                add(own, if here.height.is_none() { LEAVING_THE_GROUND } else { 1 });
            }
            return;
        }
        let ground = here.grounded();
        if map.alighted(map.lifted(ground)) == ground
            && self.map().can_stand(ground)
            && (!map.is_afloat(ground) || self.has_swim_speed())
        {
            add(ground, 0);
        }
        for way in self.compass().ways().into_iter().filter(|&way| map.slides(ground, way)) {
            let is_clear =
                !way.is_diagonal() || way.neighbours().into_iter().all(|side| place(ground.toward(side)).is_some());
            // Under a low ceiling, the air over a cliff may not join that at its foot.
            let joins = |there: &Footprint| {
                let spans = map.span(medium, ground).zip(map.span(medium, *there));
                spans.is_some_and(|(a, b)| *a.start().max(b.start()) <= *a.end().min(b.end()) + Feet::SQUARE)
            };
            if let Some(there) = place(ground.toward(way)).filter(|_| is_clear).filter(joins) {
                add(there, if way.is_diagonal() { 7 } else { 5 });
            }
        }
    }
}
