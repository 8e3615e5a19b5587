//! Saves as files: what they carry, what is refused, and where they are kept.

use std::fs;
use std::path::Path;

use super::*;
use crate::campaign::save::{Listing, Origin, SaveFolder, Saved, SavedFight};
use crate::content::Excerpt;

const LEVEL: &str = r#"(format: 1, name: "Yard", map: ["...."],
    creatures: [(kind: "porter", side: "a", at: "A1"), (kind: "orc", side: "b", at: "D1")])"#;
const CONTENT: &str = r#"(format: 1,
    weapons: [(kind: "yoke", like: "club", damage: "3d4"), (kind: "unused-flail", like: "club")],
    creatures: [(kind: "porter", like: "orc", hit_points: 31, weapons: ["yoke"])])"#;

/// At the first turn.
fn fight(draft: Draft, encounter: Encounter, own: &[(String, String)]) -> SavedFight {
    let mut timeline = Timeline::new(rules::start(Arc::new(encounter.clone())), 1);
    while timeline.roll().is_ok() {}
    let controllers = vec![Controller::Player; encounter.sides.len()];
    let content = Excerpt::of(&draft.to_ron(), &encounter, own).expect(&encounter.name);
    let game = Game { timeline, controllers, real_dice: false, decisions: Vec::new() };
    SavedFight { origin: Arc::new(Origin::of(draft, encounter, Some(content))), game, is_test: false, losses: vec![] }
}

fn yard() -> SavedFight {
    let own = [("mine.ron".to_owned(), CONTENT.to_owned())];
    let draft = Draft::read("yard.ron", LEVEL).unwrap();
    let encounter = draft.encounter(&Library::shipped().and_texts(&own).unwrap()).unwrap();
    fight(draft, encounter, &own)
}

fn bytes(fight: SavedFight) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fight.write(&folder.path().join("save.json")).unwrap();
    fs::read(folder.path().join("save.json")).unwrap()
}

fn read(bytes: &[u8]) -> Result<SavedFight, String> {
    match Saved::read(Path::new("save.json"), bytes).map_err(|error| error.to_string())? {
        Saved::Fight(fight) => Ok(*fight),
        Saved::Expedition(_) => panic!("it was a fight"),
    }
}

#[test]
fn a_save_carries_the_creatures_and_gear_that_it_uses_and_no_others() {
    let text = String::from_utf8(bytes(yard())).unwrap();
    assert!(!text.contains("unused-flail") && !text.contains("hill-giant"));
    let loaded = read(text.as_bytes()).unwrap();
    assert!(loaded.losses.is_empty() && loaded.origin.encounter() == yard().origin.encounter());
    assert_eq!(bytes(loaded), text.as_bytes(), "and it is saved again as it was");
}

#[test]
fn every_shipped_level_can_be_saved() {
    for_each(shipped_levels(), |&name| {
        let saved = fight(Draft::open(name).unwrap(), Encounter::open(name, Library::shipped()).unwrap(), &[]);
        let snapshot = saved.game.timeline.battle().snapshot();
        assert!(read(&bytes(saved)).unwrap().game.timeline.battle().snapshot() == snapshot, "{name}");
    });
}

#[test]
fn a_save_takes_the_picture_behind_its_map_along() {
    let [levels, saves] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (level, save) = (levels.path().join("yard.ron"), saves.path().join("save.json"));
    let picture = fs::read("tests/pictures/red-blue.jpg").unwrap();
    fs::write(levels.path().join("yard.jpg"), &picture).unwrap();
    let keys = r#"background: (picture: "yard.jpg", square: 4), map:"#;
    fs::write(&level, LEVEL.replace("porter", "orc").replace("map:", keys)).unwrap();
    let encounter = Encounter::open(&level.to_string_lossy(), Library::shipped()).unwrap();
    fight(Draft::open(&level).unwrap(), encounter, &[]).write(&save).unwrap();
    levels.close().unwrap();
    let Ok(Saved::Fight(loaded)) = Saved::open(&save) else { panic!("it does not open") };
    let background = loaded.origin.encounter().background.as_ref().unwrap();
    assert_eq!(fs::read(background.path(&save).unwrap()).unwrap(), picture);
}

#[test]
fn a_save_that_is_cut_short_or_has_a_byte_changed_is_refused_by_name() {
    let good = bytes(yard());
    for at in (0..good.len()).step_by(good.len() / 60) {
        let mut changed = good.clone();
        changed[at] ^= 1;
        for bad in [&good[..at], &changed] {
            let error = read(bad).err().unwrap();
            assert!(error.starts_with("save.json: this ") && error.contains("damaged"), "{at}: {error}");
        }
    }
}

#[test]
fn a_save_from_a_newer_version_says_so_and_one_through_a_text_editor_opens() {
    let good = String::from_utf8(bytes(yard())).unwrap();
    let error = read(good.replacen("\"format\":1", "\"format\":2", 1).as_bytes()).err().unwrap();
    assert_eq!(error, "save.json: format 2 is from a newer Fivefoot; this version reads format 1");
    let indented = format!("\u{feff}{:#}\n", good.parse::<Value>().unwrap()).replace('\n', "\r\n");
    assert!(read(indented.as_bytes()).is_ok());
}

#[test]
fn only_the_oldest_autosaves_make_way_and_a_broken_save_is_listed_with_its_cause() {
    let (home, good) = (tempfile::tempdir().unwrap(), bytes(yard()));
    let put = |folder: SaveFolder, bytes: &[u8], second: usize| {
        let path = folder.fresh_path(home.path(), "The Yard!");
        files::write(&path, bytes).unwrap();
        let written = std::time::UNIX_EPOCH + std::time::Duration::from_secs(second as u64);
        fs::File::options().write(true).open(&path).unwrap().set_modified(written).unwrap();
        path
    };
    let broken = put(SaveFolder::Fights, &good[..100], 0);
    let autosaves: Vec<_> =
        (1..=SaveFolder::AUTOSAVES + 2).map(|second| put(SaveFolder::Autosaves, &good, second)).collect();
    let put_test = |_| {
        let path = SaveFolder::fresh_autosave(home.path(), "The Yard!", true);
        files::write(&path, &good).map(|()| path).unwrap()
    };
    let tests: Vec<_> = (0..=SaveFolder::AUTOSAVES).map(put_test).collect();
    SaveFolder::drop_old_autosaves(home.path()).unwrap();
    assert_eq!(tests.iter().filter(|path| fs::remove_file(path).is_ok()).count(), SaveFolder::AUTOSAVES);
    let listed: Vec<_> = Listing::all(home.path()).collect();
    assert!(listed.iter().map(|it| &it.path).eq(autosaves[2..].iter().rev().chain([&broken])));
    assert_eq!((listed[0].name.as_str(), listed[0].standing.as_deref()), ("Yard", Ok("Round 1")));
    assert!(broken.ends_with("the-yard-1.json"));
    assert!(listed[SaveFolder::AUTOSAVES].standing.as_ref().is_err_and(|cause| cause.contains("damaged")));
}

/// As it opens today, and as it would if no step of its history were understood any more.
fn fixture(name: &str) -> [Game; 2] {
    let path = Path::new("tests/fixtures/format-1").join(name);
    let written = fs::read(&path).unwrap();
    let mut outgrown: Value = serde_json::from_slice(&written).unwrap();
    outgrown["fight"]["history"][0] = "of long ago".into();
    if outgrown["saved"] != "fight" {
        outgrown["fight"] = seal(&outgrown["fight"]);
    }
    [written, seal(&outgrown).to_string().into_bytes()].map(|bytes| match Saved::read(&path, &bytes).unwrap() {
        Saved::Fight(fight) => fight.game,
        Saved::Expedition(both) => both.0.game(&both.1).unwrap().unwrap().0,
    })
}

#[test]
fn the_saves_of_format_1_stand_where_they_did_and_play_to_the_end() {
    let saves = [("fight-d20.json", 1), ("fight-undnd.json", 2), ("fight-fifth.json", 2), ("expedition-save.json", 1)];
    for_each(saves, |&(name, round)| {
        let [today, outgrown] = fixture(name).map(|game| game.timeline);
        // A `d20` save of this format does not hold the turn's count of diagonals, which only a replay brings back.
        let [state, stored] = [&today, &outgrown].map(|timeline| {
            let mut state = serde_json::to_value(timeline.battle().state()).unwrap();
            for creature in state["creatures"].as_array_mut().unwrap() {
                creature["actions"].as_object_mut().unwrap().remove("remainder");
            }
            // A replay also counts the quiet rounds toward a draw afresh.
            state["clock"].as_object_mut().unwrap().retain(|key, _| !["lively", "nearest"].contains(&key.as_str()));
            (state, timeline.next().cloned())
        });
        assert_eq!(state, stored, "{name}");
        for mut timeline in [today, outgrown] {
            assert_eq!(timeline.battle().clock().round, round, "{name}");
            timeline.play_out(&mut Minds::new(vec![Opponent::Brute; 2]), || true);
            assert!(timeline.next().is_err(), "{name}");
        }
    });
}

#[test]
fn a_save_keeps_its_tokens_and_opens_without_them() {
    let [home, saves] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (level, save) = (home.path().join("yard.ron"), saves.path().join("save.json"));
    fs::write(&level, LEVEL.replace(r#""porter""#, r#""orc", token: "thora.png""#)).unwrap();
    fs::write(home.path().join("thora.png"), "her face").unwrap();
    let draft = Draft::open(&level).unwrap();
    fight(draft.clone(), draft.encounter(Library::shipped()).unwrap(), &[]).write(&save).unwrap();
    drop(home);
    let token = || {
        let Ok(Saved::Fight(fight)) = Saved::open(&save) else { panic!("it is a fight that opens") };
        fight.origin.encounter().creatures[0].creature.token.clone().unwrap().file.unwrap().read().ok()
    };
    assert_eq!(token().unwrap(), b"her face");
    fs::remove_dir_all(saves.path().join("pictures")).unwrap();
    assert_eq!(token(), None);
}
