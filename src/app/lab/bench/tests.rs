use super::*;
use crate::content::{Library, Rules, Size, shipped_levels};
use crate::grid::Terrain;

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
