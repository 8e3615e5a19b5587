//! What only the `fifth` rules know of creatures, gear and spells.

mod options;
mod sheet;
mod words;

pub use options::{OPTIONS, Options, PlayersRoll, VitalityFor};
pub use sheet::{EffectSheet, Rider, Sheet, SpellSheet, WeaponSheet, is_called};
pub use words::{CONDITIONS, Skill, Trait, condition_name};
