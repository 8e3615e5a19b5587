//! `check`: the mistakes in encounters, content files and saved games.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::failure::{Failure, tell_mistakes};
use super::import;
use crate::content::{self, Encounter, Library, Mistakes};
use crate::review;
use crate::save::Saved;

/// Find mistakes in encounters, content files and saved games
#[derive(Args)]
pub struct Check {
    /// Encounter files, content files, saved games, or names of shipped levels
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the mistakes as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // A fault in the user's own content is reported with the rest, and must not stop that very file being checked.
        let (library, mut all) = match Library::with_user_content() {
            Ok(library) => (library, Mistakes::default()),
            Err(mistakes) => (Library::shipped().clone(), mistakes),
        };
        let known = all.list.clone();
        for file in &self.files {
            if Saved::is_at(file) {
                all.append(saved_game(file));
                continue;
            }
            let (mut found, name) = (content::check(file, &library), file.to_string_lossy());
            if found.has_errors() {
                found = import::comes_first(file).unwrap_or(found);
            } else if let Ok(encounter) = Encounter::open(&name, &library) {
                if let Some(Err(error)) = encounter.background.as_ref().map(|background| background.path(file)) {
                    found.warn(&name, &format!("the background will be left out: {error}"));
                }
                review::encounter(encounter.into()).iter().for_each(|warning| found.warn(&name, &warning.text));
            }
            if !found.list.iter().all(|mistake| known.contains(mistake)) {
                all.append(found);
            }
        }
        let written = if self.json {
            writeln!(out, "{}", json!(all))
        } else {
            tell_mistakes(&all);
            let (files, errors) = (counted(self.files.len(), "file"), counted(all.errors, "error"));
            writeln!(out, "Checked {files}: {errors}, {}.", counted(all.warnings, "warning"))
        };
        if all.has_errors() { Err(Failure::AlreadyTold) } else { Ok(written?) }
    }
}

/// It is replayed from its start, as loading it would.
fn saved_game(file: &Path) -> Mistakes {
    let (name, mut found) = (file.to_string_lossy(), Mistakes::default());
    let losses = match Saved::open(file) {
        Ok(Saved::Fight(fight)) => {
            if let Some(Err(error)) = fight.origin.encounter().background.as_ref().map(|it| it.path(file)) {
                found.warn(&name, &format!("the background will be left out: {error}"));
            }
            fight.losses
        }
        Ok(Saved::Expedition(both)) => match both.0.game(&both.1).transpose() {
            Ok(game) => game.map(|(_, losses)| losses).unwrap_or_default(),
            Err(cause) => return Mistakes::about_file(&name, &cause, None),
        },
        Err(error) => return error.into(),
    };
    losses.iter().for_each(|loss| found.warn(&name, &loss.to_string()));
    found
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
