//! `reach` and `cover`: whether an attack can be made, and which squares a creature threatens.

use crate::rules::common::targeting::{Span, line as common_line};
use crate::rules::d20::prelude::*;

/// Whether the weapon gets from `from` to `there`, and if so whether the target has cover.
pub fn line(
    who: Fighter,
    from: Footprint,
    weapon: WeaponId,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<bool, Refusal> {
    require(target.is_none_or(|it| !wards::is_awed(who, who.other(it))), "It cannot bring itself to attack that one.")?;
    if clinch::is_grappling(who) {
        return clinch::line_within(who, weapon, target).map(|()| false);
    }
    free_line(who, from, weapon, target, there)
}

fn free_line(
    who: Fighter,
    from: Footprint,
    weapon: WeaponId,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<bool, Refusal> {
    let is_warded = |target| crate::rules::common::abilities::summoning::is_warded_off(who, who.other(target));
    require(
        !(who.is_summoned() && gear::is_natural(who.weapon(weapon)) && target.is_some_and(is_warded)),
        "A ward keeps a summoned creature from touching it.",
    )?;
    let cover = common_line(who, from, span(who, weapon), target, there)?;
    if who.has_deep_water() {
        underwater::reaches(who, from, target, there)?;
        underwater::can_throw(who, from, weapon, target, there)?;
    }
    Ok(cover)
}

/// Its range increment, or the whole range of one that has none.
pub fn range(who: Fighter, weapon: &Weapon) -> Option<(Missile, Feet)> {
    let (missile, range) = weapon.missile?;
    let is_far = who.creature().has(&Feat::FarShot) && !weapon.d20().no_increment;
    Some((
        missile,
        if !is_far {
            range
        } else if missile == Missile::Thrown {
            range * 2
        } else {
            Feet(range.0 * 3 / 2)
        },
    ))
}

pub fn span(who: Fighter, weapon: WeaponId) -> Span {
    match (weapons::reach(who, weapon), range(who, who.weapon(weapon))) {
        (Some(reach), _) => Span::Reach(reach),
        (None, Some((_, range))) if who.weapon(weapon).d20().no_increment => Span::Range(range),
        (None, Some((Missile::Thrown, increment))) => Span::Range(increment * 5),
        (None, missile) => Span::Range(missile.map_or(Feet(0), |(_, increment)| increment * 10)),
    }
}

/// Whether the weapon gets from `from` to where the target stands.
pub fn reaches(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<(), Refusal> {
    line(who, from, weapon, Some(target.id), target.footprint()).map(drop)
}

/// The weapons with which it threatens `there`, each with whether the target has cover from it.
pub fn melee_lines(
    who: Fighter,
    target: Option<CreatureId>,
    there: Footprint,
) -> impl Iterator<Item = (WeaponId, bool)> {
    let is_able = might_reach(who, there) && can_act(who) && restraints::can_strike(who).is_ok();
    let line = move |id| Some((id, free_line(who, who.footprint(), id, target, there).ok()?));
    is_able.then(|| threatening(who)).into_iter().flatten().filter_map(line)
}

/// The weapons at hand that threaten the squares that they reach.
pub fn threatening(who: Fighter) -> impl Iterator<Item = WeaponId> {
    let is_free = !clinch::is_grappling(who) && !who.is_swarm();
    weapons::melee(who)
        .filter(move |&id| is_free && !weapons::is_untrained_fist(who, id) && !who.weapon(id).handling.lash)
}

pub fn threatens(who: Fighter, there: Footprint) -> bool {
    melee_lines(who, None, there).next().is_some()
}

/// A quick first test of whether any weapon could reach so far. A reach weapon doubles the creature's own reach.
pub fn might_reach(who: Fighter, there: Footprint) -> bool {
    let (x, y) = who.footprint().gap(there);
    x.max(y) <= 1 || Feet::from_squares(x.max(y)) <= who.longest_reach() * 2
}

/// Whether `who` can use the weapon at all just now.
pub fn can_swing(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
    let Wielding { weapon: held, loaded } = *who.get();
    let is_spare = || weapon.fits(who) && who.weapon(weapon).spare;
    let is_at_hand = held == Some(weapon) || weapons::at_hand(who).any(|id| id == weapon) || is_spare();
    weapon.fits(who).then(|| who.has_left(weapon)).transpose()?;
    require(is_at_hand, "That weapon is not in hand.")?;
    clinch::can_fight_with(who, weapon)?;
    restraints::can_strike(who)?;
    let weapon = who.weapon(weapon);
    require(loaded || weapons::loading(who, weapon).is_none(), "That weapon is not loaded.")?;
    let upright = weapon.missile.is_some() && !gear::is_crossbow(weapon);
    require(!upright || who.posture() != Posture::Prone, "Only a crossbow can be shot lying down.")
}

pub fn can_attack(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<(), Refusal> {
    can_swing(who, weapon)?;
    reaches(who, who.footprint(), weapon, can_target(who, target)?)
}
