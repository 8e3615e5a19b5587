//! `size-change`: a creature grows or shrinks in the middle of a fight.

use crate::rules::common::growing::{self, space};
use crate::rules::d20::prelude::*;

/// The size that the magic on it, with `more`, would make it. That is never more than one from its own.
fn due(who: Fighter, more: i32) -> Size {
    let steps = modifiers::total(who, Affects::Size) + more;
    who.own_size().grown(steps.clamp(-1, 1))
}

pub fn is_cramped(spell: &Spell, who: Fighter) -> bool {
    spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Grow(steps) if space(who, due(who, steps)).is_none()))
}

/// Gives it the size that the magic on it calls for. Call it when such magic begins or ends.
pub fn fit_size(mut fight: Lens<(Injury, SizeMultiplier)>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let (before, size) = (fighter.size(), due(fighter, 0));
    if size == before {
        return;
    }
    let (pools, plain_before) = (pools::of(fighter), pools::full(fighter.creature()));
    if !growing::resize(fight.lens(), flow, who, size, "size-change") {
        return;
    }
    *fight.edit(who) = SizeMultiplier::of(size);
    doing::halt(fight.lens(), flow, who);

    let plain = pools::full(fight.fighter(who).creature());
    let resized = Pools::new(0, 1).map(|pool| {
        let Pool { now, max, .. } = pools[pool]?;
        // What a changed Constitution adds is scaled with the rest.
        let extra = max - plain_before[pool].as_ref()?.total();
        let extra = SizeMultiplier::of(size).multiply(SizeMultiplier::of(before).divide(extra));
        let new_max = (plain[pool].as_ref()?.total() + extra).max(1);
        Some((if now > 0 { (now * new_max / max.max(1)).clamp(1, new_max) - now } else { 0 }, new_max))
    });
    if let Some((_, max)) = resized.outer {
        fight.edit::<Vitality>(who).max = max;
    }
    if let Some((_, max)) = resized.inner {
        fight.edit::<Wounds>(who).max = max;
    }
    let by = resized.map(|pool| pool.map_or(0, |(by, _)| by));
    if by.iter().any(|&by| by < 0) {
        injury::lose(fight.lens(), flow, who, by.map(|by| -by), "size-change");
    } else {
        injury::gain(fight.lens(), flow, who, by, "size-change");
    }
}
