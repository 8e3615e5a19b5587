//! Ability scores as they stand (`max-dex`, fatigue), and what follows from them: feats, saves, skills and speed.

use super::kit::Kit;
use super::{effects, health, hindrance};
use crate::battle::{Fighter, Terms};
use crate::content::{Ability, Affects, ArmorWeight, Bonds, CreatureType, Feat, Load, Save, Skill, Status};
use crate::grid::Feet;

pub fn load(who: Fighter) -> Load {
    match who.get::<Kit>().load {
        Load::Over if who.get::<hindrance::Hindrance>().unburdened => Load::Light,
        load => load,
    }
}

/// The lowest Max Dex Bonus of what it wears and carries.
pub fn max_dex(who: Fighter) -> Option<i32> {
    let burden = match load(who) {
        Load::Light => i32::MAX,
        Load::Medium => 3,
        Load::Heavy | Load::Over => 1,
    };
    Some(who.get::<Kit>().max_dex.min(burden)).filter(|&lowest| lowest < i32::MAX)
}

/// Whatever it wears and carries.
fn full_score(who: Fighter, ability: Ability) -> Option<i32> {
    let listed = who.creature().abilities[ability as usize];
    let mut score = match ability {
        Ability::Wisdom if who.creature().creature_type == CreatureType::Construct => return None,
        Ability::Intelligence if who.creature().creature_type == CreatureType::Construct => listed.unwrap_or(1),
        _ => listed?,
    };
    score += effects::total(who, Affects::Ability(ability));
    if matches!(ability, Ability::Strength | Ability::Dexterity) && health::is_fatigued(who) {
        score -= 2;
    }
    Some(score.max(0))
}

pub fn score(who: Fighter, ability: Ability) -> Option<i32> {
    let mut score = full_score(who, ability)?;
    if ability == Ability::Dexterity
        && let Some(max) = max_dex(who)
    {
        score = score.min(11 + 2 * max);
    }
    Some(score.max(0))
}

/// Why the score counts as 0, if it does.
fn useless(who: Fighter, ability: Ability) -> Option<&'static str> {
    match ability {
        Ability::Dexterity if effects::is_helpless(who) => Some("Dexterity, helpless"),
        Ability::Strength if effects::has(who, Status::Paralyzed) => Some("Strength, paralyzed"),
        _ => None,
    }
}

pub fn modifier(who: Fighter, ability: Ability) -> i32 {
    score(who, ability).map_or(0, |score| if useless(who, ability).is_some() { -5 } else { score / 2 - 5 })
}

fn term(who: Fighter, ability: Ability) -> Terms {
    Terms::of(useless(who, ability).unwrap_or(ability.name()), modifier(who, ability))
}

pub fn ability(who: Fighter, ability: Ability) -> Terms {
    term(who, ability).with(&effects::modifiers(who, Affects::Checks))
}

/// Whether it has the feat and the Dexterity to use it.
pub fn can_use(who: Fighter, feat: &Feat) -> bool {
    who.creature().has(feat) && is_nimble_enough(who, feat)
}

fn is_nimble_enough(who: Fighter, feat: &Feat) -> bool {
    let needs = match feat {
        Feat::Dodge | Feat::Mobility | Feat::SpringAttack | Feat::RapidShot | Feat::ImprovedGrapple => 13,
        Feat::TwoWeaponFighting => 15,
        Feat::ImprovedTwoWeaponFighting => 17,
        _ => return true,
    };
    // A monster's bonus feat needs no score, so only a score that has been lowered turns a feat off.
    let listed = who.creature().abilities[Ability::Dexterity as usize];
    score(who, Ability::Dexterity) >= listed.min(Some(needs))
}

pub fn save(who: Fighter, save: Save) -> Terms {
    let (key, feat, name) = match save {
        Save::Fortitude => (Ability::Constitution, Feat::GreatFortitude, "Great Fortitude"),
        Save::Reflex => (Ability::Dexterity, Feat::LightningReflexes, "Lightning Reflexes"),
        Save::Will => (Ability::Wisdom, Feat::IronWill, "Iron Will"),
    };
    let mut terms = Terms::of("base", who.creature().d20().saves[save as usize]).with(&term(who, key));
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
    let mut terms = Terms::of("ranks", ranks).with(&term(who, key));
    terms.add_if(matches!(key, Ability::Strength | Ability::Dexterity), "armor", (armor + shield).min(burden));
    effects::apply(who, Affects::Checks, &mut terms);
    terms
}

/// Bare hands have the full score.
pub fn open_lock(who: Fighter, is_bare: bool) -> Terms {
    let dexterity = if is_bare { full_score(who, Ability::Dexterity) } else { score(who, Ability::Dexterity) };
    let ranks = Terms::of("ranks", who.creature().d20().open_lock.unwrap_or(0));
    let terms = ranks.and(Ability::Dexterity.name(), dexterity.map_or(0, |score| score / 2 - 5));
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
    who.get::<Kit>().weight.max(burden)
}

pub fn speed(who: Fighter) -> Feet {
    let kit = who.get::<Kit>();
    let is_plain = kit.load == Load::Light && kit.weight == ArmorWeight::Light && effects::all(who).is_empty();
    match is_plain && hindrance::bonds(who) == Bonds::Free && !health::is_disabled(who) {
        true => Feet::from_squares(who.creature().speed.squares()),
        false => hindered_speed(who),
    }
}

#[inline(never)]
fn hindered_speed(who: Fighter) -> Feet {
    let mut squares = (who.creature().speed + Feet(effects::total(who, Affects::Speed))).squares().max(0);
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
