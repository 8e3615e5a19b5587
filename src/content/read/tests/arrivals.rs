//! Creatures that join a fight after it has begun.

use super::*;
use crate::content::{Draft, Excerpt};
use crate::grid::Zone;
use crate::grid::sketch::at;

/// An orc for each of these lists of keys, on a side of its own.
fn hall(cast: &[&str]) -> String {
    let orcs = cast.iter().enumerate().map(|(side, keys)| format!("(kind: orc, side: {side}, {keys})"));
    format!(r#"(format: 1, name: "Hall", map: ["...#v"], creatures: [{}])"#, orcs.collect::<Vec<_>>().join(", "))
}

fn arrivals(encounter: &Encounter) -> Vec<Option<u32>> {
    encounter.creatures.iter().map(|one| one.arrives).collect()
}

#[test]
fn a_creature_arrives_in_a_round_from_1_to_1000_and_the_first_is_the_start() {
    let level = read(&hall(&["at: A1", "at: B1, arrives: 1", "at: C1, arrives: 1000"])).unwrap();
    assert_eq!(arrivals(&level), [None, None, Some(1000)]);
    for round in ["0", "1001", "-2", "2.5", "soon"] {
        says(read(&hall(&["at: A1", &format!("at: B1, arrives: {round}")])), "is not a whole number from 1 to 1000");
    }
}

#[test]
fn a_latecomer_shares_a_square_only_with_those_of_other_rounds_and_must_be_able_to_stand_there() {
    assert!(read(&hall(&["at: A1, arrives: 2", "at: A1", "at: A1, arrives: 3"])).is_ok());
    says(read(&hall(&["at: A1", "at: A1, arrives: 1"])), "is on top of Orc 1");
    says(read(&hall(&["at: A1", "at: A1, arrives: 2", "at: A1, arrives: 2"])), "is on top of Orc 2");
    says(read(&hall(&["at: A1", "at: D1, arrives: 2"])), "is in a wall");
    says(read(&hall(&["at: A1", "at: E1, arrives: 2"])), "is over a chasm");
}

#[test]
fn somebody_has_to_be_there_from_the_start() {
    let text = hall(&["at: A1, arrives: 2", "at: A1, arrives: 3"]);
    says(read(&text), "has to be there from the start");
    let (sound, faults) = Draft::read("hall.ron", &text).unwrap().sound_part(Library::shipped());
    assert!(matches!(&faults[..], [(None, fault)] if fault.contains("from the start")), "{faults:?}");
    assert_eq!(arrivals(&sound), [None, Some(3)]);
}

#[test]
fn an_arrival_is_set_pasted_saved_and_cleared() {
    let (text, library) = (hall(&["at: A1", "at: B1"]), Library::shipped());
    let mut draft = Draft::read("hall.ron", &text).unwrap();
    draft.set_arrival(1, Some(3));
    assert_eq!(draft.to_ron(), text.replace("B1", "B1, arrives: 3"));
    draft.paste(&draft.copy(Zone::new(at("B1"), at("B1"))).unwrap(), at("A1"));
    let (saved, level) = (draft.to_ron(), draft.encounter(library).unwrap());
    assert_eq!(arrivals(&level), [None, Some(3), Some(3)]);
    let kinds = Excerpt::of(&saved, &level, &[]).unwrap().library(Library::shipped()).unwrap();
    assert_eq!(Encounter::read("save", &saved, &kinds).unwrap(), level);
    draft.remove_creature(2);
    draft.set_arrival(1, Some(1));
    assert_eq!(draft.to_ron(), text);
}

#[test]
fn a_handout_leaves_latecomers_out() {
    let handout = read(&hall(&["at: A1", "at: B1, arrives: 2", "at: C1"])).unwrap().handout();
    assert_eq!((handout.places, &*handout.encounter.creatures[1].name), (vec![0, 2], "Orc 2"));
}
