//! Where a set-up comes from: bare ground, a level, a fight in progress, or another ruleset.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::scenario::{ActionKind, Scenario};
use crate::battle::{Battle, Fighter, Posture};
use crate::content::{Creature, Draft, Encounter, Library, Options, Placement, Pose, SideId, Start};
use crate::grid::{Feet, Land, Map, Square, Terrain};

/// An attacker and a target that every ruleset has.
pub const STAND_INS: [&str; 2] = ["hill-giant", "orc"];

/// The shipped kind, whatever the user's folder has made of it.
pub fn stand_in(kind: &str, library: &Library) -> Arc<Creature> {
    Library::shipped().of(library.rules()).creature(kind).expect("every ruleset ships it")
}

impl Scenario {
    pub fn empty_floor(library: &Library) -> Self {
        Scenario::on("An empty floor", Map::new(14, 10), library)
    }

    /// What the Lab first shows: one giant, with a victim toward each of two drops and one toward a wall.
    pub fn ledge(library: &Library) -> Self {
        let mut map = Map::new(9, 9);
        (map.chasm_depth, map.land) = (Feet(60), Some(Land::Hills));
        for square in map.squares() {
            match (square.x, square.y) {
                (8.., _) | (_, 8..) => map.set_terrain(square, Terrain::Chasm),
                (2..=6, 0) => map.set_terrain(square, Terrain::Wall),
                _ => {}
            }
        }
        let [giant, orc] = STAND_INS.map(|kind| stand_in(kind, library));
        let mut scenario = Scenario::on("A ledge", map, library);
        // Whatever the giant's size, it ends at E5.
        let back = 5 - i16::from(giant.size.side());
        scenario.encounter.creatures = vec![Placement::new(giant, SideId(0), Square::new(back, back))];
        for (x, y) in [(6, 4), (3, 5), (4, back - 1)] {
            scenario.add(Placement::new(orc.clone(), SideId(1), Square::new(x, y)));
        }
        Scenario { roles: [0, 1], ..scenario }
    }

    /// Under the ruleset that the library is open at.
    fn on(name: &str, map: Map, library: &Library) -> Self {
        Scenario::of_level(&Encounter { options: Options::of(library.rules()), ..Encounter::new(name, map) }, library)
    }

    /// The same set-up under the library's ruleset. Each creature becomes its namesake there, or else a stand-in.
    pub fn under(&self, library: &Library) -> Self {
        let mut scenario = Scenario { kind: ActionKind::Attack, style: None, ..self.clone() };
        scenario.encounter.options = Options::of(library.rules());
        for (index, placed) in self.encounter.creatures.iter().enumerate() {
            let new = library.creature(&placed.creature.kind).unwrap_or_else(|| stand_in(STAND_INS[1], library));
            // Where there is no room for it as it is, it takes the size of the one that it replaces.
            if scenario.replace(index, Creature::clone(&new)).is_err() {
                scenario.encounter.creatures[index].creature = Arc::new(new.resized(placed.creature.size));
            }
            let start = &mut scenario.encounter.creatures[index].start;
            *start = Start { pools: Default::default(), bonds: Default::default(), surprised: false, ..*start };
        }
        scenario
    }

    /// The attacker and the target are the nearest two enemies. A level that lacks them is given some.
    pub fn of_level(level: &Encounter, library: &Library) -> Self {
        let (encounter, library) = (level.clone(), library.of(level.rules()));
        let mut scenario =
            Scenario { encounter, roles: [0, 1], kind: ActionKind::Attack, wounds: 10, balance: false, style: None };
        let middle = Square::new(level.map.width() / 2, level.map.height() / 2 - 1);
        let mut taken: BTreeSet<SideId> = level.creatures.iter().map(|placed| placed.side).collect();
        let wanted = [(STAND_INS[0], middle.offset(-4, 0)), (STAND_INS[1], middle.offset(-1, 0))];
        for (kind, near) in wanted.into_iter().skip(taken.len()) {
            let side = SideId(u16::from(taken.contains(&SideId(0))));
            taken.insert(side);
            if scenario.encounter.sides.len() <= usize::from(side.0) {
                scenario.encounter.sides.push(["attackers", "targets"][usize::from(side.0)].into());
            }
            let creature = stand_in(kind, &library);
            let room = scenario.room_near(near, creature.size.side(), None);
            scenario.add(Placement::new(creature, side, room.unwrap_or(near)));
        }
        scenario.pair_up(None);
        scenario
    }

    /// Without whatever is wrong in it.
    pub fn of_draft(draft: &Draft, library: &Library) -> Self {
        Scenario::of_level(&draft.sound_part(library).0, library)
    }

    /// Places, altitudes, doors, pools, postures and weapons in hand carry over. The fallen are left out.
    pub fn of_fight(battle: &Battle, library: &Library) -> Self {
        let standing: Vec<_> = battle.fighters().filter(|who| who.is_active()).collect();
        let place = |who: &Fighter| {
            let mut creature = who.rules().likeness(*who);
            let last_level = who.rules().weapon(*who).map_or(0, |weapon| usize::from(weapon.0));
            if let Some(weapons) = creature.weapons.get_mut(..=last_level) {
                weapons.rotate_right(1);
            }
            let pools = who.pools().map(|pool| pool.filter(|pool| pool.now < pool.max).map(|pool| pool.now));
            let pose = match who.posture() {
                Posture::Standing => Pose::Standing,
                Posture::Seated => Pose::Seated,
                Posture::Prone => Pose::Prone,
            };
            // A set-up has nobody under the ground, or down a chasm.
            let pose = if who.map().is_over_chasm(who.footprint()) { Pose::Standing } else { pose };
            let (hidden, torch) = (who.is_hidden(), who.torch().is_some_and(|torch| torch.is_lit));
            let start = Start { pools, pose, altitude: who.altitude().max(Feet(0)), hidden, torch, ..Start::default() };
            Placement { creature: Arc::new(creature), start, at: who.footprint().at, ..who.placement().clone() }
        };
        let mut level = Encounter { map: battle.map().clone(), ..Encounter::clone(battle.encounter()) };
        if !standing.iter().any(|who| who.enemies().next().is_some()) {
            return Scenario::of_level(&level, library);
        }
        level.creatures = standing.iter().map(place).collect();
        let mut scenario = Scenario::of_level(&level, library);
        scenario.pair_up(standing.iter().position(|who| Some(who.id) == battle.clock().current()));
        scenario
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
}
