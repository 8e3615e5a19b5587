//! Which of an ability's effects fall on a creature after its save, and the abilities within it: `then` and `one_of`.

use super::occasions::{self, Befalls};
use super::{picking, tally};
use crate::content::{Criterion, Measure, Occasion, SpellEffect};
use crate::rules::common::prelude::*;

/// Whether an effect is for this creature, whatever passing the save does to it. `missed` is how much it failed that by.
pub fn suits(effect: &SpellEffect, victim: Fighter, bearer: Fighter, missed: Option<i32>) -> bool {
    victim.size() <= effect.largest
        && effect.fails_by.is_none_or(|by| missed >= Some(by))
        && (is_judged_late(effect) || meets(effect, victim, bearer))
}

fn meets(effect: &SpellEffect, victim: Fighter, bearer: Fighter) -> bool {
    victim.meets(&effect.only, Some(bearer).filter(|it| it.id != victim.id))
}

/// A bound on hit points or an ability goes by what the effects before this one have left.
pub fn is_judged_late(effect: &SpellEffect) -> bool {
    let changes =
        |it: &Criterion| matches!(it, Criterion::AtMost(_, of) if !matches!(of, Measure::HitDice | Measure::Feet));
    !effect.on_self && effect.only.iter().flat_map(|proviso| &proviso.any).any(changes)
}

/// Failures that are in one band of this width come to the same. `None` if all do.
pub fn band(spell: &Spell) -> Option<i32> {
    let margins = || spell.effects.iter().filter_map(|effect| effect.fails_by);
    (1..=margins().min()?).rev().find(|band| margins().all(|by| by % band == 0))
}

/// Whether an effect that ends others may end one that has come from `source`.
pub fn is_laid_by(effect: &SpellEffect, source: Fighter) -> bool {
    effect.laid_by.is_empty() || source.is_here() && source.meets(&effect.laid_by, None)
}

/// Whether it is farther from the source of an ability than that reaches.
pub fn is_out_of_range(who: Fighter, borne: Borne) -> bool {
    let Aimer { who: source, shape, range, .. } = picking::aimer(who.other(borne.source), borne).0;
    let radius = if let crate::content::Shape::Burst(radius) = shape { radius } else { Feet(0) };
    !source.is_here() || who.is_here() && source.place().distance(who.place()) > range + radius
}

/// Whom an effect that has reached this target falls on.
pub fn recipient(effect: &SpellEffect, bearer: CreatureId, target: Target) -> Target {
    if effect.on_self { Target { who: bearer, cover: false, ..target } } else { target }
}

/// Call as its turn among the effects comes, if it has a `chance` or is judged late.
pub fn happens(flow: &mut Flow, effect: &SpellEffect, victim: Fighter, bearer: Fighter) -> Asked<bool> {
    if is_judged_late(effect) && !meets(effect, victim, bearer) {
        return Ok(false);
    }
    let who = bearer.id;
    let Some(chance) = effect.chance.filter(|&chance| chance < 100) else { return Ok(true) };
    let (rolled, happens) = flow.roll(who, "Chance", Dice::new(1, 100), |total| total <= chance)?;
    let outcome = if happens { "it happens" } else { "nothing comes of it" };
    flow.record("sequels", Happening::Rolls { who, purpose: "Chance", rolled, outcome });
    Ok(happens)
}

/// The ability in one of whose effects this one stands, if this one is a `then` or a `one_of`.
pub fn leader(anyone: Fighter, borne: Borne) -> Option<Borne> {
    let power = anyone.borne(borne);
    let outer = Borne { spell: SpellId(power.within?), ..borne };
    let kinds = anyone.borne(outer).spell.effects.iter().map(|effect| &effect.kind);
    let mut inner = kinds.filter(|kind| is_sequel(kind)).flat_map(EffectKind::inner);
    inner.any(|it| std::sync::Arc::ptr_eq(it, &power.spell)).then_some(outer)
}

/// The occasion of the ability that it follows from, or else its own.
pub fn occasion(anyone: Fighter, borne: Borne) -> Occasion {
    leader(anyone, borne).map_or(anyone.borne(borne).spell.when, |outer| occasion(anyone, outer))
}

pub fn is_sequel(kind: &EffectKind) -> bool {
    matches!(kind, EffectKind::Then(_) | EffectKind::OneOf(_))
}

/// Plays the effect at this `place` in the ability `outer`, which is a `then` or a `one_of`.
pub fn follow(
    mut fight: Lens<tally::Tally>,
    flow: &mut Flow,
    (bearer, outer): (CreatureId, Borne),
    place: usize,
    target: Target,
) -> Asked {
    let fighter = fight.fighter(bearer);
    let spell = &fighter.borne(outer).spell;
    let (all, mut picked) = (spell.effects[place].kind.inner(), 0);
    if all.len() > 1 {
        let (rolled, face) = flow.roll(bearer, "Which", Dice::new(1, all.len() as _), |face| face)?;
        flow.record("sequels", Happening::Rolls { who: bearer, purpose: "Which effect", rolled, outcome: "" });
        picked = face as usize - 1;
    }
    let number = fighter.other(outer.source).creature().magic.number_within(outer.spell.0, &all[picked]);
    let borne = Borne { spell: SpellId(number), ..outer };
    let targets = picking::following(fighter, borne, target);
    if targets.is_empty() || !tally::is_ready(fighter, borne) {
        return Ok(());
    }
    if all[picked].name != spell.name {
        occasions::announce_ability(fighter, flow, borne, &targets);
    }
    tally::spend(fight.lens(), bearer, borne, 0);
    tally::note_reached(fight.lens(), borne, &targets);
    flow.then(Befalls { bearer, borne, targets });
    Ok(())
}
