//! Spells, and a creature's spells, potions and special attacks.

use crate::content::d20::School;
use crate::content::read::power::{self, Entry, powers};
use crate::content::{Library, Magic, Node, Occasion, Origin, Record, Save, Spell};

pub fn spell(spell: &mut Spell, record: &mut Record) {
    if spell.when == Occasion::LegendaryAction || spell.reaction {
        record.node.refuse::<()>("only \"fifth\" has legendary actions and reactions");
    }
    if matches!(spell.when, Occasion::Fells | Occasion::SpellCast | Occasion::Falling) {
        record.node.refuse::<()>(format!("only \"fifth\" has \"{}\"", spell.when.name()));
    }
    let sheet = spell.d20_mut();
    record.set_or_clear("save", &mut sheet.save, save);
    record.set_or_clear("school", &mut sheet.school, |node| node.choice("a school of magic", School::NAMED));
    record.set("spell_resistance", &mut sheet.spell_resistance, Node::flag);
    record.set("save_bonus_if", &mut sheet.save_bonus_if, crate::content::read::proviso::provisos);
    record.set("attack_bonus", &mut sheet.attack_bonus, |node| node.number(-20..=20));
    record.set("attack_bonus_if", &mut sheet.attack_bonus_if, crate::content::read::proviso::provisos);
    record.set("by_hit_dice", &mut sheet.by_hit_dice, Node::flag);
    record.set("casting_time", &mut sheet.casting_time, |node| node.number(0..=10));
    record.set("scorches", &mut sheet.scorches, Node::flag);
    record.set("needs_flame", &mut sheet.needs_flame, Node::flag);
    record.set_or_clear("counters", &mut sheet.counters, |node| {
        node.choice("a kind of ground", crate::grid::Ground::NAMED)
    });
    spell.whole_turn |= spell.d20().casting_time > 0;
}

fn save(node: Node) -> Option<Save> {
    let short = ["fort", "ref"].into_iter().zip(Save::ALL);
    node.choice("a save", Save::NAMED.into_iter().chain(short))
}

pub fn magic(record: &mut Record, magic: &mut Magic, library: &Library) {
    power::magic(record, magic, library);
    // `Some(None)` stands for the breath that it had, if any.
    let mut breath = Some(None);
    record.set_or_clear("breath", &mut breath, |node| powers(node, Entry::of(Origin::Breath), library).map(Some));
    if breath != Some(None) {
        magic.replace(Origin::Breath, breath.flatten().unwrap_or_default());
    }
}
