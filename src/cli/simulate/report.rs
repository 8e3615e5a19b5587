//! What `simulate` has found, and what it was asked to compare.

use std::sync::Arc;

use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Batch, Knob, Results};
use crate::cli::arguments::Level;
use crate::cli::failure::Failure;
use crate::content::{Encounter, printable};

/// All that the output is made from.
pub struct Report {
    pub batch: Batch,
    pub comparison: Option<Comparison>,
    pub results: Results,
    /// By version.
    pub caveats: Vec<Caveats>,
}

impl Report {
    pub fn is_partial(&self) -> bool {
        self.results.runs() < self.batch.runs
    }
}

#[derive(Clone)]
pub struct Comparison {
    pub key: String,
    pub values: [String; 2],
}

impl Comparison {
    pub fn parse(text: &str) -> Result<Comparison, &'static str> {
        let parts =
            text.rsplit_once('=').map(|(key, values)| (key, values.split(',').map(str::trim).collect::<Vec<_>>()));
        match parts.as_ref().map(|(key, values)| (key, &values[..])) {
            Some((key, &[a, b])) => Ok(Comparison { key: key.trim().to_owned(), values: [a, b].map(str::to_owned) }),
            _ => Err("write it as KEY=A,B with two values, such as orc=4,6"),
        }
    }

    pub fn versions(&self, level: &Level, encounter: &Encounter) -> Result<Vec<Arc<Encounter>>, Failure> {
        let knob =
            Knob::named(&self.key, encounter).map_err(|cause| Failure::Refused(format!("--compare: {cause}")))?;
        let piped = || Failure::Refused("--compare: the level has to be a file, not a pipe".to_owned());
        let (draft, library) = (level.draft_too()?.ok_or_else(piped)?, level.library());
        let version = |version: usize| {
            let refused = |cause| Failure::Refused(format!("--compare {}: {cause}", self.label(version)));
            knob.turned(&draft, library, &self.values[version]).map_err(refused)
        };
        (0..self.values.len()).map(version).collect()
    }

    pub fn label(&self, version: usize) -> String {
        printable(&format!("{}={}", self.key, self.values[version]))
    }
}
