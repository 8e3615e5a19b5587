//! `undnd-weapons` and `undnd-unarmed`: what is in hand, how well it is known, and the attacks that an action buys.

use crate::content::undnd::{AMBIDEXTERITY, Mastery, Training};
use crate::content::{Grip, Weapon};
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-weapons";
const SECOND_WEAPON: i32 = -4;
const WRONG_HAND: i32 = -4;

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hands {
    pub held: Option<WeaponId>,
    pub dropped: SmallVec<[(WeaponId, Footprint); 1]>,
    /// By weapon. One that has yet to be rolled is the likeliest.
    pub masteries: [Mastery; Creature::MAX_WEAPONS],
}

impl Fits for Hands {
    fn fits(&self, who: Fighter) -> bool {
        self.held.fits(who) && self.dropped.fits(who)
    }
}

/// One attack of those that an action buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Swing {
    pub weapon: WeaponId,
    /// With the weapon in the other hand.
    pub is_second: bool,
}

impl Swing {
    pub fn first(weapon: WeaponId) -> Self {
        Swing { weapon, is_second: false }
    }
}

impl Hands {
    pub fn of(creature: &Creature) -> Self {
        let mastery = |place: usize| match creature.weapons.get(place).map(|weapon| creature.training(weapon)) {
            Some(Training::Known(mastery)) => mastery,
            _ => Mastery::Unskilled,
        };
        let held = creature.weapons.first().filter(|weapon| !is_natural(weapon)).map(|_| WeaponId::MAIN);
        Hands { held, dropped: SmallVec::new(), masteries: std::array::from_fn(mastery) }
    }
}

pub fn is_natural(weapon: &Weapon) -> bool {
    matches!(weapon.grip, Grip::Natural { .. })
}

/// The weapons of the shape that it is in.
pub fn owned(who: Fighter<'_>) -> impl Iterator<Item = (WeaponId, &Weapon)> + Clone {
    let first = if totem::is_beast(who) { Creature::MAX_WEAPONS as u8 } else { 0 };
    (first..).map(WeaponId).zip(&totem::body(who).weapons)
}

pub fn naturals(who: Fighter<'_>) -> impl Iterator<Item = WeaponId> + Clone {
    owned(who).filter(|(_, weapon)| is_natural(weapon)).map(|(id, _)| id)
}

pub fn held(who: Fighter) -> Option<WeaponId> {
    who.get::<Hands>().held.filter(|_| !totem::is_beast(who))
}

pub fn main(who: Fighter) -> WeaponId {
    held(who).or_else(|| naturals(who).next()).unwrap_or(WeaponId::UNARMED)
}

/// Whether it could ever use the weapon in the shape that it is in.
pub fn owns(who: Fighter, weapon: WeaponId) -> bool {
    weapon == WeaponId::UNARMED && naturals(who).next().is_none() || owned(who).any(|(id, _)| id == weapon)
}

pub fn is_at_hand(who: Fighter, weapon: WeaponId) -> bool {
    owns(who, weapon) && (held(who) == Some(weapon) || is_natural(who.weapon(weapon)))
}

pub fn where_dropped(who: Fighter, weapon: WeaponId) -> Option<Footprint> {
    who.get::<Hands>().dropped.iter().find(|(id, _)| *id == weapon).map(|&(_, there)| there)
}

/// The weapon that it holds beside `first`.
pub fn second(who: Fighter, first: WeaponId) -> Option<WeaponId> {
    let fits = |weapon: &Weapon| weapon.missile.is_none() && matches!(weapon.grip, Grip::Light | Grip::OneHanded);
    let mut spare = owned(who).filter(|&(id, weapon)| weapon.off_hand && id != first && fits(weapon));
    spare.find(|&(id, _)| fits(who.weapon(first)) && where_dropped(who, id).is_none()).map(|(id, _)| id)
}

/// For a shield.
pub fn has_free_arm(who: Fighter) -> bool {
    held(who).is_none_or(|held| who.weapon(held).grip != Grip::TwoHanded && second(who, held).is_none())
}

/// The attacks of one action: every natural weapon, or the one in each hand.
pub fn routine(who: Fighter, first: WeaponId) -> SmallVec<[Swing; 4]> {
    if first == WeaponId::UNARMED || !is_natural(who.weapon(first)) {
        let second = second(who, first).map(|weapon| Swing { weapon, is_second: true });
        return [Swing::first(first)].into_iter().chain(second).collect();
    }
    let all = [first].into_iter().chain(naturals(who).filter(|&id| id != first));
    all.flat_map(|id| std::iter::repeat_n(Swing::first(id), who.weapon(id).count.into())).collect()
}

/// What skill and the hand that holds it add to the roll to hit.
pub fn handling(who: Fighter, swing: Swing) -> Terms {
    // Nobody needs training to use its own hands, or its totem's claws.
    let mastery = who.get::<Hands>().masteries.get(usize::from(swing.weapon.0)).copied().unwrap_or(Mastery::Basic);
    let sheet = who.creature().undnd();
    let is_awkward = || who.weapon(swing.weapon).grip != Grip::Light && !sheet.has_skill(AMBIDEXTERITY);
    let mut terms = Terms::of(mastery.name(), sheet.tables.mastery[mastery as usize]);
    terms.add_if(swing.is_second, "second weapon", SECOND_WEAPON);
    terms.add_if(swing.is_second && is_awkward(), "not an off-hand weapon", WRONG_HAND);
    terms
}

pub fn reach(who: Fighter, weapon: WeaponId) -> Option<Reach> {
    let (weapon, natural) = (who.weapon(weapon), who.creature().reach);
    let reach = || if weapon.reach_weapon { Reach::doubled(natural) } else { Reach::natural(natural) };
    weapon.missile.is_none().then(reach)
}

pub fn span(who: Fighter, weapon: WeaponId) -> Span {
    let range = || Span::Range(who.weapon(weapon).missile.map(|(_, range)| range).unwrap_or_default());
    reach(who, weapon).map_or_else(range, Span::Reach)
}
