//! The map, and an index of everyone and everything on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::prelude::*;
use bevy::ecs::world::DeferredWorld;
use serde::{Deserialize, Serialize};

use super::fog::Fog;
use super::*;
use crate::content::{Affects, Creature, EffectKind, Encounter, Occasion, Placement, Power, Shape, Spell, Status};
use crate::grid::{Compass, Map};

#[derive(Resource)]
pub struct Battlefield {
    pub encounter: Arc<Encounter>,
    pub rules: &'static dyn Ruleset,
    pub quarry: Option<CreatureId>,
    /// Opening a door copies it, so a snapshot need only hold the pointer.
    pub map: Arc<Map>,
    /// By [`CreatureId`], whether or not each is in the fight.
    pub roles: Vec<Role>,
    /// The same, before anyone has joined.
    pub cast: Cast,
    /// The bit of each status that anyone has an effect for.
    pub statuses: u64,
    pub zones: BTreeMap<ZoneId, Entity>,
    /// Whether anyone at all has an ability, other than those that work always.
    pub has_magic: bool,
    /// The bit of each occasion for which anyone has an ability.
    pub occasions: u32,
    /// The bit of each [`Topic`] on which anyone has an effect, and of each on which one reaches beyond its bearer.
    pub topics: u64,
    pub auras: u64,
    /// Of the abilities within others, which anyone may come to bear.
    pub lent: Repertoire,
    /// Whether anyone can come to carry darkness.
    pub has_shrouds: bool,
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
    /// Whether anyone can make a wall or a snare that can be broken.
    pub has_breakables: bool,
    /// Whether anyone has heads or ammunition, or can swallow or attach.
    pub has_odd_bodies: bool,
}

/// One creature's part in the fight.
#[derive(Clone)]
pub struct Role {
    pub id: CreatureId,
    /// `None` before it joins the fight, and after it leaves.
    pub entity: Option<Entity>,
    // Copies of its components. Nearly every rule asks who stands where, and of everyone.
    pub position: Position,
    pub life: Life,
    pub creature: Arc<Creature>,
    pub placement: Arc<Placement>,
    /// `None` unless it is of the reserve.
    pub calling: Option<Calling>,
    /// If anything in the fight can change its form or its size.
    pub forms: Option<Arc<[Form]>>,
    pub team: Team,
    pub compass: Compass,
    pub talents: Talents,
    /// Of its own abilities, in any of its forms.
    pub own: Repertoire,
}

/// What some abilities that work of themselves are about, so that a rule can pass over most creatures at a glance.
#[derive(Clone, Copy, Default)]
pub struct Repertoire {
    pub occasions: u32,
    /// Of those that work always.
    pub topics: u64,
}

impl Repertoire {
    pub fn of<'a>(creatures: impl Iterator<Item = &'a Creature>, is_lent: bool) -> Self {
        let parts = creatures.flat_map(|it| &it.magic.parts).filter(|it| it.within.is_some() == is_lent);
        parts.fold(Repertoire::default(), |all, Power { spell, .. }| {
            let standing = spell.effects.iter().filter(|_| spell.when == Occasion::Always);
            let topics = standing.fold(all.topics, |all, it| all | Topic::bits(&it.kind));
            Repertoire { occasions: all.occasions | spell.when.bit(), topics }
        })
    }
}

impl Battlefield {
    /// With nobody on it yet.
    pub fn new(encounter: Arc<Encounter>, rules: &'static dyn Ruleset, cast: Cast) -> Self {
        let (mut map, diagonals) = (encounter.map.clone(), rules.diagonals());
        if map.diagonals != diagonals {
            Arc::make_mut(&mut map).diagonals = diagonals;
        }
        let spells = || cast.creatures().flat_map(|it| it.magic.numbered()).map(|it| &it.1.spell);
        let occasions = spells().fold(0, |all, spell| all | spell.when.bit());
        let bits = |all, spell: &Arc<Spell>| spell.effects.iter().fold(all, |all, it| all | Topic::bits(&it.kind));
        let auras =
            spells().filter(|spell| spell.when == Occasion::Always && spell.shape != Shape::Caster).fold(0, bits);
        let topics = spells().fold(0, bits);
        Battlefield {
            quarry: encounter.quarry().map(|index| CreatureId(index as u16)),
            roles: cast.0.to_vec(),
            statuses: cast.statuses(),
            zones: BTreeMap::new(),
            has_magic: occasions & !Occasion::Always.bit() != 0,
            occasions,
            topics,
            auras,
            lent: Repertoire::of(cast.creatures(), true),
            has_shrouds: spells()
                .flat_map(|it| &it.effects)
                .any(|it| it.kind == EffectKind::Condition(Status::Shrouded)),
            begins_veiled: encounter.is_veiled(),
            veiled: 0,
            flames: Vec::new(),
            areas: Vec::new(),
            fog: None,
            has_deep_water: map.has_deep_water(),
            has_breakables: spells().flat_map(|it| &it.effects).any(|it| it.breaks.is_some()),
            has_odd_bodies: cast.creatures().any(fighter::bodies::is_odd),
            has_fliers: topics & Topic::from(Affects::Fly).bit() != 0
                || cast.creatures().any(|it| it.speeds.fly.max(it.speeds.burrow).0 > 0),
            encounter,
            rules,
            cast: cast.clone(),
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
    let start = field.cast.0[id.index()].position;
    let role = &mut field.roles[id.index()];
    (role.entity, role.position, role.life) = (None, start, Life::Active);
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
