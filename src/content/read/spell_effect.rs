//! One effect of a spell, and the numbers in it that grow with caster level.

use super::terms::{energy, size};
use crate::content::{
    Ability, Affects, Amount, EffectKind, Node, Record, Save, Scale, Size, SpellEffect, Status, lasting,
};
use crate::dice::Dice;

/// Reads the value of the key that names an effect, and the keys that go with it.
type Reader = fn(Node, &mut Record) -> Option<EffectKind>;

const EFFECTS: [(&str, Reader); 9] = [
    ("damage", |node, record| {
        let energy = record.take("type").and_then(energy);
        Some(EffectKind::Damage(dice(node, record)?, energy))
    }),
    ("heal", |node, record| dice(node, record).map(EffectKind::Heal)),
    ("repair", |node, record| dice(node, record).map(EffectKind::Repair)),
    ("condition", |node, _| status(node).map(EffectKind::Condition)),
    ("ends", |node, _| node.each(Status::ALL.len(), "conditions", status).map(EffectKind::Ends)),
    ("modifier", modifier),
    ("push", |node, _| scale(node).map(EffectKind::Push)),
    ("prone", |node, _| node.choice("\"true\"", [("true", EffectKind::Prone)])),
    ("size", |node, _| node.choice("a change of size", [("larger", 1), ("smaller", -1)]).map(EffectKind::Grow)),
];

pub fn effect(node: Node) -> Option<SpellEffect> {
    let mut record = node.record("an effect")?;
    let named: Vec<_> = EFFECTS.into_iter().filter_map(|(key, read)| Some((record.take(key)?, read))).collect();
    let [(value, read)] = named[..] else {
        return node.refuse(format!("an effect has exactly one of {}", EFFECTS.map(|(key, _)| key).join(", ")));
    };
    let kind = read(value, &mut record);
    let rounds = record.take("rounds").and_then(amount);
    let largest = record.take("largest").and_then(size).unwrap_or(Size::Colossal);
    let if_saved = record.take("if_saved").and_then(Node::flag).unwrap_or(false);
    record.finish();
    Some(SpellEffect { kind: kind?, rounds, largest, if_saved })
}

/// A number, or `(base:, each:, every:, after:, max:)`.
pub fn scale(node: Node) -> Option<Scale> {
    let number = |node: Node| node.number(-Scale::LIMIT..=Scale::LIMIT);
    if node.entries().is_none() {
        return number(node).map(Scale::fixed);
    }
    let mut record = node.record("a number that grows with caster level")?;
    let mut scale = Scale { each: 1, ..Scale::fixed(0) };
    record.set("base", &mut scale.base, number);
    record.set("each", &mut scale.each, |node| node.number(-1000..=1000));
    record.set("every", &mut scale.every, |node| node.number(1..=100));
    record.set("after", &mut scale.after, |node| node.number(0..=100));
    record.set("max", &mut scale.max, number);
    record.finish();
    Some(scale)
}

/// Dice, or a number that grows with caster level.
pub fn amount(node: Node) -> Option<Amount> {
    match node.entries() {
        Some(_) => scale(node).map(|plus| Amount { plus, ..Amount::of(Dice::constant(0)) }),
        None => node.parsed().map(Amount::of),
    }
}

fn dice(node: Node, record: &mut Record) -> Option<Amount> {
    let (times, plus) = (record.take("times").and_then(scale), record.take("plus").and_then(scale));
    let amount = amount(node)?;
    Some(Amount { times: times.unwrap_or(amount.times), plus: plus.unwrap_or(amount.plus), ..amount })
}

fn status(node: Node) -> Option<Status> {
    node.choice("a condition", Status::NAMED.into_iter().chain([("poisoned", Status::Sickened)]))
}

fn modifier(node: Node, record: &mut Record) -> Option<EffectKind> {
    let affects = record.require("to").and_then(|node| node.each(20, "numbers to change", affects));
    let kind = record.take("type").and_then(Node::word).map(|kind| lasting(kind.to_lowercase()));
    let one_attack = record.take("one_attack").and_then(Node::flag).unwrap_or(false);
    let skillful = record.take("skillful").and_then(|node| node.number(-100..=100));
    Some(EffectKind::Modifier { value: scale(node)?, affects: affects?, kind, one_attack, skillful })
}

fn affects(node: Node) -> Option<Affects> {
    let plain = [
        Affects::Attack,
        Affects::Damage,
        Affects::Defense,
        Affects::Dodge,
        Affects::NaturalArmor,
        Affects::Shield,
        Affects::Armor,
        Affects::Checks,
        Affects::Speed,
    ];
    let all = plain.into_iter().chain(Save::ALL.map(Affects::Save)).chain(Ability::ALL.map(Affects::Ability));
    node.choice("something that a modifier can change", all.map(|it| (it.name(), it)))
}
