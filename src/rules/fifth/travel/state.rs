//! What a character carries from fight to fight besides its pools.

use crate::rules::fifth::prelude::*;
use crate::rules::travel::Marched;

/// How far a long rest has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    pub hours: u8,
    pub slept: u8,
    pub was_armored: bool,
    /// The hours until another may end.
    pub wait: u8,
}

/// What a character carries from fight to fight besides its pools.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// Those spent.
    pub slots: [u8; 9],
    pub uses: Vec<u8>,
    pub has_surged: bool,
    pub hit_dice: u8,
    /// It has finished a short rest, and has neither walked nor fought since.
    pub has_rested: bool,
    pub night: Night,
    pub marched: Marched,
    /// At 0 hit points: the hours until it has 1.
    pub rallies_in: Option<u8>,
}
