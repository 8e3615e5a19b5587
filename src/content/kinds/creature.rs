//! A creature as a stat block gives it, before any house rule.

use std::sync::Arc;

use crate::content::language::AsWritten;
use crate::content::{
    Abilities, Appearance, ByRules, ChallengeRating, CreatureType, Habitat, Magic, Rules, Senses, Size, Speeds,
    Subtype, Token, Weapon, d20, fifth, sheet_of, undnd,
};
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Creature {
    pub kind: String,
    pub name: String,
    pub glyph: String,
    pub appearance: Arc<Appearance>,
    pub token: Option<Token>,
    pub size: Size,
    pub creature_type: CreatureType,
    pub subtypes: Vec<Subtype>,
    /// Empty for a neutral one.
    pub alignment: Vec<Subtype>,
    /// Empty for anywhere.
    pub habitats: Vec<Habitat>,
    /// A hydra's.
    pub heads: Option<u8>,
    /// Upright, as against long and four-footed.
    pub tall: bool,
    pub reach: Feet,
    /// On land, before armor.
    pub speed: Feet,
    pub speeds: Speeds,
    pub breathes_water: bool,
    /// Far longer than most, as a crocodile does.
    pub holds_breath: bool,
    pub senses: Senses,
    /// By its nature, even as it attacks.
    pub invisible: bool,
    /// Or its level. As listed; a fraction of a die counts as one.
    pub hit_dice: i32,
    pub challenge_rating: Option<ChallengeRating>,
    pub abilities: Abilities,
    /// At most [`Creature::MAX_WEAPONS`]. The first is its main attack, and is in hand when a fight starts.
    pub weapons: Vec<Weapon>,
    pub magic: Magic,
    pub as_written: AsWritten,
    /// What its stat block has and the engine does not play. The sheet shows this.
    pub unmodelled: Vec<String>,
    pub sheet: ByRules<d20::Sheet, undnd::Sheet<Creature>, fifth::Sheet>,
}

impl Creature {
    /// The feet of its long jump and of its high jump, with a run-up, where its sheet gives them by its Strength.
    pub fn jumps(&self) -> Option<[i32; 2]> {
        let strength = self.abilities[crate::content::Ability::Strength as usize].unwrap_or(0);
        matches!(self.sheet, ByRules::Fifth(_)).then(|| [strength, 3 + (strength - 10).div_euclid(2)])
    }

    pub const MAX_WEAPONS: usize = 8;

    pub fn rules(&self) -> Rules {
        self.sheet.rules()
    }

    /// Such as "lawful neutral".
    pub fn alignment_name(&self) -> String {
        let part = |axis: [Subtype; 2]| axis.into_iter().find(|it| self.alignment.contains(it)).map(Subtype::name);
        match (part([Subtype::Lawful, Subtype::Chaotic]), part([Subtype::Good, Subtype::Evil])) {
            (None, None) => "neutral".to_owned(),
            (order, heart) => format!("{} {}", order.unwrap_or("neutral"), heart.unwrap_or("neutral")),
        }
    }

    /// Itself, and any that it can turn into.
    pub fn shapes(&self) -> impl Iterator<Item = &Creature> {
        let totem = if let ByRules::Undnd(sheet) = &self.sheet { sheet.totem.as_deref() } else { None };
        std::iter::once(self).chain(totem)
    }

    /// In its list, or from [`Creature::MAX_WEAPONS`] on in its totem's.
    pub(in crate::content) fn listed_weapon(&self, place: u8) -> Option<&Weapon> {
        self.weapons.get(usize::from(place)).or_else(|| {
            let ByRules::Undnd(sheet) = &self.sheet else { return None };
            sheet.totem.as_deref()?.weapons.get(usize::from(place).checked_sub(Creature::MAX_WEAPONS)?)
        })
    }

    pub fn has_weapon(&self, place: u8) -> bool {
        self.listed_weapon(place).is_some()
    }
}

sheet_of!(Creature, D20, d20::Sheet, d20, d20_mut);
sheet_of!(Creature, Undnd, undnd::Sheet<Creature>, undnd, undnd_mut);
sheet_of!(Creature, Fifth, fifth::Sheet, fifth, fifth_mut);
