//! What these rules add to a creature and to a spell.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Armor, Feat, Load, Reduction, Shield, Specials};
use crate::content::{Save, Saves, word_list};

/// The skills that matter in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "title_case")]
pub enum Skill {
    Balance,
    Climb,
    Concentration,
    EscapeArtist,
    Heal,
    Hide,
    Jump,
    Listen,
    MoveSilently,
    Spot,
    Swim,
    Tumble,
}
word_list!(Skill);

impl Skill {
    /// As files spell it.
    pub const fn key(self) -> &'static str {
        [
            "balance",
            "climb",
            "concentration",
            "escape_artist",
            "heal",
            "hide",
            "jump",
            "listen",
            "move_silently",
            "spot",
            "swim",
            "tumble",
        ][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// A published monster's are as listed. Anyone else's are before Toughness and size.
    pub hit_points: i32,
    /// From a monster book, whose hit points already allow for size and feats.
    pub published: bool,
    pub base_attack: i32,
    /// To grapple checks, for what nothing else derives.
    pub grapple_bonus: i32,
    pub saves: Saves,
    /// Ranks and racial bonuses, before ability and armor. A skill that is listed is trained.
    pub skills: Vec<(Skill, i32)>,
    /// Its ranks in the one skill that matters only between fights.
    pub open_lock: Option<i32>,
    pub natural_armor: i32,
    pub deflection: i32,
    pub armor: Option<Armor>,
    pub shield: Option<Shield>,
    pub feats: Vec<Feat>,
    pub reduction: Option<Reduction>,
    pub specials: Specials,
    pub load: Load,
    /// Without Constitution, it goes inert at vitality 0 instead of being destroyed.
    pub unkillable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum School {
    Abjuration,
    Conjuration,
    Divination,
    Enchantment,
    Evocation,
    Illusion,
    Necromancy,
    Transmutation,
}
word_list!(School);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellSheet {
    pub school: Option<School>,
    pub save: Option<Save>,
    pub spell_resistance: bool,
    /// Words for the only spells and abilities that it answers.
    pub against: Vec<&'static str>,
    pub together: Option<Together>,
    /// What it lays lasts for as long as it is used each turn.
    pub sustained: bool,
    /// It is spent on an attack that misses, too.
    pub declared: bool,
    /// Its trample gives nobody an opening.
    pub is_safe: bool,
    /// Its fire is steam, which water does not stop.
    pub scalds: bool,
    /// What the victim has to be for the `save_bonus`.
    pub save_bonus_if: Vec<crate::content::Proviso>,
    /// To its attack roll, against a creature that is this.
    pub attack_bonus: i32,
    pub attack_bonus_if: Vec<crate::content::Proviso>,
    /// Its DC gains the caster level, and loses the victim's Hit Dice.
    pub by_hit_dice: bool,
    /// The rounds that pass before it takes effect.
    pub casting_time: i32,
    /// It breaks and burns things.
    pub scorches: bool,
    /// It comes out of a torch or a lamp.
    pub needs_flame: bool,
    /// It ends the zones of this ground that its area touches.
    pub counters: Option<crate::grid::Ground>,
}

/// So many of one kind must work an ability, all within these feet of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Together {
    pub least: i32,
    pub most: i32,
    pub feet: crate::grid::Feet,
    /// What each adds to the DC.
    pub dc: i32,
}

impl Default for SpellSheet {
    fn default() -> Self {
        SpellSheet {
            school: None,
            save: None,
            spell_resistance: true,
            against: Vec::new(),
            together: None,
            sustained: false,
            declared: false,
            is_safe: false,
            scalds: false,
            save_bonus_if: Vec::new(),
            attack_bonus: 0,
            attack_bonus_if: Vec::new(),
            by_hit_dice: false,
            casting_time: 0,
            scorches: false,
            needs_flame: false,
            counters: None,
        }
    }
}
