//! The keys and words that go with only some effects, or only one ruleset.

use super::proviso::provisos;
use crate::content::{Affects, EffectKind, Node, Occasion, Quality, Record, Rules, Shape, Spell, SpellEffect};

pub fn effect(effect: &mut SpellEffect, record: &mut Record, outer: &Spell) {
    let rules = outer.sheet.rules();
    let is_laid = outer.when != Occasion::Always;
    match (&effect.kind, rules) {
        (EffectKind::Damage(..), Rules::D20 | Rules::Fifth) | (EffectKind::Heal(_), Rules::D20) => {
            record.set_or_clear("leaves", &mut effect.leaves, |node| node.number(1..=100));
        }
        (EffectKind::Ends(_) | EffectKind::Dispel(_), Rules::D20 | Rules::Fifth) => {
            record.set("laid_by", &mut effect.laid_by, provisos);
        }
        (EffectKind::Modifier { affects, dice: None, .. }, Rules::Fifth)
            if is_laid && *affects == [Affects::Defense] =>
        {
            record.set("floor", &mut effect.floor, Node::flag);
        }
        _ => {}
    }
    if rules == Rules::D20 && is_laid {
        record.set("from_level", &mut effect.from_level, |node| node.number(1..=100));
    }
    if rules == Rules::D20 && effect.escape.is_some() && !effect.locks() {
        record.set("whole_turn", &mut effect.whole_turn, Node::flag);
    }
    if matches!(effect.kind, EffectKind::Spawn(_)) && outer.shape == Shape::Caster {
        record.set("corpse", &mut effect.corpse, provisos);
    }
    let is_aimed = outer.when.is_chosen() && matches!(outer.shape, Shape::Cube(_));
    if effect.locks() && !(is_aimed && effect.escape.is_some()) {
        record
            .node
            .refuse::<()>("what is \"locked\" needs an action of the shape \"cube\", and an \"escape\" to force it");
    }
    let own = match effect.kind {
        EffectKind::Revive => Some((Rules::Fifth, "revive")),
        EffectKind::Stabilize => Some((Rules::Fifth, "stabilize")),
        EffectKind::Quality(it @ (Quality::Enfeebled | Quality::DeathWard | Quality::HealsFully)) => {
            Some((Rules::Fifth, it.name()))
        }
        EffectKind::Quality(it @ (Quality::SpellImmunity | Quality::SpectralHand)) => Some((Rules::D20, it.name())),
        _ => None,
    };
    if let Some((_, word)) = own.filter(|it| it.0 != rules) {
        record.node.refuse::<()>(format!("these rules have no \"{word}\""));
    }
}
