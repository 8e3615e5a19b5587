//! The words and small records that many readers share.

use crate::content::{Abilities, Ability, CreatureType, DamageType, GLYPHS, Immunity, Node, Size, Status};
use crate::dice::Dice;
use crate::grid::Land;

pub fn size(node: Node) -> Option<Size> {
    node.choice("a size", Size::NAMED)
}

pub fn glyph(node: Node) -> Option<String> {
    node.choice("a glyph", GLYPHS.map(|glyph| (glyph, glyph))).map(str::to_owned)
}

pub fn creature_type(node: Node) -> Option<CreatureType> {
    node.choice("a type of creature", CreatureType::NAMED)
}

/// By its name in either book.
pub fn damage_type(node: Node) -> Option<DamageType> {
    node.choice(
        "a type of damage",
        DamageType::NAMED.into_iter().chain(DamageType::ALL.map(|it| (it.fifth_name(), it))),
    )
}

/// With the names that some have in the SRD 5.1.
pub fn statuses() -> impl Iterator<Item = (&'static str, Status)> + Clone {
    Status::NAMED.into_iter().chain([("poisoned", Status::Sickened), ("incapacitated", Status::Dazed)])
}

pub fn status(node: Node) -> Option<Status> {
    node.choice("a condition", statuses())
}

pub fn immunity(node: Node) -> Option<Immunity> {
    node.choice("an immunity", Immunity::NAMED)
}

pub fn ability(node: Node) -> Option<Ability> {
    let long = Ability::NAMED;
    node.choice("an ability", long.into_iter().chain(long.map(|(name, it)| (&name[..3], it))))
}

pub fn abilities(node: Node, scores: &mut Abilities) -> Option<()> {
    let mut record = node.record("the abilities")?;
    for (ability, short) in Ability::ALL.into_iter().zip(["str", "dex", "con", "int", "wis", "cha"]) {
        for key in [short, ability.name()] {
            record.set_or_clear(key, &mut scores[ability as usize], |node| node.number(1..=100));
        }
    }
    record.finish();
    Some(())
}

pub fn land(node: Node) -> Option<Land> {
    node.choice("a terrain", Land::named())
}

/// `(damage: "1d6", KEY: ...)`.
pub fn dice_of<T>(node: Node, what: &'static str, key: &'static str, read: fn(Node) -> Option<T>) -> Option<(Dice, T)> {
    let mut record = node.record(what)?;
    let (dice, value) = (record.require("damage").and_then(Node::parsed), record.require(key).and_then(read));
    record.finish();
    dice.zip(value)
}

pub fn enhanced(name: &str, enhancement: i32) -> String {
    if enhancement == 0 { name.to_owned() } else { format!("+{enhancement} {name}") }
}
