//! Whom a creature can strike, and who could strike it for an action that it has yet to take.

use crate::rules::d20::prelude::*;

impl Threats for D20 {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        who.get::<Wielding>().weapon.filter(|&id| who.has_left(id).is_ok()).or_else(|| weapons::at_hand(who).next())
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn dice(&self, who: Fighter, verb: Verb) -> Option<Dice> {
        match verb.plainly() {
            Verb::Attack(weapon) => Some(sections::single_attack(who, weapon).damage),
            Verb::Cast(spell) => who.power(spell).spell.damage().map(|it| it.at(Caster::new(who, spell).level())),
            _ => None,
        }
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        targeting::threatens(who, there)
    }

    fn has_cover(&self, who: Fighter, there: Footprint) -> bool {
        let occupant = who.others().find(|other| other.is_active() && who.map().clash(other.footprint(), there));
        targeting::melee_lines(who, occupant.map(|other| other.id), there).map(|(_, cover)| cover).min() == Some(true)
    }

    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        opportunity::against(who, mover, there).is_some()
    }

    fn provokes(&self, who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
        let comes_near = |guard: Fighter| match &action.aim {
            Aim::Path(path) => {
                let left = path.iter().rev().skip(1).map(|&at| who.footprint().moved_to(at));
                left.chain([who.footprint()]).any(|there| targeting::might_reach(guard, there))
            }
            _ => true,
        };
        let guards: SmallVec<[_; 8]> =
            who.enemies().filter(|&it| comes_near(it) && opportunity::might_react(it)).collect();
        if guards.is_empty() {
            return Vec::new();
        } else if let Some(walk) = walk::Walk::of(who, action) {
            return along(&walk, who, &guards);
        }
        let why = match action.verb {
            verb @ (Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Own(DEFENSIVELY, _)) => {
                strikes::provocation(who, verb)
            }
            Verb::Cast(spell) if spell.fits(who) => casting::provocation(Caster::new(who, spell)),
            Verb::Maneuver(maneuver) => family::provocation(who, maneuver),
            verb => chores::provocation(verb).or_else(|| senses::provocation(who, verb)),
        };
        let Some(why) = why else { return Vec::new() };
        let (opening, here) = (family::opening(who, action, why), who.footprint());
        guards.into_iter().filter(|&it| opening.provokes(it, who.id, here)).map(|it| (it.id, here.at)).collect()
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        clinch::holds(who, other) || who.is_joined_to(who.other(other))
    }

    fn is_ruined(&self, who: Fighter, weapon: WeaponId) -> bool {
        effects::is_ruined(who, weapon)
    }

    fn dropped(&self, who: Fighter, weapon: WeaponId) -> Option<Footprint> {
        gear::where_dropped(who, weapon)
    }
}

/// Each guard gets one chance in each move action, at the first square that provokes it.
fn along(walk: &walk::Walk, who: Fighter, guards: &[Fighter]) -> Vec<(CreatureId, Square)> {
    let (mut offers, mut this_move) = (Vec::<(CreatureId, Square)>::new(), 0);
    let places = walk.path.iter().copied();
    for (place, there) in std::iter::once(who.footprint()).chain(places).enumerate().take(walk.path.len()) {
        if walk.moves_begun_at(place) > 0 {
            this_move = offers.len();
        }
        for &guard in guards {
            if offers[this_move..].iter().all(|offer| offer.0 != guard.id)
                && walk.opening(place).is_some_and(|opening| opening.provokes(guard, who.id, there))
                && !walk.slips_past(who, guard.id, place)
            {
                offers.push((guard.id, there.at));
            }
        }
    }
    offers
}
