//! The components that creatures have in every ruleset, and a handle for reading one creature.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::seats::{House, Seat};
use super::*;
use crate::content::{Creature, Encounter, Options, Placement, Pose, Power, SideId, Size, Weapon};
use crate::grid::{Compass, Footprint, Map, Place, Square};

/// A creature's place in the encounter's list. Whatever needs an order uses this, never an `Entity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CreatureId(pub u16);

impl CreatureId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub footprint: Footprint,
    pub size: Size,
    /// Down a chasm, and out of the fight.
    pub gone: bool,
}

impl Position {
    pub fn new(at: Square, size: Size) -> Self {
        Position { footprint: Footprint::new(at, size.side()), size, gone: false }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Posture {
    Standing,
    Seated,
    Prone,
}

impl From<Pose> for Posture {
    fn from(pose: Pose) -> Self {
        match pose {
            Pose::Standing => Posture::Standing,
            Pose::Seated => Posture::Seated,
            Pose::Prone => Posture::Prone,
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    Active,
    Unconscious,
    Dead,
}

seating!(from 0; Position, Posture, Life);

/// One creature in a battle, to read.
#[derive(Clone, Copy)]
pub struct Fighter<'w> {
    pub id: CreatureId,
    pub(super) seat: &'w Seat,
}

impl<'w> Fighter<'w> {
    pub(super) fn new(house: &'w House, id: CreatureId) -> Self {
        Fighter { id, seat: &house.seats[id.index()] }
    }

    pub(super) fn everyone(house: &'w House) -> impl Iterator<Item = Fighter<'w>> + Clone {
        house.seats.iter().map(|seat| Fighter { id: seat.id, seat })
    }

    /// A component that it may lack.
    #[inline(always)]
    pub fn try_get<C: Seated>(self) -> Option<&'w C> {
        self.seat.get()
    }

    /// A component that every creature has.
    #[inline(always)]
    pub fn get<C: Seated>(self) -> &'w C {
        self.try_get().expect("every creature has this component")
    }

    pub fn other(self, id: CreatureId) -> Fighter<'w> {
        Fighter::new(self.seat.house(), id)
    }

    /// Whether `id` is a creature of this fight.
    pub fn knows(self, id: CreatureId) -> bool {
        id.index() < self.seat.house().seats.len()
    }

    /// Everyone else, the dead too.
    pub fn others(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        Fighter::everyone(self.seat.house()).filter(move |other| other.id != self.id)
    }

    /// The others for whom a test holds that is cheap and seldom passed. Asking that first spares the processor a guess
    /// at each of the rest.
    #[inline(always)]
    pub fn others_where(self, holds: impl Fn(Fighter<'w>) -> bool) -> impl Iterator<Item = Fighter<'w>> {
        Fighter::everyone(self.seat.house()).filter(move |&other| holds(other) & (other.id != self.id))
    }

    /// Its enemies that are still fighting.
    pub fn enemies(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        Fighter::everyone(self.seat.house()).filter(move |other| self.is_enemy(*other) && other.is_active())
    }

    /// Its allies that are still fighting.
    pub fn allies(self) -> impl Iterator<Item = Fighter<'w>> + Clone {
        self.others().filter(move |other| self.is_ally(*other) && other.is_active())
    }

    pub fn map(self) -> &'w Map {
        &self.seat.house().board().0
    }

    pub fn options(self) -> &'w Options {
        &self.seat.house().stage.encounter.options
    }

    pub fn rules(self) -> &'static dyn Ruleset {
        self.seat.house().stage.rules
    }

    pub fn talents(self) -> &'w Talents {
        &self.seat.role.talents
    }

    /// Whatever has to choose between equal places for it goes by this.
    pub fn compass(self) -> Compass {
        self.seat.role.compass
    }

    pub fn encounter(self) -> &'w Encounter {
        &self.seat.house().stage.encounter
    }

    pub fn placement(self) -> &'w Placement {
        &self.seat.house().stage.encounter.creatures[self.id.index()]
    }

    pub fn name(self) -> &'w str {
        &self.placement().name
    }

    pub fn side(self) -> SideId {
        self.placement().side
    }

    /// At the size that it is now.
    #[inline(always)]
    pub fn creature(self) -> &'w Creature {
        let role = &self.seat.role;
        match &role.forms {
            Some(forms) => {
                std::hint::cold_path();
                &forms[self.size() as usize]
            }
            None => &role.creature,
        }
    }

    pub fn power(self, id: SpellId) -> &'w Power {
        &self.seat.role.creature.magic.powers[usize::from(id.0)]
    }

    /// Its spells, potions and special attacks.
    pub fn powers(self) -> impl Iterator<Item = (SpellId, &'w Power)> + Clone {
        (0..).map(SpellId).zip(&self.seat.role.creature.magic.powers)
    }

    /// Those that it has not used up.
    pub fn powers_left(self) -> impl Iterator<Item = (SpellId, &'w Power)> + Clone {
        self.powers().filter(move |&(id, _)| self.rules().uses_left(self, id) != Some(0))
    }

    fn charmer(self) -> Option<CreatureId> {
        if !self.seat.role.meets_magic {
            return None;
        }
        std::hint::cold_path();
        self.rules().charmer(self)
    }

    /// Whether it is charmed into leaving `other` and its side alone.
    #[inline]
    pub fn spares(self, other: Fighter) -> bool {
        self.charmer().is_some_and(|charmer| self.other(charmer).is_ally(other))
    }

    /// Active, and not charmed by a side that is still in the fight.
    #[inline]
    pub fn is_fighting(self) -> bool {
        self.is_active() && (self.charmer().is_none() || !self.is_won_over())
    }

    #[cold]
    fn is_won_over(self) -> bool {
        self.others().any(|other| other.is_active() && self.spares(other))
    }

    #[inline(always)]
    pub fn weapon(self, id: WeaponId) -> &'w Weapon {
        self.creature().weapon(id.0)
    }

    pub fn weapons(self) -> impl Iterator<Item = (WeaponId, &'w Weapon)> + Clone {
        (0..).map(WeaponId).zip(&self.creature().weapons)
    }

    fn position(self) -> &'w Position {
        self.seat.position()
    }

    pub fn footprint(self) -> Footprint {
        self.position().footprint
    }

    #[inline]
    pub fn place(self) -> Place {
        self.map().place(self.footprint())
    }

    pub fn size(self) -> Size {
        self.position().size
    }

    pub fn posture(self) -> Posture {
        *self.get()
    }

    pub fn life(self) -> Life {
        self.seat.life()
    }

    pub fn is_gone(self) -> bool {
        self.position().gone
    }

    /// Conscious and on the map.
    pub fn is_active(self) -> bool {
        self.life() == Life::Active && !self.is_gone()
    }

    pub fn sees(self, other: Fighter) -> bool {
        self.map().sees(self.place(), other.place())
    }

    pub fn pools(self) -> [Option<Pool>; 2] {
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
        let farthest = self.weapons().filter_map(|(id, _)| self.rules().reach(self, id)).map(|reach| reach.far).max();
        let (map, own) = (self.map(), self.footprint());
        let around = own.around(farthest.map_or(0, |far| far.squares() as i16)).filter(|&square| !own.covers(square));
        around.filter(|&square| map.can_stand(Footprint::single(square)) && holds(Footprint::single(square))).collect()
    }

    pub fn threatened_squares(self) -> Vec<Square> {
        self.squares_where(|there| self.rules().threatens(self, there))
    }
}
