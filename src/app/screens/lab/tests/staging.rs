//! What the Lab opens on, and its several victims.

use crate::app::screens::lab::findings::{self, Findings};
use crate::app::screens::lab::scenario::Scenario;
use crate::app::screens::lab::staging::{REAL_CHANCE, falls, stage};
use crate::content::{Draft, Encounter, Figure, Library, Rules, SideId, shipped_levels};
use crate::grid::sketch::at;
use crate::grid::{Map, Square};
use crate::platform::job::Cancel;
use crate::present::paint::Mark;
use crate::present::paint::preview::victim_marks;

const LEDGE: &str = include_str!("../../../../../tests/levels/ledge.ron");

#[track_caller]
fn staged(start: &Scenario) -> (Scenario, String) {
    let (scenario, changes) = stage(start, Library::shipped(), &Cancel::default());
    let (name, rules) = (&start.encounter.name, start.encounter.rules());
    assert!(falls(&scenario, &Cancel::default()) >= REAL_CHANCE, "{name} under {rules:?}");
    assert!(
        (0..scenario.encounter.creatures.len()).all(|it| scenario.has_room(scenario.footprint(it), Some(it))),
        "{name}"
    );
    (scenario, changes)
}

fn findings(scenario: &Scenario) -> Findings {
    findings::work_out(scenario, &scenario.oddsmaker(Cancel::default()))
}

fn tiles(found: &Findings) -> Vec<Square> {
    let tile = |mark: &Mark| if let Mark::Tile { footprint, .. } = mark { Some(footprint.at) } else { None };
    found.landings.iter().filter_map(tile).collect()
}

#[test]
fn every_level_opens_on_its_own_map_with_a_blow_that_may_end_in_a_fall() {
    for level in shipped_levels() {
        let level = Encounter::open(level, Library::shipped()).unwrap();
        assert_eq!(staged(&Scenario::of_level(&level, Library::shipped())).0.encounter.name, level.name);
    }
}

#[test]
fn a_blow_that_works_is_left_alone_and_a_map_without_a_drop_is_given_one() {
    let ledge = Scenario::of_level(&Encounter::read("", LEDGE, Library::shipped()).unwrap(), Library::shipped());
    assert!(staged(&ledge) == (ledge, String::new()));
    for rules in Rules::ALL {
        let library = Library::shipped().of(rules);
        staged(&Scenario::ledge(&library));
        let (_, changes) = staged(&Scenario::empty_floor(&library));
        assert!(changes.ends_with("a drop was opened."), "{changes}");
    }
}

#[test]
fn a_draft_with_one_side_or_none_is_given_the_rest() {
    let mut draft = Draft::new("Unsaved", Map::new(9, 7));
    assert_eq!(staged(&Scenario::of_draft(&draft, Library::shipped())).0.encounter.name, "Unsaved");
    let side = draft.side("ogres");
    draft.add_creature(Figure::new("ogre", side, at("B2")));
    let creatures = Scenario::of_draft(&draft, Library::shipped()).encounter.creatures;
    let cast: Vec<(&str, SideId)> = creatures.iter().map(|it| (&*it.creature.kind, it.side)).collect();
    assert_eq!(cast, [("ogre", side), ("orc", SideId(u16::from(side.0 == 0)))]);
}

#[test]
fn each_creature_in_the_giants_reach_has_its_own_figures_and_tiles() {
    let found = findings(&Scenario::ledge(Library::shipped()));
    // The worked figures for a giant's club on an orc: 18.6% for a push of two squares, and 13.2% for three.
    let wanted = [(0.185664 + 0.131523, false), (0.131523, false), (0.0, true)];
    assert_eq!(found.victims.len(), wanted.len());
    for (victim, (falls, hits_a_wall)) in found.victims.iter().zip(wanted) {
        assert!((victim.fate.falls - falls).abs() < 1e-5 && (victim.hit - 0.95).abs() < 1e-9, "{victim:?}");
        assert_eq!(victim.fate.slams > 0.0, hits_a_wall);
    }
    assert_eq!(tiles(&found), ["H5", "I5", "D7", "D8", "D9", "E2"].map(at));
}

#[test]
fn a_square_that_two_may_land_on_has_one_tile() {
    let scenario = Scenario::ledge(Library::shipped());
    let mut found = findings(&scenario);
    found.landings = victim_marks(&scenario.battle(), &[0, 0].map(|it| found.blows[it].clone()));
    assert_eq!(tiles(&found), ["H5", "I5"].map(at));
}
