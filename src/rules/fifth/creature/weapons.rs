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
    let in_routine = |id| who.creature().fifth().multiattack.contains(&who.weapon(id).kind);
    id == held || matches!(who.weapon(id).grip, Grip::Natural { .. }) || in_routine(id) && in_routine(held)
}

/// The weapon of its next attack.
pub fn next(who: Fighter) -> WeaponId {
    who.get::<Actions>().swings.first().copied().flatten().unwrap_or(who.get::<Wielding>().0)
}

/// Every attack of an action that begins with this weapon, or with a shove or a grapple.
pub fn routine(who: Fighter, first: Option<WeaponId>) -> Swings {
    let sheet = who.creature().fifth();
    if first.is_some_and(|id| sheet.multiattack.contains(&who.weapon(id).kind)) {
        let id = |kind: &String| who.weapons().find(|(_, weapon)| weapon.kind == *kind).map(|(id, _)| id);
        return sheet.multiattack.iter().map(id).collect();
    }
    // Loading: a crossbow shoots once in an action.
    let is_loaded = first.is_some_and(|id| matches!(who.weapon(id).missile, Some((Missile::Crossbow, _))));
    Swings::from_elem(None, if is_loaded { 1 } else { sheet.attacks as usize })
}

/// The place of the attack, among those that are left, that this one would be.
fn place(who: Fighter, swings: &Swings, weapon: Option<WeaponId>) -> Option<usize> {
    let kind = |id: WeaponId| &who.weapon(id).kind;
    swings.iter().position(|swing| swing.is_none() || swing.map(kind) == weapon.map(kind))
}

pub fn has_swing(who: Fighter, weapon: Option<WeaponId>) -> Result<(), Refusal> {
    let actions = who.get::<Actions>();
    require(actions.action || place(who, &actions.swings, weapon).is_some(), "That is not among the attacks left.")
}

/// Takes one of the attacks that are left, or else the action.
pub fn take_swing(mut fight: Lens<Actions>, who: CreatureId, weapon: Option<WeaponId>) {
    let fighter = fight.fighter(who);
    let mut actions = fighter.get::<Actions>().clone();
    if place(fighter, &actions.swings, weapon).is_none() {
        (actions.action, actions.swings) = (false, routine(fighter, weapon));
    }
    actions.swings.remove(place(fighter, &actions.swings, weapon).expect("a routine holds its first attack"));
    *fight.edit(who) = actions;
}

pub fn reach(who: Fighter, id: WeaponId) -> Option<Reach> {
    let weapon = who.weapon(id);
    let far = scores::natural_reach(who) + Feet::from_squares(weapon.reach_weapon.into());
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
    let melee = who.weapons().filter(move |&(id, weapon)| can_act && weapon.missile.is_none() && is_at_hand(who, id));
    melee.filter_map(move |(id, _)| {
        Some((id, targeting::line(who, who.footprint(), span(who, id), target, there).ok()?))
    })
}

fn ability(who: Fighter, weapon: &Weapon) -> Ability {
    let modifier = |ability| scores::modifier(who.creature(), ability);
    let is_deft = weapon.finesse && modifier(Ability::Dexterity) > modifier(Ability::Strength);
    let is_shot = weapon.missile.is_some_and(|(missile, _)| missile != Missile::Thrown);
    if is_deft || is_shot { Ability::Dexterity } else { Ability::Strength }
}

pub fn attack_bonus(who: Fighter, weapon: &Weapon) -> Terms {
    let terms = scores::ability(who.creature(), ability(who, weapon), true).and("magic", weapon.enhancement);
    terms.and("with this weapon", weapon.attack_bonus).with(&effects::modifiers(who, Affects::Attack))
}

pub fn damage_bonus(who: Fighter, weapon: &Weapon) -> Terms {
    let terms = scores::ability(who.creature(), ability(who, weapon), false).and("magic", weapon.enhancement);
    terms.and("with this weapon", weapon.damage_bonus).with(&effects::modifiers(who, Affects::Damage))
}

/// Its dice with the wielder's bonus.
pub fn damage(who: Fighter, weapon: &Weapon) -> Dice {
    scores::plus(weapon.damage, &damage_bonus(who, weapon))
}
