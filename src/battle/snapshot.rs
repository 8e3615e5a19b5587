//! Copies of a fight's changing state: for undo, look-ahead, exact odds, and the reset between simulated fights.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::label::{DynEq, DynHash};
use bevy::ecs::prelude::*;

use super::agenda::{Agenda, Table};
use super::{Battle, Clock, CreatureId, Fight, Seated, seats};
use crate::grid::Map;

/// One component's values, for each creature that has it.
pub(super) trait Column: Debug + DynHash + Send + Sync {
    fn write(&self, world: &mut World);
}

impl<C: Seated<Mutability = Mutable> + Clone + Debug + Hash + Eq> Column for Vec<Option<C>> {
    fn write(&self, world: &mut World) {
        for (who, value) in (0..).map(CreatureId).zip(self) {
            if let (Some(value), Some(component)) = (value, world.try_edit::<C>(who)) {
                component.clone_from(value);
            }
        }
    }
}

pub(super) type ColumnReader = fn(&World) -> Box<dyn Column>;

pub(super) fn read_column<C>(world: &World) -> Box<dyn Column>
where
    C: Seated<Mutability = Mutable> + Clone + Debug + Hash + Eq,
{
    Box::new(world.fighters().map(|fighter| fighter.try_get::<C>().cloned()).collect::<Vec<_>>())
}

/// Two snapshots are equal when the same will come of them. Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Snapshot(Arc<State>);

#[derive(Debug)]
struct State {
    columns: Vec<Box<dyn Column>>,
    agenda: Agenda,
    clock: Clock,
    map: Arc<Map>,
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        (&a.agenda, &a.clock, &a.map) == (&b.agenda, &b.clock, &b.map)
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
        Snapshot(Arc::new(State {
            columns: self.rulebook.columns.iter().map(|read| read(&self.world)).collect(),
            agenda: self.world.resource::<Table>().agenda.clone(),
            clock: self.clock().clone(),
            map: self.map().clone(),
        }))
    }

    /// The snapshot must be of a battle of the same encounter. Events not yet taken are dropped.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let state = &snapshot.0;
        for column in &state.columns {
            column.write(&mut self.world);
        }
        self.table().restore(&state.agenda);
        *self.world.clock_mut() = state.clock.clone();
        seats::board(&mut self.world).0 = state.map.clone();
    }
}
