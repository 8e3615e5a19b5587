//! Verbs that attack, now or when a trigger comes.

use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strikes;

fn weapon_of(who: Fighter, verb: Verb) -> Option<WeaponId> {
    match verb {
        Verb::Attack(weapon) | Verb::FullAttack(weapon) | Verb::Ready(Plan::Attack(weapon)) => Some(weapon),
        Verb::NextAttack => Some(weapons::next(who)),
        _ => None,
    }
}

impl Family<Cost> for Strikes {
    /// A full attack is left out, since any attack may be followed by the rest. It only says that they will follow.
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(
            who.weapons()
                .filter(|(_, weapon)| !weapon.spare)
                .flat_map(|(id, _)| [Verb::Attack(id), Verb::Ready(Plan::Attack(id))]),
        );
        let readiable = who.powers().filter(|(_, power)| caster::is_readiable(power));
        verbs.extend(readiable.map(|(id, _)| Verb::Ready(Plan::Cast(id))));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Ready(_) => Profile::new(Cost::Action, AimKind::Trigger, "fifth-ready"),
            _ => Profile::new(Cost::Swing, AimKind::Creature, "fifth-attack"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let actions = who.get::<Actions>();
        actions::can_fight(who)?;
        if let Verb::Ready(plan) = verb {
            require(who.get::<Readied>().held.is_none(), "It already has an action readied.")?;
            require(actions.reaction, "Its reaction is spent.")?;
            if let Plan::Cast(spell) = plan {
                slots::can_cast(who, spell)?;
                return require(caster::is_readiable(who.power(spell)), "That is not a spell to ready.");
            }
        }
        let weapon = weapon_of(who, verb).ok_or(UNKNOWN)?;
        require(weapons::is_carried(who, weapon), "It carries no such weapon.")?;
        require(!who.weapon(weapon).spare, "That weapon is used only when an ability calls for it.")?;
        who.has_left(weapon)?;
        require(actions.interaction || weapons::is_at_hand(who, weapon), "It cannot draw another weapon this turn.")?;
        match verb {
            Verb::FullAttack(_) => {
                require(actions.action && actions.swings.is_empty(), "It has begun to attack already.")?;
                require(
                    !routines::after(who, Part::Attack(Some(weapon))).is_empty(),
                    "It has only one attack with that weapon.",
                )
            }
            Verb::NextAttack => require(!actions.swings.is_empty(), "It has no attacks left."),
            _ => weapons::has_swing(who, Some(weapon)),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim, weapon_of(who, action.verb)) {
            (Verb::Ready(_), Aim::Trigger(trigger), _) => triggers::can_await(who, trigger),
            (Verb::Ready(_), ..) => Err(WRONG_AIM),
            (_, &Aim::Creature(target), Some(weapon)) => {
                let (other, here) = (targeting::can_target(who, target)?, who.footprint());
                actions::can_pick(who, weapon, target)?;
                targeting::line(who, here, weapons::span(who, weapon), Some(target), other.footprint())?;
                swimming::hinder(&mut Edge::default(), who, here, who.weapon(weapon), other)
            }
            _ => Err(WRONG_AIM),
        }
    }
}

pub fn draw(mut fight: Lens<(Actions, Wielding)>, who: CreatureId, weapon: WeaponId) {
    if !weapons::is_at_hand(fight.fighter(who), weapon) {
        *fight.edit(who) = Wielding(weapon);
        fight.edit::<Actions>(who).interaction = false;
    }
}

pub fn perform(In(step): In<Does<Strikes>>, mut fight: FightMut<(Actions, Readied, Wielding)>, mut flow: Flow) {
    let Does(_, who, action) = step;
    let weapon = weapon_of(fight.fighter(who), action.verb);
    weapon.into_iter().for_each(|weapon| draw(fight.lens(), who, weapon));
    match (action.verb, action.aim, weapon) {
        (Verb::Ready(plan), Aim::Trigger(trigger), _) => fight.edit::<Readied>(who).held = Some((plan, trigger)),
        (_, Aim::Creature(target), Some(weapon)) => {
            weapons::take_swing(fight.lens(), who, Some(weapon));
            if scores::has(fight.fighter(who), crate::content::fifth::Trait::SplitAttacks) {
                fight.edit::<Actions>(who).struck = Some(target);
            }
            flow.then(Attack { who, target, weapon });
            ready::offer(fight.fighter(who), &mut flow, &[Deed::Attacks]);
        }
        _ => unreachable!("the action was found legal"),
    }
}
