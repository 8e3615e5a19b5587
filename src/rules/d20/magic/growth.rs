//! `size-change`: a creature grows or shrinks in the middle of a fight.

use crate::grid::Medium;
use crate::rules::d20::prelude::*;

/// The size that the magic on it, with `more`, would make it. That is never more than one from its own.
fn due(who: Fighter, more: i32) -> Size {
    let steps = modifiers::total(who, Affects::Size) + more;
    who.placement().creature.size.grown(steps.clamp(-1, 1))
}

fn is_free(who: Fighter, size: Size, there: Footprint) -> bool {
    let blocked = || room::occupants(who, there).any(|other| !other.size().shares_squares());
    let fits = if there.height.is_some() { who.map().admits(Medium::Air, there) } else { who.map().can_stand(there) };
    fits && (size.shares_squares() || !blocked())
}

/// A free space of that size, at the same height, that holds its own or lies within it.
fn space(who: Fighter, size: Size) -> Option<Footprint> {
    let (here, map) = (who.footprint(), who.map());
    let spare = i16::from(here.side) - i16::from(size.side());
    let block = Footprint::new(here.at.offset(spare.min(0), spare.min(0)), spare.unsigned_abs() as u8 + 1);
    let spaces = who.compass().scan(block.zone()).map(|at| Footprint { at, side: size.side(), ..here });
    let level = |there: Footprint| map.elevation(there) == map.elevation(here);
    // Growing toward the enemy keeps or gains reach, and it makes the choice the same on a mirrored map.
    let to_enemies = |there: &Footprint| {
        let (x, y) = there.centre();
        who.enemies().map(|enemy| enemy.footprint().centre()).map(|(ex, ey)| (ex - x).pow(2) + (ey - y).pow(2)).min()
    };
    spaces.filter(|&there| level(there) && is_free(who, size, there)).min_by_key(to_enemies)
}

pub fn is_cramped(spell: &Spell, who: Fighter) -> bool {
    spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Grow(steps) if space(who, due(who, steps)).is_none()))
}

/// Gives it the size that the magic on it calls for. Call it when such magic begins or ends.
pub fn fit_size(mut fight: Lens<(Injury, SizeMultiplier)>, flow: &mut Flow, who: CreatureId) {
    let fighter = fight.fighter(who);
    let (before, size, here) = (fighter.size(), due(fighter, 0), fighter.footprint().centre());
    if size == before || fighter.is_gone() {
        return;
    }
    // Its own size comes back even where there is no room for it.
    let apart = |there: &Footprint| (there.centre().0 - here.0).pow(2) + (there.centre().1 - here.1).pow(2);
    let places = fighter.compass().scan(fighter.map().zone()).map(|at| Footprint::new(at, size.side()));
    let free = places.filter(|&there| is_free(fighter, size, there));
    let Some(footprint) = space(fighter, size).or_else(|| free.min_by_key(apart)) else { return };
    let (pools, plain_before) = (pools::of(fighter), pools::full(fighter.creature()));

    let (from, footprint) = (fighter.footprint(), fight.map().alighted(footprint));
    fight.move_to(who, footprint);
    fight.set(who, Position { size, ..fight.fighter(who).position() });
    *fight.edit(who) = SizeMultiplier::of(size);
    flow.open("size-change", Happening::Resizes { who, size, at: footprint.at });
    if from.height != footprint.height {
        flow.record("size-change", Happening::steps(who, footprint, footprint));
    }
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
