//! `reach`, `ranged`, `cover` and `flanking`: whether an attack can be made, and what position does to it.

use super::defense::{self, Threat};
use super::{effects, maneuvers, opportunity, scores, weapons};
use crate::battle::*;
use crate::content::{Feat, Immunity, Missile};
use crate::grid::{Feet, Footprint, flanks};
use crate::rules::common::targeting::{self, Span};

pub const FLANKING: i32 = 2;

/// What position does to one attack.
pub struct Angle {
    pub bonus: Terms,
    pub damage: Terms,
    pub defense: Terms,
    /// The attacker has a sneak attack, and the target is flanked or off its guard, and near enough for it.
    pub opening: bool,
}

/// Whether the weapon gets from `from` to `there`, and if so whether the target has cover.
pub fn line(
    who: Fighter,
    from: Footprint,
    weapon: WeaponId,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<bool, Refusal> {
    if maneuvers::is_grappling(who) {
        return maneuvers::line_within(who, weapon, target).map(|()| false);
    }
    let span = match (weapons::reach(who, weapon), who.weapon(weapon).missile) {
        (Some(reach), _) => Span::Reach(reach),
        (None, Some((_, range))) if who.weapon(weapon).d20().no_increment => Span::Range(range),
        (None, Some((Missile::Thrown, increment))) => Span::Range(increment * 5),
        (None, missile) => Span::Range(missile.map_or(Feet(0), |(_, increment)| increment * 10)),
    };
    targeting::line(who, from, span, target, there)
}

/// The melee weapons at hand that reach `there`, each with whether the target has cover from it.
pub fn melee_lines(
    who: Fighter<'_>,
    target: Option<CreatureId>,
    there: Footprint,
) -> impl Iterator<Item = (WeaponId, bool)> {
    let melee = weapons::at_hand(who).filter(move |&id| who.weapon(id).missile.is_none() && effects::can_act(who));
    let melee = melee.filter(move |&id| maneuvers::can_threaten(who, id));
    melee.filter_map(move |id| Some((id, line(who, who.footprint(), id, target, there).ok()?)))
}

#[inline(never)]
pub fn threatens(who: Fighter, there: Footprint) -> bool {
    melee_lines(who, None, there).next().is_some()
}

pub fn only_through_cover(who: Fighter, there: Footprint) -> bool {
    let occupant = who.others().find(|other| other.is_active() && other.footprint().overlaps(there));
    melee_lines(who, occupant.map(|other| other.id), there).map(|(_, cover)| cover).min() == Some(true)
}

fn is_flanking(who: Fighter, from: Footprint, target: Fighter) -> bool {
    let there = target.footprint();
    for ally in who.allies() {
        let at = ally.footprint();
        if opportunity::might_reach(ally, there) && flanks(from, at, there) && threatens(ally, there) {
            return !effects::is_immune(target, Immunity::Flanking);
        }
    }
    false
}

fn is_in_melee(who: Fighter, target: Fighter) -> bool {
    let engaged = |ally: Fighter| threatens(ally, target.footprint()) || threatens(target, ally.footprint());
    target.is_active() && who.allies().any(|ally| ally.id != target.id && engaged(ally))
}

pub fn angle(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Angle, Refusal> {
    let cover = line(who, from, weapon, Some(target.id), target.footprint())?;
    let weapon = who.weapon(weapon);
    // One increment that is longer than its range is as good as none.
    let increment = weapon.missile.map(|(_, range)| range * if weapon.d20().no_increment { 2 } else { 1 });
    Ok(angle_for(who, from, increment, target, cover))
}

/// `missile` is the range increment, or `None` in melee.
pub fn angle_for(who: Fighter, from: Footprint, missile: Option<Feet>, target: Fighter, cover: bool) -> Angle {
    let (map, mut bonus, mut damage) = (who.map(), Terms::default(), Terms::default());
    let distance = || map.place(from).distance(target.place());
    let flanking = missile.is_none() && is_flanking(who, from, target);
    if let Some(increment) = missile {
        let point_blank = distance() <= Feet(30) && scores::can_use(who, &Feat::PointBlankShot);
        bonus.add("range", -2 * (distance().0 / increment.0.max(1)));
        bonus.add_if(!scores::can_use(who, &Feat::PreciseShot) && is_in_melee(who, target), "into melee", -4);
        bonus.add_if(point_blank, "Point Blank Shot", 1);
        damage.add_if(point_blank, "Point Blank Shot", 1);
    } else {
        bonus.add_if(flanking, "flanking", FLANKING);
        bonus.add_if(map.elevation(from) > map.elevation(target.footprint()), "higher ground", 1);
        bonus.add_if(who.posture() == Posture::Prone, "prone", -4);
    }
    maneuvers::add_to_attack(who, target, &mut bonus);
    let threat = Threat { attacker: Some(who.id), ranged: missile.is_some(), cover, touch: false };
    let is_exposed = || flanking || effects::is_helpless(target) || defense::is_off_guard(target, Some(who.id));
    let opening = who.creature().d20().specials.sneak_attack.is_some()
        && is_exposed()
        && (missile.is_none() || distance() <= Feet(30))
        && !effects::is_immune(target, Immunity::CriticalHits);
    Angle { bonus, damage, defense: defense::defense(target, threat), opening }
}
