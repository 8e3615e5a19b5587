//! What follows from a creature's sheet alone.

use super::Feat;
use crate::content::{Ability, Creature, CreatureType, Immunity, Subtype};

impl Creature {
    pub fn has(&self, feat: &Feat) -> bool {
        self.d20().feats.contains(feat)
    }

    /// From its stat block, or from its type.
    pub fn is_immune(&self, to: Immunity) -> bool {
        use {CreatureType::*, Immunity::*};
        let lacks = |ability: Ability| self.abilities[ability as usize].is_none();
        self.d20().specials.immunities.contains(&to)
            || match (self.creature_type, to) {
                (Elemental | Ooze, Flanking) => true,
                (_, Flanking | CriticalHits | Tripping) if self.subtypes.contains(&Subtype::Swarm) => true,
                (Construct | Undead, Disease | Death | EnergyDrain | AbilityDamage) | (Plant | Ooze, Polymorph) => true,
                (_, Disease | Death | EnergyDrain | AbilityDamage | Polymorph) => false,
                (_, Flanking | Magic | Petrification | Curse | Tripping | Gazes) => false,
                (Construct | Undead | Plant | Ooze, _) => true,
                (Elemental, Poison | Paralysis | Sleep | Stunning | CriticalHits) | (Dragon, Paralysis | Sleep) => true,
                (_, Sleep | Fear | Charm) => lacks(Ability::Intelligence),
                (_, Poison | CriticalHits) => lacks(Ability::Constitution),
                (_, Paralysis | Stunning) => false,
            }
    }

    /// Takes away what works only in some circumstances, which a stat block's figures leave out.
    pub fn drop_conditional(&mut self) {
        self.magic.traits.retain(|power| power.spell.during.is_empty());
        self.magic.unfold(&self.weapons);
    }

    pub fn times_taken(&self, feat: &Feat) -> i32 {
        self.d20().feats.iter().filter(|taken| *taken == feat).count() as i32
    }
}
