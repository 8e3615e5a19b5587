//! Ability scores as they stand (`max-dex`, fatigue), and what follows from them: feats, saves, skills and speed.

use super::{effects, health, hindrance};
use crate::battle::{Fighter, Terms};
use crate::content::{Ability, Affects, ArmorWeight, Bonds, CreatureType, Feat, Load, Save, Skill, Status};
use crate::grid::Feet;

pub fn load(who: Fighter) -> Load {
    match who.creature().d20().load {
        Load::Over if who.get::<hindrance::Hindrance>().unburdened => Load::Light,
        load => load,
    }
}

/// The lowest Max Dex Bonus of what it wears and carries.
pub fn max_dex(who: Fighter) -> Option<i32> {
    let creature = who.creature();
    let shield = creature.d20().shield.as_ref().and_then(|shield| shield.max_dex);
    let burden = [None, Some(3), Some(1), Some(1)][load(who) as usize];
    creature.d20().armor.iter().map(|armor| armor.max_dex).chain(shield).chain(burden).min()
}

pub fn score(who: Fighter, ability: Ability) -> Option<i32> {
    let listed = who.creature().abilities[ability as usize];
    let mut score = match ability {
        Ability::Wisdom if who.creature().creature_type == CreatureType::Construct => return None,
        Ability::Intelligence if who.creature().creature_type == CreatureType::Construct => listed.unwrap_or(1),
        _ => listed?,
    };
    score += effects::modifiers(who, Affects::Ability(ability)).total();
    if matches!(ability, Ability::Strength | Ability::Dexterity) && health::is_fatigued(who) {
        score -= 2;
    }
    if let (Ability::Dexterity, Some(max)) = (ability, max_dex(who)) {
        score = score.min(11 + 2 * max);
    }
    Some(score.max(0))
}

pub fn modifier(who: Fighter, ability: Ability) -> i32 {
    score(who, ability).map_or(0, |score| score / 2 - 5)
}

pub fn ability(who: Fighter, ability: Ability) -> Terms {
    Terms::of(ability.name(), modifier(who, ability)).with(&effects::modifiers(who, Affects::Checks))
}

/// Whether it has the feat and the Dexterity to use it.
pub fn can_use(who: Fighter, feat: &Feat) -> bool {
    let needs = match feat {
        Feat::Dodge | Feat::Mobility | Feat::SpringAttack | Feat::RapidShot | Feat::ImprovedGrapple => 13,
        Feat::TwoWeaponFighting => 15,
        Feat::ImprovedTwoWeaponFighting => 17,
        _ => return who.creature().has(feat),
    };
    // A monster's bonus feat needs no score, so only a score that has been lowered turns a feat off.
    let listed = who.creature().abilities[Ability::Dexterity as usize];
    who.creature().has(feat) && score(who, Ability::Dexterity) >= listed.min(Some(needs))
}

pub fn save(who: Fighter, save: Save) -> Terms {
    let (key, feat, name) = match save {
        Save::Fortitude => (Ability::Constitution, Feat::GreatFortitude, "Great Fortitude"),
        Save::Reflex => (Ability::Dexterity, Feat::LightningReflexes, "Lightning Reflexes"),
        Save::Will => (Ability::Wisdom, Feat::IronWill, "Iron Will"),
    };
    let mut terms = Terms::of("base", who.creature().d20().saves[save as usize]).and(key.name(), modifier(who, key));
    terms.add_if(can_use(who, &feat), name, 2);
    terms.with(&effects::modifiers(who, Affects::Save(save)))
}

pub fn skill(who: Fighter, skill: Skill) -> Terms {
    let creature = who.creature();
    let key = match skill {
        Skill::Balance | Skill::EscapeArtist | Skill::Tumble => Ability::Dexterity,
        Skill::Climb | Skill::Jump => Ability::Strength,
        // The undead concentrate by force of personality.
        Skill::Concentration if score(who, Ability::Constitution).is_none() => Ability::Charisma,
        Skill::Concentration => Ability::Constitution,
        Skill::Heal => Ability::Wisdom,
    };
    let ranks = creature.d20().skills.iter().find(|(known, _)| *known == skill).map_or(0, |(_, ranks)| *ranks);
    let armor = creature.d20().armor.as_ref().map_or(0, |armor| armor.check_penalty);
    let shield = creature.d20().shield.as_ref().map_or(0, |shield| shield.check_penalty);
    let burden = [0, -3, -6, -6][load(who) as usize];
    let mut terms = Terms::of("ranks", ranks).and(key.name(), modifier(who, key));
    terms.add_if(matches!(key, Ability::Strength | Ability::Dexterity), "armor", (armor + shield).min(burden));
    terms.with(&effects::modifiers(who, Affects::Checks))
}

pub fn initiative(who: Fighter) -> Terms {
    let mut terms = ability(who, Ability::Dexterity);
    terms.add_if(can_use(who, &Feat::ImprovedInitiative), "Improved Initiative", 4);
    terms
}

/// What slows it: its armor or its load, whichever is worse.
pub fn armor_weight(who: Fighter) -> ArmorWeight {
    let burden = [ArmorWeight::Light, ArmorWeight::Medium, ArmorWeight::Heavy, ArmorWeight::Heavy][load(who) as usize];
    who.creature().d20().armor.as_ref().map_or(burden, |armor| armor.weight.max(burden))
}

pub fn speed(who: Fighter) -> Feet {
    let mut squares = (who.creature().speed + Feet(effects::modifiers(who, Affects::Speed).total())).squares().max(0);
    if armor_weight(who) > ArmorWeight::Light {
        // The SRD's table of reduced speeds is two thirds, rounded up to a square.
        squares -= squares / 3;
    }
    if load(who) == Load::Over {
        squares = squares.min(1);
    }
    let bonds = hindrance::bonds(who);
    if bonds == Bonds::Heavy {
        squares = 0;
    }
    if health::is_disabled(who) || effects::has(who, Status::Entangled) || bonds == Bonds::Bound {
        squares = (squares / 2).max(squares.min(1));
    }
    Feet::from_squares(squares)
}
