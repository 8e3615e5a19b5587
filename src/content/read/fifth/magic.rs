//! Spells under the `fifth` rules, and a creature's slots, spells and special attacks.

use std::sync::Arc;

use super::gear::damage_type;
use crate::content::fifth::CONDITIONS;
use crate::content::read::definition::{Definition, look_up};
use crate::content::read::terms::ability;
use crate::content::{
    Affects, Creature, EffectKind, Kind, Library, MAX_POWERS, Node, Origin, Power, Record, Spell, SpellEffect, Status,
};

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

    let foreign = [
        (spell.whole_turn, "whole_turn"),
        (spell.descriptor.is_some(), "descriptor"),
        (spell.stopped_by.is_some(), "stopped_by"),
        (spell.hit_dice.is_some(), "hit_dice"),
        (spell.save_bonus != 0, "save_bonus"),
    ];
    for (_, key) in foreign.into_iter().filter(|&(is_set, _)| is_set) {
        record.node.refuse::<()>(format!("a spell of the fifth rules has no \"{key}\""));
    }
    if let Some(fault) = spell.effects.iter().find_map(fault) {
        record.node.refuse::<()>(format!("under the fifth rules {fault}"));
    }
    let rolled = |effect: &&SpellEffect| matches!(effect.kind, EffectKind::Damage(..) | EffectKind::Heal(_));
    if spell.effects.iter().filter(rolled).count() > 1 {
        record.node.refuse::<()>("under the fifth rules a spell has one effect of damage or healing at most");
    }
}

/// Why these rules cannot play an effect.
fn fault(effect: &SpellEffect) -> Option<&'static str> {
    const CONDITION: &str = "a condition is paralyzed, poisoned, stunned, invisible, glowing or shrouded";
    let is_played = |it: &Affects| matches!(it, Affects::Attack | Affects::Damage | Affects::Defense | Affects::Speed);
    let is_known = |status: &Status| CONDITIONS.contains(status) || status.is_optical();
    match &effect.kind {
        _ if effect.if_saved => Some("no effect is \"if_saved\""),
        EffectKind::Damage(_, Some(_)) => Some("the \"type\" of damage is a key of the spell, not of its effect"),
        EffectKind::Repair(_) | EffectKind::Grow(_) => Some("no spell repairs a creature or changes its size"),
        EffectKind::Condition(status) if !is_known(status) => Some(CONDITION),
        EffectKind::Ends(statuses) if !statuses.iter().all(is_known) => Some(CONDITION),
        EffectKind::Modifier { affects, one_attack, .. } if *one_attack || !affects.iter().all(is_played) => {
            Some("a modifier is to attack, damage, defense or speed, and lasts as long as its spell")
        }
        _ => None,
    }
}

pub fn powers(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set("slots", &mut creature.fifth_mut().slots, |node| {
        let given = node.each(9, "levels of spell", |node| node.number(0..=20))?;
        Some(std::array::from_fn(|level| given.get(level).map_or(0, |&slots| slots as u8)))
    });
    let magic = &mut creature.magic;
    record.set_or_clear("caster_level", &mut magic.caster_level, |node| node.number(1..=100));
    record.set("casting_ability", &mut magic.ability, ability);
    for (key, origin) in [("spells", Origin::Spell), ("potions", Origin::Potion), ("special_attacks", Origin::Special)]
    {
        if let Some(powers) =
            record.take(key).and_then(|node| node.each(MAX_POWERS, key, |it| power(it, origin, library)))
        {
            magic.replace(origin, powers);
        }
    }
}

/// A spell's kind, or a record that changes one. With `uses`, a spell takes no slot.
fn power(node: Node, origin: Origin, library: &Library) -> Option<Power> {
    let uses = (origin == Origin::Potion).then_some(1);
    let plain = |spell| Power::new(spell, origin, uses);
    if node.entries().is_none() {
        return look_up(node, library).map(plain);
    }
    let mut record = node.record(Spell::WHAT)?;
    let known = record.require("kind").and_then(|kind| look_up(kind, library));
    let mut spell = known.map_or_else(|| Spell::blank(library.rules), Arc::unwrap_or_clone);
    spell.edit(&mut record, library);
    let mut power = plain(Arc::new(spell));
    record.set_or_clear("uses", &mut power.uses, |node| Some(node.number(1..=100)? as u8));
    record.set_or_clear("dc", &mut power.dc, |node| node.number(1..=100));
    record.finish();
    Some(power)
}
