//! The effects of an ability.

use std::sync::Arc;

use super::amount::{amount, dice, scale};
use super::d20::creature::reduction;
use super::d20::gear::damage_kinds;
use super::proviso::provisos;
use super::spell::{inner, within};
use super::terms::{ability, creature_type, damage_type, immunity, size, status};
use crate::content::{
    Affects, DamageKinds, DamageType, EffectKind, Ending, Gear, Grasp, Ground, Immunity, Node, Occasion, Quality,
    Record, Resistance, Scale, Spell, SpellEffect, Status, Stride, hyphenated, lasting,
};
use crate::dice::Dice;

pub const MAX_EFFECTS: usize = 12;

/// Reads the value of the key that names an effect, and the keys that go with it. The spell is the one that has it.
type Reader = fn(Node, &mut Record, &Spell) -> Option<EffectKind>;

const EFFECTS: &[(&str, Reader)] = &[
    ("damage", |node, record, _| {
        let kind = record.take("type").and_then(damage_type);
        Some(EffectKind::Damage(dice(node, record)?, kind))
    }),
    ("heal", |node, record, _| dice(node, record).map(EffectKind::Heal)),
    ("repair", |node, record, _| dice(node, record).map(EffectKind::Repair)),
    ("temporary", |node, record, _| dice(node, record).map(EffectKind::Temporary)),
    ("ability_damage", |node, record, _| ability_damage(node, record, false)),
    ("ability_drain", |node, record, _| ability_damage(node, record, true)),
    ("negative_levels", |node, record, _| dice(node, record).map(EffectKind::NegativeLevels)),
    ("slay", |node, _, _| yes(node, EffectKind::Slay)),
    ("revive", |node, _, _| yes(node, EffectKind::Revive)),
    ("stabilize", |node, _, _| yes(node, EffectKind::Stabilize)),
    ("discharge", |node, _, _| yes(node, EffectKind::Discharge)),
    ("condition", |node, _, _| match status(node)? {
        Status::Summoned | Status::Transformed => node.refuse("that comes only of the effects \"summon\" and \"form\""),
        status => Some(EffectKind::Condition(status)),
    }),
    ("ends", |node, _, _| node.each(Status::ALL.len(), "conditions", status).map(EffectKind::Ends)),
    ("cures", |node, _, _| immunities(node).map(EffectKind::Cures)),
    ("dispel", |node, _, _| scale(node).map(EffectKind::Dispel)),
    ("douse", |node, _, _| yes(node, EffectKind::Douse)),
    ("departs", |node, _, _| yes(node, EffectKind::Departs)),
    ("corrodes", |node, record, _| {
        let points = record.take("amount").and_then(|node| node.number(1..=20));
        Some(EffectKind::Corrodes(node.choice("a piece of gear", Gear::NAMED)?, points))
    }),
    ("push", |node, _, _| scale(node).map(EffectKind::Push)),
    ("pull", |node, _, _| scale(node).map(EffectKind::Pull)),
    ("prone", |node, _, _| yes(node, EffectKind::Prone)),
    ("size", |node, _, _| node.choice("a change of size", [("larger", 1), ("smaller", -1)]).map(EffectKind::Grow)),
    ("teleport", |node, _, _| scale(node).map(EffectKind::Teleport)),
    ("move", |node, record, _| {
        let provokes = record.take("provokes").and_then(Node::flag).unwrap_or(true);
        let far = match node.key().starts_with(char::is_alphabetic) {
            true => node.choice("a distance", [("half", Stride::Half), ("speed", Stride::Speed)])?,
            false => Stride::Feet(scale(node)?),
        };
        Some(EffectKind::Move { far, provokes })
    }),
    ("works", |node, _, outer| match outer.shape {
        crate::content::Shape::Cube(_) | crate::content::Shape::Burst(_) if outer.when.is_chosen() => {
            node.choice("a thing to work", crate::content::Fixture::NAMED).map(EffectKind::Works)
        }
        _ => node.refuse("only an action of the shape \"cube\" or \"burst\" \"works\" a thing"),
    }),
    ("sends", |node, _, _| scale(node).map(EffectKind::Sends)),
    ("attack", |node, record, _| {
        let count = record.take("count").and_then(|node| node.number(1..=12));
        Some(EffectKind::Attack(kind(node)?, count.unwrap_or(1)))
    }),
    ("hold", |node, _, _| node.choice("a hold", Grasp::NAMED).map(EffectKind::Hold)),
    ("swallow", swallow),
    ("summon", |node, record, _| {
        let count = record.take("count").and_then(Node::parsed).unwrap_or(Dice::constant(1));
        let kinds = if node.ron().starts_with('[') { node.each(20, "kinds", kind)? } else { vec![kind(node)?] };
        if kinds.is_empty() { node.refuse("name a creature to summon") } else { Some(EffectKind::Summon(kinds, count)) }
    }),
    ("spawn", |node, _, _| kind(node).map(EffectKind::Spawn)),
    ("split", |node, _, _| yes(node, EffectKind::Split)),
    ("form", |node, record, _| {
        let keeps_mind = record.take("keeps_mind").and_then(Node::flag).unwrap_or(true);
        Some(EffectKind::Form { kind: kind(node)?, keeps_mind })
    }),
    ("turn", |node, record, _| {
        let rebukes = record.take("rebukes").and_then(Node::flag).unwrap_or(false);
        Some(EffectKind::Turn { whom: creature_type(node)?, rebukes })
    }),
    ("modifier", |node, record, _| modifier(node, record)),
    ("advantage", |node, _, _| Some(EffectKind::Advantage(numbers(node)?, true))),
    ("disadvantage", |node, _, _| Some(EffectKind::Advantage(numbers(node)?, false))),
    ("resist", |node, record, _| resist(node, record)),
    ("immune", |node, _, _| immunities(node).map(EffectKind::Immune)),
    ("reduction", |node, _, _| reduction(node).map(EffectKind::Reduction)),
    ("strikes_as", |node, _, _| weapons(node).map(EffectKind::StrikesAs)),
    ("keeps_out", |node, _, _| node.number(0..=9).map(EffectKind::KeepsOut)),
    ("quality", |node, _, _| node.choice("a quality", Quality::NAMED).map(EffectKind::Quality)),
    ("grant", |node, record, outer| {
        let points = record.take("points").and_then(amount);
        Some(EffectKind::Grant(inner(node, outer, Occasion::Always)?, points))
    }),
    ("then", |node, _, outer| inner(node, outer, Occasion::Hits).map(EffectKind::Then)),
    ("one_of", |node, _, outer| {
        match node.each(MAX_EFFECTS, "abilities", |node| inner(node, outer, Occasion::Hits))? {
            none if none.is_empty() => node.refuse("there is nothing here to pick from"),
            several => Some(EffectKind::OneOf(several)),
        }
    }),
    ("zone", |node, record, outer| {
        let kinds =
            |node: Node| node.each(Ground::ALL.len(), "words", |it| it.choice("a kind of ground", Ground::NAMED));
        let ground = record.take("ground").and_then(kinds).unwrap_or_default();
        let borne = |node: Node| {
            let it = inner(node, outer, Occasion::Near)?;
            super::things::fault(&it).map_or(Some(it), |why| node.refuse(why))
        };
        Some(EffectKind::Zone(node.each(MAX_EFFECTS, "abilities", borne)?, ground))
    }),
];

pub fn effects(node: Node, outer: &Spell) -> Option<Vec<SpellEffect>> {
    match node.list(MAX_EFFECTS, "effects")? {
        listed if listed.is_empty() => node.refuse("a spell needs at least one effect"),
        listed => Some(listed.into_iter().filter_map(|node| effect(node, outer)).collect()),
    }
}

fn effect(node: Node, outer: &Spell) -> Option<SpellEffect> {
    let mut record = node.record("an effect")?;
    let named: Vec<_> = EFFECTS.iter().filter_map(|&(key, read)| Some((record.take(key)?, read))).collect();
    let [(value, read)] = named[..] else {
        let keys: Vec<_> = EFFECTS.iter().map(|(key, _)| *key).collect();
        return node.refuse(format!("an effect has exactly one of {}", keys.join(", ")));
    };
    let kind = read(value, &mut record, outer);
    let is_read = kind.is_some();
    let mut effect =
        SpellEffect::new(kind.unwrap_or(EffectKind::Damage(crate::content::Amount::of(Dice::constant(0)), None)));
    record.set_or_clear("rounds", &mut effect.rounds, amount);
    record.set("largest", &mut effect.largest, size);
    record.set("only", &mut effect.only, provisos);
    record.set("if_saved", &mut effect.if_saved, Node::flag);
    record.set("no_save", &mut effect.no_save, Node::flag);
    record.set_or_clear("fails_by", &mut effect.fails_by, |node| node.number(1..=20));
    record.set_or_clear("chance", &mut effect.chance, |node| node.number(1..=100));
    record.set("on_self", &mut effect.on_self, Node::flag);
    let ending = |node: Node| node.choice("an ending", Ending::NAMED);
    record.set("until", &mut effect.until, |node| node.each(Ending::ALL.len(), "endings", ending));
    record.set_or_clear("escape", &mut effect.escape, |node| node.number(1..=100));
    if matches!(effect.kind, EffectKind::Grant(..)) {
        record.set_or_clear("stanch", &mut effect.stanch, |node| node.number(1..=100));
    }
    match outer.sheet.rules() {
        crate::content::Rules::Fifth => super::fifth::magic::effect(&mut effect, &mut record),
        _ if matches!(effect.kind, EffectKind::Quality(Quality::CannotBreatheAir | Quality::Flows)) => {
            value.refuse::<()>("only \"fifth\" plays that");
        }
        _ => {}
    }
    if matches!(effect.kind, EffectKind::Damage(..)) {
        record.set("nonlethal", &mut effect.nonlethal, Node::flag);
        record.set("feeds", &mut effect.feeds, Node::flag);
        record.set("withers", &mut effect.withers, Node::flag);
    }
    super::fine_print::effect(&mut effect, &mut record, outer);
    if outer.sheet.rules() == crate::content::Rules::D20 {
        record.set_or_clear("hit_dice", &mut effect.hit_dice, scale);
        if matches!(effect.kind, EffectKind::Swallow { .. }) {
            record.set_or_clear("distracts", &mut effect.distracts, |node| node.number(1..=100));
        }
        if matches!(
            effect.kind,
            EffectKind::Corrodes(Gear::Weapon, None) | EffectKind::Cures(_) | EffectKind::Modifier { .. }
        ) {
            record.set_or_clear("points", &mut effect.points, amount);
        }
    }
    super::things::effect(&mut effect, &mut record, outer.sheet.rules());
    if matches!((&effect.kind, outer.shape), (EffectKind::Zone(..), crate::content::Shape::Wall(_))) {
        record.set_or_clear("beyond", &mut effect.beyond, |node| node.feet(5..=100));
    }
    if let EffectKind::Condition(status) = effect.kind {
        let actions = [Occasion::Action, Occasion::MoveAction, Occasion::FreeAction].map(|it| (it.name(), it));
        record.set_or_clear("back", &mut effect.back, |node| match status {
            Status::Ethereal => node.choice("an action", actions),
            _ => node.refuse("only one that is \"ethereal\" comes \"back\""),
        });
    }
    if matches!(effect.kind, EffectKind::Teleport(_)) {
        record.set_or_clear("carries", &mut effect.carries, scale);
        record.set_or_clear("via", &mut effect.via, |node| node.choice("a way", crate::content::Via::NAMED));
    }
    record.finish();
    if effect.until.contains(&Ending::Dismissed) && outer.sheet.rules() != crate::content::Rules::D20 {
        return node.refuse("only \"d20\" has what is \"dismissed\"");
    }
    let is_an_action = !effect.is_a_thing() && effect.kind.inner().iter().any(|inner| inner.when.is_chosen());
    let is_own = effect.on_self || outer.shape == crate::content::Shape::Caster;
    if is_an_action && !(is_own && matches!(effect.kind, EffectKind::Grant(..))) {
        return node.refuse("an action within an ability must be a grant to its own bearer: add \"on_self: true\"");
    }
    match (outer.when, effect.kind.can_stand()) {
        _ if !is_read => None,
        (Occasion::Always, true) if effect.chance.is_some() => {
            node.refuse("what works \"always\" cannot have a \"chance\"")
        }
        (Occasion::Always, false) => node.refuse("what works \"always\" needs a standing effect, such as a modifier"),
        (Occasion::Always, true) | (_, false) => Some(effect),
        _ if matches!(effect.kind, EffectKind::Modifier { .. }) => Some(effect),
        _ => {
            let standing = Spell { effects: vec![SpellEffect::new(effect.kind)], ..within(outer, Occasion::Always) };
            Some(SpellEffect { kind: EffectKind::Grant(Arc::new(standing), None), ..effect })
        }
    }
}

fn yes(node: Node, kind: EffectKind) -> Option<EffectKind> {
    node.choice("\"true\"", [("true", kind)])
}

pub fn kind(node: Node) -> Option<String> {
    node.word().map(|word| hyphenated(&word))
}

fn immunities(node: Node) -> Option<Vec<Immunity>> {
    node.each(Immunity::ALL.len(), "descriptors", immunity)
}

pub fn damage_types(node: Node) -> Option<Vec<DamageType>> {
    node.each(DamageType::ALL.len(), "types of damage", damage_type)
}

fn weapons(node: Node) -> Option<DamageKinds> {
    node.known(damage_kinds(&node.word()?))
}

fn numbers(node: Node) -> Option<Vec<Affects>> {
    let number =
        |node: Node| node.choice("something that a modifier can change", Affects::all().map(|it| (it.name(), it)));
    node.each(20, "numbers to change", number)
}

fn ability_damage(node: Node, record: &mut Record, is_drain: bool) -> Option<EffectKind> {
    let ability = record.require("to").and_then(ability);
    Some(EffectKind::AbilityDamage { amount: dice(node, record)?, ability: ability?, is_drain })
}

fn modifier(node: Node, record: &mut Record) -> Option<EffectKind> {
    let affects = record.require("to").and_then(numbers);
    let kind = record.take("type").and_then(Node::word).map(|kind| lasting(kind.to_lowercase()));
    let one_attack = record.take("one_attack").and_then(Node::flag).unwrap_or(false);
    let skillful = record.take("skillful").and_then(|node| node.number(-100..=100));
    let plus = record.take("plus").and_then(scale).unwrap_or(Scale::fixed(0));
    let (value, dice) = match node.entries().is_none() && node.key().contains(['d', 'D']) {
        true => (plus, Some(rolled_modifier(node)?)),
        false => (scale(node)?, None),
    };
    Some(EffectKind::Modifier { value, dice, affects: affects?, kind, one_attack, skillful })
}

/// `-1d6` is kept as `1d6-7`, whose totals are the same.
fn rolled_modifier(node: Node) -> Option<Dice> {
    let text = node.word()?;
    let Some(penalty) = text.strip_prefix(['-', '−']) else { return node.parsed() };
    let dice: Dice = penalty.parse().map_or_else(|cause| node.refuse(cause), Some)?;
    let plus = i32::from(dice.plus) - dice.most() - dice.least();
    i16::try_from(plus).map_or_else(|_| node.refuse("that penalty is too large"), |plus| Some(Dice { plus, ..dice }))
}

fn resist(node: Node, record: &mut Record) -> Option<EffectKind> {
    use Resistance::*;
    const WORDS: [(&str, Resistance); 4] =
        [("half", Half), ("immune", Immune), ("vulnerable", Vulnerable), ("absorbs", Absorbs)];
    let except = record.take("except").and_then(weapons).unwrap_or_default();
    let one_in = record.take("one_in").and_then(|node| node.number(1..=20)).unwrap_or(1);
    let (how, points) = match record.require("amount")? {
        word if word.key().starts_with(char::is_alphabetic) => {
            (word.choice("a resistance", WORDS)?, Scale::fixed(one_in))
        }
        points => (Points(0), scale(points)?),
    };
    Some(EffectKind::Resist { types: damage_types(node)?, how, points, except })
}

fn swallow(node: Node, record: &mut Record, outer: &Spell) -> Option<EffectKind> {
    let defense = record.take("defense").and_then(|node| node.number(1..=100)).unwrap_or(10);
    let cut_out = record.take("cut_out").and_then(|node| node.number(1..=1000)).map(|damage| (damage, defense));
    let room = record.take("room").and_then(|node| node.number(1..=100)).unwrap_or(1);
    let is_fifth = outer.sheet.rules() == crate::content::Rules::Fifth;
    let disgorge = is_fifth.then(|| record.take("disgorge")).flatten().and_then(|node| node.number(1..=100));
    let gullet = within(outer, Occasion::Hits);
    let inside = record.take("inside").and_then(|node| effects(node, &gullet));
    yes(
        node,
        EffectKind::Swallow {
            cut_out,
            disgorge,
            room,
            inside: inside.map(|effects| Arc::new(Spell { effects, ..gullet })),
        },
    )
}
