//! Bands, and where they are put.

use super::*;
use crate::campaign::skirmish::{Band, Ground, NoSkirmish, Skirmish, ready_made};

fn level(map: &str, creatures: &str) -> Ground {
    let text = format!("(format: 1, name: \"Yard\", map: [{map}], creatures: [{creatures}])");
    Ground::Level(Arc::new(Encounter::read("yard", &text, Library::shipped()).unwrap()))
}

fn between(kinds: [(&str, usize); 2], ground: Ground) -> Result<Encounter, NoSkirmish> {
    let band = |(kind, count)| {
        let mut band = Band::default();
        band.set_count(kind, count);
        band
    };
    Ok(Skirmish { bands: kinds.map(band), ..Skirmish::new(Rules::D20, ground) }.set_up(Library::shipped())?.1)
}

/// Reading the staged file refuses a creature in a wall, over a chasm or on another.
#[test]
fn every_ready_made_band_can_be_staged_and_so_can_every_map() {
    let shipped = |name| Ground::Level(Arc::new(Encounter::open(name, Library::shipped()).unwrap()));
    let grounds = shipped_levels().into_iter().map(shipped).chain(Land::ALL.map(|land| Ground::Generated(land, 5)));
    let bands: Vec<_> = Rules::ALL.into_iter().flat_map(|rules| ready_made(rules).map(move |it| (rules, it))).collect();
    let grounds: Vec<_> = grounds.collect();
    for turn in 0..grounds.len().max(bands.len()) {
        let (rules, (name, band)) = &bands[turn % bands.len()];
        let mut skirmish = Skirmish::new(*rules, grounds[turn % grounds.len()].clone());
        skirmish.bands[1] = band.clone();
        let (_, staged) = skirmish.set_up(Library::shipped()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(staged.rules(), *rules);
        for (side, band) in (0..).map(SideId).zip(&skirmish.bands) {
            let placed = staged.creatures.iter().filter(|one| one.side == side);
            assert_eq!(placed.count(), band.everyone().count(), "{name} in {}", staged.name);
        }
    }
}

#[test]
fn bands_start_where_the_level_s_sides_do_or_else_at_its_ends() {
    let squares = |ground| {
        let staged = between([("orc", 1), ("goblin", 1)], ground).unwrap();
        staged.creatures.iter().map(|one| one.at).collect::<Vec<_>>()
    };
    let cast = r#"(kind: "rat", side: "a", at: "D1"), (kind: "rat", side: "b", at: "B1")"#;
    assert_eq!(squares(level(r##""#....#""##, cast)), [Square::new(3, 0), Square::new(1, 0)]);
    assert_eq!(squares(level(r##""#....v""##, "")), [Square::new(1, 0), Square::new(4, 0)]);
}

#[test]
fn a_skirmish_that_cannot_be_fought_says_why() {
    let why = |kinds| between(kinds, level(r#""....""#, "")).unwrap_err().to_string();
    assert_eq!(why([("orc", 1), ("ogre", 1)]), "This map has no room for Ogre where its side starts.");
    assert_eq!(why([("orc", 4), ("goblin", 1)]), "This map has no room for Goblin where its side starts.");
    assert_eq!(why([("orc", 1), ("goblin", 0)]), "The defenders have nobody yet.");
}

#[test]
fn a_generated_map_stays_as_the_bands_change_until_another_is_asked_for() {
    let map = |skirmish: &mut Skirmish| skirmish.set_up(Library::shipped()).unwrap().1.map;
    for land in Land::ALL {
        let mut skirmish = Skirmish::new(Rules::D20, Ground::Generated(land, 5));
        let first = map(&mut skirmish);
        for (kind, count) in [("orc", 1), ("ogre", 2), ("orc", 20)] {
            skirmish.bands[1].set_count(kind, count);
            assert_eq!(map(&mut skirmish), first);
        }
        skirmish.change_rules(Rules::Fifth);
        assert_eq!(map(&mut skirmish), first);
        skirmish.ground = Ground::Generated(land, 6);
        assert_ne!(map(&mut skirmish), first);
    }
}

#[test]
fn a_band_stops_at_its_limit() {
    let mut band = Band::default();
    band.set_count("orc", Band::MOST - 2);
    band.set_count("ogre", 5);
    band.set_count("rat", 1);
    assert_eq!(band.members(), [("orc".to_owned(), Band::MOST - 2), ("ogre".to_owned(), 2)]);
}
