//! The set-up under study: a map, creatures, and who strikes whom with what.

mod openings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::app::play::name_of;
use crate::battle::{Action, AimKind, Answer, Battle, CreatureId, Verb, WeaponId};
use crate::content::{Creature, Encounter, Placement, SideId};
use crate::grid::{Footprint, Map, Square};
use crate::rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Attack,
    FullAttack,
    Charge,
    /// A shove or a spell.
    Other(Verb),
    /// No attack roll: just so much damage.
    Wounds,
}

impl Blow {
    pub fn verb(self) -> Option<Verb> {
        match self {
            Blow::Attack => Some(Verb::Attack(WeaponId::MAIN)),
            Blow::FullAttack => Some(Verb::FullAttack(WeaponId::MAIN)),
            Blow::Charge => Some(Verb::Charge(WeaponId::MAIN)),
            Blow::Other(verb) => Some(verb),
            Blow::Wounds => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Target,
}

#[derive(Clone, PartialEq)]
pub struct Bench {
    pub encounter: Encounter,
    /// By [`Role`]. They are never the same creature.
    roles: [usize; 2],
    pub blow: Blow,
    pub wounds: i32,
    pub balance: bool,
    /// A free action that the attacker takes first, such as calling its shot.
    pub style: Option<Verb>,
}

impl Bench {
    pub fn index(&self, role: Role) -> usize {
        self.roles[role as usize]
    }

    pub fn id(&self, role: Role) -> CreatureId {
        CreatureId(self.index(role) as u16)
    }

    /// Giving one creature the other's role swaps them.
    pub fn cast(&mut self, role: Role, index: usize) {
        if role == Role::Attacker || index == self.index(Role::Attacker) {
            self.forget_spell();
        }
        if self.roles.contains(&index) && self.index(role) != index {
            self.roles.reverse();
        }
        self.roles[role as usize] = index;
    }

    /// A spell is known by its place in one creature's list.
    fn forget_spell(&mut self) {
        if let Blow::Other(Verb::Cast(_)) = self.blow {
            self.blow = Blow::Attack;
        }
    }

    pub fn footprint(&self, index: usize) -> Footprint {
        let placed = &self.encounter.creatures[index];
        Footprint::new(placed.at, placed.creature.size.side())
    }

    pub fn creature_at(&self, square: Square) -> Option<usize> {
        (0..self.encounter.creatures.len()).rev().find(|&index| self.footprint(index).covers(square))
    }

    /// Whether anyone but `except` leaves room there.
    pub fn has_room(&self, there: Footprint, except: Option<usize>) -> bool {
        let shares = |index: usize| self.encounter.creatures[index].creature.size.shares_squares();
        let mut others = (0..self.encounter.creatures.len()).filter(|&other| Some(other) != except && !shares(other));
        self.encounter.map.can_stand(there)
            && (except.is_some_and(shares) || others.all(|other| !self.footprint(other).overlaps(there)))
    }

    fn room_near(&self, near: Square, side: u8, except: Option<usize>) -> Option<Square> {
        let free = self.encounter.map.squares().filter(|&at| self.has_room(Footprint::new(at, side), except));
        free.min_by_key(|at| i32::from(at.x - near.x).pow(2) + i32::from(at.y - near.y).pow(2))
    }

    /// A namesake gets a number.
    pub fn add(&mut self, mut placed: Placement) {
        placed.name = self.free_name(&placed.creature.name, None);
        self.encounter.creatures.push(placed);
    }

    fn free_name(&self, name: &str, except: Option<usize>) -> String {
        let others = || self.encounter.creatures.iter().enumerate().filter(|(index, _)| Some(*index) != except);
        let mut names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| others().all(|(_, other)| other.name != *name)).expect("there is always another number")
    }

    pub fn remove(&mut self, index: usize) -> Result<(), &'static str> {
        if self.roles.contains(&index) {
            return Err("The attacker and the target stay. Give the part to another creature first.");
        }
        self.encounter.creatures.remove(index);
        self.roles = self.roles.map(|role| role - usize::from(role > index));
        Ok(())
    }

    /// Puts a changed creature in place of one, shifting it if it no longer fits where it stood.
    pub fn replace(&mut self, index: usize, creature: Creature) -> Result<(), &'static str> {
        let old = self.encounter.creatures[index].clone();
        if index == self.index(Role::Attacker) && creature.magic != old.creature.magic {
            self.forget_spell();
        }
        self.encounter.creatures[index].creature = Arc::new(creature);
        let Some(at) = self.room_near(old.at, self.footprint(index).side, Some(index)) else {
            self.encounter.creatures[index] = old;
            return Err("There is no room on this map for a creature of that size.");
        };
        let creature = &self.encounter.creatures[index].creature;
        let name =
            if creature.kind == old.creature.kind { old.name } else { self.free_name(&creature.name, Some(index)) };
        if (&creature.kind, creature.size) != (&old.creature.kind, old.creature.size) {
            self.encounter.creatures[index].start.pools = [None; 2];
        }
        (self.encounter.creatures[index].at, self.encounter.creatures[index].name) = (at, name);
        Ok(())
    }

    /// Changes the map, unless that would leave someone in a wall or in the air.
    pub fn landscape(&mut self, change: impl FnOnce(&mut Map)) -> Result<(), &'static str> {
        let mut map = Map::clone(&self.encounter.map);
        change(&mut map);
        if !(0..self.encounter.creatures.len()).all(|index| map.can_stand(self.footprint(index))) {
            return Err("Someone is standing there.");
        }
        if map != *self.encounter.map {
            self.encounter.map = Arc::new(map);
        }
        Ok(())
    }

    /// A battle in which it is the attacker's turn.
    pub fn stage(&self) -> Battle {
        let mut encounter = self.encounter.clone();
        // Two of one side would make a fight that is already over.
        let [attacker, target] = self.roles.map(|index| encounter.creatures[index].side);
        if attacker == target {
            encounter.creatures[self.index(Role::Target)].side = SideId(u16::from(attacker.0 == 0));
        }
        let mut battle = rules::start(Arc::new(encounter));
        battle.stage(self.id(Role::Attacker));
        if self.style.is_some_and(|verb| battle.answer(Answer::Act(verb.unaimed())).is_ok()) {
            battle.resolve();
        }
        battle.take_events();
        battle
    }

    /// `None` for plain damage.
    pub fn action(&self, battle: &Battle) -> Option<Action> {
        let (verb, target) = (self.blow.verb()?, self.id(Role::Target));
        Some(match battle.rules().aim_kind(battle.fighter(self.id(Role::Attacker)), verb) {
            AimKind::Square => verb.toward(battle.fighter(target).footprint().at),
            AimKind::Nothing => verb.unaimed(),
            _ => verb.at(target),
        })
    }

    /// Such as "Hill giant's greatclub at Orc".
    pub fn title(&self, battle: &Battle) -> String {
        let [attacker, target] = self.roles.map(|index| &self.encounter.creatures[index]);
        let (name, weapon) = (&attacker.name, attacker.creature.weapons[0].name.to_lowercase());
        match self.blow {
            Blow::Attack => format!("{name}'s {weapon} at {}", target.name),
            Blow::FullAttack => format!("{name}'s full attack on {}", target.name),
            Blow::Charge => format!("{name}'s charge at {}", target.name),
            Blow::Other(verb) => {
                let deed = name_of(battle.fighter(self.id(Role::Attacker)), verb).to_lowercase();
                format!("{name}'s {deed} on {}", target.name)
            }
            Blow::Wounds => format!("{} {} to {}", self.wounds, battle.rules().wording().inflicted, target.name),
        }
    }
}
