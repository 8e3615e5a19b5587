//! Each side looks round, and keeps what it makes out.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::ground::Ground;
use super::knowledge::Contact;
use super::{Fog, Knowledge, RULE};
use crate::battle::*;
use crate::content::{Light, SideId};
use crate::grid::{Direction, Door, Footprint, Map, Square};

/// In squares: how near a look has to be to count as searching.
const CLOSE: i16 = 4;

/// Those of one team who are awake.
struct Eyes<'w> {
    members: SmallVec<[Fighter<'w>; 8]>,
    lit: &'w Illumination<'w>,
}

impl<'w> Eyes<'w> {
    fn of(battle: &'w Battle, lead: SideId, lit: &'w Illumination<'w>) -> Self {
        Eyes { members: battle.fighters().filter(|one| one.team().lead == lead && one.is_awake()).collect(), lit }
    }

    fn view(&self, member: Fighter, square: Square) -> Light {
        match self.lit.map.fits(square.into()) {
            true => self.lit.view(member.footprint(), &member.senses(), self.lit.over(square)),
            false => Light::Dark,
        }
    }

    /// By sight or by touch.
    fn make_out(&self, square: Square) -> bool {
        self.members.iter().any(|&it| self.view(it, square) > Light::Dark || it.touches(square))
    }

    fn make_out_door(&self, door: Door) -> bool {
        match door {
            Door::In(square) => {
                Footprint::single(square).around(1).any(|it| self.lit.map.fits(it.into()) && self.make_out(it))
            }
            Door::On(edge) => edge.squares().into_iter().any(|it| self.make_out(it)),
        }
    }

    /// Whether they can tell if a light burns there.
    fn overlook(&self, square: Square) -> bool {
        let map = self.lit.map;
        let has_line = |it: &Fighter| !it.senses().blind && map.sees(it.place(), map.place(self.lit.over(square)));
        self.members.iter().any(has_line) || self.make_out(square)
    }

    fn awareness(&self, other: Fighter) -> Awareness {
        let mut best = Awareness::Unknown;
        for member in &self.members {
            match member.perceives(other) {
                Perception::Dim | Perception::Seen => return Awareness::Seen,
                Perception::Located => best = Awareness::Located,
                _ => {}
            }
        }
        best
    }
}

pub(super) fn glimpse(one: Fighter, awareness: Awareness) -> Glimpse {
    let pools = (awareness == Awareness::Seen).then(|| one.pools().map(|pool| pool.map_or(0, |pool| pool.now)));
    let Position { footprint, gone, .. } = one.position();
    Glimpse { footprint, gone, posture: one.posture(), life: one.life(), pools, round: one.clock().round }
}

impl Knowledge {
    fn look_at_creatures(&mut self, battle: &Battle, eyes: &Eyes, news: &mut Vec<Happening>) {
        for (who, contact) in (0..).map(CreatureId).zip(&mut self.contacts) {
            let (one, was) = (battle.fighter(who), contact.awareness);
            let is_own = one.team().lead == self.lead;
            let now = match was {
                _ if is_own => Awareness::Seen,
                _ if !one.is_here() => Awareness::Unknown,
                // The dead stay where they fell.
                Awareness::Seen if one.is_gone() || one.life() == Life::Dead => was,
                _ => eyes.awareness(one),
            };
            if was.max(now) == Awareness::Unknown || !one.is_here() {
                let is_empty = |last: Glimpse| {
                    let is_plain = |&it: &Fighter| {
                        it.clock().round > last.round && eyes.view(it, last.footprint.at) == Light::Bright
                    };
                    eyes.members.iter().any(|it| it.footprint().overlaps(last.footprint) || is_plain(it))
                };
                (contact.awareness, contact.has_left) = (now, contact.has_left || contact.last.is_some_and(is_empty));
                continue;
            }
            // What it did in this step was witnessed, so one that is lost is last known where the step left it.
            let last = glimpse(one, if now == Awareness::Unknown { was } else { now });
            let left = |it: Option<Glimpse>| Some(it?.pools?.sum());
            if was == now && left(contact.last).zip(left(Some(last))).is_some_and(|(before, after)| after < before) {
                (self.lively, self.nearest) = (last.round, None);
            }
            *contact = Contact { awareness: now, last: Some(last), has_left: false };
            if now != was {
                news.push(Happening::Sighted { side: self.lead, who, was, now, glimpse: Box::new(last) });
            }
            last.footprint.squares().for_each(|square| Ground::explore(&mut self.ground, square));
        }
        let gaps = eyes.members.iter().flat_map(|member| {
            let known = member.enemies().filter(|enemy| self.of(enemy.id) > Awareness::Unknown);
            known.map(|enemy| member.place().distance(enemy.place()))
        });
        if let Some(gap) = gaps.min().filter(|&gap| self.nearest.is_none_or(|nearest| gap < nearest)) {
            (self.lively, self.nearest) = (battle.clock().round, Some(gap));
        }
    }

    /// Says whether they have searched ground that they had not since anything last happened.
    fn look_at_ground(
        &mut self,
        battle: &Battle,
        eyes: &Eyes,
        (start, doors): (&Map, &[Door]),
        news: &mut Vec<Happening>,
    ) -> bool {
        let (map, clock) = (&**battle.map(), battle.clock());
        let places: SmallVec<[_; 8]> = eyes.members.iter().map(|it| (it.id, it.footprint(), it.senses())).collect();
        let open: SmallVec<[_; 16]> = doors.iter().map(|&door| map.is_open(door)).collect();
        let areas: SmallVec<[_; 4]> =
            battle.areas().iter().map(|it| (it.borne, it.made, it.from, it.patch.squares.len())).collect();
        let viewpoint = FxBuildHasher.hash_one((clock.round, places, open, areas, &eyes.lit.sources));
        if std::mem::replace(&mut self.viewpoint, viewpoint) == viewpoint {
            return false;
        }
        for &door in doors {
            if self.ground.mistakes(door, start, map) && eyes.make_out_door(door) {
                Ground::see_door(&mut self.ground, door, map);
            }
        }
        self.look_at_flames(battle, eyes);
        self.look_at_areas(battle, eyes, news);
        if self.ground.explored.is_some() {
            self.explore(eyes);
        }
        let (round, mut is_new) = (clock.round.max(1), false);
        for &member in &eyes.members {
            for square in member.footprint().around(CLOSE).filter(|&it| map.contains(it)) {
                let then = self.searched[map.index(square)];
                if then < round && (eyes.view(member, square) > Light::Dark || member.touches(square)) {
                    Arc::make_mut(&mut self.searched)[map.index(square)] = round;
                    is_new |= then < clock.lively.max(1);
                }
            }
        }
        is_new
    }

    fn look_at_flames(&mut self, battle: &Battle, eyes: &Eyes) {
        let real: SmallVec<[_; 8]> = battle.field().flames.iter().map(|it| it.1).collect();
        let is_in_view = |flame: &Flame| match *flame {
            Flame::Torch { at, is_lit: false } => eyes.make_out(at),
            Flame::Torch { at, .. } => eyes.overlook(at),
            Flame::DousedLamp(index) => eyes.overlook(battle.encounter().lighting.lamps[usize::from(index)].at),
        };
        let count = |flames: &[Flame], flame: &Flame| flames.iter().filter(|it| *it == flame).count();
        for flame in [&self.flames[..], &real].concat() {
            if count(&self.flames, &flame) != count(&real, &flame) && is_in_view(&flame) {
                self.flames.retain(|it| *it != flame);
                self.flames.extend(real.iter().filter(|it| **it == flame));
            }
        }
    }

    /// A zone is known by any square in it or at its edge. One that has ended is believed in until they look there
    /// again, or its time is up.
    fn look_at_areas(&mut self, battle: &Battle, eyes: &Eyes, news: &mut Vec<Happening>) {
        let is_own = |area: &Area| battle.fighter(area.borne.source).team().lead == self.lead;
        let is_in_view = |area: &Area| {
            area.patch.squares.iter().any(|&square| {
                let beside = Direction::STRAIGHT.into_iter().map(|way| square.toward(way));
                let edge = beside.filter(|&it| battle.map().contains(it) && !area.patch.covers(it));
                edge.chain([square]).any(|it| eyes.make_out(it))
            })
        };
        let is_known = |area: &&Area| self.ground.areas.contains(area) || is_own(area) || is_in_view(area);
        let mut known = Vec::from_iter(battle.areas().iter().filter(is_known).cloned());
        for old in self.ground.areas.iter().filter(|old| !battle.areas().contains(old) && !is_own(old)) {
            let maker = battle.fighter(old.borne.source);
            let is_replaced =
                known.iter().any(|it| it.borne == old.borne && (it.made == old.made || it.patch.overlaps(&old.patch)));
            match eyes.members.first().filter(|_| is_in_view(old)) {
                _ if is_replaced => {}
                Some(one) => news.push(Happening::Zone { who: one.id, name: old.name(maker), squares: 0, on: false }),
                None if !maker.is_here() || old.until.is_some_and(|until| until < battle.clock().round) => {}
                None => known.push(old.clone()),
            }
        }
        Ground::see_areas(&mut self.ground, known);
    }

    /// Walls are known with the ground at their foot.
    fn explore(&mut self, eyes: &Eyes) {
        let map = eyes.lit.map;
        let is_solid = |square| map.terrain(square).is_solid();
        let open = map.squares().filter(|&it| !self.has_explored(it) && !is_solid(it));
        let mut found: Vec<_> = open.filter(|&it| eyes.make_out(it)).collect();
        found.extend(eyes.members.iter().flat_map(|it| it.footprint().squares()));
        for square in found {
            let walls = Footprint::single(square).around(1).filter(|&it| is_solid(it));
            walls.chain([square]).for_each(|it| Ground::explore(&mut self.ground, it));
        }
    }
}

impl Fog {
    /// Gives who has come into or gone out of each side's ken, and whether any side is getting on with a search.
    fn look(&mut self, battle: &Battle) -> (Vec<Happening>, bool) {
        let (lit, mut news, mut searches) = (battle.illumination(), Vec::new(), false);
        for known in &mut self.teams {
            let eyes = Eyes::of(battle, known.lead, &lit);
            searches |= known.look_at_ground(battle, &eyes, (&self.start, &self.doors), &mut news);
            known.look_at_creatures(battle, &eyes, &mut news);
        }
        (news, searches)
    }
}

impl Battle {
    /// Each side starts from what it perceives now, and no event says so.
    pub(in crate::battle) fn begin_fog(&mut self) {
        let mut fog = Fog::new(self);
        fog.look(self);
        self.set_fog(Some(Arc::new(fog)));
    }

    /// In a fight in which everyone has known everything until now.
    pub(super) fn let_fog_fall(&mut self) {
        let mut fog = Fog::new(self);
        for (known, one) in fog.teams.iter_mut().flat_map(|it| it.contacts.iter_mut().zip((0..).map(CreatureId))) {
            known.awareness = if self.fighter(one).is_here() { Awareness::Seen } else { Awareness::Unknown };
        }
        self.set_fog(Some(Arc::new(fog)));
        self.tell(RULE, Happening::Heading { text: "From here on, each side knows only what it perceives." });
    }

    /// Call whenever the fight may have changed, and no step is under way.
    pub(in crate::battle) fn look_round(&mut self) {
        let Some(mut fog) = self.has_secrets.then(|| self.field_mut().fog.take()).flatten() else { return };
        if self.progress().is_between_actions() {
            Arc::make_mut(&mut fog).finish_groping(self);
        }
        if self.is_veiled() {
            let (news, searches) = Arc::make_mut(&mut fog).look(self);
            news.into_iter().for_each(|what| self.tell(RULE, what));
            if searches {
                let clock = self.world.resource_mut::<Clock>().into_inner();
                clock.tried = clock.round;
            }
        }
        self.field_mut().fog = Some(fog);
    }

    pub(super) fn tell(&mut self, rule: RuleId, what: Happening) {
        let progress = self.progress();
        progress.record(rule, what);
        progress.commit();
    }

    /// By [`Map::index`]: what a side sees or touches just now, with the walls round that.
    pub fn squares_seen_by(&self, side: SideId) -> Vec<bool> {
        let (map, lit) = (self.map(), self.illumination());
        let eyes = Eyes::of(self, Team::of_sides(self.encounter())[usize::from(side.0)].lead, &lit);
        let is_solid = |square| map.terrain(square).is_solid();
        let open: Vec<_> = map.squares().map(|it| !is_solid(it) && eyes.make_out(it)).collect();
        let is_open = |square| map.contains(square) && open[map.index(square)];
        map.squares().map(|it| is_open(it) || is_solid(it) && Footprint::single(it).around(1).any(is_open)).collect()
    }
}
