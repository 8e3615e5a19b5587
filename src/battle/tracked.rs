//! The components that snapshots copy and saves hold.

use std::fmt::Debug;
use std::hash::Hash;

use bevy::ecs::component::Mutable;
use bevy::ecs::label::DynHash;
use bevy::ecs::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Fighter;

pub trait Tracked: Component<Mutability = Mutable> + Clone + Debug + Hash + Eq + Serialize + DeserializeOwned {}

impl<C: Component<Mutability = Mutable> + Clone + Debug + Hash + Eq + Serialize + DeserializeOwned> Tracked for C {}

/// One component's value, or its absence, for each of some entities.
pub trait Column: Debug + DynHash + Send + Sync {
    fn write(&self, world: &mut World, entities: &[Entity]);
}

impl<C: Tracked> Column for Vec<Option<C>> {
    fn write(&self, world: &mut World, entities: &[Entity]) {
        for (value, &entity) in self.iter().zip(entities) {
            match (value, world.get_mut::<C>(entity)) {
                (Some(value), Some(mut component)) => (*component).clone_from(value),
                (Some(value), None) => _ = world.entity_mut(entity).insert(value.clone()),
                (None, Some(_)) => _ = world.entity_mut(entity).remove::<C>(),
                (None, None) => {}
            }
        }
    }
}

/// All that is done with one such component, without its type.
pub struct Tracker {
    pub name: &'static str,
    pub copy: fn(&[EntityRef]) -> Box<dyn Column>,
    pub store: fn(EntityRef) -> Option<Value>,
    pub load: fn(&mut EntityWorldMut, Value) -> serde_json::Result<()>,
    pub fits: Box<dyn Fn(Fighter) -> bool + Send + Sync>,
}

impl Tracker {
    pub fn of<C: Tracked>(name: &'static str, fits: fn(&C, Fighter) -> bool) -> Self {
        Tracker {
            name,
            copy: |entities| Box::new(entities.iter().map(|it| it.get::<C>().cloned()).collect::<Vec<_>>()),
            store: |entity| entity.get::<C>().map(|it| serde_json::to_value(it).expect("a component is plain data")),
            load: |entity, value| serde_json::from_value::<C>(value).map(|it| _ = entity.insert(it)),
            fits: Box::new(move |who| who.try_get().is_none_or(|it| fits(it, who))),
        }
    }
}
