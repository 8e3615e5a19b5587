//! The components that snapshots copy and saves hold.

use std::any::Any;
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
pub trait Column: Any + Debug + DynHash + Send + Sync {}

impl<C: Tracked> Column for Vec<Option<C>> {}

type Writer = Box<dyn FnMut(&dyn Column, &mut World, &[Entity]) + Send + Sync>;

/// It keeps its query, since the odds restore a snapshot for every branch.
fn writer<C: Tracked>() -> Writer {
    let mut state = None;
    Box::new(move |column, world, entities| {
        let values: &Vec<Option<C>> =
            (column as &dyn Any).downcast_ref().expect("columns are in their trackers' order");
        let mut query = state.get_or_insert_with(|| world.query::<&mut C>()).query_mut(world);
        let mut misfits = Vec::new();
        for (value, &entity) in values.iter().zip(entities) {
            match (value, query.get_mut(entity)) {
                (Some(value), Ok(component)) => component.into_inner().clone_from(value),
                (None, Err(_)) => {}
                _ => misfits.push((entity, value.clone())),
            }
        }
        for (entity, value) in misfits {
            world.entity_mut(entity).remove::<C>();
            value.into_iter().for_each(|value| _ = world.entity_mut(entity).insert(value));
        }
    })
}

/// All that is done with one such component, without its type.
pub struct Tracker {
    pub name: &'static str,
    pub copy: fn(&[EntityRef]) -> Box<dyn Column>,
    pub write: Writer,
    pub store: fn(EntityRef) -> Option<Value>,
    pub load: fn(&mut EntityWorldMut, Value) -> serde_json::Result<()>,
    pub fits: Box<dyn Fn(Fighter) -> bool + Send + Sync>,
}

impl Tracker {
    pub fn of<C: Tracked>(name: &'static str, fits: fn(&C, Fighter) -> bool) -> Self {
        Tracker {
            name,
            copy: |entities| Box::new(entities.iter().map(|it| it.get::<C>().cloned()).collect::<Vec<_>>()),
            write: writer::<C>(),
            store: |entity| entity.get::<C>().map(|it| serde_json::to_value(it).expect("a component is plain data")),
            load: |entity, value| serde_json::from_value::<C>(value).map(|it| _ = entity.insert(it)),
            fits: Box::new(move |who| who.try_get().is_none_or(|it| fits(it, who))),
        }
    }
}
