//! The reader, as someone who types files meets it.

mod altitude;
mod arrivals;
mod definitions;
mod encounters;
mod figures;
mod mistakes;
mod rulesets;

use crate::content::{Creature, Encounter, Library, Mistakes, check};

const LEDGE: &str = include_str!("../../../../tests/levels/ledge.ron");

fn read(text: &str) -> Result<Encounter, Mistakes> {
    Encounter::read("test.ron", text, Library::shipped())
}

/// The ledge level with one piece of its text replaced.
fn ledge(old: &str, new: &str) -> Result<Encounter, Mistakes> {
    assert!(LEDGE.contains(old), "{old}");
    read(&LEDGE.replacen(old, new, 1))
}

/// The ledge level with more keys.
fn with(keys: &str) -> Result<Encounter, Mistakes> {
    ledge("chasm_depth", &format!("{keys}, chasm_depth"))
}

/// The ledge level's orc with these keys in place of its name.
fn orc(keys: &str) -> Result<Creature, Mistakes> {
    Ok(Creature::clone(&ledge(r#"name: "Grak""#, keys)?.creatures[1].creature))
}

/// Does something with the name of a file that holds these bytes.
fn on_disk<T>(bytes: impl AsRef<[u8]>, work: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.ron");
    crate::platform::files::write(&path, bytes.as_ref()).unwrap();
    work(path.to_str().unwrap())
}

fn checked(bytes: impl AsRef<[u8]>) -> Mistakes {
    on_disk(bytes, |path| check(path, Library::shipped()).0)
}

/// Asserts that there is one mistake, and that it says this.
#[track_caller]
fn says<T: std::fmt::Debug>(result: Result<T, Mistakes>, words: &str) {
    let mistakes = result.map(drop).expect_err(words);
    assert!(mistakes.list.len() == 1 && mistakes.to_string().contains(words), "wanted: {words}\ngot: {mistakes}");
}
