//! The words for spells, potions and special attacks.

use crate::content::{ByRules, DamageType, EffectKind, Occasion, Origin, Power, Shape, lowered};

/// For its button.
pub fn name(power: &Power) -> String {
    match power.origin {
        Origin::Potion => format!("Drink: {}", lowered(power.spell.name)),
        _ => power.spell.name.to_owned(),
    }
}

pub fn glyph(power: &Power) -> &'static str {
    match (power.origin, power.spell.effects.first().map(|effect| &effect.kind)) {
        (Origin::Potion, _) => "potion",
        (_, Some(EffectKind::Heal(_) | EffectKind::Repair(_))) => "heal",
        (_, Some(EffectKind::Damage(_, Some(DamageType::Cold)))) => "snow",
        (_, Some(EffectKind::Damage(_, Some(DamageType::Electricity)))) => "bolt",
        (_, Some(EffectKind::Damage(_, Some(DamageType::Acid | DamageType::Poison)))) => "poison",
        (Origin::Breath, _) | (_, Some(EffectKind::Damage(_, Some(DamageType::Fire)))) => "fire",
        (_, Some(EffectKind::Hold(_) | EffectKind::Swallow { .. })) => "grab",
        (_, Some(EffectKind::Summon(..) | EffectKind::Form { .. })) => "paw",
        (_, Some(EffectKind::Teleport(_) | EffectKind::Move { .. })) => "move",
        (_, Some(EffectKind::Slay | EffectKind::NegativeLevels(_))) => "skull",
        (_, Some(EffectKind::Zone(..))) => "wall",
        (_, Some(EffectKind::Attack(..))) => "attack",
        _ => "spell",
    }
}

pub fn rule(power: &Power) -> &'static str {
    match power.origin {
        Origin::Spell | Origin::SpellLike => "casting",
        Origin::Potion => "potions",
        Origin::Item => "items",
        _ => "special-attacks",
    }
}

pub fn help(power: &Power) -> &'static str {
    let is_cast = matches!(power.origin, Origin::Spell | Origin::SpellLike) && power.within.is_none();
    match (power.spell.when, is_cast, power.spell.whole_turn) {
        _ if power.origin == Origin::Potion && power.within.is_none() => {
            "Standard action. It provokes any enemy that guards your square."
        }
        (_, true, _) if matches!(&power.spell.sheet, ByRules::D20(it) if it.casting_time > 0) => {
            "Whole turn, and it takes effect on a later one. It provokes, and damage taken meanwhile can lose the spell."
        }
        (Occasion::FreeAction, ..) => "Free action, one a turn. It provokes nobody.",
        (Occasion::MoveAction, true, _) => {
            "Move action. It provokes, and damage taken while casting can lose the spell."
        }
        (Occasion::MoveAction, false, _) => "Move action. It provokes nobody.",
        (_, true, false) => "Standard action. It provokes, and damage taken while casting can lose the spell.",
        (_, true, true) => "Whole turn. It provokes, and damage taken while casting can lose the spell.",
        (_, false, false) => "Standard action. It provokes nobody.",
        (_, false, true) if power.spell.shape == Shape::Trample => "Whole turn. It provokes as a move does.",
        (_, false, true) => "Whole turn. It provokes nobody.",
    }
}

/// What follows the name of whoever uses it. `object` is the creature or the square that it is aimed at.
pub fn deed(power: &Power, object: Option<&str>) -> String {
    let name = lowered(power.spell.name);
    let link = match power.spell.shape {
        Shape::Caster if power.spell.journey().is_some() => "to go to",
        Shape::Cube(side) if power.spell.range.base > side.0 => "at",
        Shape::Wall(_) => "through",
        Shape::Trample => "on the way to",
        Shape::Cone(_) | Shape::Line(_) | Shape::Cube(_) => "toward",
        Shape::Burst(_) | Shape::Ray => "at",
        _ => "on",
    };
    let object = object.map(|object| format!(" {link} {object}")).unwrap_or_default();
    match power.origin {
        _ if power.within.is_some() => format!("uses its {name}{object}"),
        Origin::Spell | Origin::SpellLike => format!("casts {name}{object}"),
        Origin::Potion => format!("drinks a potion of {name}"),
        Origin::Breath if name == "breath" => format!("breathes{object}"),
        Origin::Feat => format!("uses {name}{object}"),
        Origin::Item => match source_and_spell(&name) {
            Some((item, spell)) => format!("casts {spell}{object} from its {item}"),
            None => format!("activates its {name}{object}"),
        },
        _ => format!("uses its {name}{object}"),
    }
}

/// Of an item's power that is named `wand of sleep` or `sleep (staff of dreams)`.
fn source_and_spell(name: &str) -> Option<(&str, &str)> {
    let among_several =
        name.strip_suffix(')').and_then(|name| name.rsplit_once(" (")).map(|(spell, item)| (item, spell));
    among_several.or(name.split_once(" of ").filter(|(item, _)| ["wand", "scroll"].contains(item)))
}
