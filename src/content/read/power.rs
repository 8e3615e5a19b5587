//! The lists of a creature's or a weapon's abilities, in `d20` and `fifth`.

use std::sync::Arc;

use super::amount::amount;
use super::definition::{Definition, look_up};
use super::spell::{set_occasion, unresisted};
use super::spell_effect::kind;
use super::terms::ability;
use crate::content::{
    Amount, EffectKind, Library, ListedFeat, MAX_POWERS, Magic, MagicItem, Node, Occasion, Origin, Power, Record,
    Rules, Save, Special, Spell, lasting,
};
use crate::dice::Dice;

const LISTS: [(&str, Origin); 6] = [
    ("spells", Origin::Spell),
    ("potions", Origin::Potion),
    ("special_attacks", Origin::Special),
    ("special_qualities", Origin::Quality),
    ("spell_like", Origin::SpellLike),
    ("items", Origin::Item),
];

pub fn magic(record: &mut Record, magic: &mut Magic, library: &Library) {
    record.set_or_clear("caster_level", &mut magic.caster_level, caster_level);
    record.set("casting_ability", &mut magic.ability, ability);
    if library.rules == Rules::Fifth {
        record.set("legendary_actions", &mut magic.legendary_actions, |node| node.number(0..=5));
    }
    // In `fifth` the slots are counted as the fight goes, since a spell can take a higher one.
    let slots = (library.rules == Rules::D20).then(|| record.take("slots").and_then(slots)).flatten();
    for (key, origin) in LISTS {
        let read = |node| power(node, Entry { slots, ..Entry::of(origin) }, library);
        if let Some(powers) = record.take(key).and_then(|node| node.each(MAX_POWERS, key, read)) {
            magic.replace(origin, powers);
        }
    }
}

/// From the first level of spell up.
pub fn slots(node: Node) -> Option<[u8; 9]> {
    let given = node.each(9, "levels of spell", |node| node.number(0..=20))?;
    Some(std::array::from_fn(|level| given.get(level).map_or(0, |&slots| slots as u8)))
}

pub fn specials_of_weapon(node: Node, library: &Library) -> Option<Vec<Power>> {
    node.each(8, "specials", |node| {
        match power(node, Entry { when: Occasion::Hits, ..Entry::of(Origin::Special) }, library)? {
            power if power.spell.when.is_chosen() => node.refuse("a weapon's special cannot be an action"),
            power => Some(power),
        }
    })
}

fn caster_level(node: Node) -> Option<i32> {
    node.number(1..=100)
}

/// What its list says of an entry.
#[derive(Clone, Copy)]
pub struct Entry {
    origin: Origin,
    when: Occasion,
    slots: Option<[u8; 9]>,
}

impl Entry {
    pub fn of(origin: Origin) -> Entry {
        Entry { origin, when: Occasion::Action, slots: None }
    }

    fn look_up(self, node: Node, library: &Library) -> Option<Arc<Spell>> {
        let is_special = || library.shelf().specials.get(node.key()).is_some();
        let is_spell = || library.shelf().spells.get(node.key()).is_some();
        match self.origin {
            Origin::Spell | Origin::Potion | Origin::SpellLike => look_up(node, library),
            Origin::Feat => look_up::<ListedFeat>(node, library).map(|it| Arc::new(it.0.clone())),
            Origin::Item => look_up::<MagicItem>(node, library).map(|it| Arc::new(it.0.clone())),
            // A spell serves as a special too.
            _ if !is_special() && is_spell() => look_up(node, library),
            _ => look_up::<Special>(node, library).map(|it| Arc::new(it.0.clone())),
        }
    }

    fn power(self, spell: Arc<Spell>, rules: Rules) -> Power {
        let (level, is_d20) = (spell.level as usize, rules == Rules::D20);
        let (uses, shares) = match (self.origin, self.slots) {
            (Origin::Spell, Some(_)) if level == 0 => (None, None),
            (Origin::Spell, Some(slots)) => (Some(slots[level - 1]), Some(lasting(format!("slots of level {level}")))),
            (origin, _) => ((origin == Origin::Potion || origin == Origin::Spell && is_d20).then_some(1), None),
        };
        let recharge = (self.origin == Origin::Breath).then_some(Dice::new(1, 4));
        Power { recharge, shares, ..Power::new(spell, self.origin, uses) }
    }
}

/// A kind, or a record that changes one or, unless it is a spell, starts from nothing.
pub fn power(node: Node, entry: Entry, library: &Library) -> Option<Power> {
    let rules = library.rules;
    if node.entries().is_none() {
        return entry.look_up(node, library).map(|spell| entry.power(spell, rules));
    }
    let is_spell = matches!(entry.origin, Origin::Spell | Origin::Potion | Origin::SpellLike);
    let mut record = node.record(if is_spell { "a spell" } else { "a special attack" })?;
    let kind_given = if is_spell { record.require("kind") } else { record.take("kind") };
    let mut spell = match kind_given.map(|kind| entry.look_up(kind, library)) {
        Some(Some(known)) => Arc::unwrap_or_clone(known),
        None if entry.origin == Origin::Breath => {
            let mut breath = Spell { name: "Breath", half: true, ..unresisted(rules) };
            breath.d20_mut().save = Some(Save::Reflex);
            breath
        }
        None if !is_spell => {
            record.expect(&["name"]);
            let mut blank = unresisted(rules);
            set_occasion(&mut blank, entry.when);
            blank
        }
        // The mistake has been told, and a stand-in keeps it from being followed by others.
        _ => Spell { when: Occasion::Never, note: Some(String::new()), ..Spell::blank(rules) },
    };
    spell.edit(&mut record, library);
    if let Some((node, dice)) = record.take("dice").and_then(|node| Some((node, amount(node)?)))
        && !set_dice(&mut spell, dice)
    {
        node.refuse::<()>("none of its effects has dice to change");
    }
    let mut power = entry.power(Arc::new(spell), rules);
    let has_own_uses = record.set("uses", &mut power.uses, |node| match node.key().starts_with(char::is_alphabetic) {
        true => node.choice("a number of uses", [("at will", None)]),
        false => node.number(1..=100).map(|uses| Some(uses as u8)),
    });
    power.shares = power.shares.filter(|_| !has_own_uses);
    record.set("used_up", &mut power.is_used_up, Node::flag);
    record.set_or_clear("shares", &mut power.shares, |node| node.word().map(lasting));
    record.set_or_clear("caster_level", &mut power.caster_level, caster_level);
    record.set_or_clear("dc", &mut power.dc, |node| node.number(1..=100));
    record.set("with", &mut power.with, |node| node.each(8, "weapons", kind));
    if rules == Rules::D20 {
        record.set_or_clear("recharge", &mut power.recharge, Node::parsed);
    }
    record.finish();
    Some(power)
}

/// False if no effect has any, even within another.
fn set_dice(spell: &mut Spell, dice: Amount) -> bool {
    spell.effects.iter_mut().any(|effect| match &mut effect.kind {
        EffectKind::Grant(inner, _) | EffectKind::Then(inner) | EffectKind::Swallow { inside: Some(inner), .. } => {
            set_dice(Arc::make_mut(inner), dice)
        }
        kind => kind.amount_mut().map(|amount| *amount = dice).is_some(),
    })
}
