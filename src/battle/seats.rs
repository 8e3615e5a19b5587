//! Where in memory a battle's world keeps each thing. The program's unsafe code is all here, and in `seating`.
//!
//! The rules read components some tens of thousands of times in a fight, and asking Bevy each time took most of a
//! simulation. Nothing is spawned, despawned, added or removed once a fight is set up, so no component ever moves, and
//! its address can be noted once. Debug builds check that, whenever a creature is looked up.
//!
//! Borrowing stays as Bevy has it: a [`Seat`] is reached only through a `&World`, and writes need the `&mut World`.

use std::cell::Cell;
use std::ptr::NonNull;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;
use bevy::ecs::storage::SparseSetIndex;

use super::agenda::Table;
use super::seating::{SLOTS, Seated, Slot};
use super::stage::{Board, Role, Stage};
use super::{Clock, CreatureId, Life, Position, fighter};

/// One creature's components, by slot.
struct Row([Option<NonNull<u8>>; SLOTS]);

impl Row {
    fn of(world: &World, entity: Entity, slots: &[Slot]) -> Row {
        let (mut row, entity) = (Row([None; SLOTS]), world.entity(entity));
        for &id in entity.archetype().components() {
            let of = world.components().get_info(id).and_then(|info| info.type_id());
            let slot = slots.iter().find(|slot| Some(slot.of) == of).expect("the ruleset seats all its components");
            row.0[slot.index] = entity.get_by_id(id).ok().and_then(|it| NonNull::new(it.as_ptr()));
        }
        row
    }

    #[inline(always)]
    fn find<C: Seated>(&self) -> Option<NonNull<C>> {
        self.0[C::SLOT].map(NonNull::cast)
    }
}

pub(super) struct Seat {
    pub id: CreatureId,
    pub role: Role,
    entity: Entity,
    // These are read so often that even asking whether it has them would count.
    position: NonNull<Position>,
    life: NonNull<Life>,
    house: NonNull<House>,
    row: Row,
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
    let slots = [fighter::SEATING, &stage.rules.seating()].concat();
    world.insert_resource(House { stage, seats: Vec::new(), table, clock, board });
    let house = resource(world);
    let seat = |(id, (entity, role))| {
        let row = Row::of(world, entity, &slots);
        let (position, life) = row.find().zip(row.find()).expect("every creature has a position and a life");
        Seat { id, role, entity, position, life, house, row }
    };
    let seats = (0..).map(CreatureId).zip(cast).map(seat).collect();
    world.resource_mut::<House>().seats = seats;
}

// SAFETY, for each method: nothing has moved, and `self` is borrowed from the world, so nobody is writing.
impl Seat {
    #[inline(always)]
    pub fn get<C: Seated>(&self) -> Option<&C> {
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
        /// No world has the first id.
        static LAST: Cell<(usize, NonNull<House>)> = const { Cell::new((usize::MAX, NonNull::dangling())) };
    }
    #[cold]
    fn look_up(world: &World) -> NonNull<House> {
        let house = resource(world);
        LAST.set((world.id().sparse_set_index(), house));
        house
    }
    let (id, known) = LAST.get();
    // SAFETY: no two worlds ever have the same id, so it is this world's house, which is never replaced.
    unsafe { if id == world.id().sparse_set_index() { known } else { look_up(world) }.as_ref() }
}

#[inline(always)]
pub(super) fn edit<C: Seated<Mutability = Mutable>>(world: &mut World, id: CreatureId) -> Option<&mut C> {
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
