//! A batch of fights in the background, for any screen that shows a rate.

use std::sync::Arc;

use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Batch, Results};
use crate::content::{Draft, Encounter, Library};
use crate::platform::job::Reporter;
use crate::platform::parallel::spare_cores;

/// What has been found so far, with the caveats of each version, or why nothing can be.
pub type Findings = Result<(Results, Arc<[Caveats]>), String>;

/// The draft's encounter, if there is a fight in it.
pub fn fightable(draft: &Draft, library: &Library) -> Result<Arc<Encounter>, String> {
    let encounter = crate::analysis::simulate::encounter_of(draft, library)?;
    encounter.has_two_sides().then(|| Arc::new(encounter)).ok_or_else(|| "a fight needs creatures on two sides".into())
}

/// Plays the batch until it is over, cancelled or has had `enough`.
pub fn run(
    batch: Result<Batch, String>,
    reporter: &mut Reporter<Findings>,
    enough: impl Fn(&Results) -> bool + Sync,
) -> Findings {
    let cancel = reporter.cancel.clone();
    let caveats: Arc<[_]> = batch.iter().flat_map(|batch| &batch.versions).map(Caveats::of).collect();
    let progress = |so_far: &Results| {
        reporter.progress(|| Ok((so_far.clone(), caveats.clone())));
        if enough(so_far) {
            reporter.cancel.cancel();
        }
    };
    Ok((batch?.run(Some(spare_cores()), &cancel, progress), caveats))
}
