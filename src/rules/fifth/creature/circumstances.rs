//! `fifth-provisos`: what abilities ask of a creature.

use crate::content::{Circumstance, Grip, Immunity};
use crate::rules::fifth::prelude::*;

const A_CHARGE: Feet = Feet(20);

/// It has closed that far on the other this turn, or with no other come that far.
fn is_charging(who: Fighter, other: Option<Fighter>) -> bool {
    who.get::<Actions>().set_off.is_some_and(|from| {
        let from = who.map().place(from);
        let gained = |it: Fighter| from.distance(it.place()) - who.place().distance(it.place());
        other.map_or(from.distance(who.place()), gained) >= A_CHARGE
    })
}

fn is_armed(who: Fighter) -> bool {
    !matches!(who.weapon(who.get::<Wielding>().0).grip, Grip::Natural { .. })
        && !who.weapon(who.get::<Wielding>().0).handling.unarmed
}

/// In metal. A character is taken to be if it has more than leather gives.
pub fn is_armored(creature: &Creature) -> bool {
    let sheet = creature.fifth();
    sheet.armored.unwrap_or(sheet.is_character && sheet.armor_class - scores::unarmored(creature) > 2)
}

fn is_held(who: Fighter, by: Option<Fighter>) -> bool {
    grapple::holds_on(who).iter().any(|hold| by.is_none_or(|it| it.id == hold.by))
}

impl Conditions for Fifth {
    fn has_status(&self, who: Fighter, status: Status) -> bool {
        who.is_here() && (effects::has(who, status) || status == Status::Restrained && effects::is_bound(who))
    }

    fn cause(&self, who: Fighter, status: Status) -> Option<Cause> {
        crate::rules::fifth::magic::callings::cause(who, status)
    }

    fn is_immune(&self, who: Fighter, to: Immunity) -> bool {
        effects::is_immune(who, to, None)
    }

    fn is_in(&self, who: Fighter, circumstance: Circumstance, other: Option<Fighter>) -> bool {
        use Circumstance::*;
        let (other, clock) = (other.filter(|it| it.id != who.id && it.is_here()), who.clock());
        who.is_here()
            && match circumstance {
                _ if riding::is_in(who, circumstance, other) => true,
                Living => !matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct),
                Dying => who.life() == Life::Unconscious && Health::of(who).is_spent(),
                Helpless => !effects::can_act(who),
                Armored => is_armored(who.creature()),
                Armed => is_armed(who),
                UnarmedAttacker => !is_armed(who),
                FreeHanded => who.weapon(who.get::<Wielding>().0).grip != Grip::TwoHanded,
                RangedAttacker => weapons::reach(who, who.get::<Wielding>().0)
                    .is_none_or(|reach| other.is_some_and(|it| who.place().distance(it.place()) > reach.far)),
                Hearing => {
                    who.can_hear()
                        && other
                            .is_none_or(|it| !effects::has(it, Status::Silenced) && !it.is_hushed_at(it.footprint()))
                }
                Charging => is_charging(who, other),
                Flanked => match other {
                    Some(it) => to_hit::is_flanked(it, who),
                    None => who.enemies().any(|it| to_hit::is_flanked(it, who)),
                },
                Surprised => who.get::<Stance>().is_surprised,
                FlatFooted => clock.round <= 1 && !clock.order.iter().take(clock.turn + 1).any(|&it| it == who.id),
                Held => is_held(who, other),
                Holding => match other {
                    Some(it) => is_held(it, Some(who)),
                    None => who.others().any(|it| is_held(it, Some(who))),
                },
                _ => false,
            }
    }

    fn score(&self, who: Fighter, ability: Ability) -> Option<i32> {
        Some(modifiers::score(who, ability))
    }

    fn modifiers(&self, who: Fighter, wanted: Affects) -> SmallVec<[i32; 2]> {
        let value = |it: &Effect| {
            if let Change::Modifier(affects, value) = it.change { (affects == wanted).then_some(value) } else { None }
        };
        effects::all(who).iter().filter_map(value).collect()
    }

    fn can_react(&self, who: Fighter) -> bool {
        actions::can_react(who)
    }

    fn can_afford(&self, who: Fighter, borne: Borne) -> bool {
        let power = who.borne(borne);
        slots::lowest(power).is_none_or(|_| slots::slot(who, power).is_some()) && slots::can_utter(who, power).is_ok()
    }

    fn snares(&self, who: Fighter) -> Vec<Borne> {
        let held = effects::all(who).iter().filter(|it| it.written(who).is_some_and(|it| it.escape.is_some()));
        held.filter_map(|it| it.borne(who)).collect()
    }

    fn chance_to_escape(&self, who: Fighter) -> Option<i32> {
        escape::chance(who)
    }

    fn spells_on(&self, who: Fighter) -> Vec<Borne> {
        crate::rules::fifth::magic::places::spells_on(who)
    }

    fn dispel_check(&self, who: Fighter, with: SpellId, bonus: i32, spell: &Power, _: i32) -> Option<(Terms, Terms)> {
        crate::rules::fifth::magic::places::dispel_check(who, with, bonus, spell)
    }

    fn is_unharmed(&self, who: Fighter, _: Borne, kind: crate::content::DamageType) -> bool {
        resistance::taken(who, kind, 10_000, Default::default()) <= 0
    }

    fn granted(&self, who: Fighter) -> SmallVec<[Borne; 2]> {
        effects::all(who).iter().filter_map(|it| it.granted(who)).collect()
    }
}
