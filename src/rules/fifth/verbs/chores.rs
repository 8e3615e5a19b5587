//! The small verbs: Dodge, Action Surge, weapons, doors, and ending the turn.

use crate::content::fifth::Trait;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chores;

impl Family<Cost> for Chores {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(scores::has(who, Trait::ActionSurge).then_some(Verb::Own(words::SURGE, 0)));
        verbs.extend(who.arms().filter(|&(id, _)| !weapons::is_at_hand(who, id)).map(|(id, _)| Verb::Wield(id)));
        verbs.extend([Verb::TotalDefense, Verb::UseDoor, Verb::EndTurn]);
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::TotalDefense => Profile::new(Cost::Action, AimKind::Nothing, "fifth-dodge"),
            Verb::UseDoor if doors::is_barred(who) => Profile::new(Cost::Action, AimKind::Door, "locked-doors"),
            Verb::UseDoor if who.get::<Actions>().interaction => Profile::new(Cost::Free, AimKind::Door, "fifth-doors"),
            Verb::UseDoor => Profile::new(Cost::Action, AimKind::Door, "fifth-doors"),
            Verb::Wield(_) => Profile::new(Cost::Free, AimKind::Nothing, "fifth-weapons"),
            Verb::Own(own, _) => Profile::new(Cost::Free, AimKind::Nothing, own.rule),
            _ => Profile::new(Cost::Free, AimKind::Nothing, "fifth-actions"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let (actions, stance) = (who.get::<Actions>(), who.get::<Stance>());
        match verb {
            Verb::Own(words::SURGE, _) => {
                require(scores::has(who, Trait::ActionSurge) && !stance.has_surged, "It has no Action Surge left.")?;
                require(!actions.action, "Use this turn's action first.")
            }
            Verb::Wield(weapon) => {
                require(weapons::is_carried(who, weapon), "It carries no such weapon.")?;
                require(!weapons::is_at_hand(who, weapon), "That weapon is already in hand.")?;
                require(actions.interaction, "It cannot draw another weapon this turn.")
            }
            Verb::TotalDefense => require(!stance.dodges, "It is dodging already."),
            Verb::UseDoor => doors::available(who),
            Verb::EndTurn => Ok(()),
            _ => Err(UNKNOWN),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        doors::can_aim(who, action)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Chores>>,
    mut fight: FightMut<(Actions, Grappled, Map, Stance, Wielding)>,
    mut flow: Flow,
) {
    match (action.verb, action.aim) {
        (Verb::TotalDefense, _) => fight.edit::<Stance>(who).dodges = true,
        (Verb::Wield(weapon), _) => {
            *fight.edit(who) = Wielding(weapon);
            fight.edit::<Actions>(who).interaction = false;
        }
        (_, Aim::Door(door)) => {
            fight.edit::<Actions>(who).interaction = false;
            doors::swing(fight.lens(), &mut flow, who, door);
            grapple::loosen(fight.lens(), &mut flow);
        }
        _ => {
            fight.edit::<Stance>(who).has_surged = true;
            fight.edit::<Actions>(who).action = true;
        }
    }
}
