//! `zones`: what abilities have left on the map, and who is in it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::battlefield::Battlefield;
use super::{Battle, Borne, CreatureId, Fighter, SpellId, ZoneId};
use crate::content::{EffectKind, Occasion, Spell, SpellEffect};
use crate::grid::{Footprint, Ground, MAX_SIDE, Patch, Square};

/// A zone that an ability has made.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area {
    pub borne: Borne,
    /// The place among the ability's effects of the one that made it.
    pub effect: usize,
    pub patch: Patch,
    /// The point that it pushes away from, in half squares.
    pub from: (i32, i32),
    /// The round, and the place in the order of turns.
    pub made: (u32, usize),
    /// It ends as its maker's turn comes round in this round.
    pub until: Option<u32>,
    /// It ends with its maker's concentration too.
    pub is_kept_up: bool,
    /// The levels by which its slot was above the spell's own.
    pub higher: u8,
    /// The creature that it was last sent at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<CreatureId>,
    /// The damage that each square of a wall has taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dents: Vec<(Square, i32)>,
}

impl Area {
    pub fn name(&self, anyone: Fighter) -> &'static str {
        anyone.borne(self.borne).spell.name
    }

    /// The effect that made it.
    pub fn written<'w>(&self, anyone: Fighter<'w>) -> &'w SpellEffect {
        &anyone.borne(self.borne).spell.effects[self.effect]
    }

    /// The abilities that it bears for an occasion.
    pub fn bearing(&self, anyone: Fighter, when: Occasion) -> SmallVec<[Borne; 2]> {
        let magic = &anyone.other(self.borne.source).creature().magic;
        let inner = self.written(anyone).kind.inner().iter();
        let number = |spell| SpellId(magic.number_within(self.borne.spell.0, spell));
        inner.filter(|it| it.when == when).map(|it| Borne { spell: number(it), ..self.borne }).collect()
    }

    pub fn holds(&self, anyone: Fighter, there: Footprint) -> bool {
        self.patch.meets(anyone.map(), anyone.map().place(there))
    }

    /// Whether a save could have come by it honestly.
    pub(super) fn fits(&self, field: &Battlefield) -> bool {
        let maker = field.roles.get(self.borne.source.index());
        let effect = maker.and_then(|it| it.creature.magic.get(self.borne.spell.0)?.spell.effects.get(self.effect));
        effect.is_some_and(|it| matches!(it.kind, EffectKind::Zone(..)))
            && self.patch.squares.is_sorted()
            && self.mark.is_none_or(|it| it.index() < field.roles.len())
            && self.dents.iter().all(|it| it.1 >= 0)
            && self.patch.squares.iter().all(|&square| field.map.contains(square))
            && [self.from.0, self.from.1].iter().all(|it| (0..=2 * i32::from(MAX_SIDE)).contains(it))
    }
}

impl<'w> Fighter<'w> {
    /// All those in its fight, the oldest first.
    pub fn areas(self) -> &'w [Area] {
        &self.field.areas
    }

    /// Those that it is in. None gets into a gullet.
    pub fn areas_here(self) -> impl Iterator<Item = &'w Area> {
        self.areas()
            .iter()
            .filter(move |area| !self.is_gone() && area.holds(self, self.footprint()) && self.swallower().is_none())
    }

    /// The newest zone of its own that bears an ability, and that ability.
    pub fn zone_bearing(self, spell: &Spell) -> Option<(&'w Area, Borne)> {
        self.areas().iter().rev().filter(|it| it.borne.source == self.id).find_map(|area| {
            let is_it = |it: &Borne| std::ptr::eq(&*self.borne(*it).spell, spell);
            Some((area, area.bearing(self, spell.when).into_iter().find(is_it)?))
        })
    }

    /// Whether anyone in the fight can make something that can be broken.
    pub fn has_breakables(self) -> bool {
        self.field.has_breakables
    }

    /// The ability that this one stands within, however deep, or else itself.
    pub fn root_of(self, borne: Borne) -> Borne {
        self.borne(borne).within.map_or(borne, |outer| self.root_of(Borne { spell: SpellId(outer), ..borne }))
    }

    /// Whether it can neither speak, hear nor be heard there.
    pub fn is_hushed_at(self, there: Footprint) -> bool {
        let map = self.map();
        map.has_ground(Ground::Silent) && map.rank_at(Ground::Silent, map.place(there)).is_some()
    }
}

impl Battle {
    pub fn areas(&self) -> &[Area] {
        &self.field().areas
    }
}

/// The command that makes, changes or ends some.
pub fn change_areas(change: impl FnOnce(&mut Vec<Area>) + Send + 'static) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        let mut areas = world.resource::<Battlefield>().areas.clone();
        change(&mut areas);
        set_areas(world, areas);
        lay_areas(world);
    }
}

/// They take the lowest free numbers in turn, which keeps their order.
pub(super) fn set_areas(world: &mut World, areas: Vec<Area>) {
    let zones = world.resource::<Battlefield>().zones.values().copied();
    for entity in Vec::from_iter(zones.filter(|&it| world.get::<Area>(it).is_some())) {
        world.despawn(entity);
    }
    let zones = &world.resource::<Battlefield>().zones;
    let free = (0..).map(ZoneId).filter(|id| !zones.contains_key(id));
    for zone in Vec::from_iter(free.zip(areas.iter().cloned())) {
        world.spawn(zone);
    }
    world.resource_mut::<Battlefield>().areas = areas;
}

/// Brings the battlefield's copies up to date. False if one of them does not fit the fight.
pub(super) fn index_areas(world: &mut World) -> bool {
    let field = world.resource::<Battlefield>();
    let areas = Vec::from_iter(field.zones.values().filter_map(|&it| world.get::<Area>(it).cloned()));
    let fit = areas.iter().all(|area| area.fits(field));
    world.resource_mut::<Battlefield>().areas = areas;
    fit
}

/// The same for the map, which is copied only if it changes.
pub(super) fn lay_areas(world: &mut World) {
    let field = world.resource_mut::<Battlefield>().into_inner();
    let patches = patches(&field.areas);
    if field.map.patches() != patches {
        std::sync::Arc::make_mut(&mut field.map).set_patches(patches);
    }
}

pub(super) fn patches(areas: &[Area]) -> Vec<Patch> {
    let patches = areas.iter().map(|area| &area.patch);
    patches.filter(|patch| patch.grounds != Default::default()).cloned().collect()
}
