//! Reading a draft that a comparison has changed.

use crate::content::{Draft, Encounter, Library, Mistakes};

/// With the cause of the first mistake alone, since its line is in no file.
pub fn encounter_of(draft: &Draft, library: &Library) -> Result<Encounter, String> {
    draft.encounter(library).map_err(first_cause)
}

pub fn first_cause(mistakes: Mistakes) -> String {
    mistakes.errors().next().map(|error| error.to_string()).unwrap_or_default()
}
