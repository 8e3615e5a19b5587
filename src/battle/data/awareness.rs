//! What a side makes out of one creature.

use serde::{Deserialize, Serialize};

use super::{Life, Pools, Posture};
use crate::grid::Footprint;

/// What stands for the name of a creature that is not seen.
pub const UNSEEN: &str = "Something unseen";

/// The best that any of a side's members can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Awareness {
    #[default]
    Unknown,
    /// Its square is known, but not what it is.
    Located,
    Seen,
}

/// A creature as it was at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Glimpse {
    pub footprint: Footprint,
    pub gone: bool,
    pub posture: Posture,
    pub life: Life,
    /// What it had left. `None` if it was only located.
    pub pools: Option<Pools>,
    pub round: u32,
}
