//! `check`: the mistakes in encounters and content files.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::failure::{Failure, tell_mistakes};
use super::import;
use crate::content::{self, Encounter, Library, Mistakes};
use crate::review;

/// Find mistakes in encounters and content files
#[derive(Args)]
pub struct Check {
    /// Encounter files, content files, or names of shipped levels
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

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
