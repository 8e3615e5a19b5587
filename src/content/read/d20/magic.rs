//! Spells, and a creature's spells, potions and special attacks.

use std::sync::Arc;

use crate::content::d20::SpellSheet;
use crate::content::read::definition::{Definition, look_up};
use crate::content::read::terms::ability;
use crate::content::{ByRules, Kind, Library, MAX_POWERS, Magic, Node, Origin, Power, Record, Save, Spell};
use crate::dice::Dice;

pub fn spell(spell: &mut Spell, record: &mut Record) {
    let sheet = spell.d20_mut();
    record.set_or_clear("save", &mut sheet.save, save);
    record.set("spell_resistance", &mut sheet.spell_resistance, Node::flag);
}

fn save(node: Node) -> Option<Save> {
    let short = ["fort", "ref"].into_iter().zip(Save::ALL);
    node.choice("a save", Save::NAMED.into_iter().chain(short))
}

pub fn magic(record: &mut Record, magic: &mut Magic, library: &Library) {
    record.set_or_clear("caster_level", &mut magic.caster_level, caster_level);
    record.set("casting_ability", &mut magic.ability, ability);
    for (key, origin) in [("spells", Origin::Spell), ("potions", Origin::Potion), ("special_attacks", Origin::Special)]
    {
        if let Some(node) = record.take(key) {
            magic.replace(origin, node.each(MAX_POWERS, key, |node| power(node, origin, library)).unwrap_or_default());
        }
    }
    // `Some(None)` stands for the breath that it had, if any.
    let mut breath = Some(None);
    record.set_or_clear("breath", &mut breath, |node| power(node, Origin::Breath, library).map(Some));
    if breath != Some(None) {
        magic.replace(Origin::Breath, breath.flatten());
    }
}

fn caster_level(node: Node) -> Option<i32> {
    node.number(1..=100)
}

/// A spell's kind, or a record that changes one or, for a special attack, starts from nothing.
fn power(node: Node, origin: Origin, library: &Library) -> Option<Power> {
    let innate = matches!(origin, Origin::Breath | Origin::Special);
    let (uses, recharge) = ((!innate).then_some(1), (origin == Origin::Breath).then_some(Dice::new(1, 4)));
    let plain = |spell| Power { recharge, ..Power::new(spell, origin, uses) };
    if node.entries().is_none() {
        return look_up(node, library).map(plain);
    }
    let mut record = node.record(if innate { "a special attack" } else { Spell::WHAT })?;
    let blank = || Spell::blank(library.rules);
    let unresisted = |save| Spell { sheet: ByRules::D20(SpellSheet { save, spell_resistance: false }), ..blank() };
    let mut spell = match if innate { record.take("kind") } else { record.require("kind") } {
        Some(kind) => look_up(kind, library).map_or_else(blank, Arc::unwrap_or_clone),
        None if origin == Origin::Breath => {
            record.expect(Spell::required(library.rules));
            Spell { name: "Breath", half: true, ..unresisted(Some(Save::Reflex)) }
        }
        None => {
            record.expect(if innate { &["name", "shape", "effects"] } else { &[] });
            unresisted(None)
        }
    };
    spell.edit(&mut record, library);
    let mut power = plain(Arc::new(spell));
    record.set("uses", &mut power.uses, |node| match node.key().starts_with(char::is_alphabetic) {
        true => node.choice("a number of uses", [("at will", None)]),
        false => node.number(1..=100).map(|uses| Some(uses as u8)),
    });
    record.set_or_clear("caster_level", &mut power.caster_level, caster_level);
    record.set_or_clear("dc", &mut power.dc, |node| node.number(1..=100));
    record.set_or_clear("recharge", &mut power.recharge, Node::parsed);
    record.finish();
    Some(power)
}
