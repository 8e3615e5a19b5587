//! Its components, its name, its place, its weapons and its powers, and who else is there.

use bevy::ecs::prelude::*;

use crate::battle::*;
use crate::content::{Encounter, Options, Placement, Power, SideId, Weapon};
use crate::grid::{Compass, Feet, Footprint, Map, Medium, Place, Square};

impl<'w> Fighter<'w> {
    /// A component that it may lack.
    pub fn try_get<C: Component>(self) -> Option<&'w C> {
        self.source.entity(self.role.entity?).get()
    }

    /// A component that every creature in the fight has.
    pub fn get<C: Component>(self) -> &'w C {
        self.try_get().expect("every creature in the fight has this component")
    }

    /// For a command. It has to be here.
    pub fn entity(self) -> Entity {
        self.role.entity.expect("it is in the fight")
    }

    pub fn other(self, id: CreatureId) -> Fighter<'w> {
        Fighter::new(id, self.field, self.source)
    }

    /// Whether it has joined the fight, and not left. If not, it has no components.
    pub fn is_here(self) -> bool {
        self.role.entity.is_some()
    }

    /// Whether it has yet to join the fight. One that has left it keeps its place in the order.
    pub fn is_expected(self) -> bool {
        !self.is_here() && self.placement().arrives.is_some() && !self.clock().order.contains(&self.id)
    }

    /// Whether `id` is a creature that is here.
    pub fn knows(self, id: CreatureId) -> bool {
        id.index() < self.field.roles.len() && self.other(id).is_here()
    }

    /// Everyone else who is here, the dead too.
    pub fn others(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        Fighter::all(self.field, self.source).filter(move |other| other.id != self.id && other.is_here())
    }

    /// Its enemies that are still fighting.
    pub fn enemies(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        Fighter::all(self.field, self.source).filter(move |other| self.is_enemy(*other) && other.is_active())
    }

    /// Its allies that are still fighting.
    pub fn allies(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        self.others().filter(move |other| self.is_ally(*other) && other.is_active())
    }

    pub fn clock(self) -> &'w Clock {
        self.source.clock()
    }

    pub fn map(self) -> &'w Map {
        &self.field.map
    }

    pub fn options(self) -> &'w Options {
        &self.field.encounter.options
    }

    pub fn talents(self) -> &'w Talents {
        self.forms().get(usize::from(self.position().form)).map_or(&self.role.talents, |form| &form.talents)
    }

    /// Whatever has to choose between equal places for it goes by this.
    pub fn compass(self) -> Compass {
        self.role.compass
    }

    pub fn encounter(self) -> &'w Encounter {
        &self.field.encounter
    }

    pub fn placement(self) -> &'w Placement {
        &self.role.placement
    }

    pub fn name(self) -> &'w str {
        if self.awareness() == Awareness::Seen { &self.placement().name } else { UNSEEN }
    }

    /// The one that it fights for just now, and is played by.
    pub fn side(self) -> SideId {
        self.liege().placement().side
    }

    pub fn power(self, id: SpellId) -> &'w Power {
        self.role.creature.magic.get(id.0).expect("it has that power")
    }

    /// The abilities that it can choose to use.
    pub fn powers(self) -> impl Iterator<Item = (SpellId, &'w Power)> + Clone {
        (0..).map(SpellId).zip(&self.creature().magic.powers).filter(|(_, power)| !power.is_absent)
    }

    /// Those that it has not used up.
    pub fn powers_left(self) -> impl Iterator<Item = (SpellId, &'w Power)> + Clone {
        self.powers().filter(move |&(id, _)| self.rules().uses_left(self, id) != Some(0))
    }

    /// Whether anyone in its fight has an ability, other than those that work always.
    pub fn has_magic(self) -> bool {
        self.field.has_magic
    }

    fn charmer(self) -> Option<CreatureId> {
        self.field.has_magic.then(|| self.rules().charmer(self))?
    }

    /// Whether it is charmed into leaving `other` and its side alone.
    pub fn spares(self, other: Fighter) -> bool {
        self.charmer().is_some_and(|charmer| self.other(charmer).is_ally(other))
    }

    /// Active, and not charmed by a side that is still in the fight.
    pub fn is_fighting(self) -> bool {
        self.is_active() && (self.charmer().is_none() || !self.others().any(|it| it.is_active() && self.spares(it)))
    }

    pub fn weapon(self, id: WeaponId) -> &'w Weapon {
        self.creature().weapon(id.0)
    }

    pub fn weapons(self) -> impl Iterator<Item = (WeaponId, &'w Weapon)> + Clone {
        (0..).map(WeaponId).zip(&self.creature().weapons)
    }

    pub fn position(self) -> Position {
        self.role.position
    }

    pub fn footprint(self) -> Footprint {
        self.position().footprint
    }

    pub fn place(self) -> Place {
        self.map().place(self.footprint())
    }

    pub fn posture(self) -> Posture {
        *self.get()
    }

    pub fn life(self) -> Life {
        self.role.life
    }

    pub fn is_gone(self) -> bool {
        self.position().gone
    }

    /// Conscious and on the map.
    pub fn is_active(self) -> bool {
        self.life() == Life::Active && !self.is_gone()
    }

    pub fn pools(self) -> Pools<Option<Pool>> {
        self.rules().pools(self)
    }

    pub fn legal(self, action: &Action) -> Result<(), Refusal> {
        self.rules().legal(self, action)
    }

    pub fn available(self, verb: Verb) -> Result<(), Refusal> {
        self.rules().available(self, verb)
    }

    /// The squares, other than its own, where a creature could stand and `holds` for one that did.
    pub fn squares_where(self, holds: impl Fn(Footprint) -> bool) -> Vec<Square> {
        self.squares_at(None, holds)
    }

    /// The same, or for one that flew at an altitude.
    pub fn squares_at(self, altitude: Option<Feet>, holds: impl Fn(Footprint) -> bool) -> Vec<Square> {
        let farthest = self.arms().filter_map(|(id, _)| self.rules().reach(self, id)).map(|reach| reach.far).max();
        let (map, own) = (self.map(), self.footprint());
        let around = own.around(farthest.map_or(0, |far| far.squares() as i16)).map(Footprint::single);
        let places = around.map(|there| altitude.map_or(there, |altitude| map.at_altitude(there, altitude)));
        let is_open = |it: Footprint| if it.height.is_some() { map.admits(Medium::Air, it) } else { map.can_stand(it) };
        places.filter(|&there| !map.clash(own, there) && is_open(there) && holds(there)).map(|there| there.at).collect()
    }

    pub fn threatened_squares(self) -> Vec<Square> {
        self.squares_where(|there| self.rules().threatens(self, there))
    }
}
