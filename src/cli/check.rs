//! `check`: the mistakes in encounters, content files and saved games.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::failure::{Failure, tell_mistakes};
use super::{import, own_kinds};
use crate::analysis::review;
use crate::campaign::save::Saved;
use crate::content::{self, BrokenFile, Encounter, Folder, Library, Mistakes};
use crate::platform::files;
use crate::present::paint::token_fault;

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
        let (Folder { library, broken, .. }, mut all) = (Folder::of_user(), Mistakes::default());
        for BrokenFile { path, mistakes } in &broken {
            let is_given = self.files.iter().any(|file| files::are_same(file, path));
            all.append(if is_given { mistakes.clone() } else { mistakes.clone().into_warnings() });
        }
        let mut told: Vec<_> = broken.iter().map(|file| &file.path).collect();
        for file in &self.files {
            if !told.iter().any(|other| files::are_same(file, other)) {
                all.append(if Saved::is_at(file) { saved_game(file) } else { typed_file(file, &library) });
                told.push(file);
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

fn typed_file(file: &Path, library: &Library) -> Mistakes {
    let ((mut found, own), name) = (content::check(file, library), file.to_string_lossy());
    if found.has_errors() {
        return import::comes_first(file).unwrap_or(found);
    }
    own_kinds::tell(&own);
    found.append(content::check_tokens(file, token_fault));
    if let Ok(encounter) = Encounter::open(&name, library) {
        lost_background(&encounter, file).iter().for_each(|warning| found.warn(&name, warning));
        review::encounter(encounter.into()).iter().for_each(|warning| found.warn(&name, &warning.text));
    }
    found
}

pub fn lost_background(encounter: &Encounter, file: &Path) -> Option<String> {
    encounter.background.as_ref()?.path(file).err().map(|error| format!("the background will be left out: {error}"))
}

/// It is replayed from its start, as loading it would.
fn saved_game(file: &Path) -> Mistakes {
    let (name, mut found) = (file.to_string_lossy(), Mistakes::default());
    let losses = match Saved::open(file) {
        Ok(Saved::Fight(fight)) => {
            lost_background(fight.origin.encounter(), file).iter().for_each(|warning| found.warn(&name, warning));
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
