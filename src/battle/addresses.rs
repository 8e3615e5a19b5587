//! Where in memory a battle's world keeps each thing. This is the only unsafe code in the program.
//!
//! The rules read components some tens of thousands of times in a fight, and asking Bevy each time took most of a
//! simulation. Nothing is spawned, despawned, added or removed once a fight is set up, so no component ever moves, and
//! its address can be noted once. Debug builds check that, whenever a creature is looked up.
//!
//! Borrowing stays as Bevy has it: [`Addresses`] is reached only through a `&World`, and writes need the `&mut World`.

use std::any::TypeId;
use std::cell::Cell;
use std::hash::BuildHasher;
use std::ptr::NonNull;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;
use bevy::ecs::world::WorldId;
use bevy::platform::hash::NoOpHash;

use super::agenda::Table;
use super::stage::{Board, Stage};
use super::{Clock, CreatureId, Life, Position};

/// Well over the components that a creature has, so that few want the same slot.
const SLOTS: usize = 128;

/// One creature's components: a hash table in which the compiler can work out each type's slot.
type Row = [(u64, Option<NonNull<u8>>); SLOTS];

pub(super) struct Addresses {
    entities: Vec<Entity>,
    rows: Vec<Row>,
    /// What a look over the whole crowd needs, kept close together.
    bodies: Vec<(NonNull<Position>, NonNull<Life>)>,
    table: NonNull<Table>,
    clock: NonNull<Clock>,
    board: NonNull<Board>,
}

// SAFETY: all that it points to is `Send` and `Sync`, and belongs to the world that it belongs to.
unsafe impl Send for Addresses {}
// SAFETY: as above.
unsafe impl Sync for Addresses {}

fn key(of: TypeId) -> u64 {
    NoOpHash.hash_one(of)
}

/// The slot that holds `key`, or else the empty one where it would go.
#[inline]
fn slot(row: &Row, key: u64) -> usize {
    let mut slot = key as usize % SLOTS;
    while row[slot].0 != key && row[slot].1.is_some() {
        slot = (slot + 1) % SLOTS;
    }
    slot
}

#[inline]
fn find<C: Component>(row: &Row) -> Option<NonNull<C>> {
    row[slot(row, key(TypeId::of::<C>()))].1.map(NonNull::cast)
}

fn resource<R: Resource>(world: &World) -> NonNull<R> {
    let found = world.component_id::<R>().and_then(|id| world.get_resource_by_id(id));
    found.and_then(|it| NonNull::new(it.as_ptr().cast())).expect("a battle has all its resources from the start")
}

impl Addresses {
    /// # Safety
    /// The result must be kept in this world's [`Stage`], and from here on no creature or resource may be added to the
    /// world or taken from it, nor any component added to a creature or taken from one.
    pub unsafe fn note(world: &World, entities: Vec<Entity>) -> Self {
        let mut rows = vec![[(0, None); SLOTS]; entities.len()];
        for (row, entity) in rows.iter_mut().zip(entities.iter().map(|&entity| world.entity(entity))) {
            assert!(entity.archetype().component_count() < SLOTS);
            for &id in entity.archetype().components() {
                let of = world.components().get_info(id).and_then(|info| info.type_id());
                let key = key(of.expect("every component is a Rust type"));
                row[slot(row, key)] = (key, entity.get_by_id(id).ok().and_then(|it| NonNull::new(it.as_ptr())));
            }
        }
        let body = |row| find(row).zip(find(row)).expect("every creature has a position and a life");
        let bodies = rows.iter().map(body).collect();
        Addresses { entities, rows, bodies, table: resource(world), clock: resource(world), board: resource(world) }
    }

    #[inline]
    pub fn get<C: Component>(&self, id: CreatureId) -> Option<&C> {
        // SAFETY: it has not moved, and `self` is borrowed from the world, so nobody is writing.
        find::<C>(&self.rows[id.index()]).map(|it| unsafe { it.as_ref() })
    }

    #[inline]
    pub fn body(&self, id: CreatureId) -> (&Position, &Life) {
        let (position, life) = self.bodies[id.index()];
        // SAFETY: as in `get`.
        unsafe { (position.as_ref(), life.as_ref()) }
    }

    #[inline]
    pub fn clock(&self) -> &Clock {
        // SAFETY: as in `get`.
        unsafe { self.clock.as_ref() }
    }

    #[inline]
    pub fn board(&self) -> &Board {
        // SAFETY: as in `get`.
        unsafe { self.board.as_ref() }
    }

    /// Whether Bevy still has the creature where it was noted.
    pub fn holds(&self, world: &World, id: CreatureId) -> bool {
        world.get::<Position>(self.entities[id.index()]).is_some_and(|now| std::ptr::eq(now, self.body(id).0))
    }
}

#[inline]
pub(super) fn stage(world: &World) -> &Stage {
    thread_local! {
        static LAST: Cell<Option<(WorldId, NonNull<Stage>)>> = const { Cell::new(None) };
    }
    #[cold]
    fn look_up(world: &World) -> NonNull<Stage> {
        let stage = resource(world);
        LAST.set(Some((world.id(), stage)));
        stage
    }
    let known = LAST.get().filter(|&(id, _)| id == world.id());
    // SAFETY: no two worlds ever have the same id, so it is this world's stage, which is never replaced.
    unsafe { known.map_or_else(|| look_up(world), |(_, stage)| stage).as_ref() }
}

#[inline]
pub(super) fn edit<C: Component<Mutability = Mutable>>(world: &mut World, id: CreatureId) -> Option<&mut C> {
    // SAFETY: it has not moved, and the whole world is borrowed for as long as the result.
    find::<C>(&stage(world).addresses.rows[id.index()]).map(|mut it| unsafe { it.as_mut() })
}

#[inline]
pub(super) fn table(world: &mut World) -> &mut Table {
    // SAFETY: as in `edit`.
    unsafe { { stage(world).addresses.table }.as_mut() }
}

#[inline]
pub(super) fn clock(world: &mut World) -> &mut Clock {
    // SAFETY: as in `edit`.
    unsafe { { stage(world).addresses.clock }.as_mut() }
}

#[inline]
pub(super) fn board(world: &mut World) -> &mut Board {
    // SAFETY: as in `edit`.
    unsafe { { stage(world).addresses.board }.as_mut() }
}
