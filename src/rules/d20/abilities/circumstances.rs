//! The provisos that only these rules can answer.

use crate::content::Circumstance;
use crate::rules::d20::prelude::*;

/// It took the hold, or has turned it into a pin.
pub fn is_holding(who: Fighter, other: Option<CreatureId>) -> bool {
    clinch::all(who).any(|hold| other.is_none_or(|it| it == hold.other) && (hold.grip.is_some() || hold.pins))
}

fn is_armed(who: Fighter) -> bool {
    who.get::<Wielding>().weapon.is_some_and(|weapon| !who.weapon(weapon).handling.unarmed)
}

pub fn is_in(who: Fighter, circumstance: Circumstance, other: Option<Fighter>) -> bool {
    use Circumstance::*;
    let party = other.map(|it| it.id).filter(|&it| it != who.id);
    let is_party = |it: CreatureId| party.is_none_or(|party| party == it);
    let armor = || who.creature().d20().armor.as_ref().filter(|_| effects::corrosion(who, None) < effects::RUINED);
    let weapon = || who.get::<Wielding>().weapon.filter(|_| is_armed(who)).map(|it| who.weapon(it));
    who.is_here()
        && match circumstance {
            _ if riding::is_in(who, circumstance, other) => true,
            Living => pools::is_living(who),
            Dying => who.get::<Consciousness>().dying.is_some(),
            Helpless => is_helpless(who),
            Armored => armor().is_some_and(|it| it.metal),
            MagicArmor => armor().is_some_and(|it| it.is_magic),
            MetalWeapon => weapon().is_some_and(|it| it.d20().metal),
            MagicWeapon => weapon().is_some_and(|it| it.enhancement > 0),
            Armed => is_armed(who),
            FreeHanded => who.get::<Wielding>().weapon.is_none_or(|held| {
                let (weapon, has_a_shield) =
                    (who.weapon(held), weapons::shield_in_use(who).is_some_and(|it| !it.buckler));
                weapon.handling.unarmed
                    || weapon.grip != Grip::TwoHanded && !has_a_shield && weapons::off_hand(who).is_none()
            }),
            UnarmedAttacker => !is_armed(who) || who.get::<Stance>().bodily,
            Hearing => {
                who.can_hear()
                    && other.is_none_or(|it| {
                        !it.is_here() || !effects::has(it, Status::Silenced) && !it.is_hushed_at(it.footprint())
                    })
            }
            Charging => who.get::<Stance>().charged && who.clock().current() == Some(who.id),
            Flanked => who
                .enemies()
                .filter(|it| is_party(it.id))
                .any(|it| targeting::threatens(it, who.footprint()) && position::is_flanking(it, it.footprint(), who)),
            Surprised => timing::is_surprised(who),
            FlatFooted => defense::is_flat_footed(who, party),
            Holding => is_holding(who, party),
            Held => {
                clinch::all(who).any(|hold| is_party(hold.other) && is_holding(who.other(hold.other), Some(who.id)))
            }
            _ => false,
        }
}
