//! What only the `undnd` rules know of creatures, gear and spells.

use super::options::OptionInfo;
use super::rules::sheet_of;
use super::{Creature, Spell, Weapon};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeaponSheet {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellSheet {}

sheet_of!(Creature, Undnd, Sheet, undnd, undnd_mut);
sheet_of!(Weapon, Undnd, WeaponSheet, undnd, undnd_mut);
sheet_of!(Spell, Undnd, SpellSheet, undnd, undnd_mut);

/// The kinds in a library that only these rules have.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {}

pub(super) const OPTIONS: &[OptionInfo] = &[];
