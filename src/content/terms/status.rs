//! The conditions and modifiers that spells and abilities can put on a creature.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::{Ability, Save, word_list};

/// Its name is a word that follows "is".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Asleep,
    /// It takes the source's side for friends, and will not fight them.
    Charmed,
    Dazed,
    Entangled,
    Fatigued,
    /// It runs from the source if it can.
    Frightened,
    Paralyzed,
    Raging,
    Shaken,
    Sickened,
    Stunned,
    /// Until it attacks.
    Invisible,
    /// It sheds light, as a torch does.
    Glowing,
    /// It carries magical darkness about with it.
    Shrouded,
}
word_list!(Status);

impl Status {
    /// It changes only what can be seen, and is for a friend. Every ruleset plays these.
    pub const fn is_optical(self) -> bool {
        matches!(self, Status::Invisible | Status::Glowing | Status::Shrouded)
    }
}

/// What a modifier is added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Affects {
    Attack,
    Damage,
    /// Against every attack, touch attacks too.
    Defense,
    /// Lost when flat-footed, and capped with other dodge bonuses.
    Dodge,
    NaturalArmor,
    /// No help against a touch, and it does not add to a carried shield's bonus.
    Shield,
    /// An armor bonus, which these rules turn into DR. It does not add to worn armor's.
    Armor,
    Save(Save),
    /// Skill and ability checks.
    Checks,
    Ability(Ability),
    /// In feet.
    Speed,
    /// In categories.
    Size,
}

impl Affects {
    pub const fn name(self) -> &'static str {
        match self {
            Affects::Attack => "attack",
            Affects::Damage => "damage",
            Affects::Defense => "defense",
            Affects::Dodge => "dodge",
            Affects::NaturalArmor => "natural armor",
            Affects::Shield => "shield",
            Affects::Armor => "armor",
            Affects::Save(save) => save.name(),
            Affects::Checks => "checks",
            Affects::Ability(ability) => ability.name(),
            Affects::Speed => "speed",
            Affects::Size => "size",
        }
    }
}
