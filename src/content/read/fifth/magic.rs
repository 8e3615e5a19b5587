//! Spells under the `fifth` rules, and a creature's slots, spells and special attacks.

use crate::content::read::power;
use crate::content::read::proviso::provisos;
use crate::content::read::terms::{ability, damage_type};
use crate::content::{
    Affects, Creature, EffectKind, Ground, Library, Node, Occasion, Quality, Record, Resistance, Skill, Spell,
    SpellEffect, Status,
};

pub fn spell(spell: &mut Spell, record: &mut Record) {
    let sheet = spell.fifth_mut();
    record.set_or_clear("save", &mut sheet.save, ability);
    record.set_or_clear("or_save", &mut sheet.or_save, ability);
    record.set("type", &mut sheet.damage_type, damage_type);
    record.set("bonus_action", &mut sheet.bonus_action, Node::flag);
    record.set("concentration", &mut sheet.concentration, Node::flag);
    record.set("adds_modifier", &mut sheet.adds_modifier, Node::flag);
    record.set("upcasts", &mut sheet.upcasts, Node::flag);
    record.set_or_clear("widens", &mut sheet.widens, |node| node.feet(5..=20));
    record.set("by_slot", &mut sheet.by_slot, Node::flag);
    record.set("advantage_on", &mut sheet.advantage_on, provisos);
    record.set("save_again_if", &mut sheet.save_again_if, provisos);
    record.set_or_clear("saves_needed", &mut sheet.saves_needed, |node| node.number(2..=5).map(|it: i32| it as u8));
    record.set_or_clear("counters", &mut sheet.counters, |node| node.choice("a kind of ground", Ground::NAMED));
    record.set("feeds_half", &mut sheet.feeds_half, Node::flag);
    record.set("ignores_cover", &mut sheet.ignores_cover, Node::flag);
    record.set_or_clear("recharge", &mut sheet.recharge, |node| node.number(2..=6));
    record.set("magical", &mut sheet.magical, Node::flag);
    record.set("takes_slot", &mut sheet.takes_slot, Node::flag);
    record.set("stabilizes", &mut sheet.stabilizes, Node::flag);
    record.set_or_clear("hit_points", &mut sheet.pool, Node::parsed);
    record.set("only_fells", &mut sheet.only_fells, Node::flag);
    record.set("needs_advantage", &mut sheet.needs_advantage, Node::flag);
    record.set("illusion", &mut sheet.illusion, Node::flag);
    record.set("rolls_with", &mut sheet.rolls_with, |node| node.each(6, "abilities", ability));
    record.set("easy_for", &mut sheet.slant.easy, provisos);
    record.set("hard_for", &mut sheet.slant.hard, provisos);
    record.set("hard_again_for", &mut sheet.slant.hard_again, provisos);
    if spell.fifth().widens.is_some()
        && !(spell.fifth().upcasts && matches!(spell.shape, crate::content::Shape::Burst(_)))
    {
        record.node.refuse::<()>("only a burst that \"upcasts\" \"widens\"");
    }
    if spell.fifth().recharge.is_some() && !spell.when.is_chosen() {
        record.node.refuse::<()>("under the fifth rules only an action has a \"recharge\"");
    }
    if matches!(spell.when, Occasion::SpellCast | Occasion::Falling) && !spell.reaction {
        record.node.refuse::<()>(format!("what works when \"{}\" needs \"reaction: true\"", spell.when.name()));
    }
    if spell.when == Occasion::SpellCast && spell.effects.iter().any(|it| !matches!(it.kind, EffectKind::Dispel(_))) {
        record.node.refuse::<()>("what works when \"spell cast\" can only \"dispel\" that spell");
    }
    let keys = [(spell.whole_turn, "whole_turn"), (spell.hit_dice.is_some(), "hit_dice")];
    let keys = keys.into_iter().filter(|&(has, _)| has).map(|(_, key)| key);
    for word in keys.chain(spell.effects.iter().filter_map(foreign)) {
        record.node.refuse::<()>(format!("the fifth rules have no \"{word}\""));
    }
}

/// The keys that these rules add to an effect.
pub fn effect(effect: &mut SpellEffect, record: &mut Record) {
    use crate::content::Grasp;
    let (sheet, count) = (&mut effect.fifth, |node: Node| node.number(1..=1000));
    match effect.kind {
        EffectKind::Hold(Grasp::Attach) => record.set_or_clear("fill", &mut sheet.fill, count),
        EffectKind::Hold(Grasp::Grapple | Grasp::Pin) => {
            sheet.limb = record
                .take("cut_out")
                .and_then(count)
                .map(|points| (points, record.take("defense").and_then(|node| node.number(1..=100)).unwrap_or(10)));
        }
        EffectKind::Grant(..) => _ = record.set("stacks", &mut sheet.stacks, Node::flag),
        EffectKind::Condition(_) => record.set_or_clear("most", &mut sheet.most, count),
        EffectKind::Push(_) => _ = record.set("flung", &mut sheet.flung, Node::flag),
        _ => {}
    }
    let is_a_hold = matches!(effect.kind, EffectKind::Hold(_) | EffectKind::Swallow { .. }) && effect.escape.is_some();
    if is_a_hold || effect.kind == EffectKind::Condition(Status::Unconscious) {
        record.set("rescue", &mut sheet.rescue, Node::flag);
    }
}

/// A word of this effect that means nothing under these rules.
fn foreign(effect: &SpellEffect) -> Option<&'static str> {
    use {Affects::*, Status::*};
    let is_foreign = |it: &&Affects| {
        matches!(it, Dodge | NaturalArmor | Shield | Armor | CasterLevel | SpellResistance | MissChance)
            || matches!(it, SpellPenetration | Fortification | ThreatRange)
            || **it == Affects::Skill(self::Skill::Concentration)
    };
    match &effect.kind {
        _ if effect.nonlethal => Some("nonlethal"),
        EffectKind::Resist { how: Resistance::Absorbs, points, .. } if points.base > 1 => Some("one_in"),
        EffectKind::NegativeLevels(_) => Some("negative_levels"),
        EffectKind::Reduction(_) => Some("reduction"),
        EffectKind::Turn { rebukes: true, .. } => Some("rebukes"),
        EffectKind::Condition(
            it @ (Cowering | Dazzled | Entangled | Fascinated | Fatigued | Nauseated | Raging | Shaken),
        ) => Some(it.name()),
        EffectKind::Quality(
            it @ (Quality::Ferocity
            | Quality::GhostTouch
            | Quality::DeflectsArrows
            | Quality::CannotRun
            | Quality::WardsOffSummoned),
        ) => Some(it.name()),
        EffectKind::Modifier { affects, .. } | EffectKind::Advantage(affects, _) => {
            affects.iter().find(is_foreign).map(|it| it.name())
        }
        EffectKind::Grant(inner, Some(_))
            if inner.effects.iter().all(|it| it.kind != EffectKind::Quality(Quality::MirrorImages)) =>
        {
            Some("points")
        }
        // The reader has made this one itself, round a standing effect.
        EffectKind::Grant(inner, _) if matches!(&inner.effects[..], [only] if only.kind.can_stand()) => {
            foreign(&inner.effects[0])
        }
        _ => None,
    }
}

pub fn powers(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set("slots", &mut creature.fifth_mut().slots, power::slots);
    power::magic(record, &mut creature.magic, library);
}
