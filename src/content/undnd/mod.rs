//! What only the `undnd` rules know of creatures, gear and spells.

mod class;
mod encounter_size;
mod figures;
mod gear;
mod growth;
mod languages;
mod limits;
mod magic;
mod retrain;
mod sheet;
mod tables;
mod weight;

use std::sync::Arc;

pub use class::{Class, Slots, WeaponLimits};
pub use encounter_size::{MULTIPLIERS, Member, Might, encounter_size, party_strength};
pub use figures::modifier;
pub use gear::{Armor, Item, Mastery, Training, WeaponSheet};
pub use growth::School;
pub use languages::Fluency;
pub(super) use limits::placement_fault;
pub use magic::{Calling, NIGHT, SpellSheet};
pub use sheet::{AMBIDEXTERITY, HEALING, HitDice, Sheet};
pub use tables::{ExperienceTable, Fumble, Save, SaveRow, Tables};
pub use weight::{COINS_PER_POUND, Form, Weight};

use super::library::Table;
use super::options::OptionInfo;
use super::rules::sheet_of;
use super::{Creature, Library, Spell, Weapon};

sheet_of!(Creature, Undnd, Sheet, undnd, undnd_mut);
sheet_of!(Weapon, Undnd, WeaponSheet, undnd, undnd_mut);
sheet_of!(Spell, Undnd, SpellSheet, undnd, undnd_mut);

/// The kinds in a library that only these rules have.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub(super) classes: Table<Class>,
    pub(super) armors: Table<Armor>,
    pub(super) items: Table<Item>,
    pub(super) tables: Arc<Tables>,
}

impl Shelf {
    pub fn classes(&self) -> impl Iterator<Item = &Arc<Class>> {
        self.classes.entries()
    }

    pub fn armors(&self) -> impl Iterator<Item = &Armor> {
        self.armors.entries().map(Arc::as_ref)
    }

    pub fn items(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.items.entries()
    }
}

impl Library {
    pub fn undnd(&self) -> &Shelf {
        &self.undnd
    }
}

/// Where Dexterity, spells and the like count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AcModifiers {
    #[default]
    ToHit,
    Armor,
}

pub(super) const OPTIONS: &[OptionInfo] = &[OptionInfo {
    key: "ac_modifiers",
    values: &["to_hit", "armor"],
    description: "Dexterity, spells and the like raise the number needed to hit, or improve the armor's protection.",
    get: |options| options.ac_modifiers as usize,
    set: |options, place| options.ac_modifiers = [AcModifiers::ToHit, AcModifiers::Armor][place],
}];
