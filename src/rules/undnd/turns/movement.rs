//! `undnd-turn`: what an action or a move costs, and whether it can be paid.

use crate::grid::Pace;
use crate::rules::undnd::prelude::*;

pub fn can_walk(who: Fighter) -> Result<(), Refusal> {
    require(who.posture() == Posture::Standing, "It has to stand up first.")?;
    require(!effects::has(who, Status::Entangled), "It is entangled.")?;
    wrestling::lets_move(who)
}

fn half_move(who: Fighter) -> Feet {
    Feet::from_squares(actions::speed(who).squares() / 2)
}

/// Whether it may spend so much of the movement that it has left.
pub fn can_move(who: Fighter, feet: Feet) -> Result<(), Refusal> {
    if feet > actions::free_movement(who) { frenzy::allows_running(who) } else { Ok(()) }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    match cost {
        Cost::Free => Ok(()),
        Cost::Action => require(who.get::<Actions>().has_action, "It has no action left this round."),
        Cost::HalfMove => {
            require(actions::movement_left(who) >= half_move(who), "That takes half of its movement.")?;
            can_move(who, half_move(who))
        }
    }
}

pub fn pay(mut fight: Lens<(Actions, Moved)>, who: CreatureId, cost: Cost) {
    match cost {
        Cost::Free => {}
        Cost::Action => fight.edit::<Actions>(who).has_action = false,
        Cost::HalfMove => {
            let feet = half_move(fight.fighter(who));
            begin_moving(fight.lens(), who, feet);
            walk::spend(fight.lens(), who, feet);
        }
    }
}

/// Moving ends the attacks that were left, and going past its speed takes the action.
pub fn begin_moving(mut fight: Lens<Actions>, who: CreatureId, feet: Feet) {
    let runs = feet > actions::free_movement(fight.fighter(who));
    let actions = fight.edit::<Actions>(who);
    actions.swings.clear();
    if runs {
        (actions.has_action, actions.runs) = (false, true);
    }
}

impl routes::Walks for Undnd {
    fn speed(who: Fighter) -> Feet {
        actions::speed(who)
    }

    fn pace(who: Fighter, gait: Gait) -> Pace {
        let limit = if can_walk(who).is_ok() { actions::movement_left(who) } else { Feet(0) };
        Pace { hampering: squeezing::hampering(who, gait), ..Pace::walk(limit) }
    }

    fn allows(who: Fighter, gait: Gait, path: &[Square]) -> Result<(), Refusal> {
        who.legal(&gait.along(path))
    }
}
