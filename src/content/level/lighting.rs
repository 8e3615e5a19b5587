//! How an encounter is lit.

use strum::{VariantArray, VariantNames};

use crate::content::{EffectKind, Encounter, Placement, Status, word_list};
use crate::grid::{Feet, Ground, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Light {
    Dark,
    Shadowy,
    #[default]
    Bright,
}
word_list!(Light);

/// A light that stands on the map. It is bright for `feet`, and shadowy for as far again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub at: Square,
    pub feet: Feet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lighting {
    /// Wherever no light reaches.
    pub ambient: Light,
    pub lamps: Vec<Lamp>,
}

impl Lamp {
    pub const TORCH: Feet = Feet(20);
    pub const MAX_FEET: Feet = Feet(300);
}

impl Lighting {
    pub const MAX_LAMPS: usize = 1000;
}

impl Encounter {
    /// Whether something can go unperceived in it from the start.
    pub fn is_veiled(&self) -> bool {
        let veils = |it: &EffectKind| match it {
            EffectKind::Zone(_, ground) => {
                ground.iter().any(|it| matches!(it, Ground::Fog | Ground::Dark | Ground::Shelter))
            }
            _ => matches!(it, EffectKind::Condition(Status::Invisible | Status::Shrouded)),
        };
        let is_elusive = |placed @ Placement { creature, .. }: &Placement| {
            placed.starts_hidden() || creature.invisible || creature.senses.blind || creature.magic.effects().any(veils)
        };
        self.lighting.ambient != Light::Bright || self.creatures.iter().any(is_elusive)
    }
}

impl Placement {
    /// The encounter hides it, or it blends in by nature.
    pub fn starts_hidden(&self) -> bool {
        let mut effects = self.creature.magic.traits.iter().flat_map(|it| &it.spell.effects);
        self.start.hidden || effects.any(|it| it.kind == EffectKind::Quality(crate::content::Quality::BlendsIn))
    }
}
