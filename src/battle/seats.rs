//! Where in memory a battle's world keeps each thing. The program's unsafe code is all here.
//!
//! The rules read components some tens of thousands of times in a fight, and asking Bevy each time took most of a
//! simulation. Nothing is spawned, despawned, added or removed once a fight is set up, so no component ever moves, and
//! its address can be noted once. Debug builds check that, whenever a creature is looked up.
//!
//! Borrowing stays as Bevy has it: a [`Seat`] is reached only through a `&World`, and writes need the `&mut World`.

use std::any::TypeId;
use std::cell::Cell;
use std::hash::BuildHasher;
use std::ptr::NonNull;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;
use bevy::ecs::world::WorldId;
use bevy::platform::hash::NoOpHash;

use super::agenda::Table;
use super::stage::{Board, Role, Stage};
use super::{Clock, CreatureId, Life, Position};

/// Well over the components that a creature has, so that few want the same slot.
const SLOTS: usize = 256;

/// One creature's components: a hash table in which the compiler can work out each type's slot.
struct Row([(u64, Option<NonNull<u8>>); SLOTS]);

impl Row {
    fn of(world: &World, entity: Entity) -> Row {
        let (mut row, entity) = (Row([(0, None); SLOTS]), world.entity(entity));
        assert!(entity.archetype().component_count() < SLOTS);
        for &id in entity.archetype().components() {
            let of = world.components().get_info(id).and_then(|info| info.type_id());
            let key = NoOpHash.hash_one(of.expect("every component is a Rust type"));
            row.0[row.slot(key)] = (key, entity.get_by_id(id).ok().and_then(|it| NonNull::new(it.as_ptr())));
        }
        row
    }

    /// The slot that holds `key`, or else the empty one where it would go.
    fn slot(&self, key: u64) -> usize {
        let mut slot = key as usize % SLOTS;
        while self.0[slot].0 != key && self.0[slot].1.is_some() {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    #[inline(always)]
    fn find<C: Component>(&self) -> Option<NonNull<C>> {
        let key = NoOpHash.hash_one(TypeId::of::<C>());
        match self.0[key as usize % SLOTS] {
            (first, address) if first == key => address,
            (_, None) => None,
            _ => self.displaced(key),
        }
        .map(NonNull::cast)
    }

    /// Out of line, since the rules look up components in thousands of places.
    #[cold]
    #[inline(never)]
    fn displaced(&self, key: u64) -> Option<NonNull<u8>> {
        self.0[self.slot(key)].1
    }
}

pub(super) struct Seat {
    pub id: CreatureId,
    pub role: Role,
    entity: Entity,
    // What a look over the whole crowd needs is kept out of the row.
    position: NonNull<Position>,
    life: NonNull<Life>,
    house: NonNull<House>,
    row: Box<Row>,
}

#[derive(Resource)]
pub(super) struct House {
    pub stage: Stage,
    /// By [`CreatureId`].
    pub seats: Vec<Seat>,
    table: NonNull<Table>,
    clock: NonNull<Clock>,
    board: NonNull<Board>,
}

// SAFETY: all that these point to is `Send` and `Sync`, and belongs to the world that they belong to.
unsafe impl Send for House {}
unsafe impl Sync for House {}
unsafe impl Sync for Seat {}

fn resource<R: Resource>(world: &World) -> NonNull<R> {
    let found = world.component_id::<R>().and_then(|id| world.get_resource_by_id(id));
    found.and_then(|it| NonNull::new(it.as_ptr().cast())).expect("a battle has all its resources from the start")
}

/// Call it once, on a world that has all its creatures, their components and its resources. From here on, none of
/// those may be added or taken away.
pub(super) fn settle(world: &mut World, stage: Stage, cast: impl Iterator<Item = (Entity, Role)>) {
    let (table, clock, board) = (resource(world), resource(world), resource(world));
    world.insert_resource(House { stage, seats: Vec::new(), table, clock, board });
    let house = resource(world);
    let seat = |(id, (entity, role))| {
        let row = Box::new(Row::of(world, entity));
        let (position, life) = row.find().zip(row.find()).expect("every creature has a position and a life");
        Seat { id, role, entity, position, life, house, row }
    };
    let seats = (0..).map(CreatureId).zip(cast).map(seat).collect();
    world.resource_mut::<House>().seats = seats;
}

// SAFETY, for each method: nothing has moved, and `self` is borrowed from the world, so nobody is writing.
impl Seat {
    #[inline(always)]
    pub fn get<C: Component>(&self) -> Option<&C> {
        self.row.find::<C>().map(|it| unsafe { it.as_ref() })
    }

    pub fn position(&self) -> &Position {
        unsafe { self.position.as_ref() }
    }

    pub fn life(&self) -> Life {
        unsafe { *self.life.as_ref() }
    }

    pub fn house(&self) -> &House {
        unsafe { self.house.as_ref() }
    }

    /// Whether Bevy still has the creature where it was noted.
    pub fn is_current(&self, world: &World) -> bool {
        world.get::<Position>(self.entity).is_some_and(|now| std::ptr::eq(now, self.position.as_ptr()))
    }
}

// SAFETY, for each method: as for a seat's.
impl House {
    pub fn clock(&self) -> &Clock {
        unsafe { self.clock.as_ref() }
    }

    pub fn board(&self) -> &Board {
        unsafe { self.board.as_ref() }
    }
}

#[inline(always)]
pub(super) fn house(world: &World) -> &House {
    thread_local! {
        static LAST: Cell<Option<(WorldId, NonNull<House>)>> = const { Cell::new(None) };
    }
    #[cold]
    fn look_up(world: &World) -> NonNull<House> {
        let house = resource(world);
        LAST.set(Some((world.id(), house)));
        house
    }
    let known = LAST.get().filter(|&(id, _)| id == world.id());
    // SAFETY: no two worlds ever have the same id, so it is this world's house, which is never replaced.
    unsafe { known.map_or_else(|| look_up(world), |(_, house)| house).as_ref() }
}

#[inline(always)]
pub(super) fn edit<C: Component<Mutability = Mutable>>(world: &mut World, id: CreatureId) -> Option<&mut C> {
    // SAFETY: it has not moved, and the whole world is borrowed for as long as the result.
    house(world).seats[id.index()].row.find::<C>().map(|mut it| unsafe { it.as_mut() })
}

#[inline(always)]
pub(super) fn table(world: &mut World) -> &mut Table {
    // SAFETY: as in `edit`.
    unsafe { { house(world).table }.as_mut() }
}

pub(super) fn clock(world: &mut World) -> &mut Clock {
    // SAFETY: as in `edit`.
    unsafe { { house(world).clock }.as_mut() }
}

pub(super) fn board(world: &mut World) -> &mut Board {
    // SAFETY: as in `edit`.
    unsafe { { house(world).board }.as_mut() }
}
