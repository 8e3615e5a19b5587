//! The keys of a creature.

use crate::content::fifth::{Skill, Trait, is_called};
use crate::content::read::terms::{ability, damage_type, status};
use crate::content::{Creature, DamageType, Library, Node, Record, Status, hyphenated, quoted};

/// In one action.
const MAX_ATTACKS: usize = 8;

pub fn creature(creature: &mut Creature, record: &mut Record, library: &Library) {
    let is_monster = record.set("hit_dice", &mut creature.hit_dice, |node| node.number(1..=200));
    let is_character = record.set("level", &mut creature.hit_dice, |node| match is_monster {
        true => node.refuse("a character has a \"level\" and a monster has \"hit_dice\"; give only one"),
        false => node.number(1..=20),
    });
    record.set_or_clear("challenge_rating", &mut creature.challenge_rating, Node::parsed);
    if creature.abilities.contains(&None) {
        record.node.refuse::<()>("under the fifth rules a creature has all six abilities");
    }

    let sheet = creature.fifth_mut();
    sheet.is_character = is_character || sheet.is_character && !is_monster;
    record.set("hit_points", &mut sheet.hit_points, |node| node.number(1..=10_000));
    record.set("armor_class", &mut sheet.armor_class, |node| node.number(1..=50));
    record.set_or_clear("unarmored", &mut sheet.unarmored, |node| node.number(1..=50));
    record.set("hit_die", &mut sheet.hit_die, |node| node.number(4..=20));
    record.set("saves", &mut sheet.saves, |node| node.each(6, "abilities", ability));
    record.set("skills", &mut sheet.skills, |node| names(node, "skills", "a skill", &Skill::NAMED));
    record.set("expertise", &mut sheet.expertise, |node| names(node, "skills", "a skill", &Skill::NAMED));
    record.set("attacks", &mut sheet.attacks, |node| node.number(1..=MAX_ATTACKS as i32));
    record.set_or_clear("armored", &mut sheet.armored, Node::flag);
    record.set("relentless", &mut sheet.relentless, |node| node.number(0..=1000));
    record.set("critical", &mut sheet.critical, |node| node.number(2..=20));
    record.set("traits", &mut sheet.traits, |node| names(node, "traits", "a trait", &Trait::NAMED));
    record.set_or_clear("sneak_attack", &mut sheet.sneak_attack, Node::parsed);
    record.set("regeneration", &mut sheet.regeneration, |node| node.number(0..=100));
    let types = |node: Node| node.each(DamageType::ALL.len(), "types of damage", damage_type);
    record.set("resistances", &mut sheet.resistances, types);
    record.set("immunities", &mut sheet.immunities, types);
    record.set("vulnerabilities", &mut sheet.vulnerabilities, types);
    record.set("condition_immunities", &mut sheet.condition_immunities, |node| {
        node.each(Status::ALL.len(), "conditions", status)
    });
    record.set("condition_advantages", &mut sheet.condition_advantages, |node| {
        node.each(Status::ALL.len(), "conditions", status)
    });
    super::magic::powers(creature, record, library);
    multiattack(creature, record);
}

/// One routine, or a list of them.
fn multiattack(creature: &mut Creature, record: &mut Record) {
    let kinds: Vec<String> = creature.weapons.iter().map(|weapon| weapon.kind.clone()).collect();
    let has = |word: &String| kinds.contains(word) || creature.magic.powers.iter().any(|it| is_called(it, word));
    let routine = |node: Node| {
        node.each(MAX_ATTACKS, "attacks", |node| match hyphenated(&node.word()?) {
            word if has(&word) => Some(word),
            word => node.refuse(format!(
                "{} is not among its weapons, which are {}, or its abilities",
                quoted(&word),
                kinds.join(", ")
            )),
        })
    };
    let given = record.take("multiattack").and_then(|node| {
        match node.ron()[1.min(node.ron().len())..].trim_start().starts_with('[') {
            true => node.each(12, "routines", routine),
            false => routine(node).map(|only| vec![only]),
        }
    });
    // New weapons take the place of the old in a multiattack that was not given anew.
    let kept = || creature.fifth().routines().map(|it| it.iter().filter(|it| has(it)).cloned().collect()).collect();
    let mut all = given.unwrap_or_else(kept).into_iter();
    let sheet = creature.fifth_mut();
    (sheet.multiattack, sheet.other_routines) = (all.next().unwrap_or_default(), all.collect());
}

fn names<T: Copy>(node: Node, many: &str, one: &str, named: &[(&str, T)]) -> Option<Vec<T>> {
    node.each(named.len(), many, |node| node.choice(one, named.iter().copied()))
}
