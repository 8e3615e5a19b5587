//! The keys of a creature.

use super::feats::feats;
use super::gear::damage_kinds;
use super::magic::magic;
use super::special::specials;
use crate::content::read::definition::carried;
use crate::content::{Creature, Library, Load, Node, Record, Reduction, Save, Saves, Skill};

pub fn creature(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set("hit_dice", &mut creature.hit_dice, |node| node.number(1..=200));
    record.set_or_clear("challenge_rating", &mut creature.challenge_rating, Node::parsed);
    magic(record, &mut creature.magic, library);
    feats(creature, record, library);

    let sheet = creature.d20_mut();
    record.set("hit_points", &mut sheet.hit_points, |node| node.number(1..=10_000));
    record.set("published", &mut sheet.published, Node::flag);
    record.set("base_attack", &mut sheet.base_attack, |node| node.number(0..=100));
    record.set("grapple_bonus", &mut sheet.grapple_bonus, |node| node.number(-100..=100));
    record.set("natural_armor", &mut sheet.natural_armor, |node| node.number(0..=100));
    record.set("deflection", &mut sheet.deflection, |node| node.number(0..=100));
    record.set_or_clear("reduction", &mut sheet.reduction, reduction);
    specials(record, &mut sheet.specials);
    record.set("load", &mut sheet.load, |node| node.choice("a load", Load::NAMED));
    record.set("unkillable", &mut sheet.unkillable, Node::flag);
    record.take("saves").and_then(|node| saves(node, &mut sheet.saves));
    record.take("skills").and_then(|node| skills(node, &mut sheet.skills, &mut sheet.open_lock));
    record.set_or_clear("armor", &mut sheet.armor, |node| carried(node, library, |it, _| it));
    record.set_or_clear("shield", &mut sheet.shield, |node| carried(node, library, |it, _| it));
}

fn saves(node: Node, bonuses: &mut Saves) -> Option<()> {
    let mut record = node.record("the saves")?;
    for (save, short) in Save::ALL.into_iter().zip(["fort", "ref", "will"]) {
        for key in [short, save.name()] {
            record.set(key, &mut bonuses[save as usize], |node| node.number(-100..=100));
        }
    }
    record.finish();
    Some(())
}

fn skills(node: Node, ranks: &mut Vec<(Skill, i32)>, open_lock: &mut Option<i32>) -> Option<()> {
    let mut record = node.record("the skills")?;
    record.set_or_clear("open_lock", open_lock, |node| node.number(-100..=100));
    for skill in Skill::ALL {
        let mut given = ranks.extract_if(.., |(known, _)| *known == skill).next().map(|(_, given)| given);
        record.set_or_clear(skill.key(), &mut given, |node| node.number(-100..=100));
        ranks.extend(given.map(|given| (skill, given)));
    }
    record.finish();
    Some(())
}

/// As a stat block writes it: `5/bludgeoning`, `10/magic and silver`, `3/-`.
pub fn reduction(node: Node) -> Option<Reduction> {
    let text = node.word()?.to_lowercase();
    let parts = text.split_once('/').and_then(|(amount, except)| Some((amount.trim().parse().ok()?, except)));
    let Some((amount @ 1..=1000, except)) = parts else {
        return node.refuse("damage reduction is from 1 to 1000, written like \"5/bludgeoning\" or \"3/-\"");
    };
    let needs_all = except.contains(" and ");
    if needs_all && except.contains(" or ") {
        return node.refuse("damage reduction takes \"and\" or \"or\", not both");
    }
    node.known(damage_kinds(except.trim_matches([' ', '-', '–', '—']))).map(|except| Reduction {
        amount,
        except,
        needs_all,
    })
}
