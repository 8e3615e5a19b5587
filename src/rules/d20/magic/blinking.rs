//! `blinking`: what it costs and saves a creature to be on another plane half of the time.

use crate::rules::d20::prelude::*;

/// In percent: that it is away just as its own attack or spell comes.
const SLIP: i32 = 20;
const AWAY: i32 = 50;

pub fn blinks(who: Fighter) -> bool {
    who.has_quality(Quality::Blinking)
}

/// For an attack, if either of them blinks. `cover` is the miss chance from the light, and `blur` that from magic, which
/// may be `plain` to the attacker.
pub fn miss_chance(who: Fighter, target: Fighter, cover: i32, blur: i32, is_plain: impl Fn() -> bool) -> Option<i32> {
    let blur = match (blinks(who), blinks(target)) {
        (false, false) => return None,
        (_, true) if is_plain() || who.senses().sees_invisible => blur.min(SLIP),
        _ => blur * i32::from(!is_plain()),
    };
    let lands = (100 - cover.max(blur)) * (100 - SLIP * i32::from(blinks(who))) / 100;
    (lands < 100).then_some(100 - lands)
}

/// Force reaches it on either plane.
pub fn shelters(who: Fighter, spell: &Spell) -> bool {
    blinks(who) && !spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Damage(_, Some(DamageType::Force))))
}

/// In percent: that a spell of its own goes astray. One with an attack roll has that roll's miss chance instead.
pub fn own_chance(caster: Caster) -> i32 {
    let is_outward = !matches!(caster.shape(), Shape::Caster | Shape::Ray | Shape::Touch);
    if caster.is_cast() && is_outward && shelters(caster.fighter, caster.spell) { SLIP } else { 0 }
}

/// In percent: that a spell which picks it out finds it away.
pub fn chance_against(caster: Caster, other: Fighter) -> i32 {
    let picks = caster.shape() == Shape::Target && outcomes::is_spell(caster.power) && caster.spell.when.is_chosen();
    if picks && other.id != caster.bearer.id && shelters(other, caster.spell) { AWAY } else { 0 }
}

/// Whether `who` is away, with that chance.
pub fn is_away(flow: &mut Flow, who: CreatureId, chance: i32) -> Asked<bool> {
    if chance == 0 {
        return Ok(false);
    }
    let (rolled, is_away) = flow.roll(who, "Blinking", Dice::new(1, 100), |total| total <= chance)?;
    let outcome = if is_away { "is away, and the spell fails" } else { "is there in time" };
    flow.record("blinking", Happening::Rolls { who, purpose: "Blinking", rolled, outcome });
    Ok(is_away)
}
