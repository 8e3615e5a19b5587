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
    match (verb, verb.weapon()) {
        // A hydra has all its heads even after a move.
        (Verb::Attack(WeaponId::MAIN), _)
            if fight.fighter(who).heads().is_some() && !clinch::is_grappling(fight.fighter(who)) =>
        {
            let mut bites = weapons::routine(fight.fighter(who), WeaponId::MAIN);
            bites.retain(|swing| swing.weapon == WeaponId::MAIN);
            fight.edit::<Actions>(who).swings = bites;
        }
        (Verb::Attack(weapon), _) => return Swing::single(fight.fighter(who), weapon),
        (_, Some(weapon)) => {
            fight.edit::<Stance>(who).defensive = verb != Verb::FullAttack(weapon);
            fight.edit::<Actions>(who).swings = weapons::routine(fight.fighter(who), weapon);
        }
        _ => {}
    }
    let (place, swing) = next_swing(fight.fighter(who), target).expect("the action was found legal");
    fight.edit::<Actions>(who).swings.drain(..=place);
    swing
}

pub fn provocation(who: Fighter, verb: Verb) -> Option<Provocation> {
    let weapon = verb.weapon().or_else(|| who.get::<Actions>().swings.first().map(|swing| swing.weapon));
    attack::provocation(who, weapon.filter(|&id| id == WeaponId::UNARMED || who.weapons().any(|(own, _)| own == id))?)
}

impl Family<Cost> for Strikes {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(weapons::at_hand(who).flat_map(|id| [Verb::Attack(id), Verb::FullAttack(id)]));
        verbs.extend(weapons::at_hand(who).take(1).map(|id| Verb::Own(DEFENSIVELY, id.0)));
        verbs.push(Verb::NextAttack);
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile {
        let (cost, rule) = match verb {
            Verb::Attack(_) => (Cost::Standard, "attack"),
            Verb::FullAttack(_) => (Cost::FullRound, "full-attack"),
            Verb::Own(own, _) => (Cost::FullRound, own.rule),
            _ => (Cost::Free, "full-attack"),
        };
        Profile::new(cost, AimKind::Creature, rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Attack(weapon) => targeting::can_swing(who, weapon),
            Verb::Own(_, weapon) => targeting::can_swing(who, WeaponId(weapon)),
            Verb::FullAttack(weapon) => {
                targeting::can_swing(who, weapon)?;
                require(weapons::routine(who, weapon).len() > 1, "It has only one attack with that weapon.")
            }
            _ => require(!who.get::<Actions>().swings.is_empty(), "No full attack is under way."),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let target = action.target().ok_or(WRONG_AIM)?;
        match action.verb.weapon() {
            Some(weapon) => targeting::can_attack(who, weapon, target),
            None => next_swing(who, target).map(drop),
        }
    }
}

fn perform(In(Does(_, who, action)): In<Does<Strikes>>, mut fight: FightMut<(Actions, Doing, Stance)>, mut flow: Flow) {
    let target = action.target().expect("a legal attack has a target");
    let swing = take_swing(fight.lens(), who, action.verb, target);
    // Only a pounce leaves attacks to make after a charge.
    let pounces = action.verb == Verb::NextAttack && fight.fighter(who).get::<Stance>().charged;
    let fighter = fight.fighter(who);
    let manner = match feats::arrows(fighter, swing.weapon, target) {
        arrows @ 1.. if matches!(action.verb, Verb::Attack(_)) => Manner::Manyshot(arrows),
        _ if pounces => Manner::Charge,
        _ => Manner::Plain,
    };
    let points = fighter.get::<Style>().expertise;
    if points > 0 && !pounces && fighter.weapon(swing.weapon).missile.is_none() {
        fight.edit::<Stance>(who).expertise = points;
    }
    let attack = Attack { who, target, swing, manner };
    concentration::undertake(fight.lens(), &mut flow, who, Activity::Attacking, attack);
}
