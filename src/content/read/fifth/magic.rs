//! Spells under the `fifth` rules, and a creature's slots, spells and special attacks.

use crate::content::read::power;
use crate::content::read::terms::{ability, damage_type};
use crate::content::{Creature, Library, Node, Record, Spell};

pub fn spell(spell: &mut Spell, record: &mut Record) {
    let sheet = spell.fifth_mut();
    record.set_or_clear("save", &mut sheet.save, ability);
    record.set("type", &mut sheet.damage_type, damage_type);
    record.set("bonus_action", &mut sheet.bonus_action, Node::flag);
    record.set("concentration", &mut sheet.concentration, Node::flag);
    record.set("adds_modifier", &mut sheet.adds_modifier, Node::flag);
    record.set("upcasts", &mut sheet.upcasts, Node::flag);
    record.set("ignores_cover", &mut sheet.ignores_cover, Node::flag);
    record.set_or_clear("recharge", &mut sheet.recharge, |node| node.number(2..=6));
}

pub fn powers(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set("slots", &mut creature.fifth_mut().slots, power::slots);
    power::magic(record, &mut creature.magic, library);
}
