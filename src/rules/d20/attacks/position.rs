//! `ranged` and `flanking`: what position does to an attack.

use crate::content::Light;
use crate::rules::d20::prelude::*;

pub const FLANKING: i32 = 2;

/// What position does to one attack.
pub struct Angle {
    pub bonus: Terms,
    pub damage: Terms,
    /// The one that it has to hit.
    pub defense: Terms,
    /// For a touch attack, the target's whole defense.
    pub full: Option<Terms>,
    /// The attacker has a sneak attack, and the target is flanked or off its guard, and near enough for it.
    pub exposed: bool,
    /// Water drags at the weapon.
    pub is_halved: bool,
}

pub fn is_flanking(who: Fighter, from: Footprint, target: Fighter) -> bool {
    has_a_flanker(who, from, target)
        && !scores::is_immune(target, Immunity::Flanking)
        && target.hive().all(|it| it.id == target.id || bonds::is_between_enemies(it))
}

pub fn has_a_flanker(who: Fighter, from: Footprint, target: Fighter) -> bool {
    let there = target.footprint();
    let helps = |ally: Fighter| {
        targeting::might_reach(ally, there)
            && who.map().flanks(from, ally.footprint(), there)
            && targeting::threatens(ally, there)
    };
    who.allies().any(helps)
}

fn is_in_melee(who: Fighter, target: Fighter) -> bool {
    let engaged = |ally: Fighter| {
        targeting::threatens(ally, target.footprint()) || targeting::threatens(target, ally.footprint())
    };
    target.is_active() && who.allies().any(|ally| ally.id != target.id && engaged(ally))
}

pub fn angle(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Angle, Refusal> {
    let cover = targeting::line(who, from, weapon, Some(target.id), target.footprint())?;
    let (id, weapon) = (weapon, who.weapon(weapon));
    // One increment that is longer than its range is as good as none.
    let increment =
        targeting::range(who, weapon).map(|(_, range)| range * if weapon.d20().no_increment { 2 } else { 1 });
    let mut angle = angle_with(who, from, Some(id), increment, target, cover);
    if who.has_deep_water() {
        underwater::hinder(&mut angle, who, from, weapon, target);
    }
    Ok(angle)
}

/// `missile` is the range increment, or `None` in melee.
pub fn angle_for(who: Fighter, from: Footprint, missile: Option<Feet>, target: Fighter, cover: bool) -> Angle {
    angle_with(who, from, None, missile, target, cover)
}

fn angle_with(
    who: Fighter,
    from: Footprint,
    weapon: Option<WeaponId>,
    missile: Option<Feet>,
    target: Fighter,
    cover: bool,
) -> Angle {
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
    for (name, terms) in [(Affects::Attack, &mut bonus), (Affects::Damage, &mut damage)] {
        Number { other: Some(who.other(target.id)), weapon, ..Number::of(who, &[name]) }.add_for_other(terms);
    }
    bonus.add("aid", hampered::bonus(who, target, Maneuver::AidAttack));
    bonus.add_if(clinch::is_grappling(who) && !weapon.is_some_and(|id| who.weapon(id).spare), "grappling", -4);
    if swimming::is_off_balance(target) {
        bonus.add("target off balance", 2);
    }
    let unseen = senses::is_unseen(who, from, target, missile.is_some());
    bonus.add_if(unseen, "unseen", senses::UNSEEN);
    let cover = cover && !(missile.is_some() && scores::can_use(who, &Feat::ImprovedPreciseShot));
    let threat = Threat { attacker: Some(who.id), ranged: missile.is_some(), cover, touch: false, unseen };
    let is_exposed = || flanking || is_helpless(target) || defense::is_off_guard(target, threat);
    let exposed = who.creature().d20().specials.sneak_attack.is_some()
        && is_exposed()
        && (missile.is_none() || distance() <= Feet(30))
        && !scores::is_immune(target, Immunity::CriticalHits)
        && who.sight_of(from, target, target.footprint()) == Light::Bright;
    let touch = weapon.is_some_and(|id| weapons::is_touch(who, who.weapon(id)));
    let full = touch.then(|| defense::defense(target, threat));
    Angle {
        bonus,
        damage,
        defense: riding::defense(who, target.id)
            .unwrap_or_else(|| defense::defense(target, Threat { touch, ..threat })),
        full,
        exposed,
        is_halved: false,
    }
}
