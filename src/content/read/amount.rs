//! Numbers and dice that grow with caster level.

use crate::content::{Amount, Node, Record, Scale};
use crate::dice::Dice;

/// A number, or `(base:, each:, every:, after:, min:, max:)`.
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
    record.set("min", &mut scale.min, number);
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

/// With the keys that multiply it and add to it.
pub fn dice(node: Node, record: &mut Record) -> Option<Amount> {
    let (times, plus) = (record.take("times").and_then(scale), record.take("plus").and_then(scale));
    let amount = amount(node)?;
    Some(Amount { times: times.unwrap_or(amount.times), plus: plus.unwrap_or(amount.plus), ..amount })
}
