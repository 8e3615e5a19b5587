//! `ethereal`: the turns of one that gets about while it is away.
//!
//! A ruleset lists [`Roaming`] among its families, and handles [`Rouses`].

use super::comings::Lifts;
use crate::battle::ether::{COME_BACK, ROAM};
use crate::content::Occasion;
use crate::grid::Medium;
use crate::rules::common::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roaming;

/// Its turn starts while it roams. It has its actions again, and nothing on the map bears on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rouses(pub CreatureId);

pub trait RoamingCost: Copy {
    fn of_coming_back(when: Occasion) -> Self;

    /// What one move takes, and how far it goes.
    fn of_a_move(who: Fighter) -> (Self, Feet);
}

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(roams);
}

pub fn has(verb: Verb) -> bool {
    matches!(verb, Verb::Own(ROAM | COME_BACK, _))
}

/// For one that is away.
pub fn allows(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    require(who.roams(), "It is out of the fight.")?;
    require(has(verb) || verb == Verb::EndTurn, "It has to come back from the ethereal first.")
}

fn goal(who: Fighter, aim: &Aim) -> Option<(Footprint, Feet)> {
    let (map, here) = (who.map(), who.footprint());
    let there = Footprint { side: here.side, ..aim.spot().filter(|it| map.contains(it.at))? };
    Some((there, map.place(Footprint { side: 1, ..here }).distance(map.place(Footprint { side: 1, ..there }))))
}

impl<Cost: RoamingCost> Family<Cost> for Roaming {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([ROAM, COME_BACK].map(|it| Verb::Own(it, 0)).into_iter().filter(|_| who.roams()));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        let back = who.jaunt().map_or(Occasion::Action, |it| it.1);
        match verb {
            Verb::Own(ROAM, _) => Profile::new(Cost::of_a_move(who).0, AimKind::Square, ROAM.rule),
            _ => Profile::new(Cost::of_coming_back(back), AimKind::Nothing, ROAM.rule),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        require(who.roams(), "It is not ethereal.")?;
        require(verb != Verb::Own(ROAM, 0) || Cost::of_a_move(who).1 >= Feet::SQUARE, "It has no movement left.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let ((there, far), map) = (goal(who, &action.aim).ok_or(WRONG_AIM)?, who.map());
        require(there != who.footprint(), "It is already there.")?;
        require(far <= Cost::of_a_move(who).1, "That is too far.")?;
        let flies = || who.fly_speed() > Feet(0) && map.admits(Medium::Air, there);
        let is_open = if there.height.is_some() { flies() } else { map.can_stand(there) };
        require(is_open, "It has to stop where it could come back.")
    }
}

fn roams(In(Does(_, who, action)): In<Does<Roaming>>, mut fight: FightMut<(Moved, Position)>, mut flow: Flow) {
    let Some((there, far)) = goal(fight.fighter(who), &action.aim) else {
        return flow.then(Lifts(who, Status::Ethereal));
    };
    if fight.fighter(who).try_get::<Moved>().is_some() {
        walk::spend(fight.lens(), who, far);
    }
    fight.move_to(who, there);
}
