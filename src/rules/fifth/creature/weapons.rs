//! `fifth-weapons`: what is in hand, how far it goes, and the attacks that one action holds.

use crate::content::{Grip, Missile, Weapon};
use crate::rules::fifth::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wielding(pub WeaponId);

pub fn is_carried(who: Fighter, id: WeaponId) -> bool {
    usize::from(id.0) < who.creature().weapons.len()
}

/// A natural weapon always is, and those of one multiattack are held together.
pub fn is_at_hand(who: Fighter, id: WeaponId) -> bool {
    let held = who.get::<Wielding>().0;
    let has_both = |routine: &[String]| [id, held].iter().all(|&it| routine.contains(&who.weapon(it).kind));
    id == held || matches!(who.weapon(id).grip, Grip::Natural { .. }) || who.creature().fifth().routines().any(has_both)
}

/// The weapon of its next attack.
pub fn next(who: Fighter) -> WeaponId {
    who.get::<Actions>().swings.first().copied().flatten().unwrap_or(who.get::<Wielding>().0)
}

/// With no weapon, for a shove or a grapple.
pub fn has_swing(who: Fighter, weapon: Option<WeaponId>) -> Result<(), Refusal> {
    actions::can_fight(who)?;
    let is_left = who.get::<Actions>().action || routines::continued(who, Part::Attack(weapon)).is_some();
    require(is_left, "That is not among the attacks left.")
}

/// Takes one of the attacks that are left, or else the action.
pub fn take_swing(fight: Lens<Actions>, who: CreatureId, weapon: Option<WeaponId>) {
    routines::take(fight, who, Part::Attack(weapon));
}

pub fn reach(who: Fighter, id: WeaponId) -> Option<Reach> {
    let weapon = who.weapon(id);
    let arm = if who.is_swarm() { who.creature().reach } else { scores::natural_reach(who) };
    let far = weapon.reach.unwrap_or(arm + Feet::from_squares(weapon.reach_weapon.into()));
    weapon.missile.is_none().then(|| Reach::natural(far))
}

/// Its normal range and its long range.
pub fn ranges(weapon: &Weapon) -> Option<[Feet; 2]> {
    weapon.missile.map(|(_, normal)| [normal, weapon.fifth().long_range.unwrap_or(normal * 4).max(normal)])
}

pub fn span(who: Fighter, id: WeaponId) -> Span {
    let range = || Span::Range(ranges(who.weapon(id)).map_or(Feet(0), |[_, long]| long));
    reach(who, id).map_or_else(range, Span::Reach)
}

/// The melee weapons at hand that reach `there`, each with whether the target has cover from it.
pub fn melee_lines(
    who: Fighter<'_>,
    target: Option<CreatureId>,
    there: Footprint,
) -> impl Iterator<Item = (WeaponId, bool)> {
    let can_act = effects::can_act(who);
    let melee = who.arms().filter(move |&(id, weapon)| can_act && weapon.missile.is_none() && is_at_hand(who, id));
    melee.filter_map(move |(id, _)| {
        Some((id, targeting::line(who, who.footprint(), span(who, id), target, there).ok()?))
    })
}

pub fn ability(who: Fighter, weapon: &Weapon) -> Ability {
    let modifier = |ability| scores::modifier(who.creature(), ability);
    let is_deft = weapon.finesse && modifier(Ability::Dexterity) > modifier(Ability::Strength);
    let is_shot = weapon.missile.is_some_and(|(missile, _)| missile != Missile::Thrown);
    if is_deft || is_shot { Ability::Dexterity } else { Ability::Strength }
}

/// Whether it deals only half damage with this.
pub fn is_feeble(who: Fighter, weapon: &Weapon) -> bool {
    who.has_quality(crate::content::Quality::Enfeebled) && ability(who, weapon) == Ability::Strength
}

/// It is made of metal or wood, and is not magic.
pub fn corrodes(weapon: &Weapon) -> bool {
    !matches!(weapon.grip, Grip::Natural { .. }) && !weapon.handling.unarmed && weapon.enhancement == 0
}

/// It does nothing but what rides on it.
pub fn is_harmless(weapon: &Weapon) -> bool {
    weapon.damage == Dice::constant(0)
}

fn id_of(who: Fighter, weapon: &Weapon) -> Option<WeaponId> {
    who.weapons().find(|(_, it)| std::ptr::eq(*it, weapon)).map(|(id, _)| id)
}

/// Before any ability adds to it.
pub fn skill(who: Fighter, weapon: &Weapon) -> Terms {
    let with = ability(who, weapon);
    let terms = scores::ability(who.creature(), with, true).and("magic", weapon.enhancement);
    terms.and("with this weapon", weapon.attack_bonus).with(&modifiers::shift(who, with))
}

pub fn attack_bonus(who: Fighter, weapon: &Weapon) -> Terms {
    skill(who, weapon).with(&modifiers::of(who, &[Affects::Attack]).against(None, id_of(who, weapon)).terms())
}

pub fn damage_bonus(who: Fighter, weapon: &Weapon, target: Option<CreatureId>) -> Terms {
    if is_harmless(weapon) {
        return Terms::default();
    }
    let with = ability(who, weapon);
    let terms = scores::ability(who.creature(), with, false).and("magic", weapon.enhancement);
    let terms = terms.and("with this weapon", weapon.damage_bonus).with(&modifiers::shift(who, with));
    terms.with(&modifiers::of(who, &[Affects::Damage]).against(target, id_of(who, weapon)).terms())
}

/// Its dice with the wielder's bonus.
pub fn damage(who: Fighter, weapon: &Weapon) -> Dice {
    scores::plus(weapon.damage, &damage_bonus(who, weapon, None))
}
