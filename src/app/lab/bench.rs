//! The set-up under study: a map, creatures, and who strikes whom with what.

use std::sync::Arc;

use crate::app::play::name_of;
use crate::battle::{Action, AimKind, Answer, Battle, CreatureId, Fighter, Posture, Verb, WeaponId};
use crate::content::{Creature, Encounter, Library, Options, Placement, Pose, SideId, Start};
use crate::grid::{Feet, Footprint, Map, Square, Terrain};
use crate::rules;

/// An attacker and a target that every ruleset has.
const STAND_INS: [&str; 2] = ["hill-giant", "orc"];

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
    pub fn empty_floor(library: &Library) -> Self {
        Bench::on("An empty floor", Map::new(14, 10), library)
    }

    /// What the Lab first shows, since a drop is what it is for.
    pub fn ledge(library: &Library) -> Self {
        let mut map = Map::new(14, 10);
        map.chasm_depth = Feet(60);
        for square in map.squares() {
            match (square.x, square.y) {
                (9..=11, _) => map.set_terrain(square, Terrain::Chasm),
                (5..=7, 1) => map.set_terrain(square, Terrain::Wall),
                _ => {}
            }
        }
        Bench::on("A ledge", map, library)
    }

    /// Under the ruleset that the library is open at.
    fn on(name: &str, map: Map, library: &Library) -> Self {
        Bench::of_level(&Encounter { options: Options::of(library.rules()), ..Encounter::new(name, map) }, library)
    }

    /// The same set-up under the library's ruleset. Each creature becomes its namesake there, or else a stand-in.
    pub fn under(&self, library: &Library) -> Self {
        let mut bench = Bench { blow: Blow::Attack, style: None, ..self.clone() };
        bench.encounter.options = Options::of(library.rules());
        for (index, placed) in self.encounter.creatures.iter().enumerate() {
            let new = library.creature(&placed.creature.kind).or_else(|| library.creature(STAND_INS[1]));
            let new = new.expect("a shipped kind can be replaced but not removed");
            // Where there is no room for it as it is, it takes the size of the one that it replaces.
            if bench.replace(index, Creature::clone(&new)).is_err() {
                bench.encounter.creatures[index].creature = Arc::new(new.resized(placed.creature.size));
            }
            bench.encounter.creatures[index].start = Start { pose: placed.start.pose, ..Start::default() };
        }
        bench
    }

    /// The attacker and the target are the nearest two enemies. A level that lacks them is given some.
    pub fn of_level(level: &Encounter, library: &Library) -> Self {
        let (encounter, library) = (level.clone(), library.of(level.rules()));
        let mut bench = Bench { encounter, roles: [0, 1], blow: Blow::Attack, wounds: 10, balance: false, style: None };
        let middle = Square::new(level.map.width() / 2, level.map.height() / 2 - 1);
        for (side, kind, near) in [(0, STAND_INS[0], middle.offset(-4, 0)), (1, STAND_INS[1], middle.offset(-1, 0))] {
            if bench.encounter.sides.len() <= side {
                bench.encounter.sides.push(["attackers", "targets"][side].into());
                let creature = library.creature(kind).expect("a shipped kind can be replaced but not removed");
                let side = SideId(side as u16);
                let placed = Placement::new(creature, side, near);
                let room = bench.room_near(near, placed.creature.size.side(), None);
                bench.add(Placement { at: room.unwrap_or(near), ..placed });
            }
        }
        bench.pair_up(None);
        bench
    }

    /// Places, doors, pools, postures and weapons in hand carry over. The fallen are left out.
    pub fn of_fight(battle: &Battle, library: &Library) -> Self {
        let standing: Vec<_> = battle.fighters().filter(|who| who.is_active()).collect();
        let place = |who: &Fighter| {
            let mut creature = who.rules().likeness(*who);
            let in_hand = who.rules().weapon(*who).map_or(0, |weapon| usize::from(weapon.0));
            if let Some(weapons) = creature.weapons.get_mut(..=in_hand) {
                weapons.rotate_right(1);
            }
            let pools = who.pools().map(|pool| pool.filter(|pool| pool.now < pool.max).map(|pool| pool.now));
            let pose = match who.posture() {
                Posture::Standing => Pose::Standing,
                Posture::Seated => Pose::Seated,
                Posture::Prone => Pose::Prone,
            };
            let start = Start { pools, pose, ..Start::default() };
            Placement { creature: Arc::new(creature), start, at: who.footprint().at, ..who.placement().clone() }
        };
        let mut level = Encounter { map: battle.map().clone(), ..Encounter::clone(battle.encounter()) };
        if !standing.iter().any(|who| who.enemies().next().is_some()) {
            return Bench::of_level(&level, library);
        }
        level.creatures = standing.iter().map(place).collect();
        let mut bench = Bench::of_level(&level, library);
        bench.pair_up(standing.iter().position(|who| Some(who.id) == battle.clock().current()));
        bench
    }

    fn pair_up(&mut self, attacker: Option<usize>) {
        let (creatures, map) = (&self.encounter.creatures, &self.encounter.map);
        let all = 0..creatures.len();
        let pairs = all.clone().filter(|&one| attacker.is_none_or(|attacker| attacker == one));
        let pairs = pairs.flat_map(|one| all.clone().map(move |other| [one, other]));
        let apart =
            |&[one, other]: &[usize; 2]| map.place(self.footprint(one)).distance(map.place(self.footprint(other)));
        let enemies = pairs.filter(|&[one, other]| creatures[one].side != creatures[other].side);
        self.roles = enemies.min_by_key(apart).unwrap_or(self.roles);
    }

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Rules, Size, shipped_levels};

    fn bench() -> Bench {
        Bench::ledge(Library::shipped())
    }

    #[test]
    fn a_creature_of_any_size_gets_room_of_its_own() {
        for size in Size::ALL {
            let mut bench = bench();
            let grown = bench.encounter.creatures[1].creature.resized(size);
            assert_eq!(bench.replace(1, grown), Ok(()));
            assert!(bench.has_room(bench.footprint(1), Some(1)), "{size:?}");
            assert_eq!(bench.stage().fighter(CreatureId(1)).size(), size);
        }
    }

    #[test]
    fn any_level_can_be_studied_under_any_ruleset() {
        for (level, ruleset) in shipped_levels().into_iter().zip(Rules::ALL.into_iter().cycle()) {
            let library = Library::shipped().of(ruleset);
            let bench = Bench::of_level(&Encounter::open(level, &library).unwrap(), &library).under(&library);
            assert!(bench.stage().fighters().all(|who| who.creature().rules() == ruleset), "{level}");
            assert_eq!(Bench::ledge(&library).stage().rules().name(), ruleset.key());
        }
    }

    #[test]
    fn the_ground_cannot_be_taken_from_under_a_creature() {
        let mut bench = bench();
        let at = bench.footprint(1).at;
        assert!(bench.landscape(|map| map.set_terrain(at, Terrain::Chasm)).is_err());
        assert!(bench == self::bench());
    }

    #[test]
    fn a_fight_in_progress_brings_its_places_and_pools() {
        let mut battle = bench().stage();
        battle.put(CreatureId(1), Square::new(7, 7)).unwrap();
        battle.set_pool(CreatureId(1), 0, 2);
        let copy = Bench::of_fight(&battle, Library::shipped()).stage();
        let orc = copy.fighter(CreatureId(1));
        assert_eq!((orc.footprint().at, orc.pools().map(|pool| pool.unwrap().now)), (Square::new(7, 7), [2, 12]));
    }
}
