//! What only the `d20` rules know of creatures, gear and spells.

mod creature;
mod feat;
mod gear;
mod options;
mod sheet;
mod special;

pub use feat::{Feat, Subject};
pub use gear::{Armor, ArmorWeight, Coverage, Shield, WeaponSheet};
pub use options::{DodgeOption, Health, ImprovedReflexes, OPTIONS, Options};
pub use sheet::{School, Sheet, Skill, SpellSheet, Together};
pub use special::{Load, Paralysis, Poison, Reduction, Regeneration, Resistance, Riders, Specials};
