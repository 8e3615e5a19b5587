//! The keys of a spell that every ruleset has.

use std::sync::Arc;

use super::amount::{amount, scale};
use super::definition::Definition;
use super::proviso::provisos;
use super::spell_effect::{MAX_EFFECTS, damage_types, effects};
use super::terms::{creature_type, immunity};
use crate::content::{
    ByRules, CreatureType, Library, Limit, Node, Occasion, Record, Rules, Scale, Shape, Spell, Whom, lasting,
};
use crate::grid::Feet;

const SHAPES: [(&str, Shape); 11] = [
    ("self", Shape::Caster),
    ("touch", Shape::Touch),
    ("ray", Shape::Ray),
    ("target", Shape::Target),
    ("burst", Shape::Burst(Feet(0))),
    ("cone", Shape::Cone(Feet(0))),
    ("line", Shape::Line(Feet(0))),
    ("cube", Shape::Cube(Feet(0))),
    ("wall", Shape::Wall(Feet(0))),
    ("held", Shape::Held),
    ("trample", Shape::Trample),
];
const CLOSE: Scale = Scale { each: 5, every: 2, ..Scale::fixed(25) };
const RANGES: [(&str, Scale); 3] = [
    ("close", CLOSE),
    ("medium", Scale { each: 10, ..Scale::fixed(100) }),
    ("long", Scale { each: 40, ..Scale::fixed(400) }),
];

impl Definition for Spell {
    fn required(_: Rules) -> &'static [&'static str] {
        // They depend on when it works.
        &[]
    }

    fn blank(rules: Rules) -> Self {
        Spell {
            kind: String::new(),
            name: "",
            level: 1,
            when: Occasion::Action,
            cost: 1,
            reaction: false,
            by: Vec::new(),
            during: Vec::new(),
            limit: None,
            shape: Shape::Target,
            range: CLOSE,
            rays: Scale::fixed(1),
            whole_turn: false,
            whom: Whom::Anyone,
            types: Vec::new(),
            only: Vec::new(),
            targets: None,
            apart: None,
            divided: false,
            gaze: false,
            gas: false,
            wide: false,
            spreads: false,
            dc: None,
            note: None,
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
        edit(self, record);
        if self.sends().is_some() {
            record.node.refuse::<()>("only an ability that a zone bears \"sends\" it");
        } else if self.bars() && (self.when, self.shape) == (Occasion::Always, Shape::Caster) {
            record.node.refuse::<()>("what \"bars\" and works \"always\" needs the shape \"burst\"");
        }
    }
}

/// A blank that is no spell, so that spell resistance is no help against it.
pub fn unresisted(rules: Rules) -> Spell {
    let mut spell = Spell::blank(rules);
    if let ByRules::D20(sheet) = &mut spell.sheet {
        sheet.spell_resistance = false;
    }
    spell
}

/// Gives it an occasion, with the shape and the range that go with that.
pub fn set_occasion(spell: &mut Spell, when: Occasion) {
    if spell.effects.is_empty() {
        spell.range = if when.is_chosen() { CLOSE } else { Scale::fixed(0) };
        spell.shape = if when.has_other() || when.is_chosen() { Shape::Target } else { Shape::Caster };
    }
    spell.when = when;
}

/// A blank for an ability within `outer`.
pub fn within(outer: &Spell, when: Occasion) -> Spell {
    let Spell { name, level, descriptor, .. } = *outer;
    let mut spell = Spell { kind: outer.kind.clone(), name, level, descriptor, ..unresisted(outer.sheet.rules()) };
    set_occasion(&mut spell, when);
    spell
}

/// An ability within `outer`, which works at `when` unless it says otherwise.
pub fn inner(node: Node, outer: &Spell, when: Occasion) -> Option<Arc<Spell>> {
    let (mut record, mut spell) = (node.record("an ability")?, within(outer, when));
    record.set_or_clear("dc", &mut spell.dc, |node| node.number(1..=100));
    edit(&mut spell, &mut record);
    record.finish();
    Some(Arc::new(spell))
}

fn occasion(spell: &mut Spell, record: &mut Record) {
    if let Some(when) = record.take("when").and_then(|node| node.choice("an occasion", Occasion::NAMED)) {
        set_occasion(spell, when);
    }
    record.set("cost", &mut spell.cost, |node| node.number(1..=5));
    record.set("reaction", &mut spell.reaction, Node::flag);
    record.set("by", &mut spell.by, damage_types);
    record.set("while", &mut spell.during, provisos);
    record.set_or_clear("limit", &mut spell.limit, |node| node.choice("a limit", Limit::NAMED));
    record.set("only", &mut spell.only, provisos);
    record.set_or_clear("targets", &mut spell.targets, scale);
    record.set_or_clear("apart", &mut spell.apart, |node| node.feet(5..=400));
    record.set("divided", &mut spell.divided, Node::flag);
    record.set("gaze", &mut spell.gaze, Node::flag);
    record.set("gas", &mut spell.gas, Node::flag);
    record.set_or_clear("note", &mut spell.note, Node::word);
}

fn edit(spell: &mut Spell, record: &mut Record) {
    record.set("name", &mut spell.name, |node| node.word().map(lasting));
    record.set("level", &mut spell.level, |node| node.number(0..=9));
    if spell.sheet.rules() != Rules::Undnd {
        occasion(spell, record);
    }
    if spell.effects.is_empty() && spell.when != Occasion::Never {
        record.expect(if spell.when.is_chosen() { &["shape", "effects"] } else { &["effects"] });
    }
    let was_a_cube = matches!(spell.shape, Shape::Cube(_));
    shape(record, &mut spell.shape);
    if !was_a_cube && matches!(spell.shape, Shape::Cube(_)) {
        spell.range = Scale::fixed(0);
    }
    record.set("range", &mut spell.range, range);
    if spell.sheet.rules() != Rules::Undnd {
        outline(spell, record);
    }
    record.set("rays", &mut spell.rays, scale);
    record.set("whole_turn", &mut spell.whole_turn, Node::flag);
    record.set("whom", &mut spell.whom, |node| node.choice("a choice of creatures", Whom::NAMED));
    record.set("types", &mut spell.types, |node| node.each(CreatureType::ALL.len(), "types", creature_type));
    record.set_or_clear("descriptor", &mut spell.descriptor, immunity);
    record.set_or_clear("stopped_by", &mut spell.stopped_by, Node::word);
    record.set_or_clear("hit_dice", &mut spell.hit_dice, scale);
    record.set("half", &mut spell.half, Node::flag);
    record.set("save_bonus", &mut spell.save_bonus, |node| node.number(-20..=20));
    record.set("save_each_turn", &mut spell.save_each_turn, Node::flag);
    record.set_or_clear("rounds", &mut spell.rounds, amount);
    if let Some(effects) = record.take("effects").and_then(|node| effects(node, spell)) {
        spell.effects = effects;
    }
    record.set("unmodelled", &mut spell.unmodelled, |node| node.each(MAX_EFFECTS, "notes", Node::word));
    if spell.when == Occasion::Never && spell.unmodelled.is_empty() && spell.note.is_none() {
        record
            .node
            .refuse::<()>("what \"never\" works needs \"unmodelled\", or a \"note\" of why it cannot change a fight");
    }
    (super::ruleset_keys::of(spell.sheet.rules()).spell)(spell, record);
    match spell.sheet.rules() {
        Rules::D20 => super::d20::natures::spell(spell, record),
        _ => super::d20::natures::refuse_own_words(spell, record),
    }
}

fn shape(record: &mut Record, shape: &mut Shape) {
    let before = match *shape {
        Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet) | Shape::Wall(feet) => {
            Some(feet)
        }
        _ => None,
    };
    let reshaped = record.set("shape", shape, |node| node.choice("a shape", SHAPES));
    match (shape, record.take("feet")) {
        (Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) | Shape::Cube(feet) | Shape::Wall(feet), given) => {
            if given.is_none() && before.is_none() {
                record.node.refuse::<()>("a burst, a cone, a line or a cube needs \"feet\": its radius or its length");
            }
            *feet = given.and_then(|node| node.feet(5..=400)).or(before).unwrap_or(Feet::SQUARE);
        }
        (_, Some(node)) if reshaped => _ = node.refuse::<()>("only a burst, a cone, a line or a cube has \"feet\""),
        (_, Some(node)) => {
            _ = node.refuse::<()>("\"feet\" goes with the shape \"burst\", \"cone\", \"line\" or \"cube\"")
        }
        (_, None) => {}
    }
}

/// One that is given another shape than its kind has loses these.
fn outline(spell: &mut Spell, record: &mut Record) {
    let is_a_line = matches!(spell.shape, Shape::Line(_));
    let is_thrown = matches!(spell.shape, Shape::Burst(_)) && spell.range != Scale::fixed(0);
    let keys = [
        ("wide", &mut spell.wide, is_a_line || matches!(spell.shape, Shape::Cone(_)), "a line or a cone"),
        ("spreads", &mut spell.spreads, is_thrown, "a burst with a range"),
    ];
    for (key, flag, suits, shape) in keys {
        let read =
            |node: Node| if suits { node.flag() } else { node.refuse(format!("\"{key}\" goes only with {shape}")) };
        record.set(key, flag, read);
        *flag &= suits;
    }
}

fn range(node: Node) -> Option<Scale> {
    if node.key().starts_with(char::is_alphabetic) { node.choice("a range", RANGES) } else { scale(node) }
}
