//! Edits that have to carry several things along.

use super::*;

fn squares(draft: &Draft) -> Vec<Square> {
    draft.creatures().iter().map(|figure| figure.at).collect()
}

#[test]
fn mirroring_turns_edges_big_creatures_notes_and_the_goal() {
    let (mut draft, library) = (odd(), Library::shipped());
    draft.mirror(zone("A1", "H4"), Mirror::LeftRight, library);
    assert_eq!(squares(&draft), ["H1", "C1", "A4"].map(at));
    assert_eq!((draft.notes()[0].at, draft.goal()), (at("H2"), &Goal::Reach(zone("C3", "D4"))));
    assert!(draft.map().is_secret(Door::On(Edge::NorthOf(at("G4")))) && draft.map().ground(at("A1")) == Feet(-20));
    for mirror in [Mirror::TopBottom, Mirror::LeftRight, Mirror::TopBottom] {
        draft.mirror(zone("A1", "H4"), mirror, library);
    }
    assert_eq!(draft, odd());
}

#[test]
fn resizing_from_the_west_moves_everything_and_drops_what_falls_off() {
    let mut draft = odd();
    draft.resize(Direction::West, 2);
    assert_eq!((squares(&draft), draft.goal()), (["C1", "G1", "J4"].map(at).into(), &Goal::Reach(zone("G3", "H4"))));
    assert_eq!(draft.background.as_ref().unwrap().offset.0, Pixels::new(-144.0));
    draft.resize(Direction::West, -2);
    assert_eq!(draft, odd());
    draft.resize(Direction::West, -5);
    assert_eq!(
        (squares(&draft), draft.notes(), draft.goal()),
        (vec![at("C4")], &[][..], &Goal::Reach(zone("A3", "A4")))
    );
}

#[test]
fn what_is_cut_and_pasted_back_is_as_it_was() {
    let mut draft = odd();
    let clip = draft.cut(zone("A1", "H4")).unwrap();
    let mut bare = Map::new(8, 4);
    bare.ceiling = Some(Feet(40));
    assert_eq!((&**draft.map(), draft.creatures(), draft.goal()), (&bare, &[][..], &Goal::DefeatAll));
    assert_eq!(draft.lighting.lamps, []);
    draft.paste(&clip, at("A1"));
    assert_eq!(draft, odd());
}

#[test]
fn the_goal_follows_the_creature_that_it_names() {
    let (mut draft, library) = (odd(), Library::shipped());
    draft.set_quarry(2, library).unwrap();
    draft.copy_creature(2, at("G4"));
    draft.set_override(2, "name", Some(&Keys::quote("Old Grak"))).unwrap();
    assert_eq!(draft.encounter(library).unwrap().quarry(), Some(2));
    draft.remove_creature(2);
    assert_eq!(draft.goal(), &Goal::DefeatAll);
}

#[test]
fn a_changed_kind_changes_its_creatures() {
    let mut draft = odd();
    let mut keys = draft.kinds()[0].clone();
    keys.set("hit_points", "44").unwrap();
    draft.define("Chief", &keys);
    let (library, _) = draft.library(Library::shipped());
    assert_eq!(draft.creatures()[2].resolve(&library).unwrap().creature.d20().hit_points, 44);
}

#[test]
fn lines_and_fills_cover_the_squares_that_they_should() {
    assert_eq!(at("A1").line_to(at("D2")).collect::<Vec<_>>(), ["A1", "B1", "C2", "D2"].map(at));
    assert_eq!(zone("A1", "D3").outline().count(), 10);
    let mut draft = Draft::new("Hall", Map::new(4, 1));
    draft.set_edge(Edge::WestOf(at("C1")), Some(Barrier::OpenDoor), false);
    assert_eq!(draft.map().flood(at("A1")), ["A1", "B1"].map(at));
}

/// With these lists under `define`, and these kinds along the top row.
fn defining(lists: &str, kinds: &[&str]) -> Draft {
    let place = |(x, kind)| format!("(kind: \"{kind}\", side: \"a\", at: \"{}\")", Square::new(x, 0));
    let creatures = (0..).zip(kinds).map(place).collect::<Vec<_>>().join(", ");
    let text = format!(r#"(format: 1, name: "A", map: ["....", "...."], define: ({lists}), creatures: [{creatures}])"#);
    Draft::read("a.ron", &text).unwrap()
}

fn cast_of(draft: &Draft) -> Vec<Arc<Creature>> {
    reopened(draft).encounter(Library::shipped()).unwrap().creatures.into_iter().map(|it| it.creature).collect()
}

const CHIEF: &str = r#"weapons: [(kind: maul, like: club, damage: "3d6"), (kind: spare, like: club)],
    armors: [(kind: "hide-shirt", like: leather)], spells: [(kind: zap, like: "magic-missile")],
    creatures: [(kind: chief, like: brute, weapons: [(kind: maul, enhancement: 1)], extra_feats: ["Weapon Focus (maul)"]),
        (kind: brute, like: orc, hit_points: 30, armor: "hide-shirt", spells: [zap]), (kind: cook, like: goblin)]"#;

fn chief() -> Draft {
    defining(CHIEF, &["chief", "cook"])
}

#[test]
fn a_pasted_creature_brings_the_kinds_that_it_needs_and_no_others() {
    let (from, mut to) = (chief(), Draft::new("B", Map::new(4, 2)));
    let clip = from.copy(zone("A1", "A1")).unwrap();
    to.paste(&clip, at("A1"));
    to.paste(&clip, at("B1"));
    assert_eq!(cast_of(&to), vec![cast_of(&from).remove(0); 2]);
    assert!(["cook", "spare", "copy"].iter().all(|word| !to.to_ron().contains(word)), "{}", to.to_ron());
}

#[test]
fn a_pasted_kind_whose_name_is_taken_gets_another_and_changes_nobody() {
    let theirs = "weapons: [(kind: maul, like: dagger)], creatures: [(kind: chief, like: goblin, weapons: [maul])]";
    let mut to = defining(theirs, &["chief", "orc"]);
    let (before, clip) = (cast_of(&to), chief().copy(zone("A1", "A1")).unwrap());
    to.paste(&clip, at("A2"));
    to.paste(&clip, at("B2"));
    let strong_orc = defining("creatures: [(kind: orc, like: orc, hit_points: 99)]", &["orc"]);
    to.paste(&strong_orc.copy(zone("A1", "A1")).unwrap(), at("C2"));
    let after = cast_of(&to);
    assert_eq!((&after[..2], &after[2]), (&before[..], &after[3]));
    let (chief, maul) = (&after[2], &after[2].weapons[0]);
    assert_eq!((&*chief.kind, &*chief.name, chief.d20().hit_points), ("chief-copy", "Chief", 30));
    assert_eq!((&*maul.name, maul.damage.most()), ("+1 Maul", 18));
    assert!(chief.has(&Feat::WeaponFocus("maul-copy".into())));
    assert_eq!((&*after[4].name, after[4].d20().hit_points), ("Orc", 99));
}

fn lamps(draft: &Draft) -> Vec<(String, i32)> {
    reopened(draft).lighting.lamps.iter().map(|lamp| (lamp.at.to_string(), lamp.feet.0)).collect()
}

#[test]
fn lights_go_with_their_squares_and_the_ceiling_stays() {
    let (mut draft, lit) = (odd(), |at: &str, feet| (at.to_owned(), feet));
    draft.mirror(zone("A1", "H4"), Mirror::LeftRight, Library::shipped());
    assert_eq!(lamps(&draft), [lit("G1", 20), lit("D4", 35)]);
    draft.resize(Direction::North, -1);
    assert_eq!(lamps(&draft), [lit("D3", 35)]);
    draft.paste(&draft.copy(zone("C2", "D3")).unwrap(), at("A1"));
    draft.move_lamp(at("B2"), at("D3"));
    assert_eq!(lamps(&draft), [lit("D3", 35), lit("B2", 35)], "one light does not put another out");
    draft.paint(Brush::Erase, [at("D3")]);
    assert_eq!(lamps(&draft), [lit("B2", 35)]);
    let saved = reopened(&draft);
    assert_eq!((saved.lighting.ambient, saved.map().ceiling), (Light::Dark, Some(Feet(40))));
}

#[test]
fn a_copied_creature_keeps_its_altitude_its_hiding_and_its_torch() {
    let text = r#"(format: 1, name: "Pond", map: ["w...", "...."], creatures: [
        (kind: "orc", side: "a", at: "A1", fly: 60, altitude: 15, hidden: true, torch: true)])"#;
    let mut draft = Draft::read("pond.ron", text).unwrap();
    draft.paste(&draft.copy(zone("A1", "A1")).unwrap(), at("C2"));
    let encounter = draft.encounter(Library::shipped()).unwrap();
    let start = encounter.creatures[1].start;
    assert_eq!((start.altitude, start.hidden, start.torch), (Feet(15), true, true));
    assert_eq!(encounter.map.terrain(at("C2")), Terrain::DeepWater);
}
