//! Rearranging what the Lab studies.

use crate::app::screens::lab::scenario::Scenario;
use crate::battle::CreatureId;
use crate::content::{Encounter, Library, Rules, Size, shipped_levels};
use crate::grid::{Square, Terrain};

fn scenario() -> Scenario {
    Scenario::ledge(Library::shipped())
}

#[test]
fn a_creature_of_any_size_gets_room_of_its_own() {
    for size in Size::ALL {
        let mut scenario = Scenario::empty_floor(Library::shipped());
        let grown = scenario.encounter.creatures[1].creature.resized(size);
        assert_eq!(scenario.replace(1, grown), Ok(()));
        assert!(scenario.has_room(scenario.footprint(1), Some(1)), "{size:?}");
        assert_eq!(scenario.battle().fighter(CreatureId(1)).size(), size);
    }
}

#[test]
fn any_level_can_be_studied_under_any_ruleset() {
    for (level, ruleset) in shipped_levels().into_iter().zip(Rules::ALL.into_iter().cycle()) {
        let library = Library::shipped().of(ruleset);
        let scenario = Scenario::of_level(&Encounter::open(level, &library).unwrap(), &library).under(&library);
        assert!(scenario.battle().fighters().all(|who| who.creature().rules() == ruleset), "{level}");
        assert_eq!(Scenario::ledge(&library).battle().rules().name(), ruleset.key());
    }
}

#[test]
fn the_ground_cannot_be_taken_from_under_a_creature() {
    let mut scenario = scenario();
    let at = scenario.footprint(1).at;
    assert!(scenario.change_map(|map| map.set_terrain(at, Terrain::Chasm)).is_err());
    assert!(scenario == self::scenario());
}

#[test]
fn a_fight_in_progress_brings_its_places_and_pools() {
    let mut battle = scenario().battle();
    battle.put(CreatureId(1), Square::new(7, 7)).unwrap();
    battle.set_pool(CreatureId(1), 0, 2);
    let copy = Scenario::of_fight(&battle, Library::shipped()).battle();
    let orc = copy.fighter(CreatureId(1));
    assert_eq!((orc.footprint().at, orc.pools().map(|pool| pool.unwrap().now).into()), (Square::new(7, 7), [2, 12]));
}
