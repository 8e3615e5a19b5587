//! Weapons, armor and shields.

use super::special::riders;
use crate::content::read::definition::{Definition, define};
use crate::content::read::terms::enhanced;
use crate::content::{
    Armor, ArmorWeight, Coverage, DamageKinds, Handling, Library, Loading, Node, Record, Rules, Shield, UnknownWord,
    Weapon, choose,
};

pub fn lists(lists: &mut [Record], library: &mut Library) {
    define::<Armor>(lists, library);
    define::<Shield>(lists, library);
}

pub fn weapon(weapon: &mut Weapon, record: &mut Record) {
    record.set("type", &mut weapon.kinds, |node| node.known(damage_kinds(&node.word()?)));
    record.set("finesse", &mut weapon.finesse, Node::flag);
    record.set("nonlethal", &mut weapon.nonlethal, Node::flag);
    record.set("off_hand", &mut weapon.off_hand, Node::flag);
    handling(record, &mut weapon.handling);
    let sheet = weapon.d20_mut();
    record.set("threat", &mut sheet.threat, |node| node.number(2..=20));
    record.set("multiplier", &mut sheet.multiplier, |node| node.number(2..=4));
    record.set("braces", &mut sheet.braces, Node::flag);
    record.set("no_increment", &mut sheet.no_increment, Node::flag);
    record.set("metal", &mut sheet.metal, Node::flag);
    record.set("tripping", &mut sheet.tripping, Node::flag);
    record.set_or_clear("limb", &mut sheet.limb, |node| node.number(1..=1000));
    riders(record, &mut sheet.riders);
}

fn handling(record: &mut Record, handling: &mut Handling) {
    record.set("sizes_smaller", &mut handling.sizes_smaller, |node| node.number(-8..=8));
    record.set("unarmed", &mut handling.unarmed, Node::flag);
    record.set("attached", &mut handling.attached, Node::flag);
    record.set("disarm", &mut handling.disarm, |node| node.number(-20..=20));
    record.set("close", &mut handling.close, Node::flag);
    record.set("lash", &mut handling.lash, Node::flag);
    record.set_or_clear("loading", &mut handling.loading, |node| node.choice("an action", Loading::NAMED));
}

/// Words such as `bludgeoning and piercing` or `cold iron or good`.
pub fn damage_kinds(words: &str) -> Result<DamageKinds, UnknownWord> {
    let words = words.to_lowercase().replace(" and ", ",").replace(" or ", ",");
    let bits = DamageKinds::NAMES.into_iter().zip(0..);
    let mut named = words.split(',').map(str::trim).filter(|word| !word.is_empty());
    named.try_fold(0, |all, word| Ok(all | 1 << choose("a type of damage", word, bits.clone())?)).map(DamageKinds)
}

impl Definition for Armor {
    fn required(_: Rules) -> &'static [&'static str] {
        &["bonus", "max_dex", "weight"]
    }

    fn blank(_: Rules) -> Self {
        Armor { metal: true, ..Armor::default() }
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        self.is_magic |= protection(record, &mut self.name, &mut self.bonus, &mut self.check_penalty);
        record.set("max_dex", &mut self.max_dex, |node| node.number(0..=50));
        record.set("weight", &mut self.weight, |node| node.choice("a weight of armor", ArmorWeight::NAMED));
        record.set("metal", &mut self.metal, Node::flag);
        record.set("coverage", &mut self.coverage, |node| node.choice("a coverage", Coverage::NAMED));
    }
}

impl Definition for Shield {
    fn required(_: Rules) -> &'static [&'static str] {
        &["bonus"]
    }

    fn blank(_: Rules) -> Self {
        Shield::default()
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        protection(record, &mut self.name, &mut self.bonus, &mut self.check_penalty);
        record.set_or_clear("max_dex", &mut self.max_dex, |node| node.number(0..=50));
        record.set("buckler", &mut self.buckler, Node::flag);
        record.set("attack_penalty", &mut self.attack_penalty, |node| node.number(-50..=0));
    }
}

/// The keys that armor and shields share. True if they enhance it.
fn protection(record: &mut Record, name: &mut String, bonus: &mut i32, check_penalty: &mut i32) -> bool {
    record.set("bonus", bonus, |node| node.number(0..=100));
    record.set("check_penalty", check_penalty, |node| node.number(-50..=0));
    let enhancement = record.take("enhancement").and_then(|node| node.number(0..=20)).unwrap_or(0);
    if enhancement > 0 {
        *name = enhanced(name, enhancement);
        *bonus += enhancement;
        // Magic armor is always masterwork.
        *check_penalty = (*check_penalty + 1).min(0);
    }
    record.set("name", name, Node::word);
    enhancement > 0
}
