//! Verbs that spend an action now on what happens before the creature's next turn.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Waits;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform);
}

impl Family<Cost> for Waits {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(ready::plans(who).into_iter().map(Verb::Ready));
        verbs.extend([Verb::Guard, Verb::TotalDefense, Verb::Delay]);
        verbs.extend(tumbling::is_trained(who).then_some(Verb::Own(TUMBLE_DEFENSE, 0)));
        verbs.extend(dodge::is_assigned(who).then_some(Verb::Own(DODGE, 0)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        match verb {
            Verb::Guard => Profile::new(Cost::Move, AimKind::Nothing, "guard"),
            Verb::Ready(plan) => Profile::new(ready::cost(who, plan), AimKind::Trigger, "ready"),
            Verb::Own(TUMBLE_DEFENSE, _) => Profile::new(Cost::FullRound, AimKind::Nothing, "tumble-defense"),
            Verb::Own(DODGE, _) => Profile::new(Cost::Free, AimKind::Creature, "dodge"),
            Verb::Delay => Profile::new(Cost::Free, AimKind::Creature, "delay"),
            _ => Profile::new(Cost::Standard, AimKind::Nothing, "total-defense"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Guard => {
                ready::has_room(who)?;
                require(!who.get::<Stance>().total_defense, "Total defense allows no attacks of opportunity.")?;
                require(targeting::threatening(who).next().is_some(), "Guarding needs a melee weapon in hand.")?;
                require(opportunity::has_any_left(who), "It has used this round's attacks of opportunity.")
            }
            Verb::Ready(plan) => ready::has_room(who).and_then(|()| ready::can_plan(who, plan)),
            Verb::Own(TUMBLE_DEFENSE, _) => {
                tumbling::can_tumble(who)?;
                require(who.posture() == Posture::Standing, "It must stand up first.")
            }
            Verb::Own(DODGE, _) => dodge::can_assign(who),
            Verb::Delay => timing::can_delay(who),
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim) {
            (Verb::Ready(plan), Aim::Trigger(trigger)) => ready::can_await(who, plan, trigger),
            (Verb::Own(DODGE, _), &Aim::Creature(enemy)) => dodge::can_assign_to(who, enemy),
            (Verb::Delay, &Aim::Creature(other)) => can_pick(who, other).map(drop),
            _ => Err(WRONG_AIM),
        }
    }
}

/// All that one of these verbs or another can change.
type Waiting = (Actions, Dodging, ReadiedAction, Stance, Timing);

fn perform(In(Does(_, who, action)): In<Does<Waits>>, mut fight: FightMut<Waiting>, mut flow: Flow) {
    match (action.verb, action.aim) {
        (Verb::Guard, _) => *fight.edit(who) = ReadiedAction::Guard,
        (Verb::Ready(plan), Aim::Trigger(trigger)) => ready::hold(fight.lens(), who, plan, trigger),
        (Verb::Own(TUMBLE_DEFENSE, _), _) => flow.then(defense::TumbleDefense(who)),
        (Verb::Own(DODGE, _), Aim::Creature(enemy)) => dodge::assign(fight.lens(), who, enemy),
        (Verb::Delay, Aim::Creature(other)) => timing::delay(fight.lens(), who, other),
        _ => fight.edit::<Stance>(who).total_defense = true,
    }
}
