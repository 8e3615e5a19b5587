//! Rolled meetings, and the maps that are made for them.

use std::collections::BTreeSet;

use super::*;
use crate::analysis::review;
use crate::campaign::generate::battlefield::MAX_CAST;
use crate::campaign::generate::{Layout, Meeting, Order, encounter, meet, redraw};
use crate::content::{Creature, EncounterTable, Figure, Frequency, NothingLives, Options, Size, TableEntry};
use crate::grid::{Barrier, Direction, Footprint, Map, Terrain};

fn undnd(kind: &str) -> Arc<Creature> {
    Library::shipped().of(Rules::Undnd).creature(kind).unwrap()
}

fn entry(kind: &str, frequency: Frequency, land: Land) -> TableEntry {
    let creature = undnd(kind);
    let (xp_value, lands) = (creature.xp_value().unwrap(), vec![land]);
    TableEntry { xp_value, creature, frequency, lands, most: TableEntry::MOST }
}

fn meetings(entries: Vec<TableEntry>, party: &[Arc<Creature>], count: usize) -> Vec<Meeting> {
    let (table, mut generator) = (EncounterTable { entries }, Generator::new(1));
    (0..count).map(|_| meet(&table, party, Land::Hills, &mut generator).unwrap()).collect()
}

/// Within four standard deviations.
fn assert_share(found: usize, of: usize, chance: f64) {
    let (mean, deviation) = (of as f64 * chance, (of as f64 * chance * (1.0 - chance)).sqrt());
    assert!((found as f64 - mean).abs() <= 4.0 * deviation, "{found} of {of}, where {mean} was expected");
}

#[test]
fn encounter_table_gives_the_frequencies_as_8_to_4_to_2_to_1_and_nothing_from_other_terrain() {
    let kinds = ["orc", "gnoll", "ogre", "troll"];
    let mut entries: Vec<_> = kinds.iter().zip(Frequency::ALL).map(|(kind, it)| entry(kind, it, Land::Hills)).collect();
    entries.push(entry("ghoul", Frequency::Common, Land::Ruins));
    let met = meetings(entries, &[undnd("dwarf-3")], 15_000);
    for (kind, faces) in kinds.into_iter().zip([8.0, 4.0, 2.0, 1.0]).chain([("ghoul", 0.0)]) {
        assert_share(met.iter().filter(|it| it.creature.kind == kind).count(), met.len(), faces / 15.0);
    }
}

#[test]
fn encounter_table_with_nothing_for_the_terrain_is_an_error() {
    for entries in [vec![], vec![entry("ghoul", Frequency::Common, Land::Ruins)]] {
        let refusal = meet(&EncounterTable { entries }, &[undnd("dwarf-3")], Land::Road, &mut Generator::new(1));
        assert_eq!(refusal, Err(NothingLives(Land::Road)));
    }
}

#[test]
fn encounter_table_of_each_ruleset_covers_every_terrain() {
    for library in Rules::ALL.map(|rules| Library::shipped().of(rules)) {
        Land::ALL.into_iter().for_each(|land| library.encounter_table().covers(land).unwrap());
    }
}

#[test]
fn encounter_size_follows_the_d10() {
    // 720 / 125 is 5.76, and the multipliers are 1/8, 1/4, 1/2, 1 and 2.
    let met = meetings(vec![entry("ogre", Frequency::Common, Land::Hills)], &vec![undnd("dwarf-3"); 4], 5_000);
    for (count, chance) in [(1, 0.3), (3, 0.4), (6, 0.2), (12, 0.1)] {
        assert_share(met.iter().filter(|it| it.count == count).count(), met.len(), chance);
    }
    let normal = met.iter().find(|it| it.count == 3).unwrap().details();
    assert!(normal[1].ends_with("a normal encounter: strength 720 / 125 XP × 1/2 = 3"), "{normal:?}");
}

#[test]
fn encounter_size_of_0_is_a_sighting_and_a_strong_character_counts_double() {
    // 180 / 650 rounds to 1 only when it is doubled, and 360 / 650 does so as it is.
    let mut strong = Creature::clone(&undnd("dwarf-3"));
    strong.undnd_mut().might = crate::content::undnd::Might::Strong;
    for (dwarf, sightings) in [(undnd("dwarf-3"), 0.9), (Arc::new(strong), 0.7)] {
        let met = meetings(vec![entry("troll", Frequency::Common, Land::Hills)], &[dwarf], 2_000);
        let sighted: Vec<_> = met.iter().filter(|it| it.monsters().is_empty()).collect();
        assert_share(sighted.len(), met.len(), sightings);
        assert_eq!(sighted[0].headline(), "A sighting, and no more: Troll, far off.");
    }
}

#[test]
fn encounter_size_stops_at_the_largest_band() {
    let kobolds = TableEntry { most: 7, ..entry("kobold", Frequency::Common, Land::Hills) };
    assert!(meetings(vec![kobolds], &vec![undnd("dwarf-3"); 4], 50).iter().all(|it| it.count == 7));
}

/// Up to 5 characters and 7 monsters. Large ones are slow to check, so only one case in twenty goes up to Colossal.
fn any_encounter(seed: u64) -> Encounter {
    let (mut generator, orc) = (Generator::new(!seed), Library::shipped().creature("orc").unwrap());
    let mut band = |most| -> Vec<_> {
        let sizes = match seed % 20 {
            0 => &Size::ALL[..],
            1 | 2 => &Size::ALL[3..7],
            _ => &Size::ALL[2..5],
        };
        let count = 1 + generator.below(most);
        (0..count)
            .map(|_| Arc::new(Creature { size: sizes[generator.below(sizes.len())], ..Creature::clone(&orc) }))
            .collect()
    };
    let layout = if seed.is_multiple_of(3) { Layout::Camp } else { Layout::Meeting };
    encounter(&band(5), &band(7), Land::ALL[seed as usize % 7], layout, seed)
}

#[test]
fn a_thousand_maps_pass_check() {
    for_each(0..1000, |&seed| {
        let made = any_encounter(seed);
        for (index, one) in made.creatures.iter().enumerate() {
            let fault = crate::content::fault(one.at, one.creature.size, made.creatures[..index].iter(), &made.map);
            assert_eq!(fault, None, "seed {seed}");
        }
        let warnings = review::encounter(Arc::new(made));
        assert!(warnings.is_empty(), "seed {seed}: {warnings:?}");
    });
}

/// With no climbing, no dropping and no doors, which is more than `check` asks.
fn walks(map: &Map, from: Footprint, to: Footprint) -> bool {
    let (mut seen, mut open) = (BTreeSet::from([from.at]), vec![from]);
    while let Some(here) = open.pop() {
        if here.overlaps(to) {
            return true;
        }
        let mut ways = Direction::STRAIGHT.to_vec();
        ways.retain(|&way| map.steps(here).allows(way) && seen.insert(here.at.toward(way)));
        ways.sort_by_key(|&way| std::cmp::Reverse(here.toward(way).gap(to)));
        open.extend(ways.into_iter().map(|way| here.toward(way)));
    }
    false
}

#[test]
fn the_largest_creature_walks_to_everyone_on_a_map_with_walls_heights_and_drops() {
    let mut lacking = 0;
    for seed in (0..420).filter(|seed| seed % 20 < 3) {
        let Encounter { map, creatures, .. } = any_encounter(seed);
        let bodies: Vec<_> = creatures.iter().map(|one| Footprint::new(one.at, one.creature.size.side())).collect();
        let largest = *bodies.iter().max_by_key(|body| body.side).unwrap();
        assert!(bodies.iter().all(|&other| walks(&map, largest, other)), "seed {seed}");
        let has = |terrain| map.squares().any(|square| map.terrain(square) == terrain);
        let has_walls = has(Terrain::Wall) || map.zone().edges().any(|it| map.barrier(it) == Some(Barrier::Wall));
        lacking += usize::from(!has_walls || !has(Terrain::Chasm) || map.squares().all(|it| map.level(it).0 == 0));
    }
    // A clearing or the lane may take the place of the only pit or knoll.
    assert!(lacking <= 2, "{lacking}");
}

#[test]
fn the_most_and_largest_creatures_fit() {
    let centipede = Library::shipped().creature("colossal-centipede").unwrap();
    for (party, layout) in [(1, Layout::Meeting), (MAX_CAST / 3, Layout::Camp)] {
        let (party, monsters) = (vec![centipede.clone(); party], vec![centipede.clone(); MAX_CAST - party]);
        let made = encounter(&party, &monsters, Land::Mountains, layout, 1);
        assert!(made.creatures.iter().all(|one| made.map.can_stand(Footprint::new(one.at, 6))));
    }
}

#[test]
fn a_redrawn_draft_keeps_its_party_as_written_and_reads_back_with_no_warning() {
    for (seed, rules) in (0..21).zip(Rules::ALL.into_iter().cycle()) {
        let mut draft = Draft::new("Mine", Map::new(3, 3));
        draft.options = Options::of(rules);
        let side = draft.side("us");
        let mut figure =
            Figure::new(if rules == Rules::Fifth { "fighter-5" } else { "fighter-4" }, side, Square::default());
        figure.keys.set("name", "\"Brand\"").unwrap();
        draft.add_creature(figure);
        let order = Order { land: Land::ALL[seed as usize % 7], layout: Layout::Meeting, keeps_monsters: false, seed };
        let (new, meeting) = redraw(&draft, Library::shipped(), order).unwrap();
        assert_eq!(new, redraw(&draft, Library::shipped(), order).unwrap().0);
        let read = new.encounter(Library::shipped()).unwrap();
        assert_eq!((read.creatures[0].name.as_str(), read.creatures.len()), ("Brand", 1 + meeting.unwrap().count));
        assert_eq!((&read.map, read.rules()), (new.map(), rules));
        assert_eq!(review::encounter(Arc::new(read)), []);
    }
}
