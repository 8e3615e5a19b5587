//! The fight as a side believes it. The opponent, hints and previews run on it as on any other.

use std::sync::Arc;

use super::{Fog, Knowledge};
use crate::battle::areas::set_areas;
use crate::battle::light::index_flames;
use crate::battle::*;
use crate::content::{Goal, SideId};
use crate::grid::{Footprint, Square};

impl Battle {
    /// A copy in which nothing depends on what the side has not perceived. Those creatures are off the map, and as they
    /// were made. The map and the lights are as it last saw them.
    #[must_use]
    pub fn as_known_to(&self, side: SideId) -> Battle {
        let mut known = self.fork();
        known.forget_for(side);
        known
    }

    /// The same, to restore into any battle of the encounter.
    pub fn snapshot_known_to(&self, side: SideId) -> Snapshot {
        if self.has_secrets { self.as_known_to(side).snapshot() } else { self.snapshot() }
    }

    /// The same, in a `spare` battle that is kept only because a new one is dear. Without secrets it is this one.
    pub fn known_in<'a>(&'a self, side: SideId, spare: &'a mut Option<Box<Battle>>) -> &'a Battle {
        if !self.has_secrets {
            return self;
        }
        spare.take_if(|it| !Arc::ptr_eq(it.encounter(), self.encounter()));
        spare.iter_mut().for_each(|it| it.restore(&self.snapshot()));
        let known = spare.get_or_insert_with(|| Box::new(self.fork()));
        known.forget_for(side);
        known
    }

    fn forget_for(&mut self, side: SideId) {
        let Some((fog, known)) = self.field().fog.clone().zip(self.knowledge(side).cloned()) else { return };
        if fog.is_believed {
            return;
        }
        let everyone = self.everyone().filter(|one| one.calling().is_none() || one.is_here()).map(|one| one.id);
        let (unknown, rest): (Vec<_>, Vec<_>) = everyone.partition(|&who| known.of(who) == Awareness::Unknown);
        unknown.iter().for_each(|&who| self.stand_in_for(who));
        for entity in Vec::from_iter(rest.iter().filter_map(|who| self.field().roles[who.index()].entity)) {
            let hiding = self.world.get_mut::<Stealth>(entity).and_then(|it| it.into_inner().hiding.as_mut());
            hiding.into_iter().for_each(|hiding| hiding.found_by.retain(|who| rest.contains(who)));
        }
        set_areas(&mut self.world, Vec::new());
        self.recall_flames(&known);
        set_areas(&mut self.world, known.ground.areas.clone());
        self.recall_time(&known, &unknown);
        self.field_mut().map = known.ground.map(&fog.start).clone();
        self.set_fog(Some(Arc::new(Fog { teams: vec![known], is_believed: true, groping: None, ..(*fog).clone() })));
    }

    /// It stays in the fight, since others may name it, as the source of a spell or the like.
    fn stand_in_for(&mut self, who: CreatureId) {
        self.field().roles[who.index()].entity.into_iter().for_each(|entity| _ = self.world.despawn(entity));
        spawn(who)(&mut self.world);
        let role = &mut self.field_mut().roles[who.index()];
        let footprint = Footprint::new(Square::new(0, 0), role.position.footprint.side);
        role.position = Position { footprint, gone: true, ..role.position };
        if let (Some(entity), position) = (role.entity, role.position) {
            self.world.entity_mut(entity).insert((position, Posture::Standing));
            self.world.get_mut::<Stealth>(entity).into_iter().for_each(|mut it| *it = Stealth::default());
        }
    }

    fn recall_flames(&mut self, known: &Knowledge) {
        let field = self.field();
        let real: Vec<_> = field.flames.iter().map(|(zone, _)| field.zones[zone]).collect();
        real.into_iter().for_each(|entity| _ = self.world.despawn(entity));
        index_flames(&mut self.world);
        known.flames.iter().for_each(|&flame| swap_flame(None, Some(flame))(&mut self.world));
    }

    /// Spells end at a place in the order, so the unknown keep their places there, but not which is whose.
    fn recall_time(&mut self, known: &Knowledge, unknown: &[CreatureId]) {
        let holds_out = matches!(self.encounter().goal, Goal::HoldOut(_));
        let clock = self.world.resource_mut::<Clock>().into_inner();
        let Clock { round, mut order, turn, grudges, mut roused, outcome, .. } = std::mem::take(clock);
        let mut stand_ins = unknown.iter().copied();
        let places = order.iter_mut().filter(|who| unknown.contains(who));
        places.for_each(|who| *who = stand_ins.next().unwrap_or(*who));
        if !order.is_empty() {
            order.extend(stand_ins);
        }
        roused.retain(|who| !unknown.contains(who));
        let lively = if holds_out { known.lively.max(round.saturating_sub(1)) } else { known.lively };
        *clock = Clock { round, order, turn, lively, grudges, roused, outcome, ..Clock::default() };
    }
}
