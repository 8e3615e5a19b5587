//! The set-ups that `benches/odds.rs` times.

use std::sync::Arc;

use super::Oddsmaker;
use crate::battle::{Action, Battle, CreatureId, Verb};
use crate::content::{Creature, Encounter, Library, Options, Placement, SideId};
use crate::grid::{Feet, Map, Square, Terrain};
use crate::rules;

const ATTACKER: CreatureId = CreatureId(0);
const TARGET: CreatureId = CreatureId(1);
/// The first column of wall or chasm. The longest reach fits to the west of it, and the widest creature to the east.
const BRINK: i16 = 26;
/// The pairs go as the square of this.
const MOST_KINDS: usize = 128;

/// One shipped creature about to attack another that has its back to a wall or to a 60-ft drop.
pub struct Matchup {
    /// Such as "ogre at orc, wall".
    pub name: String,
    battle: Battle,
    attack: Action,
}

impl Matchup {
    /// Every ordered pair that can come to blows, at the wall and at the drop, among at most `MOST_KINDS` shipped
    /// creatures taken at even steps. `health` is a value of that rule option, and
    /// `full` asks for full attacks, leaving out the creatures that have none.
    pub fn all(health: &str, full: bool) -> impl Iterator<Item = Matchup> {
        let mut options = Options::default();
        options.set("health", health).expect("a value of the option");
        let step = Library::shipped().creatures().count().div_ceil(MOST_KINDS);
        let kinds = move || Library::shipped().creatures().step_by(step);
        let pairs = kinds().flat_map(move |attacker| kinds().map(move |target| [attacker, target]));
        let setups = pairs.flat_map(|pair| [(pair, Terrain::Wall), (pair, Terrain::Chasm)]);
        setups.filter_map(move |(pair, behind)| Matchup::new(pair, behind, options, full))
    }

    /// Works out the attack's odds as a preview does, and gives the chance that was left unexplored.
    pub fn solve(&self) -> f64 {
        Oddsmaker::default().action(&self.battle, &self.attack).expect("the attack was found legal").unexplored
    }

    fn new(pair: [&Arc<Creature>; 2], behind: Terrain, options: Options, full: bool) -> Option<Matchup> {
        let mut map = Map::new(BRINK + 7, 8);
        map.chasm_depth = Feet(60);
        map.squares().filter(|square| square.x >= BRINK).for_each(|square| map.set_terrain(square, behind));
        let sides = pair.map(|creature| i16::from(creature.size.side()));
        let place = |index: usize, x| {
            Placement::new(pair[index].clone(), SideId(index as u16), Square::new(x, (8 - sides[index]) / 2))
        };
        let creatures = vec![place(0, 0), place(1, BRINK - sides[1])];
        let (start, nearest) = (creatures[0].at, creatures[1].at.x);
        let name = format!("{} at {}, {}", pair[0].kind, pair[1].kind, behind.name());
        let sides = vec!["west".to_owned(), "east".to_owned()];
        let mut battle = rules::start(Arc::new(Encounter { options, sides, creatures, ..Encounter::new(&name, map) }));
        battle.skip_to_turn(ATTACKER);
        let weapon = battle.rules().weapon(battle.fighter(ATTACKER))?;
        let attack = if full { Verb::FullAttack(weapon) } else { Verb::Attack(weapon) }.at(TARGET);
        let in_reach =
            |x| battle.put(ATTACKER, Square { x, ..start }).and(battle.fighter(ATTACKER).legal(&attack)).is_ok();
        (0..=nearest).rev().any(in_reach).then_some(Matchup { name, battle, attack })
    }
}
