//! Copies of a fight's changing state: for undo, look-ahead, exact odds, and the reset between simulated fights.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::ecs::label::{DynEq, DynHash};
use smallvec::SmallVec;

use super::agenda::{Agenda, Progress};
use super::battlefield::Battlefield;
use super::fog::Fog;
use super::tracked::Column;
use super::{Answer, Battle, Clock, CreatureId, Life, Position, ZoneId, spawn};
use crate::grid::Map;

/// Two snapshots are equal when the same will come of them. Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Snapshot(Arc<State>);

#[derive(Debug)]
struct State {
    creatures: Vec<CreatureId>,
    /// The battlefield's copies, for each of those.
    places: Vec<(Position, Life)>,
    zones: Vec<ZoneId>,
    /// Each lists the creatures, and then the zones.
    columns: Vec<Box<dyn Column>>,
    agenda: Agenda,
    clock: Clock,
    map: Arc<Map>,
    /// It has no part in what makes two equal: no rule reads it, and the odds could merge fewer branches.
    fog: Option<Arc<Fog>>,
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        (&a.agenda, &a.clock, &a.map) == (&b.agenda, &b.clock, &b.map)
            && (&a.creatures, &a.zones) == (&b.creatures, &b.zones)
            && a.columns.iter().zip(&b.columns).all(|(a, b)| DynEq::dyn_eq(&**a, &**b))
    }
}

impl Eq for Snapshot {}

impl Hash for Snapshot {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.agenda.hash(state);
        for column in &self.0.columns {
            DynHash::dyn_hash(&**column, state);
        }
    }
}

impl Battle {
    pub fn snapshot(&self) -> Snapshot {
        let field = self.field();
        let entities: SmallVec<[_; 16]> = field.entities().map(|it| self.world.entity(it)).collect();
        Snapshot(Arc::new(State {
            creatures: self.fighters().map(|one| one.id).collect(),
            places: self.fighters().map(|one| (one.position(), one.life())).collect(),
            zones: field.zones.keys().copied().collect(),
            columns: self.rulebook.trackers.iter().map(|it| (it.copy)(&entities)).collect(),
            agenda: self.world.resource::<Progress>().agenda.clone(),
            clock: self.clock().clone(),
            map: field.map.clone(),
            fog: field.fog.clone(),
        }))
    }

    /// The snapshot must be of a battle of the same encounter. Events not yet taken are dropped.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let state = &snapshot.0;
        self.populate(&state.creatures, &state.zones);
        let field = self.world.resource_mut::<Battlefield>().into_inner();
        field.map.clone_from(&state.map);
        field.fog.clone_from(&state.fog);
        self.has_secrets = state.fog.as_deref().is_some_and(Fog::is_true);
        for (who, &(position, life)) in state.creatures.iter().zip(&state.places) {
            let role = &mut field.roles[who.index()];
            (role.position, role.life) = (position, life);
        }
        let entities: SmallVec<[_; 16]> = field.entities().collect();
        for (tracker, column) in self.rulebook.trackers.iter_mut().zip(&state.columns) {
            (tracker.write)(&**column, &mut self.world, &entities);
        }
        if !state.zones.is_empty() || !self.field().flames.is_empty() || !self.areas().is_empty() {
            super::areas::index_areas(&mut self.world);
            super::light::index_flames(&mut self.world);
        }
        self.progress().restore(&state.agenda);
        self.world.resource_mut::<Clock>().clone_from(&state.clock);
    }

    /// Restores a snapshot that was taken at a question, and answers it with one of the answers that it allows.
    /// This saves asking the question again for each branch of a roll.
    pub fn branch(&mut self, snapshot: &Snapshot, answer: Answer) {
        self.restore(snapshot);
        self.progress().give(answer);
    }

    /// A copy in the same state.
    #[must_use]
    pub fn fork(&self) -> Battle {
        self.fork_later()()
    }

    /// The same, with the dear part left to whichever thread comes to want the copy.
    pub fn fork_later(&self) -> impl FnOnce() -> Battle + Send + Sync + use<> {
        let (encounter, rules, plugin) = (self.encounter().clone(), self.rules(), self.plugin);
        let (snapshot, cast) = (self.snapshot(), self.cast().clone());
        move || {
            let mut copy = Battle::empty(encounter, cast, rules, plugin);
            copy.restore(&snapshot);
            copy
        }
    }

    /// Spawns and despawns until just these are in the fight. Both lists are in order.
    pub(super) fn populate(&mut self, creatures: &[CreatureId], zones: &[ZoneId]) {
        let field = self.field();
        let here = || field.roles.iter().filter_map(|role| Some((role.id, role.entity?)));
        if here().map(|it| it.0).eq(creatures.iter().copied()) && field.zones.keys().eq(zones) {
            return;
        }
        let mut spare: Vec<_> = here().filter(|it| !creatures.contains(&it.0)).map(|it| it.1).collect();
        spare.extend(field.zones.iter().filter(|it| !zones.contains(it.0)).map(|it| *it.1));
        let new_creatures: Vec<_> = creatures.iter().filter(|&&who| !self.fighter(who).is_here()).collect();
        let new_zones: Vec<_> = zones.iter().filter(|id| !field.zones.contains_key(id)).collect();
        spare.into_iter().for_each(|entity| _ = self.world.despawn(entity));
        new_creatures.into_iter().for_each(|&who| spawn(who)(&mut self.world));
        new_zones.into_iter().for_each(|&id| _ = self.world.spawn(id));
    }
}
