//! The keys of what an ability leaves on the map.

use super::amount::scale;
use super::spell_effect::damage_types;
use crate::content::{
    Breaks, DamageType, EffectKind, Ending, Node, Occasion, Record, Rules, Scale, Shape, Spell, SpellEffect,
};
use crate::grid::Grounds;

/// In `d20` an object takes half from fire and electricity, and a quarter from cold.
fn object(points: Scale, rules: Rules, weak: &[DamageType], proof: &[DamageType]) -> Breaks {
    use DamageType::*;
    let usual = |kind| match (kind, rules) {
        (Poison | Psychic, _) | (Negative | Positive, Rules::D20) => 0,
        (Cold, Rules::D20) => 1,
        (Fire | Electricity, Rules::D20) => 2,
        _ => 4,
    };
    let share = |kind| if proof.contains(&kind) { 0 } else { usual(kind) << u8::from(weak.contains(&kind)) };
    Breaks { points, defense: None, hardness: 0, burst: None, quarters: DamageType::ALL.map(share) }
}

fn breaks(node: Node, rules: Rules) -> Option<Breaks> {
    let mut record = node.record("what breaks it")?;
    let points = record.require("points").and_then(scale);
    let defense = record.take("defense").and_then(|node| node.number(1..=100));
    let hardness = record.take("hardness").and_then(|node| node.number(0..=100)).unwrap_or(0);
    let burst = (rules == Rules::D20).then(|| record.take("burst")).flatten().and_then(|node| node.number(1..=100));
    let [weak, proof] = ["weak", "proof"].map(|key| record.take(key).and_then(damage_types).unwrap_or_default());
    record.finish();
    Some(Breaks { defense, hardness, burst, ..object(points?, rules, &weak, &proof) })
}

pub fn effect(effect: &mut SpellEffect, record: &mut Record, rules: Rules) {
    let (is_a_zone, is_a_wall) = match &effect.kind {
        EffectKind::Zone(_, ground) => (true, Grounds::of(ground).meets(Grounds::BARS)),
        _ => (false, false),
    };
    if is_a_zone || matches!(effect.kind, EffectKind::Condition(_)) {
        record.set_or_clear("breaks", &mut effect.breaks, |node| breaks(node, rules));
    }
    if is_a_zone {
        record.set("once", &mut effect.once, Node::flag);
        record.set("each_square", &mut effect.each_square, Node::flag);
    }
    if is_a_zone && rules == Rules::D20 {
        record.set_or_clear("to_hit", &mut effect.to_hit, |node| node.number(-20..=100));
    }
    if let Some(points) = is_a_wall.then(|| record.take("points")).flatten().and_then(scale) {
        effect.breaks.get_or_insert(object(points, rules, &[DamageType::Fire], &[]));
    }
    let fault = match () {
        _ if !is_a_zone && effect.kind.inner().iter().any(|it| it.sends().is_some()) => {
            "only an ability that a zone bears \"sends\" it"
        }
        _ if effect.breaks.is_some() && !is_a_wall && (is_a_zone || effect.escape.is_none()) => {
            "only a solid or clear wall, or a condition with an \"escape\", \"breaks\""
        }
        _ if effect.until.contains(&Ending::Strays) && rules != Rules::D20 => "only \"d20\" has \"strays\"",
        _ if is_a_zone && effect.until.iter().any(|it| !matches!(it, Ending::Attacks | Ending::SourceFalls)) => {
            "a zone can last only \"until\" one within it \"attacks\", or its \"source falls\""
        }
        _ => return,
    };
    record.node.refuse::<()>(fault);
}

/// Why a zone cannot bear this, if it cannot.
pub fn fault(borne: &Spell) -> Option<&'static str> {
    let is_timed = matches!(borne.when, Occasion::TurnStarts | Occasion::TurnEnds);
    match borne.when {
        Occasion::Near | Occasion::Always if borne.sends().is_some() => Some("that occasion \"sends\" no zone"),
        Occasion::Near | Occasion::Always => None,
        _ if is_timed && borne.shape == Shape::Caster && (borne.sends().is_none() || borne.effects.len() > 1) => {
            Some("what a zone does each turn needs the shape \"ray\" or \"target\", unless it only \"sends\" it")
        }
        when if is_timed || when.is_chosen() => None,
        _ => Some("what a zone bears works \"near\", \"always\", as a \"turn starts\" or ends, or as an action"),
    }
}
