//! How a rule changes the fight: only in what its signature lists, which the compiler holds it to.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::lists::{Listed, Within};
use super::{Clock, CreatureId, Fight, Life, Position};
use crate::grid::{Footprint, Map};

/// A [`Fight`], with leave to change what `W` lists: a component, the [`Clock`], the [`Map`], or a tuple of them.
///
/// A derived number reads much of a creature, and a rule reads again what it has just changed. Beside a query that
/// reads everything, Bevy allows no `Query<&mut C>`, so this stands for both.
#[derive(SystemParam)]
pub struct FightMut<'w, 's, W: 'static> {
    fight: Fight<'w, 's>,
    listed: PhantomData<W>,
}

/// A borrowed [`FightMut`], with leave to change some of what that lists. It is what a system's helpers take.
pub struct Lens<'a, 'w, 's, W = ()> {
    fight: &'a mut Fight<'w, 's>,
    listed: PhantomData<W>,
}

impl<'a, 'w, 's, W> Lens<'a, 'w, 's, W> {
    pub(super) fn new(fight: &'a mut Fight<'w, 's>) -> Self {
        Lens { fight, listed: PhantomData }
    }
}

/// `At` is where in the list the compiler finds a type. No caller names it.
pub trait Change<'w, 's, W, At> {
    #[doc(hidden)]
    fn unchecked(&mut self) -> &mut Fight<'w, 's>;

    fn lens<V: Within<W, At>>(&mut self) -> Lens<'_, 'w, 's, V> {
        Lens::new(self.unchecked())
    }

    /// A component that the creature may lack. [`Position`] and [`Life`] are changed with [`Change::set`].
    fn try_edit<'a, C>(&'a mut self, who: CreatureId) -> Option<&'a mut C>
    where
        C: Component<Mutability = Mutable> + Listed<W, At>,
        'w: 'a,
        's: 'a,
    {
        assert!(![TypeId::of::<Position>(), TypeId::of::<Life>()].contains(&TypeId::of::<C>()), "use `set`");
        component(self.unchecked(), who)
    }

    /// A component that every creature has.
    fn edit<'a, C: Component<Mutability = Mutable> + Listed<W, At>>(&'a mut self, who: CreatureId) -> &'a mut C
    where
        'w: 'a,
        's: 'a,
    {
        self.try_edit(who).expect("every creature in the fight has this component")
    }

    /// Replaces such a component, and gives the old one.
    fn set<C: Component<Mutability = Mutable> + Listed<W, At>>(&mut self, who: CreatureId, value: C) -> C {
        let fight = self.unchecked();
        if let Some(&position) = (&value as &dyn Any).downcast_ref() {
            let before = std::mem::replace(&mut fight.field.roles[who.index()].position, position);
            if fight.field.has_magic {
                carry_riders(fight, who, before, position);
            }
        } else if let Some(&life) = (&value as &dyn Any).downcast_ref() {
            fight.field.roles[who.index()].life = life;
        }
        std::mem::replace(component(fight, who).expect("every creature in the fight has this component"), value)
    }

    /// Gives where it was.
    fn move_to(&mut self, who: CreatureId, footprint: Footprint) -> Footprint
    where
        Position: Listed<W, At>,
    {
        let fight = self.unchecked();
        let before = fight.fighter(who).position();
        let submerged = before.submerged && fight.map().is_afloat(footprint);
        self.set(who, Position { footprint, submerged, ..before }).footprint
    }

    fn clock_mut<'a>(&'a mut self) -> &'a mut Clock
    where
        Clock: Listed<W, At>,
        'w: 'a,
        's: 'a,
    {
        &mut self.unchecked().clock
    }

    fn map_mut<'a>(&'a mut self) -> &'a mut Map
    where
        Map: Listed<W, At>,
        'w: 'a,
        's: 'a,
    {
        Arc::make_mut(&mut self.unchecked().field.map)
    }
}

/// Whoever is on it or inside it goes along, unless that has been moved off it.
fn carry_riders(fight: &mut Fight, host: CreatureId, from: Position, to: Position) {
    for index in 0..fight.field.roles.len() {
        let (id, before) = (fight.field.roles[index].id, fight.field.roles[index].position);
        if before.aboard.is_some_and(|it| it.host == host) && before.footprint.overlaps(from.footprint) {
            let footprint = super::carried(before.footprint, from.footprint, to.footprint);
            let after = Position { footprint, gone: to.gone, submerged: to.submerged, ..before };
            fight.field.roles[index].position = after;
            component(fight, id).into_iter().for_each(|position: &mut Position| *position = after);
            carry_riders(fight, id, before, after);
        }
    }
}

fn component<'a, C: Component<Mutability = Mutable>>(fight: &'a mut Fight, who: CreatureId) -> Option<&'a mut C> {
    let entity = fight.field.roles[who.index()].entity?;
    Some(fight.creatures.get_mut(entity).ok()?.into_mut::<C>()?.into_inner())
}

impl<'w, 's, W, At> Change<'w, 's, W, At> for FightMut<'w, 's, W> {
    fn unchecked(&mut self) -> &mut Fight<'w, 's> {
        &mut self.fight
    }
}

impl<'w, 's, W, At> Change<'w, 's, W, At> for Lens<'_, 'w, 's, W> {
    fn unchecked(&mut self) -> &mut Fight<'w, 's> {
        self.fight
    }
}

impl<'w, 's, W> Deref for FightMut<'w, 's, W> {
    type Target = Fight<'w, 's>;

    fn deref(&self) -> &Self::Target {
        &self.fight
    }
}

impl<'w, 's, W> Deref for Lens<'_, 'w, 's, W> {
    type Target = Fight<'w, 's>;

    fn deref(&self) -> &Self::Target {
        self.fight
    }
}
