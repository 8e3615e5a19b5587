//! Attacks, now or saved for later, and the free choices of how to make them.

use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strikes;

impl Family<Cost> for Strikes {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (main, style) = (weapons::main(who), who.get::<Style>());
        let own = weapons::naturals(who).next().unwrap_or(WeaponId::UNARMED);
        verbs.extend(actions::next_swing(who).map(|_| Verb::NextAttack));
        verbs.push(Verb::Attack(main));
        verbs.extend((own != main).then_some(Verb::Attack(own)));
        let hardest = who.enemies().map(appraisal::hardest_call).max().unwrap_or(0).max(style.called);
        verbs.extend((0..=hardest).filter(|_| hardest > 0).map(|penalty| Verb::Own(CALLED_SHOT, penalty)));
        verbs.extend([Verb::Ready(Plan::Attack(main)), Verb::Choose { nonlethal: !style.is_nonlethal }]);
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Attack(_) => Profile::new(Cost::Action, AimKind::Creature, to_hit::RULE),
            Verb::NextAttack => Profile::new(Cost::Free, AimKind::Creature, weapons::RULE),
            Verb::Ready(_) => Profile::new(Cost::Action, AimKind::Trigger, saved::RULE),
            Verb::Choose { .. } => Profile::new(Cost::Free, AimKind::Nothing, "undnd-nonlethal"),
            _ => Profile::new(Cost::Free, AimKind::Nothing, CALLED_SHOT.rule),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let style = who.get::<Style>();
        let is_at_hand = |weapon| require(weapons::is_at_hand(who, weapon), "That weapon is not in hand.");
        match verb {
            Verb::Attack(weapon) => is_at_hand(weapon),
            Verb::NextAttack => require(actions::next_swing(who).is_some(), "It has no attack left."),
            Verb::Ready(Plan::Attack(weapon)) => is_at_hand(weapon).and_then(|()| saved::is_worth_saving(who)),
            Verb::Choose { nonlethal: on } => require(style.is_nonlethal != on, "It is striking so already."),
            Verb::Own(_, penalty) => {
                require(i32::from(penalty) <= appraisal::HARDEST_CALL, "No shot is as hard as that.")?;
                require(style.called != penalty, "It is aiming so already.")
            }
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let (weapon, target) = match (action.verb, &action.aim, actions::next_swing(who)) {
            (Verb::Attack(weapon), &Aim::Creature(target), _) => (weapon, target),
            (Verb::NextAttack, &Aim::Creature(target), Some(swing)) => (swing.weapon, target),
            (Verb::Ready(_), Aim::Trigger(trigger), _) => return triggers::can_await_anything(who, trigger),
            _ => return Err(WRONG_AIM),
        };
        frenzy::allows_attacking(who, target)?;
        attack::can_attack(who, weapon, target)
    }
}

pub fn perform(In(step): In<Does<Strikes>>, mut fight: FightMut<(Actions, SavedAction, Style)>, mut flow: Flow) {
    let Does(_, who, action) = step;
    match (action.verb, action.aim) {
        (verb, Aim::Creature(target)) => {
            if let Verb::Attack(weapon) = verb {
                fight.edit::<Actions>(who).swings = weapons::routine(fight.fighter(who), weapon);
            }
            saved::invite(fight.fighter(who), &mut flow, Deed::Attacks);
            flow.then(Strike { who, target });
            if frenzy::rages(fight.fighter(who)) {
                flow.then(Reconsiders(who));
            }
        }
        (Verb::Ready(plan), Aim::Trigger(trigger)) => *fight.edit(who) = SavedAction(Some((plan, trigger))),
        (Verb::Choose { nonlethal: on }, _) => fight.edit::<Style>(who).is_nonlethal = on,
        (Verb::Own(_, penalty), _) => fight.edit::<Style>(who).called = penalty,
        _ => {}
    }
}
