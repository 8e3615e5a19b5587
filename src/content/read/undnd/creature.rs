//! The keys of a character or a monster.

use super::gear::{armor_class, training};
use super::tables::MAX_EXPERIENCE;
use crate::content::read::definition::{Definition, carried, look_up};
use crate::content::undnd::{AMBIDEXTERITY, Class, HEALING, HitDice, Might};
use crate::content::words::nearest;
use crate::content::{Creature, CreatureType, Grip, Immunity, Library, Node, Record, Rules, Weapon, fold};

const IMMUNITIES: [Immunity; 5] =
    [Immunity::Poison, Immunity::Paralysis, Immunity::Sleep, Immunity::Charm, Immunity::Magic];

pub fn creature(creature: &mut Creature, record: &mut Record, library: &Library) {
    let unarmed = Weapon {
        kind: "unarmed".into(),
        name: "Bare hands".into(),
        glyph: "fist".into(),
        damage: creature.unarmed_damage(),
        grip: Grip::Natural { secondary: false },
        ..Weapon::blank(Rules::Undnd)
    };
    class(creature, record, library);
    let sheet = creature.undnd_mut();
    (sheet.unarmed, sheet.tables) = (Some(Box::new(unarmed)), library.undnd.tables.clone());
    record.set("hit_dice", &mut sheet.hit_dice, Node::parsed);
    let level = |node: Node| Some(HitDice { count: node.number(1..=Class::MAX_LEVEL)?, plus: 0 });
    record.set("level", &mut sheet.hit_dice, level);
    record.set_or_clear("normal_hit_dice", &mut sheet.normal_hit_dice, Node::parsed);
    record.set_or_clear("hit_points", &mut sheet.hit_points, |node| node.number(1..=10_000));
    record.set_or_clear("experience", &mut sheet.experience, |node| node.number(0..=MAX_EXPERIENCE));
    record.set("xp_value", &mut sheet.xp_value, |node| node.number(0..=100_000));
    record.set("might", &mut sheet.might, |node| node.choice("a degree of might", Might::NAMED));
    record.set("armor_class", &mut sheet.armor_class, armor_class);
    record.set("gapless", &mut sheet.gapless, Node::flag);
    record.set_or_clear("armor", &mut sheet.armor, |node| carried(node, library, |it, _| it));
    record.set("shield", &mut sheet.shield, Node::flag);
    record.set("ac_bonus", &mut sheet.ac_bonus, |node| node.number(-20..=20));
    record.set("mastery", &mut sheet.mastery, training);
    record.set("skills", &mut sheet.skills, |node| node.each(100, "skills", skill));
    record.set("languages", &mut sheet.languages, |list| match languages(list)? {
        none if none.is_empty() => list.refuse("everyone has one language, which is free"),
        some => Some(some),
    });
    record.set("partial_languages", &mut sheet.partial_languages, languages);
    let immunity = |node: Node| node.choice("an immunity", IMMUNITIES.map(|it| (it.name(), it)));
    record.set("immunities", &mut sheet.immunities, |node| node.each(IMMUNITIES.len(), "immunities", immunity));
    record.set("berserk", &mut sheet.berserk, Node::flag);
    record.set_or_clear("totem", &mut sheet.totem, |node| match look_up::<Creature>(node, library)? {
        animal if animal.creature_type == CreatureType::Animal && animal.undnd().xp_value > 0 => Some(animal),
        _ => node.refuse("a totem is a creature of the animal type, with an \"xp_value\""),
    });
    record.set_or_clear("companion_of", &mut sheet.companion_of, Node::word);
    creature.hit_dice = creature.undnd().level().max(1);
    super::magic::powers(creature, record, library);
    for limit in creature.broken_limits() {
        record.node.refuse::<()>(limit);
    }
}

/// A class brings its infravision with it, unless the creature has been given its own.
fn class(creature: &mut Creature, record: &mut Record, library: &Library) {
    let of_class = |creature: &Creature| creature.undnd().class.as_ref().map(|it| it.infravision).unwrap_or_default();
    let has_its_own = creature.senses.darkvision != of_class(creature);
    record.set_or_clear("class", &mut creature.undnd_mut().class, |node| look_up(node, library));
    if !has_its_own {
        creature.senses.darkvision = of_class(creature);
    }
    record.set("infravision", &mut creature.senses.darkvision, |node| node.feet(0..=1000));
}

pub fn languages(list: Node) -> Option<Vec<String>> {
    list.each(100, "languages", language)
}

pub fn language(node: Node) -> Option<String> {
    match node.word()? {
        word if ["lawful", "neutral", "chaotic"].contains(&fold(&word).as_str()) => {
            node.refuse("these rules have no alignment languages")
        }
        word => Some(word),
    }
}

/// Any word is a skill, so a slip for one that counts in a fight gets a warning.
pub fn skill(node: Node) -> Option<String> {
    let word = node.word()?;
    match nearest(&word, [AMBIDEXTERITY, HEALING]) {
        Some(known) if fold(known) == fold(&word) => return Some(known.to_owned()),
        Some(known) if strsim::osa_distance(&fold(known), &fold(&word)) <= 2 => {
            node.warn("this skill does nothing in a fight", Some(known));
        }
        _ => {}
    }
    Some(word)
}
