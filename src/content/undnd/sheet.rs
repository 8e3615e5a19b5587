//! A character or a monster, as its file gives it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::{Armor, Class, Item, Tables, Training};
use crate::content::{Immunity, Spell, Weapon, fold, word_list};

/// The two skills that count in a fight.
pub const AMBIDEXTERITY: &str = "Ambidexterity";
pub const HEALING: &str = "Healing";

/// A monster's, such as `4+1`. Half a die has a count of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitDice {
    pub count: i32,
    pub plus: i32,
}

impl FromStr for HitDice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace(['–', '−'], "-").replace(' ', "");
        if ["1/2", "½"].contains(&text.as_str()) {
            return Ok(HitDice { count: 0, plus: 0 });
        }
        let (count, plus) = text.find(['+', '-']).map_or((text.as_str(), "0"), |sign| text.split_at(sign));
        match (count.parse(), plus.parse()) {
            (Ok(count @ 1..=100), Ok(plus @ -100..=100)) => Ok(HitDice { count, plus }),
            _ => Err("Hit Dice are from 1 to 100, written like 3, \"4+1\", \"1-1\" or \"1/2\""),
        }
    }
}

impl fmt::Display for HitDice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            HitDice { count: 0, .. } => write!(f, "1/2"),
            HitDice { count, plus: 0 } => write!(f, "{count}"),
            HitDice { count, plus } => write!(f, "{count}{plus:+}"),
        }
    }
}

/// How a character compares with others of its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Might {
    Weak,
    #[default]
    Usual,
    Strong,
}
word_list!(Might);

/// `C` is the creature, which holds this sheet and so cannot be named here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet<C> {
    /// `None` for a monster.
    pub class: Option<Arc<Class>>,
    /// For a character, the count is its level.
    pub hit_dice: HitDice,
    /// Those of an ordinary one of its kind, which make it a monster character.
    pub normal_hit_dice: Option<HitDice>,
    /// Its Hits, in place of a roll or an average.
    pub hit_points: Option<i32>,
    /// `None` is the least that its level takes.
    pub experience: Option<i32>,
    /// What defeating it is worth.
    pub xp_value: i32,
    pub might: Might,
    /// Of its own hide. Worn armor counts instead if that is better.
    pub armor_class: i32,
    /// Its hide has no gaps for a called shot to find.
    pub gapless: bool,
    pub armor: Option<Armor>,
    pub shield: bool,
    /// From a class ability, a ring or the like. Higher is better.
    pub ac_bonus: i32,
    /// With each weapon that does not say otherwise.
    pub mastery: Training,
    pub skills: Vec<String>,
    /// Those that it has in full, of which the first is free.
    pub languages: Vec<String>,
    pub partial_languages: Vec<String>,
    pub immunities: Vec<Immunity>,
    /// It can go into a frenzy without being of the class.
    pub berserk: bool,
    pub totem: Option<Arc<C>>,
    /// The name of the berserker that it follows.
    pub companion_of: Option<String>,
    pub memorized: Vec<Arc<Spell>>,
    /// All that its religion grants, at whatever level, if it is a cleric.
    pub prayers: Vec<Arc<Spell>>,
    /// Spells that were cast on it in a workshop, each with its caster's level.
    pub wards: Vec<(Arc<Spell>, i32)>,
    /// The kinds of the spells that its religion forbids.
    pub barred: Vec<String>,
    pub items: Vec<Arc<Item>>,
    /// The casting points that it had used before it last slept, and for how many hours it slept.
    pub points_spent: i32,
    pub slept: i32,
    /// `None` only until it has been read.
    pub unarmed: Option<Box<Weapon>>,
    pub tables: Arc<Tables>,
}

impl<C> Default for Sheet<C> {
    fn default() -> Self {
        Sheet {
            class: None,
            hit_dice: HitDice { count: 1, plus: 0 },
            normal_hit_dice: None,
            hit_points: None,
            experience: None,
            xp_value: 0,
            might: Might::Usual,
            armor_class: Armor::NONE,
            gapless: false,
            armor: None,
            shield: false,
            ac_bonus: 0,
            mastery: Training::default(),
            skills: Vec::new(),
            languages: vec![Self::COMMON.to_owned()],
            partial_languages: Vec::new(),
            immunities: Vec::new(),
            berserk: false,
            totem: None,
            companion_of: None,
            memorized: Vec::new(),
            prayers: Vec::new(),
            wards: Vec::new(),
            barred: Vec::new(),
            items: Vec::new(),
            points_spent: 0,
            slept: 0,
            unarmed: None,
            tables: Arc::default(),
        }
    }
}

impl<C> Sheet<C> {
    /// The free language of a sheet that lists none.
    pub const COMMON: &str = "Common";

    /// Or its Hit Dice.
    pub fn level(&self) -> i32 {
        self.hit_dice.count
    }

    pub fn has_skill(&self, skill: &str) -> bool {
        self.skills.iter().any(|known| known.eq_ignore_ascii_case(skill))
    }

    pub fn can_frenzy(&self) -> bool {
        self.berserk || self.class.as_ref().is_some_and(|class| class.berserk)
    }

    pub fn is_barred(&self, spell: &Spell) -> bool {
        self.barred.iter().any(|kind| fold(kind) == fold(&spell.kind))
    }
}
