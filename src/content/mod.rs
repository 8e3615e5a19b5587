//! Creatures, gear and encounters: plain data, read from RON and checked.

mod creature;
mod encounter;
mod feat;
mod gear;
mod options;
mod size;

pub use creature::{Abilities, Ability, Creature, CreatureType, Reduction, Save, Saves, Skill};
pub use encounter::{Encounter, Placement, SideId};
pub use feat::Feat;
pub use gear::{Armor, ArmorWeight, Coverage, DamageKinds, Grip, Missile, Shield, Weapon};
pub use options::{DodgeOption, Health, ImprovedReflexes, Options};
pub use size::Size;
