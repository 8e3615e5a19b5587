//! What these rules add to a creature, a weapon and a spell.

use super::{Skill, Trait};
use crate::content::{Ability, CreatureType, DamageType, Status};
use crate::dice::Dice;
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// A player's, as against a monster. Its Hit Dice are its level.
    pub is_character: bool,
    /// With its Constitution counted.
    pub hit_points: i32,
    /// With its Dexterity, armor and shield counted.
    pub armor_class: i32,
    /// Out of its armor, if the usual rule does not give that.
    pub unarmored: Option<i32>,
    /// Its sides.
    pub hit_die: i32,
    /// These two are what it is proficient in.
    pub saves: Vec<Ability>,
    pub skills: Vec<Skill>,
    /// The skills to which it adds its proficiency bonus twice.
    pub expertise: Vec<Skill>,
    /// In one Attack action, with any weapons.
    pub attacks: i32,
    /// The kinds of weapon that it attacks with in one action, in order. An attack with any of them starts it.
    pub multiattack: Vec<String>,
    /// The lowest face that is a critical hit with a weapon.
    pub critical: i32,
    pub traits: Vec<Trait>,
    pub sneak_attack: Option<Dice>,
    pub regeneration: i32,
    pub resistances: Vec<DamageType>,
    pub immunities: Vec<DamageType>,
    pub vulnerabilities: Vec<DamageType>,
    pub condition_immunities: Vec<Status>,
    /// From the first level of spell up.
    pub slots: [u8; 9],
}

impl Default for Sheet {
    fn default() -> Self {
        let (saves, skills, multiattack, traits, resistances, immunities, vulnerabilities, condition_immunities) =
            Default::default();
        Sheet {
            is_character: false,
            hit_points: 1,
            armor_class: 10,
            unarmored: None,
            hit_die: 8,
            saves,
            skills,
            expertise: Vec::new(),
            attacks: 1,
            multiattack,
            critical: 20,
            traits,
            sneak_attack: None,
            regeneration: 0,
            resistances,
            immunities,
            vulnerabilities,
            condition_immunities,
            slots: [0; 9],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeaponSheet {
    pub damage_type: DamageType,
    /// `None` is four times its normal range.
    pub long_range: Option<Feet>,
    pub extra: Option<(Dice, DamageType)>,
    pub on_hit: Option<Rider>,
}

/// What a hit does to a target that fails a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub save: Ability,
    pub dc: i32,
    /// For a minute, with a new save at the end of each of its turns. `None` knocks it prone.
    pub condition: Option<Status>,
    pub spares: Option<CreatureType>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellSheet {
    pub save: Option<Ability>,
    pub damage_type: DamageType,
    pub bonus_action: bool,
    pub concentration: bool,
    /// Its healing adds the caster's ability modifier.
    pub adds_modifier: bool,
    /// Each level of slot above its own adds a ray, or else takes its dice once more.
    pub upcasts: bool,
    pub ignores_cover: bool,
    /// Once used, it is ready again when a d6 shows this or more at the start of a turn.
    pub recharge: Option<i32>,
}
