//! Verbs that move the creature.

use bevy::ecs::prelude::*;

use super::{Family, Profile, WRONG_AIM};
use crate::battle::*;
use crate::content::Status;
use crate::grid::Feet;
use crate::rules::d20::actions::{Actions, Cost, Footwork, Paired};
use crate::rules::d20::movement::{self, Walk};
use crate::rules::d20::{attack, charge, effects, health, routes, scores, weapons};

pub struct Moves;

pub fn can_move(who: Fighter, gait: Gait) -> Result<(), Refusal> {
    let footwork = who.get::<Actions>().footwork;
    require(scores::speed(who) > Feet(0), "It cannot walk.")?;
    require(footwork != Footwork::Adjusted, "It has already adjusted this turn.")?;
    require(gait == Gait::Walk || who.posture() == Posture::Standing, "It must stand up first.")?;
    match gait {
        Gait::Adjust => {
            require(footwork == Footwork::Still, "It has already moved this turn.")?;
            require(routes::pace(who, gait).limit > Feet(0), "It is too slow to adjust again so soon.")
        }
        Gait::Run => {
            require(!effects::has(who, Status::Entangled), "An entangled creature cannot run or charge.")?;
            require(!health::is_fatigued(who), "A fatigued creature cannot run or charge.")
        }
        Gait::Walk | Gait::Withdraw => Ok(()),
    }
}

impl Family for Moves {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Gait::Walk, Gait::Adjust, Gait::Withdraw, Gait::Run].map(Verb::Move));
        verbs.extend(weapons::at_hand(who).filter(|&id| who.weapon(id).missile.is_none()).map(Verb::Charge));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let Verb::Move(gait) = verb else { return Profile::new(Cost::FullRound, AimKind::Creature, "charge") };
        let (cost, rule) = match gait {
            Gait::Walk if who.get::<Actions>().paired == Some(Paired::Walk) => (Cost::Free, "move"),
            Gait::Walk => (Cost::Move, "move"),
            Gait::Adjust => (Cost::Free, "adjustment"),
            Gait::Withdraw => (Cost::FullRound, "withdraw"),
            Gait::Run => (Cost::FullRound, "run"),
        };
        Profile::new(cost, AimKind::Path(gait), rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Charge(weapon) => {
                attack::can_swing(who, weapon)?;
                require(who.weapon(weapon).missile.is_none(), "A charge needs a melee weapon.")?;
                can_move(who, Gait::Run)
            }
            Verb::Move(gait) => can_move(who, gait),
            _ => Err(WRONG_AIM),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => routes::check(who, gait, path),
            (Verb::Charge(weapon), &Aim::Creature(target)) => charge::path(who, weapon, target).map(drop),
            _ => Err(WRONG_AIM),
        }
    }

    fn perform(&self, world: &mut World, who: CreatureId, action: Action, walk: Option<Walk>) {
        let adjusts = action.verb == Verb::Move(Gait::Adjust);
        world.edit::<Actions>(who).footwork = if adjusts { Footwork::Adjusted } else { Footwork::Moved };
        movement::set_off(world, walk.expect("a legal move has a path"), &action);
    }
}
