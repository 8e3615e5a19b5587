//! The keys of a weapon.

use crate::content::fifth::{CONDITIONS, Rider, condition_name};
use crate::content::read::terms::{ability, creature_type, damage_type, dice_of};
use crate::content::{Node, Record, Status, Weapon};

pub fn weapon(weapon: &mut Weapon, record: &mut Record) {
    record.set("finesse", &mut weapon.finesse, Node::flag);
    if record.has("count") {
        record.node.refuse::<()>("under the fifth rules a weapon has no \"count\"; list it twice in \"multiattack\"");
    }
    let sheet = weapon.fifth_mut();
    record.set("type", &mut sheet.damage_type, damage_type);
    record.set_or_clear("long_range", &mut sheet.long_range, |node| node.feet(5..=4000));
    record.set_or_clear("extra", &mut sheet.extra, |node| dice_of(node, "extra damage", "type", damage_type));
    record.set_or_clear("on_hit", &mut sheet.on_hit, rider);
    record.set("only", &mut sheet.only, crate::content::read::proviso::provisos);
    record.set_or_clear("holds", &mut sheet.holds, |node| Some(node.number(1..=12)? as u8));
}

fn rider(node: Node) -> Option<Rider> {
    let mut record = node.record("what a hit does")?;
    let save = record.require("save").and_then(ability);
    let dc = record.require("dc").and_then(|node| node.number(1..=100));
    let conditions = CONDITIONS.map(|it: Status| (condition_name(it), Some(it))).into_iter().chain([("prone", None)]);
    let condition = record.require("condition").and_then(|node| node.choice("a condition", conditions));
    let spares = record.take("spares").and_then(creature_type);
    record.finish();
    Some(Rider { save: save?, dc: dc?, condition: condition?, spares })
}
