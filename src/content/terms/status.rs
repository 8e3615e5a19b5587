//! The conditions and modifiers that spells and abilities can put on a creature.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::content::{Ability, Immunity, Save, Skill, lasting, word_list};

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
    /// It attacks whoever is nearest.
    Berserk,
    Blinded,
    Confused,
    Cowering,
    Dazzled,
    Deafened,
    /// It fights for the source's side.
    Dominated,
    /// It is out of the fight for a while.
    Ethereal,
    Exhausted,
    Fascinated,
    Gaseous,
    Hasted,
    /// It walks to the source, and does nothing else.
    Lured,
    Nauseated,
    /// It does not attack.
    Pacified,
    Panicked,
    Petrified,
    /// It cannot leave its square.
    Restrained,
    Silenced,
    Slowed,
    Staggered,
    Unconscious,
    // These three come of the effects `summon`, `form` and `turn`.
    Summoned,
    Transformed,
    Turned,
}
word_list!(Status);

impl Status {
    /// It changes only what can be seen, and is for a friend. Every ruleset plays these.
    pub const fn is_optical(self) -> bool {
        matches!(self, Status::Invisible | Status::Glowing | Status::Shrouded)
    }

    /// A creature would have it put on itself.
    pub const fn is_welcome(self) -> bool {
        self.is_optical() || matches!(self, Status::Hasted | Status::Raging | Status::Gaseous)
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
    Initiative,
    Grapple,
    /// Against a trip, a bull rush and knockback.
    Stability,
    /// Every save.
    Saves,
    /// Those against what has this descriptor. [`Immunity::Magic`] is any spell.
    SavesAgainst(Immunity),
    Skill(Skill),
    SpellDc,
    CasterLevel,
    /// To checks against spell resistance.
    SpellPenetration,
    /// Only the best counts, as for the next and for the speeds and senses.
    SpellResistance,
    /// In percent.
    MissChance,
    /// The percent of critical hits and sneak attacks that are turned into plain hits.
    Fortification,
    /// The percent by which it is wider.
    ThreatRange,
    FastHealing,
    TurnResistance,
    ExtraAttacks,
    Reach,
    Fly,
    Swim,
    Climb,
    LongJump,
    HighJump,
    Darkvision,
    Blindsight,
    Truesight,
    Blindsense,
    /// How many times as far as others it sees by a light.
    LowLight,
}

impl Affects {
    /// All that a file can name.
    pub fn all() -> impl Iterator<Item = Affects> + Clone {
        use Affects::*;
        #[rustfmt::skip]
        let plain = [
            Attack, Damage, Defense, Dodge, NaturalArmor, Shield, Armor, Checks, Speed, Initiative, Grapple, Stability,
            Saves, SpellDc, CasterLevel, SpellResistance, MissChance, FastHealing, TurnResistance, ExtraAttacks, Reach,
            Fly, Swim, Climb, Darkvision, Blindsight, Truesight, SpellPenetration, Fortification, ThreatRange,
            Blindsense, LowLight, LongJump, HighJump,
        ];
        let rolls = super::ability::Save::ALL.map(Save).into_iter().chain(Immunity::ALL.map(SavesAgainst));
        let scores = super::ability::Ability::ALL.map(Ability).into_iter().chain(crate::content::Skill::ALL.map(Skill));
        plain.into_iter().chain(rolls).chain(scores)
    }

    pub fn name(self) -> &'static str {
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
            Affects::SavesAgainst(descriptor) => lasting(format!("saves against {}", descriptor.name())),
            Affects::Skill(Skill::Swim) => "Swim checks",
            Affects::Skill(Skill::Climb) => "Climb checks",
            Affects::Skill(skill) => skill.name(),
            Affects::Initiative => "initiative",
            Affects::Grapple => "grapple",
            Affects::Stability => "stability",
            Affects::Saves => "saves",
            Affects::SpellDc => "spell DC",
            Affects::CasterLevel => "caster level",
            Affects::SpellResistance => "spell resistance",
            Affects::MissChance => "miss chance",
            Affects::SpellPenetration => "spell penetration",
            Affects::Fortification => "fortification",
            Affects::ThreatRange => "threat range",
            Affects::FastHealing => "fast healing",
            Affects::TurnResistance => "turn resistance",
            Affects::ExtraAttacks => "extra attacks",
            Affects::Reach => "reach",
            Affects::Fly => "fly",
            Affects::LongJump => "long jump",
            Affects::HighJump => "high jump",
            Affects::Swim => "swim",
            Affects::Climb => "climb",
            Affects::Darkvision => "darkvision",
            Affects::Blindsight => "blindsight",
            Affects::Truesight => "truesight",
            Affects::Blindsense => "blindsense",
            Affects::LowLight => "low-light vision",
        }
    }
}
