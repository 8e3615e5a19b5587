//! Verbs that attack from where the creature stands.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strikes;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform);
}

/// The place of the first attack left in a full attack that can be made on `target`. Those before it are given up.
fn next_swing(who: Fighter, target: CreatureId) -> Result<(usize, Swing), Refusal> {
    let mut refusal = Refusal("No full attack is under way.");
    for (place, &swing) in who.get::<Actions>().swings.iter().enumerate() {
        match targeting::can_attack(who, swing.weapon, target) {
            Ok(()) => return Ok((place, swing)),
            Err(why) => refusal = why,
        }
    }
    Err(refusal)
}

/// The attack to make now. Whatever else a full attack holds is kept for later.
fn take_swing(mut fight: Lens<(Actions, Stance)>, who: CreatureId, verb: Verb, target: CreatureId) -> Swing {
    match verb {
        Verb::Attack(weapon) => return Swing::single(fight.fighter(who), weapon),
        Verb::FullAttack(weapon) | Verb::Defensively(weapon) => {
            fight.edit::<Stance>(who).defensive = verb != Verb::FullAttack(weapon);
            fight.edit::<Actions>(who).swings = weapons::routine(fight.fighter(who), weapon);
        }
        _ => {}
    }
    let (place, swing) = next_swing(fight.fighter(who), target).expect("the action was found legal");
    fight.edit::<Actions>(who).swings.drain(..=place);
    swing
}

impl Family<Cost> for Strikes {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(weapons::at_hand(who).flat_map(|id| [Verb::Attack(id), Verb::FullAttack(id)]));
        verbs.extend(weapons::at_hand(who).take(1).map(Verb::Defensively));
        verbs.push(Verb::NextAttack);
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let (cost, rule, weapon) = match verb {
            Verb::Attack(weapon) => (Cost::Standard, "attack", Some(weapon)),
            Verb::FullAttack(weapon) => (Cost::FullRound, "full-attack", Some(weapon)),
            Verb::Defensively(weapon) => (Cost::FullRound, "fighting-defensively", Some(weapon)),
            _ => (Cost::Free, "full-attack", who.get::<Actions>().swings.first().map(|swing| swing.weapon)),
        };
        let carried = weapon.filter(|&id| id == WeaponId::UNARMED || who.weapons().any(|(own, _)| own == id));
        Profile::new(cost, AimKind::Creature, rule).provoking(carried.and_then(|id| attack::provocation(who, id)))
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Attack(weapon) | Verb::Defensively(weapon) => targeting::can_swing(who, weapon),
            Verb::FullAttack(weapon) => {
                targeting::can_swing(who, weapon)?;
                require(weapons::routine(who, weapon).len() > 1, "It has only one attack with that weapon.")
            }
            _ => require(!who.get::<Actions>().swings.is_empty(), "No full attack is under way."),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let target = action.target().ok_or(WRONG_AIM)?;
        match action.verb {
            Verb::Attack(weapon) | Verb::FullAttack(weapon) | Verb::Defensively(weapon) => {
                targeting::can_attack(who, weapon, target)
            }
            _ => next_swing(who, target).map(drop),
        }
    }
}

fn perform(In(Does(_, who, action)): In<Does<Strikes>>, mut fight: FightMut<(Actions, Doing, Stance)>, mut flow: Flow) {
    let target = action.target().expect("a legal attack has a target");
    let swing = take_swing(fight.lens(), who, action.verb, target);
    // Only a pounce leaves attacks to make after a charge.
    let pounces = action.verb == Verb::NextAttack && fight.fighter(who).get::<Stance>().charged;
    let manner = if pounces { Manner::Charge } else { Manner::Plain };
    let attack = Attack { who, target, swing, manner };
    concentration::undertake(fight.lens(), &mut flow, who, Activity::Attacking, attack);
}
