//! The set-up under study: a map, creatures, and who strikes whom with what.

use std::sync::Arc;

use crate::analysis::odds::Oddsmaker;
use crate::app::game::name_of;
use crate::app::screens::prelude::*;
use crate::battle::{Action, AimKind, Answer, Battle, CreatureId, Pools, Verb, WeaponId};
use crate::content::{Creature, Encounter, Goal, Placement, Pose, SideId, Start};
use crate::grid::{Feet, Map, Medium};
use crate::platform::job::Cancel;
use crate::rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    Attack,
    FullAttack,
    Charge,
    /// A shove or a spell.
    Other(Verb),
    /// No attack roll: just so much damage.
    Wounds,
}

impl ActionKind {
    pub fn verb(self) -> Option<Verb> {
        match self {
            ActionKind::Attack => Some(Verb::Attack(WeaponId::MAIN)),
            ActionKind::FullAttack => Some(Verb::FullAttack(WeaponId::MAIN)),
            ActionKind::Charge => Some(Verb::Charge(WeaponId::MAIN)),
            ActionKind::Other(verb) => Some(verb),
            ActionKind::Wounds => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Target,
}

#[derive(Clone, PartialEq)]
pub struct Scenario {
    pub encounter: Encounter,
    /// By [`Role`]. They are never the same creature.
    pub roles: [usize; 2],
    pub kind: ActionKind,
    pub wounds: i32,
    pub balance: bool,
    /// A free action that the attacker takes first, such as calling its shot.
    pub style: Option<Verb>,
}

impl Scenario {
    pub fn index(&self, role: Role) -> usize {
        self.roles[role as usize]
    }

    pub fn id(&self, role: Role) -> CreatureId {
        CreatureId(self.index(role) as u16)
    }

    /// Giving one creature the other's role swaps them.
    pub fn assign(&mut self, role: Role, index: usize) {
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
        if let ActionKind::Other(Verb::Cast(_)) = self.kind {
            self.kind = ActionKind::Attack;
        }
    }

    pub fn footprint(&self, index: usize) -> Footprint {
        self.encounter.creatures[index].footprint(&self.encounter.map)
    }

    /// Where it would be on another square, at the same altitude.
    pub fn moved(&self, index: usize, at: Square) -> Footprint {
        Placement { at, ..self.encounter.creatures[index].clone() }.footprint(&self.encounter.map)
    }

    /// The one whose figure is pointed at, or else the lowest over the square.
    pub fn pointed_at(&self, pointer: &Pointer) -> Option<usize> {
        let all = (0..self.encounter.creatures.len()).rev();
        let here = all.filter(|&index| pointer.square().is_some_and(|square| self.footprint(index).covers(square)));
        here.min_by_key(|&index| (pointer.body != Some(self.footprint(index)), self.footprint(index).height))
    }

    /// Whether anyone but `except` leaves room there.
    pub fn has_room(&self, there: Footprint, except: Option<usize>) -> bool {
        let (map, all) = (&self.encounter.map, &self.encounter.creatures);
        let shares = |index: usize| all[index].creature.size.shares_squares();
        let mut others = (0..all.len()).filter(|&other| Some(other) != except && !shares(other));
        bears(map, there)
            && (except.is_some_and(shares) || others.all(|other| !map.clash(self.footprint(other), there)))
    }

    pub fn set_altitude(&mut self, index: usize, altitude: Feet) -> Result<(), &'static str> {
        let old = self.encounter.creatures[index].clone();
        let altitude = altitude.clamp(Feet(0), Map::MAX_ALTITUDE);
        if altitude > Feet(0) && old.creature.speeds.fly == Feet(0) {
            return Err("It cannot fly. Give it a fly speed first.");
        }
        let pose = if altitude > Feet(0) { Pose::Standing } else { old.start.pose };
        let new = Placement { start: Start { altitude, pose, ..old.start }, ..old };
        if !self.has_room(new.footprint(&self.encounter.map), Some(index)) {
            return Err("There is no room for it at that altitude.");
        }
        self.encounter.creatures[index] = new;
        Ok(())
    }

    pub fn room_near(&self, near: Square, side: u8, except: Option<usize>) -> Option<Square> {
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
        let stays = self.set_altitude(index, old.start.altitude).is_ok();
        if !stays {
            self.encounter.creatures[index].start.altitude = Feet(0);
        }
        let room = || self.room_near(old.at, self.footprint(index).side, Some(index));
        let Some(at) = stays.then_some(old.at).or_else(room) else {
            self.encounter.creatures[index] = old;
            return Err("There is no room on this map for a creature of that size.");
        };
        let creature = &self.encounter.creatures[index].creature;
        let name =
            if creature.kind == old.creature.kind { old.name } else { self.free_name(&creature.name, Some(index)) };
        if (&creature.kind, creature.size) != (&old.creature.kind, old.creature.size) {
            self.encounter.creatures[index].start.pools = Pools::default();
        }
        (self.encounter.creatures[index].at, self.encounter.creatures[index].name) = (at, name);
        Ok(())
    }

    /// Changes the map, unless that would leave someone in a wall, or in the air without wings.
    pub fn change_map(&mut self, change: impl FnOnce(&mut Map)) -> Result<(), &'static str> {
        let mut map = Map::clone(&self.encounter.map);
        change(&mut map);
        if !self.encounter.creatures.iter().all(|placed| bears(&map, placed.footprint(&map))) {
            return Err("Someone is standing there.");
        }
        if map != *self.encounter.map {
            self.encounter.map = Arc::new(map);
        }
        Ok(())
    }

    pub fn oddsmaker(&self, cancel: Cancel) -> Oddsmaker {
        self.oddsmaker_at(self.id(Role::Target), cancel)
    }

    pub fn oddsmaker_at(&self, victim: CreatureId, cancel: Cancel) -> Oddsmaker {
        Oddsmaker { balance: self.balance, cancel, ..default() }.keeping_to(self.id(Role::Attacker), victim)
    }

    /// A battle in which it is the attacker's turn, and everyone has arrived.
    pub fn battle(&self) -> Battle {
        let mut encounter = Encounter { goal: Goal::DefeatAll, ..self.encounter.clone() };
        encounter.creatures.iter_mut().for_each(|placed| placed.arrives = None);
        // Two of one side would make a fight that is already over.
        let [attacker, target] = self.roles.map(|index| encounter.creatures[index].side);
        if attacker == target {
            encounter.creatures[self.index(Role::Target)].side = SideId(u16::from(attacker.0 == 0));
        }
        let mut battle = rules::start(Arc::new(encounter));
        battle.skip_to_turn(self.id(Role::Attacker));
        if self.style.is_some_and(|verb| battle.answer(Answer::Act(verb.unaimed())).is_ok()) {
            battle.resolve();
        }
        battle.take_events();
        battle
    }

    /// `None` for plain damage.
    pub fn action(&self, battle: &Battle, target: CreatureId) -> Option<Action> {
        let verb = self.kind.verb()?;
        Some(match battle.rules().aim_kind(battle.fighter(self.id(Role::Attacker)), verb) {
            AimKind::Square => verb.onto(battle.fighter(target).footprint()),
            AimKind::Nothing => verb.unaimed(),
            _ => verb.at(target),
        })
    }

    /// Such as "Hill giant's greatclub at Orc".
    pub fn title(&self, battle: &Battle) -> String {
        let [attacker, target] = self.roles.map(|index| &self.encounter.creatures[index]);
        let (name, weapon) = (&attacker.name, attacker.creature.weapons[0].name.to_lowercase());
        match self.kind {
            ActionKind::Attack => format!("{name}'s {weapon} at {}", target.name),
            ActionKind::FullAttack => format!("{name}'s full attack on {}", target.name),
            ActionKind::Charge => format!("{name}'s charge at {}", target.name),
            ActionKind::Other(verb) => {
                let deed = name_of(battle.fighter(self.id(Role::Attacker)), verb).to_lowercase();
                format!("{name}'s {deed} on {}", target.name)
            }
            ActionKind::Wounds => format!("{} {} to {}", self.wounds, battle.rules().wording().inflicted, target.name),
        }
    }
}

/// Whether there is ground to stand on, or air to fly in.
fn bears(map: &Map, there: Footprint) -> bool {
    if there.height.is_some() { map.holds(there) && map.admits(Medium::Air, there) } else { map.can_stand(there) }
}
