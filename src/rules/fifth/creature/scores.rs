//! `fifth-proficiency`: the numbers that follow from a creature's sheet and its state.

use crate::content::ChallengeRating;
use crate::content::fifth::{Skill, Trait};
use crate::rules::fifth::prelude::*;

/// To armor class and Dexterity saves.
pub const HALF_COVER: i32 = 2;

pub fn modifier_of(score: i32) -> i32 {
    score.div_euclid(2) - 5
}

pub fn score(creature: &Creature, ability: Ability) -> i32 {
    creature.abilities[ability as usize].unwrap_or(10)
}

pub fn modifier(creature: &Creature, ability: Ability) -> i32 {
    modifier_of(score(creature, ability))
}

/// By a character's level, and by a monster's challenge rating.
pub fn proficiency(creature: &Creature) -> i32 {
    let rank = match creature.challenge_rating {
        _ if creature.fifth().is_character => creature.hit_dice,
        Some(ChallengeRating::Whole(rating)) => rating.into(),
        _ => 1,
    };
    2 + (rank - 1) / 4
}

pub fn ability(creature: &Creature, ability: Ability, is_proficient: bool) -> Terms {
    let proficiency = if is_proficient { proficiency(creature) } else { 0 };
    Terms::of(ability.name(), modifier(creature, ability)).and("proficiency", proficiency)
}

pub fn save(creature: &Creature, with: Ability) -> Terms {
    ability(creature, with, creature.fifth().saves.contains(&with))
}

pub fn skill(creature: &Creature, skill: Skill) -> Terms {
    let with = skill.ability();
    let is_expert = creature.fifth().expertise.contains(&skill);
    let mut terms = ability(creature, with, is_expert || creature.fifth().skills.contains(&skill));
    terms.add_if(is_expert, "expertise", proficiency(creature));
    terms
}

/// What it resists a shove or a grapple with.
pub fn nimblest(creature: &Creature) -> Skill {
    let is_nimble = skill(creature, Skill::Acrobatics).total() > skill(creature, Skill::Athletics).total();
    if is_nimble { Skill::Acrobatics } else { Skill::Athletics }
}

pub fn initiative(creature: &Creature) -> Terms {
    ability(creature, Ability::Dexterity, false)
}

pub fn armor_class(who: Fighter, cover: bool) -> Terms {
    armor_class_against(who, None, cover)
}

pub fn armor_class_against(who: Fighter, attacker: Option<CreatureId>, cover: bool) -> Terms {
    let mut terms = Terms::of("armor class", who.creature().fifth().armor_class);
    terms.add_if(cover, "half cover", HALF_COVER);
    terms.add_if(effects::has(who, Status::Hasted), "haste", 2);
    terms.with(&modifiers::of(who, &[Affects::Defense]).against(attacker, None).mean())
}

pub fn has(who: Fighter, wanted: Trait) -> bool {
    who.creature().fifth().traits.contains(&wanted)
}

pub fn is_character(who: Fighter) -> bool {
    who.creature().fifth().is_character
}

/// Such as `1d8+4`.
pub fn plus(dice: Dice, terms: &Terms) -> Dice {
    Dice { plus: dice.plus.saturating_add(terms.total() as i16), ..dice }
}

/// A monster's armor class is its own.
pub fn unarmored(creature: &Creature) -> i32 {
    let sheet = creature.fifth();
    let bare = if sheet.is_character { 10 + modifier(creature, Ability::Dexterity) } else { sheet.armor_class };
    sheet.unarmored.unwrap_or(bare).min(sheet.armor_class)
}

/// Its own arm's.
pub fn natural_reach(who: Fighter) -> Feet {
    who.natural_reach().max(Feet::SQUARE)
}
