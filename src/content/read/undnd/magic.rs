//! Spells, and the list of all that a creature can cast, drink or breathe.

use std::sync::Arc;

use crate::content::read::definition::look_up;
use crate::content::undnd::{Calling, Save};
use crate::content::{
    Affects, Creature, EffectKind, Library, MAX_POWERS, Node, Origin, Power, Record, Scale, Shape, Size, Spell,
    SpellEffect, Status, lasting,
};

pub fn spell(spell: &mut Spell, record: &mut Record) {
    let sheet = spell.undnd_mut();
    let list = |node: Node| node.choice("a list of spells", Calling::NAMED);
    record.set("lists", &mut sheet.lists, |node| node.each(Calling::NAMED.len(), "lists", list));
    record.set_or_clear("save", &mut sheet.save, |node| node.choice("a save", Save::NAMED));
    record.set_or_clear("strongest", &mut sheet.strongest, |node| node.number(0..=100));
    if let Some(what) = unplayed(spell) {
        record.node.refuse::<()>(format!("the undnd rules do not play a spell with {what}"));
    }
}

/// What it has that these rules do not play.
fn unplayed(spell: &Spell) -> Option<&'static str> {
    let effect = |effect: &SpellEffect| match &effect.kind {
        _ if effect.if_saved || effect.largest != Size::Colossal => Some("\"if_saved\" or \"largest\""),
        EffectKind::Damage(..) | EffectKind::Heal(_) | EffectKind::Ends(_) => None,
        EffectKind::Condition(Status::Asleep | Status::Charmed | Status::Entangled | Status::Paralyzed) => None,
        EffectKind::Condition(status) if status.is_optical() => None,
        EffectKind::Condition(_) => {
            Some("a condition other than asleep, charmed, entangled, paralyzed, invisible, glowing or shrouded")
        }
        EffectKind::Modifier { affects, kind: None, one_attack: false, skillful: None, .. } => {
            let is_played =
                |it: &Affects| matches!(it, Affects::Attack | Affects::Damage | Affects::Defense | Affects::Speed);
            (!affects.iter().all(is_played)).then_some("a modifier to anything but attack, damage, defense or speed")
        }
        _ => Some("an effect other than damage, heal, condition, ends or a plain modifier"),
    };
    let is_ray = spell.shape == Shape::Ray || spell.rays != Scale::fixed(1);
    let is_odd = spell.whole_turn || spell.save_each_turn || spell.stopped_by.is_some();
    let keys = is_odd.then_some("\"whole_turn\", \"save_each_turn\" or \"stopped_by\"");
    is_ray.then_some("a ray").or(keys).or_else(|| spell.effects.iter().find_map(effect))
}

pub fn powers(creature: &mut Creature, record: &mut Record, library: &Library) {
    let spell = |node| look_up::<Spell>(node, library);
    let sheet = creature.undnd_mut();
    record.set("spells", &mut sheet.memorized, |node| node.each(MAX_POWERS, "spells", spell));
    record.set("barred", &mut sheet.barred, |node| node.each(MAX_POWERS, "spells", |it| Some(spell(it)?.kind.clone())));
    record.set("items", &mut sheet.items, |node| node.each(MAX_POWERS, "items", |node| look_up(node, library)));
    record.set("points_spent", &mut sheet.points_spent, |node| node.number(0..=1000));
    record.set("slept", &mut sheet.slept, |node| node.number(0..=24));

    let of = |origin| creature.magic.powers.iter().filter(|power| power.origin == origin).cloned().collect();
    let (mut potions, mut attacks): (Vec<_>, Vec<_>) = (of(Origin::Potion), of(Origin::Breath));
    let potion = |node| Some(Power::new(spell(node)?, Origin::Potion, Some(1)));
    record.set("potions", &mut potions, |node| node.each(MAX_POWERS, "potions", potion));
    record.set("special_attacks", &mut attacks, |node| node.each(MAX_POWERS, "attacks", |it| attack(it, library)));
    let items = creature.undnd().items.iter().filter_map(|item| {
        let spell = Spell { name: lasting(item.name.clone()), ..Spell::clone(item.spell.as_ref()?) };
        Some(Power {
            caster_level: Some(item.caster_level),
            ..Power::new(Arc::new(spell), Origin::Special, Some(item.uses))
        })
    });
    creature.magic.powers = items.chain(potions).chain(attacks).collect();
    let is_granted = |spell: &&Arc<Spell>| {
        let has_religion = creature.calling() == Some(Calling::Cleric);
        has_religion && spell.undnd().lists.contains(&Calling::Cleric) && !creature.undnd().is_barred(spell)
    };
    let mut prayers: Vec<_> = library.spells().filter(is_granted).cloned().collect();
    prayers.sort_by_key(|spell| spell.level);
    prayers.truncate(MAX_POWERS);
    creature.undnd_mut().prayers = prayers;
    creature.list_spells();
}

/// A spell's kind, to use at will, or `(kind:, uses:)`.
fn attack(node: Node, library: &Library) -> Option<Power> {
    if node.entries().is_none() {
        return Some(Power::new(look_up(node, library)?, Origin::Breath, None));
    }
    let mut record = node.record("a special attack")?;
    let spell = record.require("kind").and_then(|node| look_up(node, library));
    let uses = record.take("uses").and_then(|node| node.number(1..=100));
    record.finish();
    Some(Power::new(spell?, Origin::Breath, uses.map(|uses| uses as u8)))
}
