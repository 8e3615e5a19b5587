//! Spells, and the spells, potions and special attacks that a creature has.

use std::sync::Arc;

use super::creature::creature_type;
use super::definitions::{Definition, look_up};
use super::node::Node;
use super::record::Record;
use super::special::{ability, immunity};
use super::spell_effect::{amount, effect, scale};
use crate::content::d20::SpellSheet;
use crate::content::library::{Library, Table};
use crate::content::words::lasting;
use crate::content::{ByRules, CreatureType, Magic, Origin, Power, Rules, Save, Scale, Shape, Spell, Whom};
use crate::dice::Dice;
use crate::grid::Feet;

/// Of each origin, so that all of a creature's can be numbered in a byte.
const MAX_POWERS: usize = 60;
const MAX_EFFECTS: usize = 12;

const SHAPES: [(&str, Shape); 8] = [
    ("self", Shape::Caster),
    ("touch", Shape::Touch),
    ("ray", Shape::Ray),
    ("target", Shape::Target),
    ("burst", Shape::Burst(Feet(0))),
    ("cone", Shape::Cone(Feet(0))),
    ("line", Shape::Line(Feet(0))),
    ("cube", Shape::Cube(Feet(0))),
];
const CLOSE: Scale = Scale { each: 5, every: 2, ..Scale::fixed(25) };
const RANGES: [(&str, Scale); 3] = [
    ("close", CLOSE),
    ("medium", Scale { each: 10, ..Scale::fixed(100) }),
    ("long", Scale { each: 40, ..Scale::fixed(400) }),
];
const WHOM: [(&str, Whom); 3] = [("anyone", Whom::Anyone), ("allies", Whom::Allies), ("enemies", Whom::Enemies)];

impl Definition for Spell {
    const LIST: &str = "spells";
    const WHAT: &str = "a spell";

    fn required(_: Rules) -> &'static [&'static str] {
        &["shape", "effects"]
    }

    fn blank(rules: Rules) -> Self {
        Spell {
            kind: String::new(),
            name: "",
            level: 1,
            shape: Shape::Target,
            range: CLOSE,
            rays: Scale::fixed(1),
            whole_turn: false,
            whom: Whom::Anyone,
            types: Vec::new(),
            descriptor: None,
            stopped_by: None,
            hit_dice: None,
            half: false,
            save_bonus: 0,
            save_each_turn: false,
            rounds: None,
            effects: Vec::new(),
            unmodelled: Vec::new(),
            sheet: ByRules::blank(rules),
        }
    }

    fn rename(&mut self, kind: String, name: String) {
        (self.kind, self.name) = (kind, lasting(name));
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        record.set("name", &mut self.name, |node| node.word().map(lasting));
        record.set("level", &mut self.level, |node| node.number(0..=9));
        shape(record, &mut self.shape);
        record.set("range", &mut self.range, range);
        record.set("rays", &mut self.rays, scale);
        record.set("whole_turn", &mut self.whole_turn, Node::flag);
        record.set("whom", &mut self.whom, |node| node.choice("a choice of creatures", WHOM));
        record.set("types", &mut self.types, |node| node.each(CreatureType::ALL.len(), "types", creature_type));
        record.set_or_clear("descriptor", &mut self.descriptor, immunity);
        record.set_or_clear("stopped_by", &mut self.stopped_by, Node::word);
        record.set_or_clear("hit_dice", &mut self.hit_dice, scale);
        record.set("half", &mut self.half, Node::flag);
        record.set("save_bonus", &mut self.save_bonus, |node| node.number(-20..=20));
        record.set("save_each_turn", &mut self.save_each_turn, Node::flag);
        record.set_or_clear("rounds", &mut self.rounds, amount);
        record.set("effects", &mut self.effects, |node| match node.list(MAX_EFFECTS, "effects")? {
            listed if listed.is_empty() => node.refuse("a spell needs at least one effect"),
            listed => Some(listed.into_iter().filter_map(effect).collect()),
        });
        record.set("unmodelled", &mut self.unmodelled, |node| node.each(MAX_EFFECTS, "notes", Node::word));
        (super::ruleset_keys::of(self.sheet.rules()).spell)(self, record);
    }

    fn table(library: &Library) -> &Table<Self> {
        &library.shelf().spells
    }

    fn table_mut(library: &mut Library) -> &mut Table<Self> {
        &mut library.shelf_mut().spells
    }
}

fn shape(record: &mut Record, shape: &mut Shape) {
    let before = match *shape {
        Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet) => Some(feet),
        _ => None,
    };
    let reshaped = record.set("shape", shape, |node| node.choice("a shape", SHAPES));
    match (shape, record.take("feet")) {
        (Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet), given) => {
            if given.is_none() && before.is_none() {
                record.node.refuse::<()>("a burst, a cone, a line or a cube needs \"feet\": its radius or its length");
            }
            *feet = given.and_then(|node| node.feet(5..=200)).or(before).unwrap_or(Feet::SQUARE);
        }
        (_, Some(node)) if reshaped => _ = node.refuse::<()>("only a burst, a cone, a line or a cube has \"feet\""),
        (_, Some(node)) => {
            _ = node.refuse::<()>("\"feet\" goes with the shape \"burst\", \"cone\", \"line\" or \"cube\"")
        }
        (_, None) => {}
    }
}

fn range(node: Node) -> Option<Scale> {
    if node.key().starts_with(char::is_alphabetic) { node.choice("a range", RANGES) } else { scale(node) }
}

pub fn magic(record: &mut Record, magic: &mut Magic, library: &Library) {
    record.set_or_clear("caster_level", &mut magic.caster_level, caster_level);
    record.set("casting_ability", &mut magic.ability, ability);
    let mut replace = |origin, powers: Vec<Power>| {
        magic.powers.retain(|power| power.origin != origin);
        magic.powers.extend(powers);
    };
    for (key, origin) in [("spells", Origin::Spell), ("potions", Origin::Potion), ("special_attacks", Origin::Special)]
    {
        if let Some(node) = record.take(key) {
            replace(origin, node.each(MAX_POWERS, key, |node| power(node, origin, library)).unwrap_or_default());
        }
    }
    // `Some(None)` stands for the breath that it had, if any.
    let mut breath = Some(None);
    record.set_or_clear("breath", &mut breath, |node| power(node, Origin::Breath, library).map(Some));
    if breath != Some(None) {
        replace(Origin::Breath, breath.flatten().into_iter().collect());
    }
}

fn caster_level(node: Node) -> Option<i32> {
    node.number(1..=100)
}

/// A spell's kind, or a record that changes one or, for a special attack, starts from nothing.
fn power(node: Node, origin: Origin, library: &Library) -> Option<Power> {
    let innate = matches!(origin, Origin::Breath | Origin::Special);
    let (uses, recharge) = ((!innate).then_some(1), (origin == Origin::Breath).then_some(Dice::new(1, 4)));
    let plain = |spell| Power { spell, origin, uses, caster_level: None, dc: None, recharge };
    if node.entries().is_none() {
        return look_up(node, library).map(plain);
    }
    let mut record = node.record(if innate { "a special attack" } else { Spell::WHAT })?;
    let blank = || Spell::blank(library.rules);
    let unresisted = |save| match library.rules {
        Rules::D20 => Spell { sheet: ByRules::D20(SpellSheet { save, spell_resistance: false }), ..blank() },
        _ => blank(),
    };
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
