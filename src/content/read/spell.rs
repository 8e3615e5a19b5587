//! The keys of a spell that every ruleset has.

use super::definition::Definition;
use super::spell_effect::{amount, effect, scale};
use super::terms::{creature_type, immunity};
use crate::content::{ByRules, CreatureType, Library, Node, Record, Rules, Scale, Shape, Spell, Whom, lasting};
use crate::grid::Feet;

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

impl Definition for Spell {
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

    fn edit(&mut self, record: &mut Record, _: &Library) {
        record.set("name", &mut self.name, |node| node.word().map(lasting));
        record.set("level", &mut self.level, |node| node.number(0..=9));
        shape(record, &mut self.shape);
        record.set("range", &mut self.range, range);
        record.set("rays", &mut self.rays, scale);
        record.set("whole_turn", &mut self.whole_turn, Node::flag);
        record.set("whom", &mut self.whom, |node| node.choice("a choice of creatures", Whom::NAMED));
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
