//! `underwater-combat`: what deep water does to an attack that is made in it, or into it.

use crate::rules::d20::prelude::*;

/// To defense. Half of it goes to Reflex saves.
pub const IMPROVED_COVER: i32 = 8;

/// Whether it is in the water, and `attacker` is not.
pub fn is_sheltered(who: Fighter, attacker: CreatureId) -> bool {
    who.is_afloat() && !who.other(attacker).is_afloat() && !clinch::holds(who, attacker)
}

/// Whether each of the two is under water, with `who` at `from` and whoever it aims at `there`.
fn are_under(who: Fighter, from: Footprint, target: Option<CreatureId>, there: Footprint) -> [bool; 2] {
    let target = target.map(|id| who.other(id)).or_else(|| who.others().find(|other| other.footprint() == there));
    [(Some(who), from), (target, there)]
        .map(|(one, at)| one.is_some_and(Fighter::is_submerged) && who.map().is_afloat(at))
}

/// No attack goes between one that is under water and one that is out of it.
pub fn reaches(who: Fighter, from: Footprint, target: Option<CreatureId>, there: Footprint) -> Result<(), Refusal> {
    let [is_under, aims_under] = are_under(who, from, target, there);
    require(!is_under || who.map().is_afloat(there), "From under water it can strike only what is in the water.")?;
    require(!aims_under || who.map().is_afloat(from), "Under water, the target has total cover from the land.")
}

fn is_through_water(who: Fighter, from: Footprint, target: Option<CreatureId>, there: Footprint) -> bool {
    who.has_deep_water() && are_under(who, from, target, there).contains(&true)
}

pub fn can_throw(
    who: Fighter,
    from: Footprint,
    weapon: WeaponId,
    target: Option<CreatureId>,
    there: Footprint,
) -> Result<(), Refusal> {
    let is_thrown = || matches!(who.weapon(weapon).missile, Some((Missile::Thrown, _)));
    require(!(is_through_water(who, from, target, there) && is_thrown()), "Nothing can be thrown under water.")
}

/// Whether the water drags at the weapon, for −2 to hit and half damage.
pub fn drags(who: Fighter, from: Footprint, weapon: &Weapon) -> bool {
    who.has_deep_water()
        && who.map().is_afloat(from)
        && !who.walks_on_water()
        && weapon.missile.is_none()
        && !weapon.kinds.names().any(|kind| kind == "piercing")
        && !(who.has_swim_speed() && weapon.kind.contains("tail"))
}

/// What the water does to an attack with a weapon.
pub fn hinder(angle: &mut Angle, who: Fighter, from: Footprint, weapon: &Weapon, target: Fighter) {
    angle.is_halved = drags(who, from, weapon);
    angle.bonus.add_if(angle.is_halved, "in water", -2);
    if weapon.missile.is_some() && is_through_water(who, from, Some(target.id), target.footprint()) {
        angle.bonus.add("through water", -2 * who.map().place(from).distance(target.place()).squares());
    }
}

/// Fire does not burn under water, or pass its surface.
pub fn quenches(energy: Option<DamageType>, source: Fighter, target: Fighter) -> bool {
    energy == Some(DamageType::Fire) && (source.is_submerged() || target.is_submerged())
}

pub fn remarks(who: Fighter, action: &Action) -> impl Iterator<Item = &'static str> {
    let (weapon, target) = (action.verb.weapon().or(who.rules().weapon(who)), action.target().map(|id| who.other(id)));
    let target = target.filter(|_| action.verb.weapon().is_some() || action.verb == Verb::NextAttack);
    let is_dragged = target.and(weapon).is_some_and(|weapon| drags(who, who.footprint(), who.weapon(weapon)));
    let all = [
        (is_dragged, "In water: −2 to hit, and half damage"),
        (target.is_some_and(|it| is_sheltered(it, who.id)), "The water gives the target +8 to defense"),
    ];
    all.into_iter().filter_map(|(holds, remark)| holds.then_some(remark))
}
