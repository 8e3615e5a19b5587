//! What only the `undnd` rules know of creatures, gear and spells.

mod class;
mod encounter_size;
mod figures;
mod gear;
mod growth;
mod item;
mod languages;
mod limits;
mod magic;
mod options;
mod retrain;
mod sheet;
mod shelf;
mod tables;
mod weight;

pub use class::{Class, Slots, WeaponLimits};
pub use encounter_size::{MULTIPLIERS, Member, encounter_size, party_strength};
pub use figures::modifier;
pub use gear::{Armor, Mastery, Training, WeaponSheet, Weight};
pub use growth::School;
pub use item::{Form, Item};
pub use languages::Fluency;
pub(super) use limits::placement_fault;
pub use magic::{Calling, NIGHT, SpellSheet};
pub use options::{AcModifiers, OPTIONS, Options};
pub use sheet::{AMBIDEXTERITY, HEALING, HitDice, Might, Sheet};
pub use shelf::Shelf;
pub use tables::{ExperienceTable, Fumble, Save, SaveRow, Tables};
pub use weight::COINS_PER_POUND;
