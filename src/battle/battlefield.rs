//! The map, and an index of everyone and everything on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::prelude::*;
use bevy::ecs::world::DeferredWorld;
use serde::{Deserialize, Serialize};

use super::fog::Fog;
use super::*;
use crate::content::{Affects, Creature, Encounter, Occasion, Placement, Shape, SideId, Size, Spell};
use crate::grid::{Compass, Diagonals, Map};

#[derive(Resource)]
pub struct Battlefield {
    pub encounter: Arc<Encounter>,
    pub quarry: Option<CreatureId>,
    /// Opening a door copies it, so a snapshot need only hold the pointer.
    pub map: Arc<Map>,
    /// By [`CreatureId`], whether or not each is in the fight.
    pub roles: Vec<Role>,
    pub zones: BTreeMap<ZoneId, Entity>,
    /// Whether anyone at all has spells, potions or special attacks.
    pub has_magic: bool,
    /// The bit of each occasion for which anyone has an ability.
    pub occasions: u32,
    /// The bit of each [`Topic`] on which anyone has an effect, and of each on which one reaches beyond its bearer.
    pub topics: u64,
    pub auras: u64,
    /// Whether the encounter itself lets something go unperceived.
    pub begins_veiled: bool,
    /// How many have the component that only a veiled fight gives out.
    pub veiled: u32,
    /// Copies of the zones' components, since all that looks asks for them.
    pub flames: Vec<(ZoneId, Flame)>,
    pub areas: Vec<Area>,
    /// What each side knows, in a fight in which that is not everything.
    pub fog: Option<Arc<Fog>>,
    /// Whether anyone at all can leave the ground.
    pub has_fliers: bool,
    pub has_deep_water: bool,
    /// Whether anyone has heads or ammunition, or can swallow or attach.
    pub has_odd_bodies: bool,
}

/// One creature's part in the fight.
pub struct Role {
    pub id: CreatureId,
    /// `None` before it joins the fight, and after it leaves.
    pub entity: Option<Entity>,
    // Copies of its components. Nearly every rule asks who stands where, and of everyone.
    pub position: Position,
    pub life: Life,
    pub creature: Arc<Creature>,
    /// By size, if anyone has magic that makes a creature one size smaller or larger.
    pub forms: Option<Box<[Arc<Creature>]>>,
    pub team: Team,
    pub compass: Compass,
    pub talents: Talents,
}

impl Battlefield {
    /// With nobody on it yet.
    pub fn new(encounter: Arc<Encounter>, diagonals: Diagonals, talents: impl Fn(&Creature) -> Talents) -> Self {
        let mut map = encounter.map.clone();
        if map.diagonals != diagonals {
            Arc::make_mut(&mut map).diagonals = diagonals;
        }
        let resizes = encounter.creatures.iter().any(|it| it.creature.magic.changes_size());
        let form = |creature: &Arc<Creature>, size: Size| match size.steps() - creature.size.steps() {
            -1 | 1 => Arc::new(creature.resized(size)),
            _ => creature.clone(),
        };
        let teams = Team::of_sides(&encounter);
        let compasses: Vec<_> = (0..teams.len() as u16).map(|it| bearings::compass(&encounter, SideId(it))).collect();
        let role = |(id, placement @ Placement { creature, side, .. }): (u16, &Placement)| Role {
            id: CreatureId(id),
            entity: None,
            position: Position { gone: true, ..Position::at_start(placement, &encounter.map) },
            life: Life::Active,
            creature: creature.clone(),
            forms: resizes.then(|| Size::ALL.iter().map(|&size| form(creature, size)).collect()),
            team: teams[usize::from(side.0)],
            compass: compasses[usize::from(side.0)],
            talents: talents(creature),
        };
        let spells = || encounter.creatures.iter().flat_map(|it| it.creature.magic.numbered()).map(|it| &it.1.spell);
        let occasions = spells().fold(0, |all, spell| all | spell.when.bit());
        let bits = |all, spell: &Arc<Spell>| spell.effects.iter().fold(all, |all, it| all | Topic::bits(&it.kind));
        let auras =
            spells().filter(|spell| spell.when == Occasion::Always && spell.shape != Shape::Caster).fold(0, bits);
        let topics = spells().fold(0, bits);
        Battlefield {
            quarry: encounter.quarry().map(|index| CreatureId(index as u16)),
            roles: (0..).zip(&encounter.creatures).map(role).collect(),
            zones: BTreeMap::new(),
            has_magic: occasions != 0,
            occasions,
            topics,
            auras,
            begins_veiled: encounter.is_veiled(),
            veiled: 0,
            flames: Vec::new(),
            areas: Vec::new(),
            fog: None,
            has_deep_water: map.has_deep_water(),
            has_odd_bodies: encounter.creatures.iter().any(|it| bodies::is_odd(&it.creature)),
            has_fliers: topics & Topic::from(Affects::Fly).bit() != 0
                || encounter.creatures.iter().any(|it| it.creature.speeds.fly.max(it.creature.speeds.burrow).0 > 0),
            encounter,
            map,
        }
    }

    /// Those of the creatures in the order of their ids, and then those of the zones.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.roles.iter().filter_map(|role| role.entity).chain(self.zones.values().copied())
    }
}

/// Makes an entity that creature of the fight, until it is despawned.
#[derive(Component, Clone, Copy)]
#[component(immutable, on_add = creature_joins, on_remove = creature_leaves)]
pub struct Combatant(pub CreatureId);

fn creature_joins(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let (&Combatant(id), &position, &life) = world.entity(entity).components::<(&Combatant, &Position, &Life)>();
    let role = &mut world.resource_mut::<Battlefield>().into_inner().roles[id.index()];
    (role.entity, role.position, role.life) = (Some(entity), position, life);
}

fn creature_leaves(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let &Combatant(id) = world.entity(entity).components::<&Combatant>();
    let field = world.resource_mut::<Battlefield>().into_inner();
    let start = Position::at_start(&field.encounter.creatures[id.index()], &field.encounter.map);
    let role = &mut field.roles[id.index()];
    (role.entity, role.position, role.life) = (None, Position { gone: true, ..start }, Life::Active);
}

/// Makes an entity that is no creature, such as a fog or a trap, part of the fight: snapshots and saves hold its tracked
/// components. No two have the same number at one time.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[component(immutable, on_add = zone_appears, on_remove = zone_ends)]
pub struct ZoneId(pub u32);

fn zone_appears(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let &id = world.entity(entity).components::<&ZoneId>();
    world.resource_mut::<Battlefield>().zones.insert(id, entity);
}

fn zone_ends(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    world.resource_mut::<Battlefield>().zones.retain(|_, it| *it != entity);
}
