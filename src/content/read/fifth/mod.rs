//! The keys of the `fifth` rules.

mod magic;

use super::creature::creature_type;
use super::node::Node;
use super::record::Record;
use super::ruleset_keys::RulesetKeys;
use super::special::ability;
use crate::content::fifth::{CONDITIONS, DamageType, Rider, Skill, Trait, condition_name};
use crate::content::words::{hyphenated, quoted};
use crate::content::{Creature, Library, Status, Weapon};
use crate::dice::Dice;

/// In one action.
const MAX_ATTACKS: usize = 8;

pub const DIALECT: RulesetKeys = RulesetKeys {
    required: &["hit_points", "armor_class", "weapons"],
    required_of_weapons: &["damage", "type"],
    define: |_, _| {},
    creature,
    weapon,
    spell: magic::spell,
};

fn creature(creature: &mut Creature, record: &mut Record, library: &Library) {
    let is_monster = record.set("hit_dice", &mut creature.hit_dice, |node| node.number(1..=200));
    let is_character = record.set("level", &mut creature.hit_dice, |node| match is_monster {
        true => node.refuse("a character has a \"level\" and a monster has \"hit_dice\"; give only one"),
        false => node.number(1..=20),
    });
    record.set_or_clear("challenge_rating", &mut creature.challenge_rating, Node::parsed);
    if creature.abilities.contains(&None) {
        record.node.refuse::<()>("under the fifth rules a creature has all six abilities");
    }
    let kinds: Vec<String> = creature.weapons.iter().map(|weapon| weapon.kind.clone()).collect();

    let sheet = creature.fifth_mut();
    sheet.is_character = is_character || sheet.is_character && !is_monster;
    record.set("hit_points", &mut sheet.hit_points, |node| node.number(1..=10_000));
    record.set("armor_class", &mut sheet.armor_class, |node| node.number(1..=50));
    record.set_or_clear("unarmored", &mut sheet.unarmored, |node| node.number(1..=50));
    record.set("hit_die", &mut sheet.hit_die, |node| node.number(4..=20));
    record.set("saves", &mut sheet.saves, |node| node.each(6, "abilities", ability));
    record.set("skills", &mut sheet.skills, |node| names(node, "skills", "a skill", Skill::ALL, Skill::name));
    record.set("attacks", &mut sheet.attacks, |node| node.number(1..=MAX_ATTACKS as i32));
    // New weapons take the place of the old in a multiattack that was not given anew.
    sheet.multiattack.retain(|kind| kinds.contains(kind));
    record.set("multiattack", &mut sheet.multiattack, |node| {
        node.each(MAX_ATTACKS, "attacks", |node| match hyphenated(&node.word()?) {
            kind if kinds.contains(&kind) => Some(kind),
            kind => node.refuse(format!("{} is not among its weapons, which are {}", quoted(&kind), kinds.join(", "))),
        })
    });
    record.set("critical", &mut sheet.critical, |node| node.number(2..=20));
    record.set("traits", &mut sheet.traits, |node| names(node, "traits", "a trait", Trait::ALL, Trait::name));
    record.set_or_clear("sneak_attack", &mut sheet.sneak_attack, Node::parsed);
    record.set("regeneration", &mut sheet.regeneration, |node| node.number(0..=100));
    let types = |node: Node| node.each(DamageType::ALL.len(), "types of damage", damage_type);
    record.set("resistances", &mut sheet.resistances, types);
    record.set("immunities", &mut sheet.immunities, types);
    record.set("vulnerabilities", &mut sheet.vulnerabilities, types);
    record.set("condition_immunities", &mut sheet.condition_immunities, |node| {
        names(node, "conditions", "a condition", CONDITIONS, condition_name)
    });
    magic::powers(creature, record, library);
}

fn names<T: Copy, const N: usize>(
    node: Node,
    many: &str,
    one: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Option<Vec<T>> {
    node.each(N, many, |node| node.choice(one, all.map(|it| (name(it), it))))
}

fn damage_type(node: Node) -> Option<DamageType> {
    node.choice("a type of damage", DamageType::ALL.map(|it| (it.name(), it)))
}

fn weapon(weapon: &mut Weapon, record: &mut Record) {
    record.set("finesse", &mut weapon.finesse, Node::flag);
    if record.has("count") {
        record.node.refuse::<()>("under the fifth rules a weapon has no \"count\"; list it twice in \"multiattack\"");
    }
    let sheet = weapon.fifth_mut();
    record.set("type", &mut sheet.damage_type, damage_type);
    record.set_or_clear("long_range", &mut sheet.long_range, |node| node.feet(5..=4000));
    record.set_or_clear("extra", &mut sheet.extra, extra);
    record.set_or_clear("on_hit", &mut sheet.on_hit, rider);
}

fn extra(node: Node) -> Option<(Dice, DamageType)> {
    let mut record = node.record("extra damage")?;
    let (dice, kind) = (record.require("damage").and_then(Node::parsed), record.require("type").and_then(damage_type));
    record.finish();
    dice.zip(kind)
}

fn rider(node: Node) -> Option<Rider> {
    let mut record = node.record("what a hit does")?;
    let save = record.require("save").and_then(ability);
    let dc = record.require("dc").and_then(|node| node.number(1..=100));
    let conditions = CONDITIONS.map(|it: Status| (condition_name(it), Some(it))).into_iter().chain([("prone", None)]);
    let condition = record.require("condition").and_then(|node| node.choice("a condition", conditions));
    let spares = record.take("spares").and_then(creature_type);
    record.finish();
    Some(Rider { save: save?, dc: dc?, condition: condition?, spares })
}
