//! What is done with the hands: wrestling, and treating the hurt.

use crate::battle::Maneuver::{Escape, FirstAid, Grapple, Pin, Release};
use crate::rules::undnd::creature::wrestling::RULE;
use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holds;

impl Family<Cost> for Holds {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (holds, is_held) = (wrestling::prisoners(who).next().is_some(), wrestling::holder(who).is_some());
        let known =
            [(Grapple, true), (Pin, holds), (Release, holds), (Escape, is_held), (FirstAid, healing::is_healer(who))];
        verbs.extend(known.into_iter().filter(|(_, is_known)| *is_known).map(|(it, _)| Verb::Maneuver(it)));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Maneuver(FirstAid) => Profile::new(Cost::Action, AimKind::Creature, healing::RULE),
            Verb::Maneuver(Escape) => Profile::new(Cost::Action, AimKind::Nothing, RULE),
            Verb::Maneuver(Release) => Profile::new(Cost::Free, AimKind::Creature, RULE),
            _ => Profile::new(Cost::Action, AimKind::Creature, RULE),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Maneuver(FirstAid) => require(healing::is_healer(who), "That takes the Healing skill."),
            Verb::Maneuver(Escape) => require(wrestling::holder(who).is_some(), "It is not held."),
            Verb::Maneuver(Grapple) => wrestling::lets_move(who).map_err(|_| Refusal("It is wrestling already.")),
            _ => require(wrestling::prisoners(who).next().is_some(), "It has hold of nobody."),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let target = action.target().ok_or(WRONG_AIM)?;
        match action.verb {
            Verb::Maneuver(FirstAid) => healing::can_treat(who, who.footprint(), target),
            _ => wrestling::rival(who, who.footprint(), action).map(drop),
        }
    }
}

pub fn perform(In(Does(_, who, action)): In<Does<Holds>>, mut fight: FightMut<Held>, mut flow: Flow) {
    let Some(other) = action.target().or(wrestling::holder(fight.fighter(who))) else { return };
    match action.verb {
        Verb::Maneuver(FirstAid) => flow.then(Treat { who, patient: other }),
        Verb::Maneuver(Release) => wrestling::set(fight.lens(), &mut flow, other, Held::default()),
        _ => {
            saved::invite(fight.fighter(who), &mut flow, Deed::Attacks);
            flow.then(Wrestle { who, rival: other });
        }
    }
}
