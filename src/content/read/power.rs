//! The lists of a creature's or a weapon's abilities, in `d20` and `fifth`.

use std::sync::Arc;

use super::amount::amount;
use super::definition::{Definition, look_up};
use super::metamagic::Metamagic;
use super::spell::{set_occasion, unresisted};
use super::spell_effect::kind;
use super::terms::ability;
use crate::content::{
    Amount, Bundle, EffectKind, Kind, Library, Listed, ListedFeat, MAX_POWERS, Magic, MagicItem, Node, Occasion,
    Origin, Power, Record, Rules, Save, Special, Spell, lasting,
};
use crate::dice::Dice;

/// In one item.
const MAX_FURTHER: usize = 12;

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
        let read = |node| powers(node, Entry { slots, ..Entry::of(origin) }, library);
        if let Some(powers) = record.take(key).and_then(|node| node.each(MAX_POWERS, key, read)) {
            magic.replace(origin, powers.concat());
        }
    }
}

/// From the first level of spell up.
pub fn slots(node: Node) -> Option<[u8; 9]> {
    let given = node.each(9, "levels of spell", |node| node.number(0..=20))?;
    Some(std::array::from_fn(|level| given.get(level).map_or(0, |&slots| slots as u8)))
}

pub fn specials_of_weapon(node: Node, library: &Library) -> Option<Vec<Power>> {
    let read = |node| match powers(node, Entry { when: Occasion::Hits, ..Entry::of(Origin::Special) }, library)? {
        all if all.iter().any(|it| it.spell.when.is_chosen()) => node.refuse("a weapon's special cannot be an action"),
        all => Some(all),
    };
    node.each(8, "specials", read).map(|all| all.concat())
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
    /// It is among the `powers` of another.
    is_further: bool,
}

impl Entry {
    pub fn of(origin: Origin) -> Entry {
        Entry { origin, when: Occasion::Action, slots: None, is_further: false }
    }

    fn is_spell(self) -> bool {
        matches!(self.origin, Origin::Spell | Origin::Potion | Origin::SpellLike)
    }

    fn look_up(self, node: Node, library: &Library) -> Option<Bundle> {
        match self.origin {
            _ if self.is_spell() => look_up(node, library).map(Bundle::of),
            Origin::Feat => look_up::<ListedFeat>(node, library).map(|it| it.0.clone()),
            Origin::Item => look_up::<MagicItem>(node, library).map(|it| it.0.clone()),
            _ => Special::like(node, library).map(|it| it.0),
        }
    }

    /// With the uses that its list gives it. `level` is that of the slot that it would take.
    fn supply(self, power: &mut Power, level: i32, rules: Rules) {
        (power.uses, power.shares) = match (self.origin, self.slots) {
            (Origin::Spell, Some(_)) if level == 0 => (None, None),
            (Origin::Spell, Some(slots)) => {
                (slots.get(level as usize - 1).copied().or(Some(0)), Some(lasting(format!("slots of level {level}"))))
            }
            (Origin::Spell, None) if rules == Rules::D20 => (Some(1), None),
            (Origin::Potion, _) => (Some(1), None),
            _ => (power.uses, power.shares),
        };
        power.is_used_up |= self.origin == Origin::Potion;
        power.recharge = power.recharge.or((self.origin == Origin::Breath).then_some(Dice::new(1, 4)));
    }
}

impl<const LIST: usize> Definition for Listed<LIST>
where
    Self: Kind,
{
    fn required(rules: Rules) -> &'static [&'static str] {
        Spell::required(rules)
    }

    fn blank(rules: Rules) -> Self {
        Listed(Bundle::of(Arc::new(unresisted(rules))))
    }

    /// A spell serves too.
    fn like(kind: Node, library: &Library) -> Option<Self> {
        let is_spell =
            Self::catalog(library).get(kind.key()).is_none() && library.shelf().spells.get(kind.key()).is_some();
        match is_spell {
            true => look_up(kind, library).map(|spell| Listed(Bundle::of(spell))),
            false => look_up(kind, library).map(Arc::unwrap_or_clone),
        }
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        edit(&mut self.0, record, Entry::of(Origin::Special), library);
    }
}

/// A kind, or a record that changes one or, unless it is a spell, starts from nothing.
pub fn powers(node: Node, entry: Entry, library: &Library) -> Option<Vec<Power>> {
    let rules = library.rules;
    if node.entries().is_none() {
        let mut bundle = entry.look_up(node, library)?;
        let level = bundle.own.spell.level;
        entry.supply(&mut bundle.own, level, rules);
        return Some(bundle.powers(entry.origin));
    }
    let mut record = node.record(if entry.is_spell() { "a spell" } else { "a special attack" })?;
    let kind_given = if entry.is_spell() { record.require("kind") } else { record.take("kind") };
    let blank = |spell| Bundle::of(Arc::new(spell));
    let mut bundle = match kind_given.map(|kind| entry.look_up(kind, library)) {
        Some(Some(known)) => known,
        None if entry.origin == Origin::Breath => {
            let mut breath = Spell { name: "Breath", half: true, ..unresisted(rules) };
            breath.d20_mut().save = Some(Save::Reflex);
            blank(breath)
        }
        None if !entry.is_spell() => {
            record.expect(if entry.is_further { &[] } else { &["name"] });
            let mut spell = unresisted(rules);
            set_occasion(&mut spell, entry.when);
            blank(spell)
        }
        // The mistake has been told, and a stand-in keeps it from being followed by others.
        _ => blank(Spell { when: Occasion::Never, note: Some(String::new()), ..Spell::blank(rules) }),
    };
    edit(&mut bundle, &mut record, entry, library);
    record.finish();
    Some(bundle.powers(entry.origin))
}

fn edit(Bundle { own, more }: &mut Bundle, record: &mut Record, entry: Entry, library: &Library) {
    if !entry.is_spell() && !entry.is_further {
        let further = Entry { is_further: true, when: entry.when, ..Entry::of(Origin::Special) };
        record.set("powers", more, |node| {
            match node.each(MAX_FURTHER, "powers", |it| powers(it, further, library))?.concat() {
                all if all.len() > MAX_FURTHER => node.refuse(format!("the limit is {MAX_FURTHER} powers")),
                all => Some(all),
            }
        });
    }
    let (spell, is_named) = (Arc::make_mut(&mut own.spell), record.has("name"));
    if more.is_empty() || !spell.effects.is_empty() || record.has("effects") {
        spell.edit(record, library);
    } else {
        record.set("name", &mut spell.name, |node| node.word().map(lasting));
        record.set_or_clear("note", &mut spell.note, Node::word);
        record.set("unmodelled", &mut spell.unmodelled, |node| node.each(MAX_FURTHER, "notes", Node::word));
    }
    if let Some((node, dice)) = record.take("dice").and_then(|node| Some((node, amount(node)?)))
        && !set_dice(spell, dice)
    {
        node.refuse::<()>("none of its effects has dice to change");
    }
    let (is_d20, name) = (library.rules == Rules::D20, spell.name);
    let levels = is_d20.then(|| metamagic(record.take("metamagic")?, own, entry)).flatten().unwrap_or(0);
    if is_named {
        Arc::make_mut(&mut own.spell).name = name;
    }
    entry.supply(own, own.spell.level + levels, library.rules);

    let has_own_uses = record.set("uses", &mut own.uses, |node| match node.key().starts_with(char::is_alphabetic) {
        true => node.choice("a number of uses", [("at will", None)]),
        false => node.number(1..=100).map(|uses| Some(uses as u8)),
    });
    own.shares = own.shares.filter(|_| !has_own_uses || !entry.is_spell());
    record.set("used_up", &mut own.is_used_up, Node::flag);
    record.set_or_clear("shares", &mut own.shares, |node| node.word().map(lasting));
    record.set_or_clear("caster_level", &mut own.caster_level, caster_level);
    record.set_or_clear("dc", &mut own.dc, |node| node.number(1..=100));
    record.set("with", &mut own.with, |node| node.each(8, "weapons", kind));
    if is_d20 {
        record.set_or_clear("recharge", &mut own.recharge, Node::parsed);
        record.set_or_clear("dc_ability", &mut own.ability, ability);
        record.set("staff", &mut own.is_staff, Node::flag);
    }
}

/// Applies it, and gives the levels that it adds to the slot.
fn metamagic(node: Node, power: &mut Power, entry: Entry) -> Option<i32> {
    let metamagic = node.choice("a metamagic feat", Metamagic::NAMED)?;
    if let (Origin::Spell, Some(slots)) = (entry.origin, entry.slots) {
        let level = power.spell.level + metamagic.levels();
        if metamagic == Metamagic::Quicken {
            return node.refuse("a caster with \"slots\" takes longer over metamagic, and so cannot quicken a spell");
        } else if slots.get(level as usize - 1).is_none_or(|&slots| slots == 0) {
            return node.refuse(format!("that takes a slot of level {level}, and it has none"));
        }
    }
    metamagic.apply(power).map_or_else(|why| node.refuse(why), Some)?;
    Arc::make_mut(&mut power.spell).whole_turn |= entry.origin == Origin::Spell && entry.slots.is_some();
    Some(metamagic.levels())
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
