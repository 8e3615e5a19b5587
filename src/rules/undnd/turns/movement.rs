//! `undnd-turn`: what an action or a move costs, and whether it can be paid.

use crate::grid::{Pace, Passage};
use crate::rules::undnd::prelude::*;

pub fn can_walk(who: Fighter) -> Result<(), Refusal> {
    require(who.posture() == Posture::Standing, "It has to stand up first.")?;
    require(!effects::has(who, Status::Entangled), "It is entangled.")?;
    wrestling::lets_move(who)
}

fn half_move(who: Fighter) -> Feet {
    Feet::from_squares(actions::speed_by(who, actions::usual_gait(who)).squares() / 2)
}

/// Whether it may spend so much of the movement that it has left.
pub fn can_move(who: Fighter, gait: Gait, feet: Feet) -> Result<(), Refusal> {
    if feet > actions::free_movement_by(who, gait) { frenzy::allows_running(who) } else { Ok(()) }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    match cost {
        Cost::Free => Ok(()),
        Cost::Action => require(who.get::<Actions>().has_action, "It has no action left this round."),
        Cost::HalfMove => {
            let gait = actions::usual_gait(who);
            require(actions::movement_left(who, gait) >= half_move(who), "That takes half of its movement.")?;
            can_move(who, gait, half_move(who))
        }
    }
}

pub fn pay(mut fight: Lens<(Actions, Moved)>, who: CreatureId, cost: Cost) {
    match cost {
        Cost::Free => {}
        Cost::Action => fight.edit::<Actions>(who).has_action = false,
        Cost::HalfMove => {
            let (gait, feet) = (actions::usual_gait(fight.fighter(who)), half_move(fight.fighter(who)));
            begin_moving(fight.lens(), who, gait, feet);
            walk::spend(fight.lens(), who, feet);
        }
    }
}

/// Moving ends the attacks that were left, and going past its speed takes the action.
pub fn begin_moving(mut fight: Lens<Actions>, who: CreatureId, gait: Gait, feet: Feet) {
    let runs = feet > actions::free_movement_by(fight.fighter(who), gait);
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
        let limit = |speed| if can_walk(who).is_ok() { actions::left_at(who, speed) } else { Feet(0) };
        let pace =
            Pace { hampering: squeezing::hampering(who, gait), ..Pace::walk(limit(actions::speed_by(who, gait))) };
        water::pace(who, gait, pace, swimming::SLOWNESS, |listed| limit(actions::slowed(who, listed)))
    }

    fn passage(who: Fighter, gait: Gait) -> Option<Passage> {
        if gait == Gait::Burrow {
            return burrowing::passage(who, Undnd.pace(who, gait).limit, who.get::<Moved>().remainder);
        }
        let can_fly = gait == Gait::Fly && flight::can_fly(who).and_then(|()| can_walk(who)).is_ok();
        can_fly.then(|| Passage::winged(actions::movement_left(who, gait), who.get::<Moved>().remainder))
    }

    fn swim_effort(who: Fighter) -> Option<u8> {
        swimming::effort(who)
    }

    fn breath(who: Fighter) -> Option<i32> {
        swimming::breath(who)
    }

    fn shape(who: Fighter<'_>) -> &Creature {
        totem::body(who)
    }

    fn has_wings(who: Fighter) -> bool {
        totem::body(who).speeds.fly > Feet(0)
    }

    fn fly_speed(who: Fighter) -> Feet {
        actions::speed_by(who, Gait::Fly)
    }

    fn stays_up(who: Fighter) -> bool {
        let is_free = || {
            who.posture() == Posture::Standing
                && !effects::has(who, Status::Entangled)
                && wrestling::holder(who).is_none()
        };
        let beats_wings = || is_free() && !effects::is_helpless(who);
        Undnd.fly_speed(who) > Feet(0) && if totem::body(who).speeds.wingless { who.is_active() } else { beats_wings() }
    }

    fn allows(who: Fighter, gait: Gait, path: &[Square]) -> Result<(), Refusal> {
        who.legal(&gait.along(path))
    }
}
