//! What a ruleset's plugin installs: a system for each kind of step, and the components that change in a fight.

use std::any::{Any, TypeId};
use std::sync::Arc;

use bevy::ecs::prelude::*;
use bevy::ecs::system::BoxedSystem;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::NoOpHash;

use super::agenda::{Asked, Step};
use super::battlefield::{Battlefield, Combatant, Role};
use super::tracked::{Tracked, Tracker};
use super::{CreatureId, Fighter, Life, Position, Posture, Stealth};
use crate::content::Placement;

pub type Plugin = fn(&mut Rulebook);

/// Gives a creature its ruleset's components.
#[derive(Resource, Clone, Copy)]
pub(super) struct Equip(pub fn(&mut EntityWorldMut, &Placement));

type Handler = Box<dyn FnMut(&dyn Any, &mut World) -> Asked + Send + Sync>;

#[derive(Default)]
pub struct Rulebook {
    handlers: HashMap<TypeId, Handler, NoOpHash>,
    pub(super) trackers: Vec<Tracker>,
    pub(super) equip: Option<Equip>,
}

/// A system returns [`Asked`] if it may ask, and otherwise nothing.
pub trait Ending: 'static {
    fn asked(self) -> Asked;
}

impl Ending for () {
    fn asked(self) -> Asked {
        Ok(())
    }
}

impl Ending for Asked {
    fn asked(self) -> Asked {
        self
    }
}

impl Rulebook {
    pub fn add_plugins(&mut self, plugins: &[Plugin]) -> &mut Self {
        plugins.iter().for_each(|plugin| plugin(self));
        self
    }

    pub fn equip_with(&mut self, equip: fn(&mut EntityWorldMut, &Placement)) -> &mut Self {
        self.equip = Some(Equip(equip));
        self
    }

    /// The system for the steps that it takes as input, in place of any earlier one. It is initialised when first needed,
    /// since a copy of a fight that works out one blow needs few.
    pub fn on<S: Step + Clone, M: 'static, F>(&mut self, system: F) -> &mut Self
    where
        F: SystemParamFunction<M, In = In<S>, Out: Ending>,
    {
        let mut system: BoxedSystem<In<S>, F::Out> = Box::new(IntoSystem::into_system(system));
        let mut is_ready = false;
        let handler = move |step: &dyn Any, world: &mut World| {
            if !std::mem::replace(&mut is_ready, true) {
                system.initialize(world);
            }
            let step = step.downcast_ref::<S>().expect("systems are filed by their step's type");
            system.run(step.clone(), world).expect("a battle has all its resources from the start").asked()
        };
        self.handlers.insert(TypeId::of::<S>(), Box::new(handler));
        self
    }

    /// For a shared step of which these rules make nothing.
    pub fn ignore<S: Step>(&mut self) -> &mut Self {
        self.handlers.insert(TypeId::of::<S>(), Box::new(|_, _| Ok(())));
        self
    }

    /// Names a component that changes during a fight. Saves hold it under that name, with its fields under theirs.
    pub fn track<C: Tracked>(&mut self, name: &'static str) -> &mut Self {
        self.track_if::<C>(name, |_, _| true)
    }

    /// The same, for one that the rules would trip over unless it `fits` the creature that a save gives it to.
    pub fn track_if<C: Tracked>(&mut self, name: &'static str, fits: fn(&C, Fighter) -> bool) -> &mut Self {
        self.trackers.push(Tracker::of(name, fits));
        self
    }

    pub(super) fn run(&mut self, step: &dyn Step, world: &mut World) -> Asked {
        let system = self.handlers.get_mut(&(step as &dyn Any).type_id());
        system.unwrap_or_else(|| panic!("no system is installed for {step:?}"))(step, world)
    }
}

/// The same as [`spawn`], at another place, and whatever it was in the fight before.
pub fn spawn_afresh(world: &mut World, who: CreatureId, position: Position) {
    world.resource::<Battlefield>().roles[who.index()].entity.into_iter().for_each(|old| _ = world.despawn(old));
    spawn(who)(world);
    let role = &mut world.resource_mut::<Battlefield>().into_inner().roles[who.index()];
    role.position = position;
    role.entity.into_iter().for_each(|entity| _ = world.entity_mut(entity).insert(position));
}

/// The command that puts one of the encounter's creatures in the fight, on its square and unhurt.
pub fn spawn(who: CreatureId) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        let (encounter, &Equip(equip)) = (world.resource::<Battlefield>().encounter.clone(), world.resource());
        let role = &world.resource::<Battlefield>().roles[who.index()];
        let (placement, creature) = (role.placement.clone(), role.creature.clone());
        // One with other forms keeps count of their powers too.
        let with_forms =
            (!Arc::ptr_eq(&creature, &placement.creature)).then(|| Placement { creature, ..(*placement).clone() });
        let placement = with_forms.as_ref().unwrap_or(&placement);
        let (position, posture) = (Position::at_start(placement, &encounter.map), Posture::from(placement.start.pose));
        let Battlefield { begins_veiled, veiled, has_deep_water, .. } = *world.resource();
        let mut entity = world.spawn((Combatant(who), position, posture, Life::Active));
        equip(&mut entity, placement);
        super::fighter::bodies::equip(&mut entity, &placement.creature);
        if has_deep_water {
            entity.insert(super::Swimmer::default());
        }
        if begins_veiled || veiled > 0 {
            entity.insert(Stealth::at_start(placement));
        }
    }
}

/// The command that gives a creature what its new form has to keep count of.
pub fn refit_body(who: CreatureId) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        let Battlefield { cast, roles, .. } = world.resource();
        let (cast, Role { entity, position, .. }) = (cast.clone(), roles[who.index()].clone());
        let mut entity = world.entity_mut(entity.expect("it is in the fight"));
        super::fighter::bodies::equip(
            entity.remove::<(super::Heads, super::Shots)>(),
            cast.creature(who, position.form),
        );
    }
}
