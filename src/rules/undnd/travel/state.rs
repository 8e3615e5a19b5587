//! What a character carries from fight to fight besides its pools.

use crate::rules::travel::Marched;
use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// `None` until it has set out.
    pub(super) points: Option<u16>,
    /// As `spells::used` gives them.
    pub(super) used: Vec<u8>,
    pub(super) is_bleeding: bool,
    pub(super) is_tended: bool,
    /// Toward the next full night.
    pub(super) slept: u8,
    pub(super) marched: Marched,
    /// The rest are what it has gained since it set out. Spells go by their kinds.
    pub(super) experience: u32,
    pub(super) levels: u8,
    pub(super) spells: Vec<String>,
    pub(super) skills: Vec<String>,
    /// Once for each slot.
    pub(super) languages: Vec<String>,
    /// Cast on it in a workshop, each with its caster's level.
    pub(super) wards: Vec<(String, u8)>,
}
