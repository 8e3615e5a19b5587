//! What only the `fifth` rules know of creatures, gear and spells.

use super::options::OptionInfo;
use super::rules::sheet_of;
use super::{Creature, Spell, Weapon};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeaponSheet {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellSheet {}

sheet_of!(Creature, Fifth, Sheet, fifth, fifth_mut);
sheet_of!(Weapon, Fifth, WeaponSheet, fifth, fifth_mut);
sheet_of!(Spell, Fifth, SpellSheet, fifth, fifth_mut);

/// The kinds in a library that only these rules have.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {}

pub(super) const OPTIONS: &[OptionInfo] = &[];
